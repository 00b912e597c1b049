//! Collects the cells of a readout, and notices a row that is too short or too long.

use super::problem::Problem;
use super::prose::count;
use super::scanner::Scanner;

#[derive(Clone)]
pub struct Rows<'a, T> {
    widths: &'static [usize],
    /// Each cell, and where it was read.
    cells: Vec<(T, Scanner<'a>)>,
}

impl<'a, T: Copy> Rows<'a, T> {
    pub(crate) fn new(widths: &'static [usize]) -> Self {
        Self {
            widths,
            cells: Vec::new(),
        }
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn cells(&self) -> impl Iterator<Item = T> {
        self.cells.iter().take(self.size()).map(|&(cell, _)| cell)
    }

    /// Adds a run of equal cells. A few too many are let in, so that the long row can be named.
    pub fn push(&mut self, cell: T, times: usize, at: Scanner<'a>) -> Result<(), Problem> {
        let room = 2 * self.size() - self.len();
        self.cells
            .extend(std::iter::repeat_n((cell, at), times.min(room)));
        if times > room {
            self.check_count()
        } else {
            Ok(())
        }
    }

    pub(crate) fn check(&self) -> Result<(), Problem> {
        let cells_off = Some(self.len().abs_diff(self.size()));
        self.check_count().map_err(|problem| Problem {
            cells_off,
            ..problem
        })
    }

    fn check_count(&self) -> Result<(), Problem> {
        self.check_split(|gap| !gap.is_empty())?;
        self.check_split(|gap| gap.contains(['\n', '\r']))?;
        let size = self.size();
        match self.cells.get(size) {
            Some((_, at)) => Err(at.fault(&format!("makes more than {size} cells."))),
            None if self.len() == size => Ok(()),
            None => Err(self.missing()),
        }
    }

    fn missing(&self) -> Problem {
        let mut ends = self.widths.iter().scan(0, |end, width| {
            *end += width;
            Some(*end)
        });
        let row = ends.position(|end| end > self.len()).unwrap_or(0) + 1;
        let missing = count(self.size() - self.len(), "cell");
        Problem::new(format!(
            "The grid is incomplete: {missing} missing, from row {row} on."
        ))
    }

    /// Where the breaks give as many groups as there are rows, the groups are the rows.
    fn check_split(&self, is_break: fn(&str) -> bool) -> Result<(), Problem> {
        let groups: Vec<_> = self
            .cells
            .chunk_by(|_, (_, at)| !is_break(&at.gap()))
            .collect();
        if groups.len() != self.widths.len() || groups.iter().any(|group| group.len() < 3) {
            return Ok(());
        }
        for (row, (group, &width)) in (1..).zip(groups.iter().zip(self.widths)) {
            if group.len() != width {
                let cells = count(group.len(), "cell");
                let complaint = format!("is row {row}, which has {cells} and needs {width}.");
                return Err(group[0].1.fault(&complaint));
            }
        }
        Ok(())
    }

    fn size(&self) -> usize {
        self.widths.iter().sum()
    }
}
