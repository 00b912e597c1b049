//! Following a link, and coming back to one by Back or a reload.

use super::{practice, start};
use crate::app::bombs::{Ownership, edgework_of};
use crate::app::in_play::{InPlay, is_same_puzzle};
use crate::app::open_puzzle::ID;
use crate::app::preview::Preview;
use crate::app::puzzle_list::PUZZLES;
use crate::app::route::Route;
use crate::app::saves::{Entry, puzzle_key};
use crate::app::{App, Bookmark, OpenPuzzle, rail, records};
use crate::bomb::{self, Bomb, BombId};
use crate::practice::Rung;
use crate::puzzle::kind::Kind;
use crate::puzzle::mode::Mode;
use crate::workspace::{self, OnBomb, Workspace, entry, saved};
use solver::text::link::Link;
use solver::text::problem::Problem;

/// Goes to what the address bar names. Any page's address can have `help=off`, which its route drops.
pub fn follow_address(app: &mut App, hash: &str, bookmark: Option<Bookmark>) {
    if bookmark.is_none() {
        app.navigation.read_help(&Link::parse(hash));
    }
    visit(app, &Route::parse(hash), bookmark);
}

/// Goes to a route. There is a bookmark only on a return to a history entry.
pub fn visit(app: &mut App, route: &Route, bookmark: Option<Bookmark>) {
    let is_load = app.navigation.arrivals() == 0;
    app.leave_page();
    match (&bookmark, route) {
        (Some(bookmark), _) if is_load => {
            app.bombs
                .resume_visit(&app.saves, bookmark.players_bomb, bookmark.seed);
        }
        (None, &Route::RuleSeed(seed)) => app.bombs.set_visit_seed(Some(seed)),
        _ => {}
    }
    // A link that is opened within the page has not come by the address bar.
    if bookmark.is_none() {
        app.navigation.read_help(&route.link());
    }
    let route = &if app.is_manual_only() {
        route.without_show()
    } else {
        route.clone()
    };
    let bookmark = bookmark.unwrap_or_default();
    if let Some(mut puzzle) = stored_puzzle(app, route, &bookmark) {
        match (&bookmark.view, route) {
            // Another tab may have looked at it in another way since.
            (Some(view), _) if is_load => saved::restore_view(puzzle.in_play.workspace_mut(), view),
            (None, Route::Puzzle(_, link)) => puzzle.in_play.arrive(link),
            _ => {}
        }
        bookmark.restore(&mut puzzle);
        app.show(puzzle);
        return;
    }
    match route {
        Route::Puzzle(kind, link) => preview_puzzle(app, kind, link, &bookmark),
        Route::Bomb(link) => preview_bomb(app, link, &bookmark),
        Route::Rung(rung) => preview_rung(app, *rung, &bookmark),
        _ if route.is_quiz() => practice::open_quiz(app, route, bookmark.answers),
        _ => app.show_page(route, None),
    }
}

/// Opens a saved puzzle from a list.
pub fn open_saved(app: &mut App, key: &str) {
    app.notices.forget_undoable();
    app.notices.dismiss();
    show_saved(app, key);
}

/// Opens a saved puzzle, and leaves what Undo can take back.
pub(super) fn show_saved(app: &mut App, key: &str) {
    app.follow_players_bomb();
    match app.load(key) {
        Some(puzzle) => {
            app.navigation.leave();
            app.show(puzzle);
        }
        None => app.report_unreadable(),
    }
}

/// Opens a stored bomb on its first module.
pub fn open_bomb(app: &mut App, id: BombId) {
    app.leave_page();
    show_bomb_alone(app, id);
    if let Some(first) = rail::modules(app).first() {
        open_module(app, &first.key);
    }
}

/// Opens the module of the shown bomb that was last worked on, if it has any.
pub fn open_latest_module(app: &mut App) {
    let modules = rail::modules(app);
    if let Some(latest) = modules.iter().max_by_key(|entry| entry.summary.updated) {
        open_module(app, &latest.key);
    }
}

