//! Turns the mouse and fingers into paint, pins, zoom and pan.

use super::camera::{Camera, Layout, Point};
use super::edit::{Edit, Layer};
use super::letter_grid::FREE;
use super::setup::Setup;
use super::sketch::{Rectangle, Sketch};
use super::work::Work;
use crate::puzzle::mode::Mode;
use solver::color_grid::Size;

pub const ZOOM_STEP: f64 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    /// Paints the colour that has this letter.
    Color(char),
    Erase,
    /// Changes nothing, so dragging pans.
    Inspect,
    /// Pins a rectangle of the design.
    Keep,
    /// Exchanges two cells of the design.
    Swap,
}

/// The board that a [`StudioInput`] works on.
#[derive(Clone, Copy)]
pub struct Surface<'a> {
    pub setup: &'a Setup,
    pub work: &'a Work,
    pub mode: Mode,
    /// Whether the board shows the player's own cells.
    pub can_paint: bool,
    pub layout: Layout,
}

#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    pub id: i32,
    /// The pointer's place, from the canvas's top left corner.
    pub at: Point,
    pub contact: Contact,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contact {
    LeftButton,
    RightButton,
    OtherButton,
    /// The first finger or pen on the screen.
    Finger,
    FurtherFinger,
}

#[derive(Clone, Debug, Default, PartialEq)]
enum Gesture {
    #[default]
    Pan,
    /// A finger may be starting to scroll or pinch, so it paints only by a whole tap.
    MayTap(usize),
    /// A stroke, only sketched until the pointer lifts, so that it costs the same on any grid.
    Paint {
        letter: char,
        cells: Vec<usize>,
    },
    Keep(Rectangle),
    /// A cell of the design on its way to another.
    Carry {
        from: usize,
        to: usize,
    },
}

/// Turns the pointer and the keys into edits. Most input gives none, and leaves the puzzle alone.
#[derive(Clone, Debug, Default)]
pub struct StudioInput {
    tool: Option<Tool>,
    pub has_pencil: bool,
    pub shows_open_colors: bool,
    pub camera: Camera,
    pub(super) cursor: usize,
    /// The cell that was last inspected on purpose, as opposed to passed over.
    pub inspected: usize,
    /// The first corner of an area to keep, or the first cell of a swap, where two taps give those.
    pub(super) corner: Option<usize>,
    /// Whether the player is pointing at the cursor's cell, with a pointer or the keys.
    pub(super) is_pointing: bool,
    /// Whether the last key typed a cell, after which Space only parts the rows.
    pub(super) is_typing: bool,
    /// Each pointer that is down, as it last was.
    down: Vec<Pointer>,
    gesture: Gesture,
}

impl StudioInput {
    /// The tool in use. Until one is taken, that is Inspect for a design and else the first colour.
    pub fn tool(&self, setup: &Setup, mode: Mode) -> Tool {
        let first = Tool::Color(setup.rules.color_rules()[0].letter);
        // With no pins, a design is on its way.
        let has_design = || !setup.design.grid.is_blank() || setup.pins.is_blank();
        match self.tool {
            Some(Tool::Color(letter)) if setup.rules.color_of(letter).is_none() => first,
            Some(Tool::Swap) if setup.design.grid.is_blank() => Tool::Inspect,
            Some(tool) => tool,
            None if mode == Mode::Read && has_design() => Tool::Inspect,
            None => first,
        }
    }

    pub fn take(&mut self, tool: Tool) {
        self.tool = Some(tool);
        self.corner = None;
    }

    /// Goes back to the mode's usual tool.
    pub fn put_down(&mut self) {
        self.tool = None;
        self.corner = None;
    }

    pub fn pointed(&self, size: Size) -> Option<usize> {
        Some(self.cursor).filter(|&cell| self.is_pointing && cell < size.area())
    }

    pub fn stop_pointing(&mut self) {
        self.is_pointing = false;
    }

    /// What is drawn of a gesture that has yet to make its move.
    pub fn sketch(&self, size: Size) -> Option<Sketch> {
        match (&self.gesture, self.corner) {
            (Gesture::Paint { letter, cells }, _) => Some(Sketch::of_stroke(size, *letter, cells)),
            (Gesture::Keep(area), _) => Some(Sketch::of_area(size, *area)),
            (&Gesture::Carry { from, to }, _) => Some(Sketch::of_cells(size, &[from, to])),
            (_, Some(from)) if self.tool == Some(Tool::Swap) => {
                Some(Sketch::of_cells(size, &[from]))
            }
            (_, Some(from)) => Some(Sketch::of_area(
                size,
                Rectangle {
                    from,
                    to: self.cursor,
                },
            )),
            (_, None) => None,
        }
    }

