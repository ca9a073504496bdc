//! Turns the library's syntax back into text.

use super::syntax::{Edits, lex, walk};
use anyhow::Result;
use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

/// Formatted, and indented with tabs, which take a quarter of the bytes.
pub fn formatted(file: &syn::File) -> Result<String> {
    let text = prettyplease::unparse(&with_whole_floats(file)?);
    let mut literals = Vec::new();
    walk(lex(&text)?, &mut |tokens, at| {
        if let TokenTree::Literal(literal) = &tokens.0[at] {
            literals.extend(
                Some(literal.span().byte_range()).filter(|it| text[it.clone()].contains('\n')),
            );
        }
    });
    let mut edits = Edits::default();
    for (end, _) in
        text.match_indices('\n').filter(|(end, _)| !literals.iter().any(|it| it.contains(end)))
    {
        let levels = text[end + 1..].bytes().take_while(|&byte| byte == b' ').count() / 4;
        edits.replace(end + 1..end + 1 + 4 * levels, "\t".repeat(levels));
    }
    Ok(edits.apply(&text))
}

/// prettyplease would print the range `1. ..2.` as `1...2.`.
fn with_whole_floats(file: &syn::File) -> Result<syn::File> {
    let (text, mut edits) = (minified(quote::ToTokens::to_token_stream(file)), Edits::default());
    walk(lex(&text)?, &mut |tokens, at| {
        if matches!(&tokens.0[at], TokenTree::Literal(it) if it.to_string().ends_with('.'))
            && tokens.is(at + 1, ".")
        {
            edits.insert(tokens.range(at, at).end, "0");
        }
    });
    Ok(syn::parse_str(&edits.apply(&text))?)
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
