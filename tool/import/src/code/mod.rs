//! Step three: a format to the Rust that reads it.

mod arithmetic;
mod comment;
mod conditions;
mod names;
mod types;
mod writer;

pub use writer::Dialect;

use crate::format::{Condition, Format, Item, ROOT, Repeat, Shape};
use crate::math::Expr;
use arithmetic::Type;
use std::ops::Range;
use writer::{Writer, indented, tuple};

/// The statements of one block. Declarations gather into one call.
#[derive(Default)]
struct Block {
    lines: Vec<String>,
    declarations: Vec<String>,
    /// What the block has read, without the sizes of its own lists.
    results: Vec<String>,
}

/// Statements for the body of `main`, not indented.
pub fn code(format: &Format, dialect: Dialect) -> String {
    let mut writer = Writer {
        format,
        dialect,
        variables: vec![String::new(); format.fields.len()],
        counters: vec![String::new(); format.groups.len()],
        kinds: String::new(),
        taken: Vec::new(),
    };
    let mut lines = Vec::new();
    if let Some(modulus) = format.modulus {
        lines.push(format!("const MODULUS: i64 = {};", arithmetic::number(modulus)));
    }
    if !format.answer_words.is_empty() {
        lines.push(format!("// The answer's words: `{}`", format.answer_words.join("`, `")));
    }
    if dialect == Dialect::Beeline && !format.unstated.is_empty() {
        lines.push("// Not fully understood, so `bee stress` may break it:".into());
        lines.extend(format.unstated.iter().flat_map(|text| comment::item(text)));
    }
    let remarks = format.remarks.iter().filter(|_| dialect == Dialect::Beeline);
    lines.extend(remarks.map(|remark| format!("// {remark}")));
    lines.extend(writer.block(ROOT).lines);
    lines.join("\n") + "\n"
}

