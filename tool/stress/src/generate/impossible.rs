//! Why a spec gets no value.

/// No value keeps the rules, with the sizes that the program was given before.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Impossible {
    /// Whether it asks for too many edges, items or cells, and not for too few.
    pub is_too_many: bool,
    pub reason: &'static str,
}

impl Impossible {
    pub fn too_many(reason: &'static str) -> Impossible {
        Impossible { is_too_many: true, reason }
    }

    pub fn too_few(reason: &'static str) -> Impossible {
        Impossible { is_too_many: false, reason }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    Impossible(Impossible),
    /// The input would have more values than the plan allows.
    TooLong,
}

impl From<Impossible> for Stop {
    fn from(impossible: Impossible) -> Stop {
        Stop::Impossible(impossible)
    }
}
