//! The player, who takes the steps and knows what each answer may rest on.
//!
//! Every plate and every port count is used once, so each can be traced to where it was entered.

use std::collections::HashMap;

use super::step::Step;
use super::tab::Tab;
use crate::app::OpenPuzzle;
use crate::app::actions;
use crate::app::bombs::Ownership;
use crate::app::rail;
use crate::app::saves::backup;
use crate::app::tests::*;
use crate::bomb::BombId;
use crate::puzzle::mode::Mode;
use crate::puzzles::draco;
use crate::workspace::answer::mark_line;
use crate::workspace::entry;
use solver::puzzles::draco::Cell;
use solver::text::link::Link;

/// A module on the defuser's bomb. Both are known by a number.
#[derive(Clone, Copy, Debug, PartialEq)]
struct RealModule {
    number: usize,
    bomb: usize,
}

/// What the player knows, without asking storage.
#[derive(Default)]
pub(super) struct Player {
    numbers_used: usize,
    /// A bomb is known by a number. Its copy from an import has the same one.
    pub(super) bombs: HashMap<BombId, usize>,
    plates_used: usize,
    /// The modules that the player has said a plate is. Only a copy in question gives it a second.
    modules_of_plate: HashMap<String, Vec<RealModule>>,
    /// The module that a plate was typed over, if the page has asked about that.
    typed_over: HashMap<String, RealModule>,
    /// The modules that anything has been read out to.
    pressed: Vec<RealModule>,
    /// Addresses to open in a new tab, each with the number of its bomb.
    addresses: Vec<(Route, usize)>,
    bomb_of_ports: HashMap<u32, usize>,
    bomb_of_seed: HashMap<i32, usize>,
    /// These came in links, which take the seed of the visit.
    linked: Vec<usize>,
    /// The modules that came in links.
    linked_plates: Vec<RealModule>,
    latest_ports: HashMap<BombId, u32>,
    /// The text and the work under each key, as the last move left them.
    saved: HashMap<String, (String, draco::Work)>,
    files: Vec<String>,
}

fn work(app: &App) -> (String, draco::Work) {
    let (_, work) = state::<Draco>(app.current());
    (app.current().game().text(), work)
}

impl Player {
    fn new_number(&mut self) -> usize {
        self.numbers_used += 1;
        self.numbers_used
    }

    fn new_plate(&mut self) -> String {
        self.plates_used += 1;
        format!("{} ", self.plates_used).repeat(8) + "E5 B3 G3"
    }

    fn new_edgework(&mut self, bomb: usize) -> String {
        let ports = self.new_number() as u32;
        self.bomb_of_ports.insert(ports, bomb);
        format!("G82DR9 ports={ports}")
    }

    /// The number of a bomb, which is a new one if it has not been met.
    fn bomb(&mut self, id: BombId) -> usize {
        let next = self.new_number();
        *self.bombs.entry(id).or_insert(next)
    }

    fn players_bomb(&mut self, memory: &Memory, app: &App) -> usize {
        if memory.items.borrow().contains_key("cellmate:players-bomb") {
            self.bomb(memory.tab(Route::Home).bombs.shown().id)
        } else {
            self.bomb(app.bombs.players().id)
        }
    }

    fn plate_for(&mut self, bomb: usize) -> String {
        let plate = self.new_plate();
        self.add_module(&plate, bomb);
        plate
    }

    fn add_module(&mut self, plate: &str, bomb: usize) {
        let number = self.new_number();
        self.name(plate, RealModule { number, bomb });
    }

    fn name(&mut self, plate: &str, module: RealModule) {
        self.modules_of_plate
            .entry(plate.into())
            .or_default()
            .push(module);
    }

    /// What the open module can be, by its plate and its bomb.
    fn open_modules(&self, app: &App) -> Vec<RealModule> {
        let record = &app.current().module().unwrap().record;
        let plate = record
            .replaced
            .clone()
            .unwrap_or(app.current().game().text());
        let modules = self.modules_of_plate[&plate].iter().copied();
        modules
            .filter(|module| module.bomb == self.bombs[&record.bomb])
            .collect()
    }

