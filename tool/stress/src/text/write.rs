//! Writes values as the text of an input.

use super::layout::{Gap, Layout, NEW_LINE};
use crate::spec::{Declaration, Form, Kind, Notation, Spec};
use crate::value::{Part, Value};

pub fn write_input(parts: &[Part], layout: &Layout) -> Vec<u8> {
    let mut writer = Writer { layout, text: Vec::new(), gap: Gap::None, has_begun: false };
    let (mut before, mut is_in_query) = (None::<&Declaration>, false);
    for part in parts.iter().filter(|part| part.spec().form != Form::MORE) {
        let declaration = &*part.declaration;
        if let Some(before) = before.replace(declaration) {
            let gap = layout.between(before, declaration, is_in_query);
            is_in_query &= gap == Gap::Space;
            writer.widen(gap);
        }
        is_in_query |= layout.query_kinds.contains(&declaration.label);
        writer.value(declaration, part.spec(), &part.value);
    }
    writer.text.push(b'\n');
    writer.text
}

/// One value, as the program that asked for it is to read it.
pub fn write_value(declaration: &Declaration, value: &Value) -> Vec<u8> {
    if declaration.spec.form == Form::MORE {
        return value.number().to_string().into_bytes();
    }
    let layout = &Layout::default();
    let mut writer = Writer { layout, text: Vec::new(), gap: Gap::None, has_begun: false };
    writer.value(declaration, &declaration.spec, value);
    writer.text
}

struct Writer<'a> {
    layout: &'a Layout,
    text: Vec<u8>,
    /// What is due before the next value.
    gap: Gap,
    has_begun: bool,
}

impl Writer<'_> {
    fn widen(&mut self, gap: Gap) {
        self.gap = self.gap.max(gap);
    }

    fn write_gap(&mut self) {
        match std::mem::replace(&mut self.gap, Gap::None) {
            _ if !self.has_begun => self.has_begun = true,
            Gap::None => {}
            Gap::Space => self.text.push(b' '),
            Gap::LineEnds(count) => self.text.resize(self.text.len() + count, b'\n'),
        }
    }

    fn blank_line(&mut self) {
        self.widen(NEW_LINE);
        self.write_gap();
        self.widen(NEW_LINE);
    }

    fn value(&mut self, declaration: &Declaration, spec: &Spec, value: &Value) {
        let list = match &spec.form {
            Form::List(list) => list,
            Form::Number(notation) => {
                self.write_gap();
                return write_number(notation, value.number(), &mut self.text);
            }
        };
        let (field, members) = (declaration.field(spec), value.members());
        if members.is_empty() {
            let is_blank = match list.kind {
                Kind::Word => spec.range.high > 0,
                _ => self.gap >= NEW_LINE && self.layout.leaves_blank_line(field),
            };
            if is_blank {
                self.blank_line();
            }
            return;
        }
        let mut gaps = Vec::new();
        for member in &list.item {
            let gap = match gaps.iter().any(Option::is_some) {
                true => self.layout.before_member(declaration.field(member)),
                false => self.layout.between_items(field, list),
            };
            gaps.push((member.form != Form::IMPLIED).then_some(gap));
        }
        let mut is_first = true;
        for item in members.chunks(list.stride()) {
            for at in 0..item.len() {
                let Some(gap) = gaps[at] else { continue };
                if !std::mem::take(&mut is_first) {
                    self.widen(gap);
                }
                self.value(declaration, &list.item[at], &item[at]);
            }
        }
    }
}

fn write_number(notation: &Notation, number: i128, text: &mut Vec<u8>) {
    match notation {
        Notation::Integer => match i64::try_from(number) {
            Ok(short) => text.extend_from_slice(itoa::Buffer::new().format(short).as_bytes()),
            Err(_) => text.extend_from_slice(number.to_string().as_bytes()),
        },
        Notation::Decimal(places) => {
            let digits = format!("{:01$}", number.abs(), *places as usize + 1);
            let (whole, fraction) = digits.split_at(digits.len() - *places as usize);
            let written = format!("{}{whole}.{fraction}", if number < 0 { "-" } else { "" });
            text.extend_from_slice(written.trim_end_matches('0').trim_end_matches('.').as_bytes());
        }
        Notation::Character => {
            let character = char::from_u32(number as u32).unwrap_or('\u{D7FF}');
            text.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes());
        }
        Notation::Letter(letters) => text.push(letters[number as usize]),
        Notation::Token(tokens) => text.extend_from_slice(tokens[number as usize].as_bytes()),
        Notation::Implied | Notation::More | Notation::Free => {}
    }
}
