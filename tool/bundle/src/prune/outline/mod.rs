//! Splits texts into nodes.

mod conditional;
mod item;
pub mod node;
pub mod summary;
pub mod words;

use crate::text::cfg::Condition;
use crate::text::syntax::{Names, Tokens, lex, walk};
use anyhow::Result;
use item::Item;
use node::{Arm, GLOB, Kind, METAVARIABLE, Node, Repetition};
use proc_macro2::{Delimiter, Group};
use std::ops::Range;
use summary::condition;

/// A pattern, `=>`, a body and `;`.
const ARM_TOKENS: usize = 5;

#[derive(Default)]
pub struct Outline {
    /// In the order of their files, and of their starts.
    pub nodes: Vec<Node>,
    /// Each file's outermost node.
    pub roots: Vec<usize>,
    pub repetitions: Vec<Repetition>,
    /// The macros that differ between platforms, or put their arguments under a `cfg`.
    conditional_macros: Names,
    /// The current macro arm's metavariables that stand for a visibility.
    visibilities: Names,
}

impl Outline {
    /// The first text is the solution.
    pub fn of(texts: &[&str]) -> Result<Outline> {
        let files = texts.iter().map(|text| Ok(Tokens::new(lex(text)?)));
        let files: Vec<Tokens> = files.collect::<Result<_>>()?;
        let read = |conditional_macros: Names| {
            let mut outline = Outline { conditional_macros, ..Outline::default() };
            for (file, tokens) in files.iter().enumerate() {
                outline.add_file(file, tokens, texts[file].len());
            }
            outline
        };
        let outline = read([conditional::STANDARD.into()].into());
        let found = conditional::macros(&outline.nodes, files[0].0.iter().cloned().collect());
        Ok(if found == outline.conditional_macros { outline } else { read(found) })
    }

    fn add_file(&mut self, file: usize, tokens: &Tokens, size: usize) {
        let kind = if file == 0 { Kind::Solution } else { Kind::Module };
        let root = self.nodes.len();
        self.roots.push(root);
        self.nodes.push(Node { kind, file, range: 0..size + 1, ..Node::default() });
        if kind == Kind::Solution {
            self.absorb(root, tokens, 0..tokens.0.len());
        } else {
            self.add_items(root, tokens);
        }
        self.close(root);
    }

    /// The innermost node at a byte of a file.
    pub fn node_at(&self, file: usize, offset: usize) -> usize {
        let last =
            self.nodes.partition_point(|node| (node.file, node.range.start) <= (file, offset)) - 1;
        let holds = |&id: &usize| self.nodes[id].range.contains(&offset);
        self.outwards(last).find(holds).unwrap_or(self.roots[file])
    }

