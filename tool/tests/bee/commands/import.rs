//! What `bee import` writes and keeps. What it understands of a page is tested in its own crate.

use crate::on_beeline::OnBeeline;
use crate::sandbox::{MANIFEST, Sandbox};

const SOURCE: &str = "src/bin/abc900_a.rs";
const READING: &str = "    read! {
        n: usize in 1..=100,
        a: [i64 in -9..=9; n] is distinct,
    }
";

fn task(title: &str, output: &str) -> String {
    format!(
        "<span class=h2>{title}</span><p>Time Limit: 3 sec / Memory Limit: 1024 MiB</p>
<div id=task-statement><h3>Constraints</h3><ul><li><var>1 \\leq N \\leq 100</var>
<li><var>|A_i| \\leq 9</var><li>All <var>A_i</var> are distinct.<li><var>N</var> is lucky.</ul>
<h3>Input</h3><pre><var>N</var>\n<var>A_1</var> <var>\\ldots</var> <var>A_N</var></pre>
<h3>Output</h3><p>{output}</p>
<h3>Sample Input 1</h3><pre>3\n4 -1 2\n</pre><h3>Sample Output 1</h3><pre>5\n</pre></div>"
    )
}

fn page(output: &str) -> String {
    let address = "https://atcoder.jp/contests/abc900/tasks/abc900_a?token=SECRET";
    let frame =
        format!("<meta property=og:url content='{address}'><script>var user = 'SECRET'</script>");
    frame + &task("A - Sum", output)
}

fn with_page(output: &str) -> OnBeeline {
    let package = OnBeeline::new();
    package.0.file("page.html", page(output));
    package
}

#[test]
fn a_page_gives_samples_settings_and_a_solution_that_reads_and_draws() {
    let package = with_page(
        "The absolute or relative error may be <var>10^{-6}</var>. If there are several answers, print any.",
    );
    let sandbox = &package.0;
    let ran = package.bee("", &["import", "page.html"]);
    ran.exits(0)
        .prints("tolerance = 0.000001")
        .prints("several_answers = true")
        .prints("every value has a range");
    let settings = "title = \"A - Sum\"\nurl = \"https://atcoder.jp/contests/abc900/tasks/abc900_a\"\njudge = \"atcoder\"\n\
        time_limit = 3.0\nmemory_limit_mb = 1024\ntolerance = 0.000001\nseveral_answers = true\n";
    assert_eq!(sandbox.read("inputs/abc900_a/problem.toml"), settings);
    assert_eq!(sandbox.list("inputs/abc900_a"), ["problem.toml", "sample-1.in", "sample-1.out"]);
    assert_eq!(sandbox.read("inputs/abc900_a/sample-1.in"), "3\n4 -1 2\n");
    let source = sandbox.read(SOURCE);
    assert!(
        source.contains(READING)
            && source.contains("// - N is lucky.")
            && !source.contains("SECRET"),
        "{source}"
    );

    sandbox.file(
        SOURCE,
        source.replace(READING, &format!("{READING}answer(a.iter().sum::<i64>());\n")),
    );
    package.bee("", &["test", "abc900_a"]).exits(0).prints("AC");
    package.bee("", &["stress", "abc900_a", "--runs", "20"]).exits(0);
}

#[test]
fn only_an_untouched_template_is_filled_and_nothing_of_the_users_changes() {
    let OnBeeline(sandbox) = &with_page("You can print each letter in any case.");
    sandbox.file(
        "templates/solution.rs",
        "use beeline::prelude::*;\nfn main() {\n    read! {}\n    mine();\n}\n",
    );
    sandbox.bee(&["new", "abc900_a"]).exits(0);
    let settings = "url = \"https://atcoder.jp/contests/abc900/tasks/abc900_a\" # mine\n";
    sandbox.file("inputs/abc900_a/problem.toml", settings);
    sandbox.bee(&["import", "page.html"]).exits(0).notes("set abc900_a ignore_case true");
    let source = sandbox.read(SOURCE);
    assert!(source.ends_with(&format!("{READING}    mine();\n}}\n")), "{source}");

    let edited = source.replace(READING, "    read! {}\n    more();\n");
    sandbox.file(SOURCE, &edited).file("inputs/abc900_a/sample-1.out", "6\n");
    sandbox
        .bee(&["import", "page.html"])
        .exits(0)
        .prints("new samples: 0")
        .prints("n: usize in 1..=100");
    assert_eq!(sandbox.read(SOURCE), edited);
    assert_eq!(sandbox.read("inputs/abc900_a/problem.toml"), settings);
    assert_eq!(sandbox.read("inputs/abc900_a/sample-1.out"), "6\n");
}

