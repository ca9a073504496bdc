//! Tokens to expressions.

use super::expr::{Expr, Op, Symbol};
use super::token::{Token, lex};

const MAX_DEPTH: usize = 20;

/// How a run of letters is read.
#[derive(Clone, Copy)]
pub enum Names<'a> {
    /// As one name, where variables are introduced.
    Whole,
    /// As a product, unless it is one of these names.
    Known(&'a [String]),
}

pub struct Parser<'a> {
    pub rest: &'a [Token],
    names: Names<'a>,
    depth: usize,
    is_in_bars: bool,
}

/// The formula as expressions between commas.
pub fn list(tex: &str, names: Names) -> Option<Vec<Expr>> {
    let tokens = lex(tex);
    let mut parser = Parser::new(&tokens, names);
    parser.list().filter(|_| matches!(parser.rest, [] | [Token::Sign('.')]))
}

/// The formula as one expression.
pub fn value(tex: &str, names: Names) -> Option<Expr> {
    list(tex, names).filter(|all| all.len() == 1)?.pop()
}

/// `a_1 + … + a_n`, from its first term.
fn series(first: &Expr) -> Expr {
    let any = |symbol: &Symbol| {
        let mut symbol = symbol.clone();
        *symbol.subscripts.last_mut()? = Expr::Dots;
        Some(Expr::Symbol(symbol))
    };
    let term = first.map(&|leaf| match leaf {
        Expr::Abs(inner) => Some(Expr::Abs(Box::new(any(inner.symbol()?)?))),
        _ => any(leaf.symbol()?),
    });
    term.map_or(Expr::Opaque, |term| Expr::Sum(Box::new(term)))
}

