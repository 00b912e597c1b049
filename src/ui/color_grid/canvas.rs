//! Paints a scene on a canvas.

use leptos::prelude::{ReadUntracked, document, window};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::camera::{Camera, Layout, Point};
use super::position;
use crate::play::color_grid::look::Look;
use crate::play::color_grid::{Mark, Scene, words};
use crate::play::help::Tone;
use crate::solver::color_grid::Distribution;
use crate::ui::preferences::Preference;
use crate::ui::{Model, model};

pub(super) const BOARD: &str = "grid-canvas";
pub(super) const RIVAL: &str = "rival-canvas";
const BLACK: &str = "#0e1013";
/// Narrower cells have no room for seams and letters.
const ROOMY: f64 = 7.0;

fn find(id: &str) -> Option<HtmlCanvasElement> {
    Some(document().get_element_by_id(id)?.unchecked_into())
}

/// The board's top left corner in the window, and where the grid lies on it.
pub(super) fn measure(model: &Model) -> Option<(Point, Layout)> {
    let (setup, bounds) = (
        position(model)?.setup,
        find(BOARD)?.get_bounding_client_rect(),
    );
    let extent = [bounds.width(), bounds.height()];
    let layout = model
        .studio
        .hand
        .camera
        .layout(setup.rules.size(), setup.look.height, extent);
    Some(([bounds.left(), bounds.top()], layout))
}

pub(super) fn repaint() {
    let model = model::signal().read_untracked();
    if model.studio.awaits_paint.take() {
        paint_board(&model);
        paint_rival(&model);
    }
}

fn paint_rival(model: &Model) -> Option<()> {
    model.studio.watch.as_ref()?;
    let setup = position(model)?.setup;
    let scene = Scene::plain(setup, model.studio.fill.as_ref()?.grid()?.clone());
    Painter::on(RIVAL, &scene, setup.look, Camera::default())?.cells(setup.look, false);
    Some(())
}

pub(super) fn mark_ink(mark: Mark) -> &'static str {
    match mark {
        Mark::Fault => "#fff",
        Mark::Subject => "#4da3ff",
        Mark::Ground => "#cfe5ff",
        Mark::Last => "#22dd44",
        Mark::Erased => "#ff8c1a",
        Mark::Next => "#00e5ff",
        Mark::Pink => "#ff6e9c55",
        Mark::Conflict => "#ff22ee",
    }
}

fn paint_board(model: &Model) -> Option<()> {
    let (scene, hand) = (model.studio.scene.as_ref()?, &model.studio.hand);
    let look = position(model)?.setup.look;
    let painter = Painter::on(BOARD, scene, look, hand.camera)?;
    painter.cells(look, Preference::Letters.is_on(&model.desk));
    let is_blocks = |set: &Distribution| matches!(set, Distribution::Blocks { .. });
    let blocks = scene.rules.sets().iter().position(is_blocks);
    let is_worked_on = model.session().is_generated() || !scene.grid.is_full();
    match (hand.lit_set(), blocks.filter(|_| is_worked_on)) {
        (Some(set), _) => painter.borders(set, "#fff"),
        (None, Some(set)) => painter.borders(set, "#8b94a3"),
        (None, None) => {}
    }
    if let Some(cell) = hand.pointed() {
        painter.light(cell, hand.lit_set());
    }
    for &(cell, mark) in &scene.marks {
        painter.mark(cell, mark);
    }
    if let Some(advice) = model.session().advice() {
        advice
            .grounds
            .iter()
            .for_each(|&cell| painter.mark(cell, Mark::Ground));
        let mark = if advice.tone == Tone::Mistake {
            Mark::Fault
        } else {
            Mark::Subject
        };
        advice.subject.inspect(|&cell| painter.mark(cell, mark));
    }
    hand.pointed()
        .map(|cell| painter.outline(cell, "#f2a01d", 2.0))
}

/// Draws in the canvas's own pixels, so that cells meet with no blur.
struct Painter<'a> {
    context: CanvasRenderingContext2d,
    scene: &'a Scene,
    layout: Layout,
    /// Canvas pixels to a CSS pixel.
    density: f64,
    visible: Vec<usize>,
}

