//! Reads a spec from the words in which the checked reader sends it.
//!
//! | Words | Spec |
//! |---|---|
//! | `int TYPE LOW HIGH`, `float TYPE LOW HIGH`, `char LOW HIGH` | An end is `..` if it is open, and follows a `!` if it is left out. |
//! | `word LOW HIGH LETTERS`, `one_of COUNT TOKEN...` | Texts are in hexadecimal, after an `x`. |
//! | `[ LENGTH SPEC... ]` | a list, and the members of its item |
//! | `is ITEMS STRIDE COUNT (RELATION START END)... SPEC... ]` | rules on a tuple, or on a list if ITEMS is 0 |
//! | `graph N M FIRST FLAGS COUNT (LOW HIGH)... COUNT (FROM TO)... COUNT ROOT...` | its numbers, `reaches` and `reaches_all` |
//! | `grid H W LETTERS BORDER COUNT (LETTER LOW HIGH)... COUNT (ROW COLUMN LETTER)...` | |
//! | `numbers H W LOW HIGH SYMMETRIC DIAGONAL` | a rule that is not given is `..` |
//! | `more`, `free KIND` | `at_end()`; text with no spec |

use super::declaration::{Declaration, Form, Kind, Label, List, Notation, Spec, index_of};
use super::order::{Order, Relation};
use super::rules::{GraphRules, GridRules, Listing};
use crate::collections::sort_by_key;
use crate::range::Range;
use std::str::SplitAsciiWhitespace;

impl Declaration {
    pub fn parse(label: Label, name: &str, words: &str) -> Option<Declaration> {
        let mut parser = Parser { words: words.split_ascii_whitespace(), unbounded: None };
        let (mut members, item_orders) = parser.members()?;
        let mut spec = match (members.len(), item_orders.is_empty()) {
            (1, true) => members.pop()?,
            _ => list(Range::exactly(1), Kind::Tuple, members, item_orders),
        };
        number_nodes(&mut spec, &mut 0);
        Some(Declaration { label, name: name.into(), spec, unbounded: parser.unbounded })
    }
}

fn number(range: Range, notation: Notation) -> Spec {
    Spec { range, node: 0, form: Form::Number(notation) }
}

fn list(length: Range, kind: Kind, item: Vec<Spec>, item_orders: Vec<Order>) -> Spec {
    let list = List { kind, item, item_orders, orders: Vec::new() };
    Spec { range: length, node: 0, form: Form::List(Box::new(list)) }
}

fn letter(letters: Vec<u8>) -> Spec {
    number(Range::new(0, letters.len() as i128 - 1), Notation::Letter(letters))
}

fn grid(height: i128, width: i128, cell: Spec, rules: GridRules) -> Spec {
    let row = list(Range::exactly(width), Kind::Row, vec![cell], Vec::new());
    list(Range::exactly(height), Kind::Grid(rules), vec![row], Vec::new())
}

fn number_nodes(spec: &mut Spec, next: &mut u32) {
    spec.node = *next;
    *next += 1;
    if let Form::List(list) = &mut spec.form {
        list.item.iter_mut().for_each(|member| number_nodes(member, next));
    }
}

struct Parser<'a> {
    words: SplitAsciiWhitespace<'a>,
    unbounded: Option<String>,
}

