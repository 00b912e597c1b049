//! Turns the parts of a scene into strokes.

mod lines;
mod marks;

use super::camera::Layout;
use super::scene::Scene;
use super::stroke::{Area, Stroke};
use solver::color_grid::{Color, MAX_CLASSIC_COLORS};

const EMPTY: &str = "#3a414c";
/// What a finished column is washed with.
pub const GREYED: &str = "#8b94a3c0";
/// The rim that sets a dark cell off from the board and from its neighbours.
const RIM: &str = "#aab2bf";
/// Dark inks that are nearer than this get their letters, asked for or not.
const MISTAKABLE: u32 = 110;
/// Cells that are narrower than this, in CSS pixels, have no room for seams and letters.
const ROOMY: f64 = 7.0;

pub(super) struct Painter<'a> {
    scene: &'a Scene,
    layout: Layout,
    /// The canvas's pixels to a CSS pixel.
    density: f64,
    /// The gap between cells.
    pub(super) seam: f64,
    /// Each cell's own area, where cells are tiles that stand apart.
    tiles: Vec<Area>,
    /// The radius of the corners of whatever is painted next.
    pub(super) radius: f64,
    visible: Vec<usize>,
    pub(super) strokes: Vec<Stroke>,
}

impl<'a> Painter<'a> {
    pub(super) fn new(scene: &'a Scene, layout: Layout, density: f64) -> Self {
        let has_seams = layout.cell_room() >= ROOMY && !scene.grid.is_full();
        Self {
            scene,
            layout,
            density,
            seam: if has_seams { 1.0 } else { 0.0 },
            tiles: Vec::new(),
            radius: 0.0,
            visible: (0..layout.size.area())
                .filter(|&cell| layout.shows(cell))
                .collect(),
            strokes: Vec::new(),
        }
    }

    pub(super) fn use_tiles(&mut self, tiles: Vec<Area>) {
        self.tiles = tiles;
        self.seam = 0.0;
    }

    pub(super) fn area(&self, cell: usize) -> Area {
        if let Some(&tile) = self.tiles.get(cell) {
            return tile;
        }
        let place = self.layout.place(cell);
        let extent = self.layout.cell;
        let snap = |pixels| self.snap(pixels);
        let (left, top) = (snap(place[0]), snap(place[1]));
        Area {
            left,
            top,
            width: snap(place[0] + extent[0]) - left,
            height: snap(place[1] + extent[1]) - top,
        }
    }

    /// Rounds CSS pixels to whole ones. The nudge keeps two sums for one edge from rounding apart.
    fn snap(&self, pixels: f64) -> f64 {
        (pixels * self.density + 0.501).floor()
    }

    /// The chosen cells that are in view, less their seams.
    pub(super) fn areas(&self, is_chosen: impl Fn(usize) -> bool) -> Vec<Area> {
        let chosen = self.visible.iter().filter(|&&cell| is_chosen(cell));
        chosen
            .map(|&cell| self.area(cell))
            .map(|area| Area {
                width: area.width - self.seam,
                height: area.height - self.seam,
                ..area
            })
            .collect()
    }

    pub(super) fn fill(&mut self, ink: &str, areas: Vec<Area>) {
        if !areas.is_empty() {
            self.strokes.push(Stroke::Fill {
                ink: ink.into(),
                areas,
                radius: self.radius,
            });
        }
    }

    /// The Program shades a cell from white, with every colour open, to black, with one.
    pub(super) fn empty_cells(&mut self) {
        let Scene {
            rules,
            grid,
            shades,
            ..
        } = self.scene;
        self.fill(EMPTY, self.areas(|cell| grid.get(cell).is_none()));
        if shades.is_empty() {
            return;
        }
        let colors = rules.colors().len();
        for open in 1..=colors {
            let grey = 255 * (open - 1) / (colors - 1);
            let areas =
                self.areas(|cell| usize::from(shades[cell]) == open && grid.get(cell).is_none());
            self.fill(&format!("rgb({grey} {grey} {grey})"), areas);
        }
    }

