//! The graphs and grids of an input, as the program that reads it declares them.

use crate::draw::Ending;
use crate::generate::GraphSpec;
use crate::run::{Drawer, Drawers};
use crate::spec::{Kind, Spec};
use crate::value::Value;
use anyhow::{Result, anyhow, bail, ensure};
use std::path::Path;

pub struct Figure {
    /// Its variable's.
    pub name: String,
    pub subject: Subject,
}

pub enum Subject {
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

impl Drawers {
    /// At least one. The reference is asked if the solution does not get to the end.
    pub fn figures(&self, input: &Path) -> Result<Vec<Figure>> {
        let read = |drawer: &Option<Drawer>| {
            drawer.as_ref().map_or(Err(no_reader()), |drawer| figures_by(drawer, input))
        };
        let own = read(&self.reader);
        let best = if let Ok((_, true)) = own { own } else { read(&self.reference).or(own) };
        Ok(best?.0)
    }
}

fn no_reader() -> anyhow::Error {
    anyhow!("only read! tells where its graph or grid is, and no program reads it with that")
}

/// With whether the program ran to its end.
fn figures_by(drawer: &Drawer, input: &Path) -> Result<(Vec<Figure>, bool)> {
    let (recording, mut figures) = (drawer.record(input)?, Vec::new());
    let draw = &recording.draw;
    if let Some(rule) = draw.obstacle() {
        bail!("read! refuses it: {rule}");
    }
    for part in &draw.parts {
        part.value.visit(part.spec(), &mut |spec, value| {
            let name = &part.declaration.name;
            figures
                .extend(subject(spec, value).map(|subject| Figure { name: name.clone(), subject }));
        });
    }
    if let Some(run) = draw.run.as_ref().filter(|_| figures.is_empty()) {
        let ending = run.outcome.ending(drawer.limits);
        ensure!(
            run.outcome.succeeded(),
            "the program that reads it {ending} before it came to any graph or grid"
        );
        ensure!(!draw.parts.is_empty() || recording.unbounded.is_some(), no_reader());
        bail!(
            "it has no graph or grid, as read! declares it\n\
            a list of pairs is not taken for one: write `with undirected(n, m)`, `directed(n, m)`, `tree(n)` or `grid(h, w, \".#\")`"
        );
    }
    Ok((figures, draw.ending == Ending::Finished))
}

fn subject(spec: &Spec, value: &Value) -> Option<Subject> {
    let list = spec.list()?;
    if let Kind::Grid(_) = list.kind {
        let cell = list.item.first()?.list()?.item.first()?;
        let written = |value: &Value| match cell.letters() {
            Some(letters) => char::from(letters[value.number() as usize]).to_string(),
            None => value.number().to_string(),
        };
        let row = |row: &Value| row.members().iter().map(written).collect();
        return Some(Subject::Grid(value.members().iter().map(row).collect()));
    }
    let (graph, edges) = (GraphSpec::of(spec)?, value.members().chunks(list.stride()));
    let vertex = |end: &Value| (end.number() - graph.first) as usize;
    let written = |value: &Value| value.number().to_string();
    Some(Subject::Graph(Graph {
        vertices: graph.vertices,
        first: graph.first as usize,
        is_directed: graph.rules.directed,
        ends: edges.clone().map(|edge| (vertex(&edge[0]), vertex(&edge[1]))).collect(),
        numbers: edges
            .map(|edge| Vec::from_iter(edge[2..].iter().map(written)).join(","))
            .collect(),
    }))
}