    pub fn press(&mut self, pointer: Pointer, surface: Surface) {
        // A pointer that was lifted unseen must not turn the next press into a pinch.
        if pointer.contact != Contact::FurtherFinger {
            self.down.clear();
        }
        self.down.push(pointer);
        self.is_typing = false;
        let cell = surface.layout.cell_at(pointer.at);
        let cell = cell.filter(|_| self.down.len() == 1);
        self.point_at(cell);
        self.gesture = cell.map_or(Gesture::Pan, |cell| {
            self.begin(pointer.contact, cell, surface)
        });
    }

    pub fn travel(&mut self, pointer: Pointer, layout: &Layout) {
        if matches!(self.gesture, Gesture::Pan | Gesture::MayTap(_)) {
            self.point_at(layout.cell_at(pointer.at).filter(|_| self.down.len() < 2));
        }
        let Some(held) = self.down.iter_mut().find(|held| held.id == pointer.id) else {
            return;
        };
        let from = std::mem::replace(&mut held.at, pointer.at);
        let other = self.down.iter().find(|other| other.id != pointer.id);
        match (other, &mut self.gesture) {
            (Some(other), _) => self.camera.pinch(layout, other.at, from, pointer.at),
            // A quick drag skips cells, so the way between is walked.
            (None, Gesture::Paint { cells, .. }) => {
                cells.extend(layout.cells_along(from, pointer.at));
                cells.dedup();
            }
            (None, Gesture::Keep(area)) => area.to = layout.nearest_cell(pointer.at),
            (None, Gesture::Carry { to, .. }) => *to = layout.nearest_cell(pointer.at),
            (None, Gesture::Pan | Gesture::MayTap(_)) => {
                self.camera.carry(layout, from, pointer.at, 1.0);
            }
        }
    }

    pub fn lift(&mut self, pointer: Pointer, surface: Surface) -> Option<Edit> {
        self.down.retain(|held| held.id != pointer.id);
        // The gesture must last until `tap`, which the browser calls for after the lift.
        if matches!(self.gesture, Gesture::MayTap(_)) {
            return None;
        }
        match std::mem::take(&mut self.gesture) {
            Gesture::Paint { letter, cells } => {
                self.point_at(surface.layout.cell_at(pointer.at));
                stroke(cells, letter, self.has_pencil, surface)
            }
            Gesture::Keep(area) => {
                self.cursor = area.to;
                self.keep(area, surface.setup)
            }
            Gesture::Carry { from, to } => {
                self.cursor = to;
                self.corner = if from == to { self.corner } else { Some(from) };
                self.swap(to, surface.setup)
            }
            Gesture::Pan | Gesture::MayTap(_) => None,
        }
    }

    /// The browser has taken the pointer for itself, as it does to scroll.
    pub fn cancel(&mut self, pointer: Pointer) {
        self.down.retain(|held| held.id != pointer.id);
        self.gesture = Gesture::Pan;
    }

    /// The browser has judged the last press to be a click, and not a scroll.
    pub fn tap(&mut self, surface: Surface) -> Option<Edit> {
        match std::mem::take(&mut self.gesture) {
            Gesture::MayTap(cell) => self.use_tool(cell, self.has_pencil, surface),
            _ => None,
        }
    }

    /// Tells whether it zoomed. With nothing to zoom out of, the page should scroll instead.
    pub fn wheel(&mut self, at: Point, pixels_down: f64, layout: &Layout) -> bool {
        let zooms = pixels_down < 0.0 || self.camera.is_zoomed();
        if zooms {
            let factor = 1.0 - pixels_down.clamp(-100.0, 100.0) / 400.0;
            self.camera.carry(layout, at, at, factor);
        }
        zooms
    }

