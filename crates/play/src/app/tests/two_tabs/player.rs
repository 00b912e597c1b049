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

use crate::app::tests::*;
use crate::bomb::BombId;
use crate::puzzle::mode::Mode;
use crate::puzzles::draco;
use crate::storage::PLAYERS_BOMB_KEY;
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
    /// A bomb is known by a number.
    bombs: HashMap<BombId, usize>,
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
    /// By browser and bomb.
    latest_ports: HashMap<(usize, BombId), u32>,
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

    fn players_bomb(&mut self, app: &App) -> usize {
        let stored = app.saves.store.read(PLAYERS_BOMB_KEY);
        self.bomb(stored.unwrap_or(app.bombs.players()).id)
    }

    /// The blank bombs that the tabs of a browser begin with are one, and have the browser's number.
    pub(super) fn meet(&mut self, tab: &Tab) {
        self.bombs
            .entry(tab.app.bombs.players().id)
            .or_insert(usize::MAX - tab.browser);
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
            Self::check_left(key, app);
        }
    }

    /// A module that another has been started from is as it was before the typing.
    fn check_left(key: Option<String>, app: &App) {
        let left = OpenPuzzle::load(key.as_ref().unwrap(), &app.saves, &app.bombs).unwrap();
        let left = left.workspace();
        assert!(!entry::is_in_question(left) && left.game().text() != work(app).0);
    }

    pub(super) fn take(&mut self, step: Step, choice: usize, tab: &mut Tab) {
        let mut typed = None;
        let app = &mut tab.app;
        let shown = self.bomb(app.bombs.shown().id);
        let players = self.players_bomb(app);
        let puzzles = app.saves.library().puzzles();
        let chosen = puzzles
            .get(choice % puzzles.len().max(1))
            .map(|entry| entry.key.clone());
        let has_plate = app.is_on_module() && !entry::is_blank(app.current());
        match step {
            Step::TypeEdgework => {
                actions::bomb::set_edgework(app, &self.new_edgework(shown));
                typed = Some((app.bombs.shown().id, self.numbers_used as u32));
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
                    Self::check_left(key, app);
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
                tab.replace();
                self.meet(tab);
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
                self.forget_ports(tab.browser);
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
            Step::Redo => {
                actions::undo::redo(app);
                // Once a link's bomb is the player's, typing over an untouched module corrects it.
                if app.is_on_module()
                    && !entry::is_in_question(app.current())
                    && let (plate, work) = work(app)
                    && let Some(&module) = self.typed_over.get(&plate)
                    && !self.modules_of_plate.contains_key(&plate)
                {
                    assert!(work == draco::Work::default() && !self.pressed.contains(&module));
                    self.name(&plate, module);
                }
            }
            Step::Undo => actions::undo::undo(app),
            Step::Reload => {
                tab.reload();
                self.meet(tab);
            }
            Step::Back if tab.history.len() > 1 => {
                tab.history.pop();
                tab.return_to_last_entry();
            }
            _ => {}
        }
        tab.settle();
        if let Some((id, ports)) = typed.filter(|_| !tab.warns()) {
            self.latest_ports.insert((tab.browser, id), ports);
        }
    }

    /// For when a browser's bombs may no longer be as they were last typed.
    pub(super) fn forget_ports(&mut self, browser: usize) {
        self.latest_ports.retain(|&(other, _), _| other != browser);
    }

    /// A tab that has yet to hear of a change may have old edgework, but never another bomb's.
    pub(super) fn check_answer(&self, tab: &Tab, has_heard: bool) {
        let app = &tab.app;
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
        if has_heard
            && let Some(&latest) = self.latest_ports.get(&(tab.browser, app.bombs.shown().id))
        {
            assert!(ports >= Some(latest));
        }
    }
}
