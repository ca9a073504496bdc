//! TeX as tokens, without what only changes its looks.

use super::expr::HUGE;

/// No bound or name is longer. It also limits how deep an expression can be.
const MAX_LETTERS: usize = 600;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Relation {
    Less,
    AtMost,
    Greater,
    AtLeast,
    Equal,
    Unequal,
    In,
    Implies,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    /// The digits, and how many of them follow the point.
    Number(i128, u32),
    /// A name, or a product of names.
    Letters(String),
    /// Letters that are set as one word.
    Word(String),
    /// `⦃` and `⦄` stand for the braces of a set.
    Sign(char),
    Relation(Relation),
    Dots,
    Command(String),
}

pub fn lex(tex: &str) -> Vec<Token> {
    let letters: Vec<char> = tex.chars().take(MAX_LETTERS + 1).collect();
    if letters.len() > MAX_LETTERS {
        return vec![Token::Sign('?')];
    }
    let (mut rest, mut tokens) = (&letters[..], Vec::new());
    while let [first, after @ ..] = rest {
        let is_script = matches!(tokens.last(), Some(Token::Sign('_' | '^')));
        let token = match rest {
            ['0'..='9', ..] => Some(number(&mut rest, tokens.last())),
            ['a'..='z' | 'A'..='Z', ..] if !is_script => Some(Token::Letters(word(&mut rest))),
            ['\\', 'a'..='z' | 'A'..='Z', ..] => {
                rest = after;
                command(&word(&mut rest), &mut rest)
            }
            ['\\', escaped, after @ ..] => {
                rest = after;
                match escaped {
                    '{' => Some(Token::Sign('⦃')),
                    '}' => Some(Token::Sign('⦄')),
                    ',' | ';' | ':' | '!' | ' ' | '\\' | '\u{A0}' => None,
                    other => Some(Token::Sign(*other)),
                }
            }
            ['.', '.', ..] => {
                rest = &rest[rest.iter().take_while(|&&letter| letter == '.').count()..];
                Some(Token::Dots)
            }
            [sign @ ('<' | '>' | '!'), '=', after @ ..] => {
                rest = after;
                single(match sign {
                    '<' => '≤',
                    '>' => '≥',
                    _ => '≠',
                })
            }
            _ => {
                rest = after;
                single(*first)
            }
        };
        tokens.extend(token);
        if tokens.last() == Some(&Token::Command("sum".into())) {
            skip_limits(&mut rest);
        }
    }
    tokens
}

/// Which terms a sum has is clear from the term.
fn skip_limits(rest: &mut &[char]) {
    loop {
        *rest = match *rest {
            [' ', after @ ..] | ['\\', 'l', 'i', 'm', 'i', 't', 's', after @ ..] => after,
            ['_' | '^', after @ ..] => {
                braced(after).map_or(after.get(1..).unwrap_or(after), |parts| parts.1)
            }
            _ => return,
        };
    }
}

fn word(rest: &mut &[char]) -> String {
    let (word, after) =
        rest.split_at(rest.iter().take_while(|letter| letter.is_ascii_alphabetic()).count());
    *rest = after;
    word.iter().collect()
}

fn number(rest: &mut &[char], previous: Option<&Token>) -> Token {
    let (mut value, mut decimals) = (0, None);
    let is_limit = matches!(previous, Some(Token::Relation(Relation::Less | Relation::AtMost)));
    loop {
        *rest = match *rest {
            [digit @ '0'..='9', after @ ..] => {
                value = HUGE.min(value * 10 + i128::from(*digit as u8 - b'0'));
                decimals = decimals.map(|count| count + 1);
                after
            }
            ['.', '0'..='9', ..] if decimals.is_none() => {
                decimals = Some(0);
                &rest[1..]
            }
            _ if let Some(after) = next_thousands(rest, is_limit) => after,
            _ => return Token::Number(value, decimals.unwrap_or(0)),
        };
    }
}

/// What follows the separator in `100\,000`, if three digits do. A plain comma or space may also
/// part two numbers, so it counts only before a zero, and a comma also in an upper limit.
fn next_thousands(rest: &[char], is_limit: bool) -> Option<&[char]> {
    let (mut after, mut is_certain) = (rest, false);
    loop {
        (after, is_certain) = match after {
            ['\\', ',' | ' ' | ';' | ':' | '!', after @ ..]
            | ['{', ',', '}', after @ ..]
            | ['~' | '\u{A0}' | '\u{2009}' | '\u{202F}', after @ ..] => (after, true),
            [' ', after @ ..] => (after, is_certain),
            _ => break,
        };
    }
    if let [',', digits @ ..] = rest {
        (after, is_certain) = (digits, is_limit);
    }
    let digits = after.iter().take_while(|letter| letter.is_ascii_digit()).count();
    (digits == 3 && (is_certain || after[0] == '0')).then_some(after)
}

