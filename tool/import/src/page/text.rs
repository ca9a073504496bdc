//! Markup as paragraphs, with marks around formulas and code.

use super::formula;
use super::tree::{Node, TEXT};
use crate::statement::{Block, CODE, MATH};
use std::mem::take;

pub enum Piece {
    Heading(String),
    Block(Block),
}

#[derive(Default)]
struct Writer {
    pieces: Vec<Piece>,
    text: String,
    is_preformatted: bool,
    /// Where the last formula starts in `text`, if nothing has followed it.
    formula_start: Option<usize>,
    is_after_preview: bool,
}

pub fn pieces(node: Node) -> Vec<Piece> {
    let mut writer = Writer::default();
    writer.write(node);
    writer.end_paragraph();
    writer.pieces
}

pub fn blocks(node: Node) -> Vec<Block> {
    let block = |piece| if let Piece::Block(block) = piece { Some(block) } else { None };
    pieces(node).into_iter().filter_map(block).collect()
}

/// The words of a title or a limit, without its label and buttons.
pub fn label(node: Node) -> String {
    let is_leaf =
        |part: Node| part.name() == TEXT || is_furniture(part) || part.has_class("property-title");
    squeeze(&node.outermost(is_leaf).into_iter().map(Node::own_text).collect::<String>())
}

/// A sample's text, whether its lines are ended by `br` or each stands in an element.
pub fn sample(pre: Node) -> String {
    fn write(node: Node, text: &mut String) {
        for child in node.children().into_iter().filter(|&child| !is_furniture(child)) {
            let start = text.len();
            match child.name() {
                TEXT => text.extend(child.own_text().chars().map(plain_space)),
                "br" => text.push('\n'),
                _ => write(child, text),
            }
            if matches!(child.name(), "div" | "li") && !text[start..].ends_with('\n') {
                text.push('\n');
            }
        }
    }
    let mut text = String::new();
    write(pre, &mut text);
    // HTML ignores a line end right after `<pre>`.
    if pre.children().first().is_some_and(|first| first.own_text().starts_with('\n')) {
        text.remove(0);
    }
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    text
}

/// A browser copies some spaces as no-break ones.
fn plain_space(letter: char) -> char {
    if letter == '\u{A0}' { ' ' } else { letter }
}

fn inline(node: Node) -> String {
    let mut writer = Writer { is_preformatted: true, ..Writer::default() };
    writer.write_children(node);
    writer.text
}

fn is_furniture(node: Node) -> bool {
    let is_control = |class| {
        matches!(
            class,
            "btn" | "btn-copy" | "div-btn-copy" | "input-output-copier" | "MathJax_Preview"
        )
    };
    matches!(node.name(), "script" | "style" | "button" | "form" | "textarea")
        || node.classes().any(is_control)
}

fn squeeze(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn unmarked(text: &str) -> String {
    text.replace([MATH[0], MATH[1], CODE[0], CODE[1], '\u{200B}'], "")
}

impl Writer {
    fn write(&mut self, node: Node) {
        if let Some(tex) = formula::tex(node) {
            if tex.trim().is_empty() {
                return;
            }
            // MathJax has a formula up to three times: as a preview, drawn, and as its source.
            let is_repeat = node.name() == "script" || self.is_after_preview;
            if let Some(start) = self.formula_start.filter(|_| is_repeat) {
                self.text.truncate(start);
            }
            self.formula_start = (node.name() != "script").then_some(self.text.len());
            self.is_after_preview = formula::is_preview(node);
            return self.mark(MATH, &tex);
        }
        let is_heading =
            matches!(node.name(), "h2" | "h3" | "h4") || node.has_class("section-title");
        match node.name() {
            _ if is_furniture(node) => {}
            TEXT => self.write_text(node.own_text()),
            "var" => {
                let mut formulas = node.descendants().filter_map(formula::tex);
                let rendered = formulas.find(|tex| !tex.trim().is_empty());
                let tex = rendered.unwrap_or_else(|| node.raw_text());
                self.mark(MATH, tex.trim_start_matches("\\(").trim_end_matches("\\)"));
            }
            _ if matches!(node.name(), "code" | "tt") || node.has_class("tex-font-style-tt") => {
                self.mark(CODE, &inline(node))
            }
            // Codeforces set its older formulas in HTML.
            _ if node.has_class("tex-span") => {
                self.mark(MATH, &inline(node).replace('\u{2009}', " "))
            }
            "sup" | "sub" => {
                self.text += if node.name() == "sup" { "^{" } else { "_{" };
                self.write_children(node);
                self.text.push('}');
            }
            "br" if self.is_preformatted => self.text.push('\n'),
            _ if self.is_preformatted => self.write_children(node),
            _ if is_heading => {
                self.end_paragraph();
                self.pieces.push(Piece::Heading(label(node)));
            }
            "pre" => {
                self.end_paragraph();
                self.is_preformatted = true;
                self.write_children(node);
                self.is_preformatted = false;
                self.formula_start = None;
                self.pieces.push(Piece::Block(Block::Preformatted(take(&mut self.text))));
            }
            "div" if node.has_class("MathJax_Display") => self.write_children(node),
            "blockquote" => self.write_quotation(node),
            "p" | "li" | "ul" | "ol" | "div" | "br" | "section" | "tr" => {
                self.end_paragraph();
                self.write_children(node);
                self.end_paragraph();
            }
            _ => self.write_children(node),
        }
    }

    fn write_children(&mut self, node: Node) {
        node.children().into_iter().for_each(|child| self.write(child));
    }

    /// A quotation of nothing but formulas pictures an input.
    fn write_quotation(&mut self, node: Node) {
        self.end_paragraph();
        let start = self.pieces.len();
        self.write_children(node);
        self.end_paragraph();
        let lines = self.pieces[start..].iter().map(|piece| match piece {
            Piece::Block(Block::Paragraph(line)) => {
                let words: String = line.split(MATH).step_by(2).collect();
                (!words.contains(char::is_alphabetic)).then_some(line.as_str())
            }
            _ => None,
        });
        if let Some(picture) = lines.collect::<Option<Vec<_>>>().map(|lines| lines.join("\n")) {
            self.pieces.splice(start.., [Piece::Block(Block::Preformatted(picture))]);
        }
    }

    /// Codeforces serves TeX between `$$$`, and a displayed formula between twice as many.
    /// AtCoder serves some between `\(` and `\)`.
    fn write_text(&mut self, text: &str) {
        self.formula_start = None;
        let marks = ["$$$$$$", "\\(", "\\)"];
        let text = marks.iter().fold(text.to_owned(), |text, mark| text.replace(mark, "$$$"));
        for (index, part) in text.split("$$$").enumerate() {
            match index % 2 {
                0 => self.text += &unmarked(part),
                _ => self.mark(MATH, part),
            }
        }
    }

    fn mark(&mut self, [open, close]: [char; 2], text: &str) {
        self.text += &format!("{open}{}{close}", unmarked(text));
    }

    fn end_paragraph(&mut self) {
        self.formula_start = None;
        let text = squeeze(&take(&mut self.text));
        if !text.is_empty() {
            self.pieces.push(Piece::Block(Block::Paragraph(text)));
        }
    }
}
