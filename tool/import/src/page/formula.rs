//! The TeX of a formula that KaTeX or MathJax has rendered.

use super::tree::{Node, TEXT, Tree};

/// `None` for what is no formula.
pub fn tex(node: Node) -> Option<String> {
    if node.name() == "script" {
        return node.attribute("type")?.starts_with("math/tex").then(|| node.raw_text());
    }
    if let Some(markup) = node.attribute("data-mathml") {
        return Some(from_mathml(Tree::parse(markup).ok()?.root()));
    }
    // MathJax shows the source, or a quick sketch, until it has drawn the formula.
    if is_preview(node) {
        let is_sketch = node.with_class("MJXp-math").is_some();
        return Some(if is_sketch { from_mathml(node) } else { node.raw_text() });
    }
    let is_rendered =
        |class| matches!(class, "katex" | "MathJax" | "MathJax_CHTML" | "MathJax_SVG");
    if node.name() != "math" && !node.classes().any(is_rendered) {
        return None;
    }
    // A copy leaves out what is hidden, and the annotation with it.
    let annotation = node.named("annotation").map(Node::raw_text).filter(|tex| !tex.is_empty());
    Some(annotation.unwrap_or_else(|| from_mathml(node.named("math").unwrap_or(node))))
}

pub fn is_preview(node: Node) -> bool {
    node.has_class("MathJax_Preview")
}

fn from_mathml(node: Node) -> String {
    if node.name() == TEXT {
        return node.own_text().replace('{', "\\{").replace('}', "\\}");
    }
    let parts: Vec<String> = node.children().into_iter().map(from_mathml).collect();
    let (all, face) = (parts.concat(), node.attribute("mathvariant"));
    match (node.name(), &parts[..]) {
        ("msub" | "munder", [base, low]) => format!("{base}_{{{low}}}"),
        ("msup" | "mover", [base, high]) => format!("{base}^{{{high}}}"),
        ("msubsup" | "munderover", [base, low, high]) => format!("{base}_{{{low}}}^{{{high}}}"),
        ("mfrac", [top, bottom]) if node.attribute("linethickness").is_some() => {
            format!("\\binom{{{top}}}{{{bottom}}}")
        }
        ("mfrac", [top, bottom]) => format!("\\frac{{{top}}}{{{bottom}}}"),
        ("msqrt" | "mroot", _) => format!("\\sqrt{{{all}}}"),
        ("span", _) if node.has_class("MJXp-script") => {
            let style = node.attribute("style").unwrap_or_default().replace(' ', "");
            format!("{}{{{all}}}", if style.contains("vertical-align:-") { '_' } else { '^' })
        }
        // A sketch does not tell which of its stacked parts is which.
        ("span", _) if node.has_class("MJXp-script-box") || node.has_class("MJXp-mfrac") => {
            "?".into()
        }
        ("mspace", _) => "\\,".into(),
        ("mtext", _) if all.trim().is_empty() => "\\,".into(),
        _ if face == Some("monospace") => format!("\\texttt{{{all}}}"),
        ("mtext", _) => format!("\\text{{{all}}}"),
        ("mi" | "mo", _) if all.len() > 1 && all.is_ascii() => format!(" {all} "),
        _ => all,
    }
}
