//! What a puzzle provides to be drawn on the shared board and worked with tools.

use super::drawing::Drawing;
use super::input::Input;
use super::reply::Reply;
use super::tool::{Guide, ToolButton};
use super::viewing::Viewing;
use crate::puzzle::bomb_module::BombModule;
use crate::puzzle::help::Spot;
use crate::puzzle::lesson::Lesson;
use crate::puzzle::{Position, Puzzle};

type Scene<I> = <<I as Interface>::Puzzle as Puzzle>::Scene;
type Edit<I> = <<I as Interface>::Puzzle as Puzzle>::Edit;

/// A value of the type holds what undo leaves alone, such as the selected tool.
pub(crate) trait Interface: Default + Send + Sync + 'static {
    type Puzzle: BombModule;
    type Tool: Copy;

    /// Whether Ctrl and Shift with a press mean something here. If not, they highlight.
    const HAS_MODIFIERS: bool = false;

    fn draw(&self, scene: &Scene<Self>, viewing: Viewing) -> Drawing;

    /// Groups of tools that belong together.
    fn tools(&self, position: &Position<Self::Puzzle>) -> Vec<Vec<(Self::Tool, ToolButton)>>;

    /// Whether a guided lesson has a use for a tool. It offers no others.
    fn serves(tool: Self::Tool, lesson: &Lesson, position: &Position<Self::Puzzle>) -> bool;

    fn guide(&self, position: &Position<Self::Puzzle>) -> Guide;

    /// Answers an input. None leaves it to the board, which for example moves the cursor.
    fn react(
        &mut self,
        position: &Position<Self::Puzzle>,
        input: Input<Self::Tool>,
        cursor: Spot,
    ) -> Option<Reply<Edit<Self>>>;

    /// Whether the selected tool explains spots instead of changing them.
    fn inspects(&self) -> bool;

    /// Hears where the cursor is after each input, for tools that depend on it.
    fn follow_cursor(&mut self, _cursor: Spot) {}

    /// Drops whatever was half typed, since the puzzle has been changed from elsewhere.
    fn interrupt(&mut self) {}

    /// Goes back to the usual tool, after a change of mode or of controls.
    fn put_tools_down(&mut self) {
        *self = Self::default();
    }
}
