//! The part of a solution that reads its input, with what that part needs.

use super::cut::Cutter;
use super::names::{Names, in_declarations, name_of, names, with_callers};
use crate::scaffold::template::NAMES;
use proc_macro2::TokenStream;
use syn::Item;
use syn::spanned::Spanned;

pub struct Opening {
    /// The text of each item, in the solution's order.
    pub items: Vec<String>,
    /// The place of `main` among them.
    pub main: usize,
    /// The other functions that read.
    pub readers: Names,
}

impl Opening {
    /// `to_do` stands for all that is left out. `None` unless `main` reads before it calls one of
    /// `speaking`.
    pub fn of(solution: &str, speaking: &[String], to_do: &str) -> Option<Opening> {
        let source = &solution.replace("\r\n", "\n");
        let items = &syn::parse_str::<syn::File>(source).ok()?.items;
        let main =
            items.iter().position(|item| name_of(item).is_some_and(|name| name == "main"))?;
        let mut readers = with_callers(items, &NAMES.reading);
        readers.remove("main").then_some(())?;
        let reading = readers.iter().chain(&NAMES.rules).cloned().collect();
        readers.retain(|name| !NAMES.reading.contains(name));
        let speaking =
            with_callers(items, speaking).into_iter().filter(|name| name != "main").collect();
        let cutter = Cutter { source, items, reading, speaking, to_do };
        cutter.reads(&items[main]).then_some(())?;

        let whole = called_by_declarations(items, &readers);
        let mut needed: Names = ["main".into()].into();
        let mut kept: Vec<Option<String>> = vec![None; items.len()];
        while let Some(at) =
            (0..kept.len()).find(|&at| kept[at].is_none() && is_needed(&items[at], &needed))
        {
            let text = match name_of(&items[at]).is_some_and(|name| whole.contains(&name)) {
                true => source[items[at].span().byte_range()].into(),
                false => cutter.shortened(&items[at]),
            };
            needed.extend(names(&text.parse::<TokenStream>().ok()?));
            kept[at] = Some(text);
        }
        let main = kept[..main].iter().flatten().count();
        Some(Opening { items: kept.into_iter().flatten().collect(), main, readers })
    }

    /// Ends `main` with `to_do` if no item has that yet, and otherwise with any `guard`.
    pub fn end_with_to_do(&mut self, to_do: &str, guard: Option<&str>) -> Option<()> {
        let last =
            if self.items.iter().any(|item| item.contains(to_do)) { guard } else { Some(to_do) };
        let main = &mut self.items[self.main];
        let body = main.strip_suffix('}')?.trim_end();
        if let Some(last) = last.filter(|_| !body.ends_with(to_do)) {
            let semicolon = if body.ends_with(')') { ";" } else { "" };
            *main = format!("{body}{semicolon}\n    {last}\n}}");
        }
        Some(())
    }
}

/// Items under each other, each after a blank line unless it is a line that follows its like.
pub fn joined(items: &[String]) -> String {
    let mut text = String::new();
    for item in items {
        let follows_its_like = text.ends_with(";\n") && item.ends_with(';') && !item.contains('\n');
        text += &format!("{}{item}\n", if follows_its_like { "" } else { "\n" });
    }
    text
}

/// The functions behind a range or a rule. They are no part of the method, so they stay whole.
fn called_by_declarations(items: &[Item], readers: &Names) -> Names {
    let mut waiting: Vec<String> = items.iter().flat_map(|item| in_declarations(item)).collect();
    let mut called = Names::new();
    while let Some(name) = waiting.pop() {
        let item = items.iter().find(|item| name_of(item).as_ref() == Some(&name));
        if !readers.contains(&name) && name != "main" && called.insert(name) {
            waiting.extend(names(&item));
        }
    }
    called
}

fn is_needed(item: &Item, needed: &Names) -> bool {
    match item {
        Item::Use(_) | Item::ExternCrate(_) => true,
        Item::Impl(block) => !names(&block.self_ty).is_disjoint(needed),
        _ => name_of(item).is_some_and(|name| needed.contains(&name)),
    }
}
