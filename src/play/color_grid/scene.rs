//! What the board shows.

use serde::{Deserialize, Serialize};

use super::look::Look;
use super::words::{self, Teller};
use super::{Setup, Work};
use crate::play::prose::{capitalised, count};
use crate::play::puzzle::Mode;
use crate::solver::color_grid::{Checker, Color, ColorSet, Grid, Groups, Rules, Violation};

/// Why a cell stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Mark {
    /// It breaks a ban, or is one of too many in a group.
    Fault,
    /// Advice is about it.
    Subject,
    /// Advice rests on it.
    Ground,
    /// The Program has just filled it.
    Last,
    Erased,
    /// The Program fills it next.
    Next,
    /// It shares a group with the next cell.
    Pink,
    /// It is forced, and could clash with another forced cell.
    Conflict,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scene {
    pub(crate) rules: Rules,
    pub(crate) groups: Groups,
    pub(crate) look: Look,
    pub(crate) pins: Grid,
    pub(crate) grid: Grid,
    /// The colours noted in each empty cell.
    pub(crate) notes: Vec<ColorSet>,
    /// For The Program alone, how many colours are open to each cell.
    pub(crate) shades: Vec<u8>,
    pub(crate) marks: Vec<(usize, Mark)>,
    violations: Vec<Violation>,
}

impl Scene {
    /// A grid that nobody has judged.
    pub(crate) fn plain(Setup { rules, pins, look }: &Setup, grid: Grid) -> Self {
        Self {
            rules: rules.clone(),
            groups: Groups::new(rules),
            look: *look,
            pins: pins.clone(),
            notes: vec![ColorSet::default(); grid.cells().len()],
            grid,
            shades: Vec::new(),
            marks: Vec::new(),
            violations: Vec::new(),
        }
    }

    /// The pins in Read, and otherwise the paint too, with whatever breaks a rule marked.
    pub(crate) fn painted(setup: &Setup, work: &Work, mode: Mode) -> Self {
        let is_read = mode == Mode::Read;
        let mut scene = Self::plain(
            setup,
            if is_read {
                setup.pins.clone()
            } else {
                work.grid(setup)
            },
        );
        for &(cell, letter) in work.notes.iter().filter(|_| !is_read) {
            if let (Some(notes), Some(color)) =
                (scene.notes.get_mut(cell), setup.rules.color_of(letter))
            {
                notes.set(color, true);
            }
        }
        scene.violations = Checker::new(&scene.rules, &scene.grid).violations();
        let mut is_faulty = vec![false; scene.notes.len()];
        for &violation in &scene.violations {
            scene
                .culprits(violation)
                .into_iter()
                .for_each(|cell| is_faulty[cell] = true);
        }
        for cell in (0..is_faulty.len()).filter(|&cell| is_faulty[cell]) {
            scene.marks.push((cell, Mark::Fault));
        }
        scene
    }

    /// Notes in each empty cell the colours still open to it, in place of the pencil marks.
    pub(crate) fn note_open_colors(&mut self) {
        let checker = Checker::new(&self.rules, &self.grid);
        for cell in (0..self.notes.len()).filter(|&cell| self.grid.get(cell).is_none()) {
            self.notes[cell] = checker.open_colors(cell);
        }
    }

    pub(crate) fn teller(&self) -> Teller<'_> {
        Teller {
            rules: &self.rules,
            groups: &self.groups,
        }
    }

    pub(super) fn first_violation(&self) -> Option<Violation> {
        self.violations.first().copied()
    }

    pub(super) fn culprits(&self, violation: Violation) -> Vec<usize> {
        match violation {
            Violation::BrokenBan { cells, .. } => cells.into(),
            Violation::Overfull { group, color } => self.cells_with(group, color),
            Violation::Short { .. } => Vec::new(),
        }
    }

    /// The cells of a group that have a colour.
    pub(crate) fn cells_with(&self, group: usize, color: Color) -> Vec<usize> {
        self.groups.all()[group]
            .cells()
            .filter(|&cell| self.grid.get(cell) == Some(color))
            .collect()
    }

    /// The cell as it is spoken.
    pub(crate) fn describe(&self, cell: usize) -> String {
        let mut text = capitalised(&words::cell(&self.rules, cell)) + ": ";
        match self.grid.get(cell) {
            Some(color) => text += &words::color(&self.rules, color),
            None => {
                text += "empty";
                for color in self.notes[cell].iter() {
                    text += &format!(", may be {}", words::color(&self.rules, color));
                }
            }
        }
        if self.pins.get(cell).is_some() {
            text += ", pinned";
        }
        if self.marks.contains(&(cell, Mark::Fault)) {
            text += ", breaks a rule";
        }
        text + "."
    }

    /// How the groups of a set stand against their quotas.
    pub(crate) fn describe_set(&self, set: usize) -> String {
        let (mut all, mut met, mut over) = (0, 0, 0);
        for (group, members) in self
            .groups
            .all()
            .iter()
            .enumerate()
            .filter(|own| own.1.set() == set)
        {
            let excess = |color| {
                self.cells_with(group, color)
                    .len()
                    .cmp(&members.quota(color))
            };
            all += 1;
            met += usize::from(self.rules.colors().all(|color| excess(color).is_eq()));
            over += usize::from(self.rules.colors().any(|color| excess(color).is_gt()));
        }
        let groups = count(all, &words::set(&self.rules.sets()[set]));
        format!("{groups}: {met} with every quota met, {over} overfull.")
    }

    /// The first broken rule, with the number of others.
    pub(crate) fn complaint(&self) -> Option<String> {
        let first = capitalised(&self.teller().violation(self.first_violation()?));
        Some(match self.violations.len() - 1 {
            0 => first + ".",
            others => format!("{first}, and {}.", count(others, "more violation")),
        })
    }
}
