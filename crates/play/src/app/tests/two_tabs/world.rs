//! Two tabs of one browser and a tab of another, with all that can befall their storage.

use super::ledger::{Ledger, Things, all_of, board};
use super::player::Player;
use super::step::Step;
use super::tab::Tab;
use crate::app::actions::unsaved_edgework;
use crate::app::preferences::Preference;
use crate::app::saves::{KeyKind, backup};
use crate::app::tests::*;
use crate::puzzle::game::Command;
use crate::storage::{self, Store, bomb_key};
use crate::studio::Setup;
use crate::studio::gallery::Gallery;
use crate::studio::program::{ProgramSetting, save_attempts};
use crate::workspace::entry;
use solver::color_grid::program::{Attempt, Replay};

pub(super) const TABS: usize = 3;

pub(super) struct World {
    tabs: [Tab; TABS],
    player: Player,
    ledger: Ledger,
    files: Vec<(String, Things)>,
    /// Makes each name, drill and grid differ from the others.
    steps: usize,
}

impl World {
    pub(super) fn new() -> Self {
        let first = Memory::default();
        let tabs = [
            Tab::new(0, &first),
            Tab::new(0, &first),
            Tab::new(1, &first.elsewhere()),
        ];
        let mut player = Player::default();
        tabs.iter().for_each(|tab| player.meet(tab));
        Self {
            tabs,
            player,
            ledger: Ledger::default(),
            files: Vec::new(),
            steps: 0,
        }
    }

    pub(super) fn take(&mut self, number: usize, step: Step, choice: usize, is_heard: bool) {
        self.steps += 1;
        self.tabs[number].settle();
        let memory = self.tabs[number].memory.clone();
        match step {
            Step::FillStorage => memory.quota.set(Some(memory.bytes() + 8 * choice)),
            Step::FreeStorage => memory.quota.set(None),
            Step::Damage => self.damage(number, choice),
            Step::RemoveDamaged => self.remove_damaged(number),
            Step::EmptyBinAndUndo => self.empty_bin_and_undo(number),
            Step::Export => self.export(number),
            Step::Import if !self.files.is_empty() => {
                self.import(number, choice % self.files.len())
            }
            Step::Carry => {
                self.export(number);
                self.import(
                    if number == 2 { choice % 2 } else { 2 },
                    self.files.len() - 1,
                );
            }
            _ => self.play(number, step, choice),
        }
        self.tabs[number].settle();
        if is_heard
            && number < 2
            && let Some(message) = unsaved_edgework::message(&self.tabs[number].app.saves)
        {
            unsaved_edgework::hear(&mut self.tabs[1 - number].app, &message);
        }
        for (number, tab) in self.tabs.iter_mut().enumerate() {
            if is_heard {
                tab.hear();
            }
            self.ledger.check_tab(number, tab);
            self.player.check_answer(tab, is_heard);
        }
        for tab in &self.tabs[1..] {
            self.ledger.check_storage(tab.browser, &tab.memory);
        }
    }

    /// After a reload, every record is listed: as damaged if it is, or else as what it holds.
    pub(super) fn check_lists(&mut self) {
        for tab in &mut self.tabs[1..] {
            tab.memory.quota.set(None);
            tab.reload();
            let app = &mut tab.app;
            while let Some(removal) = app.saves.library().removals().first().cloned() {
                actions::saves::bring_back(app, &removal.key());
            }
            for (key, things) in self.ledger.view(&tab.app.saves.store) {
                let library = tab.app.saves.library();
                let is_named = library.damaged().iter().any(|damaged| damaged.key == key);
                assert_eq!(
                    is_named,
                    tab.app.saves.store.get(&key).unwrap().ends_with(DAMAGE),
                    "{key}"
                );
                if matches!(KeyKind::under(&key), KeyKind::Puzzle(_)) && !is_named {
                    assert!(library.puzzles().iter().any(|entry| entry.key == key));
                    actions::visit::open_saved(&mut tab.app, &key);
                    let workspace = tab.app.current();
                    assert!(entry::is_blank(workspace) || things.contains(&board(workspace)));
                    self.player.check_answer(tab, true);
                }
            }
        }
    }

