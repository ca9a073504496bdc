//! Makes inputs from what a program declares, searches for one that fails, and shrinks it.