impl Parser<'_> {
    /// Up to a `]` or the end, with the rules of the tuples among them.
    fn members(&mut self) -> Option<(Vec<Spec>, Vec<Order>)> {
        let (mut members, mut orders) = (Vec::new(), Vec::new());
        while let Some(word) = self.words.next().filter(|&word| word != "]") {
            match word {
                "is" => self.ordered(&mut members, &mut orders)?,
                _ => members.push(self.spec(word)?),
            }
        }
        Some((members, orders))
    }

    fn ordered(&mut self, members: &mut Vec<Spec>, orders: &mut Vec<Order>) -> Option<()> {
        let (items, stride) = (self.integer()? as usize, self.integer()? as usize);
        let span = if items == 0 { 0..usize::MAX } else { 0..items * stride };
        let mut own = Vec::new();
        for _ in 0..self.integer()? {
            let relation = match self.words.next()? {
                "Distinct" => Relation::Distinct,
                "Sorted" => Relation::Sorted,
                _ => Relation::Increasing,
            };
            let key = self.integer()? as usize..self.integer()? as usize;
            own.push(Order { relation, span: span.clone(), stride, key });
        }
        let (mut inner, mut inner_orders) = self.members()?;
        match (items, &mut inner.first_mut()?.form) {
            (0, Form::List(list)) if !list.item.is_empty() => list.orders.extend(own),
            (0, _) => {}
            _ => inner_orders.extend(own),
        }
        for mut order in inner_orders {
            order.span = order.span.start + members.len()..order.span.end + members.len();
            orders.push(order);
        }
        members.extend(inner);
        Some(())
    }

    fn spec(&mut self, word: &str) -> Option<Spec> {
        Some(match word {
            "int" => {
                let kind = self.words.next()?;
                number(self.range(kind)?, Notation::Integer)
            }
            "float" => self.float()?,
            "char" => {
                let codes = self.range("char")?;
                number(Range::new(codes.low.max(b'!'.into()), codes.high), Notation::Character)
            }
            "word" => {
                let (length, mut letters) = (self.range("word")?, self.text()?);
                sort_by_key(&mut letters, |&letter| letter);
                letters.dedup();
                list(length, Kind::Word, vec![letter(letters)], Vec::new())
            }
            "one_of" => {
                let mut tokens = Vec::new();
                for _ in 0..self.integer()? {
                    tokens.push(String::from_utf8(self.text()?).ok()?);
                }
                sort_by_key(&mut tokens, String::clone);
                tokens.dedup();
                number(Range::new(0, tokens.len() as i128 - 1), Notation::Token(tokens))
            }
            "[" => {
                let (length, (item, item_orders)) = (self.integer()?, self.members()?);
                list(Range::exactly(length), Kind::Plain, item, item_orders)
            }
            "graph" => self.graph()?,
            "grid" => self.letter_grid()?,
            "numbers" => {
                let (height, width) = (self.integer()?, self.integer()?);
                let cell = number(self.range("number_grid")?, Notation::Integer);
                let (symmetric, diagonal) = (self.integer()? == 1, self.integer());
                grid(height, width, cell, GridRules { symmetric, diagonal, ..GridRules::default() })
            }
            "more" => number(Range::new(0, 1), Notation::More),
            "free" => {
                self.unbounded.get_or_insert(self.words.next()?.into());
                number(Range::exactly(0), Notation::Free)
            }
            _ => return None,
        })
    }

    fn graph(&mut self) -> Option<Spec> {
        let (vertices, edges, first) = (self.integer()?, self.integer()?, self.integer()?);
        let flags = self.words.next()?;
        let has = |flag: &str| flags.split(',').any(|word| word == flag);
        let (directed, strong) = (has("directed"), has("strongly_connected"));
        let mut rules = GraphRules {
            directed,
            no_loops: has("no_loops"),
            simple: has("simple"),
            connected: has("connected") || strong,
            strongly_connected: strong && directed,
            acyclic: has("acyclic"),
            ordered: has("ordered"),
            ..GraphRules::default()
        };
        let mut item = vec![number(Range::new(first, first + vertices - 1), Notation::Integer); 2];
        if has("Parents") {
            (rules.listing, item[1].form) = (Listing::Parents, Form::IMPLIED);
        } else if has("Successors") {
            (rules.listing, item[0].form) = (Listing::Successors, Form::IMPLIED);
        }
        for _ in 0..self.integer()? {
            item.push(number(self.range("weights")?, Notation::Integer));
        }
        for _ in 0..self.integer()? {
            rules.reaches.push((self.integer()? - first, self.integer()? - first));
        }
        for _ in 0..self.integer()? {
            rules.reaches_all.push(self.integer()? - first);
        }
        Some(list(Range::exactly(edges), Kind::Graph(rules), item, Vec::new()))
    }

    fn letter_grid(&mut self) -> Option<Spec> {
        let (height, width, letters) = (self.integer()?, self.integer()?, self.text()?);
        let index = |byte: i128| index_of(&letters, byte as u8);
        let border = self.integer().and_then(index);
        let mut rules = GridRules { border, ..GridRules::default() };
        for _ in 0..self.integer()? {
            let letter = index(self.integer()?)?;
            rules.counts.push((letter, Range::new(self.integer()?, self.integer()?)));
        }
        for _ in 0..self.integer()? {
            rules.fixed.push((self.integer()? - 1, self.integer()? - 1, index(self.integer()?)?));
        }
        Some(grid(height, width, letter(letters), rules))
    }

    /// Three decimal places, or as many as give a narrow range a thousand values.
    fn float(&mut self) -> Option<Spec> {
        let kind = self.words.next()?;
        let ends = [self.words.next()?, self.words.next()?];
        if ends.contains(&"..") {
            self.unbounded.get_or_insert(kind.into());
        }
        let scaled = |places: u32| {
            let scale = 10_f64.powi(places as i32);
            let [low, high] = [(ends[0], 1), (ends[1], -1)].map(|(word, inwards)| {
                let end =
                    word.trim_start_matches('!').parse().unwrap_or(-f64::from(inwards) * 1e30);
                let nearest = (end * scale).round().clamp(-1e37, 1e37);
                let inside = (nearest / scale - end) * f64::from(inwards);
                let is_out = inside < 0.0 || inside == 0.0 && word.starts_with('!');
                nearest as i128 + i128::from(is_out) * i128::from(inwards)
            });
            number(Range::new(low, high), Notation::Decimal(places))
        };
        (3..18).map(scaled).find(|spec| spec.range.count() >= 1000).or(Some(scaled(9)))
    }

    fn range(&mut self, kind: &str) -> Option<Range> {
        let mut end = |open: i128, inwards: i128| match self.words.next()? {
            ".." => {
                self.unbounded.get_or_insert(kind.into());
                Some(open)
            }
            word => {
                // Only a `u128` can be too large.
                let end = word.trim_start_matches('!').parse().unwrap_or(i128::MAX);
                Some(if word.starts_with('!') { end.saturating_add(inwards) } else { end })
            }
        };
        Some(Range::new(end(i128::MIN, 1)?, end(i128::MAX, -1)?))
    }

    fn integer(&mut self) -> Option<i128> {
        self.words.next()?.parse().ok()
    }

    fn text(&mut self) -> Option<Vec<u8>> {
        let digits = self.words.next()?.strip_prefix('x')?;
        let byte = |at: usize| u8::from_str_radix(digits.get(at..at + 2)?, 16).ok();
        (0..digits.len()).step_by(2).map(byte).collect()
    }
}
