//! Step one: a page, as served, saved or copied, to its statements.

mod address;
mod atcoder;
mod boj;
mod codeforces;
mod formula;
mod limits;
mod text;
mod tree;

use crate::statement::Statement;
use address::Addresses;
use std::fmt;
use tree::Tree;

pub const MAX_PAGE_BYTES: usize = 16 << 20;

#[derive(Debug, PartialEq)]
pub enum PageError {
    TooLarge,
    TooDeep,
    PlainText,
    WebArchive,
    NoStatement,
}

/// Every problem on the page. `url` is its address, if the user has given it.
pub fn statements(html: &str, url: Option<&str>) -> Result<Vec<Statement>, PageError> {
    if html.len() > MAX_PAGE_BYTES {
        return Err(PageError::TooLarge);
    }
    if ["From: <Saved by", "MIME-Version:", "bplist"].iter().any(|it| html.starts_with(it)) {
        return Err(PageError::WebArchive);
    }
    let tree = Tree::parse(html)?;
    let (root, addresses) = (tree.root(), Addresses::of(tree.root(), url));
    let readers = [atcoder::read, codeforces::read, boj::read];
    let found = readers.iter().map(|read| read(root, &addresses)).find(|it| !it.is_empty());
    found.ok_or(if html.contains("</") { PageError::NoStatement } else { PageError::PlainText })
}

impl fmt::Display for PageError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            PageError::TooLarge => "it is over 16 MB, and so no problem's page",
            PageError::TooDeep => "its elements are nested deeper than those of any real page",
            PageError::PlainText => {
                "it is plain text, not a page; in the browser, select the whole problem's page with Ctrl-A and copy it with Ctrl-C, or save it as HTML"
            }
            PageError::WebArchive => "it is a web archive; save the page as HTML",
            PageError::NoStatement => {
                "it has no statement of AtCoder, Codeforces or BOJ; copy or save the whole page of a problem"
            }
        })
    }
}

impl std::error::Error for PageError {}
