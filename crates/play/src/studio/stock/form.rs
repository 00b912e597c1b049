//! The fields of Start from what I have: a size, a list and a switch.

use serde::{Deserialize, Serialize};

use super::list::{self, ANY};
use super::project::{Project, has_list, keeps_apart};
use crate::studio::editor::read_size;
use crate::studio::look::Swatch;
use crate::studio::setup::Setup;
use solver::text::problem::Problem;
use solver::text::prose::join;

/// The fields, as they are typed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StockForm {
    pub rows: String,
    pub columns: String,
    pub list: String,
    /// No two alike touching.
    pub keeps_apart: bool,
}

impl StockForm {
    /// The size and the colours of a layout that has names or amounts, and otherwise an empty form.
    pub fn of(setup: &Setup) -> Self {
        let rules = &setup.rules;
        if !has_list(setup) {
            return Self {
                rows: "12".into(),
                columns: "9".into(),
                list: String::new(),
                keeps_apart: true,
            };
        }
        // A name could hold a comma or end in a number, so it has a cell of its own.
        let line = |Swatch { name, color, .. }| {
            let amount = rules
                .amount(color)
                .map_or(ANY.into(), |amount| amount.most().to_string());
            if name.contains([',', ';', '"']) {
                format!("\"{}\"\t{amount}", name.replace('"', "\"\""))
            } else {
                format!("{name}, {amount}")
            }
        };
        Self {
            rows: rules.size().rows.to_string(),
            columns: rules.size().columns.to_string(),
            list: join(setup.look.swatches(rules).into_iter().map(line), "\n"),
            keeps_apart: keeps_apart(rules),
        }
    }

    pub fn read(&self, present: &Setup) -> Result<Project, Problem> {
        let size = read_size(&self.rows, &self.columns)?;
        Project::new(size, &list::read(&self.list)?, self.keeps_apart, present)
    }
}
