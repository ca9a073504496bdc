//! What a list in a trace stands for.

use std::sync::Arc;

#[derive(Clone, PartialEq)]
pub enum Kind {
    Plain,
    /// With the label of its length.
    Word(Arc<str>),
    /// With the letters that its cells' values stand for, if the program tells them.
    Grid(Vec<u8>),
    /// A grid of numbers.
    Numbers,
    Graph(GraphHead),
    Tree,
    Permutation,
}

#[derive(Clone, Copy, PartialEq)]
pub struct GraphHead {
    pub vertices: usize,
    /// How the first vertex is written.
    pub first: usize,
    pub directed: bool,
    pub weighted: bool,
    pub simple: bool,
    pub form: Form,
}

/// Which ends of an edge are written.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Pairs,
    /// The parent of each vertex but the first.
    Parents,
    /// The successor of each vertex.
    Successors,
}

impl Kind {
    pub(super) fn parse(text: &str) -> Kind {
        let words: Vec<&str> = text.split(' ').collect();
        match words[..] {
            ["word", label] => Kind::Word(label.into()),
            ["grid", ref letters @ ..] => {
                Kind::Grid(letters.iter().filter_map(|it| it.parse::<u8>().ok()).collect())
            }
            ["numbers"] => Kind::Numbers,
            ["graph", vertices, first, ref marks @ ..] => Kind::Graph(GraphHead {
                vertices: vertices.parse().unwrap_or(0),
                first: first.parse().unwrap_or(1),
                directed: marks.contains(&"directed"),
                weighted: marks.contains(&"weighted"),
                simple: marks.contains(&"simple"),
                form: match (marks.contains(&"parents"), marks.contains(&"successors")) {
                    (true, _) => Form::Parents,
                    (_, true) => Form::Successors,
                    _ => Form::Pairs,
                },
            }),
            ["tree"] => Kind::Tree,
            ["permutation"] => Kind::Permutation,
            _ => Kind::Plain,
        }
    }
}
