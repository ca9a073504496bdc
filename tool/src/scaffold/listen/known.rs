//! Knowing a problem that was saved before.

use super::naming::{identify, same_address};
use anyhow::{Context, Result};
use beeline_judge::cargo::Package;
use beeline_judge::files::{decode, is_left_by_a_tool};
use beeline_judge::problem::{SETTINGS_FILE, Settings, Statement};
use std::path::Path;

/// The name under which this problem was saved, if it was. It is an error if a folder may be its
/// own and has settings that cannot be read, since a second copy would hide the user's work.
pub fn known_name(package: &Package, problem: &Statement) -> Result<Option<String>> {
    let (base, judge) = identify(&problem.url, &problem.name);
    // Some contests show all their problems at one address, which then gives no name.
    let address_names_it = judge.is_some() && identify(&problem.url, "").0 == base;
    let is_its_address = |url: &str| {
        // Codeforces shows one problem at two addresses.
        same_address(url, &problem.url)
            || judge == Some("codeforces") && identify(url, "") == (base.clone(), judge)
    };
    let mut doubt = Ok(None);
    for folder in std::fs::read_dir(package.inputs("")).into_iter().flatten().flatten() {
        let (name, folder) = (folder.file_name().to_string_lossy().into_owned(), folder.path());
        match Settings::load(&folder) {
            _ if is_left_by_a_tool(&folder) => {}
            Ok(Settings { url, title, .. }) => {
                let has_its_title = title.unwrap_or_default() == problem.name;
                if is_its_address(&url.unwrap_or_default()) && (address_names_it || has_its_title) {
                    return Ok(Some(name));
                }
            }
            Err(error) => {
                let is_numbered = |rest: &str| {
                    rest.is_empty()
                        || rest.strip_prefix('_').is_some_and(|n| n.parse::<u32>().is_ok())
                };
                let may_be_its = match address_in(&folder) {
                    Some(url) if is_its_address(&url) => true,
                    _ => name.strip_prefix(&base).is_some_and(is_numbered),
                };
                if may_be_its {
                    doubt = Err(error).with_context(|| {
                        format!("{name} may be this problem, so nothing was saved; fix its settings and try again")
                    });
                }
            }
        }
    }
    doubt
}

/// From the one line, as the file cannot be read as a whole.
fn address_in(folder: &Path) -> Option<String> {
    let bytes = std::fs::read(folder.join(SETTINGS_FILE)).ok()?;
    let url = |line: &str| Some(line.parse::<toml::Table>().ok()?.get("url")?.as_str()?.to_owned());
    String::from_utf8_lossy(&decode(&bytes)).lines().find_map(url)
}
