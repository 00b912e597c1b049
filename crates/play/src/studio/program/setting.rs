//! The numbers that The Program is set with. Those that the player has changed are stored.

use std::ops::RangeInclusive;

use super::campaign::MOST_MOVES;
use crate::storage::Store;
use solver::color_grid::Size;
use solver::color_grid::program::Plan;
use solver::text::number;
use solver::text::problem::Problem;

#[derive(Clone)]
pub struct ProgramSetting {
    key: String,
    /// The subject of a message about a wrong number.
    name: String,
    usual: u64,
    range: RangeInclusive<u64>,
}

impl ProgramSetting {
    /// The move limit of an attempt outside the plan.
    pub fn move_limit() -> Self {
        Self {
            key: "program:moves".into(),
            name: "The move limit".into(),
            usual: 200_000,
            range: 1..=MOST_MOVES,
        }
    }

    pub fn retry_cell(size: Size) -> Self {
        Self {
            key: format!("program:retry:{}", size.area()),
            name: "The cell to retry from".into(),
            usual: Plan::osborne(size).0[1].first_cell as u64,
            range: 1..=size.area() as u64,
        }
    }

    /// The first cell, the move limit and the attempts of a step of the plan.
    pub fn of_step(place: usize, size: Size) -> [Self; 3] {
        let step = Plan::NAMES[place];
        let stage = Plan::osborne(size).0[place];
        let setting = |key: &str, name: &str, usual, range| Self {
            key: format!("program:{step}:{key}"),
            name: format!("The {name} of step {step}"),
            usual,
            range,
        };
        let cells = size.area() as u64;
        [
            setting(
                &format!("cell:{cells}"),
                "first cell",
                stage.first_cell as u64,
                1..=cells,
            ),
            setting("moves", "move limit", stage.move_limit, 1..=MOST_MOVES),
            setting(
                "attempts",
                "number of attempts",
                stage.attempts.into(),
                0..=u32::MAX.into(),
            ),
        ]
    }

    pub fn usual(&self) -> u64 {
        self.usual
    }

    pub fn read(&self, text: &str) -> Result<u64, Problem> {
        number::read(&self.name, text, self.range.clone())
    }

    pub fn load(&self, store: &Store) -> u64 {
        let text = store.get(&self.key).unwrap_or_default();
        self.read(&text).unwrap_or(self.usual)
    }

    pub fn save(&self, value: u64, store: &mut Store) {
        if value == self.usual {
            store.remove(&self.key)
        } else {
            store.set_text(&self.key, &value.to_string())
        }
    }
}
