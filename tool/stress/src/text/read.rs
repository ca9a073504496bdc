//! Reads values from the text of an input, which a program has already checked, and notes its gaps.

use super::layout::{Gap, Layout, Spot};
use crate::spec::{Declaration, Form, Kind, Label, List, Listing, Notation, Spec, index_of};
use crate::value::Value;

/// Text in which all that the checked reader overlooks is spelt in one way.
pub fn tidied(text: &str) -> String {
    let tidy = |character: char| match character {
        '\u{FEFF}' | '\u{200B}' => None,
        '\u{2212}' => Some('-'),
        '\r' | '\n' => Some('\n'),
        space if space.is_whitespace() => Some(' '),
        other => Some(other),
    };
    text.replace("\r\n", "\n").chars().filter_map(tidy).collect()
}

#[derive(Default)]
pub struct Cursor<'a> {
    text: &'a [u8],
    at: usize,
    /// The spots that were passed since the last value.
    spots: Vec<Spot>,
    last_label: Option<Label>,
    pub layout: Layout,
}

impl<'a> Cursor<'a> {
    pub fn new(tidied: &'a str) -> Cursor<'a> {
        Cursor { text: tidied.as_bytes(), ..Cursor::default() }
    }

    pub fn is_at_end(&self) -> bool {
        self.text[self.at..].iter().all(u8::is_ascii_whitespace)
    }

    /// The value that ends at the offset `end`. `None` if it holds free text.
    pub fn read(&mut self, declaration: &Declaration, end: usize) -> Option<Value> {
        if declaration.spec.form == Form::MORE {
            return Some(Value::Number(i128::from(!self.is_at_end())));
        }
        let label = declaration.label;
        if let Some(before) = self.last_label.replace(label) {
            self.spots.extend([Spot::Between(before, label), Spot::Before(label)]);
        }
        let value = self.value(declaration, &declaration.spec);
        self.at = end.min(self.text.len());
        value
    }

    fn value(&mut self, declaration: &Declaration, spec: &Spec) -> Option<Value> {
        let list = match &spec.form {
            Form::Number(notation) => return self.number(notation).map(Value::Number),
            Form::List(list) => list,
        };
        let field = declaration.field(spec);
        match (&list.kind, list.item.first().and_then(Spec::letters)) {
            (Kind::Word, Some(letters)) => return self.word(spec, letters),
            (Kind::Row, Some(letters)) if letters.contains(&b' ') => {
                return self.row_with_spaces(spec.range.low as usize, letters);
            }
            _ if spec.range.low == 0 => self.spots.push(Spot::Across(field)),
            _ => {}
        }
        let mut members = Vec::new();
        for index in 0..spec.range.low {
            let mut spot = (index > 0).then_some(Spot::BetweenItems(field));
            let mut is_first = true;
            for member in &list.item {
                if member.form == Form::IMPLIED {
                    members.push(Value::Number(member.range.low + index + implied_shift(list)));
                    continue;
                }
                if !std::mem::take(&mut is_first) {
                    spot = Some(Spot::BeforeMember(declaration.field(member)));
                }
                self.spots.extend(spot);
                members.push(self.value(declaration, member)?);
            }
        }
        Some(Value::List(members))
    }

    /// Moves to the next value, and notes what stood before it.
    fn skip_gap(&mut self) {
        let spaces = self.text[self.at..].iter().take_while(|byte| byte.is_ascii_whitespace());
        let (length, line_ends) =
            (spaces.clone().count(), spaces.filter(|&&byte| byte == b'\n').count());
        let gap = match (length, line_ends) {
            (0, _) => Gap::None,
            (_, 0) => Gap::Space,
            _ => Gap::LineEnds(line_ends.min(3)),
        };
        self.at += length;
        // A gap across an empty list is not the gap before or after one that has items.
        let is_across = |spot: &Spot| matches!(spot, Spot::Across(_));
        let crosses = self.spots.iter().any(is_across);
        for spot in self.spots.drain(..).filter(|spot| is_across(spot) == crosses) {
            self.layout.gaps.entry(spot).or_insert(gap);
        }
    }

    fn take_while(&mut self, belongs: fn(&u8) -> bool) -> &'a [u8] {
        let start = self.at;
        self.at += self.text[start..].iter().take_while(|byte| belongs(byte)).count();
        &self.text[start..self.at]
    }

    fn token(&mut self) -> &'a [u8] {
        self.skip_gap();
        self.take_while(|byte| !byte.is_ascii_whitespace())
    }

    fn number(&mut self, notation: &Notation) -> Option<i128> {
        if let Notation::Letter(letters) = notation {
            self.skip_gap();
            self.at +=
                usize::from(self.text.get(self.at) == Some(&b'+') && !letters.contains(&b'+'));
            let byte = *self.text.get(self.at)?;
            self.at += 1;
            return index_of(letters, byte);
        }
        let token = std::str::from_utf8(self.token()).ok()?;
        match notation {
            Notation::Integer => token.parse().ok(),
            Notation::Decimal(places) => {
                Some((token.parse::<f64>().ok()? * 10_f64.powi(*places as i32)).round() as i128)
            }
            Notation::Character => Some(u32::from(token.parse::<char>().ok()?).into()),
            Notation::Token(tokens) => {
                Some(tokens.iter().position(|known| known == token)? as i128)
            }
            _ => None,
        }
    }

    /// Moves to the start of the next line, if this one has no more.
    fn leave_finished_line(&mut self) {
        let start = self.at;
        self.take_while(|&byte| byte == b' ');
        self.at =
            if start > 0 && self.text.get(self.at) == Some(&b'\n') { self.at + 1 } else { start };
    }

    fn word(&mut self, spec: &Spec, letters: &[u8]) -> Option<Value> {
        let start = self.at;
        if spec.range.high == 0 {
            return Some(Value::List(Vec::new()));
        } else if spec.range.low == 0 {
            self.leave_finished_line();
            self.take_while(|&byte| byte == b' ');
            if matches!(self.text.get(self.at), None | Some(b'\n')) {
                self.spots.clear();
                return Some(Value::List(Vec::new()));
            }
        }
        self.at = start;
        letter_list(letters, self.token())
    }

    fn row_with_spaces(&mut self, width: usize, letters: &[u8]) -> Option<Value> {
        self.spots.clear();
        self.leave_finished_line();
        let mut row = self.take_while(|&byte| byte != b'\n').trim_ascii_end().to_vec();
        if row.len() > width {
            row.retain(|&cell| cell != b' ');
        }
        row.resize(width, b' ');
        letter_list(letters, &row)
    }
}

/// A list of parents begins with the second vertex's.
fn implied_shift(list: &List) -> i128 {
    i128::from(matches!(&list.kind, Kind::Graph(rules) if rules.listing == Listing::Parents))
}

fn letter_list(letters: &[u8], text: &[u8]) -> Option<Value> {
    let indices = text.iter().map(|&byte| index_of(letters, byte).map(Value::Number));
    indices.collect::<Option<_>>().map(Value::List)
}