    pub(super) fn use_tool(
        &mut self,
        cell: usize,
        is_note: bool,
        surface: Surface,
    ) -> Option<Edit> {
        match self.tool(surface.setup, surface.mode) {
            Tool::Inspect => {
                self.inspected = cell;
                None
            }
            Tool::Keep => self.keep(self.area_to(cell), surface.setup),
            Tool::Swap => self.swap(cell, surface.setup),
            _ => stroke(
                vec![cell],
                self.letter_for(cell, surface)?,
                is_note,
                surface,
            ),
        }
    }

    /// Drops an area or a swap that is half given. It tells whether there was one.
    pub(super) fn give_up(&mut self) -> bool {
        let was_dragging = matches!(
            std::mem::take(&mut self.gesture),
            Gesture::Keep(_) | Gesture::Paint { .. } | Gesture::Carry { .. }
        );
        self.corner.take().is_some() || was_dragging
    }

    fn begin(&self, contact: Contact, cell: usize, surface: Surface) -> Gesture {
        let paint = |letter| Gesture::Paint {
            letter,
            cells: vec![cell],
        };
        match (contact, self.tool(surface.setup, surface.mode)) {
            _ if !surface.can_paint => Gesture::Pan,
            (Contact::LeftButton | Contact::Finger, Tool::Keep) => {
                Gesture::Keep(self.area_to(cell))
            }
            (Contact::LeftButton, Tool::Swap) => Gesture::Carry {
                from: cell,
                to: cell,
            },
            (Contact::LeftButton, _) => self
                .letter_for(cell, surface)
                .map_or(Gesture::MayTap(cell), paint),
            (Contact::RightButton, _) => paint(FREE),
            (Contact::Finger, _) => Gesture::MayTap(cell),
            (Contact::OtherButton | Contact::FurtherFinger, _) => Gesture::Pan,
        }
    }

    fn area_to(&self, cell: usize) -> Rectangle {
        Rectangle {
            from: self.corner.unwrap_or(cell),
            to: cell,
        }
    }

    /// One cell alone is a first corner, which the next tap or drag goes on from.
    fn keep(&mut self, area: Rectangle, setup: &Setup) -> Option<Edit> {
        if self.corner.take().is_none() && area.from == area.to {
            self.corner = Some(area.from);
            return None;
        }
        Some(area.keep(setup))
    }

    /// The first cell is picked up, and the second takes its place. The same one is put back.
    fn swap(&mut self, cell: usize, setup: &Setup) -> Option<Edit> {
        let first = self.corner.take();
        let status = setup.status();
        let cells = status.shown()?.cells();
        let Some(first) = first.filter(|&first| first < cells.len()) else {
            self.corner = Some(cell);
            return None;
        };
        (cells[first] != *cells.get(cell)?).then_some(Edit::Swap(first, cell))
    }

    /// What the tool would put in a cell. A colour takes itself away again.
    fn letter_for(&self, cell: usize, surface: Surface) -> Option<char> {
        let Setup { rules, pins, .. } = surface.setup;
        let present = match surface.mode {
            _ if cell >= rules.size().area() => return None,
            Mode::Read => pins.get(cell).map(|color| rules.letter(color)),
            Mode::Solve | Mode::Generated => surface.work.paint.get(cell),
        };
        match self.tool(surface.setup, surface.mode) {
            Tool::Color(letter) if self.has_pencil && surface.mode != Mode::Read => Some(letter),
            Tool::Color(letter) if present != Some(letter) => Some(letter),
            Tool::Color(_) | Tool::Erase => Some(FREE),
            Tool::Inspect | Tool::Keep | Tool::Swap => None,
        }
    }

    fn point_at(&mut self, cell: Option<usize>) {
        self.is_pointing = cell.is_some();
        self.cursor = cell.unwrap_or(self.cursor);
    }
}

/// Pins in Read, and otherwise paint or pencil marks.
pub(super) fn stroke(
    mut cells: Vec<usize>,
    letter: char,
    is_note: bool,
    surface: Surface,
) -> Option<Edit> {
    let layer = match surface.mode {
        _ if !surface.can_paint => return None,
        Mode::Read => Layer::Pins,
        _ if is_note && letter != FREE => Layer::Notes,
        _ => Layer::Paint,
    };
    if layer == Layer::Notes {
        // A mark under paint would never be seen.
        cells.retain(|&cell| surface.work.paint.get(cell).is_none());
    }
    (!cells.is_empty()).then_some(Edit::Stroke(layer, letter, cells))
}
