//! How far the reader is in describing a value to `bee`.

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Phase {
    /// Nobody listens, or the spec of the value that is being read is complete.
    #[default]
    Quiet,
    BetweenValues,
    /// One item of a list is made up, only to learn its spec before the list is drawn.
    DryRun,
    /// The first item of a list is read from the input, and gives the spec.
    FirstItem,
}
