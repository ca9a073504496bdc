//! The page that the figures stand on.

use super::point::Point;
use beeline_judge::terminal::printable;

/// Of the monospace font, at its size in `STYLE`.
const LETTER: Point = Point(7.9, 15.0);
const MARGIN: f64 = 20.0;
const HEADING: f64 = 28.0;
const STYLE: &str = "text { font: 13px monospace; text-anchor: middle; white-space: pre }
.heading { text-anchor: start; font-weight: bold }
.vertex { fill: #ffe9a8; stroke: #333 }
.edge { fill: none; stroke: #666; stroke-width: 1.3 }
.directed .edge { marker-end: url(#arrow) }
.gap { fill: #eef4ff }
.weight { fill: #0b4fa8 }
.cell { stroke: #aaa }
.axis { fill: #777; font-size: 11px }
.wall { fill: white }";
const ARROW: &str = r##"<marker id="arrow" viewBox="0 0 10 8" refX="9.5" refY="4" markerWidth="9" markerHeight="7" orient="auto"><path d="M0,0 10,4 0,8z" fill="#333"/></marker>"##;

/// Elements, and points that the page must take in.
#[derive(Default)]
pub struct Panel {
    pub elements: String,
    pub reach: Vec<Point>,
}

impl Panel {
    pub fn add(&mut self, element: String) {
        self.elements += &(element + "\n");
    }

    /// Writes `words` around `centre`.
    pub fn text(&mut self, class: &str, centre: Point, words: &str) {
        self.reach.extend([-0.5, 0.5].map(|side| centre + size_of(words) * side));
        self.add(text(class, centre, words));
    }
}

pub fn size_of(words: &str) -> Point {
    Point(LETTER.0 * words.chars().count() as f64, LETTER.1)
}

fn text(class: &str, Point(x, y): Point, words: &str) -> String {
    let words = printable(words.as_bytes()).replace('&', "&amp;").replace('<', "&lt;");
    let words = words.replace('>', "&gt;");
    format!(r#"<text class="{class}" x="{x:.1}" y="{:.1}">{words}</text>"#, y + 4.5)
}

/// The panels under each other, each under its heading.
pub fn page(panels: &[(String, Panel)]) -> String {
    let (mut body, mut width, mut top) = (String::new(), 0.0, MARGIN);
    for (heading, Panel { elements, reach }) in panels {
        let (least, size) = Point::bounds(reach);
        let shift = Point(MARGIN, top + HEADING) - least;
        body += &text("heading", Point(MARGIN, top), heading);
        body += &format!("\n<g transform=\"translate({shift})\">\n{elements}</g>\n");
        width = size.0.max(size_of(heading).0).max(width);
        top += HEADING + size.1 + 2.0 * MARGIN;
    }
    let (width, height) = ((width + 2.0 * MARGIN).ceil(), (top - MARGIN).ceil());
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">
<style>
{STYLE}
</style>
<defs>{ARROW}</defs>
<rect width="100%" height="100%" fill="white"/>
{body}</svg>
"#
    )
}
