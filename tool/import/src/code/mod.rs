//! Step three: a format to the Rust that reads it.

mod arithmetic;
mod comment;
mod names;
mod types;
mod writer;

pub use writer::Dialect;

use crate::format::{Format, Item, ROOT, Repeat, Role, Shape};
use crate::math::{Expr, Relation};
use arithmetic::Type;
use std::ops::Range;
use writer::{Writer, tuple};

/// The statements of one block. Declarations gather into one call, and its rules follow it.
#[derive(Default)]
struct Block {
    lines: Vec<String>,
    declarations: Vec<String>,
    rules: Vec<String>,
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
        taken: Vec::new(),
    };
    let mut lines = Vec::new();
    if dialect == Dialect::Beeline && !format.unstated.is_empty() {
        lines.push("// Not fully understood, so `bee stress` may break it:".into());
        lines.extend(format.unstated.iter().flat_map(|text| comment::item(text)));
    }
    lines.extend(writer.block(ROOT).lines);
    lines.join("\n") + "\n"
}

fn indented(lines: Vec<String>) -> impl Iterator<Item = String> {
    lines.into_iter().map(|line| format!("    {line}"))
}

impl Writer<'_> {
    fn block(&mut self, id: usize) -> Block {
        let (format, scope) = (self.format, self.taken.len());
        let (group, mut block) = (&format.groups[id], Block::default());
        for part in types::parts(group, self.dialect) {
            match &group.body[part.start] {
                Item::Field(_) => self.declare_values(id, part, &mut block),
                Item::Group(inner) if self.is_one_declaration(*inner) => {
                    self.declare_list(*inner, &mut block)
                }
                Item::Group(inner) => self.write_loop(*inner, &mut block),
                Item::Choice(arms) => self.write_choice(arms, &mut block),
                rule if self.dialect == Dialect::Beeline => block.rules.push(self.rule(rule)),
                _ => {}
            }
        }
        self.end_call(&mut block);
        let is_innermost =
            matches!(group.repeat, Repeat::Tests(_)) || id == ROOT && !format.has_tests();
        if !format.is_whole && is_innermost {
            let what = if format.fields.is_empty() { "the input" } else { "the rest of the input" };
            block.lines.push(format!("// TODO: read {what}."));
        }
        self.taken.truncate(scope);
        block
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
                block.lines.extend(all.iter().map(|it| format!("    {it},")));
                block.lines.push("}".into());
            }
        }
        block.lines.append(&mut block.rules);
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
                (!format.groups.iter().filter_map(|it| it.rows()).any(is_length))
                    .then(|| name.clone()),
            );
            names.push(name);
        }
        block.declarations.push(format!("{}: {kind}", tuple(&names)));
    }

    fn declare_list(&mut self, id: usize, block: &mut Block) {
        let names: Vec<String> =
            self.names_of_list(id).into_iter().map(|it| self.fresh(it)).collect();
        block.declarations.push(format!("{}: {}", tuple(&names), self.list_type(id)));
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
        let mut expressions = bounds
            .filter(|_| self.dialect == Dialect::Beeline)
            .chain(format.groups.iter().filter_map(|it| it.rows()));
        let scope = self.taken.len();
        let head = if expressions.any(|it| it.leaves().contains(&&Expr::Counter(id))) {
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

    fn rule(&self, rule: &Item) -> String {
        match rule {
            Item::Require(a, relation, b) => {
                let is_size = |id: usize| self.format.fields[id].role != Role::Value;
                let is_unsigned = |it: &Expr| {
                    it.fields().into_iter().all(is_size) && self.format.span(it).low >= 0
                };
                let kind = if is_unsigned(a) && is_unsigned(b) { Type::Usize } else { Type::I64 };
                let (a, b) = if a.number().is_some() { (b, a) } else { (a, b) };
                let is_turned = matches!(rule, Item::Require(Expr::Number(_), ..));
                let sign = match (relation, is_turned) {
                    (Relation::Less, false) => "<",
                    (Relation::Less, true) => ">",
                    (Relation::Unequal, _) => "!=",
                    (_, false) => "<=",
                    (_, true) => ">=",
                };
                if let Some([a, b]) = self.places(a, b) {
                    return format!("require!({a} {sign} {b});");
                }
                let left = self.arithmetic(a, kind);
                // After a type, `<` would open its arguments.
                let left =
                    if left.ends_with("i64") && sign == "<" { format!("({left})") } else { left };
                format!("require!({left} {sign} {});", self.arithmetic(b, kind))
            }
            Item::Sum(part, limit) => {
                let part = self.arithmetic(part, Type::Usize);
                format!("require_sum({part}, {}, {part:?});", arithmetic::number(*limit))
            }
            _ => String::new(),
        }
    }
}
