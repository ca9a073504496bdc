//! Settings from what a statement says of its output.

use crate::markup::{codeforces, only};
use beeline_import::{Judging, judging};

#[test]
fn each_setting_is_taken_from_its_usual_words_and_from_no_others() {
    let none = Judging::default;
    let absolute = |error| Judging { absolute_tolerance: Some(error), ..none() };
    for (legend, output, expected) in [
        (
            "",
            "Its absolute or relative error may be $10^{-9}$.",
            Judging { relative_tolerance: Some(1e-9), ..absolute(1e-9) },
        ),
        ("", "The absolute error must not exceed $0.001$.", absolute(0.001)),
        (
            "",
            "You may print each letter in any case (upper or lower).",
            Judging { ignore_case: true, ..none() },
        ),
        (
            "",
            "If there are several answers, print any of them.",
            Judging { several_answers: true, ..none() },
        ),
        ("This is an interactive problem.", "", Judging { interactive: true, ..none() }),
        ("", "In any case, print the sum modulo $10^9 + 7$.", none()),
        ("", "If there are several answers, print the least.", none()),
        ("While more than one player is left, choose any two, in any order.", "", none()),
    ] {
        assert_eq!(
            judging(&only(&codeforces(legend, "", output, ""))),
            expected,
            "{legend}{output}"
        );
    }
}
