//! Small pages of our own, from the markup to the code.

mod damage;
mod diagrams;
mod judging;
mod markup;
mod pages;
mod prose;
