//! Removes the library code that a solution does not use.
//!
//! It goes by names, not by types: an item stays if live code that could see it mentions its name.
//! That keeps a little too much, but treats every platform's `cfg` alike and needs no compiler.

mod catalogue;
mod liveness;
mod mentions;
mod rules;

use super::syntax::{Names, imports, name, words};
use catalogue::{Catalogue, type_name};
use liveness::{Graph, Kind, Module, Node, ROOT, Rule};
use mentions::{Mentions, Role};
use quote::ToTokens;
use syn::visit::Visit;
use syn::{Item, UseTree, Visibility};

/// `crates` has a module for each crate. Those of which nothing is used are removed.
pub fn shake(solution: &syn::File, crates: &mut Vec<Item>) {
    let mut catalogue = Catalogue::default();
    catalogue.add("", crates);
    let renamed = catalogue.renames.values().flatten().cloned().collect();
    let macros = catalogue.macros.keys().chain(catalogue.renames.keys()).cloned().collect();
    let mut builder = Builder { graph: Graph { macros, renamed, ..Graph::default() }, catalogue };
    builder.graph.modules.push(Module { name: String::new(), parent: ROOT, is_private: false });
    builder.node(ROOT, Kind::Code, Rule::Always, Mentions::of(|it| it.visit_file(solution)));
    let plans = builder.plan_items(crates, ROOT);
    prune_items(crates, plans, &builder.graph.solve());
}

/// The nodes that decide an item's fate.
enum Plan {
    Whole(usize),
    /// One for each imported name, or each member of an `impl`.
    Parts(Vec<usize>),
    Module(usize, Vec<Plan>),
}

struct Builder {
    graph: Graph,
    catalogue: Catalogue,
}

impl Builder {
    fn node(&mut self, module: usize, kind: Kind, rule: Rule, mentions: Mentions) -> usize {
        self.graph.nodes.push(Node {
            module,
            kind,
            rule,
            mentions,
            is_private: false,
            defines: Names::new(),
        });
        self.graph.nodes.len() - 1
    }

    fn plan_items(&mut self, items: &[Item], module: usize) -> Vec<Plan> {
        let local_name = |item: &Item| match item {
            Item::Trait(it) => Some(name(&it.ident)),
            _ => type_name(item),
        };
        let local: Names = items.iter().filter_map(local_name).collect();
        let plan = |item: &Item| match item {
            Item::Mod(syn::ItemMod { content: Some((_, items)), ident, vis, .. }) => {
                self.graph.modules.push(Module {
                    name: name(ident),
                    parent: module,
                    is_private: is_private(vis),
                });
                let inner = self.graph.modules.len() - 1;
                let itself =
                    self.node(inner, Kind::Import, rules::module(name(ident)), Mentions::default());
                Plan::Module(itself, self.plan_items(items, inner))
            }
            Item::Use(line) => self.plan_use(line, module),
            Item::Impl(block) => self.plan_impl(block, &local, module),
            _ => {
                let (rule, defines) = rules::item(item, &self.catalogue);
                let kind = self.kind_of(item);
                let index = self.node(module, kind, rule, Mentions::of(|it| it.visit_item(item)));
                self.graph.nodes[index].defines = defines;
                self.graph.nodes[index].is_private = match item {
                    Item::Fn(syn::ItemFn { vis, .. })
                    | Item::Const(syn::ItemConst { vis, .. })
                    | Item::Struct(syn::ItemStruct { vis, .. }) => is_private(vis),
                    _ => false,
                };
                Plan::Whole(index)
            }
        };
        items.iter().map(plan).collect()
    }

    fn kind_of(&mut self, item: &Item) -> Kind {
        let Item::Macro(call) = item else { return Kind::Code };
        if call.ident.is_some() {
            return Kind::Macro;
        }
        let words = words(self.catalogue.with_definitions(call.to_token_stream()));
        if !words.contains("macro_rules") {
            return Kind::Code;
        }
        self.graph.macros.extend(words);
        Kind::MacroMaker
    }

    fn plan_use(&mut self, line: &syn::ItemUse, module: usize) -> Plan {
        let is_private = is_private(&line.vis);
        let plan = |import: super::syntax::Import| {
            if import.name.is_none() && !import.is_from_std() {
                let path = Mentions::of(|it| {
                    import.path.iter().for_each(|part| it.add(&[Role::Prefix, Role::Glob], part))
                });
                self.node(
                    module,
                    Kind::Probe,
                    if is_private { Rule::HasCode } else { Rule::Open },
                    path,
                );
            }
            let rule = rules::import(&import, is_private, &self.catalogue);
            let index =
                self.node(module, Kind::Import, rule, Mentions::of(|it| it.add_import(&import)));
            self.graph.nodes[index].is_private = is_private;
            index
        };
        Plan::Parts(imports(&line.tree).into_iter().map(plan).collect())
    }

    fn plan_impl(&mut self, block: &syn::ItemImpl, local: &Names, module: usize) -> Plan {
        let rule = rules::impl_block(block, local, &self.catalogue);
        // A trait's methods are called by code that never names them, so none is removed.
        if block.trait_.is_some() {
            return Plan::Whole(self.node(
                module,
                Kind::Code,
                rule,
                Mentions::of(|it| it.visit_item_impl(block)),
            ));
        }
        let member = |member: &syn::ImplItem| {
            let mentions = Mentions::of(|it| it.visit_impl_item(member));
            self.node(module, Kind::Code, rules::member(rule.clone(), member), mentions)
        };
        let members: Vec<usize> = block.items.iter().map(member).collect();
        let header = Mentions::of(|it| {
            it.visit_item_impl(&syn::ItemImpl { items: Vec::new(), ..block.clone() })
        });
        self.node(
            module,
            Kind::Code,
            Rule::Any(members.iter().copied().map(Rule::Live).collect()),
            header,
        );
        Plan::Parts(members)
    }
}

fn is_private(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Inherited)
}

fn prune_items(items: &mut Vec<Item>, plans: Vec<Plan>, live: &[bool]) {
    let mut plans = plans.into_iter();
    items.retain_mut(|item| match (plans.next().expect("each item has a plan"), item) {
        (
            Plan::Module(itself, plans),
            Item::Mod(syn::ItemMod { content: Some((_, items)), .. }),
        ) => {
            prune_items(items, plans, live);
            live[itself] || !items.is_empty()
        }
        (Plan::Parts(nodes), Item::Use(line)) => {
            prune_use(&mut line.tree, &mut nodes.iter().map(|&it| live[it]))
        }
        (Plan::Parts(nodes), Item::Impl(block)) => {
            let mut nodes = nodes.into_iter();
            block.items.retain(|_| nodes.next().is_some_and(|it| live[it]));
            !block.items.is_empty()
        }
        (Plan::Whole(node), _) => live[node],
        _ => unreachable!("a plan fits its item"),
    });
}

/// Returns whether anything is left.
fn prune_use(tree: &mut UseTree, live: &mut impl Iterator<Item = bool>) -> bool {
    match tree {
        UseTree::Path(path) => prune_use(&mut path.tree, live),
        UseTree::Group(group) => {
            let all = std::mem::take(&mut group.items).into_iter();
            group.items =
                all.filter_map(|mut tree| prune_use(&mut tree, live).then_some(tree)).collect();
            !group.items.is_empty()
        }
        _ => live.next() == Some(true),
    }
}
