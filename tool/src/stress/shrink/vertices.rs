//! Edits that remove vertices of a graph, with the edges and the counts that go with them.

use super::counts::{Count, FEW, counts, names_one_of};
use super::edit::Edit;
use super::selection::Selection;
use crate::stress::drawn::trace::{Edge, Form, GraphHead, Item, Kind, List, Trace};
use std::collections::HashSet;
use std::sync::Arc;

/// Several values may equal a graph's count by chance. This many of the nearest are tried.
const CANDIDATES: usize = 2;

/// A graph, and the values that are taken to count its vertices and its edges.
struct Site {
    declaration: usize,
    item: usize,
    head: GraphHead,
    edges: Vec<Edge>,
    vertex_count: Count,
    edge_count: Option<Count>,
}

#[derive(Clone, Copy, PartialEq)]
enum Way {
    /// Their edges go with them.
    Delete,
    /// Each is merged into a neighbour, so what was connected stays so.
    Contract,
    /// The same, and its other edges take on the weight of the one that goes.
    Bypass,
    MergeInto(usize),
}

struct Removal {
    site: Arc<Site>,
    /// `None` for the vertices that no edge has, but for the first and the last.
    selection: Option<Selection>,
    way: Way,
}

/// Each edit with how many vertices it removes.
pub fn all(trace: &Trace) -> Vec<(usize, Box<dyn Edit>)> {
    let mut edits: Vec<(usize, Box<dyn Edit>)> = Vec::new();
    for site in sites(trace).into_iter().map(Arc::new) {
        let GraphHead { vertices: n, weighted, form, .. } = site.head;
        let mut add = |size, selection, way| {
            edits.push((size, Box::new(Removal { site: site.clone(), selection, way })));
        };
        add(n, None, Way::Delete);
        for selection in Selection::all(n) {
            let size = selection.removed_below(n);
            let mut ways = vec![Way::Contract];
            if form == Form::Pairs {
                ways.insert(0, Way::Delete);
                ways.extend((size == 1 && weighted).then_some(Way::Bypass));
                let others = (0..n).filter(|&it| size == 1 && n <= FEW && !selection.removes(it));
                ways.extend(others.map(Way::MergeInto));
            }
            ways.into_iter().for_each(|way| add(size, Some(selection), way));
        }
    }
    edits
}

fn sites(trace: &Trace) -> Vec<Site> {
    let (counts, mut sites) = (counts(trace), Vec::new());
    for (declaration, declared) in trace.declarations.iter().enumerate() {
        for (item, it) in declared.items.iter().enumerate() {
            let Item::List(list @ List { kind: Kind::Graph(_), .. }) = it else { continue };
            let Some((head, edges)) = list.graph() else { continue };
            let equal_to = |value: usize| {
                let is_equal =
                    move |it: &&Count| it.value == value && it.scope.contains(&declaration);
                counts.iter().rev().filter(is_equal).take(CANDIDATES)
            };
            for vertex_count in equal_to(head.vertices) {
                let others = equal_to(edges.len()).filter(|it| !std::ptr::eq(*it, vertex_count));
                let mut edge_counts = Vec::from_iter(others.cloned().map(Some));
                // A tree's edges have no count of their own.
                if edge_counts.is_empty() || edges.len().abs_diff(head.vertices) <= 1 {
                    edge_counts.push(None);
                }
                sites.extend(edge_counts.into_iter().map(|edge_count| {
                    let (edges, vertex_count) = (edges.clone(), vertex_count.clone());
                    Site { declaration, item, head, edges, vertex_count, edge_count }
                }));
            }
        }
    }
    sites
}

fn leader(merged: &mut [usize], mut vertex: usize) -> usize {
    while merged[vertex] != vertex {
        merged[vertex] = merged[merged[vertex]];
        vertex = merged[vertex];
    }
    vertex
}

impl Removal {
    fn staying_vertices(&self) -> Vec<bool> {
        let n = self.site.head.vertices;
        if let Some(selection) = self.selection {
            return (0..n).map(|it| !selection.removes(it)).collect();
        }
        let mut stays = Vec::from_iter((0..n).map(|it| it == 0 || it + 1 == n));
        self.site.edges.iter().for_each(|&(from, to, _)| (stays[from], stays[to]) = (true, true));
        stays
    }

