//! What stands between two values: as in the samples, or else as a statement would have it.

use crate::collections::{VecMap, VecSet};
use crate::spec::{Declaration, Field, Form, Kind, Label, List, Notation, Spec};

/// A wider gap is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    None,
    Space,
    LineEnds(usize),
}

pub const NEW_LINE: Gap = Gap::LineEnds(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spot {
    Between(Label, Label),
    /// Before a declaration, whichever came before it.
    Before(Label),
    BetweenItems(Field),
    /// Before a member that is not the first of its item.
    BeforeMember(Field),
    /// Across a list of no items.
    Across(Field),
}

#[derive(Clone, Default)]
pub struct Layout {
    pub(super) gaps: VecMap<Spot, Gap>,
    /// The declarations that begin a query, and tell its kind. The rest of the query is on their line.
    pub query_kinds: VecSet<Label>,
}

impl Layout {
    /// Adds what `other` shows and this does not.
    pub fn extend(&mut self, other: &Layout) {
        for (&spot, &gap) in &other.gaps {
            self.gaps.entry(spot).or_insert(gap);
        }
    }

    /// Notes how the lists of a declaration look, since a list of no items does not tell.
    pub fn note_lists(&mut self, declaration: &Declaration) {
        for spec in declaration.spec.nodes() {
            if let Some(list) = spec.list().filter(|list| !list.item.is_empty()) {
                let spot = Spot::BetweenItems(declaration.field(spec));
                self.gaps.entry(spot).or_insert(usual_between_items(list));
            }
        }
    }

    pub(super) fn between(
        &self,
        before: &Declaration,
        after: &Declaration,
        is_in_query: bool,
    ) -> Gap {
        let spots = [Spot::Between(before.label, after.label), Spot::Before(after.label)];
        spots.iter().find_map(|spot| self.gaps.get(spot).copied()).unwrap_or_else(|| {
            let fits =
                |spec: &Spec| spec.is_short() || is_in_query && spec.kind() == Some(&Kind::Word);
            let is_together = is_in_query || before.label.call == after.label.call;
            let goes_on = is_together && fits(&before.spec) && fits(&after.spec);
            if goes_on && before.label < after.label { Gap::Space } else { NEW_LINE }
        })
    }

    pub(super) fn between_items(&self, field: Field, list: &List) -> Gap {
        let seen = self.gaps.get(&Spot::BetweenItems(field)).copied();
        seen.unwrap_or_else(|| usual_between_items(list))
    }

    pub(super) fn before_member(&self, field: Field) -> Gap {
        self.gaps.get(&Spot::BeforeMember(field)).copied().unwrap_or(Gap::Space)
    }

    /// Whether a list of no items leaves a blank line, if it begins one.
    pub(super) fn leaves_blank_line(&self, field: Field) -> bool {
        match self.gaps.get(&Spot::Across(field)) {
            Some(&gap) => gap > NEW_LINE,
            None => self.gaps.get(&Spot::BetweenItems(field)) == Some(&Gap::Space),
        }
    }
}

fn usual_between_items(list: &List) -> Gap {
    let written = list.item.iter().filter(|member| member.form != Form::IMPLIED);
    match Vec::from_iter(written.map(|member| &member.form))[..] {
        [Form::Number(Notation::Letter(_))] => Gap::None,
        [Form::Number(_)] => Gap::Space,
        _ => NEW_LINE,
    }
}
