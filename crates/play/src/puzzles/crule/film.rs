//! The film of The cRule: each channel gets its rule and is filled in, and the three are added up.

use std::mem::discriminant;

use super::answer::ticked;
use super::channel_picture::bit_paint;
use super::picture::paint;
use super::sum_film::{self, symbol_name};
use super::words;
use crate::puzzle::board::{Rect, Shape};
use crate::puzzle::film::props::{CELLS as BOARD, FOCUS, LEGEND, Legend, ORIGIN};
use crate::puzzle::film::props::{lettered, rings, shrunk};
use crate::puzzle::film::{Director, Film, Ideas, Layer, Name, Pace, Pose, Prop, Sound, Span};
use crate::puzzles::filming::rule::{self, Match, NUMBER, ROWS, Table};
use solver::puzzles::crule::{
    CELLS, Channel, Color, Deduction, Grid, Known, Solutions, Why, cells_in,
};
use solver::text::prose::{capitalised, count};

/// Under the board there is room for the three channels, as small pictures.
const FRAME: Rect = Rect {
    height: rule::FRAME.height + 150,
    ..rule::FRAME
};
const MIX_LEGEND: Legend = Legend {
    first: (350, -380),
    stride: (0, 80),
    percent: 110,
};

struct Filming<'a> {
    director: Director,
    solutions: &'a Solutions,
    grid: Grid,
    ideas: Ideas<Idea>,
}

pub(super) fn film(solutions: &Solutions, grid: Grid) -> Film {
    let caption =
        "Each colour is a mix of red, green and blue, and each of those has its own rule.";
    let mut filming = Filming {
        director: Director::new(FRAME, caption),
        solutions,
        grid,
        ideas: Ideas::new(),
    };
    filming.set_out();
    for channel in Channel::ALL {
        filming.work_out(channel);
    }
    filming.mix();
    filming.tick_settled_cells();
    let caption = match solutions.count() {
        1 => "This is the only solution.".into(),
        many => format!(
            "This is one of {}. Any of them works.",
            count(many, "solution")
        ),
    };
    filming.director.finish(caption, &[])
}

fn picture_name(channel: Channel) -> Name {
    ("channels", channel as usize)
}

/// Where a channel's picture waits.
fn shelf(channel: Channel) -> Pose {
    Pose::from((-35 + 275 * channel as i32, 400)).scaled(30)
}

/// Some cells of a channel's board as one prop, whose origin is the board's first cell.
fn picture(channel: Channel, known: Known, cells: impl Iterator<Item = usize>) -> Prop {
    let paint = |cell| bit_paint(channel, known.get(cell));
    let shapes = cells.map(|cell| Shape::cell(paint(cell).name(), ROWS.centre(cell)));
    Prop::of(shapes).on(Layer::Top)
}

/// A kind of reason. Each is shown slowly, the first time that it is needed.
#[derive(Clone, Copy, PartialEq)]
enum Idea {
    BothParents,
    OneParent,
    Child,
    Trial,
    Free,
}

impl Idea {
    fn of(found: &Deduction, known: Known) -> Self {
        match found.why {
            Why::Parents if known.entries(found.cell).count() == 1 => Self::BothParents,
            Why::Parents => Self::OneParent,
            Why::Child(_) => Self::Child,
            Why::Trial => Self::Trial,
            Why::Free => Self::Free,
        }
    }

    fn caption(self) -> &'static str {
        match self {
            Self::BothParents => rule::MATCHING,
            Self::OneParent => "One cell above is enough when the other makes no difference.",
            Self::Child => "The table works upwards too: only one value here gives the cell below.",
            Self::Trial => "If the table doesn't settle it, try both. Only one lets you finish.",
            Self::Free => "Where nothing decides a cell, either value will do.",
        }
    }
}

