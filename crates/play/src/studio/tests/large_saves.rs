//! The room that the largest grids take.

use rand::RngExt;

use crate::app::{App, actions};
use crate::studio::design::Design;
use crate::studio::gallery::Gallery;
use crate::studio::testing::{filled, make, new_grid, setup};
use crate::studio::{ColorGrid, Edit, LetterGrid, Setup};
use crate::testing::{Memory, link};
use solver::random::seeded;
use solver::text::prose::join;

/// A grid that is as hard to pack as any in these letters.
fn random_grid(letters: &[u8], seed: u64) -> LetterGrid {
    let mut random = seeded(seed);
    let mut letter = || char::from(letters[random.random_range(..letters.len())]);
    let rows = (0..128).map(|_| String::from_iter((0..128).map(|_| letter())));
    join(rows, " ").parse().unwrap()
}

/// A studio that has shown so many new grids, and its gallery.
fn browsed(memory: &Memory, letters: &str, grids: u64) -> (App, Gallery) {
    let rules = format!("rules=128x128 {} rows", join(letters.chars(), " "));
    let mut app = memory.tab(link::<ColorGrid>(&rules));
    let mut gallery = Gallery::default();
    for seed in 0..grids {
        let grid = random_grid(letters.as_bytes(), seed);
        make(&mut app, Edit::Show(Design::asked(grid)));
        gallery.add(setup(&app), &mut app.saves.store);
    }
    (app, gallery)
}

#[test]
fn sixty_new_grids_take_under_500_kb_in_any_number_of_colours() {
    for letters in ["RY", "RYBP", "RYBPGOKW"] {
        let memory = Memory::default();
        let (app, gallery) = browsed(&memory, letters, 60);
        assert!(memory.bytes() < 500_000, "{letters}: {}", memory.bytes());

        let mut reloaded = memory.reload(&app);
        assert_eq!(Gallery::load(&reloaded.saves.store), gallery);
        for candidate in &gallery.listed(None)[..15] {
            assert_eq!(setup(&reloaded), candidate.setup);
            actions::undo::undo(&mut reloaded);
        }
    }
}

#[test]
fn a_grid_that_is_picked_again_is_not_stored_again() {
    let memory = Memory::default();
    let mut app = filled(&memory, "rules=64x64 R Y B P rows");
    let mut gallery = Gallery::default();
    for seed in 0..5 {
        new_grid(&mut app, seed);
        gallery.add(setup(&app), &mut app.saves.store);
    }
    let (before, candidates) = (memory.bytes(), gallery.listed(None));
    for candidate in candidates.iter().rev().cycle().take(150) {
        app.in_studio(|studio| candidate.show(&Gallery::default(), studio));
    }
    assert!(memory.bytes() - before < 150 * 50);

    let mut reloaded = memory.reload(&app);
    for candidate in candidates.iter().cycle().take(150) {
        assert_eq!(setup(&reloaded), candidate.setup);
        actions::undo::undo(&mut reloaded);
    }
}

#[test]
fn a_few_pins_take_little_room_and_unpacked_ones_are_still_read() {
    let mut pins = vec![".".repeat(128); 128];
    pins[70].replace_range(3..5, "RY");
    let unpacked = format!("128x128 R Y rows | classic 1:1 | {}", pins.join(" "));
    let setup: Setup = unpacked.parse().unwrap();
    let packed = setup.to_string();
    assert!(packed.len() < 400);
    assert_eq!(packed.parse(), Ok(setup));
    assert!(Setup::differ_only_in_design(&packed, &unpacked));

    let mut damaged = packed.clone();
    damaged.replace_range(100..101, if &packed[100..101] == "A" { "B" } else { "A" });
    assert!(damaged.parse::<Setup>().is_err());
}
