//! The library's text as it goes into a bundle.

use super::syntax::lex;
use anyhow::Result;
use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};
use std::ops::Range;

/// As its author laid it out, without comments and empty lines. It is indented with tabs, which
/// take a quarter of the bytes.
pub fn tidied(text: &str) -> Result<String> {
    let mut pieces = Vec::new();
    add_pieces(lex(text)?, &mut pieces);
    let (mut tidy, mut done) = (String::new(), 0);
    for piece in pieces {
        // All the tokens that a doc comment stands for lie on that comment.
        let Some(gap) = text.get(done..piece.start) else { continue };
        if let Some((_, line)) = gap.rsplit_once('\n') {
            let indent = line
                .bytes()
                .map_while(|byte| [(b' ', 1), (b'\t', 4)].iter().find(|space| space.0 == byte));
            let width: usize = indent.map(|space| space.1).sum();
            tidy += if tidy.is_empty() { "" } else { "\n" };
            tidy += &("\t".repeat(width / 4) + &" ".repeat(width % 4));
        } else if !gap.is_empty() {
            tidy.push(' ');
        }
        done = piece.end;
        tidy += &text[piece];
    }
    Ok(tidy + "\n")
}

/// Where each token and bracket is.
fn add_pieces(stream: TokenStream, pieces: &mut Vec<Range<usize>>) {
    for token in stream {
        let range = token.span().byte_range();
        if let TokenTree::Group(group) = token {
            pieces.push(range.start..range.start + 1);
            add_pieces(group.stream(), pieces);
            pieces.push(range.end - 1..range.end);
        } else {
            pieces.push(range);
        }
    }
}

/// The same tokens, with a space only where two would otherwise run together.
pub fn minified(stream: TokenStream) -> String {
    let mut text = String::new();
    append(stream, &mut text);
    text + "\n"
}

fn append(stream: TokenStream, text: &mut String) {
    let mut previous: Option<TokenTree> = None;
    for token in stream {
        if previous.as_ref().is_some_and(|previous| run_together(previous, &token)) {
            text.push(' ');
        }
        if let TokenTree::Group(group) = &token {
            let (open, close) = match group.delimiter() {
                Delimiter::Parenthesis => ('(', ')'),
                Delimiter::Brace => ('{', '}'),
                Delimiter::Bracket => ('[', ']'),
                Delimiter::None => (' ', ' '),
            };
            text.push(open);
            append(group.stream(), text);
            text.push(close);
        } else {
            *text += &token.to_string();
        }
        previous = Some(token);
    }
}

fn run_together(left: &TokenTree, right: &TokenTree) -> bool {
    use TokenTree::{Ident, Literal, Punct};
    const PAIRS: [&str; 26] = [
        "//", "/*", "*/", "&&", "||", "<<", ">>", "<-", "->", "=>", "==", "!=", "<=", ">=", "+=",
        "-=", "*=", "/=", "%=", "^=", "&=", "|=", "..", ".=", "::", "##",
    ];
    match (left, right) {
        (Ident(_) | Literal(_), Ident(_) | Literal(_)) => true,
        // `a#` and `a'` are reserved prefixes, and `1 .max(2)` must not start a fraction.
        (Ident(_) | Literal(_), Punct(right)) => {
            matches!(right.as_char(), '#' | '\'')
                || right.as_char() == '.'
                    && left.to_string().starts_with(|c: char| c.is_ascii_digit())
        }
        (Punct(left), Punct(right)) => {
            left.spacing() == Spacing::Alone && PAIRS.contains(&format!("{left}{right}").as_str())
        }
        (Punct(left), Literal(_)) => left.as_char() == '#',
        _ => false,
    }
}
