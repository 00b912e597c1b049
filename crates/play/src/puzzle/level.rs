//! The settings of a generated puzzle. Times are compared only within one level.

use serde::{Deserialize, Serialize};

use crate::puzzle::kind::{Kind, Setting};
use solver::text::prose::join;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Level {
    /// One for each of the kind's settings. They are saved by name, so that options can be
    /// reordered.
    pub(crate) options: Vec<String>,
}

impl Level {
    /// A setting that `choices` leaves out has its first option.
    pub(crate) fn chosen(kind: &Kind, choices: &[usize]) -> Self {
        let option = |(place, setting): (usize, &Setting)| {
            setting.options[choices.get(place).copied().unwrap_or(0)].to_owned()
        };
        Self {
            options: kind.settings.iter().enumerate().map(option).collect(),
        }
    }

    /// The first option stands in for one that is not on offer.
    pub(crate) fn choices(&self, kind: &Kind) -> Vec<usize> {
        let choice = |(place, setting): (usize, &Setting)| {
            let name = self.options.get(place).map(String::as_str);
            let mut options = setting.options.iter();
            options
                .position(|&option| Some(option) == name)
                .unwrap_or(0)
        };
        kind.settings.iter().enumerate().map(choice).collect()
    }

    /// "Grid: 6×6, no edges · Level: Easy".
    pub(crate) fn describe(&self, kind: &Kind, on_module: bool) -> String {
        let settings = kind.settings.iter().zip(&self.options);
        let mut parts: Vec<_> = settings
            .map(|(setting, option)| format!("{}: {option}", setting.name))
            .collect();
        if on_module {
            parts.push("Module controls".into());
        } else if parts.is_empty() {
            parts.push("By hand".into());
        }
        join(parts, " · ")
    }
}
