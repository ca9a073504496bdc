//! Paragraphs as sentences of words, formulas and code.

mod japanese;
mod pattern;
mod piece;

pub use pattern::Phrase;
pub use piece::Piece;

use crate::math::{Names, Parser, Token, lex};
use crate::statement::{Block, CODE, MATH};

/// No sentence about an input is longer, and matching one takes its length squared.
const MAX_PIECES: usize = 300;
const MAX_SENTENCES: usize = 300;

#[derive(Clone, Debug)]
pub struct Sentence {
    pub text: String,
    /// Without what stands in parentheses.
    pub main: Vec<Piece>,
    /// What stands in parentheses, cut between constraints.
    pub asides: Vec<Vec<Piece>>,
    pub paragraph: usize,
}

impl Sentence {
    /// The main part, and then what stands in parentheses.
    pub fn all_pieces(&self) -> Vec<Piece> {
        [self.main.clone(), self.asides.concat()].concat()
    }
}

pub fn sentences(blocks: &[Block]) -> Vec<Sentence> {
    let mut all = Vec::new();
    for (paragraph, block) in blocks.iter().enumerate() {
        let Block::Paragraph(text) = block else { continue };
        for text in split(text).into_iter().take(MAX_SENTENCES - all.len()) {
            let (main, asides) = set_aside(pieces(&japanese::in_english(text)));
            all.push(Sentence { text: text.into(), main, asides, paragraph });
        }
    }
    all
}

fn split(text: &str) -> Vec<&str> {
    let (mut all, mut start, mut is_marked) = (Vec::new(), 0, false);
    for (at, letter) in text.char_indices() {
        is_marked ^= MATH.contains(&letter) || CODE.contains(&letter);
        let end = at + letter.len_utf8();
        let is_stop = letter == '.'
            && text[end..].starts_with(' ')
            && !["..", "i.e", "i. e", " i", "e.g", "e. g", " e"]
                .iter()
                .any(|ending| text[..at].ends_with(ending))
            && !text[end + 1..].starts_with(|c: char| c.is_ascii_lowercase());
        if !is_marked && (is_stop || matches!(letter, '。' | '．')) {
            all.push(text[start..end].trim());
            start = end;
        }
    }
    all.push(text[start..].trim());
    all.retain(|sentence| !sentence.is_empty());
    all
}

fn pieces(text: &str) -> Vec<Piece> {
    let (mut all, mut rest) = (Vec::new(), text);
    while let Some(first) = rest.chars().next().filter(|_| all.len() < MAX_PIECES) {
        let after = &rest[first.len_utf8()..];
        let run =
            |test: fn(char) -> bool| rest.split_at(rest.find(|c| !test(c)).unwrap_or(rest.len()));
        let quoted = |close: char| after.split_once(close).filter(|parts| parts.0.len() == 1);
        let (piece, after) = if first == MATH[0] {
            let (tex, after) = after.split_once(MATH[1]).unwrap_or((after, ""));
            // `s_i = \texttt{A}` is a name and a letter.
            let (name, letter) = tex.split_at(tex.find('=').map_or(0, |sign| sign + 1));
            let is_split = !name.is_empty() && typewritten(letter).is_some();
            all.extend(is_split.then(|| Piece::Math(name.trim().into())));
            let tex = if is_split { letter } else { tex };
            (Some(typewritten(tex).map_or(Piece::Math(tex.trim().into()), Piece::Code)), after)
        } else if first == CODE[0] {
            let (code, after) = after.split_once(CODE[1]).unwrap_or((after, ""));
            (Some(Piece::Code(unquoted(code).into())), after)
        } else if let ('"' | '\'', Some((letter, after))) = (first, quoted(first)) {
            (Some(Piece::Code(letter.into())), after)
        } else if first.is_ascii_digit() {
            let (digits, after) = rest.split_at(number_length(rest));
            (Some(Piece::Math(digits.replace([',', ' '], ""))), after)
        } else if first.is_alphabetic() {
            let (word, after) = run(|c| c.is_alphabetic() || c == '\'');
            (Some(Piece::Word(word.trim_end_matches('\'').to_lowercase())), after)
        } else if rest.starts_with("...") || first == '…' {
            (Some(Piece::Math("…".into())), after.trim_start_matches('.'))
        } else if let (' ', Some(after)) = (first, after.strip_prefix("- ")) {
            (Some(Piece::Word("—".into())), after)
        } else {
            let is_silent = first.is_whitespace() || "\"'“”‘’«»-".contains(first);
            ((!is_silent).then(|| Piece::Word(first.to_string().replace('–', "—"))), after)
        };
        all.extend(piece);
        rest = after;
    }
    all
}

