//! The patterns by which cargo-compete picks files, which are those of `.gitignore`.

use anyhow::{Result, ensure};

/// Whether a path, with `/` between its parts, fits a pattern of `*`, `?` and `**`.
pub fn matches(pattern: &str, path: &str) -> Result<bool> {
    ensure!(
        !pattern.contains(['[', '{', '!', '\\']),
        "bee reads only `*`, `?` and `**` in a pattern, not `{pattern}`"
    );
    let anywhere = if pattern.contains('/') { "" } else { "**/" };
    let pattern = format!("{anywhere}{}", pattern.trim_start_matches('/'));
    Ok(fits(pattern.as_bytes(), path.as_bytes()))
}

fn fits(pattern: &[u8], path: &[u8]) -> bool {
    let part = path.iter().position(|&byte| byte == b'/').unwrap_or(path.len());
    match pattern {
        [] => path.is_empty(),
        b"**" => true,
        [b'*', b'*', b'/', rest @ ..] => {
            fits(rest, path) || part < path.len() && fits(pattern, &path[part + 1..])
        }
        [b'*', rest @ ..] => (0..=part).any(|skipped| fits(rest, &path[skipped..])),
        [b'?', rest @ ..] => part > 0 && fits(rest, &path[1..]),
        [byte, rest @ ..] => path.first() == Some(byte) && fits(rest, &path[1..]),
    }
}

#[test]
fn a_star_stays_in_its_folder() {
    for (pattern, path, fits) in [
        ("/in/*.txt", "in/1.txt", true),
        ("/in/*.txt", "in/x/1.txt", false),
        ("/in/*.txt", "x/in/1.txt", false),
        ("*.in", "x/y/1.in", true),
        ("/in/**/?.txt", "in/x/1.txt", true),
        ("/in/**/?.txt", "in/12.txt", false),
    ] {
        assert_eq!(matches(pattern, path).unwrap(), fits, "{pattern} {path}");
    }
}
