use super::*;
use crate::app::actions;
use crate::app::puzzle_list::PUZZLES;
use crate::app::records::{dailies, is_playing_daily};
use crate::practice::day::Day;
use crate::puzzle::staged_grid::StagedGrid;
use crate::puzzles::the_rule;
use crate::studio::ColorGrid;

const HOUR: u64 = 3_600_000;
/// 2027-01-04, 00:00 in UTC.
const MONDAY: u64 = 1_799_020_800_000;

fn at(hours: u64) -> Memory {
    let memory = Memory::default();
    memory.clock.set(MONDAY + hours * HOUR);
    memory
}

fn win_on(memory: &Memory, day: &str) -> App {
    let mut app = open(memory, &format!("#/the-rule?day={day}"));
    win_unaided::<StagedGrid>(&mut app);
    app
}

fn streak_at(memory: &Memory, hours: u64) -> usize {
    memory.clock.set(MONDAY + hours * HOUR);
    let app = memory.tab(Route::Practice);
    dailies(&app.saves).streak(app.saves.store.today())
}

#[test]
fn a_day_has_one_puzzle_whoever_opens_it() {
    for kind in PUZZLES {
        let puzzle = |memory: &Memory, day: &str| {
            let mut app = open(memory, "#123");
            follow(&mut app, &format!("#/{}?day={day}", kind.slug()));
            assert!(!app.open.as_ref().unwrap().is_timed() && memory.items.borrow().is_empty());
            app.current().share()
        };
        let first = puzzle(&at(0), "2027-01-04");
        assert_eq!(puzzle(&at(999), "2027-01-04&bomb=G82DR9"), first);
        assert_ne!(puzzle(&at(0), "2027-01-05"), first);
    }
}

#[test]
fn a_day_is_read_as_people_write_it_and_anything_else_is_named() {
    for text in ["2027-01-04", "2027-1-4", " 2027/01/04 ", "2027.01.04"] {
        assert_eq!(text.parse::<Day>().unwrap().to_string(), "2027-01-04");
    }
    assert_eq!(
        "2028-02-29".parse::<Day>().unwrap().in_words(),
        "29 February 2028"
    );
    for text in [
        "",
        "soon",
        "2027-02-29",
        "2027-13-01",
        "04-01-2027",
        "27-01-04",
        "2027-01-04-1",
        "2027-01",
    ] {
        for kind in PUZZLES {
            let app = open(&at(0), &format!("#/{}?day={text}", kind.slug()));
            let problem = &app.current().problem().unwrap().text;
            assert!(
                problem.contains(&format!("“{text}”, is not a date")),
                "{problem}"
            );
            assert!(app.current().is_asked());
        }
    }
}

#[test]
fn today_is_by_the_players_own_clock() {
    for (minutes, today) in [
        (0, "2027-01-04"),
        (-180, "2027-01-03"),
        (22 * 60, "2027-01-05"),
    ] {
        let memory = at(2);
        memory.time_zone.set(minutes);
        assert_eq!(
            memory.tab(Route::Home).saves.store.today().to_string(),
            today
        );
    }
}

#[test]
fn a_streak_goes_on_across_midnight_and_ends_with_a_missed_day() {
    let memory = at(23);
    win_on(&memory, "2027-01-04");
    assert_eq!([23, 24].map(|hours| streak_at(&memory, hours)), [1, 1]);
    win_on(&memory, "2027-01-05");
    assert_eq!(
        [25, 71, 72].map(|hours| streak_at(&memory, hours)),
        [2, 2, 0]
    );

    win_on(&memory, "2027-01-06");
    win_on(&memory, "2027-01-08");
    assert_eq!(
        streak_at(&memory, 73),
        0,
        "neither a past nor a future puzzle counts"
    );
    win_on(&memory, "2027-01-07");
    assert_eq!(streak_at(&memory, 96), 1);
    open(&memory, "#/the-rule?day=2027-01-08");
    assert_eq!(
        streak_at(&memory, 97),
        2,
        "an early win counts once it is opened on its day"
    );
}

#[test]
fn a_puzzle_that_is_begun_before_midnight_counts_until_the_next() {
    for (finish, streak) in [(24, 1), (48, 0)] {
        let memory = at(23);
        let mut app = open(&memory, "#/the-rule?day=2027-01-04");
        memory.clock.set(MONDAY + finish * HOUR);
        app = memory.reload(&app);
        win_unaided::<StagedGrid>(&mut app);
        assert_eq!(streak_at(&memory, 25), streak);
    }
}

