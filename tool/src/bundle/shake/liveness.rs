//! Finds the live nodes: starts from the solution, and adds nodes until none is due.

use super::mentions::{Mentions, Role};
use crate::bundle::syntax::Names;
use std::collections::{HashMap, HashSet};

pub const ROOT: usize = 0;

/// When a node is needed.
#[derive(Clone)]
pub enum Rule {
    Always,
    /// Live code can reach into the node's module.
    Open,
    /// The node's module has live code other than imports, or lends its names to one that has.
    HasCode,
    /// A glob elsewhere imports all of the node's module.
    Globbed,
    /// Code in or below the node's module calls a member of this name, perhaps through a macro.
    CalledHere(String),
    /// Live code that can see the node has this name in this role.
    Mentioned(Role, String),
    /// A type or a trait of this name is live.
    Defined(String),
    /// A module of this name has something live.
    Filled(String),
    Live(usize),
    All(Vec<Rule>),
    Any(Vec<Rule>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Import,
    Code,
    /// Its names are looked up where it is called, not where it stands.
    Macro,
    /// A macro call that may define macros, and so is both of the above.
    MacroMaker,
    /// Stands for no code: it only looks for what a glob may bring in.
    Probe,
}

pub struct Node {
    pub module: usize,
    pub kind: Kind,
    pub is_private: bool,
    pub rule: Rule,
    pub mentions: Mentions,
    pub defines: Names,
}

pub struct Module {
    pub name: String,
    pub parent: usize,
    pub is_private: bool,
}

#[derive(Default)]
pub struct Graph {
    pub modules: Vec<Module>,
    pub nodes: Vec<Node>,
    pub macros: Names,
    /// Names that some `use` gives another name, under which a glob may reach them.
    pub renamed: Names,
}

#[derive(Default)]
struct State {
    live: Vec<bool>,
    open: HashSet<usize>,
    has_code: HashSet<usize>,
    globbed: HashSet<usize>,
    calls_macros: HashSet<usize>,
    filled: Names,
    defined: Names,
    /// The modules inside which each name is mentioned. `None` stands for any, through a macro.
    mentioned: HashMap<(Role, String), HashSet<Option<usize>>>,
}

impl Graph {
    /// Whether each node is live.
    pub fn solve(&self) -> Vec<bool> {
        let mut state =
            State { live: vec![false; self.nodes.len()], open: [ROOT].into(), ..State::default() };
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for (index, Module { name, parent, is_private }) in self.modules.iter().enumerate() {
                let scope = if *is_private { *parent } else { ROOT };
                let is_named = [Role::Prefix, Role::Item]
                    .iter()
                    .any(|&role| state.mentions(role, name, scope));
                changed |= is_named && state.open.contains(parent) && state.open.insert(index);
                let is_globbed =
                    state.mentions(Role::Glob, name, scope) || self.renamed.contains(name);
                changed |= is_globbed && state.globbed.insert(index);
            }
            for (index, node) in self.nodes.iter().enumerate() {
                if !state.live[index] && state.holds(&node.rule, node) {
                    self.revive(index, &mut state);
                    changed = true;
                }
            }
        }
        state.live
    }

    fn revive(&self, index: usize, state: &mut State) {
        let node = &self.nodes[index];
        state.live[index] = true;
        state.defined.extend(node.defines.iter().cloned());
        let around = std::iter::successors(Some(node.module), |&at| {
            (at != ROOT).then(|| self.modules[at].parent)
        });
        for mention in &node.mentions.0 {
            let scopes = state.mentioned.entry(mention.clone()).or_default();
            scopes.extend(
                around
                    .clone()
                    .map(Some)
                    .chain(matches!(node.kind, Kind::Macro | Kind::MacroMaker).then_some(None)),
            );
        }
        if matches!(node.kind, Kind::Code | Kind::MacroMaker | Kind::Import) {
            state.filled.extend(around.clone().map(|at| self.modules[at].name.clone()));
        }
        if matches!(node.kind, Kind::Code | Kind::MacroMaker) {
            state.open.extend(around.clone());
            state.has_code.insert(node.module);
            let is_call =
                |(role, name): &(Role, String)| *role == Role::Macro && self.macros.contains(name);
            if node.mentions.0.iter().any(is_call) {
                state.calls_macros.extend(around.clone());
            }
        }
        // `use super::*` sees even the private imports of a module around it.
        if node.kind != Kind::Macro && node.mentions.0.iter().any(|(role, _)| *role == Role::Glob) {
            state.has_code.extend(around);
        }
    }
}

impl State {
    fn mentions(&self, role: Role, name: &str, scope: usize) -> bool {
        let scopes = self.mentioned.get(&(role, name.to_owned()));
        scopes.is_some_and(|scopes| scopes.contains(&Some(scope)) || scopes.contains(&None))
    }

    fn holds(&self, rule: &Rule, node: &Node) -> bool {
        match rule {
            Rule::Always => true,
            Rule::Open => self.open.contains(&node.module),
            Rule::HasCode => self.has_code.contains(&node.module),
            Rule::Mentioned(role, name) => {
                self.mentions(*role, name, if node.is_private { node.module } else { ROOT })
            }
            Rule::Globbed => self.globbed.contains(&node.module),
            Rule::CalledHere(name) => {
                self.mentioned.get(&(Role::Member, name.clone())).is_some_and(|scopes| {
                    scopes.contains(&Some(node.module))
                        || scopes.contains(&None) && self.calls_macros.contains(&node.module)
                })
            }
            Rule::Defined(name) => self.defined.contains(name),
            Rule::Filled(name) => self.filled.contains(name),
            Rule::Live(index) => self.live[*index],
            Rule::All(rules) => rules.iter().all(|rule| self.holds(rule, node)),
            Rule::Any(rules) => rules.iter().any(|rule| self.holds(rule, node)),
        }
    }
}