impl Writer<'_> {
    fn block(&mut self, id: usize) -> Block {
        let (format, scope) = (self.format, self.taken.len());
        let (group, mut block) = (&format.groups[id], Block::default());
        let is_rule = |item: &&Item| matches!(item, Item::Require(_) | Item::Sum(..));
        let rules = group.body.iter().filter(is_rule).filter(|_| self.dialect == Dialect::Beeline);
        let mut rules: Vec<&Item> = rules.collect();
        for part in types::parts(group, self.dialect) {
            match &group.body[part.start] {
                Item::Field(_) => self.declare_values(id, part, &mut block),
                Item::Group(inner) if self.is_one_declaration(*inner) => {
                    self.declare_list(*inner, &mut block)
                }
                Item::Group(inner) => self.write_loop(*inner, &mut block),
                Item::Choice(arms) => self.write_choice(arms, &mut block),
                Item::Require(_) | Item::Sum(..) => {}
            }
            // `bee stress` draws the last value again if a `require!` fails, so each follows its own.
            let ready = rules.extract_if(.., |rule| self.is_ready(rule)).collect();
            let lines = self.rules(ready);
            if !lines.is_empty() {
                self.end_call(&mut block);
                block.lines.extend(lines);
            }
        }
        self.end_call(&mut block);
        block.lines.extend(self.rules(rules));
        let is_innermost =
            matches!(group.repeat, Repeat::Tests(_)) || id == ROOT && !format.has_tests();
        if !format.is_whole && is_innermost {
            let what = if format.fields.is_empty() { "the input" } else { "the rest of the input" };
            block.lines.push(format!("// TODO: read {what}."));
        }
        self.taken.truncate(scope);
        block
    }

    /// Whether the rule is a `require!` whose values have all been read.
    fn is_ready(&self, rule: &Item) -> bool {
        let Item::Require(condition) = rule else { return false };
        let mut fields = condition.leaves().into_iter().filter_map(Expr::owner);
        !matches!(condition, Condition::Asked(_)) && fields.all(|id| !self.variables[id].is_empty())
    }

    /// Notes the way to each field of a list that is one declaration.
    fn note_elements(&mut self, id: usize, list: &str) {
        let group = &self.format.groups[id];
        let parts = types::parts(group, self.dialect);
        let member =
            |place: usize, size: usize| if size > 1 { format!(".{place}") } else { String::new() };
        for (outer, part) in parts.iter().enumerate() {
            for (inner, item) in group.body[part.clone()].iter().enumerate() {
                let way =
                    format!("{list}[#]{}{}", member(outer, parts.len()), member(inner, part.len()));
                match *item {
                    Item::Field(field) => self.variables[field] = way,
                    Item::Group(inner) => self.note_elements(inner, &way),
                    _ => {}
                }
            }
        }
    }

    /// The same for a list that a loop has collected from these variables.
    fn note_collected(&mut self, id: usize, list: &str, row: &[String]) {
        let fields = self.format.fields.iter().zip(&mut self.variables);
        for (_, way) in fields.filter(|(field, _)| field.path.contains(&id)) {
            let (name, rest) = way.split_at(way.find('[').unwrap_or(way.len()));
            *way = match row.iter().position(|variable| variable == name) {
                Some(place) if row.len() > 1 => format!("{list}[#].{place}{rest}"),
                _ => format!("{list}[#]{rest}"),
            };
        }
    }

    fn is_one_declaration(&self, id: usize) -> bool {
        self.format.is_array(id) || matches!(self.format.groups[id].shape, Shape::Parents)
    }

    fn end_call(&self, block: &mut Block) {
        let call = if self.dialect == Dialect::Beeline { "read!" } else { "input!" };
        match &std::mem::take(&mut block.declarations)[..] {
            [] => {}
            [only] if only.len() < 70 => block.lines.push(format!("{call} {{ {only} }}")),
            all => {
                block.lines.push(format!("{call} {{"));
                block.lines.extend(all.iter().map(|declaration| format!("    {declaration},")));
                block.lines.push("}".into());
            }
        }
    }

    fn declare_values(&mut self, group: usize, part: Range<usize>, block: &mut Block) {
        let (format, kind) = (self.format, self.part_type(group, part.clone()));
        let mut names = Vec::new();
        for item in &format.groups[group].body[part] {
            let Item::Field(id) = *item else { continue };
            let name = self.fresh(self.name_of_value(id));
            self.variables[id] = name.clone();
            let is_length = |list: &Expr| *list == Expr::Field(id);
            block.results.extend(
                (!format.groups.iter().filter_map(|list| list.rows()).any(is_length))
                    .then(|| name.clone()),
            );
            names.push(name);
        }
        block.declarations.push(format!("{}: {kind}", tuple(&names)));
    }

    fn declare_list(&mut self, id: usize, block: &mut Block) {
        let names: Vec<String> =
            self.names_of_list(id).into_iter().map(|name| self.fresh(name)).collect();
        block.declarations.push(format!("{}: {}", tuple(&names), self.list_type(id)));
        self.note_elements(id, &names[0]);
        block.results.extend(names);
    }

    fn write_loop(&mut self, id: usize, block: &mut Block) {
        self.end_call(block);
        let format = self.format;
        let group = &format.groups[id];
        let (count, first) = match &group.repeat {
            Repeat::Rows { count, first } => (count, *first),
            Repeat::Tests(count) => (count, 1),
            Repeat::Once | Repeat::Tagged(_) => return,
        };
        // Test cases and queries are answered where they are read. Other rows are kept.
        let has_choice = group.body.iter().any(|item| matches!(item, Item::Choice(_)));
        let list =
            (group.rows().is_some() && !has_choice).then(|| self.fresh(self.joined_names(id)));
        let bounds = format.fields.iter().flat_map(|field| field.low.iter().chain(&field.high));
        let items = format.groups.iter().flat_map(|group| &group.body);
        let required = items.flat_map(|item| match item {
            Item::Require(condition) => condition.expressions(),
            _ => Vec::new(),
        });
        let mut expressions = bounds
            .chain(required)
            .filter(|_| self.dialect == Dialect::Beeline)
            .chain(format.groups.iter().filter_map(|group| group.rows()));
        let is_counted = expressions.any(|expr| expr.leaves().contains(&&Expr::Counter(id)));
        let is_asked = |item: &Item| matches!(item, Item::Require(Condition::Asked(_)));
        let around = &format.groups[format.parent(id)];
        if has_choice && self.dialect == Dialect::Beeline && around.body.iter().any(is_asked) {
            self.kinds = self.fresh("kinds".into());
            block.lines.push(format!("let mut {} = Vec::new();", self.kinds));
        }
        let scope = self.taken.len();
        let head = if is_counted {
            self.counters[id] = self.fresh("i".into());
            let last = count.clone().plus(first - 1);
            format!(
                "for {} in {} {{",
                self.counters[id],
                self.range(&[Expr::Number(first)], &[last], Type::Usize)
            )
        } else {
            format!("for _ in 0..{} {{", self.arithmetic(count, Type::Usize))
        };
        let mut body = self.block(id);
        self.taken.truncate(scope);
        if let Some(list) = list {
            block.lines.push(format!("let mut {list} = Vec::new();"));
            body.lines.push(format!("{list}.push({});", tuple(&body.results)));
            self.note_collected(id, &list, &body.results);
            block.results.push(list);
        }
        block.lines.extend([head].into_iter().chain(indented(body.lines)).chain(["}".into()]));
    }

    fn write_choice(&mut self, arms: &[usize], block: &mut Block) {
        let tag = |&arm: &usize| {
            if let Repeat::Tagged(tag) = &self.format.groups[arm].repeat {
                tag.clone()
            } else {
                String::new()
            }
        };
        let (tags, name) = (arms.iter().map(tag).collect::<Vec<_>>(), self.fresh("kind".into()));
        let (kind, subject, patterns) = self.tag_type(&name, &tags);
        block.declarations.push(format!("{name}: {kind}"));
        self.end_call(block);
        if !self.kinds.is_empty() {
            block.lines.push(format!("{}.push({subject});", self.kinds));
        }
        let mut lines = Vec::new();
        for (&arm, pattern) in arms.iter().zip(patterns) {
            match self.block(arm).lines {
                body if body.is_empty() => lines.push(format!("{pattern} => {{}}")),
                body => lines.extend(
                    [format!("{pattern} => {{")]
                        .into_iter()
                        .chain(indented(body))
                        .chain(["}".into()]),
                ),
            }
        }
        lines.push("_ => unreachable!(),".into());
        block.lines.extend(
            [format!("match {subject} {{")].into_iter().chain(indented(lines)).chain(["}".into()]),
        );
    }
}
