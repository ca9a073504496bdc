//! Step one: a page, as served, saved or copied, to its statements.

mod address;
mod atcoder;
mod boj;
mod codeforces;
mod error;
mod formula;
mod limits;
mod text;
mod tree;

pub use error::PageError;

use crate::statement::Statement;
use address::Addresses;
use tree::Tree;

pub const MAX_PAGE_BYTES: usize = 16 << 20;

/// Every problem on the page. `url` is its address, if the user has given it.
pub fn statements(html: &str, url: Option<&str>) -> Result<Vec<Statement>, PageError> {
    if html.len() > MAX_PAGE_BYTES {
        return Err(PageError::TooLarge);
    }
    if html.trim().is_empty() {
        return Err(PageError::Empty);
    }
    if ["From: <Saved by", "MIME-Version:", "bplist"].iter().any(|start| html.starts_with(start)) {
        return Err(PageError::WebArchive);
    }
    let tree = Tree::parse(html)?;
    let (root, addresses) = (tree.root(), Addresses::of(tree.root(), url));
    let readers = [atcoder::read, codeforces::read, boj::read];
    let found = readers.iter().map(|read| read(root, &addresses)).find(|all| !all.is_empty());
    let error = if html.contains("</") { PageError::NoStatement } else { PageError::PlainText };
    let mut all = found.ok_or(error)?;
    if let ([only @ Statement { url: None, .. }], Some(given)) = (&mut all[..], url) {
        (only.url, only.is_url_guessed) = (Some(given.into()), false);
    }
    Ok(all)
}
