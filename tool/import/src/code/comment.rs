//! A statement's words as a comment that stays one.

const WIDTH: usize = 90;
const MAX_LETTERS: usize = 400;
const SIGNS: [(&str, &str); 8] = [
    ("le|leq|leqq|leqslant", "≤"),
    ("ge|geq|geqq|geqslant", "≥"),
    ("lt", "<"),
    ("gt", ">"),
    ("ne|neq", "≠"),
    ("times|cdot", "×"),
    ("dots|ldots|cdots|dotsc", "…"),
    ("left|right|displaystyle|mathrm|text|mathit|texttt|operatorname|", ""),
];

pub fn item(text: &str) -> Vec<String> {
    // rustc refuses a comment that changes the direction of text.
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let text: String = readable(text).replace(is_unsafe, " ").chars().take(MAX_LETTERS).collect();
    let mut lines = vec![String::from("// -")];
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.len() < 5 || line.chars().count() + word.chars().count() < WIDTH => {
                *line += &format!(" {word}")
            }
            _ => lines.push(format!("//   {word}")),
        }
    }
    lines
}

fn readable(tex: &str) -> String {
    let mut parts = tex.split('\\');
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |text, part| {
        let (name, rest) =
            part.split_at(part.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(part.len()));
        match SIGNS.iter().find(|sign| sign.0.split('|').any(|command| command == name)) {
            Some((_, sign)) => {
                text + sign
                    + if name.is_empty() { rest.trim_start_matches([',', ';']) } else { rest }
            }
            None => text + "\\" + part,
        }
    })
}