    /// The new number of each vertex, or of the one that it is merged into.
    fn names(&self, stays: &[bool]) -> Vec<Option<usize>> {
        let mut merged = Vec::from_iter(0..stays.len());
        for &(from, to, _) in self.site.edges.iter().filter(|_| self.way != Way::Delete) {
            let (from, to) = (leader(&mut merged, from), leader(&mut merged, to));
            let directions: &[_] = match self.site.head.form {
                Form::Pairs => &[(to, from), (from, to)],
                Form::Parents => &[(to, from)],
                Form::Successors => &[(from, to)],
            };
            if let Some(&(gone, into)) = directions.iter().find(|it| !stays[it.0]) {
                merged[gone] = if let Way::MergeInto(other) = self.way { other } else { into };
            }
        }
        let mut numbers = 0..;
        let names =
            Vec::from_iter(stays.iter().map(|stays| stays.then(|| numbers.next()).flatten()));
        (0..stays.len()).map(|vertex| names[leader(&mut merged, vertex)]).collect()
    }

    fn staying_edges(&self, stays: &[bool], names: &[Option<usize>]) -> Vec<bool> {
        let (head, mut pairs) = (self.site.head, HashSet::new());
        let edge_stays = |&(from, to, _): &Edge| match (head.form, names[from].zip(names[to])) {
            (Form::Parents, _) => stays[to] && names[to] != Some(0),
            (Form::Successors, _) => stays[from],
            (Form::Pairs, None) => false,
            (Form::Pairs, Some((a, b))) => {
                let pair = if head.directed { (a, b) } else { (a.min(b), a.max(b)) };
                (a != b || from == to && stays[from]) && (!head.simple || pairs.insert(pair))
            }
        };
        self.site.edges.iter().map(edge_stays).collect()
    }

    fn rewrite_edges(&self, list: &mut List, stays: &[bool], names: &[Option<usize>]) {
        let is_touched = |edge: &Edge| !stays[edge.0] || !stays[edge.1];
        let spent = self.site.edges.iter().find(|it| self.way == Way::Bypass && is_touched(it));
        let ends = if self.site.head.form == Form::Pairs { 2 } else { 1 };
        for (element, edge) in list.elements.iter_mut().zip(&self.site.edges) {
            for (at, item) in element.iter_mut().enumerate() {
                let Item::Choice(choice) = item else { continue };
                if at < ends {
                    let name = names[(choice.value - choice.low) as usize];
                    choice.value = choice.low + name.unwrap_or(0) as i128;
                } else if at == ends && is_touched(edge) {
                    choice.value += spent.and_then(|it| it.2).unwrap_or(0);
                }
            }
        }
    }
}

/// Those that do not stay move to the end, so a list that no count counts stays whole.
fn put_last(list: &mut List, stays: &[bool]) {
    let mut marked = Vec::from_iter(stays.iter().zip(list.elements.drain(..)));
    marked.sort_by_key(|(stays, _)| !**stays);
    list.elements = marked.into_iter().map(|it| it.1).collect();
}

/// What else names vertices, or has an element for each vertex or edge, follows the graph.
fn follow(items: &mut [Item], names: &[Option<usize>], stays: [&[bool]; 2]) {
    for item in items {
        match item {
            Item::Choice(choice) if names_one_of(choice, names.len()) => {
                let name = names[(choice.value - choice.low) as usize];
                choice.value = choice.low + name.unwrap_or(0) as i128;
            }
            Item::Choice(_) => {}
            Item::List(list) => {
                let has_ends = matches!(list.kind, Kind::Graph(_) | Kind::Tree);
                let length = list.elements.len();
                if let Some(stays) = stays.iter().find(|it| it.len() == length && !has_ends) {
                    put_last(list, stays);
                }
                if has_ends || list.kind == Kind::Plain {
                    list.elements.iter_mut().for_each(|it| follow(it, names, stays));
                }
            }
        }
    }
}

impl Edit for Removal {
    fn apply(&self, trace: &Trace) -> Option<Trace> {
        let (site, stays) = (&*self.site, self.staying_vertices());
        let left = |stays: &[bool]| stays.iter().filter(|it| **it).count() as i128;
        let mut edited = trace.clone();
        if !(site.vertex_count.choice(&mut edited).low..stays.len() as i128).contains(&left(&stays))
        {
            return None;
        }
        let names = self.names(&stays);
        let edges_stay = self.staying_edges(&stays, &names);
        let Item::List(mut graph) = trace.declarations[site.declaration].items[site.item].clone()
        else {
            return None;
        };
        self.rewrite_edges(&mut graph, &stays, &names);
        put_last(&mut graph, &edges_stay);
        graph.elements.truncate(left(&edges_stay) as usize);
        for declaration in &mut edited.declarations[site.vertex_count.scope.clone()] {
            follow(&mut declaration.items, &names, [&stays, &edges_stay]);
        }
        edited.declarations[site.declaration].items[site.item] = Item::List(graph);
        site.vertex_count.choice(&mut edited).value = left(&stays);
        if let Some(count) = &site.edge_count {
            count.choice(&mut edited).value = left(&edges_stay);
        }
        Some(edited)
    }
}
