//! A problem's name and judge, from its address.

use beeline_judge::problem::Address;

const MAX_NAME: usize = 40;

/// A name of only lower-case ASCII letters, digits and `_`, and the judge if it is a known one.
pub fn identify(url: &str, title: &str) -> (String, Option<&'static str>) {
    let address = Address::of(url);
    let (judge, path) = (address.judge(), &address.path);
    let id = address.query.iter().find_map(|pair| pair.strip_prefix("id="));
    let route: Vec<&str> = address.fragment.split('/').filter(|part| !part.is_empty()).collect();
    let name = match (judge.unwrap_or_default(), &path[..]) {
        ("atcoder", [.., "tasks", task])
        | ("library-checker", ["problem", task])
        | ("kattis", [.., "problems", task]) => task.to_string(),
        (
            "codeforces",
            [.., "problem" | "gymProblem", contest, letter] | [.., contest, "problem", letter],
        ) => {
            format!("cf{contest}_{letter}")
        }
        ("boj", ["problem", number]) => format!("boj_{number}"),
        ("boj", ["contest", "problem", contest, number]) => format!("boj_c{contest}_{number}"),
        ("yukicoder", ["problems", "no", number]) => format!("yuki_{number}"),
        ("cses", [.., "task", number]) => format!("cses_{number}"),
        // The arena is one page, and the fragment says what it shows.
        ("aoj", [.., "room.html"]) => match route[..] {
            [contest, "problems", letter, ..] => format!("aoj_{contest}_{letter}"),
            _ => title.to_owned(),
        },
        ("aoj", [.., last]) => format!("aoj_{}", id.unwrap_or(last)),
        _ => title.to_owned(),
    };
    let usable =
        [slug(&name), slug(path.last().unwrap_or(&""))].into_iter().find(|name| !name.is_empty());
    (usable.unwrap_or("problem".into()), judge)
}

fn slug(text: &str) -> String {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut slug = words.collect::<Vec<_>>().join("_").to_lowercase();
    if slug.starts_with(|c: char| c.is_ascii_digit()) {
        slug.insert(0, 'p');
    }
    slug.truncate(MAX_NAME);
    slug.trim_end_matches('_').into()
}

/// Whether two addresses show one page, whatever their scheme, language and place on the page.
pub fn same_address(a: &str, b: &str) -> bool {
    fn essence(url: &str) -> (String, Vec<&str>) {
        let Address { host, path, mut query, fragment } = Address::of(url);
        query.retain(|pair| !pair.starts_with("lang=") && !pair.starts_with("locale="));
        // A fragment with parts or values picks a problem; a plain one is an anchor.
        let fragment = fragment.split(":~:").next().filter(|text| text.contains(['/', '=']));
        let route = fragment.unwrap_or_default().split('/').filter(|part| !part.is_empty());
        (
            host.trim_start_matches("www.").into(),
            path.into_iter().chain(query).chain(route).collect(),
        )
    }
    essence(a) == essence(b)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_come_from_the_address_or_else_the_title() {
        for (url, title, name, judge) in [
            (
                "https://atcoder.jp/contests/abc300/tasks/abc300_a?lang=en",
                "A",
                "abc300_a",
                Some("atcoder"),
            ),
            ("https://codeforces.com/contest/1/problem/B2", "B", "cf1_b2", Some("codeforces")),
            (
                "https://m1.codeforces.com/problemset/problem/1/B2",
                "B",
                "cf1_b2",
                Some("codeforces"),
            ),
            ("https://www.acmicpc.net/problem/1389", "케빈", "boj_1389", Some("boj")),
            ("https://open.kattis.com/problems/2048", "2048", "p2048", Some("kattis")),
            ("https://cses.fi/problemset/task/1068/", "Weird", "cses_1068", Some("cses")),
            (
                "https://judge.yosupo.jp/problem/unionfind",
                "U",
                "unionfind",
                Some("library-checker"),
            ),
            (
                "https://judge.u-aizu.ac.jp/onlinejudge/description.jsp?id=GRL_1_A",
                "S",
                "aoj_grl_1_a",
                Some("aoj"),
            ),
            ("https://notatcoder.jp/tasks/x", "../../A. Two Sums!", "a_two_sums", None),
            ("https://example.com/tasks/77", "미로", "p77", None),
            ("", "", "problem", None),
        ] {
            assert_eq!(identify(url, title), (name.to_owned(), judge), "{url}");
        }
    }

    #[test]
    fn mirrors_gyms_and_contests_are_known() {
        for (url, name, judge) in [
            ("codeforces.net/contest/1/problem/B#x", "cf1_b", "codeforces"),
            ("codeforces.ml/contest/1/problem/B", "cf1_b", "codeforces"),
            ("codeforc.es:443/contest/1/problem/B", "cf1_b", "codeforces"),
            ("Codeforces.com/gym/104114/problem/A", "cf104114_a", "codeforces"),
            ("codeforces.com/problemset/gymProblem/104114/A", "cf104114_a", "codeforces"),
            ("www.acmicpc.net/contest/problem/963/2", "boj_c963_2", "boj"),
            ("onlinejudge.u-aizu.ac.jp/services/room.html#ACPC/problems/C", "aoj_acpc_c", "aoj"),
        ] {
            assert_eq!(identify(&format!("https://{url}"), "T"), (name.into(), Some(judge)));
        }
    }

    #[test]
    fn only_a_fragment_that_picks_a_problem_counts() {
        assert!(same_address("http://www.x.org/a/#top", "https://x.org/a?lang=en#:~:text=n"));
        assert!(!same_address(
            "https://x.org/room#1/problems/A",
            "https://x.org/room#2/problems/A"
        ));
        assert!(!same_address("https://x.org/#id=1", "https://x.org/#id=2"));
    }
}
