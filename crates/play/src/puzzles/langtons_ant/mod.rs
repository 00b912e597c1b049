//! Langton's Ant: the edgework is the whole puzzle, and the ant paints the answer as it walks.

mod film;
mod log;
mod mistakes;
mod stage_rules;
mod table;
#[cfg(test)]
mod tests;
mod words;

use crate::puzzle::bomb_module::ModuleKind;
use crate::puzzle::game::Game;
use crate::puzzle::keys::KeyList;
use crate::puzzle::kind::{Credit, Kind};
use crate::puzzle::lesson::{Lesson, Part};
use crate::puzzle::read_back::{Line, Press, TwitchCommand};
use crate::puzzle::staged_grid::{self, GridModule, StagedGrid};
use crate::puzzle::training::Training;
use solver::edgework::Edgework;
use solver::puzzles::langtons_ant::readout::{DESCRIPTOR, GRID, PALETTE};
use solver::puzzles::langtons_ant::{START, draw_edgework};
use solver::random::Random;
use solver::text::grid::{Face, Paint, Setup};

pub(crate) static MODULE: GridModule = GridModule {
    kind: Kind {
        blurb: "The edgework picks colours and their turns, and one ant paints its way off the grid.",
        goal: "Use Rules and the edgework to find each colour's turn. Then paint the ant's path \
               until it leaves the grid.",
        credit: Credit {
            author: "TheThirdMan and Pruz",
            manual: Some("https://ktane.timwi.de/HTML/Langton%27s%20Ant.html"),
        },
        ladder: LADDER,
        rules: |_| include_str!("rules.html").into(),
        training: Training::of::<StagedGrid>(mistakes::KINDS, mistakes::DRILLS),
        keys: KEYS,
        module: Some(ModuleKind {
            example_bomb: Some("VF2SD4 0B 0H *BOB *MSA *SND TRN [RCA, RJ] solved=1 modules=11"),
            log: Some(log::format(|lines| log::read(&MODULE, lines))),
            ..staged_grid::MODULE_KIND
        }),
        ..staged_grid::kind(&DESCRIPTOR, || Game::blank(StagedGrid(&MODULE)))
    },
    format: &GRID,
    table: Some(table::TABLE),
    has_clear: false,
    has_marks: false,
    ant: Some(START),
    next_paint: Some(table::next_paint),
    guide: "Set each colour's turn in the table. Then press each cell the ant comes to.",
    generate,
    solve: stage_rules::solve,
    film: film::film,
    warnings,
    inspect: |_, _| None,
    command,
};

const LADDER: &[Lesson] = &[
    Lesson {
        slug: "walk",
        name: Some("The walk"),
        goal: Some(
            "Press the ant's cell to give it the next colour in the table, reading across and \
             skipping each ?. Turn the ant as that colour says, and press the cell one step ahead, until the ant leaves the grid.",
        ),
        part: Part::From(1),
        ..Lesson::GUIDED
    },
    Lesson {
        name: Some("The table and the walk"),
        ..Lesson::GUIDED
    },
    Lesson::WHOLE,
    Lesson::ON_MODULE,
];

const KEYS: KeyList = &[
    (
        "R L W Y B N F O K C M P",
        "Paint the cell. N is brown, not a new puzzle",
    ),
    ("Delete, right-click", "Unpaint it"),
];

fn generate(edgework: &mut Edgework, random: &mut Random) -> Setup {
    draw_edgework(edgework, random);
    Setup::default()
}

fn warnings(_: &Setup, edgework: &Edgework) -> Vec<String> {
    let counts = edgework.solved.zip(edgework.modules);
    let warning = |(solved, modules)| {
        format!(
            "The bomb has {solved} solved of {modules}, but this module isn't solved yet. Ask again for both counts."
        )
    };
    Vec::from_iter(
        counts
            .filter(|&(solved, modules)| solved == modules && modules > 0)
            .map(warning),
    )
}

/// The Twitch command. Only `clear` unpaints, and that is a message of its own.
fn command(standing: Option<&[Face]>, answer: &[Face]) -> TwitchCommand {
    let mut words = Vec::new();
    let mut presses = Vec::new();
    for (button, &paint) in PALETTE.iter().enumerate().skip(1) {
        let cells = (0..answer.len()).filter(|&cell| answer[cell].0 == paint);
        if cells.clone().next().is_some() {
            words.push(paint.letter().to_string());
            words.extend(cells.clone().map(|cell| GRID.layout.name(cell)));
            presses.push(Press::Button(button));
            presses.extend(cells.map(Press::Spot));
        }
    }
    let is_painted = |face: &Face| face.0 != Paint::Unpainted;
    let needs_clear = standing.is_none_or(|grid| grid.iter().any(is_painted));
    let clear = needs_clear.then(|| Line::new("clear", vec![Press::Restart]));
    let paint = (!words.is_empty()).then(|| Line::new(words.join(" ").to_lowercase(), presses));
    let messages = [clear, paint, Some(TwitchCommand::submit())];
    TwitchCommand::Repeatable(messages.into_iter().flatten().collect())
}