    /// The page may take a plate for a correction, unasked, only if nothing rests on the old one.
    fn type_over(&mut self, app: &mut App, players: usize) {
        app.act(|_| ());
        // Undo can blank a module that has a plate to go back to.
        if entry::is_blank(app.current()) && !entry::is_in_question(app.current()) {
            let has_presses = app.current().module().unwrap().read_back.has_presses();
            return assert!(!has_presses);
        }
        let (key, old) = (app.open_key().map(str::to_owned), self.open_modules(app));
        let plate = self.new_plate();
        paste_over(app, &plate);
        let module = app.current().module().unwrap();
        if entry::is_in_question(app.current()) {
            self.typed_over.insert(plate, old[0]);
        } else if app.open_key() == key.as_deref() {
            assert!(!module.is_done() && !module.read_back.has_presses());
            assert_eq!(work(app).1, draco::Work::default());
            assert!(
                app.bombs.ownership() == Ownership::Players
                    || !self.linked_plates.contains(&old[0])
            );
            old.into_iter().for_each(|module| self.name(&plate, module));
        } else {
            self.add_module(&plate, players);
            self.note_left(key, app);
        }
    }

    /// A module that another has been started from is as it was before the typing.
    fn note_left(&mut self, key: Option<String>, app: &App) {
        let left = OpenPuzzle::load(key.as_ref().unwrap(), &app.saves, &app.bombs).unwrap();
        let left = left.workspace();
        assert!(!entry::is_in_question(left) && left.game().text() != work(app).0);
        self.saved
            .insert(key.unwrap(), (left.game().text(), state::<Draco>(left).1));
    }

