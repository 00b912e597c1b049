//! Palettes and the shape of the cells, and a grid as SVG.

use std::fmt::{self, Write};

use super::words::{self, letter};
use crate::play::board::{Drawing, Figure, Rect, Shape};
use crate::play::prose::capitalised;
use crate::solver::color_grid::{Color, Grid, MAX_COLORS, Rules};

/// The letters with a hue of their own, in the order of every palette.
pub(super) const HUES: [(char, &str); MAX_COLORS] = [
    ('R', "red"),
    ('Y', "yellow"),
    ('B', "blue"),
    ('P', "purple"),
    ('G', "green"),
    ('O', "orange"),
    ('T', "teal"),
    ('W', "white"),
];
pub(crate) const PALETTES: [&str; 4] = ["classic", "pastel", "earth", "colour-blind"];
const INKS: [[u32; MAX_COLORS]; 4] = [
    [
        0xdb402e, 0xf4c430, 0x2f6fdb, 0x8c4fc9, 0x3aa655, 0xf28522, 0x1fb5b0, 0xf3f0e9,
    ],
    [
        0xf4978e, 0xfbe7a1, 0x9cc5f2, 0xc7a6e8, 0xa8dcaa, 0xfbc490, 0x8fdad6, 0xffffff,
    ],
    [
        0xa8442f, 0xd9ae52, 0x46688a, 0x7a5578, 0x6b8248, 0xc9793a, 0x4c908a, 0xe8dfc9,
    ],
    [
        0xd55e00, 0xf0e442, 0x0072b2, 0xcc79a7, 0x009e73, 0xe69f00, 0x56b4e9, 0xffffff,
    ],
];
/// A cell's width to its height, which is one more than its place here.
pub(crate) const ASPECTS: [&str; 4] = ["1:1", "1:2", "1:3", "1:4"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Look {
    /// Its place in [`PALETTES`].
    pub(crate) palette: usize,
    /// A cell's height, in widths.
    pub(crate) height: usize,
}

/// A colour of the rules, as the controls show it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Swatch {
    pub(crate) color: Color,
    pub(crate) letter: char,
    pub(crate) name: String,
    /// For CSS.
    pub(crate) ink: String,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            palette: 0,
            height: 3,
        }
    }
}

impl fmt::Display for Look {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.palette(), self.aspect())
    }
}

impl Look {
    pub(super) const SQUARE: Self = Self {
        palette: 0,
        height: 1,
    };

    /// Takes up each palette and aspect that the text names. A bare height will do for an aspect.
    pub(super) fn with(mut self, names: &str) -> Self {
        for name in names.split(' ') {
            let palette = PALETTES
                .iter()
                .position(|own| own.eq_ignore_ascii_case(name));
            let aspect = ASPECTS
                .iter()
                .position(|&own| own == name || &own[2..] == name);
            self.palette = palette.unwrap_or(self.palette);
            self.height = aspect.map_or(self.height, |place| place + 1);
        }
        self
    }

    pub(crate) fn palette(self) -> &'static str {
        PALETTES[self.palette]
    }

    pub(crate) fn aspect(self) -> &'static str {
        ASPECTS[self.height - 1]
    }

    /// A colour for CSS. A letter with no hue of its own takes one that the rules leave unused.
    pub(crate) fn ink(self, rules: &Rules, color: Color) -> String {
        let hue = |color| HUES.iter().position(|hue| hue.0 == letter(rules, color));
        let earlier = rules
            .colors()
            .take(color.index())
            .filter(|&own| hue(own).is_none())
            .count();
        let mut unused = (0..MAX_COLORS).filter(|&place| rules.color_of(HUES[place].0).is_none());
        format!(
            "#{:06x}",
            INKS[self.palette][hue(color).or(unused.nth(earlier)).unwrap_or(0)]
        )
    }

    pub(crate) fn swatches(self, rules: &Rules) -> Vec<Swatch> {
        let swatch = |color| Swatch {
            color,
            letter: letter(rules, color),
            name: capitalised(&words::color(rules, color)),
            ink: self.ink(rules, color),
        };
        rules.colors().map(swatch).collect()
    }

    /// The grid as a document. Only numbers go into it, so a player's text cannot become markup.
    pub(crate) fn svg(self, rules: &Rules, grid: &Grid) -> String {
        let (width, height) = (rules.size().columns, rules.size().rows * self.height);
        let mut svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}0" height="{height}0" viewBox="0 0 {width} {height}" shape-rendering="crispEdges">"#
        );
        for color in rules.colors() {
            let (ink, outline) = (self.ink(rules, color), self.outline(grid, color));
            _ = write!(svg, r#"<path fill="{ink}" d="{outline}"/>"#);
        }
        svg + "</svg>"
    }

    pub(super) fn drawing(self, rules: &Rules, grid: &Grid) -> Drawing {
        let patch = |color| {
            let figure = Figure::Patch {
                outline: self.outline(grid, color),
                fill: self.ink(rules, color),
            };
            Shape::new(figure, "patch", (0, 0))
        };
        let size = rules.size();
        Drawing {
            frame: Rect {
                x: 0,
                y: 0,
                width: size.columns as i32,
                height: (size.rows * self.height) as i32,
            },
            shapes: rules.colors().map(patch).collect(),
            ..Drawing::default()
        }
    }

    /// The cells of a colour as an SVG path, in which a cell is one unit wide.
    fn outline(self, grid: &Grid, color: Color) -> String {
        let (size, tall) = (grid.size(), self.height);
        let mut path = String::new();
        for cell in (0..size.area()).filter(|&cell| grid.get(cell) == Some(color)) {
            let (row, column) = size.position(cell);
            _ = write!(path, "M{column} {}h1v{tall}h-1z", row * tall);
        }
        path
    }
}
