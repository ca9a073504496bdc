//! Pages as a browser saves or copies them.

use crate::markup::{atcoder, codeforces, only, reading};
use beeline_import::{MAX_PAGE_BYTES, PageError, Sample, statements};

const TEX: &str = "1 \\le N \\le 10^5";
const MATHML: &str =
    "<mn>1</mn><mo>≤</mo><mi>N</mi><mo>≤</mo><mn>1</mn><msup><mn>0</mn><mn>5</mn></msup>";
const READING: &str = "read! { n: usize in 1..=100_000 }";

#[test]
fn katex_is_read_with_its_annotation_and_without() {
    let page = atcoder("", "$X$", "$N$", "7");
    for annotation in
        [format!("<annotation encoding=application/x-tex>{TEX}</annotation>"), String::new()]
    {
        let rendered = format!(
            "<span class=katex><span class=katex-mathml><math><semantics><mrow>{MATHML}</mrow>{annotation}</semantics></math></span>\
             <span class=katex-html>1≤N≤105</span></span>"
        );
        assert_eq!(reading(&page.replace("X", &rendered)), READING, "{annotation}");
    }
}

#[test]
fn mathjax_is_read_with_its_script_and_without() {
    let page = codeforces("", "The only line contains an integer $N$ (X).", "", "7");
    for script in [format!("<script type=math/tex>{TEX}</script>"), String::new()] {
        let rendered = format!(
            "<span class=MathJax_Preview></span><span class=MathJax data-mathml='<math>{MATHML}</math>'><nobr>1≤N≤105</nobr></span>{script}"
        );
        assert_eq!(reading(&page.replace("X", &rendered)), READING, "{script}");
    }
}

#[test]
fn an_old_formula_in_html_is_read() {
    let page = codeforces("", "The only line contains an integer X (Y).", "", "7");
    let range =
        "<span class=tex-span>1&thinsp;≤&thinsp;<i>N</i>&thinsp;≤&thinsp;10<sup>5</sup></span>";
    assert_eq!(
        reading(&page.replace("X", "<span class=tex-span><i>N</i></span>").replace("Y", range)),
        READING
    );
}

#[test]
fn samples_are_exact_however_their_lines_are_marked() {
    for markup in [
        "\n1 &lt;  2\n\n3\n",
        "1 &lt;&nbsp; 2<br><br>3<br>",
        "\n<div class=test-example-line>1 &lt;  2</div><div></div><div>3</div>",
        "1 &lt;  2\r\n\r\n3<span class=btn-copy>Copy</span>",
    ] {
        let page = codeforces("", "", "", "X").replace("X", markup);
        assert_eq!(
            only(&page).samples,
            [Sample { input: "1 <  2\n\n3\n".into(), output: "0\n".into() }]
        );
    }
}

#[test]
fn a_copy_in_japanese_has_its_address_in_a_link() {
    let page = "<a href=https://atcoder.jp/contests/abc900>Top</a><span class=h2>C - 和 \
        <a class=btn href=https://atcoder.jp/contests/abc900/tasks/arc901_a/editorial>解説</a></span>\
        <p>実行時間制限: 2.5 sec / メモリ制限: 1024 MiB</p><div id=task-statement><span class=lang-ja>\
        <a href=/contests/abc001/tasks/abc001_1>x</a><h3>制約</h3><li><var>N</var> は <var>1</var> 以上 <var>10^5</var> 以下の整数\
        <h3>入力</h3><pre><var>N</var></pre><h3>入力例 1 <span class=btn>Copy</span></h3><pre>7</pre>\
        <h3>出力例 1</h3><pre>8</pre><pre>a picture</pre></span></div>";
    let statement = only(page);
    assert_eq!(statement.title, "C - 和");
    assert_eq!(statement.url.unwrap(), "https://atcoder.jp/contests/abc900/tasks/arc901_a");
    assert_eq!((statement.time_limit, statement.memory_limit_mb), (Some(2.5), Some(1024.0)));
    assert_eq!(statement.samples, [Sample { input: "7\n".into(), output: "8\n".into() }]);
    assert_eq!(reading(page), READING);
}

#[test]
fn a_contests_page_gives_each_problem_its_address() {
    let urls = |page: String, url| {
        Vec::from_iter(
            statements(&page, url).unwrap().into_iter().map(|problem| problem.url.unwrap()),
        )
    };
    let task = atcoder("", "", "", "");
    let tasks = format!(
        "<!-- saved from url=(0046)https://atcoder.jp/contests/abc900/tasks_print -->{task}{}",
        task.replace("A - T", "Ex - U")
    );
    assert_eq!(
        urls(tasks, None),
        ["a", "h"]
            .map(|letter| format!("https://atcoder.jp/contests/abc900/tasks/abc900_{letter}"))
    );
    let problem = codeforces("", "", "", "");
    let problems = problem.clone() + &problem.replace("B. T", "C2. U");
    let expected =
        ["B", "C2"].map(|letter| format!("https://codeforces.com/gym/104000/problem/{letter}"));
    assert_eq!(urls(problems, Some("codeforces.com/gym/104000/problems?csrf_token=1")), expected);
}

#[test]
fn boj_gives_samples_and_limits() {
    let statement = only(
        "<a href=/submit/1000>제출</a><span id=problem_title>더하기</span><table id=problem-info><tr><th>시간 제한<tr>\
         <td>0.5 초 (추가 시간 없음)<td>128 MB</table><pre id=sample-input-1>1 2\n</pre><pre id=sample-output-1>3\n</pre>",
    );
    assert_eq!(statement.url.unwrap(), "https://acmicpc.net/problem/1000");
    assert_eq!((statement.time_limit, statement.memory_limit_mb), (Some(0.5), Some(128.0)));
    assert_eq!(statement.samples, [Sample { input: "1 2\n".into(), output: "3\n".into() }]);
}

#[test]
fn what_is_no_problems_page_is_refused_with_its_reason() {
    for (page, reason) in [
        ("Time Limit: 2 sec\n1 < N".into(), PageError::PlainText),
        ("\n".into(), PageError::Empty),
        ("<p>Sign in</p>".into(), PageError::NoStatement),
        ("From: <Saved by Blink>".into(), PageError::WebArchive),
        ("<b>".repeat(600), PageError::TooDeep),
        (" ".repeat(MAX_PAGE_BYTES + 1), PageError::TooLarge),
    ] {
        assert_eq!(statements(&page, None).unwrap_err(), reason);
    }
}
