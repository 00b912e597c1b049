//! A generated puzzle's board: rounded tiles in their blocks, with a padlock on each given.

use super::camera::Layout;
use super::look::Ink;
use super::outline;
use super::painter::Painter;
use super::painting::{self, Extras};
use super::scene::Scene;
use super::stroke::{Area, Stroke};
use solver::color_grid::MAX_PUZZLE_CELLS;

const TRAY: &str = "#454c58";
const SOCKET: &str = "#1a1d23";

/// A tile's measures are shares of a cell's shorter side.
const GAP: f64 = 0.035;
const BLOCK_GAP: f64 = 0.05;
const RADIUS: f64 = 0.11;

/// `density` is the canvas's pixels to a CSS pixel.
pub fn board(scene: &Scene, layout: Layout, density: f64, extras: Extras) -> Vec<Stroke> {
    // A link can bring a grid whose cells are too small for all this.
    if layout.size.area() > MAX_PUZZLE_CELLS {
        return painting::board(scene, layout, density, extras);
    }
    let mut painter = Painter::new(scene, layout, density);
    let width = layout.cell_room() * density;
    let (trays, tiles) = trays_and_tiles(&painter, scene, width);
    painter.use_tiles(tiles);

    painter.radius = (RADIUS + GAP) * width;
    painter.fill(TRAY, trays);
    painter.radius = RADIUS * width;
    painter.fill(SOCKET, painter.areas(|cell| scene.grid.get(cell).is_none()));
    for color in scene.rules.colors() {
        painter.color(color, extras.has_letters);
    }
    painter.marks(extras.advice);
    // A finished grid loses its padlocks, so that it shows as a picture.
    if !scene.grid.is_full() || !scene.marks.is_empty() {
        for color in scene.rules.colors() {
            let ink = scene.look.ink(&scene.rules, color).contrast();
            for tile in painter.areas(|cell| scene.pins.get(cell) == Some(color)) {
                painter
                    .strokes
                    .extend(padlock(tile, ink, extras.has_letters));
            }
        }
    }
    painter.strokes
}

/// A tray for each block, and in it a tile for each cell.
fn trays_and_tiles(painter: &Painter, scene: &Scene, width: f64) -> (Vec<Area>, Vec<Area>) {
    let size = scene.rules.size();
    let block = outline::block_size(&scene.rules).unwrap_or(size);
    let gap = GAP * width;
    let mut trays = Vec::new();
    let mut tiles = Vec::new();
    for cell in 0..size.area() {
        let (row, column) = size.position(cell);
        let (down, along) = (row % block.rows, column % block.columns);
        let corner = painter.area(size.cell(row - down, column - along));
        let tray = Area {
            width: corner.width * block.columns as f64,
            height: corner.height * block.rows as f64,
            ..corner
        }
        .inset([BLOCK_GAP * width; 4]);
        if (down, along) == (0, 0) {
            trays.push(tray);
        }
        let room = tray.inset([gap; 4]);
        let (width, height) = (
            room.width / block.columns as f64,
            room.height / block.rows as f64,
        );
        let tile = Area {
            left: room.left + along as f64 * width,
            top: room.top + down as f64 * height,
            width,
            height,
        };
        tiles.push(tile.inset([gap; 4]));
    }
    (trays, tiles)
}

/// The padlock of a given, which makes way for a letter in the middle of its tile.
fn padlock(tile: Area, ink: Ink, has_letter: bool) -> [Stroke; 2] {
    let (side, place) = if has_letter { (0.2, 0.2) } else { (0.3, 0.5) };
    let side = side * tile.width.min(tile.height);
    let body = Area {
        left: tile.left + place * tile.width - side / 2.0,
        top: tile.top + place * tile.height - side * 0.15,
        width: side,
        height: side * 0.75,
    };
    let shackle = Area {
        top: body.top - side * 0.48,
        ..body.inset([side * 0.2, 0.0, side * 0.2, -side * 0.1])
    };
    [
        Stroke::Outline {
            ink: ink.to_string(),
            line: side * 0.16,
            area: shackle,
            radius: side * 0.3,
        },
        Stroke::Fill {
            ink: ink.to_string(),
            areas: vec![body],
            radius: side * 0.12,
        },
    ]
}
