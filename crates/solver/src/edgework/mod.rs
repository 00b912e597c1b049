//! All that a module can depend on: a bomb's widgets, its rule seed and its running counts.
//!
//! ```
//! use cellmate::solver::edgework::Edgework;
//!
//! let mut edgework: Edgework = "3B 2H // *BOB CAR // [DVI, RJ] [Empty] // AB1CD2".parse()?;
//! assert_eq!(edgework.batteries, Some(3));
//! edgework.strikes = Some(1);
//! assert_eq!(edgework.to_string(), "AB1CD2 3B 2H *BOB CAR [DVI, RJ] [Empty] strikes=1");
//! # Ok::<(), cellmate::Error>(())
//! ```

mod counts;
mod draw;
mod known;
mod piece;
mod widgets;

pub use counts::Counts;
pub use known::Edgework;
pub use piece::{Missing, Piece};
pub use widgets::{Indicator, Port, Ports};
