//! Follows what a program says about its declarations, and answers its questions from a source.

use crate::draw::{Draw, Source};
use crate::spec::{Declaration, Form, Label, Message, Reply, VERSION};
use crate::text::{Cursor, Layout, write_value};
use crate::value::{Part, Value};
use anyhow::{Context, Result, ensure};
use std::collections::VecDeque;
use std::fmt;
use std::io::{BufRead, Write};
use std::sync::Arc;

const MISMATCH: &str =
    "the library and bee are of different versions, so they cannot talk: take both from one commit";

/// A declaration that gives nothing to draw from.
#[derive(Debug)]
pub struct NoRange(Arc<Declaration>);

/// What the program has told so far, by its own numbers.
#[derive(Default)]
struct Declarations(Vec<Known>);

struct Known {
    label: Label,
    name: String,
    latest: Option<Arc<Declaration>>,
    /// Whether its spec has ever changed.
    varies: bool,
    /// A copy of the program's own queue. The first value is `None` in it: that is accepted when it
    /// is sent, in case the program is killed before it says so.
    ahead: VecDeque<Option<Value>>,
}

impl Declarations {
    /// Takes in a line that describes, and gives back any other.
    fn hear<'a>(&mut self, line: &'a str) -> Result<Option<Message<'a>>> {
        match Message::parse(line).context(MISMATCH)? {
            Message::Hello { version } => ensure!(version == VERSION, MISMATCH),
            Message::Label { call, index, name } => {
                let (label, name, ahead) = (Label { call, index }, name.into(), VecDeque::new());
                self.0.push(Known { label, name, latest: None, varies: false, ahead });
            }
            Message::Spec { id, words } => {
                let known = self.0.get_mut(id).context(MISMATCH)?;
                let declaration =
                    Declaration::parse(known.label, &known.name, words).context(MISMATCH)?;
                known.varies |= known.latest.replace(Arc::new(declaration)).is_some();
                known.ahead.clear();
            }
            other => return Ok(Some(other)),
        }
        Ok(None)
    }

    fn get(&mut self, id: usize) -> Result<(&mut Known, Arc<Declaration>)> {
        let known = self.0.get_mut(id).context(MISMATCH)?;
        let declaration = known.latest.clone().context(MISMATCH)?;
        Ok((known, declaration))
    }
}

/// Until the program has gone.
pub fn answer(
    mut questions: impl BufRead,
    mut replies: impl Write,
    source: &mut dyn Source,
) -> Result<()> {
    let (mut declarations, mut line) = (Declarations::default(), String::new());
    // A program that is killed may leave half a line.
    while questions.read_line(&mut line).is_ok() && line.pop() == Some('\n') {
        match declarations.hear(&line)? {
            Some(Message::Ask { id }) => {
                let (known, declaration) = declarations.get(id)?;
                ensure!(declaration.unbounded.is_none(), NoRange(declaration));
                let _ = replies.write_all(&reply(id, known, declaration, source));
            }
            Some(Message::Took { id, number }) => {
                let (known, declaration) = declarations.get(id)?;
                if let Some(sent) = known.ahead.pop_front().context(MISMATCH)? {
                    source.accept(Part { declaration, value: number.map_or(sent, Value::Number) });
                }
            }
            Some(Message::Failed { place, earlier, rule }) => source.reject(place, earlier, rule),
            _ => {}
        }
        line.clear();
    }
    Ok(())
}

fn reply(
    id: usize,
    known: &mut Known,
    declaration: Arc<Declaration>,
    source: &mut dyn Source,
) -> Vec<u8> {
    let (mut reply, values) = (Reply::default(), source.offer(&declaration));
    // The range of such an integer may be another at each read, as in `r in l..=n`.
    let sends_places = values.len() > 1 && known.varies && declaration.spec.form == Form::INTEGER;
    known.ahead.clear();
    for value in values {
        let place = sends_places.then(|| declaration.spec.range.place_of(value.number())).flatten();
        match place {
            Some(place) => reply.add_place(id, place),
            None => reply.add_text(id, &write_value(&declaration, &value)),
        }
        known.ahead.push_back(Some(value));
    }
    if let Some(value) = known.ahead.front_mut().and_then(Option::take) {
        source.accept(Part { declaration, value });
    }
    reply.into_bytes()
}

/// What a program has read of `text`, by the lines that it has left.
pub struct Recording {
    pub draw: Draw,
    pub layout: Layout,
    /// The first declaration without a range. One of free text is not among the parts.
    pub unbounded: Option<NoRange>,
    pub has_read_all: bool,
}

pub fn recording(lines: &str, text: &str) -> Result<Recording> {
    let (mut declarations, mut cursor, mut draw, mut unbounded) =
        (Declarations::default(), Cursor::new(text), Draw::default(), None);
    for line in lines.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n')) {
        if let Some(Message::Read { id, offset }) = declarations.hear(line)? {
            let (_, declaration) = declarations.get(id)?;
            if declaration.unbounded.is_some() {
                unbounded.get_or_insert(NoRange(declaration.clone()));
            }
            draw.parts
                .extend(cursor.read(&declaration, offset).map(|value| Part { declaration, value }));
        }
    }
    Ok(Recording { draw, unbounded, has_read_all: cursor.is_at_end(), layout: cursor.layout })
}

impl fmt::Display for NoRange {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let kind = self.0.unbounded.as_deref().unwrap_or_default();
        let advice = match kind {
            "line" => "a line of free text needs a generator, unless `with word(\"a-z\", 1..=100)` can read it".into(),
            "word" => "give its length both ends, as in `word(\"a-z\", 1..=100)`".into(),
            "weights" => "give its weights and columns both ends, as in `.weights(1..=100)`".into(),
            "number_grid" => "give its cells both ends, as in `number_grid(h, w, 0..=9)`".into(),
            "f32" | "f64" => format!("add the statement's, as in `{kind} in 0.0..=100.0`"),
            "char" => "add the statement's, as in `char in 'a'..='z'`".into(),
            "usize" => "add the statement's, as in `usize in 1..=100` or `Usize1 in 1..=n`; for `[T]`, read the length into a variable first".into(),
            _ if kind.contains("::") => "write `with word(\"a-z\", 1..=100)` for text, or a range, as in `u8 in 0..=9`".into(),
            _ => format!("add the statement's, as in `{kind} in 1..=100`"),
        };
        write!(formatter, "`{}` has no range to draw from: {advice}", self.0.name)
    }
}

impl std::error::Error for NoRange {}
