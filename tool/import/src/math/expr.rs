//! Expressions, and arithmetic on them that cannot overflow.

/// Stands for every number from here up, and for "no bound".
pub const HUGE: i128 = 10_i128.pow(30);

#[derive(Clone, Debug, PartialEq)]
pub struct Symbol {
    pub base: String,
    pub subscripts: Vec<Expr>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Op {
    Add,
    Sub,
    Mul,
    Div,
    Rem,
    Pow,
    Min,
    Max,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Number(i128),
    Symbol(Symbol),
    /// The value of a field of the format, or the length if it is a word.
    Field(usize),
    /// The index of the row that a list of the format is at.
    Counter(usize),
    /// The same from 0, in a loop over a list that has been read.
    Index(usize),
    /// A field's value in lists that have been read, at a place from 0 in each.
    Element(usize, Vec<Expr>),
    /// The sum of a term over every `Index` of a list.
    Total(usize, Box<Expr>),
    /// How often a word has a letter.
    Count(Box<Expr>, u8),
    Binary(Op, Box<Expr>, Box<Expr>),
    Abs(Box<Expr>),
    Sum(Box<Expr>),
    Tuple(Vec<Expr>),
    Set(Vec<Expr>),
    /// An ellipsis. As a field's subscript, the index that runs.
    Dots,
    /// What is not understood.
    Opaque,
}

/// The least and the greatest value that something can have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub low: i128,
    pub high: i128,
}

impl Span {
    pub const ANY: Span = Span { low: -HUGE, high: HUGE };

    pub fn fits_i64(self) -> bool {
        self.low >= i64::MIN.into() && self.high <= i64::MAX.into()
    }
}

impl Op {
    fn apply(self, a: i128, b: i128) -> i128 {
        let beyond = HUGE * a.signum() * b.signum();
        let value = match self {
            Op::Add | Op::Sub if a.abs() == HUGE => a,
            Op::Add if b.abs() == HUGE => b,
            Op::Add => a + b,
            Op::Sub => Op::Add.apply(a, -b),
            Op::Mul => a.checked_mul(b).unwrap_or(beyond),
            Op::Div if a.abs() == HUGE => beyond,
            Op::Div => a.checked_div(b).unwrap_or(HUGE),
            Op::Rem => a.checked_rem(b).unwrap_or(HUGE),
            Op::Pow if b < 0 => 0,
            Op::Pow => a.checked_pow(b.min(200) as u32).unwrap_or(HUGE),
            Op::Min => a.min(b),
            Op::Max => a.max(b),
        };
        value.clamp(-HUGE, HUGE)
    }
}

impl Expr {
    /// `self op other`, with constants folded.
    pub fn with(self, op: Op, other: Expr) -> Expr {
        use Expr::{Binary, Number};
        match (op, self, other) {
            (Op::Div, Number(a), Number(b)) if b == 0 || a % b != 0 => {
                Binary(op, Box::new(Number(a)), Box::new(Number(b)))
            }
            (Op::Pow, _, Number(..=-1)) => Expr::Opaque,
            (_, Number(a), Number(b)) => Number(op.apply(a, b)),
            (Op::Sub, a, Number(b)) => a.plus(-b),
            (Op::Add, a, Number(0)) | (Op::Mul | Op::Div | Op::Pow, a, Number(1)) => a,
            (Op::Add, Number(a), b) => b.plus(a),
            (Op::Add, Binary(Op::Add, a, b), Number(c)) if b.number().is_some() => {
                a.with(Op::Add, b.plus(c))
            }
            (Op::Add, Binary(Op::Sub, a, b), Number(c)) if a.number().is_some() => {
                a.plus(c).with(Op::Sub, *b)
            }
            // 2.5 * 10^5
            (Op::Mul, Binary(Op::Div, a, b), Number(c)) if a.number().is_some() => {
                a.with(Op::Mul, Number(c)).with(Op::Div, *b)
            }
            (_, a, b) => Binary(op, Box::new(a), Box::new(b)),
        }
    }

    pub fn plus(self, number: i128) -> Expr {
        self.with(Op::Add, Expr::Number(number))
    }

    pub fn negated(self) -> Expr {
        Expr::Number(0).with(Op::Sub, self)
    }

    pub fn number(&self) -> Option<i128> {
        if let Expr::Number(number) = self { Some(*number) } else { None }
    }

    pub fn symbol(&self) -> Option<&Symbol> {
        if let Expr::Symbol(symbol) = self { Some(symbol) } else { None }
    }

    pub fn field(&self) -> Option<usize> {
        if let Expr::Field(id) = self { Some(*id) } else { None }
    }

    /// The name, if this is one with no subscript.
    pub fn bare_name(&self) -> Option<&str> {
        self.symbol()
            .filter(|symbol| symbol.subscripts.is_empty())
            .map(|symbol| symbol.base.as_str())
    }

    pub fn leaves(&self) -> Vec<&Expr> {
        match self {
            Expr::Binary(_, a, b) => [a.leaves(), b.leaves()].concat(),
            Expr::Abs(inner) | Expr::Sum(inner) => inner.leaves(),
            Expr::Total(_, inner) | Expr::Count(inner, _) => inner.leaves(),
            Expr::Element(_, places) => {
                places.iter().flat_map(Expr::leaves).chain([self]).collect()
            }
            Expr::Tuple(parts) | Expr::Set(parts) => parts.iter().flat_map(Expr::leaves).collect(),
            leaf => vec![leaf],
        }
    }

    pub fn symbols(&self) -> Vec<&Symbol> {
        self.leaves().into_iter().filter_map(Expr::symbol).collect()
    }

    pub fn fields(&self) -> Vec<usize> {
        self.leaves().into_iter().filter_map(Expr::owner).collect()
    }

    /// The field, if this is its value or one of its elements.
    pub fn owner(&self) -> Option<usize> {
        if let Expr::Field(id) | Expr::Element(id, _) = self { Some(*id) } else { None }
    }

    /// The same arithmetic on other operands.
    pub fn map(&self, operand: &dyn Fn(&Expr) -> Option<Expr>) -> Option<Expr> {
        match self {
            Expr::Number(_) => Some(self.clone()),
            Expr::Binary(op, a, b) => Some(a.map(operand)?.with(*op, b.map(operand)?)),
            other => operand(other),
        }
    }

    pub fn span(&self, operand: &dyn Fn(&Expr) -> Span) -> Span {
        match self {
            Expr::Number(number) => Span { low: *number, high: *number },
            Expr::Binary(op, a, b) => {
                let (a, b) = (a.span(operand), b.span(operand));
                if *op == Op::Rem && b.low > 0 && (a.low < a.high || b.low < b.high) {
                    return Span { low: if a.low < 0 { -b.high } else { 0 }, high: b.high - 1 };
                }
                if matches!(op, Op::Div | Op::Rem) && b.low <= 0 || *op == Op::Pow && a.low < 0 {
                    return Span::ANY;
                }
                let corners = [(a.low, b.low), (a.low, b.high), (a.high, b.low), (a.high, b.high)];
                let mut values = corners.map(|(a, b)| op.apply(a, b));
                values.sort_unstable();
                Span { low: values[0], high: values[3] }
            }
            Expr::Abs(inner) => {
                let Span { low, high } = inner.span(operand);
                Span { low: low.max(-high).max(0), high: high.max(-low) }
            }
            other => operand(other),
        }
    }
}
