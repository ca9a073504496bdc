//! Ending a function where its reading ends.

use super::names::{Names, in_order, name_of, names};
use quote::ToTokens;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::visit::Visit;
use syn::{Block, Expr, Item, Stmt};

/// A piece of a text, and what takes its place.
pub type Edit = (Range<usize>, String);

pub fn edited(text: &str, piece: Range<usize>, mut edits: Vec<Edit>) -> String {
    let mut text = text[piece.clone()].to_owned();
    edits.sort_by_key(|(old, _)| std::cmp::Reverse(old.start));
    for (old, new) in edits {
        text.replace_range(old.start - piece.start..old.end - piece.start, &new);
    }
    text
}

pub struct Cutter<'a> {
    pub source: &'a str,
    pub items: &'a [Item],
    /// The macros, rules and functions that read.
    pub reading: Names,
    /// Those that begin a dialogue. What is read after one of them is a reply, and no input.
    pub speaking: Names,
    /// What stands for the code that is cut.
    pub to_do: &'a str,
}

impl Cutter<'_> {
    /// A function ends where its reading does, and one that does not read is emptied.
    pub fn shortened(&self, item: &Item) -> String {
        let mut cuts = Cuts { cutter: self, edits: Vec::new() };
        match item {
            Item::Fn(function) if self.reads(&function.block) => cuts.visit_block(&function.block),
            Item::Fn(function) if function.sig.constness.is_none() => {
                let empty = format!("{{\n    {}\n}}", self.to_do);
                cuts.edits.push((function.block.span().byte_range(), empty));
            }
            _ => {}
        }
        edited(self.source, item.span().byte_range(), cuts.edits)
    }

    /// Whether `code` reads before it speaks.
    pub fn reads(&self, code: &dyn ToTokens) -> bool {
        let mut entered = Names::new();
        let mut waiting: Vec<String> = in_order(code).into_iter().rev().collect();
        while let Some(name) = waiting.pop() {
            match (self.reading.contains(&name), self.speaking.contains(&name)) {
                (false, false) => {}
                (true, true) if !entered.insert(name.clone()) => {}
                (true, true) => {
                    let function =
                        self.items.iter().find(|item| name_of(item) == Some(name.clone()));
                    waiting.extend(in_order(&function).into_iter().rev());
                }
                (reads, _) => return reads,
            }
        }
        false
    }
}

struct Cuts<'a> {
    cutter: &'a Cutter<'a>,
    edits: Vec<Edit>,
}

impl Visit<'_> for Cuts<'_> {
    fn visit_block(&mut self, block: &Block) {
        let Cutter { source, speaking, to_do, .. } = self.cutter;
        let speaks =
            block.stmts.iter().position(|statement| !names(statement).is_disjoint(speaking));
        let opening = &block.stmts[..speaks.map_or(block.stmts.len(), |at| at + 1)];
        let Some(last) = opening.iter().rposition(|statement| self.cutter.reads(statement)) else {
            return;
        };
        block.stmts[..=last].iter().for_each(|statement| self.visit_stmt(statement));
        let last = last
            + block.stmts[last + 1..]
                .iter()
                .take_while(|statement| ends_the_input(statement))
                .count();
        let rest = &block.stmts[last + 1..];
        let hands_on =
            matches!(rest, [Stmt::Expr(Expr::Tuple(_) | Expr::Path(_) | Expr::Struct(_), None)]);
        if let Some(end) = rest.last().filter(|_| !hands_on) {
            let kept = block.stmts[last].span().byte_range();
            let line = source[..kept.start].rsplit('\n').next().unwrap_or_default();
            let indent = &line[..line.len() - line.trim_start().len()];
            self.edits.push((kept.end..end.span().byte_range().end, format!("\n{indent}{to_do}")));
        }
    }
}

/// `if n == 0 { break }`, as follows the line of zeros that closes some inputs.
fn ends_the_input(statement: &Stmt) -> bool {
    let Stmt::Expr(Expr::If(test), _) = statement else { return false };
    let leaves = match &test.then_branch.stmts[..] {
        [Stmt::Expr(Expr::Break(exit), _)] => exit.expr.is_none(),
        [Stmt::Expr(Expr::Return(exit), _)] => exit.expr.is_none(),
        _ => false,
    };
    leaves && test.else_branch.is_none()
}
