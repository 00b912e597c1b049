//! Has a browser optimise the fast search before it is needed.

use super::fast::FastSearch;
use super::grid::Grid;

/// Runs the search briefly for each number of colours, since each has code of its own.
pub fn warm_up() {
    let mut text = String::from("16x32 rows columns blocks=4x4 A:hc");
    for color in [" B:vc", " C:i", " D:hv", " E", " F", " G", " H"] {
        text.push_str(color);
        let rules = text.parse().expect("the rules are valid");
        FastSearch::new(&rules, &Grid::empty(&rules), 0).step(100_000);
    }
}
