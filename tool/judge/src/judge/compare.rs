//! The one comparer: where does an output first differ from the answer?

use super::numbers;
use crate::files::text::{line_bytes, tokens, with_line_feeds};
use crate::problem::{Comparison, Settings, Tolerance};

/// The tolerances that statements allow.
const USUAL_TOLERANCES: [f64; 6] = [1e-9, 1e-6, 1e-5, 1e-4, 1e-3, 1e-2];

#[derive(Clone, Copy)]
pub struct Rule {
    mode: Comparison,
    tolerance: Tolerance,
    ignore_case: bool,
}

pub struct Mismatch {
    /// With line feeds for its line ends.
    pub answer: Vec<u8>,
    pub at: Difference,
    pub rule: Rule,
    /// The least change of the settings that would accept the output.
    pub leniency: Option<Leniency>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Leniency {
    pub compare: Option<Comparison>,
    pub tolerance: Option<f64>,
    pub ignore_case: bool,
}

/// An integer that passed only by the tolerance.
pub struct LooseInteger {
    pub found: String,
    pub expected: String,
}

/// The offsets of the first difference. The length of a text means that it has ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Difference {
    pub output: usize,
    pub answer: usize,
}

impl Rule {
    pub fn of(settings: &Settings) -> Rule {
        Rule {
            mode: settings.comparison(),
            tolerance: settings.tolerance(),
            ignore_case: settings.ignore_case == Some(true),
        }
    }

    /// `answer` is UTF-8 without a byte-order mark, but may have any line ends.
    pub fn apply(self, output: &[u8], answer: &[u8]) -> Result<Option<LooseInteger>, Mismatch> {
        if self.mode == Comparison::Lines && output == answer {
            return Ok(None);
        }
        let answer = with_line_feeds(answer);
        let same = self.same_start(output, &answer);
        let (found, expected) = (&output[same..], &answer[same..]);
        self.compare(found, expected).map_err(|at| Mismatch {
            at: Difference { output: same + at.output, answer: same + at.answer },
            leniency: self.leniency(found, expected),
            answer: answer.to_vec(),
            rule: self,
        })
    }

    /// Whether a part of an output, such as a line or a word, passes for that of the answer.
    pub fn accepts(self, found: &[u8], expected: &[u8]) -> bool {
        self.compare(found, expected).is_ok()
    }

    /// The length of a common start that needs no closer look. It ends between two tokens.
    fn same_start(self, output: &[u8], answer: &[u8]) -> usize {
        const BLOCK: usize = 4096;
        let may_be_nan = |block: &[u8]| {
            self.mode == Comparison::Float && (block.contains(&b'n') || block.contains(&b'N'))
        };
        let blocks = output.chunks_exact(BLOCK).zip(answer.chunks_exact(BLOCK));
        let same = BLOCK * blocks.take_while(|(a, b)| a == b && !may_be_nan(a)).count();
        output[..same].iter().rposition(|byte| b" \n".contains(byte)).map_or(0, |at| at + 1)
    }

    fn compare(self, output: &[u8], answer: &[u8]) -> Result<Option<LooseInteger>, Difference> {
        let ends = Difference { output: output.len(), answer: answer.len() };
        let same_byte = |a: &u8, b: &u8| a == b || self.ignore_case && a.eq_ignore_ascii_case(b);
        let mut loose = None;
        let difference = match self.mode {
            Comparison::Exact => {
                let [output, answer] =
                    [output, answer].map(|text| text.iter().copied().enumerate());
                first_mismatch(output, answer, ends, same_byte)
            }
            Comparison::Lines => {
                first_mismatch(line_bytes(output), line_bytes(answer), ends, same_byte)
            }
            Comparison::Tokens | Comparison::Float => {
                first_mismatch(tokens(output), tokens(answer), ends, |a, b| {
                    self.same_token(a, b, &mut loose)
                })
            }
        };
        difference.map_or(Ok(loose), Err)
    }

    fn same_token(self, found: &[u8], expected: &[u8], loose: &mut Option<LooseInteger>) -> bool {
        let same_word =
            found == expected || self.ignore_case && found.eq_ignore_ascii_case(expected);
        let (Comparison::Float, Ok(found), Ok(expected)) =
            (self.mode, str::from_utf8(found), str::from_utf8(expected))
        else {
            return same_word;
        };
        if same_word {
            return !found.parse().is_ok_and(f64::is_nan);
        }
        let within = |tolerance| numbers::within(found, expected, tolerance) == Some(true);
        let is_integer = |number: &str| !number.contains(['.', 'e', 'E']);
        let is_close = within(self.tolerance);
        if is_close
            && loose.is_none()
            && is_integer(found)
            && is_integer(expected)
            && !within(Tolerance { absolute: 0.0, relative: 0.0 })
        {
            *loose = Some(LooseInteger { found: found.into(), expected: expected.into() });
        }
        is_close
    }

