//! `bee new`.

use crate::sandbox::Sandbox;

#[test]
fn the_templates_build_and_agree() {
    let sandbox = Sandbox::new();
    sandbox.bee(&["new", "a"]).exits(0).notes("bee test a");
    sandbox.case("sample-1", "2\n3 4", "7").bee(&["test", "a"]).exits(0);
    sandbox.bee(&["new", "--stress", "a"]).exits(0).prints("generator.rs").prints("reference.rs");
    sandbox.bee(&["stress", "a", "--runs", "20"]).exits(0).prints("no failure in 20 runs");
}

#[test]
fn it_takes_the_users_template_and_overwrites_nothing() {
    let sandbox = Sandbox::new();
    sandbox
        .file("templates/solution.rs", "\u{FEFF}fn main() {} // {{problem}}")
        .file("inputs/b-2/problem.toml", "# mine");
    sandbox.file("inputs/b-2/generator.py", "").bee(&["new", "b-2", "--stress"]).exits(0);
    assert_eq!(sandbox.read("src/bin/b-2.rs"), "fn main() {} // b-2");
    assert_eq!(sandbox.read("inputs/b-2/problem.toml"), "# mine");
    assert_eq!(sandbox.list("inputs/b-2"), ["generator.py", "problem.toml", "reference.rs"]);

    sandbox
        .file("src/bin/b-2.rs", "// my work")
        .bee(&["new", "b-2"])
        .exits(2)
        .notes("exists already");
    sandbox.bee(&["new", "B_2"]).exits(2).notes("clash");
    assert_eq!(sandbox.read("src/bin/b-2.rs"), "// my work");
}

#[test]
fn it_refuses_what_is_no_binary_name() {
    let sandbox = Sandbox::new();
    for name in ["", "a b", "../x", "a.rs", "-x", "deps", "CON"] {
        sandbox.bee(&["new", "--", name]).exits(2).notes("no valid binary name");
    }
    assert_eq!(sandbox.list("src"), ["lib.rs"]);
    for name in ["1000", "미로"] {
        sandbox.bee(&["new", name]).exits(0);
        sandbox.bee(&["test", name]).exits(1).notes("has no case yet");
    }
}
