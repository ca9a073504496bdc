//! The TeX of statements: names, arithmetic and chains of relations.

mod chain;
mod expr;
mod parse;
mod token;

pub use chain::{Chain, chains};
pub use expr::{Expr, HUGE, Op, Span, Symbol};
pub use parse::{Names, Parser, list, value};
pub use token::{Relation, Token, lex};
