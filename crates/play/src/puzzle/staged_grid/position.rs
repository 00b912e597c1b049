//! Which module a staged grid is, and how it stands.

use super::module::GridModule;
use super::work::Edit;
use crate::puzzle::Position;
use crate::puzzle::scratch::{Scratch, Stroke};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct StagedGrid(pub(crate) &'static GridModule);

impl Position<'_, StagedGrid> {
    pub(super) fn module(&self) -> &'static GridModule {
        self.puzzle.0
    }

    pub(super) fn scratch(&self) -> Scratch {
        self.work.scratch(self.module(), self.setup)
    }

    /// The work as it counts towards the answer. The module itself knows nothing of marks.
    pub(super) fn counted(&self) -> Scratch {
        let mut scratch = self.scratch();
        if self.options.on_module {
            scratch.marks.clear();
        }
        scratch
    }

    pub(super) fn edit(&self, stroke: Stroke) -> Edit {
        Edit::of(stroke, &self.module().format.start(&self.setup.cells))
    }
}
