//! A problem as its page states it.

/// In a statement's text, TeX stands between these marks.
pub(crate) const MATH: [char; 2] = ['⟦', '⟧'];
/// And text in a typewriter face between these.
pub(crate) const CODE: [char; 2] = ['‹', '›'];

#[derive(Clone, Debug, Default)]
pub struct Statement {
    pub title: String,
    /// Built from the contest and the task, so it holds nothing of the user's.
    pub url: Option<String>,
    /// Whether `url` comes from links or from a judge's habit, and so may be another problem's.
    pub is_url_guessed: bool,
    /// A name from the contest and the label, for a problem with no address.
    pub name: Option<String>,
    /// The judge whose markup the page has, as `problem.toml` names it.
    pub judge: &'static str,
    /// In seconds.
    pub time_limit: Option<f64>,
    pub memory_limit_mb: Option<f64>,
    /// The files that the judge uses in place of stdin and stdout.
    pub input_file: Option<String>,
    pub output_file: Option<String>,
    pub samples: Vec<Sample>,
    pub(crate) legend: Vec<Block>,
    pub(crate) constraints: Vec<Block>,
    pub(crate) input: Vec<Block>,
    pub(crate) output: Vec<Block>,
    pub(crate) has_interaction: bool,
    /// Whether a checker judges the output, where the page has a label for that.
    pub(crate) has_checker: Option<bool>,
    /// Whether `input` pictures the lines, as AtCoder does, or tells of them in prose.
    pub(crate) has_diagram: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sample {
    pub input: String,
    pub output: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Block {
    Paragraph(String),
    Preformatted(String),
}
