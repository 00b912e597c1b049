//! Behaviour that components share. Each hook cleans up with the component that called it.

mod on_change;
mod use_board;
mod use_cell_motion;
mod use_dailies;
mod use_draft;
mod use_item;
mod use_now;
mod use_paste;
mod use_playback;
mod use_scroll_after_tap;
mod use_shortcuts;
mod use_signals;
mod use_solution_toggle;
mod use_timer;
mod use_today;
mod use_work_focus;

pub(super) use on_change::{now_and_on_change, on_change};
pub(super) use use_board::{BoardSignal, use_board};
pub(super) use use_cell_motion::use_cell_motion;
pub(crate) use use_dailies::use_dailies;
pub(super) use use_draft::{Draft, use_draft};
pub(super) use use_item::{use_item, use_list_item};
pub(super) use use_now::use_now;
pub(super) use use_paste::use_paste;
pub(super) use use_playback::use_playback;
pub(super) use use_scroll_after_tap::use_scroll_after_tap;
pub(super) use use_shortcuts::{use_shortcut, use_shortcuts};
pub(super) use use_signals::use_signals;
pub(super) use use_solution_toggle::use_solution_toggle;
pub(super) use use_timer::use_timer;
pub(super) use use_today::use_today;
pub(super) use use_work_focus::use_work_focus;