    /// A node, and all those that it is in.
    pub fn outwards(&self, id: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(id), |&id| self.nodes[id].parent)
    }

    pub fn module_of(&self, id: usize) -> usize {
        let mut around = self.outwards(id).skip(1);
        around.find(|&id| self.nodes[id].kind == Kind::Module).unwrap_or(id)
    }

    fn open(&mut self, parent: usize, kind: Kind, name: String, range: Range<usize>) -> usize {
        let outer = &self.nodes[parent];
        self.nodes.push(Node {
            kind,
            name,
            range,
            file: outer.file,
            parent: Some(parent),
            is_public: outer.kind == Kind::Use && outer.is_public,
            is_template: outer.is_template || outer.kind == Kind::Macro,
            is_conditional: outer.is_conditional,
            ..Node::default()
        });
        self.close(self.nodes.len() - 1);
        self.nodes.len() - 1
    }

    fn close(&mut self, id: usize) {
        self.nodes[id].inside = id + 1..self.nodes.len();
    }

    fn absorb(&mut self, id: usize, tokens: &Tokens, places: Range<usize>) {
        self.nodes[id].summary.add(tokens, places, &self.conditional_macros);
    }

    fn restrict(&mut self, id: usize, condition: &Condition) {
        self.nodes[id].is_disabled |= *condition == Condition::Known(false);
        self.nodes[id].is_conditional |= matches!(condition, Condition::Open(_));
    }

    /// Returns whether every token went into a new node.
    fn add_items(&mut self, owner: usize, tokens: &Tokens) -> bool {
        let (mut at, mut is_all_nodes) = (0, true);
        while at < tokens.0.len() && !self.nodes[owner].is_disabled {
            if let Some((brackets, last)) = tokens.attribute(at).filter(|_| tokens.is(at + 1, "!"))
            {
                let condition = condition(&Tokens::new(brackets.stream()), 0);
                condition.iter().for_each(|condition| self.restrict(owner, condition));
                at = last + 1;
            } else if let Some(item) = item::at(tokens, at, &self.visibilities) {
                is_all_nodes &= self.add_item(owner, tokens, at, &item);
                at = item.last + 1;
            } else if let Some((inner, last)) = tokens.repetition(at)
                && item::at(&inner, 0, &self.visibilities).is_some()
            {
                let (file, first) = (self.nodes[owner].file, self.nodes.len());
                if self.add_items(owner, &inner) {
                    let (range, nodes) = (tokens.range(at, last), first..self.nodes.len());
                    self.repetitions.push(Repetition { file, range, nodes });
                } else {
                    is_all_nodes = false;
                }
                at = last + 1;
            } else {
                let ends = |&at: &usize| {
                    tokens.is(at, ";")
                        || tokens.group_in(at, Delimiter::Brace).is_some()
                            && !tokens.is(at + 1, "else")
                };
                let end = (at..tokens.0.len()).find(ends).map_or(tokens.0.len(), |last| last + 1);
                let is_in_module = self.nodes[owner].kind == Kind::Module;
                if is_in_module && !self.nodes[owner].is_template {
                    // Such as an `extern` block. It is treated as a macro that nothing is known of.
                    let id = self.open(owner, Kind::Call, String::new(), tokens.range(at, end - 1));
                    self.absorb(id, tokens, at..end);
                } else {
                    self.absorb(owner, tokens, at..end);
                }
                (at, is_all_nodes) = (end, false);
            }
        }
        is_all_nodes
    }

    fn add_item(&mut self, owner: usize, tokens: &Tokens, start: usize, item: &Item) -> bool {
        let outer = &self.nodes[owner];
        let in_block = matches!(outer.kind, Kind::Impl | Kind::Trait);
        let in_macro = outer.is_template || outer.kind == Kind::Macro;
        let implements_a_trait = outer.header.of_trait.is_some();
        let kind = match item.kind {
            Kind::Value if in_block => Some(Kind::Member),
            Kind::Alias if in_block => None,
            Kind::Use | Kind::Macro | Kind::ExternCrate if in_macro => None,
            kind => Some(kind),
        };
        let Some(kind) = kind else {
            self.absorb(owner, tokens, start..item.last + 1);
            return false;
        };
        let id = self.open(owner, kind, item.name.clone(), tokens.range(start, item.last));
        item.conditions.iter().for_each(|condition| self.restrict(id, condition));
        if self.nodes[id].is_disabled {
            return true;
        }
        let node = &mut self.nodes[id];
        node.is_public = item.is_public;
        node.is_conditional |= kind == Kind::Call && self.conditional_macros.contains(&item.name);
        if !matches!(kind, Kind::Impl | Kind::Call | Kind::Use | Kind::ExternCrate)
            && !implements_a_trait
        {
            node.mark_at = Some(tokens.range(item.head, item.head).start);
        }
        if matches!(kind, Kind::Impl | Kind::Alias) {
            node.header = item::header(tokens, item);
        } else if kind == Kind::Type && item.name == METAVARIABLE {
            node.header.metavariables.extend(tokens.word(item.keyword + 2));
        } else if matches!(kind, Kind::Value | Kind::Member) {
            node.header = item::signature(tokens, item, node.is_conditional);
        }
        self.absorb(id, tokens, start..item.head);
        let after_name = (item.keyword + 2).min(item.last);
        match (kind, tokens.group(item.last)) {
            (Kind::Macro, _) => tokens
                .group(item.keyword + 3)
                .into_iter()
                .for_each(|rules| self.add_arms(id, rules)),
            (Kind::Use, _) => self.add_imports(id, tokens, item.keyword + 1..item.last, Vec::new()),
            (Kind::Module | Kind::Trait | Kind::Impl, Some(body)) => {
                let first = if kind == Kind::Impl { item.keyword + 1 } else { after_name };
                self.absorb(id, tokens, first..item.last);
                self.add_items(id, &Tokens::new(body.stream()));
            }
            (Kind::Call | Kind::ExternCrate, _) => {
                self.absorb(id, tokens, item.keyword..item.last + 1)
            }
            _ => self.absorb(id, tokens, after_name..item.last + 1),
        }
        self.close(id);
        true
    }

    fn add_arms(&mut self, id: usize, rules: &Group) {
        let rules = Tokens::new(rules.stream());
        for at in (0..rules.0.len()).step_by(ARM_TOKENS) {
            let (Some(pattern), Some(body)) = (rules.group(at), rules.group(at + 3)) else {
                return self.absorb(id, &rules, at..rules.0.len());
            };
            walk(pattern.stream(), &mut |tokens, at| {
                if tokens.is(at + 1, ":") && tokens.is(at + 2, "vis") {
                    self.visibilities.extend(tokens.word(at));
                }
            });
            let body = Tokens::new(body.stream());
            self.nodes[id].arms.push(Arm {
                range: rules.range(at, (at + ARM_TOKENS).min(rules.0.len()) - 1),
                only_reports_an_error: body.0.len() <= 10
                    && (0..7).any(|at| body.is(at, "compile_error")),
            });
            self.add_items(id, &body);
            self.visibilities.clear();
        }
    }

    /// Adds the `use` tree in `places`, whose path starts with `path`.
    fn add_imports(
        &mut self,
        parent: usize,
        tokens: &Tokens,
        places: Range<usize>,
        mut path: Vec<String>,
    ) {
        let Some(last) = places.clone().last() else { return };
        let range = tokens.range(places.start, last + usize::from(tokens.is(last + 1, ",")));
        let before_as = places.take_while(|&at| !tokens.is(at, "as"));
        path.extend(before_as.filter_map(|at| tokens.word(at)).filter(|word| word != "self"));
        if let Some(list) = tokens.group(last) {
            let (id, list) =
                (self.open(parent, Kind::Use, String::new(), range), Tokens::new(list.stream()));
            let mut start = 0;
            for end in (0..=list.0.len()).filter(|&at| at == list.0.len() || list.is(at, ",")) {
                self.add_imports(id, &list, start..end, path.clone());
                start = end + 1;
            }
            return self.close(id);
        }
        let name = if tokens.is(last, "self") { path.last().cloned() } else { tokens.word(last) };
        let id = self.open(parent, Kind::Import, name.unwrap_or(GLOB.into()), range);
        self.nodes[id].summary.words.add_path(&path);
        self.nodes[id].path = path;
    }
}
