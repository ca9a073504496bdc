//! Lists as text.

use super::counted::Counted;
use super::numbers::{cast, integer, push_integer};
use crate::pair::Pair;
use std::fmt::{self, Display, Formatter};
use std::io::Write;

/// Shows `items` with a space between them.
///
/// ```
/// use beeline::output::{lines, words};
///
/// assert_eq!(words([1, 2, 3]).to_string(), "1 2 3");
/// assert_eq!(lines([[1, 2], [3, 4]].iter().map(words)).to_string(), "1 2\n3 4");
/// ```
pub fn words<T: Display>(items: impl IntoIterator<Item = T>) -> Joined {
    join(items, b' ')
}

/// Shows `items` with a line end between them.
pub fn lines<T: Display>(items: impl IntoIterator<Item = T>) -> Joined {
    join(items, b'\n')
}

/// As [`words`], with 1 added to each number: vertices and ids as a statement counts them.
///
/// ```
/// assert_eq!(beeline::output::words1(&[0, 4, 2]).to_string(), "1 5 3");
/// ```
pub fn words1<T: Counted>(items: impl IntoIterator<Item = T>) -> Joined {
    words(items.into_iter().map(|item| item.plus_one()))
}

/// Shows one pair a line, with a space inside each.
///
/// ```
/// assert_eq!(beeline::output::pair_lines(&[(1, 'a'), (2, 'b')]).to_string(), "1 a\n2 b");
/// ```
pub fn pair_lines<P: Pair>(items: impl IntoIterator<Item = P>) -> Joined
where
    P::First: Display,
    P::Second: Display,
{
    let items = items.into_iter();
    let mut joined = Joined::with_space_for(2 * items.size_hint().0);
    for (first, second) in items.map(P::split) {
        joined.push(&first, b' ');
        joined.push(&second, b'\n');
    }
    joined.text.pop();
    joined
}

/// Shows bytes or `char`s as text.
pub fn text<T: Copy + Into<char>>(letters: &[T]) -> Joined {
    let text: String = letters.iter().map(|&letter| letter.into()).collect();
    Joined { text: text.into(), floats: Vec::new() }
}

/// `Yes` or `No`.
pub fn yes_no(holds: bool) -> &'static str {
    if holds {
        "Yes"
    } else {
        "No"
    }
}

/// The text that [`words`] and [`lines`] make. A precision, as in `{:.2}`, applies to its floats.
pub struct Joined {
    pub(super) text: Vec<u8>,
    /// Where each float starts and ends in the text, and its value.
    floats: Vec<(usize, usize, f64)>,
}

#[inline]
fn join<T: Display>(items: impl IntoIterator<Item = T>, gap: u8) -> Joined {
    let items = items.into_iter();
    let mut joined = Joined::with_space_for(items.size_hint().0);
    items.for_each(|item| joined.push(&item, gap));
    joined.text.pop();
    joined
}

impl Joined {
    fn with_space_for(items: usize) -> Joined {
        // Space that stays empty costs next to nothing, and growing costs a copy.
        Joined { text: Vec::with_capacity(16 * items + 16), floats: Vec::new() }
    }

    #[inline(always)]
    fn push<T: Display>(&mut self, item: &T, gap: u8) {
        let (start, text) = (self.text.len(), &mut self.text);
        if let Some(number) = integer(item) {
            push_integer(text, number);
        } else if let Some(inner) = cast::<T, Joined>(item) {
            text.extend_from_slice(&inner.text);
            for float in &inner.floats {
                self.floats.push((start + float.0, start + float.1, float.2));
            }
        } else {
            let _ = write!(text, "{item}");
            let float = cast(item).copied().or(cast::<T, f32>(item).map(|&short| short.into()));
            self.floats.extend(float.map(|float| (start, text.len(), float)));
        }
        text.push(gap);
    }
}

impl Display for Joined {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        let (text, mut done) = (String::from_utf8_lossy(&self.text), 0);
        for &(start, end, float) in formatter.precision().map_or(&[][..], |_| &self.floats) {
            formatter.write_str(&text[std::mem::replace(&mut done, end)..start])?;
            float.fmt(formatter)?;
        }
        formatter.write_str(&text[done..])
    }
}
