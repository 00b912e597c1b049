//! The tabs above a board. A generated puzzle and a read one take turns behind them.

use super::start;
use crate::app::App;
use crate::puzzle::mode::Mode;
use crate::studio::StudioState;
use crate::studio::tab::Tab;

pub fn switch(app: &mut App, mode: Mode) {
    let Some(workspace) = app.workspace() else {
        return;
    };
    let kind = workspace.kind;
    if mode.is_generated() != workspace.is_generated() {
        app.follow_players_bomb();
        let (aside, preview) = app.navigation.aside.take().unzip();
        let latest = || app.load(&start::latest_key(app, kind, Some(mode))?);
        let other = aside.or_else(latest).unwrap_or_else(|| match mode {
            Mode::Generated => start::generate(app, kind, &start::last_choices(&app.saves, kind)),
            _ => start::blank(app, kind, &app.players_bomb()),
        });
        let mut left = app.show(other);
        if let Some(left) = left.as_mut().filter(|left| !left.is_module()) {
            left.in_play.workspace_mut().hide();
        }
        let left_preview =
            std::mem::replace(&mut app.navigation.preview, preview.unwrap_or_default());
        app.navigation.aside = left.map(|left| (left, left_preview));
    }
    app.act(|workspace| workspace.switch(mode));
}

/// The studio has a tab for each mode, and one for The Program.
pub fn open_studio_tab(app: &mut App, tab: Tab) {
    let studio = app.open.as_ref().and_then(|open| open.in_play.studio());
    if studio.is_none_or(|studio| Tab::of(studio) == tab) {
        return;
    }
    // A grid that was asked for in Design must not cover the paint in Solve.
    app.act_in_play(|in_play, _| in_play.studio_mut().map(StudioState::stop_search));
    switch(app, tab.mode());
    app.act_in_play(|in_play, store| in_play.studio_mut().map(|studio| tab.enter(studio, store)));
}