#[test]
fn the_result_has_the_first_score_and_nothing_of_the_puzzle() {
    const LINK: &str = "#/the-rule?day=2027-01-04";
    let memory = at(9);
    let mut app = open(&memory, "#/practice");
    actions::start::at(&mut app, &Route::parse(LINK));
    wait(&mut app, 60);
    follow(&mut app, "#/");
    app = memory.reload(&app);
    follow(&mut app, LINK);
    wait(&mut app, 5);
    app.act(|workspace| workspace.help(Help::Hint));

    let mut app = open(&memory, LINK);
    win_unaided::<StagedGrid>(&mut app);
    let expected = "Cellmate: The Rule, 4 January 2027\n1:05, 1 hint\nStreak: 1 day";
    let (text, link) = open(&memory, LINK).ending().unwrap().result.unwrap();
    assert_eq!((&*text, &*link.to_string()), (expected, LINK));

    follow(&mut app, "#/");
    actions::saves::clear_finished(&mut app);
    actions::saves::empty_bin(&mut app);
    let replayed = win_on(&memory, "2027-01-04");
    assert_eq!(
        standings(&replayed.saves, &the_rule::MODULE.kind)[0].scores,
        [score(65, 1)]
    );
    assert_eq!(replayed.ending().unwrap().result.unwrap().0, expected);
}

#[test]
fn two_tabs_on_a_day_share_one_go() {
    const LINK: &str = "#/game-of-ants?day=2027-01-04";
    let memory = at(9);
    let (mut peeking, mut playing) = (open(&memory, LINK), open(&memory, LINK));
    peeking.act(Workspace::reveal);
    win_unaided::<Ants>(&mut playing);
    peeking.act(Workspace::hide);
    assert!(peeking.current().is_won());
    assert_eq!(ants_scores(&peeking), [[score(0, 1)]]);
}

#[test]
fn any_puzzle_keeps_the_one_streak_up() {
    let memory = at(9);
    assert!(!is_playing_daily(&memory.tab(Route::Home).saves));
    win_on(&memory, "2027-01-04");
    assert_eq!(streak_at(&memory, 33), 1);
    assert!(is_playing_daily(&memory.tab(Route::Home).saves));
    win_unaided::<Ants>(&mut open(&memory, "#/game-of-ants?day=2027-01-05"));
    assert_eq!(streak_at(&memory, 34), 2);
    assert_eq!(streak_at(&memory, 80), 0);
    assert!(!is_playing_daily(&memory.tab(Route::Home).saves));
}

#[test]
fn next_goes_round_the_days_puzzles() {
    let mut app = open(&at(9), "#/langtons-ant?day=2027-01-04");
    for won in 1..=PUZZLES.len() {
        win_with_help(&mut app);
        let day = app.saves.store.today();
        assert_eq!(dailies(&app.saves).tally(day), format!("{won} of 8"));
        let next = app.ending().unwrap().next.unwrap();
        assert_eq!(next == Route::Day(day), won == PUZZLES.len());
        actions::start::at(&mut app, &next);
    }
}

#[test]
fn a_week_of_color_grids_has_many_rules_and_grows_harder() {
    for monday in ["2027-01-04", "2027-01-11", "2027-06-07"] {
        let (mut rules, mut grades) = (Vec::new(), Vec::new());
        for days in 0..7 {
            let day = monday.parse::<Day>().unwrap().plus(days);
            let app = open(&at(0), &format!("#/color-grid?day={day}"));
            let setup = app.current().position::<ColorGrid>().setup;
            rules.extend(Some(setup.rules.clone()).filter(|new| !rules.contains(new)));
            grades.push(solver::color_grid::puzzle::Puzzle::grade(&setup.rules, &setup.pins) as u8);
        }
        assert_eq!((rules.len(), grades), (6, vec![0, 0, 0, 1, 1, 2, 2]));
    }
}

#[test]
fn a_month_has_its_days_and_its_neighbours() {
    let day: Day = "2028-02-10".parse().unwrap();
    assert_eq!((day.month().len(), day.weekday()), (29, 3));
    assert_eq!(
        day.months_around().map(|day| day.to_string()),
        ["2028-01-31", "2028-03-01"]
    );
}
