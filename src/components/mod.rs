//! The components that pages are made of.

mod answer_bar;
mod bar;
mod board;
mod bomb;
mod brief;
pub(super) mod cards;
mod cell_grid;
mod controls;
mod copy_toast;
mod files;
mod header;
mod highlighter;
mod keyed;
mod keys;
mod messages;
mod notices;
mod paste_field;
mod picture;
mod piece_field;
mod preferences;
mod replay;
mod scoreboard;
mod screen;
mod stages;
mod theatre;
mod thumbnail;
mod today;
mod toolbar;
mod transport;
mod workbench;

pub(super) use answer_bar::AnswerBar;
pub(super) use board::Board;
pub(super) use bomb::BombPanel;
pub(super) use cell_grid::CellGrid;
pub(super) use controls::{
    BackLink, Field, Icon, IconButton, Select, SelectOrCustom, StartLink, Switch, aria, verbatim,
};
pub(super) use copy_toast::CopyToast;
pub(super) use files::{ExportButton, FilePicker, ImportButton};
pub(super) use header::Header;
pub(super) use keyed::Keyed;
pub(super) use keys::KeysDialog;
pub(super) use messages::{Alert, Complaint, ProblemText, Success};
pub(super) use notices::Notices;
pub(super) use paste_field::PasteField;
pub(super) use picture::Picture;
pub(super) use scoreboard::Scoreboard;
pub(super) use screen::Screen;
pub(super) use stages::Stages;
pub(super) use theatre::Theatre;
pub(super) use thumbnail::Thumbnail;
pub(crate) use today::{DayStrip, Streak};
pub(super) use toolbar::Toolbar;
pub(super) use transport::{Slider, Transport};
pub(super) use workbench::Workbench;
