//! Whether this compiler words its warnings as `references` expects.
//!
//! Even in JSON, only a warning's English says which item is meant. So a sample with each kind of
//! warning is pruned first, and must come out right.

use super::program::Program;
use crate::rustc::compiler::Compiler;
use anyhow::Result;
use cargo_metadata::Edition;

const SOLUTION: &str = "fn main() { library::live_function(); }\n";
const LIBRARY: &str = r#"
    mod library {
        use std::io::{Read as _, Write as Dead};
        macro_rules! live_macro { (dead) => { 0 }; (live) => { 1 }; }
        macro_rules! make { ($name:ident) => { pub enum $name { Variant(u8) } }; }
        make!(Live);
        make!(Dead2);
        pub struct Generic<T> { field: T }
        impl<T> Generic<T> {
            fn live_method(self) -> T { self.field }
            fn dead_method(self) {}
        }
        mod live_module {}
        pub fn live_function() {
            use self::live_module::*;
            let _ = std::io::empty().bytes();
            Live::Variant(Generic { field: live_macro!(live) }.live_method());
        }
    }"#;

pub fn is_understood(compiler: &Compiler) -> Result<bool> {
    let memory = compiler.memory("its wording is understood");
    if memory.recall().is_some() {
        return Ok(true);
    }
    let sample = Program::checked(compiler, [SOLUTION, LIBRARY], Edition::E2018)?;
    let left = sample.thinner_library().to_lowercase();
    let live = |text: &str| text.to_lowercase().matches("live").count();
    let is_understood = live(&left) == live(LIBRARY) && !left.contains("dead");
    if is_understood {
        memory.keep("", &[]);
    }
    Ok(is_understood)
}
