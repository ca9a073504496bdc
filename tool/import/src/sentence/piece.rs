//! One word, formula or stretch of code.

const NUMBERS: [&str; 13] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve",
];

#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    /// In lower case. A punctuation mark is a word too.
    Word(String),
    Math(String),
    Code(String),
}

impl Piece {
    pub fn word(&self) -> &str {
        if let Piece::Word(word) = self { word } else { "" }
    }

    pub fn math(&self) -> Option<&str> {
        if let Piece::Math(tex) = self { Some(tex) } else { None }
    }

    pub fn code(&self) -> Option<&str> {
        if let Piece::Code(code) = self { Some(code) } else { None }
    }

    /// A formula, or a number in words as one.
    pub fn amount(&self) -> Option<String> {
        let spelled = NUMBERS.iter().position(|word| *word == self.word());
        spelled.map(|number| number.to_string()).or(self.math().map(String::from))
    }
}