    pub(super) fn take(&mut self, step: Step, choice: usize, tab: &mut Tab, memory: &Memory) {
        let app = &mut tab.app;
        let shown = self.bomb(app.bombs.shown().id);
        let players = self.players_bomb(memory, app);
        let puzzles = app.saves.library().puzzles();
        let chosen = puzzles
            .get(choice % puzzles.len().max(1))
            .map(|entry| entry.key.clone());
        let has_plate = app.is_on_module() && !entry::is_blank(app.current());
        match step {
            Step::TypeEdgework => {
                actions::bomb::set_edgework(app, &self.new_edgework(shown));
                self.latest_ports
                    .insert(app.bombs.shown().id, self.numbers_used as u32);
            }
            Step::AddModule => {
                actions::start::add_module(app, Draco::KIND);
                paste_over(app, &self.plate_for(shown));
            }
            Step::TypeOver if app.is_on_module() => self.type_over(app, players),
            Step::SameModule | Step::AnotherModule if has_plate => {
                app.act(|_| ());
                let (key, (plate, _)) = (app.open_key().map(str::to_owned), work(app));
                if !entry::is_in_question(app.current()) {
                } else if matches!(step, Step::AnotherModule) {
                    actions::module::start_another(app);
                    self.add_module(&plate, players);
                    self.note_left(key, app);
                } else {
                    let modules = self.open_modules(app);
                    actions::module::confirm_same(app);
                    // Undo leads back through every plate that was typed on the way.
                    for (plate, module) in self.typed_over.clone() {
                        if modules.contains(&module) {
                            modules.iter().for_each(|&module| self.name(&plate, module));
                        }
                    }
                }
            }
            Step::SayLine | Step::Strike if has_plate => {
                if answer(app).is_some() {
                    self.pressed.extend(self.open_modules(app));
                }
                match step {
                    Step::Strike => actions::module::strike(app),
                    _ => _ = app.act(|workspace| mark_line(workspace, 1 + choice % 3)),
                }
            }
            Step::Solved => actions::module::set_done(app, true),
            Step::NoteAddress if has_plate => self.addresses.push((app.address(), shown)),
            Step::OpenAddress if !self.addresses.is_empty() => {
                let (route, bomb) = self.addresses[choice % self.addresses.len()].clone();
                *tab = Tab::new(memory);
                self.bombs.entry(tab.app.bombs.players().id).or_insert(0);
                tab.follow(route);
                // An address whose module is not stored brings a copy of its bomb.
                self.bombs.entry(tab.app.bombs.shown().id).or_insert(bomb);
            }
            Step::Flip if has_plate && !entry::is_in_question(app.current()) => {
                let cell = Cell::from_index(choice % 64).unwrap();
                let edit = draco::Edit::from(Toggle::Flip(cell));
                app.act(|workspace| workspace.edit::<Draco>(vec![edit]));
            }
            Step::Link => {
                let plate = self.plate_for(players);
                tab.follow(link::<Draco>("").with("read", Some(plate)).into());
                assert_eq!(tab.app.bombs.ownership(), Ownership::Players);
            }
            Step::LinkWithBomb | Step::LinkToWholeBomb => {
                let bomb = self.new_number();
                self.linked.push(bomb);
                let link = match step {
                    Step::LinkWithBomb => {
                        link::<Draco>("").with("read", Some(self.plate_for(bomb)))
                    }
                    _ => Link::to("bomb")
                        .with(
                            "module",
                            Some(format!("draco-plate:{}", self.plate_for(bomb))),
                        )
                        .with(
                            "module",
                            Some(format!("draco-plate:{}", self.plate_for(bomb))),
                        ),
                };
                tab.follow(link.with("bomb", Some(self.new_edgework(bomb))).into());
                assert_eq!(self.bombs.insert(tab.app.bombs.shown().id, bomb), None);
                self.linked_plates.extend(self.open_modules(&tab.app));
            }
            Step::TakeBomb if app.bombs.ownership() != Ownership::Players => {
                actions::bomb::take_bomb(app)
            }
            Step::NewBomb => {
                actions::bomb::new_bomb(app);
                assert!(app.bombs.shown().has_no_edgework() && rail::modules(app).is_empty());
            }
            Step::Home => tab.follow(Route::Home),
            Step::OpenSaved => {
                if let Some(key) = chosen {
                    actions::visit::open_saved(app, &key);
                }
            }
            Step::Switch => {
                if let Some(key) = rail::module_along(app, 1) {
                    actions::visit::open_module(app, &key);
                }
            }
            Step::Remove => {
                if let Some(key) = chosen {
                    actions::saves::remove_puzzle(app, &key);
                }
            }
            Step::ClearPastBombs if *app.navigation.page() == Route::Home => {
                actions::saves::clear_past_bombs(app)
            }
            Step::BringBack => {
                let removals = app.saves.library().removals();
                if let Some(removal) = removals.get(choice % removals.len().max(1)).cloned() {
                    actions::saves::bring_back(app, &removal.key());
                }
            }
            Step::EmptyBin => {
                tab.follow(Route::Home);
                tab.hear(memory);
                let library = tab.app.saves.library();
                self.saved.retain(|key, _| !library.is_removed(key));
                self.latest_ports
                    .retain(|&id, _| library.bomb(id).is_some());
                actions::saves::empty_bin(&mut tab.app);
            }
            Step::SwitchMode if app.open_key().is_some() => {
                actions::tabs::switch(app, [Mode::Read, Mode::Solve, Mode::Generated][choice % 3]);
            }
            Step::RuleSeed => {
                let seed = self.new_number() as i32;
                self.bomb_of_seed.insert(seed, players);
                tab.follow(Route::RuleSeed(seed));
            }
            Step::Redo => actions::undo::redo(app),
            Step::Undo => {
                let undone = app.open_key().map(str::to_owned);
                actions::undo::undo(app);
                // Undo may take back the typing of a plate, and the module goes with it.
                if let Some(key) = undone.filter(|key| app.saves.store.get(key).is_none()) {
                    let lost = self.saved.remove(&key);
                    assert!(lost.is_none_or(|(_, work)| work == draco::Work::default()));
                }
            }
            Step::Reload => {
                tab.app = App::new(Box::new(memory.clone()));
                tab.return_to_last_entry();
            }
            Step::Back if tab.history.len() > 1 => {
                tab.history.pop();
                tab.return_to_last_entry();
            }
            Step::Export => self.files.push(backup::export(&app.saves.store)),
            Step::Import if !self.files.is_empty() => {
                actions::saves::import(app, &self.files[choice % self.files.len()]);
            }
            Step::ImportFromElsewhere => {
                let bomb = self.new_number();
                let mut exporter = memory.elsewhere().tab(Route::blank(Draco::KIND));
                actions::bomb::set_edgework(&mut exporter, &self.new_edgework(bomb));
                paste_over(&mut exporter, &self.plate_for(bomb));
                self.bombs.insert(exporter.bombs.shown().id, bomb);
                self.note_work(&exporter);
                actions::saves::import(app, &backup::export(&exporter.saves.store));
            }
            _ => {}
        }
        if matches!(
            step,
            Step::AddModule
                | Step::TypeOver
                | Step::AnotherModule
                | Step::Flip
                | Step::Undo
                | Step::Redo
        ) {
            self.note_work(&tab.app);
        }
        self.note_copied_bombs(&tab.app);
        tab.note_address();
    }

