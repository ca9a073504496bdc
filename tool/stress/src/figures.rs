//! The graphs and grids of an input, as the program that reads it declares them.

use super::drawers::Drawers;
use super::drawn::trace::{Form, Item, Kind, List};
use super::drawn::{Draw, Drawer};
use anyhow::{Result, anyhow, bail, ensure};
use std::path::Path;

pub struct Figure {
    /// Its variable's.
    pub name: String,
    pub shape: Shape,
}

pub enum Shape {
    Graph(Graph),
    /// Rows of cells, as they are written.
    Grid(Vec<Vec<String>>),
}

pub struct Graph {
    pub vertices: usize,
    /// How the first vertex is written.
    pub first: usize,
    pub is_directed: bool,
    /// From 0.
    pub ends: Vec<(usize, usize)>,
    /// What follows the ends of each edge.
    pub numbers: Vec<String>,
}

impl Drawers<'_> {
    /// At least one. The reference is asked if the solution does not get to the end.
    pub fn figures(&self, input: &Path) -> Result<Vec<Figure>> {
        let read = |drawer: Result<Option<Drawer>>| match drawer? {
            Some(drawer) => figures_by(&drawer, input),
            None => Err(no_reader()),
        };
        let own = read(self.reader());
        let best = match own {
            Ok((_, true)) => own,
            _ => read(self.reference()).or(own),
        };
        Ok(best?.0)
    }
}

fn no_reader() -> anyhow::Error {
    anyhow!("only read! tells where its graph or grid is, and no program reads it with that")
}

/// With whether the program ran to its end.
fn figures_by(drawer: &Drawer, input: &Path) -> Result<(Vec<Figure>, bool)> {
    let drawing = match drawer.outline(input)? {
        Draw::Made(drawing) => drawing,
        Draw::Dropped(rule, _) => bail!("read! refuses it: {rule}"),
        Draw::TooLong => bail!("it is too long"),
    };
    let (trace, mut figures) = (drawing.trace(), Vec::new());
    trace.lists().into_iter().for_each(|(name, list)| gather(name, list, &mut figures));
    let ended = drawing.outcome.succeeded();
    if figures.is_empty() {
        let ending = drawing.outcome.ending(drawer.limits);
        ensure!(ended, "the program that reads it {ending} before it came to any graph or grid");
        ensure!(!trace.declarations.is_empty(), no_reader());
        bail!(
            "it has no graph or grid, as read! declares it\n\
            a list of pairs is not taken for one: write `with undirected(n, m)`, `directed(n, m)`, `tree(n)` or `grid(h, w, \".#\")`"
        );
    }
    Ok((figures, ended))
}

fn gather(name: &str, list: &List, figures: &mut Vec<Figure>) {
    match shape_of(list) {
        Some(shape) => figures.push(Figure { name: name.into(), shape }),
        None => lists(list).for_each(|inner| gather(name, inner, figures)),
    }
}

fn shape_of(list: &List) -> Option<Shape> {
    let grid = |cell: &dyn Fn(i128) -> String| {
        let row = |row: &List| row.elements.iter().flat_map(|it| values(it)).map(cell).collect();
        Shape::Grid(lists(list).map(row).collect())
    };
    match &list.kind {
        Kind::Grid(letters) => Some(grid(&|at| match letters.get(at as usize) {
            Some(&letter) => char::from(letter).into(),
            None => at.to_string(),
        })),
        Kind::Numbers => Some(grid(&|number| number.to_string())),
        _ => graph_of(list).map(Shape::Graph),
    }
}

fn graph_of(list: &List) -> Option<Graph> {
    let (head, edges) = list.graph()?;
    let written_ends = if head.form == Form::Pairs { 2 } else { 1 };
    let numbers = |edge: &Vec<Item>| {
        Vec::from_iter(values(edge).skip(written_ends).map(|it| it.to_string())).join(",")
    };
    edges.iter().all(|edge| edge.0.max(edge.1) < head.vertices).then(|| Graph {
        vertices: head.vertices,
        first: head.first,
        is_directed: head.directed,
        ends: edges.iter().map(|edge| (edge.0, edge.1)).collect(),
        numbers: list.elements.iter().map(numbers).collect(),
    })
}

fn lists(list: &List) -> impl Iterator<Item = &List> {
    list.elements.iter().flatten().filter_map(|item| match item {
        Item::List(list) => Some(list),
        Item::Choice(_) => None,
    })
}

fn values(items: &[Item]) -> impl Iterator<Item = i128> {
    items.iter().filter_map(|item| match item {
        Item::Choice(choice) => Some(choice.value),
        Item::List(_) => None,
    })
}
