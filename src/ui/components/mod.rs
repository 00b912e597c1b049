//! The components that pages are made of.

mod board;
mod bomb_field;
pub(super) mod cards;
mod controls;
mod copy_toast;
mod files;
mod header;
mod keyed;
mod keys;
mod messages;
mod notices;
mod picture;
mod scoreboard;
mod timeline;
mod toolbar;
mod workbench;

pub(super) use board::Board;
pub(super) use controls::{Field, Icon, IconButton, Select, aria, verbatim};
pub(super) use copy_toast::CopyToast;
pub(super) use files::{ExportButton, FilePicker, ImportButton};
pub(super) use header::Header;
pub(super) use keyed::Keyed;
pub(super) use keys::KeysDialog;
pub(super) use messages::{Alert, Complaint, ProblemText, Success};
pub(super) use notices::Notices;
pub(super) use picture::Thumbnail;
pub(super) use scoreboard::Scoreboard;
pub(super) use timeline::{FrameCaption, Slider, Timeline, Transport};
pub(super) use toolbar::Toolbar;
pub(super) use workbench::Workbench;
