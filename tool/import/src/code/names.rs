//! The statement's names, as Rust's.

use super::writer::{Dialect, Writer};
use crate::format::{GraphRule, Shape};
use crate::math::{Expr, Op};

/// Keywords, and the functions that the written code calls.
const RESERVED: &str = "as do fn if in box dyn for gen let mod mut pub ref try use else enum impl loop move self true \
type async await break const crate false final macro match priv super trait where while yield become extern return \
static struct typeof unsafe unsized virtual abstract continue override word grid directed undirected permutation \
one_of div letter";

fn spelled(subscript: &Expr) -> String {
    match subscript {
        Expr::Number(number) => number.unsigned_abs().to_string(),
        Expr::Symbol(symbol) => symbol.base.clone(),
        Expr::Binary(Op::Mul, a, b) => spelled(a) + &spelled(b),
        _ => String::new(),
    }
}

impl Writer<'_> {
    /// The name, or one like it that is free. It is taken from now on.
    pub(super) fn fresh(&mut self, name: String) -> String {
        let is_free = |name: &String| {
            !self.taken.contains(name) && !RESERVED.split(' ').any(|word| word == name)
        };
        let others = (2..).map(|number| format!("{name}_{number}"));
        let name = [name.clone()].into_iter().chain(others).find(is_free).unwrap_or(name);
        self.taken.push(name.clone());
        name
    }

    fn name_of_field(&self, id: usize) -> String {
        let spell = |id: usize| {
            let symbol = &self.format.fields[id].symbol;
            let subscripts: String = symbol.subscripts.iter().map(spelled).collect();
            let joint = if subscripts.len() > 2 { "_" } else { "" };
            format!("{}{joint}{subscripts}", symbol.base).replace('\'', "p")
        };
        let (own, lower) = (spell(id), spell(id).to_lowercase());
        let has_twin =
            own != lower && (0..self.format.fields.len()).any(|other| spell(other) == lower);
        if has_twin { format!("big_{lower}") } else { lower }
    }

    /// Inside a loop, the list that collects the rows may have the plain name.
    fn beside_list(&self, name: String, group: usize) -> String {
        let is_in_loop = self.format.groups[group].rows().is_some();
        if is_in_loop && self.taken.contains(&name) { name + "_i" } else { name }
    }

    pub(super) fn name_of_value(&self, id: usize) -> String {
        self.beside_list(self.name_of_field(id), self.format.fields[id].group())
    }

    /// A list is named after what its rows hold: `a`, or `xy`.
    pub(super) fn joined_names(&self, id: usize) -> String {
        let format = self.format;
        let is_length = |field: usize| {
            format.groups.iter().any(|group| group.rows() == Some(&Expr::Field(field)))
        };
        let inside = (0..format.fields.len())
            .filter(|&field| format.fields[field].path.contains(&id) && !is_length(field));
        let names: Vec<String> = inside.map(|field| self.name_of_field(field)).collect();
        let count = format.groups[id].rows().and_then(Expr::field);
        match &names[..] {
            [only] => only.clone(),
            _ if count.is_some_and(|field| self.name_of_field(field) == "q") => "queries".into(),
            _ if (1..=5).contains(&names.concat().len()) => names.concat(),
            _ => "rows".into(),
        }
    }

    /// One name, or two for a graph with further columns.
    pub(super) fn names_of_list(&self, id: usize) -> Vec<String> {
        let group = &self.format.groups[id];
        match &group.shape {
            Shape::Parents if self.dialect == Dialect::Beeline => vec!["tree".into()],
            Shape::TreeEdges => vec!["edges".into()],
            Shape::Graph(graph) if self.dialect == Dialect::Beeline => {
                let name = if graph.rules.contains(&GraphRule::Tree) { "tree" } else { "graph" };
                let columns: String =
                    group.fields()[2..].iter().map(|&field| self.name_of_field(field)).collect();
                [name.into()].into_iter().chain((group.body.len() > 3).then_some(columns)).collect()
            }
            _ => {
                vec![self.beside_list(self.joined_names(id), self.format.parent(id))]
            }
        }
    }
}
