//! Changing one key of `problem.toml`, and nothing else in it.

use super::judges;
use super::settings::{SETTINGS_FILE, Settings};
use crate::files::{read_text, replace, shown, written};
use crate::terminal::suggestion;
use anyhow::{Context, Result, anyhow, ensure};
use std::path::Path;
use toml::de::DeTable;

/// Sets `key` to what was `typed`, and returns the value as TOML. A wrong one changes nothing.
pub fn set_setting(folder: &Path, key: &str, typed: &str) -> Result<String> {
    let value = checked_value(key, typed)?;
    let mut file = folder.join(SETTINGS_FILE);
    let (mut old, found) = (String::new(), file.metadata().ok());
    if let Some(found) = &found {
        ensure!(!found.permissions().readonly(), "{} is read-only", shown(&file));
        old = read_text(&file)?;
    }
    let new = with_value(&old, key, &value).and_then(|new| Settings::parse(&new).map(|_| new));
    let new = new.with_context(|| format!("{} was not changed", shown(&file)))?;
    if file.is_symlink() {
        file = written(&file, file.canonicalize())?;
    }
    replace(&file, new.as_bytes())?;
    if let Some(found) = found {
        written(&file, std::fs::set_permissions(&file, found.permissions()))?;
    }
    Ok(value)
}

/// The TOML for `typed`: a number or a truth value where the key takes one, and else text.
fn checked_value(key: &str, typed: &str) -> Result<String> {
    let all = serde_json::to_value(Settings::default())?;
    let keys: Vec<&str> =
        all.as_object().into_iter().flatten().map(|(key, _)| key.as_str()).collect();
    let hint = suggestion(key, keys.iter().copied());
    ensure!(keys.contains(&key), "there is no setting `{key}`.{hint} Known: {}", keys.join(", "));
    if key == "judge" {
        return Ok(toml::Value::from(judges::find(typed)?.name).to_string());
    }
    let read = |value: &str| toml::from_str::<Settings>(&format!("{key} = {value}"));
    let word = typed.trim().to_lowercase();
    // TOML has no `.5` or `02`.
    let number = word.parse::<f64>().ok().map(|number| number.to_string());
    let is_plain = number.is_some() || word.parse::<bool>().is_ok();
    let text = toml::Value::from(typed).to_string();
    for value in [Some(word).filter(|_| is_plain), number, Some(text.clone())].into_iter().flatten()
    {
        if let Ok(settings) = read(&value) {
            return settings.validate().map(|()| value);
        }
    }
    let kinds =
        [("true", "true or false"), ("0.5", "a number, such as 2.5"), ("1", "a whole number")];
    let kind = kinds.iter().find(|(example, _)| read(example).is_ok());
    Err(match (kind, read(&text)) {
        (None, Err(error)) => anyhow!("{key}: {}", error.message()),
        (kind, _) => {
            anyhow!("{key} takes {}, not {typed:?}", kind.map_or("text", |(_, words)| words))
        }
    })
}

fn with_value(old: &str, key: &str, value: &str) -> Result<String> {
    let table = DeTable::parse(old).map_err(|error| anyhow!("{}", error.to_string().trim_end()))?;
    let mut new = old.to_owned();
    match table.get_ref().iter().find(|(name, _)| name.get_ref() == key) {
        Some((_, present)) => new.replace_range(present.span(), value),
        None => {
            let end = if old.contains("\r\n") { "\r\n" } else { "\n" };
            let start = if old.is_empty() || old.ends_with('\n') { "" } else { end };
            new += &format!("{start}{key} = {value}{end}");
        }
    }
    Ok(new)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_value_changes() {
        for (old, new) in [
            ("", "time_limit = 3\n"),
            ("# time_limit = 2", "# time_limit = 2\ntime_limit = 3\n"),
            ("# é\n'time_limit'='x'  # why\n\nurl = ''", "# é\n'time_limit'=3  # why\n\nurl = ''"),
            ("url = ''\r\n", "url = ''\r\ntime_limit = 3\r\n"),
            (
                "title = '''\ntime_limit = 1'''\n",
                "title = '''\ntime_limit = 1'''\ntime_limit = 3\n",
            ),
        ] {
            assert_eq!(with_value(old, "time_limit", "3").unwrap(), new);
        }
    }

    #[test]
    fn a_value_takes_the_type_of_its_key() {
        for (key, typed, expected) in [
            ("tolerance", "1E-6", "1e-6"),
            ("time_limit", ".5", "0.5"),
            ("memory_limit_mb", "0512", "512"),
            ("several_answers", "True", "true"),
            ("title", "2048", "\"2048\""),
            ("judge", "AtCoder", "\"atcoder\""),
            ("time_limit", "2,5", "time_limit takes a number, such as 2.5, not \"2,5\""),
            ("time_limit", "1\nurl = ''", "time_limit takes a number"),
            ("time_limit", "nan", "time_limit must be more than 0"),
            ("memory_limit_mb", "1.5", "memory_limit_mb takes a whole number"),
            ("interactive", "yes", "interactive takes true or false"),
            ("compare", "floats", "compare: unknown variant `floats`, expected one of `lines`"),
            ("time-limit", "1", "there is no setting `time-limit`. Did you mean `time_limit`?"),
        ] {
            let found = checked_value(key, typed).unwrap_or_else(|error| error.to_string());
            assert!(found.starts_with(expected), "{key} {typed}: {found}");
        }
    }
}
