//! What the studio says of the grid that it shows.

use solver::text::problem::Problem;

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// Why there is no grid, for a player who has asked for one.
    NoGrid(Problem),
    /// The same, or a broken rule, for a player who is still at work.
    Mistake(Problem),
    Looking(String),
    /// What to do next.
    Guide(&'static str),
    Success(String),
}
