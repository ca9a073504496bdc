//! `bee listen`, on a loopback port that the system picks.

use crate::sandbox::Sandbox;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Lines, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::{Child, ChildStderr, ChildStdout, Stdio};

struct Listener {
    child: Child,
    addresses: Vec<SocketAddr>,
    out: Lines<BufReader<ChildStdout>>,
    err: Lines<BufReader<ChildStderr>>,
}

impl Listener {
    fn start(sandbox: &Sandbox) -> Listener {
        let mut command = sandbox.bee_command(&["listen", "--port", "0"]);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let out = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut err = BufReader::new(child.stderr.take().unwrap()).lines();
        let line =
            err.by_ref().map(Result::unwrap).find(|line| line.starts_with("listening")).unwrap();
        let addresses = line.split([' ', ';']).filter_map(|word| word.parse().ok()).collect();
        Listener { child, addresses, out, err }
    }

    fn status(&self, address: usize, headers: &str, body: &str) -> u16 {
        let mut stream = TcpStream::connect(self.addresses[address]).unwrap();
        let length = if headers.contains("Content-Length") {
            String::new()
        } else {
            format!("Content-Length: {}\r\n", body.len())
        };
        let request = format!("POST / HTTP/1.1\r\nHost: localhost\r\n{headers}{length}\r\n{body}");
        stream.write_all(request.as_bytes()).unwrap();
        let mut start = [0; 12];
        stream.read_exact(&mut start).unwrap();
        str::from_utf8(&start[9..]).unwrap().parse::<u16>().unwrap()
    }

    /// The status codes of all answers to these bytes.
    fn codes(&self, bytes: &str) -> Vec<u16> {
        let mut stream = TcpStream::connect(self.addresses[0]).unwrap();
        // The server may close the connection on what it refuses.
        let _ = stream.write_all(bytes.as_bytes());
        let _ = stream.shutdown(std::net::Shutdown::Write);
        let mut answers = Vec::new();
        let _ = stream.read_to_end(&mut answers);
        let answers = String::from_utf8(answers).unwrap();
        answers
            .split("HTTP/1.")
            .skip(1)
            .map(|answer| answer[2..5].parse::<u16>().unwrap())
            .collect()
    }

