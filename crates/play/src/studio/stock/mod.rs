//! What a maker has: the form that starts a layout from it, and how much of it a grid uses.

mod form;
mod list;
mod project;
mod swatches;
#[cfg(test)]
mod tests;

pub use form::StockForm;
pub use project::Project;

use solver::color_grid::{Amount, Rules};
use solver::text::prose::{count, thousands};

/// "18 used, 2 left".
pub fn usage(amount: Option<Amount>, used: usize) -> String {
    let rest = match amount.map(Amount::most) {
        None => String::new(),
        Some(most) if used > most => format!(", {} too many", thousands(used - most)),
        Some(most) => format!(", {} left", thousands(most - used)),
    };
    format!("{} used{rest}", thousands(used))
}

/// How the amounts compare with the cells, if every colour has one.
pub fn balance(rules: &Rules) -> Option<String> {
    let (stock, cells) = (rules.stock()?, rules.size().area());
    let difference = thousands(stock.abs_diff(cells));
    let outcome = match stock.cmp(&cells) {
        std::cmp::Ordering::Less => format!("{difference} too few"),
        std::cmp::Ordering::Equal => "just enough".into(),
        std::cmp::Ordering::Greater => format!("{difference} to spare"),
    };
    let (stock, cells) = (count(stock, "piece"), thousands(cells));
    Some(format!("You have {stock} and need {cells}: {outcome}."))
}
