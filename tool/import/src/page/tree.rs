//! A page's elements, in the order of the text.

use super::error::PageError;
use html5gum::{DefaultEmitter, Token, Tokenizer};

/// Browsers stop nesting here too.
const MAX_DEPTH: usize = 512;
const VOID: [&str; 14] = [
    "area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "param", "source",
    "track", "wbr",
];
/// These end where the next of their kind starts.
const SELF_ENDING: [&str; 7] = ["p", "li", "dt", "dd", "td", "tr", "option"];
pub const TEXT: &str = "#text";
pub const COMMENT: &str = "#comment";

#[derive(Default)]
struct Entry {
    name: String,
    attributes: Vec<(String, String)>,
    text: String,
    descendants: usize,
}

pub struct Tree(Vec<Entry>);

/// An entry, followed by all that it holds.
#[derive(Clone, Copy)]
pub struct Node<'a>(&'a [Entry]);

impl Tree {
    pub fn parse(html: &str) -> Result<Tree, PageError> {
        let string = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let mut emitter = DefaultEmitter::default();
        emitter.naively_switch_states(true);
        let (mut tree, mut open) = (Tree(vec![Entry::default()]), vec![0]);
        for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
            match token {
                Token::StartTag(tag) => {
                    let name = string(&tag.name);
                    if SELF_ENDING.contains(&&*name) && tree.0[open[open.len() - 1]].name == name {
                        tree.close(open.pop());
                    }
                    if !tag.self_closing && !VOID.contains(&&*name) {
                        open.push(tree.0.len());
                    }
                    if open.len() > MAX_DEPTH {
                        return Err(PageError::TooDeep);
                    }
                    let pairs = tag.attributes.iter();
                    let attributes =
                        pairs.map(|(key, value)| (string(key), string(value))).collect();
                    tree.0.push(Entry { name, attributes, ..Entry::default() });
                }
                Token::EndTag(tag) => {
                    let is_ended = |&at: &usize| tree.0[at].name.as_bytes() == &tag.name[..];
                    if let Some(depth) = open.iter().rposition(is_ended) {
                        tree.close(open.drain(depth.max(1)..));
                    }
                }
                Token::String(text) => tree.add_leaf(TEXT, string(&text)),
                Token::Comment(text) => tree.add_leaf(COMMENT, string(&text)),
                _ => {}
            }
        }
        tree.close(open);
        Ok(tree)
    }

    fn add_leaf(&mut self, name: &str, text: String) {
        self.0.push(Entry { name: name.into(), text, ..Entry::default() });
    }

    fn close(&mut self, elements: impl IntoIterator<Item = usize>) {
        for at in elements {
            self.0[at].descendants = self.0.len() - at - 1;
        }
    }

    pub fn root(&self) -> Node<'_> {
        Node(&self.0)
    }
}

impl<'a> Node<'a> {
    pub fn name(self) -> &'a str {
        &self.0[0].name
    }

    /// The text of a leaf.
    pub fn own_text(self) -> &'a str {
        &self.0[0].text
    }

    pub fn attribute(self, key: &str) -> Option<&'a str> {
        self.0[0].attributes.iter().find(|pair| pair.0 == key).map(|pair| pair.1.as_str())
    }

    pub fn classes(self) -> impl Iterator<Item = &'a str> {
        self.attribute("class").unwrap_or_default().split_ascii_whitespace()
    }

    pub fn has_class(self, class: &str) -> bool {
        self.classes().any(|own| own == class)
    }

    fn at(self, index: usize) -> Node<'a> {
        Node(&self.0[index..=index + self.0[index].descendants])
    }

    pub fn descendants(self) -> impl Iterator<Item = Node<'a>> {
        (1..self.0.len()).map(move |index| self.at(index))
    }

    /// The descendants that pass the test and lie in no other that does.
    pub fn outermost(self, test: impl Fn(Node<'a>) -> bool) -> Vec<Node<'a>> {
        let (mut found, mut index) = (Vec::new(), 1);
        while index < self.0.len() {
            let node = self.at(index);
            let passes = test(node);
            found.extend(passes.then_some(node));
            index += if passes { node.0.len() } else { 1 };
        }
        found
    }

    pub fn children(self) -> Vec<Node<'a>> {
        self.outermost(|_| true)
    }

    pub fn with_class(self, class: &str) -> Option<Node<'a>> {
        self.descendants().find(|node| node.has_class(class))
    }

    pub fn named(self, name: &str) -> Option<Node<'a>> {
        self.descendants().find(|node| node.name() == name)
    }

    pub fn with_id(self, id: &str) -> Option<Node<'a>> {
        self.descendants().find(|node| node.attribute("id") == Some(id))
    }

    /// All the text inside, with no regard to markup.
    pub fn raw_text(self) -> String {
        self.0.iter().filter(|entry| entry.name == TEXT).map(|entry| entry.text.as_str()).collect()
    }
}