    fn note_work(&mut self, app: &App) {
        if let Some(key) = app
            .open_key()
            .filter(|_| app.open.as_ref().unwrap().is_stored())
        {
            self.saved.insert(key.to_owned(), work(app));
        }
    }

    /// A copy is known by its port count, or by a plate if it has none.
    fn note_copied_bombs(&mut self, app: &App) {
        for saved in app.saves.library().bombs() {
            let mut modules = app.saves.library().modules_of(saved.bomb.id);
            let original = match saved.bomb.edgework().port_count() {
                Some(ports) => self.bomb_of_ports.get(&ports),
                None => modules.find_map(|entry| {
                    let replaced = entry.summary.module.as_ref()?.replaced.as_ref();
                    let plate = replaced.unwrap_or(&entry.summary.readout);
                    Some(&self.modules_of_plate.get(plate)?.last()?.bomb)
                }),
            };
            if let Some(&original) = original {
                self.bombs.entry(saved.bomb.id).or_insert(original);
            }
        }
    }

    /// A tab that has yet to hear of a change may have old edgework, but never another bomb's.
    pub(super) fn check_answer(&self, app: &App, has_heard: bool) {
        if !app.is_on_module() || entry::is_blank(app.current()) {
            return;
        }
        if entry::is_in_question(app.current()) {
            return assert!(app.current().problem().is_some());
        }
        let game = app.current().game();
        let modules = self.open_modules(app);
        let bomb = modules.first().expect("the plate is on its own bomb").bomb;
        if app.current().module().unwrap().read_back.has_presses() {
            assert!(modules.iter().any(|module| self.pressed.contains(module)));
        }
        let ports = game.edgework().port_count();
        if let Some(ports) = ports {
            assert_eq!(self.bomb_of_ports[&ports], bomb);
        }
        if let Some(seed) = game.edgework().rule_seed {
            assert!(self.bomb_of_seed[&seed] == bomb || self.linked.contains(&bomb));
        }
        if has_heard && let Some(&latest) = self.latest_ports.get(&app.bombs.shown().id) {
            assert_eq!(ports, Some(latest));
        }
    }

    pub(super) fn check_nothing_is_lost(&self, memory: &Memory) {
        let mut app = memory.tab(Route::Home);
        while let Some(removal) = app.saves.library().removals().first().cloned() {
            actions::saves::bring_back(&mut app, &removal.key());
        }
        for (key, expected) in &self.saved {
            let is_listed = app
                .saves
                .library()
                .puzzles()
                .iter()
                .any(|entry| entry.key == *key);
            assert!(is_listed, "{expected:?}");
            actions::visit::open_saved(&mut app, key);
            assert_eq!(work(&app), *expected);
            self.check_answer(&app, true);
        }
        for (&id, &ports) in &self.latest_ports {
            let edgework = app.saves.library().bomb(id).unwrap().bomb.edgework();
            assert_eq!(edgework.port_count(), Some(ports));
        }
    }
}
