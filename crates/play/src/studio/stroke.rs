//! What a canvas is told to paint.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

impl Area {
    /// The area, less so much on its left, top, right and bottom.
    pub(super) fn inset(self, [left, top, right, bottom]: [f64; 4]) -> Self {
        Self {
            left: self.left + left,
            top: self.top + top,
            width: self.width - left - right,
            height: self.height - top - bottom,
        }
    }
}

/// One thing to paint. Its areas are in the canvas's own pixels, so that cells meet with no blur.
#[derive(Clone, Debug, PartialEq)]
pub enum Stroke {
    Fill {
        ink: String,
        areas: Vec<Area>,
        /// The radius of the corners.
        radius: f64,
    },
    /// A line along the edge of an area.
    Outline {
        ink: String,
        line: f64,
        area: Area,
        radius: f64,
    },
    /// A line from an area's bottom left to its top right.
    Slash {
        ink: &'static str,
        line: f64,
        area: Area,
    },
    /// A letter in the middle of each area.
    Letters {
        ink: String,
        letter: char,
        size: f64,
        areas: Vec<Area>,
    },
}