    /// Sends to the last address, and returns the name in the command that is suggested next.
    fn send(&mut self, problem: &Value) -> String {
        assert_eq!(
            self.status(
                self.addresses.len() - 1,
                "Origin: moz-extension://x\r\n",
                &problem.to_string()
            ),
            200
        );
        self.out
            .by_ref()
            .find_map(|line| line.unwrap().strip_prefix("next: bee test ").map(String::from))
            .unwrap()
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

fn problem(name: &str, url: &str) -> Value {
    json!({
        "name": name, "group": "Contest", "url": url, "timeLimit": 2500, "memoryLimit": 1024,
        "tests": [{ "input": "2\n3 4\n", "output": "7\n" }],
        "input": { "type": "stdin" }, "output": { "type": "stdout" }, "batch": { "id": "x", "size": 1 },
    })
}

#[test]
fn one_click_gives_a_problem_and_a_second_loses_nothing() {
    let sandbox = Sandbox::new();
    let mut listener = Listener::start(&sandbox);
    let mut sent = problem("A - Sum", "https://atcoder.jp/contests/abc300/tasks/abc300_a");
    assert_eq!(listener.send(&sent), "abc300_a");
    sandbox.bee(&["test", "abc300_a"]).exits(0);
    let config = sandbox.read("inputs/abc300_a/problem.toml");
    assert!(
        config.contains("judge = \"atcoder\"\ntime_limit = 2.5\nmemory_limit_mb = 1024"),
        "{config}"
    );

    let own =
        ["src/bin/abc300_a.rs", "inputs/abc300_a/sample-1.out", "inputs/abc300_a/sample-2.in"];
    for file in own {
        sandbox.file(file, "// mine");
    }
    sent["tests"].as_array_mut().unwrap().push(json!({ "input": "1\n5\n", "output": "5\n" }));
    sent["url"] = json!("https://atcoder.jp/contests/abc300/tasks/abc300_a?lang=en");
    assert_eq!(listener.send(&sent), "abc300_a");
    assert_eq!(own.map(|file| sandbox.read(file)), ["// mine"; 3]);
    assert_eq!(sandbox.read("inputs/abc300_a/sample-3.out"), "5\n");
}

#[test]
fn titles_stay_text_and_never_collide() {
    let sandbox = Sandbox::new();
    let mut listener = Listener::start(&sandbox);
    let names = [("A", "one"), ("A", "two"), ("B", "two"), ("A", "two")];
    let names = names.map(|(title, page)| {
        listener.send(&problem(title, &format!("https://example.com/{page}")))
    });
    assert_eq!(names, ["a", "a_2", "b", "a_2"]);

    let addresses = [
        "kattis.com/contests/x/problems/A",
        "kattis.com/contests/y/problems/A",
        "example.com/two#1",
        "codeforces.com/contest/1/problem/A",
        "codeforces.com/problemset/problem/1/A",
        "codeforces.net/contest/1/problem/A#note",
    ];
    let names =
        addresses.map(|address| listener.send(&problem("A", &format!("https://{address}"))));
    assert_eq!(names, ["a_3", "a_4", "a_2", "cf1_a", "cf1_a", "cf1_a"]);

    let title = "../../x\"\"\"\n}*/ \\ \r \u{202E} {{problem}} 미로";
    let name = listener.send(&problem(title, "not\nan address"));
    assert_eq!(name, "x_problem");
    sandbox.bee(&["test", &name]).exits(0);
    let config: toml::Table = sandbox.read("inputs/x_problem/problem.toml").parse().unwrap();
    assert_eq!(config["title"].as_str(), Some(title));
}

#[test]
fn it_refuses_bad_requests_and_keeps_listening() {
    let sandbox = Sandbox::new();
    let mut listener = Listener::start(&sandbox);
    assert!(listener.addresses.iter().all(|address| address.ip().is_loopback()));
    let mut good = problem("Files", "");
    let _stalled = TcpStream::connect(listener.addresses[0]).unwrap();
    for origin in ["https://example.com", "null"] {
        assert_eq!(listener.status(0, &format!("Origin: {origin}\r\n"), &good.to_string()), 403);
    }
    assert_eq!(listener.status(0, "Content-Length: 99999999999\r\n", ""), 413);
    for body in ["", "{", "[]", r#"{"name": "x"}"#] {
        assert_eq!(listener.status(0, "", body), 400);
    }
    assert_eq!(sandbox.list("inputs"), [""; 0]);

    good["input"] = json!({ "type": "file", "fileName": "cow.in" });
    assert_eq!(listener.send(&good), "files");
    assert!(
        listener.err.by_ref().any(|line| line.unwrap().contains("\"cow.in\" in place of stdin"))
    );
    let port = listener.addresses[0].port().to_string();
    sandbox
        .bee(&["listen", "--port", &port])
        .exits(2)
        .notes(&format!("cannot listen on port {port}"));
}

#[test]
fn it_speaks_http_1() {
    let sandbox = Sandbox::new();
    let listener = Listener::start(&sandbox);
    let body = problem("A", "").to_string();
    let (size, (front, back)) = (body.len(), body.split_at(10));
    let post = |headers: &str, body: &str| {
        format!("POST / HTTP/1.1\r\nHost: localhost\r\n{headers}\r\n\r\n{body}")
    };
    let length = format!("Content-Length: {size}");
    let chunks =
        format!("A;x=y\r\n{front}\r\n{:x}\r\n{back}\r\n0\r\nTrailer: 1\r\n\r\n", back.len());
    let chunked = "transfer-encoding: Chunked";
    for (request, codes) in [
        (post(&length, &body), &[200][..]),
        (post(&length, &body).replace("1.1", "1.0"), &[200]),
        (post(&format!("{length}\r\nExpect: 100-continue"), &body), &[100, 200]),
        (post(&format!("Content-Length: {}", size + 3), &format!("\u{FEFF}{body}")), &[200]),
        (post(chunked, &chunks), &[200]),
        (post(chunked, &chunks.replacen('A', "D", 1)), &[400]),
        (post(chunked, &format!("4000001\r\n{}", " ".repeat(0x4000001))), &[413]),
        (post("Transfer-Encoding: gzip", &body), &[400]),
        (post(&format!("{length}\r\nContent-Length: 1"), &body), &[400]),
        (post(&format!("Content-Length: {}", size + 1), &body), &[400]),
        (post(&format!("Origin: moz-extension://x\r\nORIGIN: null\r\n{length}"), &body), &[403]),
        (post(&format!("A: {}\r\n{length}", "b".repeat(9000)), &body), &[400]),
        (post(&format!("{chunked}\r\nContent-Length: 1"), &chunks), &[400]),
        (post(&length, &body).replacen('/', "http://localhost/x?y", 1), &[200]),
        (post(&length, &body).replacen("POST", "GET", 1), &[405]),
        ("hello there\r\n\r\n".into(), &[400]),
        ("POST / HT".into(), &[0u16; 0]),
    ] {
        assert_eq!(listener.codes(&request), codes, "{request:.200}");
    }
}

#[test]
fn it_records_how_a_problem_is_judged() {
    let sandbox = Sandbox::new();
    let mut listener = Listener::start(&sandbox);
    let mut sent = problem("Talk", "");
    sent["interactive"] = json!(true);
    sent["memoryLimit"] = json!(1);
    assert_eq!(listener.send(&sent), "talk");
    let settings = sandbox.read("inputs/talk/problem.toml");
    assert!(settings.contains("interactive = true") && !settings.contains("memory"), "{settings}");
    assert!(listener.err.by_ref().any(|line| line.unwrap().contains("limit of 1 MB")));
    sandbox.bee(&["test", "talk"]).exits(2).notes("interactor");

    let mut sent = problem("Cow", "");
    sent["input"] = json!({ "type": "file", "fileName": "cow.in" });
    sent["output"] = json!({ "type": "file", "fileName": "../cow.out" });
    assert_eq!(listener.send(&sent), "cow");
    let settings = sandbox.read("inputs/cow/problem.toml");
    assert!(settings.contains("input_file = \"cow.in\"") && !settings.contains("output"));
    assert!(listener.err.by_ref().any(|line| line.unwrap().contains("no plain file name")));
}

#[test]
fn two_right_answers_to_one_input_are_both_saved_once() {
    let sandbox = Sandbox::new();
    let folder = sandbox.path("inputs/a");
    for _ in 0..2 {
        let mut saver = beeline_judge::problem::CaseSaver::new(&folder, "sample").unwrap();
        for answer in ["1 3", "2 2", "1 3"] {
            saver.save(b"4", Some(answer.as_bytes())).unwrap();
        }
    }
    assert_eq!(sandbox.list("inputs/a").len(), 4);
    assert_eq!(sandbox.read("inputs/a/sample-2.out"), "2 2");
}

#[test]
fn a_thousand_samples_are_each_saved_once() {
    let sandbox = Sandbox::new();
    let mut listener = Listener::start(&sandbox);
    let mut sent = problem("Many", "");
    let sample =
        |n| json!({ "input": format!("1\n{}\n", n % 1000), "output": format!("{}\n", n % 1000) });
    sent["tests"] = (0..1200).map(sample).collect();
    listener.send(&sent);
    std::fs::remove_file(sandbox.path("inputs/many/sample-7.out")).unwrap();
    listener.send(&sent);
    assert_eq!(sandbox.list("inputs/many").len(), 2001);
    assert_eq!(sandbox.read("inputs/many/sample-7.out"), "6\n");
}

#[test]
fn the_answer_comes_when_the_problem_is_saved() {
    let sandbox = Sandbox::new();
    let listener = Listener::start(&sandbox);
    let status = listener.status(0, "", &problem("Sum", "").to_string());
    drop(listener);
    assert_eq!((status, &*sandbox.read("inputs/sum/sample-1.out")), (200, "7\n"));

    let listener = Listener::start(sandbox.file("templates/solution.rs", [0xFF]));
    assert_eq!(listener.status(0, "", &problem("Other", "").to_string()), 500);
}

#[test]
fn a_typing_error_in_the_settings_makes_no_second_copy() {
    let sandbox = Sandbox::new();
    let mut listener = Listener::start(&sandbox);
    let sent = problem("A - Sum", "https://atcoder.jp/contests/abc300/tasks/abc300_a");
    listener.send(&sent);
    let sound = sandbox.read("inputs/abc300_a/problem.toml");
    sandbox.file("inputs/unrelated/problem.toml", "time_limit =");
    for (folder, good, bad) in [
        ("abc300_a", "time_limit", "timelimit"),
        ("abc300_a", "url = \"", "url = "),
        ("mine", "2.5", "2,5"),
    ] {
        std::fs::rename(sandbox.path("inputs/abc300_a"), sandbox.path(&format!("inputs/{folder}")))
            .unwrap();
        sandbox.file(&format!("inputs/{folder}/problem.toml"), sound.replace(good, bad));
        assert_eq!(listener.status(0, "", &sent.to_string()), 500);
        let cause = format!("{folder} may be this problem");
        assert!(listener.err.by_ref().any(|line| line.unwrap().contains(&cause)));
        assert_eq!(sandbox.list("inputs"), [folder, "unrelated"]);
    }
    assert_eq!(listener.send(&problem("B", "https://example.com/b")), "b");
}
