//! `bee set`, a contest's letter, and `--jobs`.

use super::layouts::echo;
use crate::sandbox::Sandbox;
use std::time::{Duration, SystemTime};

#[test]
fn set_changes_one_key_and_a_hint_can_be_pasted() {
    let (sandbox, file) = (echo(""), "inputs/a/problem.toml");
    sandbox.case("one", "0.3333333", "0.333333333").file(file, "# mine\ntime_limit = 1 # tight");
    let ran = sandbox.bee(&["test", "a"]);
    let hint = ran.exits(1).out.lines().find_map(|line| line.trim().strip_prefix("bee ")).unwrap();
    sandbox.bee(&hint.split(' ').collect::<Vec<_>>()).exits(0).prints("tolerance = 1e-6");
    sandbox.bee(&["test", "a"]).exits(0);
    sandbox.bee(&["set", "a", "time_limit", "2.5"]).exits(0);
    for (key, value) in [("time_limit", "-1"), ("timelimit", "1"), ("judge", "atcodr")] {
        sandbox.bee(&["set", "a", key, value]).exits(2).notes(key);
    }
    assert_eq!(sandbox.read(file), "# mine\ntime_limit = 2.5 # tight\ntolerance = 1e-6\n");
    sandbox.bee(&["set", "a", "full_score", "1"]).exits(0).notes("full_score is ignored");

    let title = "\"x\"\nurl = 'y' \\ 미로";
    sandbox.file(file, "title = 1").bee(&["set", "a", "title", title]).exits(0);
    let table: toml::Table = sandbox.read(file).parse().unwrap();
    assert_eq!((table.len(), table["title"].as_str()), (1, Some(title)));
    sandbox.file(file, "oops = 1").bee(&["set", "a", "title", "x"]).exits(2).notes("oops");
    assert_eq!(sandbox.read(file), "oops = 1");
}

#[test]
fn a_letter_means_the_contest_last_worked_on() {
    let (sandbox, start) = (Sandbox::new(), SystemTime::now() - Duration::from_secs(3600));
    let save = |name: &str, second: u64| {
        let path = format!("src/bin/{name}.rs");
        let file = std::fs::File::create(sandbox.file(&path, "").path(&path)).unwrap();
        file.set_modified(start + Duration::from_secs(second)).unwrap();
    };
    let set = || sandbox.bee(&["set", "c", "time_limit", "1"]);
    save("cf1_c", 1);
    save("cf2_c", 1);
    set().exits(2).notes("cf1_c, cf2_c");
    save("cf1_a", 2);
    save("kevin_bacon", 3);
    set().exits(0).prints("cf1_c").notes("taking cf1_c, the `c` of the contest last worked on");
    save("cf2_b", 4);
    set().exits(0).prints("cf2_c");
    save("cf3_a", 5);
    set().exits(2).notes("say which");
    save("c", 0);
    assert_eq!(set().exits(0).err, "");
}

/// The cases meet through files, so that the outcome depends on what runs at one time.
#[test]
fn jobs_run_side_by_side_report_in_order_and_retry_alone() {
    let sandbox = Sandbox::new();
    sandbox.file("inputs/a/problem.toml", "time_limit = 60").solution(
        r#"let has = |name: &str| std::path::Path::new(name).exists();
        let mark = |name: &str| std::fs::write(name, "").unwrap();
        let pause = |ms| std::thread::sleep(std::time::Duration::from_millis(ms));
        let exceed = || drop(std::hint::black_box(vec![1u8; 1 << 60]));
        match line {
            "waits" => while !has("met") { pause(5) },
            "meets" => mark("met"),
            "once" if !has("tried") => { mark("tried"); exceed() }
            "once" => assert!(!has("busy")),
            "busy" => { mark("busy"); pause(100); let _ = std::fs::remove_file("busy"); }
            _ => exceed(),
        }"#,
    );
    for (at, order) in ["waits", "meets", "once", "busy", "busy", "busy", "busy", "busy", "never"]
        .iter()
        .enumerate()
    {
        sandbox.case(&at.to_string(), order, "");
    }
    let ran = sandbox.bee(&["test", "a", "--jobs", "2", "--json"]);
    let verdicts: Vec<_> = ran
        .exits(1)
        .json()
        .iter()
        .map(|line| format!("{}{}", line["case"], line["verdict"]))
        .collect();
    assert_eq!(verdicts.concat().replace('"', ""), "0AC1AC2AC3AC4AC5AC6AC7AC8MLE");
    sandbox.bee(&["test", "a", "--jobs", "0"]).exits(2);
}