/// Goes to a module on the rail. A solved one shows its puzzle, which Souvenir may ask about.
pub fn open_module(app: &mut App, key: &str) {
    if app.open.as_ref().is_none_or(|open| open.key() != key) {
        switch_module(app, key);
    }
    if app
        .workspace()
        .and_then(Workspace::module)
        .is_some_and(OnBomb::is_done)
    {
        app.act(|workspace| workspace.switch(Mode::Read));
    }
}

/// A link's module that is left stays on the rail, and is not stored.
fn switch_module(app: &mut App, key: &str) {
    let waiting = app.navigation.preview.take(key, &app.saves, &app.bombs);
    let is_in_link = waiting.is_some();
    let Some(module) = waiting.or_else(|| app.load(key)) else {
        return app.report_unreadable();
    };
    if let Some(left) = app
        .open
        .as_ref()
        .filter(|left| left.is_module() && !left.is_stored())
        && (is_in_link || !entry::is_blank(left.workspace()))
    {
        app.navigation.preview.hold(left);
    }
    app.navigation.aside = None;
    app.notices.forget_undoable();
    app.show(module);
}

/// Shows a bomb with none of its modules open.
pub(super) fn show_bomb_alone(app: &mut App, id: BombId) {
    if id == app.bombs.players().id {
        app.show_page(&Route::Home, None);
    } else {
        let bomb = app.bombs.find(&app.saves, id);
        app.show_page(&Route::Bomb(Link::to(bomb::PAGE)), Some(&bomb));
    }
}

/// The stored puzzle that the history entry or the link leads to, if any.
fn stored_puzzle(app: &App, route: &Route, bookmark: &Bookmark) -> Option<OpenPuzzle> {
    let leads_to_puzzle = matches!(route, Route::Puzzle(..) | Route::Bomb(_) | Route::Rung(_));
    if let Some(key) = bookmark.save.as_ref().filter(|_| leads_to_puzzle)
        && let Some(puzzle) = app.load(key)
    {
        return Some(puzzle);
    }
    let key = match route {
        // A history entry leads back to its own puzzle, even one that has had no move.
        Route::Rung(rung) if bookmark.entropy.is_none() => {
            records::unfinished_on(&app.saves, *rung)?
        }
        Route::Puzzle(kind, link) => match (link.get("day"), link.given(ID)) {
            (Some(day), _) => start::daily_key(kind, day.parse().ok()?),
            (None, Some(id)) => puzzle_key(kind, id),
            _ if kind.has_puzzle_in(link) => return None,
            _ => start::latest_key(app, kind, Mode::of(link))?,
        },
        _ => return None,
    };
    app.load(&key)
}

fn preview_puzzle(app: &mut App, kind: &'static Kind, link: &Link, bookmark: &Bookmark) {
    let entropy = bookmark.entropy.unwrap_or_else(|| app.entropy());
    let is_example = kind.is_example_link(link);
    let mut puzzle = match link.get("day") {
        Some(day) => daily_puzzle(app, kind, day, link),
        None if is_example => {
            let bomb = bookmark
                .bomb
                .as_ref()
                .map(|bomb| app.bombs.latest(&app.saves, bomb));
            let mut puzzle = start::example(app, kind, bomb);
            if kind.module.is_none() || !app.is_manual_only() {
                puzzle.in_play.arrive(&Route::watch(kind).link());
            }
            puzzle
        }
        None if !kind.has_puzzle_in(link) && Mode::of(link) == Some(Mode::Generated) => {
            let mut puzzle = start::generate(app, kind, &start::last_choices(&app.saves, kind));
            puzzle.in_play.arrive(link);
            puzzle
        }
        None => {
            let in_play = InPlay::linked(kind, link, &bomb_for(app, link, bookmark), entropy);
            OpenPuzzle::new(in_play, entropy, &app.saves)
        }
    };
    bookmark.restore(&mut puzzle);
    workspace::start::resume_film(puzzle.in_play.workspace_mut(), link);
    let is_module = puzzle.is_module();
    app.show(puzzle);
    if kind.has_puzzle_in(link) {
        let own = app.address().link();
        // Without its edgework, the address would join whichever bomb is the player's later on.
        let bomb = own
            .get("bomb")
            .filter(|_| is_module && !is_example && link.get("bomb").is_none());
        app.navigation.preview = Preview::of_puzzle(link.clone().with("bomb", bomb), own.clone());
    }
    offer_saved_work(app);
}

