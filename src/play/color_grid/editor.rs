//! The changes that the editor's controls and fields make to the rules and the pins.

use super::look::HUES;
use super::{ColorGrid, Edit, Setup};
use crate::play::desk::Desk;
use crate::play::game::Command;
use crate::play::number;
use crate::play::prose::capitalised;
use crate::play::session::Session;
use crate::solver::color_grid::{
    Ban, Bans, ColorRule, Distribution, MAX_SETS, MAX_SIDE, Rules, RulesError, Size,
};

/// Each preset's title, in the solver's order.
pub(crate) const PRESETS: [&str; 8] = [
    "Grid #2213",
    "First grid",
    "No shared edge",
    "Isolated rectangles, 4 colours",
    "Isolated rectangles, 5 colours",
    "Individual colours",
    "Outside the box",
    "XO",
];

/// A colour or a set is given by its index in the rules.
#[derive(Clone, Debug)]
pub(crate) enum Tweak {
    Size(Size),
    AddColor,
    RemoveColor(usize),
    ToggleBan(usize, Ban),
    AddSet(Distribution),
    RemoveSet(usize),
    BlockSize(usize, Size),
    /// The quotas of a set of blocks, as the rules write them. None at all are equal shares.
    Quotas(usize, String),
}

impl Tweak {
    /// Changes the open puzzle's rules, or says why they would not be valid.
    pub(crate) fn make(self, desk: &mut Desk) -> Result<(), String> {
        if let Some(position) = desk.session().position::<ColorGrid>() {
            Edit::Rules(self.apply(&position.setup.rules)?).make(desk);
        }
        Ok(())
    }

    /// The text of the changed rules, or why they would not be valid.
    pub(super) fn apply(self, rules: &Rules) -> Result<String, String> {
        let (mut size, mut colors) = (rules.size(), rules.color_rules().to_vec());
        let mut sets = rules.sets().to_vec();
        let mut typed_quotas = None;
        match self {
            Self::Size(new) => size = new,
            Self::AddColor => {
                let unused = HUES.iter().find(|hue| rules.color_of(hue.0).is_none());
                colors.push(ColorRule {
                    letter: unused.map_or('Z', |hue| hue.0),
                    bans: Bans::default(),
                });
            }
            Self::RemoveColor(place) => _ = colors.remove(place),
            Self::ToggleBan(place, ban) => {
                let bans = &mut colors[place].bans;
                *bans = if bans.contains(ban) {
                    bans.without(ban)
                } else {
                    bans.with(ban)
                };
            }
            Self::AddSet(set) => sets.push(set),
            Self::RemoveSet(place) => _ = sets.remove(place),
            Self::BlockSize(place, size) => {
                sets[place] = Distribution::Blocks { size, quotas: None }
            }
            Self::Quotas(place, text) => typed_quotas = Some((place, text)),
        }
        // Quotas are one for each block and colour, so they cannot outlive a change of either.
        let keeps_quotas = size == rules.size() && colors.len() == rules.colors().len();
        let mut text = size.to_string();
        for color in colors {
            text += &format!(" {color}");
        }
        for (place, set) in sets.iter().enumerate() {
            let quotas = match &typed_quotas {
                Some((typed_for, text)) if *typed_for == place => Some(text.trim()),
                _ if keeps_quotas => None,
                _ => Some(""),
            };
            text += &match (set, quotas) {
                (Distribution::Blocks { size, .. }, Some("")) => format!(" blocks={size}"),
                (Distribution::Blocks { size, .. }, Some(quotas)) => {
                    format!(" blocks={size}:{quotas}")
                }
                _ => format!(" {set}"),
            };
        }
        match text.parse::<Rules>() {
            Ok(rules) => Ok(rules.to_string()),
            Err(error) => Err(capitalised(&format!("{error}."))),
        }
    }
}

/// Typing in the field of the rules.
#[derive(Default)]
pub(crate) struct RulesTypist {
    /// The opening and the revision that the last keys led to.
    last_move: Option<(u32, u32)>,
}

impl RulesTypist {
    /// Typing replaces its own last move, so that a size on the way to another cuts off no pins.
    pub(crate) fn retype(&mut self, desk: &mut Desk, text: &str) -> Result<(), String> {
        let rules = Setup::read(text, "")?.rules;
        let now = |desk: &Desk| (desk.openings(), desk.session().game().revision());
        if self.last_move == Some(now(desk)) {
            desk.run(Command::Undo);
        }
        let before = now(desk);
        Edit::Rules(rules.to_string()).make(desk);
        self.last_move = Some(now(desk)).filter(|&after| after != before);
        Ok(())
    }
}

pub(crate) fn retype_pins(desk: &mut Desk, text: &str) -> Result<(), String> {
    if let Some(position) = desk.session().position::<ColorGrid>() {
        let setup = Setup::read(&position.setup.rules.to_string(), text)?;
        Edit::Pins(setup.pins.to_text(&setup.rules)).make(desk);
    }
    Ok(())
}

/// Rules that the link got wrong, for as long as they should stay in their field to be put right.
pub(crate) fn misspelt_rules(session: &Session) -> Option<String> {
    let text = session
        .origin
        .as_ref()?
        .get("rules")
        .filter(|text| !text.is_empty())?;
    let is_untouched = session.game().revision() == 0;
    let can_mend = || {
        text.parse::<Rules>()
            .is_err_and(|error| error != RulesError::TooLong)
    };
    (is_untouched && can_mend()).then(|| text.to_owned())
}

/// A size, from the text of its two fields.
pub(crate) fn read_size(rows: &str, columns: &str) -> Result<Size, String> {
    let side = |what, text| match number::read(what, text, 1..=MAX_SIDE as u64) {
        Ok(side) => Ok(side as usize),
        Err(problem) => Err(problem.text),
    };
    Ok(Size {
        rows: side("The number of rows", rows)?,
        columns: side("The number of columns", columns)?,
    })
}

/// The sets that could be added to the rules, each after its name.
pub(crate) fn spare_sets(rules: &Rules) -> Vec<(&'static str, Distribution)> {
    let mut sets = vec![
        ("Rows", Distribution::Rows),
        ("Columns", Distribution::Columns),
        ("Blocks", new_blocks(rules)),
        ("Rings", Distribution::Rings),
    ];
    sets.retain(|(_, set)| !rules.sets().contains(set) && rules.sets().len() < MAX_SETS);
    sets
}

/// The quotas of a set as the rules write them, or nothing for equal shares.
pub(crate) fn quotas_text(set: &Distribution) -> String {
    set.to_string()
        .split_once(':')
        .map(|(_, quotas)| quotas.to_owned())
        .unwrap_or_default()
}

/// Blocks to start from: the smallest new ones that tile the grid and divide among the colours.
fn new_blocks(rules: &Rules) -> Distribution {
    let (grid, colors) = (rules.size(), rules.colors().len());
    let blocks = |size| Distribution::Blocks { size, quotas: None };
    let mut best = grid;
    for rows in (2..=grid.rows).filter(|&rows| grid.rows.is_multiple_of(rows)) {
        for columns in (rows..=grid.columns).filter(|&side| grid.columns.is_multiple_of(side)) {
            let size = Size { rows, columns };
            let fits = size.area().is_multiple_of(colors) && size.area() > colors;
            if fits && size.area() < best.area() && !rules.sets().contains(&blocks(size)) {
                best = size;
            }
        }
    }
    blocks(best)
}
