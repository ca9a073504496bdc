//! Why a page is refused.

use std::fmt;

#[derive(Debug, PartialEq)]
pub enum PageError {
    Empty,
    TooLarge,
    TooDeep,
    PlainText,
    WebArchive,
    NoStatement,
}

impl fmt::Display for PageError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            PageError::Empty => "it is empty",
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
