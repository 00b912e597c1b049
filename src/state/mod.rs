//! What every page shares. Each part is provided once as context, and has a `use_` to reach it.

mod app;
mod clipboard;
mod focus;
mod log_reader;
mod manual_tab;
mod preferences;
mod puzzle;
mod router;
mod scroll;
mod speaker;
mod upkeep;

pub(super) use self::app::{AppSignal, use_app};
pub(super) use clipboard::{Copying, use_clipboard};
pub(super) use focus::{Focus, use_focus};
pub(super) use log_reader::{LogState, use_log_reader};
pub(super) use preferences::{provide_page_preferences, use_preferences};
pub(super) use puzzle::{PuzzleSignal, provide_puzzle, use_puzzle};
pub(super) use router::{absolute, use_router};
pub(super) use speaker::{Speaker, use_speaker};

/// Later parts use earlier ones.
pub(super) fn provide() {
    app::provide();
    manual_tab::restore_and_keep();
    router::provide();
    scroll::follow_pages();
    preferences::provide();
    speaker::provide();
    focus::provide();
    clipboard::provide();
    log_reader::provide();
    upkeep::start();
}