impl Filming<'_> {
    /// The givens, and then each channel's share of them, which slides out to its shelf.
    fn set_out(&mut self) {
        let (director, puzzle) = (&mut self.director, &self.solutions.puzzle);
        rule::add_row_numbers(director);
        let colors = self.grid.colors();
        for (cell, color) in colors.into_iter().enumerate() {
            let given = puzzle.known(Channel::Red).get(cell).map(|_| color);
            let prop = rule::tile(cell, paint(given));
            director.put((BOARD, cell), prop, ROWS.centre(cell));
        }
        for (channel, (cell, symbol)) in Channel::ALL.into_iter().zip(puzzle.symbols) {
            let prop = sum_film::symbol(symbol, paint(Some(colors[cell])));
            director.put(symbol_name(channel), prop, ROWS.centre(cell));
        }
        director.slow(1700);
        for channel in Channel::ALL {
            let prop = picture(channel, puzzle.known(channel), 0..CELLS);
            let span = Span(0, 90).wave(channel as usize, 2);
            let way = [ORIGIN.into(), shelf(channel)];
            director.fly_in(picture_name(channel), prop, way, span);
            let corner = shelf(channel).shifted(205, 80).scaled(55);
            director.actor(symbol_name(channel)).go(corner, span);
        }
    }

    fn work_out(&mut self, channel: Channel) {
        let title = capitalised(channel.name());
        let table = Table {
            rule: self.solutions.rule(channel),
            on: bit_paint(channel, Some(true)),
            off: bit_paint(channel, Some(false)),
        };
        self.find_rule(channel, table, &title);

        let mut known = self.solutions.puzzle.known(channel);
        self.ideas.end_step();
        while let Some(mut run) = self.next_run(channel, known) {
            let is_new = |found: &&Deduction| self.ideas.is_new(Idea::of(found, known));
            if let Some(&found) = run.iter().find(is_new) {
                run = vec![found];
            }
            let idea = Idea::of(&run[0], known);
            let pace = self.ideas.pace(&[idea]);
            match pace {
                Pace::NewIdea => _ = self.director.step(&title, idea.caption()),
                Pace::NewStep => _ = self.director.step(&title, words::shortcut(table.rule)),
                Pace::SameStep => {}
            }
            self.show_run(table, known, &run, pace == Pace::NewIdea);
            let before = known;
            for found in run {
                let reason = words::deduction(channel, before, found);
                self.director.explain(reason);
                known.set(found.cell, Some(found.is_on));
            }
        }

        self.director.quick(700).clear(&[FOCUS]);
        let prop = picture(channel, known, 0..CELLS);
        let way = [ORIGIN.into(), shelf(channel)];
        self.director
            .fly_in(picture_name(channel), prop, way, Span::MOST);
    }

    /// The channel's picture grows into the board, and its symbol becomes the table.
    fn find_rule(&mut self, channel: Channel, table: Table, title: &str) {
        let (director, solutions) = (&mut self.director, self.solutions);
        let is_first = channel == Channel::Red;
        let caption = match is_first {
            true => words::sum(solutions, channel),
            false => format!(
                "{title}'s symbol gives rule {}, in the same way.",
                table.rule.0
            ),
        };
        director.step(title, caption).beat(700, is_first);
        director.clear(&[LEGEND, FOCUS, NUMBER.0]);
        director
            .actor(picture_name(channel))
            .go(ORIGIN, Span(0, 90));
        director.leave(picture_name(channel), Span(100, 100));
        let known = solutions.puzzle.known(channel);
        for cell in 0..CELLS {
            let prop = rule::tile(cell, table.paint(known.get(cell)));
            director.put((BOARD, cell), prop, ROWS.centre(cell));
        }
        sum_film::add_up(director, solutions, channel, is_first);
        if is_first {
            director.step(title, words::rule_table(solutions, channel));
        }
        sum_film::put_away(director, channel);
        table.drop_bits(director, is_first);
    }

    /// All that the easiest kind of reason gives at once. A trial or a choice is made alone.
    fn next_run(&self, channel: Channel, known: Known) -> Option<Vec<Deduction>> {
        let (rule, target) = (self.solutions.rule(channel), self.grid.0[channel as usize]);
        let options = &self.solutions.channels[channel as usize];
        let first = known.deduce(rule, options, target)?;
        if matches!(first.why, Why::Trial | Why::Free) {
            return Some(vec![first]);
        }
        let is_alike = |found: &Deduction| discriminant(&found.why) == discriminant(&first.why);
        let all = known.deductions(rule, options, target);
        Some(all.filter(is_alike).collect())
    }

    fn show_run(&mut self, table: Table, known: Known, run: &[Deduction], is_slow: bool) {
        let as_match = |found: &Deduction| Match {
            cell: found.cell,
            is_on: found.is_on,
            child: match found.why {
                Why::Child(child) => child,
                _ => found.cell,
            },
        };
        let matches: Vec<_> = run.iter().map(as_match).collect();
        match run[0].why {
            Why::Trial | Why::Free => self.try_both(table, run[0], is_slow),
            _ if is_slow => table.match_slowly(&mut self.director, known, matches[0]),
            _ => {
                self.director.quick(600 + 110 * run.len() as u32);
                table.match_all(&mut self.director, known, &matches);
            }
        }
    }

    /// The other value is shown first, with a cross if it fails and a tick if it would do too.
    fn try_both(&mut self, table: Table, found: Deduction, is_slow: bool) {
        let (name, at) = ((BOARD, found.cell), ROWS.centre(found.cell));
        let [other, chosen] = [!found.is_on, found.is_on].map(|bit| table.paint(Some(bit)));
        let badge = |is_good| {
            let (sprite, class) = if is_good {
                ("yes", "born")
            } else {
                ("no", "dies")
            };
            Shape::sprite(sprite, class, ORIGIN).scaled(60)
        };
        self.director
            .beat(if is_slow { 1700 } else { 450 }, is_slow);
        self.director.clear(&[FOCUS]);
        self.director.sound(Sound::Flip);
        if is_slow {
            let mut trial = rule::tile(found.cell, other);
            trial.shapes.push(badge(found.why == Why::Free));
            self.director.flip(name, trial, Span::START);
            self.director
                .appear((FOCUS, 1), Prop::of([badge(true)]), at, Span(70, 80));
        }
        let span = if is_slow { Span(55, 75) } else { Span::MOST };
        self.director
            .flip(name, rule::tile(found.cell, chosen), span);
        self.director
            .fade_in((FOCUS, 0), rings("lit", [at]), Span::START);
    }

    /// The channels slide onto the board one after another, and each cell becomes the sum so far.
    fn mix(&mut self) {
        let caption = "The three channels slide together, and their colours add up.";
        self.director.step("The mix", caption);
        for channel in Channel::ALL {
            let is_first = channel == Channel::Red;
            self.director.slow(if is_first { 700 } else { 1500 });
            if is_first {
                self.director.clear(&[LEGEND, NUMBER.0]);
            }
            self.add_mixtures(channel);
            // Only the first brings its dark cells, which would hide those under them.
            let known = self.grid.bits(channel);
            let cells = cells_in(if is_first { known.cells } else { known.on });
            let (name, prop) = (picture_name(channel), picture(channel, known, cells));
            let sheer = Pose {
                opacity: if is_first { 100 } else { 75 },
                ..ORIGIN.into()
            };
            let sliding = self.director.put(name, prop, shelf(channel));
            sliding.go(sheer, Span(0, 50));
            self.director.leave(name, Span(60, 85));
            self.director.sound(Sound::Flip);
            for (cell, color) in self.grid.colors().into_iter().enumerate() {
                let so_far = Channel::ALL.map(|it| it as u8 <= channel as u8 && color.has(it));
                let prop = rule::tile(cell, paint(Some(Color::mix(so_far))));
                if is_first || color.has(channel) {
                    self.director
                        .swap((BOARD, cell), prop, ROWS.centre(cell), 55);
                }
            }
        }
    }

    /// The note beside the answer speaks of these ticks.
    fn tick_settled_cells(&mut self) {
        let colors = self.grid.colors();
        let tick = |cell: usize| {
            let ink = paint(Some(colors[cell])).ink();
            Shape::sprite("tick", ink, ROWS.centre(cell)).scaled(160)
        };
        let ticks = cells_in(ticked(self.solutions)).map(tick);
        if self.solutions.count() > 1 {
            let ticks = Prop::of(ticks).on(Layer::Front);
            self.director.fade_in(("ticks", 0), ticks, Span(85, 100));
        }
    }

    /// The sums that this channel is the last part of.
    fn add_mixtures(&mut self, channel: Channel) {
        let swatch = |color: Color| lettered(paint(Some(color)), color.letter());
        // The colours of two channels or three come last.
        for (slot, &color) in Color::ALL[4..].iter().enumerate() {
            let parts: Vec<_> = Channel::ALL
                .into_iter()
                .filter(|&it| color.has(it))
                .collect();
            if parts.last() != Some(&channel) {
                continue;
            }
            let terms = parts.iter().map(|part| part.color()).chain([color]);
            let mut shapes = Vec::new();
            for (place, term) in terms.enumerate() {
                let x = 110 * place as i32 - 55 * parts.len() as i32;
                let sign = if place == parts.len() { "=" } else { "+" };
                shapes.extend((place > 0).then(|| Shape::text(sign, "light", (x - 55, 0))));
                shapes.extend(shrunk(swatch(term), 64, (x, 0)));
            }
            self.director.appear(
                (LEGEND, slot),
                Prop::of(shapes),
                MIX_LEGEND.slot(slot),
                Span(40, 60),
            );
        }
    }
}
