//! Two tabs do anything in any order. No answer uses another bomb's edgework, and nothing is lost.
//!
//! Every plate and every port count is used once, so each can be traced to where it was entered.

use std::collections::{BTreeMap, HashMap};

use proptest::prelude::*;

use super::*;
use crate::app::desk::bookmark::Bookmark;
use crate::app::desk::ownership::Ownership;
use crate::bomb::BombId;
use crate::puzzle::mode::Mode;
use crate::puzzles::draco;
use crate::testing::seeded;
use solver::puzzles::draco::Cell;
use solver::text::link::Link;

#[derive(Clone, Copy, Debug)]
enum Step {
    TypeEdgework,
    AddModule,
    TypeOver,
    Flip,
    Link,
    LinkWithBomb,
    LinkToWholeBomb,
    TakeBomb,
    NewBomb,
    Home,
    OpenSaved,
    Switch,
    Remove,
    ClearPastBombs,
    BringBack,
    EmptyBin,
    Strike,
    SwitchMode,
    RuleSeed,
    Undo,
    Redo,
    Reload,
    Back,
    Export,
    Import,
    ImportFromElsewhere,
}

struct Tab {
    desk: Desk,
    /// The page that the present entry was made for.
    page: Route,
    /// The present entry is the last.
    history: Vec<(Route, Bookmark)>,
    /// Storage as this tab last heard of it.
    heard: BTreeMap<String, String>,
}

/// What the player knows, without asking storage.
#[derive(Default)]
struct Player {
    numbers_used: usize,
    /// A bomb is known by a number. Its copy from an import has the same one.
    bombs: HashMap<BombId, usize>,
    bomb_of_plate: HashMap<String, usize>,
    bomb_of_ports: HashMap<u32, usize>,
    bomb_of_seed: HashMap<i32, usize>,
    /// These came in links, which take the seed of the visit.
    linked: Vec<usize>,
    latest_ports: HashMap<BombId, u32>,
    /// The text and the work under each key, as the last move left them.
    saved: HashMap<String, (String, draco::Work)>,
    files: Vec<String>,
}

fn any_step() -> impl Strategy<Value = Step> {
    use Step::*;
    let common = [TypeEdgework, AddModule, Flip, NewBomb, Undo, Reload, Back];
    let rare = [
        TypeOver,
        Link,
        LinkWithBomb,
        LinkToWholeBomb,
        TakeBomb,
        Home,
        OpenSaved,
        Switch,
        Remove,
        ClearPastBombs,
        BringBack,
        EmptyBin,
        Strike,
        SwitchMode,
        RuleSeed,
        Redo,
        Export,
        Import,
        ImportFromElsewhere,
    ];
    prop::sample::select([&common[..], &common, &rare].concat())
}

fn work(desk: &Desk) -> (String, draco::Work) {
    let (_, work) = state::<Draco>(desk.session());
    (desk.session().game().text(), work)
}

impl Tab {
    fn new(memory: &Memory) -> Self {
        let desk = memory.tab(Route::Home);
        Self {
            history: vec![(Route::Home, desk.bookmark())],
            page: Route::Home,
            heard: BTreeMap::new(),
            desk,
        }
    }

    fn follow(&mut self, route: Route) {
        self.desk.visit(&route, None);
        self.page = self.desk.page().clone();
        self.history.push((route, Bookmark::default()));
    }

    fn return_to_last_entry(&mut self) {
        let (route, bookmark) = self.history.last().unwrap();
        self.desk.visit(route, Some(bookmark.clone()));
        self.page = self.desk.page().clone();
    }

    /// Does what the router does after every change.
    fn note_address(&mut self) {
        let page = self.desk.page().clone();
        if page != self.page && (page.kind().is_none() || self.page.kind().is_none()) {
            self.history.push((page.clone(), Bookmark::default()));
        }
        self.page = page;
        let (route, bookmark) = self.history.last_mut().unwrap();
        if let Some(link) = self.desk.address() {
            *route = link.into();
        }
        *bookmark = self.desk.bookmark();
    }

    fn hear(&mut self, memory: &Memory) {
        let now = memory.items.borrow().clone();
        for name in now.keys().chain(self.heard.keys()) {
            if now.get(name) != self.heard.get(name) {
                self.desk.hear_of(name);
            }
        }
        self.heard = now;
        self.note_address();
    }
}