    fn play(&mut self, number: usize, step: Step, choice: usize) {
        let browser = self.tabs[number].browser;
        if matches!(step, Step::EmptyBin) {
            self.tabs[number].hear();
            let keys = self.tabs[number].app.saves.bin();
            self.ledger.write_off(&self.tabs, browser, &keys);
        }
        let tab = &mut self.tabs[number];
        let before = self.ledger.view(&tab.app.saves.store);
        let mut in_hand = Vec::from_iter(tab.app.open_key().map(str::to_owned));
        let preview = tab.app.open.as_ref().filter(|open| !open.is_stored());
        let first_board = preview.map(|open| board(open.workspace()));
        let app = &mut tab.app;
        let name = format!("made {}", self.steps);
        match step {
            Step::Checkpoint => actions::undo::run(app, Command::SaveCheckpoint),
            Step::Name => {
                _ = app.act(|workspace| {
                    workspace.change_module(|module, _| module.record.rename(&name))
                })
            }
            Step::Drill => storage::records::change(&mut app.saves.store, Draco::KIND, |records| {
                records.finish_drill(&name, 1)
            }),
            Step::Star => star(&mut app.saves.store, self.steps),
            Step::Attempts => attempt(&mut app.saves.store, self.steps),
            Step::Choose => {
                Preference::Dark.choose(app, choice.is_multiple_of(2));
                ProgramSetting::move_limit().save(choice as u64 + 1, &mut app.saves.store);
                app.saves.store.set_text("setting:game-of-ants:Ants", "3");
                storage::earlier_times::bring_back(
                    &mut app.saves.store,
                    Ants::KIND,
                    &[score(choice as u32, 0, 0)],
                );
            }
            _ => {
                if matches!(step, Step::TypeEdgework) {
                    in_hand.push(bomb_key(app.bombs.shown().id));
                }
                let loads = tab.loads;
                self.player.take(step, choice, tab);
                if tab.loads != loads {
                    return self.ledger.close(number);
                }
            }
        }
        let after = self.ledger.view(&tab.app.saves.store);
        if let Some(open) = tab.app.open.as_ref().filter(|open| open.is_stored())
            && matches!(
                step,
                Step::Flip | Step::TypeOver | Step::AddModule | Step::Undo | Step::Redo
            )
            && !entry::is_blank(open.workspace())
        {
            assert!(after[open.key()].contains(&board(open.workspace())));
            if let Some(first) = first_board.filter(|_| in_hand[0] == open.key()) {
                self.ledger.note_first_move(first, board(open.workspace()));
            }
        }
        self.ledger.note(number, &before, &after, &in_hand);
        if matches!(step, Step::Undo) {
            self.ledger.note_undo(number, tab);
        }
    }

    /// Cuts short a record, of a kind that is drawn first.
    fn damage(&mut self, number: usize, choice: usize) {
        let Tab {
            browser, memory, ..
        } = &self.tabs[number];
        let mut keys = Store::new(Box::new(memory.clone())).keys();
        let turn = self.steps % keys.len().max(1);
        keys.rotate_left(turn);
        keys.sort_by_key(|key| key.split(':').next().map(str::to_owned));
        keys.dedup_by_key(|key| key.split(':').next().map(str::to_owned));
        let Some(key) = keys.get(choice % keys.len().max(1)) else {
            return;
        };
        self.ledger
            .write_off(&self.tabs, *browser, std::slice::from_ref(key));
        self.player.forget_ports(*browser);
        let mut items = memory.items.borrow_mut();
        let text = items.get_mut(&format!("cellmate:{key}")).unwrap();
        text.truncate(text.len() / 2);
        text.push(DAMAGE);
    }

    fn remove_damaged(&mut self, number: usize) {
        let app = &mut self.tabs[number].app;
        if let Some(damaged) = app.saves.library().damaged().first().cloned() {
            actions::saves::remove_damaged(app, &damaged.key);
            let text = app.saves.store.get(&damaged.key);
            assert!(text.is_none_or(|text| !text.ends_with(DAMAGE)));
        }
    }

    fn empty_bin_and_undo(&mut self, number: usize) {
        let tab = &mut self.tabs[number];
        tab.follow(Route::Home);
        actions::saves::empty_bin(&mut tab.app);
        tab.settle();
        actions::undo::undo(&mut tab.app);
    }

    fn export(&mut self, number: usize) {
        let store = &self.tabs[number].app.saves.store;
        self.files
            .push((backup::export(store), all_of(&self.ledger.view(store))));
    }

    fn import(&mut self, number: usize, file: usize) {
        let tab = &mut self.tabs[number];
        let (file, things) = &self.files[file];
        let mut import = || {
            actions::saves::import(&mut tab.app, file);
            let text = notice(&tab.app).to_owned();
            tab.settle();
            (text, tab.memory.items.borrow().clone())
        };
        let (first, mut stored) = import();
        // A record that has become a few bytes shorter can leave room for one that did not fit.
        if first.contains("no room") {
            (_, stored) = import();
        }
        let (second, stored_again) = import();
        assert_eq!(stored_again, stored, "{first} {second}");
        assert!(
            ["Imported no", "Left out", "There was no room"]
                .iter()
                .any(|start| second.starts_with(start)),
            "{second}"
        );
        assert_eq!(first.contains("can't be read"), file.contains(DAMAGE));
        if !first.contains("no room") {
            self.ledger.receive(number, things.clone());
        }
    }
}

/// Ends each record that has been damaged.
const DAMAGE: char = '`';

/// Stars a grid, and leaves another as a candidate.
fn star(store: &mut Store, number: usize) {
    let mut gallery = Gallery::load(store);
    for rows in [2 * number, 2 * number + 1] {
        let grid = vec!["RY"; rows].join(" ");
        let setup: Setup = format!("{rows}x2 R Y rows | classic 1:1 | | asked,,{grid}")
            .parse()
            .unwrap();
        gallery.add(setup, store);
    }
    let newest = gallery.listed(None)[0].clone();
    gallery.toggle_star(&newest, &newest.setup, store);
}

fn attempt(store: &mut Store, number: usize) {
    let setup: Setup = "2x2 R Y rows | classic 1:1 |".parse().unwrap();
    let replay = Replay::new(
        &setup.rules,
        &Attempt::fresh(&setup.pins, number as u64, 10),
    );
    save_attempts(store, &setup, &[replay.program().record().clone()]);
}
