//! How large each module of a program is, and for which of the solution's names it is there.

use super::outline::node::Kind;
use super::program::Program;
use std::cmp::Reverse;
use std::collections::{BTreeMap, VecDeque};

pub struct Weight {
    /// The module's path.
    pub module: Vec<String>,
    /// Without the modules inside it.
    pub bytes: usize,
    /// The solution's names that lead there, first the one that leads to the most.
    pub causes: Vec<String>,
}

impl Program<'_> {
    /// The largest comes first. `printed` gives the size that some code has in the bundle.
    pub fn weights(&self, printed: impl Fn(&str) -> usize) -> Vec<Weight> {
        let (outline, nodes, causes) = (&self.outline, &self.outline.nodes, self.causes());
        let size = |id: usize| printed(&self.texts[1][nodes[id].range.clone()]);
        let is_module = |id: &usize| nodes[*id].kind == Kind::Module && nodes[*id].parent.is_some();
        let mut weights = Vec::new();
        for id in (0..nodes.len()).filter(is_module) {
            let own = nodes[id].inside.clone().filter(|&inner| outline.module_of(inner) == id);
            let (inner, items): (Vec<usize>, Vec<usize>) = own.partition(is_module);
            let mut shares = BTreeMap::<&str, usize>::new();
            for (item, cause) in items.into_iter().filter_map(|inner| Some((inner, causes[inner]?)))
            {
                *shares.entry(cause).or_default() += nodes[item].range.len();
            }
            let mut causes = Vec::from_iter(shares.keys().map(|cause| cause.to_string()));
            causes.sort_by_key(|cause| Reverse(shares[cause.as_str()]));
            let path =
                outline.outwards(id).filter(is_module).map(|outer| nodes[outer].name.clone());
            let module = Vec::from_iter(path).into_iter().rev().collect();
            let bytes = size(id).saturating_sub(inner.into_iter().map(size).sum());
            weights.push(Weight { module, bytes, causes });
        }
        weights.sort_by_key(|weight| Reverse(weight.bytes));
        weights
    }

    /// For each node, the name in the solution from which the fewest references lead to it.
    fn causes(&self) -> Vec<Option<&str>> {
        let (nodes, from) = (&self.outline.nodes, &self.references.from);
        let mut causes = vec![None; nodes.len()];
        let named = from[self.outline.roots[0]].iter();
        let mut waiting =
            VecDeque::from_iter(named.map(|reference| (reference.target, reference.name.as_str())));
        while !waiting.is_empty() {
            while let Some((id, cause)) = waiting.pop_front() {
                if causes[id].is_none() && nodes[id].kind != Kind::Module {
                    causes[id] = Some(cause);
                    let is_whole =
                        nodes[id].kind == Kind::Macro || nodes[id].header.of_trait.is_some();
                    let parts = nodes[id].inside.clone().filter(|_| is_whole);
                    let next = from[id].iter().map(|reference| reference.target).chain(parts);
                    waiting.extend(next.map(|target| (target, cause)));
                }
            }
            // Nothing refers to an `impl`, or to a call that makes one. It is there for its types.
            for id in (0..nodes.len()).filter(|&id| causes[id].is_none()) {
                let is_block = matches!(nodes[id].kind, Kind::Impl | Kind::Call);
                let cause = from[id]
                    .iter()
                    .find_map(|reference| causes[reference.target])
                    .filter(|_| is_block);
                waiting.extend(cause.map(|cause| (id, cause)));
            }
        }
        causes
    }
}
