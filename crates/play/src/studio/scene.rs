//! What the board shows.

use serde::{Deserialize, Serialize};

use super::design::DesignStatus;
use super::explainer::Explainer;
use super::look::{Aspect, Look};
use super::setup::Setup;
use super::words;
use super::work::Work;
use solver::color_grid::{Checker, Color, ColorSet, Grid, Groups, Rules, Violation};
use solver::text::prose::{capitalised, count};

/// Why a cell stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    /// The cell breaks a ban, or is one of too many in a group.
    Fault,
    /// Advice is about it.
    Subject,
    /// Advice rests on it.
    Ground,
    /// The Program has just filled it.
    Last,
    /// The Program has just erased it, or a remedy would.
    Erased,
    /// The Program fills it next.
    Next,
    /// The cell shares a group with the next cell.
    Pink,
    /// The cell is forced, and could clash with another forced cell.
    Conflict,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub rules: Rules,
    pub(crate) groups: Groups,
    pub look: Look,
    pub(crate) pins: Grid,
    pub(crate) grid: Grid,
    /// A grid that no longer holds, which shows faintly through the empty cells.
    pub(crate) faded: Option<Grid>,
    /// The colours noted in each empty cell.
    pub(crate) notes: Vec<ColorSet>,
    /// How many colours are open to each cell, in The Program.
    pub(crate) shades: Vec<u8>,
    /// The columns that The Program is done with.
    pub(crate) greyed_columns: Vec<usize>,
    pub marks: Vec<(usize, Mark)>,
    violations: Vec<Violation>,
}

impl Scene {
    /// A grid with nothing marked.
    pub fn plain(setup: &Setup, grid: Grid) -> Self {
        Self {
            rules: setup.rules.clone(),
            groups: Groups::new(&setup.rules),
            look: setup.look.clone(),
            faded: None,
            greyed_columns: Vec::new(),
            pins: setup.pins.clone(),
            notes: vec![ColorSet::default(); grid.cells().len()],
            grid,
            shades: Vec::new(),
            marks: Vec::new(),
            violations: Vec::new(),
        }
    }

    /// The design if it is on show, and otherwise the pins over whatever is left of it.
    pub fn designed(setup: &Setup, status: &DesignStatus) -> Self {
        let faded = match status {
            DesignStatus::Holds(grid) => return Self::plain(setup, grid.clone()),
            DesignStatus::Flawed(grid) => return Self::judged(setup, grid.clone()),
            DesignStatus::AgainstPins(grid) | DesignStatus::AgainstRules(grid) => {
                Some(grid.clone())
            }
            DesignStatus::Missing => None,
        };
        Self {
            faded,
            ..Self::judged(setup, setup.pins.clone())
        }
    }

    /// The grid of a search that is under way. A layout's is its best, and has few enough clashes to mark.
    pub fn settling(setup: &Setup, grid: Grid) -> Self {
        if setup.rules.is_layout() {
            Self::judged(setup, grid)
        } else {
            Self::plain(setup, grid)
        }
    }

    /// The pins, the paint and the pencil marks.
    pub fn painted(setup: &Setup, work: &Work) -> Self {
        let mut scene = Self::judged(setup, work.grid(setup));
        for &(cell, letter) in &work.notes {
            if let Some(notes) = scene.notes.get_mut(cell)
                && let Some(color) = setup.rules.color_of(letter)
            {
                notes.set(color, true);
            }
        }
        scene
    }

    /// A grid with whatever breaks a rule marked.
    fn judged(setup: &Setup, grid: Grid) -> Self {
        let mut scene = Self::plain(setup, grid);
        scene.violations = Checker::new(&scene.rules, &scene.grid).violations();
        let mut is_faulty = vec![false; scene.notes.len()];
        for &violation in &scene.violations {
            for cell in scene.culprits(violation) {
                is_faulty[cell] = true;
            }
        }
        for cell in (0..is_faulty.len()).filter(|&cell| is_faulty[cell]) {
            scene.marks.push((cell, Mark::Fault));
        }
        scene
    }

    pub fn has_grid(&self, grid: &Grid) -> bool {
        self.grid == *grid
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = &[Option<Color>]> {
        self.grid.cells().chunks(self.rules.size().columns)
    }

    /// How many cells have each colour.
    pub fn counts(&self) -> Vec<usize> {
        self.grid.counts(&self.rules)
    }

    pub fn aspect(&self) -> Aspect {
        self.look.aspect(self.rules.size())
    }

    /// The width and the height of the picture, in the units of its aspect.
    pub fn shape(&self) -> [f64; 2] {
        self.aspect().shape(self.rules.size())
    }

    /// Notes in each empty cell the colours still open to it, in place of the pencil marks.
    pub fn note_open_colors(&mut self) {
        let checker = Checker::new(&self.rules, &self.grid);
        for cell in (0..self.notes.len()).filter(|&cell| self.grid.get(cell).is_none()) {
            self.notes[cell] = checker.open_colors(cell);
        }
    }

    pub(super) fn explainer(&self) -> Explainer<'_> {
        Explainer {
            rules: &self.rules,
            groups: &self.groups,
            look: &self.look,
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
            Some(color) => text += &self.explainer().color(color),
            None => {
                text += "empty";
                for color in self.notes[cell].iter() {
                    text += &format!(", may be {}", self.explainer().color(color));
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
    pub fn describe_set(&self, set: usize) -> String {
        let name = words::set(&self.rules.sets()[set]);
        if self.rules.parts().sets[set].is_spread {
            return format!(
                "Every {name} gets as much of a colour as the others, give or take one."
            );
        }
        let mut all = 0;
        let mut met = 0;
        let mut over = 0;
        for (group, members) in self.groups.all().iter().enumerate() {
            if members.set() != set {
                continue;
            }
            let excess = |color| {
                self.cells_with(group, color)
                    .len()
                    .cmp(&members.quota(color))
            };
            all += 1;
            met += usize::from(self.rules.colors().all(|color| excess(color).is_eq()));
            over += usize::from(self.rules.colors().any(|color| excess(color).is_gt()));
        }
        if met == all {
            return format!("Every {name} has the right amount of each colour.");
        }
        let text = format!(
            "The colour counts are right in {met} of {}",
            count(all, &name)
        );
        match over {
            0 => text + ".",
            _ => format!("{text}, and too high in {over}."),
        }
    }

    /// The first broken rule, with the number of others.
    pub(crate) fn complaint(&self) -> Option<String> {
        let first = capitalised(
            &self
                .explainer()
                .violation(self.first_violation()?, &self.grid),
        );
        Some(match self.violations.len() - 1 {
            0 => first + ".",
            others => {
                format!("{first}. There are {} in all.", words::clashes(others + 1))
            }
        })
    }
}