/// How long the number is that starts a text, with its thousands and its exponent.
fn number_length(text: &str) -> usize {
    let digits = |from: usize| text[from..].bytes().take_while(u8::is_ascii_digit).count();
    let mut end = digits(0);
    while (text[end..].starts_with(',') || text[end..].starts_with(" 0")) && digits(end + 1) == 3 {
        end += 4;
    }
    let exponent = text[end..].strip_prefix("^{").and_then(|exponent| exponent.find('}'));
    end + exponent.map_or(0, |length| length + 3)
}

fn unquoted(code: &str) -> &str {
    let inner =
        |quote| code.strip_prefix(quote)?.strip_suffix(quote).filter(|inner| !inner.is_empty());
    inner('\'').or(inner('"')).unwrap_or(code).trim()
}

/// The text of a formula that is only `\texttt{..}`.
fn typewritten(tex: &str) -> Option<String> {
    let inner = tex.trim().strip_prefix("\\texttt{").or(tex.trim().strip_prefix("\\mathtt{"));
    let is_sign = |inner: &&str| inner.len() == 2 && !inner.starts_with(char::is_alphanumeric);
    let inner = inner.or(tex.trim().strip_prefix("\\text{").filter(is_sign))?;
    let inner = inner.strip_suffix('}')?.replace("}\\texttt{", "");
    (!inner.contains('{')).then(|| unquoted(&inner.replace('\\', "")).into())
}

fn set_aside(pieces: Vec<Piece>) -> (Vec<Piece>, Vec<Vec<Piece>>) {
    let (mut main, mut asides, mut depth) = (Vec::new(), Vec::<Vec<Piece>>::new(), 0);
    for (at, piece) in pieces.iter().cloned().enumerate() {
        // A parenthesis may open inside a formula and close outside it, or the other way round.
        let text = piece.math().unwrap_or(piece.word());
        let change = text.matches('(').count() as i32 - text.matches(')').count() as i32;
        let opens = piece.word() == "(" || piece.math().is_some_and(is_remark);
        let follows_relation =
            asides.last().and_then(|aside| aside.last()?.math()).is_some_and(has_relation);
        let is_qualified =
            || pieces.get(at + 1).is_some_and(|next| next.is("if|for|when|or|where|unless"));
        let is_cut = piece.is(";") || piece.is(",") && follows_relation && !is_qualified();
        if depth == 0 && opens || depth > 0 && is_cut {
            asides.push(Vec::new());
        }
        let is_aside = depth > 0 || opens;
        depth = if is_aside { (depth + change).max(0) } else { 0 };
        match asides.last_mut() {
            _ if matches!(piece.word(), "(" | ")") || is_aside && is_cut => {}
            Some(aside) if is_aside => aside.push(piece),
            _ => main.push(piece),
        }
    }
    (main, asides)
}

fn has_relation(tex: &str) -> bool {
    lex(tex).iter().any(|token| matches!(token, Token::Relation(_)))
}

fn is_remark(tex: &str) -> bool {
    tex.contains('(') && Parser::new(&lex(tex), Names::Whole).is_at_remark()
}
