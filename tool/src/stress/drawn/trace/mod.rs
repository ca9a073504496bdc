//! The choices that made an input, in the structure that the program read them in.

mod kind;

pub use kind::{Form, GraphHead, Kind};

use std::fmt::Write;
use std::iter::Peekable;
use std::str::Lines;
use std::sync::Arc;

/// A trace is simpler if it has fewer choices, or else if its first different one is simpler.
pub type Complexity = (usize, Vec<(u128, bool)>);

#[derive(Clone, Default)]
pub struct Trace {
    pub declarations: Vec<Declaration>,
}

#[derive(Clone)]
pub struct Declaration {
    pub name: Arc<str>,
    pub items: Vec<Item>,
}

#[derive(Clone)]
pub enum Item {
    Choice(Choice),
    List(List),
}

#[derive(Clone)]
pub struct Choice {
    /// The variable's name, `#`, and a position in its tuples.
    pub label: Arc<str>,
    pub low: i128,
    pub high: i128,
    pub value: i128,
}

#[derive(Clone)]
pub struct List {
    pub kind: Kind,
    pub elements: Vec<Vec<Item>>,
}

/// The ends, from 0, and the weight if there is one.
pub type Edge = (usize, usize, Option<i128>);

impl List {
    /// `None` unless it is a graph or a tree.
    pub fn graph(&self) -> Option<(GraphHead, Vec<Edge>)> {
        let head = match self.kind {
            Kind::Graph(head) => head,
            Kind::Tree => GraphHead {
                vertices: self.elements.len() + 1,
                first: 1,
                directed: false,
                weighted: false,
                simple: true,
                form: Form::Pairs,
            },
            _ => return None,
        };
        let edge = |(id, element): (usize, &Vec<Item>)| {
            let mut values = element.iter().filter_map(|item| match item {
                Item::Choice(choice) => Some(choice.value),
                Item::List(_) => None,
            });
            let mut end = || usize::try_from(values.next()?).ok()?.checked_sub(head.first);
            let (from, to) = match head.form {
                Form::Pairs => (end()?, end()?),
                Form::Parents => (end()?, id + 1),
                Form::Successors => (id, end()?),
            };
            Some((from, to, values.next().filter(|_| head.weighted)))
        };
        Some((head, self.elements.iter().enumerate().map(edge).collect::<Option<_>>()?))
    }
}

pub fn variable_of(label: &str) -> &str {
    label.split('#').next().unwrap_or(label)
}

impl Choice {
    pub fn simplest(&self) -> i128 {
        0.max(self.low).min(self.high)
    }

    pub fn distance(&self) -> u128 {
        self.value.abs_diff(self.simplest())
    }

    /// Orders values as 0, 1, -1, 2, -2.
    pub fn complexity(&self) -> (u128, bool) {
        (self.distance(), self.value < 0)
    }

    pub fn parse(words: &str) -> Option<Choice> {
        let mut words = words.split(' ');
        let label = words.next()?.into();
        let mut number = || words.next()?.parse().ok();
        Some(Choice { label, low: number()?, high: number()?, value: number()? })
    }
}

impl Trace {
    /// Lines of other kinds are passed over, and a text that is cut short gives what it has.
    pub fn parse(text: &str) -> Trace {
        let (mut lines, mut declarations) = (text.lines().peekable(), Vec::new());
        while let Some(line) = lines.next() {
            if let Some(name) = line.strip_prefix("let ") {
                declarations
                    .push(Declaration { name: name.into(), items: parse_items(&mut lines) });
            }
        }
        Trace { declarations }
    }

    /// As a program replays it, which needs only the structure and the values.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for declaration in &self.declarations {
            let _ = writeln!(text, "let {}", declaration.name);
            write_items(&declaration.items, &mut text);
        }
        text
    }

    /// Each choice in reading order, with the kind of the innermost list around it.
    pub fn choices(&self) -> Vec<(&Choice, Option<&Kind>)> {
        let mut all = Vec::new();
        self.declarations.iter().for_each(|it| gather(&it.items, None, &mut all));
        all
    }

    /// In the order of [`Trace::choices`].
    pub fn choices_mut(&mut self) -> Vec<&mut Choice> {
        let mut all = Vec::new();
        self.declarations.iter_mut().for_each(|it| gather_mut(&mut it.items, &mut all));
        all
    }

    /// The outermost lists in reading order, each with its variable's name.
    pub fn lists(&self) -> Vec<(&str, &List)> {
        let items =
            self.declarations.iter().flat_map(|it| it.items.iter().map(|item| (&*it.name, item)));
        let lists = items.filter_map(|(name, item)| match item {
            Item::List(list) => Some((name, list)),
            Item::Choice(_) => None,
        });
        lists.collect()
    }

    /// How many choices and empty words it has.
    pub fn length(&self) -> usize {
        fn length(items: &[Item]) -> usize {
            let of_item = |item: &Item| match item {
                Item::Choice(_) => 1,
                Item::List(List { kind: Kind::Word(_), elements }) => elements.len().max(1),
                Item::List(list) => list.elements.iter().map(|it| length(it)).sum(),
            };
            items.iter().map(of_item).sum()
        }
        self.declarations.iter().map(|it| length(&it.items)).sum()
    }

    pub fn complexity(&self) -> Complexity {
        let choices = self.choices();
        (choices.len(), choices.iter().map(|it| it.0.complexity()).collect())
    }
}

pub fn gather<'a>(
    items: &'a [Item],
    around: Option<&'a Kind>,
    all: &mut Vec<(&'a Choice, Option<&'a Kind>)>,
) {
    for item in items {
        match item {
            Item::Choice(choice) => all.push((choice, around)),
            Item::List(list) => {
                list.elements.iter().for_each(|it| gather(it, Some(&list.kind), all))
            }
        }
    }
}

pub fn gather_mut<'a>(items: &'a mut [Item], all: &mut Vec<&'a mut Choice>) {
    for item in items {
        match item {
            Item::Choice(choice) => all.push(choice),
            Item::List(list) => list.elements.iter_mut().for_each(|it| gather_mut(it, all)),
        }
    }
}

fn parse_items(lines: &mut Peekable<Lines>) -> Vec<Item> {
    let mut items = Vec::new();
    while let Some(line) =
        lines.next_if(|line| !line.starts_with("let ") && !matches!(*line, "," | "]"))
    {
        match line.split_once(' ') {
            Some(("int", words)) => items.extend(Choice::parse(words).map(Item::Choice)),
            Some(("[", kind)) => {
                let mut elements = Vec::new();
                while lines.next() == Some(",") {
                    elements.push(parse_items(lines));
                }
                items.push(Item::List(List { kind: Kind::parse(kind), elements }));
            }
            _ => {}
        }
    }
    items
}

fn write_items(items: &[Item], text: &mut String) {
    for item in items {
        match item {
            Item::Choice(choice) => {
                let _ = writeln!(text, "int {}", choice.value);
            }
            Item::List(list) => {
                text.push_str("[\n");
                for element in &list.elements {
                    text.push_str(",\n");
                    write_items(element, text);
                }
                text.push_str("]\n");
            }
        }
    }
}