fn single(letter: char) -> Option<Token> {
    Some(match letter {
        '<' | '＜' => Token::Relation(Relation::Less),
        '≤' | '≦' | '⩽' => Token::Relation(Relation::AtMost),
        '>' | '＞' => Token::Relation(Relation::Greater),
        '≥' | '≧' | '⩾' => Token::Relation(Relation::AtLeast),
        '=' => Token::Relation(Relation::Equal),
        '≠' => Token::Relation(Relation::Unequal),
        '∈' => Token::Relation(Relation::In),
        '⇒' | '⟹' | '→' => Token::Relation(Relation::Implies),
        '…' | '⋯' | '⋮' | '︙' | '⋱' => Token::Dots,
        '×' | '⋅' | '·' | '∗' => Token::Sign('*'),
        '−' | '–' => Token::Sign('-'),
        '∣' => Token::Sign('|'),
        '′' => Token::Sign('\''),
        '∑' | 'Σ' => Token::Command("sum".into()),
        'ℓ' => Token::Letters("l".into()),
        'a'..='z' | 'A'..='Z' => Token::Letters(letter.into()),
        '~' | '\u{2061}'..='\u{2064}' => return None,
        _ if letter.is_whitespace() => return None,
        _ => Token::Sign(letter),
    })
}

/// The text of the `{..}` that comes next, and what follows it.
fn braced(rest: &[char]) -> Option<(String, &[char])> {
    let inner =
        rest[rest.iter().take_while(|&&letter| letter == ' ').count()..].strip_prefix(&['{'])?;
    let end = inner.iter().position(|&letter| letter == '}')?;
    Some((inner[..end].iter().collect(), &inner[end + 1..]))
}

fn command(name: &str, rest: &mut &[char]) -> Option<Token> {
    single(match name {
        "le" | "leq" | "leqq" | "leqslant" => '≤',
        "ge" | "geq" | "geqq" | "geqslant" => '≥',
        "lt" => '<',
        "gt" => '>',
        "ne" | "neq" => '≠',
        "not" if rest.first() == Some(&'=') => {
            *rest = &rest[1..];
            '≠'
        }
        // What follows is denied, which no relation here can say.
        "not" | "notin" => '?',
        "in" => '∈',
        "Rightarrow" | "implies" | "Longrightarrow" | "rightarrow" | "to" => '⇒',
        "dots" | "ldots" | "cdots" | "vdots" | "ddots" | "dotsc" | "dotsb" => '…',
        "times" | "cdot" => '*',
        "bmod" | "mod" => '%',
        "lvert" | "rvert" | "vert" | "mid" => '|',
        "lbrace" => '⦃',
        "rbrace" => '⦄',
        "lfloor" => '⌊',
        "rfloor" => '⌋',
        "lceil" => '⌈',
        "rceil" => '⌉',
        "prime" => '\'',
        "ell" => 'l',
        "left" | "right" | "big" | "Big" | "bigl" | "bigr" | "displaystyle" | "textstyle"
        | "quad" | "qquad" | "limits" | "space" | "enspace" => ' ',
        "hspace" | "color" | "textcolor" | "phantom" => {
            *rest = braced(rest).map_or(*rest, |parts| parts.1);
            ' '
        }
        "mathrm" | "text" | "textrm" | "mathit" | "textit" | "operatorname" | "rm" | "it"
        | "mathbf" | "textbf" | "bf" | "mathtt" | "texttt" | "mathsf" | "boldsymbol" => {
            let (text, after) = braced(rest)?;
            if !text.trim().chars().all(|c| c.is_ascii_alphabetic()) || text.trim().is_empty() {
                return None;
            }
            *rest = after;
            return Some(Token::Word(text.trim().into()));
        }
        "alpha" | "beta" | "gamma" | "delta" | "theta" | "lambda" | "mu" | "pi" | "sigma"
        | "min" | "max" => return Some(Token::Word(name.into())),
        "dfrac" | "tfrac" | "cfrac" => return Some(Token::Command("frac".into())),
        _ => return Some(Token::Command(name.into())),
    })
}
