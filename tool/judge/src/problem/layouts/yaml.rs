//! YAML as a tree whose scalars stay as they are written: an answer `007` is not the number 7.

use crate::files::read_text;
use anyhow::{Context, Result, bail, ensure};
use serde_json::{Map, Value};
use std::collections::HashMap;
use std::path::Path;
use std::str::{Chars, FromStr};
use yaml_rust2::parser::{Event, Parser};
use yaml_rust2::scanner::TScalarStyle;

const MAX_DEPTH: usize = 64;
/// Aliases of aliases can make a small file huge.
const MAX_COPIED_BYTES: usize = 16 << 20;

/// The file's first document, of nulls, strings, arrays and objects.
pub fn load(file: &Path) -> Result<Value> {
    parse(&read_text(file)?)
}

fn parse(text: &str) -> Result<Value> {
    let mut reader =
        Reader { parser: Parser::new_from_str(text), anchors: HashMap::new(), copied: 0 };
    Ok(reader.value(0)?.unwrap_or_default())
}

/// The number under `key`, if there is anything under it.
pub fn number<T: FromStr>(map: &Value, key: &str) -> Result<Option<T>> {
    let value = &map[key];
    let parsed = || value.as_str().and_then(|text| text.parse().ok());
    let number = (!value.is_null()).then(parsed);
    number
        .map(|parsed| parsed.with_context(|| format!("`{key}` is {value}, not a number")))
        .transpose()
}

/// The words of a string, or the strings of a list.
pub fn words(value: &Value) -> Vec<String> {
    match value {
        Value::Array(items) => items.iter().filter_map(Value::as_str).map(String::from).collect(),
        _ => value.as_str().unwrap_or_default().split_whitespace().map(String::from).collect(),
    }
}

struct Reader<'a> {
    parser: Parser<Chars<'a>>,
    anchors: HashMap<usize, Value>,
    copied: usize,
}

impl Reader<'_> {
    /// `None` at the end of a list, a map or the file.
    fn value(&mut self, depth: usize) -> Result<Option<Value>> {
        ensure!(depth < MAX_DEPTH, "it is nested too deeply");
        let (value, anchor) = match self.parser.next_token()?.0 {
            Event::StreamStart | Event::DocumentStart => return self.value(depth),
            Event::Scalar(text, style, anchor, _) => {
                let is_null = style == TScalarStyle::Plain && ["", "~", "null"].contains(&&*text);
                (if is_null { Value::Null } else { Value::String(text) }, anchor)
            }
            Event::SequenceStart(anchor, _) => {
                let items = std::iter::from_fn(|| self.value(depth + 1).transpose());
                (Value::Array(items.collect::<Result<_>>()?), anchor)
            }
            Event::MappingStart(anchor, _) => {
                let mut map = Map::new();
                while let Some(key) = self.value(depth + 1)? {
                    let Value::String(key) = key else { bail!("the key {key} is no text") };
                    ensure!(!map.contains_key(&key), "the key `{key}` stands twice");
                    map.insert(key, self.value(depth + 1)?.unwrap_or_default());
                }
                (Value::Object(map), anchor)
            }
            Event::Alias(anchor) => {
                let value = self.anchors.get(&anchor).context("an alias stands in itself")?;
                self.copied += value.to_string().len();
                ensure!(self.copied <= MAX_COPIED_BYTES, "its aliases make it too large");
                (value.clone(), 0)
            }
            _ => return Ok(None),
        };
        if anchor != 0 {
            self.anchors.insert(anchor, value.clone());
        }
        Ok(Some(value))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn scalars_keep_their_spelling() {
        let tree =
            parse("---\na: &x [007, 1.50, True]\nb: *x\nc: ~\nd: '~'\ne: |\r\n  1\r\n  2\r\n");
        let list = json!(["007", "1.50", "True"]);
        assert_eq!(
            tree.unwrap(),
            json!({ "a": list, "b": list, "c": null, "d": "~", "e": "1\n2\n" })
        );
        assert_eq!(parse("# nothing\n").unwrap(), Value::Null);
        assert!(parse("a: 1\na: 2").unwrap_err().to_string().contains("twice"));
    }
}