#[test]
fn the_code_fits_the_packages_library() {
    let sandbox = Sandbox::new();
    sandbox.file("page.html", page("")).bee(&["import", "page.html", "--name", "plain"]).exits(0);
    assert!(!sandbox.read("src/bin/plain.rs").contains("usize in"));
    assert_eq!(sandbox.read("inputs/plain/sample-1.out"), "5\n");

    sandbox.file("Cargo.toml", format!("{MANIFEST}[dependencies]\nproconio = \"0.5.0\"\n"));
    sandbox.bee(&["import", "page.html", "--name", "other"]).exits(0);
    let source = sandbox.read("src/bin/other.rs");
    assert!(
        source.contains("input! {\n        n: usize,\n        a: [i64; n],\n    }"),
        "{source}"
    );

    std::fs::remove_file(sandbox.path("Cargo.toml")).unwrap();
    sandbox
        .file("lone.rs", "fn main() {}")
        .bee(&["import", "page.html", "--name", "lone"])
        .exits(0);
    assert_eq!(sandbox.read("lone.rs"), "fn main() {}");
    assert_eq!(sandbox.read("inputs/lone/sample-1.out"), "5\n");
}

#[test]
fn a_page_without_an_address_is_told_it_and_its_title_stays_text() {
    let sandbox = Sandbox::new();
    let title = "../../B - x\"&#10;interactive = true&#10;fn main() {} &#x202E;";
    sandbox
        .file("bare.html", task(title, ""))
        .file("two.html", task("A - a", "") + &task("B - b", ""));
    sandbox.bee(&["import", "bare.html"]).exits(0).notes("does not give its address");
    let name = &sandbox.list("inputs")[0];
    assert_eq!(sandbox.read(&format!("inputs/{name}/problem.toml")).lines().count(), 4);
    assert!(
        sandbox.read(&format!("src/bin/{name}.rs")).starts_with("// ../../B - x\" interactive")
    );

    let contest = "https://atcoder.jp/contests/arc900/tasks_print";
    sandbox.bee(&["import", "two.html", "--name", "x"]).exits(2).notes("the page has 2");
    sandbox
        .bee(&["import", "two.html", "--url", contest])
        .exits(0)
        .prints("test arc900_a")
        .prints("test arc900_b");
    sandbox.file("page.html", page(""));
    sandbox
        .bee(&["import", "page.html", "--name", "arc900_a"])
        .exits(2)
        .notes("choose another name");
    sandbox.bee(&["import", "page.html", "--name", "../x"]).exits(2).notes("no valid binary name");
    assert_eq!(sandbox.list("inputs").len(), 3);
}

#[test]
fn a_bad_file_is_named_and_the_others_are_imported() {
    let sandbox = Sandbox::new();
    let utf16: Vec<u8> = format!("\u{FEFF}{}", page("").replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    sandbox.file("good.html", utf16).file("text.txt", "A - Sum\nTime Limit: 2 sec");
    sandbox
        .file("huge.html", vec![b' '; (16 << 20) + 1])
        .file("deep.html", "<div>".repeat(100_000));
    let ran =
        sandbox.bee(&["import", "text.txt", "huge.html", "deep.html", "none.html", "good.html"]);
    ran.exits(2)
        .notes("text.txt: it is plain text")
        .notes("over 16 MB")
        .notes("nested")
        .notes("none.html");
    assert_eq!(sandbox.read("inputs/abc900_a/sample-1.in"), "3\n4 -1 2\n");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Xvfb and xclip"]
fn with_no_file_the_clipboards_page_is_read() {
    use crate::sandbox::Ran;
    let (OnBeeline(sandbox), display) = (&with_page(""), crate::display::Display::start());
    let paste = |kind: &str, file: &str| -> Ran {
        let mut xclip = display.xclip(&["-t", kind, sandbox.path(file).to_str().unwrap()]);
        assert!(xclip.stderr(std::process::Stdio::null()).status().unwrap().success());
        while display.xclip(&["-o", "-t", kind]).output().unwrap().stdout
            != sandbox.read(file).as_bytes()
        {}
        sandbox.bee_command(&["import"]).env("DISPLAY", &display.name).output().unwrap().into()
    };
    sandbox.file("text.txt", "A - Sum");
    paste("UTF8_STRING", "text.txt").exits(2).notes("Ctrl-A");
    paste("text/html", "page.html").exits(0);
    assert!(sandbox.read(SOURCE).contains(READING));
}