    pub(super) fn faded_cells(&mut self) {
        let Scene {
            rules,
            grid,
            look,
            faded,
            ..
        } = self.scene;
        let Some(faded) = faded else { return };
        for color in rules.colors() {
            let areas =
                self.areas(|cell| grid.get(cell).is_none() && faded.get(cell) == Some(color));
            self.fill(&format!("{}50", look.ink(rules, color)), areas);
        }
    }

    pub(super) fn greyed_columns(&mut self) {
        let size = self.layout.size;
        let column = |&column: &usize| self.span(column, size.cell(size.rows - 1, column));
        self.fill(
            GREYED,
            self.scene.greyed_columns.iter().map(column).collect(),
        );
    }

    /// The rectangle from one cell's top left corner to another's bottom right.
    fn span(&self, first: usize, last: usize) -> Area {
        let (first, last) = (self.area(first), self.area(last));
        Area {
            width: last.left + last.width - first.left,
            height: last.top + last.height - first.top,
            ..first
        }
    }

    /// The cells of a colour, and its pencil marks.
    pub(super) fn color(&mut self, color: Color, has_letters: bool) {
        let Scene {
            rules,
            grid,
            notes,
            look,
            ..
        } = self.scene;
        let cells = self.areas(|cell| grid.get(cell) == Some(color));
        let noted = self.areas(|cell| grid.get(cell).is_none() && notes[cell].contains(color));
        let noted: Vec<_> = noted
            .into_iter()
            .map(|cell| self.note(cell, color))
            .collect();
        for areas in [cells, noted] {
            let Some(&first) = areas.first() else {
                continue;
            };
            let ink = look.ink(rules, color);
            if ink.is_dark() && self.layout.cell_room() >= ROOMY {
                self.fill(RIM, areas.clone());
                let rim = [self.density.round().max(1.0); 4];
                self.fill(
                    &ink.to_string(),
                    areas.iter().map(|area| area.inset(rim)).collect(),
                );
            } else {
                self.fill(&ink.to_string(), areas.clone());
            }
            if (has_letters || self.is_mistakable(color)) && self.layout.cell_room() >= ROOMY {
                let is_cell = first.width > self.layout.cell[0] * self.density * 0.6;
                let size = if is_cell {
                    first.width.min(first.height / 2.0)
                } else {
                    first.width
                };
                let letter = rules.letter(color);
                self.strokes.push(Stroke::Letters {
                    ink: ink.contrast().to_string(),
                    letter,
                    size,
                    areas,
                });
            }
        }
    }

    fn is_mistakable(&self, color: Color) -> bool {
        let Scene { rules, look, .. } = self.scene;
        let ink = look.ink(rules, color);
        let others = rules.colors().filter(|&other| other != color);
        let mut inks = others.map(|other| look.ink(rules, other));
        ink.is_dark() && inks.any(|other| other.is_dark() && other.distance(ink) < MISTAKABLE)
    }

    /// Notes keep a place for each colour, along a long cell or two abreast in a squarish one.
    fn note(&self, cell: Area, color: Color) -> Area {
        let colors = self.scene.rules.colors().len();
        let across = match self.scene.aspect().tallness() {
            _ if colors > MAX_CLASSIC_COLORS => colors.isqrt(),
            ..=0.5 => colors,
            2.0.. => 1,
            _ => 2,
        };
        let down = colors.div_ceil(across);
        let (width, height) = (cell.width / across as f64, cell.height / down as f64);
        let (column, row) = (
            (color.index() % across) as f64,
            (color.index() / across) as f64,
        );
        let side = width.min(height) * 0.55;
        Area {
            left: cell.left + (column + 0.5) * width - side / 2.0,
            top: cell.top + (row + 0.5) * height - side / 2.0,
            width: side,
            height: side,
        }
    }

    pub(super) fn pins(&mut self) {
        let side = self.density * (self.layout.cell_room() / 3.0).min(8.0);
        let dot = |cell: Area| Area {
            left: cell.left + side / 2.0,
            top: cell.top + side / 2.0,
            width: side,
            height: side,
        };
        let Scene {
            rules, pins, look, ..
        } = self.scene;
        for color in rules.colors() {
            let pinned = self.areas(|cell| pins.get(cell) == Some(color));
            let ink = format!("{}b0", look.ink(rules, color).contrast());
            self.fill(&ink, pinned.into_iter().map(dot).collect());
        }
    }
}
