//! Names as they stand in code, each with what it may mean there.

use std::collections::HashMap;

/// A set of the three flags below.
pub type Roles = u8;
/// A module or a type, on the way to something in it.
pub const PREFIX: Roles = 1;
/// A method or an associated item.
pub const MEMBER: Roles = 2;
/// Anything else.
pub const ITEM: Roles = 4;
pub const ANY: Roles = PREFIX | MEMBER | ITEM;

#[derive(Default)]
pub struct Words(HashMap<String, Roles>);

impl Words {
    pub fn add(&mut self, word: &str, roles: Roles) {
        match self.0.get_mut(word) {
            Some(known) => *known |= roles,
            None => _ = self.0.insert(word.into(), roles),
        }
    }

    /// Adds the words of `other` that have one of these roles.
    pub fn add_all(&mut self, other: &Words, only: Roles) {
        for (word, roles) in other.0.iter().filter(|(_, roles)| *roles & only != 0) {
            self.add(word, roles & only);
        }
    }

    pub fn add_path(&mut self, path: &[String]) {
        for (at, word) in path.iter().enumerate() {
            self.add(word, if at + 1 == path.len() { PREFIX | ITEM } else { PREFIX });
        }
    }

    pub fn roles(&self, word: &str) -> Roles {
        self.0.get(word).copied().unwrap_or(0)
    }

    pub fn has(&self, word: &str, roles: Roles) -> bool {
        self.roles(word) & roles != 0
    }

    pub fn contains(&self, word: &str) -> bool {
        self.0.contains_key(word)
    }

    pub fn iter(&self) -> impl Iterator<Item = &String> {
        self.0.keys()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Grows with every word and role that is added.
    pub fn weight(&self) -> usize {
        self.0.values().map(|roles| roles.count_ones() as usize).sum()
    }
}