impl<'a> Painter<'a> {
    fn on(id: &str, scene: &'a Scene, look: Look, camera: Camera) -> Option<Self> {
        let (canvas, density) = (find(id)?, window().device_pixel_ratio());
        let bounds = canvas.get_bounding_client_rect();
        let extent = [bounds.width(), bounds.height()];
        // Setting the size also clears it.
        canvas.set_width((extent[0] * density).round() as u32);
        canvas.set_height((extent[1] * density).round() as u32);
        let layout = camera.layout(scene.rules.size(), look.height, extent);
        let visible = (0..layout.size.area())
            .filter(|&cell| layout.shows(cell))
            .collect();
        let context = canvas.get_context("2d").ok()??.unchecked_into();
        Some(Self {
            context,
            scene,
            layout,
            density,
            visible,
        })
    }

    /// Left, top, width and height.
    fn bounds(&self, cell: usize) -> [f64; 4] {
        let (place, extent) = (self.layout.place(cell), self.layout.cell);
        // The nudge keeps two sums for one edge from rounding apart.
        let snap = |pixels: f64| (pixels * self.density + 0.501).floor();
        let (left, top) = (snap(place[0]), snap(place[1]));
        [
            left,
            top,
            snap(place[0] + extent[0]) - left,
            snap(place[1] + extent[1]) - top,
        ]
    }

    fn ink(&self, ink: &str) {
        self.context.set_fill_style_str(ink);
    }

    fn fill(&self, cell: usize, seam: f64) {
        let [left, top, width, height] = self.bounds(cell);
        self.context
            .fill_rect(left, top, width - seam, height - seam);
    }

    fn cells(&self, look: Look, is_lettered: bool) {
        let Scene {
            rules,
            grid,
            pins,
            notes,
            shades,
            ..
        } = self.scene;
        let is_roomy = self.layout.cell[0] >= ROOMY;
        let seam = if is_roomy && !grid.is_full() {
            1.0
        } else {
            0.0
        };
        self.ink("#3a414c");
        self.each(&|cell| grid.get(cell).is_none(), &|cell| {
            self.fill(cell, seam)
        });
        let (colors, width) = (rules.colors().len(), self.layout.cell[0] * self.density);
        for open in (1..=colors).filter(|_| !shades.is_empty()) {
            let has_shade =
                |cell| shades.get(cell) == Some(&(open as u8)) && grid.get(cell).is_none();
            self.ink(&format!(
                "#{:06x}",
                255 * (open - 1) / (colors - 1) * 0x01_01_01
            ));
            self.each(&has_shade, &|cell| self.fill(cell, seam));
        }
        self.context.set_text_align("center");
        self.context.set_text_baseline("middle");
        for color in rules.colors() {
            let has_color = |cell| grid.get(cell) == Some(color);
            let has_note = |cell| grid.get(cell).is_none() && notes[cell].contains(color);
            // Notes keep a place for each colour: two abreast in a square cell, else one.
            let across = if look.height == 1 { 2 } else { 1 };
            let note = |cell| {
                let [left, top, width, height] = self.bounds(cell);
                let (wide, tall) = (
                    width / across as f64,
                    height / colors.div_ceil(across) as f64,
                );
                let (x, y) = (
                    (color.index() % across) as f64,
                    (color.index() / across) as f64,
                );
                (
                    left + (x + 0.5) * wide,
                    top + (y + 0.5) * tall,
                    wide.min(tall) * 0.55,
                )
            };
            self.ink(&look.ink(rules, color));
            self.each(&has_color, &|cell| self.fill(cell, seam));
            self.each(&has_note, &|cell| {
                let (x, y, side) = note(cell);
                self.context
                    .fill_rect(x - side / 2.0, y - side / 2.0, side, side);
            });
            if is_lettered && is_roomy {
                let letter = words::letter(rules, color).to_string();
                let write = |x, y, size: f64| {
                    self.context
                        .set_font(&format!("600 {}px sans-serif", size as usize));
                    _ = self.context.fill_text(&letter, x, y);
                };
                self.ink(BLACK);
                self.each(&has_color, &|cell| {
                    let [left, top, wide, tall] = self.bounds(cell);
                    write(left + wide / 2.0, top + tall / 2.0, width.min(tall / 2.0));
                });
                self.each(&has_note, &|cell| {
                    let (x, y, side) = note(cell);
                    write(x, y, side);
                });
            }
        }
        self.ink("#0e1013b0");
        self.each(&|cell| pins.get(cell).is_some(), &|cell| {
            let ([left, top, ..], side) =
                (self.bounds(cell), (width / 3.0).min(8.0 * self.density));
            self.context
                .fill_rect(left + side / 2.0, top + side / 2.0, side, side);
        });
    }

