//! The lines and the tokens of a text.

use std::borrow::Cow;

/// Whether two saved texts differ at most in their line ends and in the spaces before those.
pub fn same_lines(a: &[u8], b: &[u8]) -> bool {
    a == b
        || line_bytes(&with_line_feeds(a))
            .map(|(_, byte)| byte)
            .eq(line_bytes(&with_line_feeds(b)).map(|(_, byte)| byte))
}

/// A saved text with each CRLF and each CR that stands alone as LF.
pub fn with_line_feeds(text: &[u8]) -> Cow<'_, [u8]> {
    if !text.contains(&b'\r') {
        return text.into();
    }
    let mut plain = Vec::with_capacity(text.len());
    let mut returns = 0;
    for &byte in text {
        match byte {
            b'\r' => returns += 1,
            // A CRLF that was converted twice is still one line end.
            b'\n' => plain.truncate(plain.len() - std::mem::take(&mut returns)),
            _ => returns = 0,
        }
        plain.push(if byte == b'\r' { b'\n' } else { byte });
    }
    plain.into()
}

/// The bytes that count in `lines` mode, with their offsets.
pub fn line_bytes(text: &[u8]) -> impl Iterator<Item = (usize, u8)> {
    let trimmed = |part: &[u8], junk: &[u8]| {
        part.iter().rposition(|b| !junk.contains(b)).map_or(0, |at| at + 1)
    };
    let body = &text[..trimmed(text, b" \r\n")];
    pieces(body, |&byte| byte == b'\n').flat_map(move |(start, line)| {
        let end = start + line.len();
        let offsets =
            (start..start + trimmed(line, b" \r")).chain((end < body.len()).then_some(end));
        offsets.map(|at| (at, text[at]))
    })
}

pub fn tokens(text: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    pieces(text, u8::is_ascii_whitespace).filter(|(_, token)| !token.is_empty())
}

fn pieces(text: &[u8], separates: impl Fn(&u8) -> bool) -> impl Iterator<Item = (usize, &[u8])> {
    text.split(separates)
        .scan(0, |next, piece| Some((std::mem::replace(next, *next + piece.len() + 1), piece)))
}