impl Player {
    fn new_number(&mut self) -> usize {
        self.numbers_used += 1;
        self.numbers_used
    }

    /// It shares no number with another plate, so it is never taken for a correction.
    fn new_plate(&self) -> String {
        format!("{} ", self.bomb_of_plate.len()).repeat(8) + "E5 B3 G3"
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

    fn players_bomb(&mut self, memory: &Memory, desk: &Desk) -> usize {
        if memory.items.borrow().contains_key("cellmate:players-bomb") {
            self.bomb(memory.tab(Route::Home).bomb().id)
        } else {
            self.bomb(desk.players.id)
        }
    }

    fn plate_for(&mut self, bomb: usize) -> String {
        let plate = self.new_plate();
        self.bomb_of_plate.insert(plate.clone(), bomb);
        plate
    }

    fn take(&mut self, step: Step, choice: usize, tab: &mut Tab, memory: &Memory) {
        let desk = &mut tab.desk;
        let shown = self.bomb(desk.bomb().id);
        let players = self.players_bomb(memory, desk);
        let puzzles = desk.library().puzzles();
        let chosen = puzzles
            .get(choice % puzzles.len().max(1))
            .map(|entry| entry.key.clone());
        let has_plate = desk.is_on_module() && !desk.session().is_blank();
        match step {
            Step::TypeEdgework => {
                desk.set_edgework(&self.new_edgework(shown));
                self.latest_ports
                    .insert(desk.bomb().id, self.numbers_used as u32);
            }
            Step::AddModule => {
                desk.add_module(Draco::KIND);
                paste_over(desk, &self.plate_for(shown));
            }
            Step::TypeOver if has_plate => paste_over(desk, &self.plate_for(players)),
            Step::Flip if has_plate => {
                let cell = Cell::from_index(choice % 64).unwrap();
                let edit = draco::Edit::from(Toggle::Flip(cell));
                desk.act(|session| session.edit::<Draco>(vec![edit], false));
            }
            Step::Link => {
                let plate = self.plate_for(players);
                tab.follow(link::<Draco>("").with("read", Some(plate)).into());
                assert_eq!(tab.desk.ownership(), Ownership::Players);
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
                assert_eq!(self.bombs.insert(tab.desk.bomb().id, bomb), None);
            }
            Step::TakeBomb if desk.ownership() != Ownership::Players => desk.take_bomb(),
            Step::NewBomb => {
                desk.new_bomb();
                assert!(desk.bomb().has_no_edgework() && desk.modules().is_empty());
            }
            Step::Home => tab.follow(Route::Home),
            Step::OpenSaved => {
                if let Some(key) = chosen {
                    desk.open_saved(&key);
                }
            }
            Step::Switch => {
                if let Some(key) = desk.module_along(1) {
                    desk.open_module(&key);
                }
            }
            Step::Remove => {
                if let Some(key) = chosen {
                    desk.remove_puzzle(&key);
                }
            }
            Step::ClearPastBombs if *desk.page() == Route::Home => desk.clear_past_bombs(),
            Step::BringBack => {
                let removals = desk.library().removals();
                if let Some(removal) = removals.get(choice % removals.len().max(1)) {
                    desk.bring_back(&removal.key());
                }
            }
            Step::EmptyBin => {
                tab.follow(Route::Home);
                tab.hear(memory);
                let library = tab.desk.library();
                self.saved.retain(|key, _| !library.is_removed(key));
                self.latest_ports
                    .retain(|&id, _| library.bomb(id).is_some());
                tab.desk.empty_bin();
            }
            Step::Strike if has_plate => {
                answer(desk);
                desk.strike();
            }
            Step::SwitchMode if desk.open_key().is_some() => {
                desk.switch([Mode::Read, Mode::Solve, Mode::Generated][choice % 3]);
            }
            Step::RuleSeed => {
                let seed = self.new_number() as i32;
                self.bomb_of_seed.insert(seed, players);
                tab.follow(Route::RuleSeed(seed));
            }
            Step::Redo => desk.redo(),
            Step::Undo => {
                let undone = desk.open_key().map(str::to_owned);
                desk.undo();
                // Undo may take back the typing of a plate, and the module goes with it.
                if let Some(key) = undone.filter(|key| desk.store.get(key).is_none()) {
                    let lost = self.saved.remove(&key);
                    assert!(lost.is_none_or(|(_, work)| work == draco::Work::default()));
                }
            }
            Step::Reload => {
                tab.desk = Desk::new(Box::new(memory.clone()));
                tab.return_to_last_entry();
            }
            Step::Back if tab.history.len() > 1 => {
                tab.history.pop();
                tab.return_to_last_entry();
            }
            Step::Export => self.files.push(desk.export()),
            Step::Import if !self.files.is_empty() => {
                desk.import(&self.files[choice % self.files.len()]);
            }
            Step::ImportFromElsewhere => {
                let bomb = self.new_number();
                let mut exporter = memory.elsewhere().tab(Route::blank(Draco::KIND));
                exporter.set_edgework(&self.new_edgework(bomb));
                paste_over(&mut exporter, &self.plate_for(bomb));
                self.bombs.insert(exporter.bomb().id, bomb);
                self.note_work(&exporter);
                desk.import(&exporter.export());
            }
            _ => {}
        }
        if matches!(
            step,
            Step::AddModule | Step::TypeOver | Step::Flip | Step::Undo | Step::Redo
        ) {
            self.note_work(&tab.desk);
        }
        self.note_copied_bombs(&tab.desk);
        tab.note_address();
    }

    fn note_work(&mut self, desk: &Desk) {
        if let Some(key) = desk.open_key().filter(|_| desk.open.is_stored()) {
            self.saved.insert(key.to_owned(), work(desk));
        }
    }

    /// A copy is known by its port count, or by a plate if it has none.
    fn note_copied_bombs(&mut self, desk: &Desk) {
        for saved in desk.library().bombs() {
            let mut modules = desk.library().modules_of(saved.bomb.id);
            let original = match saved.bomb.edgework().port_count() {
                Some(ports) => self.bomb_of_ports.get(&ports),
                None => modules.find_map(|entry| self.bomb_of_plate.get(&entry.summary.readout)),
            };
            if let Some(&original) = original {
                self.bombs.entry(saved.bomb.id).or_insert(original);
            }
        }
    }

    /// A tab that has yet to hear of a change may have old edgework, but never another bomb's.
    fn check_edgework(&self, desk: &Desk, has_heard: bool) {
        if !desk.is_on_module() || desk.session().is_blank() {
            return;
        }
        let game = desk.session().game();
        let ports = game.edgework().port_count();
        if let Some(ports) = ports {
            assert_eq!(self.bomb_of_ports[&ports], self.bomb_of_plate[&game.text()]);
        }
        let bomb = self.bomb_of_plate[&game.text()];
        if let Some(seed) = game.edgework().rule_seed {
            assert!(self.bomb_of_seed[&seed] == bomb || self.linked.contains(&bomb));
        }
        if has_heard && let Some(&latest) = self.latest_ports.get(&desk.bomb().id) {
            assert_eq!(ports, Some(latest));
        }
    }

    fn check_nothing_is_lost(&self, memory: &Memory) {
        let mut desk = memory.tab(Route::Home);
        while let Some(removal) = desk.library().removals().first() {
            desk.bring_back(&removal.key());
        }
        for (key, expected) in &self.saved {
            let is_listed = desk
                .library()
                .puzzles()
                .iter()
                .any(|entry| entry.key == *key);
            assert!(is_listed, "{expected:?}");
            desk.open_saved(key);
            assert_eq!(work(&desk), *expected);
            self.check_edgework(&desk, true);
        }
        for (&id, &ports) in &self.latest_ports {
            let edgework = desk.library().bomb(id).unwrap().bomb.edgework();
            assert_eq!(edgework.port_count(), Some(ports));
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn no_answer_uses_another_bombs_edgework_and_nothing_is_lost(
        steps in prop::collection::vec((0..2_usize, any_step(), 0..64_usize, prop::bool::weighted(0.8)), 1..40),
    ) {
        let memory = Memory::default();
        let mut tabs = [Tab::new(&memory), Tab::new(&memory)];
        let mut player = Player::default();
        player.bombs.extend(tabs.iter().map(|tab| (tab.desk.bomb().id, 0)));
        for (tab, step, choice, is_heard) in steps {
            player.take(step, choice, &mut tabs[tab], &memory);
            for tab in &mut tabs {
                if is_heard {
                    tab.hear(&memory);
                }
                player.check_edgework(&tab.desk, is_heard);
            }
        }
        player.check_nothing_is_lost(&memory);
    }
}