    fn each(&self, is_chosen: &dyn Fn(usize) -> bool, draw: &dyn Fn(usize)) {
        self.visible
            .iter()
            .filter(|&&cell| is_chosen(cell))
            .for_each(|&cell| draw(cell));
    }

    /// Lines between the groups of a set.
    fn borders(&self, set: usize, ink: &str) {
        let (size, group) = (self.layout.size, |cell| self.scene.groups.of(cell).nth(set));
        let line = self.density
            * if self.layout.cell[0] > 3.0 * ROOMY {
                2.0
            } else {
                1.0
            };
        self.ink(ink);
        for &cell in &self.visible {
            let ([left, top, width, height], (row, column)) =
                (self.bounds(cell), size.position(cell));
            if column > 0 && group(cell) != group(cell - 1) {
                self.context.fill_rect(left - line, top, line, height);
            }
            if row > 0 && group(cell) != group(cell - size.columns) {
                self.context.fill_rect(left, top - line, width, line);
            }
        }
    }

    /// Dims all but a cell's groups, or its group in one set.
    fn light(&self, pointed: usize, only: Option<usize>) {
        let Scene { groups, grid, .. } = self.scene;
        let is_lit = |cell| {
            let mut pairs = groups.of(cell).zip(groups.of(pointed)).enumerate();
            pairs.any(|(set, (own, other))| own == other && only.is_none_or(|only| only == set))
        };
        self.ink(if only.is_some() {
            "#0e101399"
        } else {
            "#0e101355"
        });
        self.each(&|cell| !is_lit(cell), &|cell| self.fill(cell, 0.0));
        self.ink("#ffffff22");
        self.each(&|cell| is_lit(cell) && grid.get(cell).is_none(), &|cell| {
            self.fill(cell, 0.0)
        });
    }

    fn mark(&self, cell: usize, mark: Mark) {
        let ink = mark_ink(mark);
        match mark {
            Mark::Pink if self.scene.grid.get(cell).is_some() => {}
            Mark::Pink => {
                self.ink(ink);
                self.fill(cell, 0.0);
            }
            Mark::Fault | Mark::Erased => {
                let [left, top, width, height] = self.bounds(cell);
                self.outline(cell, ink, 2.0);
                self.context.begin_path();
                self.context.move_to(left, top + height);
                self.context.line_to(left + width, top);
                self.context.stroke();
            }
            Mark::Ground => self.outline(cell, ink, 2.0),
            _ => self.outline(cell, ink, 4.0),
        }
    }

    /// A dark edge keeps it visible on a cell of its own colour.
    fn outline(&self, cell: usize, ink: &str, pixels: f64) {
        let [left, top, width, height] = self.bounds(cell);
        let line = (pixels * self.density).min(width / 5.0).max(1.0);
        for (ink, line) in [(BLACK, line * 1.5), (ink, line)] {
            self.context.set_stroke_style_str(ink);
            self.context.set_line_width(line);
            self.context.stroke_rect(
                left + line / 2.0,
                top + line / 2.0,
                width - line,
                height - line,
            );
        }
    }
}

/// The grid alone, as the address of a PNG image.
pub(super) fn png(scene: &Scene, look: Look) -> Option<String> {
    let size = scene.rules.size();
    let width = (2048 / size.columns.max(size.rows * look.height)).clamp(4, 64);
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width((width * size.columns) as u32);
    canvas.set_height((width * size.rows * look.height) as u32);
    let cell = [width as f64, (width * look.height) as f64];
    let painter = Painter {
        context: canvas.get_context("2d").ok()??.unchecked_into(),
        scene,
        layout: Layout {
            size,
            canvas: [0.0; 2],
            corner: [0.0; 2],
            cell,
        },
        density: 1.0,
        visible: (0..size.area()).collect(),
    };
    for color in scene.rules.colors() {
        painter.ink(&look.ink(&scene.rules, color));
        painter.each(&|cell| scene.grid.get(cell) == Some(color), &|cell| {
            painter.fill(cell, 0.0)
        });
    }
    canvas.to_data_url().ok()
}
