//! What a page says of its own address.

use super::tree::{COMMENT, Node};
use std::collections::BTreeMap;

pub struct Addresses<'a> {
    /// The page's own, most trusted first. A copy has none.
    own: Vec<&'a str>,
    links: Vec<&'a str>,
}

/// A part of a problem's address.
pub struct Found {
    pub path: String,
    pub is_from_links: bool,
}

impl<'a> Addresses<'a> {
    /// An address that the user gives stands in place of all that the page has.
    pub fn of(root: Node<'a>, given: Option<&'a str>) -> Addresses<'a> {
        if let Some(given) = given {
            return Addresses { own: vec![given], links: Vec::new() };
        }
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
        let links = outside.into_iter().filter_map(|node| node.attribute("href"));
        Addresses { own: own.collect(), links: links.collect() }
    }

    /// What `pick` finds in the page's own address, or else most often in its links. Only addresses
    /// count that have no host, or one with `site` in its name.
    pub fn find(&self, site: &str, pick: impl Fn(&[&str]) -> Option<String>) -> Option<Found> {
        let picked = |url: &&str| {
            let url = url.split(['?', '#']).next().unwrap_or_default();
            let parts: Vec<&str> = url.split('/').collect();
            let host = parts.iter().take(3).find(|part| part.contains('.') && **part != "..");
            let path = (0..parts.len().min(10)).find_map(|start| pick(&parts[start..]));
            path.filter(|path| is_plain(path) && host.is_none_or(|host| host.contains(site)))
        };
        if let Some(path) = self.own.iter().find_map(picked) {
            return Some(Found { path, is_from_links: false });
        }
        let mut votes: BTreeMap<String, usize> = BTreeMap::new();
        self.links.iter().filter_map(picked).for_each(|path| *votes.entry(path).or_default() += 1);
        let most = votes.values().copied().max()?;
        votes.retain(|_, count| *count == most);
        let (path, _) = votes.pop_first().filter(|_| votes.is_empty())?;
        Some(Found { path, is_from_links: true })
    }
}

pub fn is_plain(path: &str) -> bool {
    (1..100).contains(&path.len())
        && path.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | '-' | '/'))
}

pub fn is_number(part: &str) -> bool {
    part.parse::<u32>().is_ok()
}
