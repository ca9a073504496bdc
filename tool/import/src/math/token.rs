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
            ['0'..='9', ..] => Some(number(&mut rest)),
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
                rest = &rest[rest.iter().take_while(|&&it| it == '.').count()..];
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
                braced(after).map_or(after.get(1..).unwrap_or(after), |it| it.1)
            }
            _ => return,
        };
    }
}

fn word(rest: &mut &[char]) -> String {
    let (word, after) =
        rest.split_at(rest.iter().take_while(|it| it.is_ascii_alphabetic()).count());
    *rest = after;
    word.iter().collect()
}

fn number(rest: &mut &[char]) -> Token {
    let (mut value, mut decimals) = (0, None);
    let is_thousands =
        |after: &[char]| after.iter().take_while(|it| it.is_ascii_digit()).count() == 3;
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
            ['\\', ',' | ' ' | ';', after @ ..] | ['{', ',', '}', after @ ..]
                if is_thousands(after) =>
            {
                after
            }
            [',' | ' ', after @ ..] if is_thousands(after) && after[0] == '0' => after,
            _ => return Token::Number(value, decimals.unwrap_or(0)),
        };
    }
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
    let inner = rest[rest.iter().take_while(|&&it| it == ' ').count()..].strip_prefix(&['{'])?;
    let end = inner.iter().position(|&it| it == '}')?;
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
        "in" => '∈',
        "Rightarrow" | "implies" | "Longrightarrow" | "rightarrow" | "to" => '⇒',
        "dots" | "ldots" | "cdots" | "vdots" | "ddots" | "dotsc" | "dotsb" => '…',
        "times" | "cdot" => '*',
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
            *rest = braced(rest).map_or(*rest, |it| it.1);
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
