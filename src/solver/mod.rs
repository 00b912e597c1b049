//! The rules of each puzzle: a puzzle goes in, an answer and a trace come out.

pub(crate) mod random;
