//! A grid, with its rows and columns numbered from 1.

use super::point::Point;
use super::svg::{Panel, size_of};

const SIDE: f64 = 26.0;
const WALL: &str = "#";
const FLOOR: [&str; 3] = [".", " ", "0"];
const COLOURS: [&str; 8] =
    ["#ffe9a8", "#bfe3ff", "#c8f0c0", "#ffcfcf", "#e2d2ff", "#ffd8b0", "#b8efe8", "#f7cdee"];

pub fn panel(rows: &[Vec<String>]) -> Panel {
    let cells = || rows.iter().flatten().map(String::as_str);
    let width = cells().map(|cell| size_of(cell).0 + 8.0).fold(SIDE, f64::max).ceil();
    let mut kinds: Vec<&str> =
        cells().filter(|kind| *kind != WALL && !FLOOR.contains(kind)).collect();
    kinds.sort_unstable();
    kinds.dedup();
    // A colour stands for one kind of cell, or none is used.
    kinds.truncate(if kinds.len() <= COLOURS.len() { kinds.len() } else { 0 });

    let mut panel = Panel::default();
    for column in 0..rows.first().map_or(0, Vec::len) {
        panel.text("axis", Point((column as f64 + 0.5) * width, -12.0), &(column + 1).to_string());
    }
    for (r, row) in rows.iter().enumerate() {
        let y = r as f64 * SIDE;
        panel.text("axis", Point(-14.0, y + SIDE / 2.0), &(r + 1).to_string());
        for (c, cell) in row.iter().enumerate() {
            let colour =
                kinds.iter().position(|kind| kind == cell).map_or("white", |at| COLOURS[at]);
            let (class, fill) = if cell == WALL { ("wall", "#444") } else { ("letter", colour) };
            let x = c as f64 * width;
            panel.add(format!(
                r#"<rect class="cell" x="{x}" y="{y}" width="{width}" height="{SIDE}" fill="{fill}"/>"#
            ));
            panel.text(class, Point(x + width / 2.0, y + SIDE / 2.0), cell);
            panel.reach.push(Point(x + width, y + SIDE));
        }
    }
    panel
}