    fn leniency(self, output: &[u8], answer: &[u8]) -> Option<Leniency> {
        let other = |mode| Some(mode).filter(|&mode| mode != self.mode);
        let spacing =
            [None, other(Comparison::Lines), other(Comparison::Tokens)].map(|mode| (mode, None));
        let rounding =
            USUAL_TOLERANCES.map(|tolerance| (other(Comparison::Float), Some(tolerance)));
        let changes = spacing.into_iter().chain(rounding).flat_map(|(compare, tolerance)| {
            [false, true].map(|ignore_case| Leniency { compare, tolerance, ignore_case })
        });
        changes.filter(|change| *change != Leniency::default()).find(|change| {
            let rule = Rule {
                mode: change.compare.unwrap_or(self.mode),
                tolerance: change
                    .tolerance
                    .map_or(self.tolerance, |bound| Tolerance { absolute: bound, relative: bound }),
                ignore_case: self.ignore_case || change.ignore_case,
            };
            // An integer that is off by one is no matter of rounding, and NaN stays wrong.
            output != answer && matches!(rule.compare(output, answer), Ok(None))
        })
    }
}

fn first_mismatch<T>(
    mut output: impl Iterator<Item = (usize, T)>,
    mut answer: impl Iterator<Item = (usize, T)>,
    ends: Difference,
    mut agree: impl FnMut(&T, &T) -> bool,
) -> Option<Difference> {
    loop {
        match (output.next(), answer.next()) {
            (None, None) => return None,
            (Some(found), Some(expected)) if agree(&found.1, &expected.1) => {}
            (found, expected) => {
                return Some(Difference {
                    output: found.map_or(ends.output, |found| found.0),
                    answer: expected.map_or(ends.answer, |expected| expected.0),
                });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rule(mode: Comparison) -> Rule {
        Rule::of(&Settings { compare: Some(mode), ..Settings::default() })
    }

    #[test]
    fn a_near_miss_names_the_setting_that_would_accept_it() {
        use Comparison::{Float, Tokens};
        let leniency = |output: &str, answer: &str| {
            let found = rule(Comparison::Lines)
                .apply(output.as_bytes(), answer.as_bytes())
                .err()?
                .leniency?;
            Some((found.compare, found.tolerance, found.ignore_case))
        };
        assert_eq!(leniency("yes", "YES"), Some((None, None, true)));
        assert_eq!(leniency("1\n2", "1 2"), Some((Some(Tokens), None, false)));
        assert_eq!(leniency("no\n2", "No 2"), Some((Some(Tokens), None, true)));
        assert_eq!(leniency("0.3333333", "0.333333333"), Some((Some(Float), Some(1e-6), false)));
        assert_eq!([leniency("1000000001", "1000000000"), leniency("0.4", "0.5")], [None, None]);
    }

    fn check(mode: Comparison, rows: &[(&str, &str, bool)]) {
        for &(output, answer, accepted) in rows {
            // A long common start takes another way through the comparer.
            for start in [String::new(), "7 \n".repeat(1365), "7 \n".repeat(2000)] {
                let [found, expected] =
                    [output, answer].map(|text| format!("{start}{text}").into_bytes());
                assert_eq!(
                    rule(mode).apply(&found, &expected).is_ok(),
                    accepted,
                    "{output:?} against {answer:?}"
                );
            }
        }
    }

    #[test]
    fn lines_ignores_cr_trailing_spaces_and_final_blank_lines_only() {
        check(
            Comparison::Lines,
            &[
                ("1 2  \r\n3", "1 2\n3\n\n \n", true),
                ("", "\n", true),
                ("1\n2\n", "1\r2\n", true),
                ("1\n2\n", "1\r\r\n2\r", true),
                ("12\n", "1\r2\n", false),
                ("1\r2\n", "12\n", false),
                ("1\n\n2", "1\n2", false),
                (" 1", "1", false),
                ("1  2", "1 2", false),
                ("1\t", "1", false),
                ("\n1", "1", false),
                ("1\n2", "1 2", false),
                ("1", "1\n2", false),
                ("1\n2", "1", false),
                ("1\n2", "12", false),
            ],
        );
    }

    #[test]
    fn tokens_ignores_all_spacing() {
        check(
            Comparison::Tokens,
            &[(" 1\n\n2\t", "1 2", true), ("12", "1 2", false), ("1.0", "1", false)],
        );
    }

    #[test]
    fn exact_forgives_only_the_answer_files_crlf() {
        check(
            Comparison::Exact,
            &[
                ("1\n", "1\r\n", true),
                ("1", "1\n", false),
                ("1 \n", "1\n", false),
                ("1\r\n", "1\n", false),
            ],
        );
    }

    #[test]
    fn float_is_absolute_or_relative_and_never_takes_nan() {
        check(
            Comparison::Float,
            &[
                ("0.000001", "0", true),
                ("1.100001", "1.1", true),
                ("0.000002", "0", false),
                ("1000000.9", "1e6", true),
                ("1000002", "1e6", false),
                ("NaN", "1", false),
                ("NaN", "NaN", false),
                ("1", "nan", false),
                ("inf", "1e308", false),
                ("1", "inf", false),
                ("YES 1.0", "YES 1", true),
                ("yes", "YES", false),
                ("1 2", "1", false),
            ],
        );
    }

    #[test]
    fn the_difference_points_into_both_texts() {
        let difference = rule(Comparison::Lines)
            .apply(b"1  \n25\n", b"1\r\n23\r\n")
            .err()
            .map(|mismatch| mismatch.at);
        assert_eq!(difference, Some(Difference { output: 5, answer: 3 }));
    }
}
