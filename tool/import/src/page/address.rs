//! What a page says of its own address.

use super::tree::{COMMENT, Node};
use std::collections::BTreeMap;

pub struct Addresses<'a> {
    /// The page's own, most trusted first. A copy has none.
    pub own: Vec<&'a str>,
    pub links: Vec<&'a str>,
}

impl<'a> Addresses<'a> {
    pub fn of(root: Node<'a>, given: Option<&'a str>) -> Addresses<'a> {
        let own = root.descendants().filter_map(|node| match node.name() {
            "meta" if node.attribute("property") == Some("og:url") => node.attribute("content"),
            "link" if node.attribute("rel") == Some("canonical") => node.attribute("href"),
            COMMENT => Some(node.own_text().split_once("saved from url=")?.1.trim()),
            _ => None,
        });
        // A statement may link to any other problem.
        let is_statement = |node: Node| {
            node.has_class("problem-statement")
                || matches!(node.attribute("id"), Some("task-statement" | "problem-body"))
        };
        let outside = root.outermost(|node| node.name() == "a" || is_statement(node));
        Addresses {
            own: given.into_iter().chain(own).collect(),
            links: outside.into_iter().filter_map(|node| node.attribute("href")).collect(),
        }
    }

    /// What `pick` finds in the page's own path, or else most often in its links.
    pub fn find(&self, pick: impl Fn(&[&str]) -> Option<String>) -> Option<String> {
        let found = |url: &&str| {
            let path = url.split(['?', '#']).next().unwrap_or_default();
            let parts: Vec<&str> = path.split('/').collect();
            (0..parts.len().min(10))
                .find_map(|start| pick(&parts[start..]))
                .filter(|it| is_plain(it))
        };
        self.own.iter().find_map(found).or_else(|| {
            let mut votes: BTreeMap<String, usize> = BTreeMap::new();
            self.links.iter().filter_map(found).for_each(|it| *votes.entry(it).or_default() += 1);
            let most = votes.values().copied().max()?;
            votes.retain(|_, count| *count == most);
            votes.pop_first().filter(|_| votes.is_empty()).map(|(winner, _)| winner)
        })
    }
}

pub fn is_plain(path: &str) -> bool {
    (1..100).contains(&path.len())
        && path.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | '-' | '/'))
}

pub fn is_number(part: &str) -> bool {
    part.parse::<u32>().is_ok()
}
