//! The cRule in the game's log. The module logs its rules, one of its solutions, and each Submit.

use super::board::{CRule, Edit, Setup, Work};
use super::read_back::{self, Painting};
use super::readout;
use crate::puzzle::log_format::{
    LogFormat, Record, Strike, Submission, Verdict, find, refused, rows_after,
};
use crate::puzzle::training::struck_in;
use solver::edgework::Edgework;
use solver::puzzles::crule::{CELLS, Channel, Color, Grid, Rule, WIDTHS};
use solver::text::prose::capitalised;

pub(super) const FORMAT: LogFormat = LogFormat {
    opening: Some("Red Rule Number"),
    foreign_lines: &[],
    untagged_lines: WIDTHS.len(),
    reads_counts_at: None,
    tweaks_ids: &[("The cRule", "the_cRule")],
    read,
};

const SOLUTION: &str = "One possible solution";
const SUBMITTED: &str = "Submitted";
const STRIKE: &str = "Incorrect solution";
const SOLVED: &str = "Module solved";

struct Logged {
    setup: Setup,
    rules: [Rule; 3],
    answer: Option<Grid>,
    refused: Vec<Grid>,
    is_solved: bool,
}

fn read(lines: &[&str]) -> Option<Box<dyn Record>> {
    // A log can be cut off in the middle of a number. Once this line is there, those above are whole.
    find(lines, SOLUTION)?;
    let mut text = find(lines, "Initially filled squares are")?.to_owned();
    let places: Vec<_> = find(lines, "Symbols:")?.split(',').map(str::trim).collect();
    let mut rules = [Rule(0); 3];
    for channel in Channel::ALL {
        let name = capitalised(channel.name());
        // The rest goes like "4 (♤♡); (1,1) --> 0; …".
        let (number, rest) = find(lines, &format!("{name} Rule Number is"))?.split_once('(')?;
        rules[channel as usize] = Rule(number.trim().parse().ok()?);
        text += &format!(" {}={}", find(&places, &name)?, rest.split_once(')')?.0);
    }
    let (setup, None) = solver::puzzles::crule::readout::read(&text) else {
        return None;
    };
    Some(Box::new(Logged {
        setup,
        rules,
        answer: grid_after(lines, SOLUTION),
        refused: refused(lines, SUBMITTED, STRIKE, SOLVED)
            .filter_map(|lines| grid_after(lines, SUBMITTED))
            .collect(),
        is_solved: find(lines, SOLVED).is_some(),
    }))
}

fn grid_after(lines: &[&str], heading: &str) -> Option<Grid> {
    let (painted, _) =
        solver::puzzles::crule::readout::read(&rows_after(lines, heading, WIDTHS.len())?);
    Work::default().grid(&painted, false)
}

impl Record for Logged {
    fn readout(&self) -> String {
        readout::write(&self.setup)
    }

    fn answer(&self) -> Option<Submission> {
        Some(self.submission(self.answer?))
    }

    fn verdict(&self, edgework: &Edgework) -> Verdict {
        let Some(answer) = &self.answer else {
            return Verdict::CutShort;
        };
        let (Ok(puzzle), Some(serial)) = (self.setup.puzzle(), edgework.serial) else {
            return Verdict::Differs;
        };
        Verdict::of(puzzle.rules(serial) == self.rules && puzzle.solve(serial).accepts(answer))
    }

    fn strikes(&self, edgework: &Edgework) -> Vec<Strike> {
        let agrees = self.verdict(edgework) == Verdict::Agrees;
        let mistake = |grid: Grid| {
            let edits = (0..)
                .zip(grid.colors())
                .flat_map(|(cell, color)| Edit::paint(cell, Some(color)));
            struck_in::<CRule>(CRule::KIND, &self.readout(), edgework, edits.collect())
        };
        let strike = |&grid: &Grid| Strike {
            submitted: self.submission(grid),
            cause: self.cause(grid) + " The module accepts any grid that follows its rules.",
            wanted: self.answer(),
            readout: None,
            mistake: mistake(grid).filter(|_| agrees),
        };
        self.refused.iter().map(strike).collect()
    }

    fn is_solved(&self) -> bool {
        self.is_solved
    }
}

impl Logged {
    fn submission(&self, grid: Grid) -> Submission {
        let groups = Painting::default().remaining(&self.setup, grid);
        Submission::new(grid.to_string(), read_back::lines(&groups))
    }

    /// Why a grid was refused. Many grids are right, so it is held against the rules and not
    /// against the one that the module logged.
    fn cause(&self, grid: Grid) -> String {
        let Some((channel, cell)) = self.first_fault(grid) else {
            return "This follows the logged rules, so a cell may have been changed while the \
                    module was checking it."
                .into();
        };
        if let Some((cell, color)) = self.one_cell_fix(grid) {
            let cell = super::words::cell(cell);
            let color = color.name();
            return format!("One change would have made it right: {color} on {cell}.");
        }
        let name = channel.name();
        let Rule(rule) = self.rules[channel as usize];
        let is_followed = |&other: &u8| grid.first_broken(channel, Rule(other)).is_none();
        if let Some(other) = (0..16).find(is_followed) {
            return format!(
                "The {name} channel follows rule {other} here, but it should follow rule {rule}."
            );
        }
        let blame = match self.setup.colors[cell] {
            Some(_) => " That cell is given, so the mistake is above it.",
            None => "",
        };
        format!(
            "In the {name} channel, {} is the first cell that doesn't follow from the two above \
             it.{blame}",
            super::words::cell(cell)
        )
    }

    /// The first broken bit, by the rules that the module logged and not those that Cellmate finds.
    fn first_fault(&self, grid: Grid) -> Option<(Channel, usize)> {
        let mut channels = Channel::ALL.into_iter().zip(self.rules);
        channels.find_map(|(channel, rule)| Some((channel, grid.first_broken(channel, rule)?)))
    }

    /// A free cell, and the colour with which the whole grid would have been right.
    fn one_cell_fix(&self, grid: Grid) -> Option<(usize, Color)> {
        for cell in (0..CELLS).filter(|&cell| self.setup.colors[cell].is_none()) {
            let mut colors = grid.colors();
            for color in Color::ALL {
                colors[cell] = color;
                if self.first_fault(Grid::new(colors)).is_none() {
                    return Some((cell, color));
                }
            }
        }
        None
    }
}