impl<'a> Parser<'a> {
    pub fn new(tokens: &'a [Token], names: Names<'a>) -> Parser<'a> {
        Parser { rest: tokens, names, depth: 0, is_in_bars: false }
    }

    pub fn next(&mut self) -> Option<&'a Token> {
        self.rest.split_off_first()
    }

    pub fn eat(&mut self, sign: char) -> bool {
        self.rest.first() == Some(&Token::Sign(sign)) && self.next().is_some()
    }

    /// Commas around an ellipsis are often left out, and one too many is often put in.
    pub fn list(&mut self) -> Option<Vec<Expr>> {
        let mut all = vec![self.sum()?];
        while self.eat(',')
            || self.rest.first() == Some(&Token::Dots)
            || all.last() == Some(&Expr::Dots)
        {
            if matches!(self.rest, [] | [Token::Relation(_) | Token::Sign(')' | '⦄'), ..]) {
                break;
            }
            all.push(self.sum()?);
        }
        Some(all)
    }

    pub fn sum(&mut self) -> Option<Expr> {
        let mut total = if self.eat('-') { self.product()?.negated() } else { self.product()? };
        let first = total.clone();
        while let Some(&Token::Sign(sign @ ('+' | '-'))) = self.rest.first() {
            self.next();
            total = total.with(if sign == '+' { Op::Add } else { Op::Sub }, self.product()?);
        }
        let is_series = total != first && total.leaves().contains(&&Expr::Dots);
        Some(if is_series { series(&first) } else { total })
    }

    fn product(&mut self) -> Option<Expr> {
        let mut product = self.power()?;
        while product != Expr::Dots {
            let op = match self.rest.first() {
                Some(Token::Sign('*')) if self.eat('*') => Op::Mul,
                Some(Token::Sign('/')) if self.eat('/') => Op::Div,
                Some(Token::Sign('%')) if self.eat('%') => Op::Rem,
                Some(Token::Sign('(')) if self.is_at_remark() => break,
                Some(Token::Sign('(' | '{' | '⌊' | '⌈') | Token::Command(_)) => Op::Mul,
                Some(Token::Letters(_) | Token::Word(_)) => Op::Mul,
                Some(Token::Sign('|')) if !self.is_in_bars => Op::Mul,
                _ => break,
            };
            product = product.with(op, self.power()?);
        }
        Some(product)
    }

    /// Whether the parenthesis that opens here holds a relation, as in `a_i < 9 (1 ≤ i ≤ n)`.
    pub fn is_at_remark(&self) -> bool {
        let mut depth = 0;
        for token in self.rest {
            match token {
                Token::Sign('(') => depth += 1,
                Token::Sign(')') => depth -= 1,
                Token::Relation(_) if depth > 0 => return true,
                _ => {}
            }
            if depth <= 0 {
                break;
            }
        }
        false
    }

    fn power(&mut self) -> Option<Expr> {
        let mut factors = match (self.rest.first()?, self.names) {
            (Token::Letters(run), Names::Known(known))
                if !known.contains(run) && run != "min" && run != "max" =>
            {
                self.next();
                let bare = |letter: char| Symbol { base: letter.into(), subscripts: Vec::new() };
                let mut letters: Vec<Symbol> = run.chars().map(bare).collect();
                let last = self.symbol(&letters.pop()?.base)?;
                letters.into_iter().chain([last]).map(Expr::Symbol).collect()
            }
            _ => vec![self.atom()?],
        };
        if self.eat('^') {
            let base = factors.pop()?;
            factors.push(base.with(Op::Pow, self.atom()?));
        }
        factors.into_iter().reduce(|a, b| a.with(Op::Mul, b))
    }

    pub fn atom(&mut self) -> Option<Expr> {
        self.depth += 1;
        let atom = if self.depth < MAX_DEPTH { self.nested_atom() } else { None };
        self.depth -= 1;
        atom
    }

    fn nested_atom(&mut self) -> Option<Expr> {
        Some(match self.next()? {
            Token::Number(digits, decimals) => {
                let scale = Expr::Number(10).with(Op::Pow, Expr::Number((*decimals).into()));
                Expr::Number(*digits).with(Op::Div, scale)
            }
            Token::Letters(name) | Token::Word(name) if name == "min" || name == "max" => {
                let (Expr::Tuple(all) | Expr::Set(all)) = self.atom()? else { return None };
                let op = if name == "min" { Op::Min } else { Op::Max };
                all.into_iter().reduce(|a, b| a.with(op, b))?
            }
            Token::Letters(name) | Token::Word(name) => Expr::Symbol(self.symbol(name)?),
            Token::Dots => Expr::Dots,
            Token::Sign('(') => self.enclosed(')')?,
            Token::Sign('[') => self.enclosed(']')?,
            Token::Sign('{') => match self.enclosed('}')? {
                Expr::Symbol(name) if name.subscripts.is_empty() => {
                    Expr::Symbol(self.symbol(&name.base)?)
                }
                other => other,
            },
            Token::Sign('⌊') => self.enclosed('⌋')?,
            Token::Sign('⌈') => match self.enclosed('⌉')? {
                Expr::Binary(Op::Div, a, b) => {
                    a.with(Op::Add, b.clone().plus(-1)).with(Op::Div, *b)
                }
                _ => Expr::Opaque,
            },
            Token::Sign('⦃') => Expr::Set(self.list().filter(|_| self.eat('⦄'))?),
            Token::Sign('|') => {
                self.is_in_bars = true;
                let inner = self.enclosed('|');
                self.is_in_bars = false;
                Expr::Abs(Box::new(inner?))
            }
            Token::Command(name) if name == "frac" => self.atom()?.with(Op::Div, self.atom()?),
            Token::Command(name) if name == "sum" => Expr::Sum(Box::new(self.product()?)),
            _ => return None,
        })
    }

    fn enclosed(&mut self, close: char) -> Option<Expr> {
        let mut all = self.list().filter(|_| self.eat(close))?;
        if all.len() == 1 { all.pop() } else { Some(Expr::Tuple(all)) }
    }

    fn symbol(&mut self, base: &str) -> Option<Symbol> {
        let mut symbol = Symbol { base: base.into(), subscripts: Vec::new() };
        loop {
            if self.eat('\'') {
                symbol.base.push('\'');
            } else if let [Token::Sign('^'), Token::Sign('\''), rest @ ..]
            | [
                Token::Sign('^'),
                Token::Sign('{'),
                Token::Sign('\''),
                Token::Sign('}'),
                rest @ ..,
            ] = self.rest
            {
                self.rest = rest;
                symbol.base.push('\'');
            } else if symbol.subscripts.is_empty() && self.eat('_') {
                symbol.subscripts = self.subscripts()?;
            } else {
                return Some(symbol);
            }
        }
    }

    fn subscripts(&mut self) -> Option<Vec<Expr>> {
        if let Token::Letters(name) | Token::Word(name) = self.rest.first()? {
            self.next();
            return Some(vec![Expr::Symbol(Symbol { base: name.clone(), subscripts: Vec::new() })]);
        }
        let outer = self.names;
        if let Names::Whole = outer {
            self.names = Names::Known(&[]);
        }
        let inner = if self.eat('{') { self.enclosed('}') } else { self.atom() };
        self.names = outer;
        Some(match inner? {
            Expr::Tuple(all) => all,
            // a_{ij} and a_{i1} have two.
            Expr::Binary(Op::Mul, a, b) if matches!(a.bare_name(), Some("i" | "j")) => vec![*a, *b],
            one => vec![one],
        })
    }
}
