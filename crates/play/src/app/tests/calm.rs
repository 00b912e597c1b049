//! When the browser is asked to keep the saves.

use super::*;
use crate::app::calm::is_time_to_ask;

fn asks_after(memory: &Memory, app: &App, seconds: u64) -> bool {
    memory.clock.set(memory.clock.get() + 1000 * seconds);
    is_time_to_ask(app)
}

#[test]
fn nothing_is_asked_with_no_work_or_while_a_bomb_may_be_ticking() {
    let memory = Memory::default();
    assert!(!asks_after(&memory, &memory.tab(Route::Home), 3600));
    let app = plate_on(&memory, "G82DR9 11");
    let home = memory.tab(Route::Home);
    assert!(!asks_after(&memory, &home, 300));
    assert!(!asks_after(&memory, &app, 400));
    assert!(asks_after(&memory, &home, 0));
}

#[test]
fn practice_is_asked_about_in_a_pause_with_no_clock_running() {
    let memory = Memory::default();
    let mut app = memory.tab(link::<Ants>("seed=1"));
    flip(&mut app, "A1");
    let home = memory.tab(Route::Home);
    assert!(!asks_after(&memory, &home, 1));
    assert!(!asks_after(&memory, &app, 60));
    assert!(asks_after(&memory, &home, 0));
}
