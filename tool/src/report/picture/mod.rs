//! A case's graphs and grids as one SVG picture.

mod curves;
mod graph;
mod grid;
mod layout;
mod point;
mod svg;

use beeline_stress::{Figure, Subject};

const MOST_VERTICES: usize = 200;
const MOST_EDGES: usize = 2000;
const MOST_CELLS: usize = 10_000;
/// A case of many tests has a figure for each.
pub const MOST_FIGURES: usize = 20;

/// Why a picture of `figure` would be no use, if it would not.
pub fn excess(figure: &Figure) -> Option<String> {
    let (count, most, what) = match &figure.subject {
        Subject::Graph(graph) if graph.vertices > MOST_VERTICES => {
            (graph.vertices, MOST_VERTICES, "vertices")
        }
        Subject::Graph(graph) => (graph.ends.len(), MOST_EDGES, "edges"),
        Subject::Grid(rows) => (rows.iter().map(Vec::len).sum(), MOST_CELLS, "cells"),
    };
    let name = &figure.name;
    (count > most)
        .then(|| format!("`{name}` has {count} {what}, and past {most} a picture would be no use"))
}

pub fn svg(figures: &[&Figure]) -> String {
    let counted = |count: usize, one: &str, many: &str| {
        format!("{count} {}", if count == 1 { one } else { many })
    };
    let panel = |Figure { name, subject }: &Figure| match subject {
        Subject::Graph(graph) => {
            let vertices = counted(graph.vertices, "vertex", "vertices");
            let edges = counted(graph.ends.len(), "edge", "edges");
            (format!("{name}: {vertices}, {edges}"), graph::panel(graph))
        }
        Subject::Grid(rows) => {
            let columns = counted(rows.first().map_or(0, Vec::len), "column", "columns");
            (
                format!("{name}: {}, {columns}", counted(rows.len(), "row", "rows")),
                grid::panel(rows),
            )
        }
    };
    svg::page(&Vec::from_iter(figures.iter().copied().map(panel)))
}
