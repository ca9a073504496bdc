//! `bee submit`, with a stand-in for the browser, and no display but the test's own.

use crate::display::Display;
use crate::sandbox::{Ran, Sandbox};

const URL: &str = "https://codeforces.com/contest/4/problem/A";
const PAGE: &str = "https://codeforces.com/contest/4/submit/A";

fn stand_in(sandbox: &Sandbox, name: &str, script: &str) {
    sandbox.script(&format!("fake/{name}"), script);
}

fn problem_at(url: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.solution(r#"println!("{line}");"#).case("one", "1", "1");
    sandbox.file("inputs/a/problem.toml", format!("url = '{url}'"));
    stand_in(&sandbox, "browser", r#"echo "$@" > opened"#);
    sandbox
}

fn bee(sandbox: &Sandbox, arguments: &[&str], browser: &str, display: Option<&Display>) -> Ran {
    let path = format!("{}:{}", sandbox.path("fake").display(), std::env::var("PATH").unwrap());
    let mut bee = sandbox.bee_command(arguments);
    bee.env_remove("DISPLAY").envs(display.map(|display| ("DISPLAY", &display.name)));
    bee.env("PATH", path).env("BROWSER", browser).output().unwrap().into()
}

fn submit(sandbox: &Sandbox, browser: &str) -> Ran {
    bee(sandbox, &["submit"], browser, None)
}

#[test]
fn it_proves_and_opens_the_submit_page() {
    let sandbox = problem_at(URL);
    submit(&sandbox, "browser").exits(0).prints("for codeforces, passed 1 of 1").prints(PAGE);
    assert_eq!(sandbox.read("opened").trim(), PAGE);

    submit(&sandbox, "no-such-browser:browser --tab=%s").exits(0);
    assert_eq!(sandbox.read("opened").trim(), format!("--tab={PAGE}"));
}

#[test]
#[ignore = "needs Xvfb and xclip"]
fn the_clipboard_has_the_last_proven_bundle_after_bee_has_ended() {
    let (sandbox, display) = (problem_at(URL), Display::start());
    let bee = |arguments: &[&str]| bee(&sandbox, arguments, "browser", Some(&display));
    bee(&["submit"]).exits(0).notes("copied");
    let first = sandbox.read("target/submit/a.rs");
    assert_eq!(display.pasted(), first);

    sandbox.solution("");
    bee(&["submit"]).exits(1);
    assert_eq!(display.pasted(), first);

    sandbox.solution(&format!("print!(\"1\"); // {}", "미로".repeat(150_000)));
    bee(&["bundle", "--copy"]).exits(0);
    assert!(display.pasted() == sandbox.read("target/submit/a.rs"));
}

#[test]
#[ignore = "needs Xvfb and pgrep"]
fn the_holder_of_the_clipboard_ends_with_its_display() {
    let (sandbox, display) = (problem_at(URL), Display::start());
    bee(&sandbox, &["bundle", "--copy"], "", Some(&display)).exits(0);
    let mark = format!("DISPLAY={}\0", display.name);
    let is_held = || {
        let holders = std::process::Command::new("pgrep")
            .args(["-f", "^bee-clipboard"])
            .output()
            .unwrap()
            .stdout;
        let environment =
            |pid| std::fs::read_to_string(format!("/proc/{pid}/environ")).unwrap_or_default();
        String::from_utf8(holders).unwrap().lines().any(|pid| environment(pid).contains(&mark))
    };
    assert!(is_held());
    drop(display);
    for _ in (0..300).take_while(|_| is_held()) {
        std::thread::sleep(std::time::Duration::from_millis(100));
    }
    assert!(!is_held());
}

#[test]
#[cfg(target_os = "linux")]
fn wayland_and_wsl_have_their_own_programs_copy_and_paste() {
    let sandbox = problem_at(URL);
    let under = |variable: &str, arguments: &[&str]| -> Ran {
        let path = format!("{}:{}", sandbox.path("fake").display(), std::env::var("PATH").unwrap());
        let mut bee = sandbox.bee_command(arguments);
        bee.env_remove("DISPLAY")
            .env(variable, "none")
            .env("PATH", path)
            .env("COPY", sandbox.path("copy"));
        bee.output().unwrap().into()
    };
    under("WSL_DISTRO_NAME", &["bundle", "--copy"]).exits(2).notes("install wl-clipboard");
    for (variable, copier, paster) in [
        ("WAYLAND_DISPLAY", "wl-copy", "wl-paste"),
        ("WSL_DISTRO_NAME", "clip.exe", "powershell.exe"),
    ] {
        stand_in(&sandbox, copier, r#"cat > "$COPY""#);
        stand_in(&sandbox, paster, "echo '<p>No problem</p>'; echo asked > \"$COPY\"");
        under(variable, &["bundle", "--copy"]).exits(0);
        assert_eq!(sandbox.read("copy"), sandbox.read("target/submit/a.rs"));
        assert!(!under(variable, &["import"]).exits(2).err.contains("cannot read the clipboard"));
        assert_eq!(sandbox.read("copy"), "asked\n");
    }
}

#[test]
fn a_failing_solution_is_not_opened() {
    let sandbox = problem_at(URL);
    submit(sandbox.case("two", "2", "3"), "browser").exits(1);
    assert!(!sandbox.path("opened").exists());
}

#[test]
fn with_no_clipboard_or_browser_it_prints_the_file_and_the_address() {
    let sandbox = problem_at(URL);
    stand_in(&sandbox, "browser", "exit 1");
    let ran = submit(&sandbox, "browser");
    ran.exits(0).prints("a.rs").prints(PAGE).notes("cannot copy").notes("cannot open a browser");
    bee(&sandbox, &["bundle", "--copy"], "", None).exits(2).prints("a.rs").notes("cannot copy");
}

#[test]
fn a_librarys_address_is_in_its_heading_or_is_asked_for_once() {
    let sandbox = problem_at(URL);
    sandbox.file("src/lib.rs", "pub fn one() -> u8 { 1 }").solution("print!(\"{}\", mine::one());");
    let asks = || submit(&sandbox, "browser").exits(0).err.contains("set `repository = ");
    assert!(!asks());
    sandbox.file("inputs/a/problem.toml", "url = 'https://atcoder.jp/contests/c/tasks/c_a'");
    assert_eq!([asks(), asks()], [true, false]);

    std::fs::remove_dir_all(sandbox.path("target")).unwrap();
    let stated = "repository = 'https://me:secret@code.example/me/@mine'\n[workspace]";
    sandbox.file("Cargo.toml", sandbox.read("Cargo.toml").replace("[workspace]", stated));
    assert!(!asks());
    let heading = "// mine 0.1.0; https://code.example/me/@mine; licence";
    assert!(sandbox.read("target/submit/a.rs").contains(heading));
}

#[test]
fn only_a_web_address_is_opened() {
    let sandbox = problem_at("");
    for url in ["file:///statement.html", "--new-window", "https://judge.example/a b"] {
        sandbox.file("inputs/a/problem.toml", format!("url = '{url}'"));
        submit(&sandbox, "browser").exits(0).notes("no plain http or https address");
    }
    submit(sandbox.file("inputs/a/problem.toml", ""), "browser").exits(0).notes("has no `url`");
    assert!(!sandbox.path("opened").exists());
}

#[test]
fn the_systems_opener_is_the_default_and_a_browser_outlives_bee() {
    let sandbox = problem_at(URL);
    for name in ["xdg-open", "gio", "gnome-open", "kde-open", "wslview", "browser"] {
        stand_in(&sandbox, name, r#"sleep 2; echo "$@" > draft; mv draft opened"#);
    }
    for browser in ["", "browser"] {
        submit(&sandbox, browser).exits(0);
        for _ in (0..300).take_while(|_| !sandbox.path("opened").exists()) {
            std::thread::sleep(std::time::Duration::from_millis(100));
        }
        assert!(sandbox.read("opened").contains(PAGE));
        std::fs::remove_file(sandbox.path("opened")).unwrap();
    }
}