/// A day's puzzle has one key, so its link leads every tab to the same attempt.
fn daily_puzzle(app: &App, kind: &'static Kind, day: &str, link: &Link) -> OpenPuzzle {
    match day.parse() {
        Ok(day) => {
            let mut daily = workspace::start::daily(kind, day, app.saves.store.today());
            if link.shows_answer() {
                daily.reveal();
            }
            OpenPuzzle::under(start::daily_key(kind, day), InPlay::new(daily, 0), 0)
        }
        Err(text) => {
            let mut blank = start::blank(app, kind, &app.players_bomb());
            blank.in_play.workspace_mut().refuse(Problem::new(text));
            blank
        }
    }
}

fn preview_rung(app: &mut App, rung: Rung, bookmark: &Bookmark) {
    let entropy = bookmark.entropy.unwrap_or_else(|| app.entropy());
    let mut puzzle = start::on_rung(app, rung, entropy);
    bookmark.restore(&mut puzzle);
    app.show(puzzle);
}

fn preview_bomb(app: &mut App, link: &Link, bookmark: &Bookmark) {
    let bomb = bomb_for(app, link, bookmark);
    let links = bomb::module_links(link, PUZZLES);
    let has_modules = links.as_ref().is_ok_and(|links| !links.is_empty());
    if links.is_ok() && !has_modules && bomb.id == app.bombs.players().id {
        return app.show_page(&Route::Home, None);
    }
    let module = |(kind, link): &(&'static Kind, Link)| start::linked(app, kind, link, &bomb);
    let mut modules: Vec<_> = links.iter().flatten().map(module).collect();
    let open = has_modules.then(|| modules.remove(bookmark.open.min(modules.len() - 1)));
    for (module, view) in modules.iter_mut().zip(&bookmark.waiting) {
        saved::restore_view(module.in_play.workspace_mut(), view);
    }
    let preview = &mut app.navigation.preview;
    modules.iter().for_each(|module| preview.hold(module));
    preview.problem = links.err();
    match open {
        Some(mut module) => {
            bookmark.restore(&mut module);
            app.show(module);
            offer_saved_work(app);
        }
        None => app.show_page(&Route::Bomb(link.clone()), Some(&bomb)),
    }
    let own = rail::share(app);
    let edgework = own
        .get("bomb")
        .filter(|_| has_modules && link.get("bomb").is_none());
    app.navigation
        .preview
        .set_bomb_link(link.clone().with("bomb", edgework));
}

/// Back finds a link on the bomb that it was on, even if that is no longer the player's.
fn bomb_for(app: &App, link: &Link, bookmark: &Bookmark) -> Bomb {
    match (&bookmark.bomb, link.get("bomb")) {
        (Some(bomb), _) => app.bombs.latest(&app.saves, bomb),
        (None, Some(text)) => app.bombs.linked(&app.saves, text),
        (None, None) if link.draws_puzzle() => app.bombs.linked(&app.saves, ""),
        (None, None) => app.players_bomb(),
    }
}

/// Work is offered, and never taken up unasked, since the link may be meant as a fresh start.
fn offer_saved_work(app: &mut App) {
    let Some(open) = app
        .open
        .as_ref()
        .filter(|open| !entry::is_blank(open.workspace()))
    else {
        return;
    };
    let linked = open.entry(0);
    let edgework = open.workspace().game().edgework().basics();
    let is_on_players_bomb = open.is_module() && app.bombs.ownership() == Ownership::Players;
    let is_same = |entry: &Entry| {
        is_same_puzzle(entry, &linked)
            && entry.is_generated() == linked.is_generated()
            && (
                &entry.summary.attempt.exercise,
                &linked.summary.attempt.exercise,
            ) == (&None, &None)
            && if is_on_players_bomb {
                entry.bomb() == linked.bomb()
            } else {
                edgework_of(&app.saves, entry).basics() == edgework
            }
    };
    let mut puzzles = app.saves.library().puzzles().iter();
    app.notices.saved_work = puzzles.find(|entry| is_same(entry)).cloned();
}
