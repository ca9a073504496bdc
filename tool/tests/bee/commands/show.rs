//! `bee show`.

use crate::on_beeline::OnBeeline;

const PROGRAM: &str = r##"use beeline::prelude::*;
fn main() {
    match std::env::var("PROBLEM").unwrap().as_str() {
        "roads" => { read! { n: usize, m: usize, _note: String, _roads: with directed(n, m).weights(..).from_zero() } }
        "tree" => { read! { n: usize in 1..=1000, edges: with tree(n) } assert!(edges.len() < 2); }
        "parents" => { read! { n: usize in 1..=9, _g: with parent_graph(n) } }
        "grids" => { read! { _maps: [with grid(1, 3, "<&#"); 2], _heights: with number_grid(1, 2, -99..=99) } }
        "pairs" => { read! { _pairs: [(Usize1 in 1..=9, Usize1 in 1..=9); 1] } }
        "crash" => { read! { n: usize } assert!(n == 0); }
        _ => {}
    }
}"##;

/// The words of the texts of one class.
fn texts<'a>(svg: &'a str, class: &str) -> Vec<&'a str> {
    let own = svg.lines().filter(|line| line.starts_with(&format!("<text class=\"{class}\"")));
    own.map(|line| line.split(['>', '<']).nth(2).unwrap()).collect()
}

#[test]
fn it_draws_what_read_declares_and_says_why_it_cannot() {
    let package = OnBeeline::new();
    package.0.file("src/bin/shown.rs", PROGRAM);
    let show = |problem, input: &str| {
        package.0.file("inputs/shown/mine.in", input);
        package.bee(problem, &["show", "shown", "mine", "-o", "-"])
    };

    let svg = show("roads", "3 3 x\n0 1 -5\n1 0 7\n1 1 9\n").exits(0).out.clone();
    assert_eq!(
        (texts(&svg, "name"), texts(&svg, "weight")),
        (vec!["0", "1", "2"], vec!["-5", "7", "9"])
    );
    assert!(
        svg.contains("<g class=\"directed\">") && svg.matches("<path class=\"edge\"").count() == 3
    );
    show("roads", "\u{FEFF}3 3 x\r\n0 1 -5 \r\n1\t0 7\r\n\r\n1 1 9").exits(0).prints(&svg);
    let svg =
        show("tree", "3\n1 2\n3 2\n").exits(0).prints("edges: 3 vertices, 2 edges").out.clone();
    assert!(texts(&svg, "name") == ["1", "2", "3"] && !svg.contains("class=\"directed\""));
    assert_eq!(
        texts(&show("parents", "3\n1 1\n").exits(0).prints("2 edges").out, "weight"),
        [""; 0]
    );
    let svg = show("grids", "<&#\n##<\n-12 7\n").exits(0).out.clone();
    assert_eq!(texts(&svg, "letter"), ["&lt;", "&amp;", "&lt;", "-12", "7"]);

    let path = |n: usize| {
        format!("{n}\n{}", String::from_iter((1..n).map(|v| format!("{v} {}\n", v + 1))))
    };
    show("tree", &path(200)).exits(0);
    show("tree", &path(201)).exits(2).notes("201 vertices").notes("no use").notes("--from mine");
    show("tree", "3\n1 2\n2 1\n").exits(2).notes("read! refuses it");
    show("pairs", "1 2\n").exits(2).notes("has no graph or grid").notes("undirected(n, m)");
    show("crash", "1\n").exits(2).notes("panicked before it came to any graph");
    show("nothing", "1\n").exits(2).notes("no program reads it");

    let found = package.bee("tree", &["stress", "shown", "--seed", "1"]);
    found.exits(1).prints("bee show shown stress-1\n");
    let to = |file| package.bee("tree", &["show", "shown", "stress-1", "-o", file]);
    to("picture.svg").exits(0);
    to("picture.svg").exits(0);
    package
        .0
        .file("edited.svg", package.0.read("picture.svg").replacen("<svg", "<svg id='mine'", 1));
    to("edited.svg").exits(2).notes("was edited");
    to("src/bin/shown.rs").exits(2).notes("left alone");
    assert_eq!(package.0.read("src/bin/shown.rs"), PROGRAM);

    #[cfg(unix)]
    {
        package.0.script("browser", "cp \"$1\" opened.svg");
        let mut command = package.0.bee_command(&["show", "shown", "stress-1"]);
        command.env("CARGO_TARGET_DIR", crate::on_beeline::shared_target());
        assert!(
            command
                .env("PROBLEM", "tree")
                .env("BROWSER", "./browser")
                .output()
                .unwrap()
                .status
                .success()
        );
        assert_eq!(package.0.read("opened.svg"), package.0.read("picture.svg"));
    }
}
