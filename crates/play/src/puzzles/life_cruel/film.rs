//! The film of Game of Life Cruel: the bomb settles each colour, and Simple's Life step follows.

use super::words;
use crate::puzzle::board::{Shape, centre};
use crate::puzzle::film::props::{
    FOCUS, LEGEND, Legend, ORIGIN, entry, lettered, name_of, rings, tile,
};
use crate::puzzle::film::{Director, Film, Pose, Prop, Sound, Span, quickening};
use crate::puzzle::staged_grid::StagedSolution;
use crate::puzzles::life_simple::film::{ENDING, SIDE_LEGEND, live, set_out};
use solver::edgework::Edgework;
use solver::puzzles::life_cruel::readout::{LIGHTS, puzzle};
use solver::puzzles::life_cruel::{Color, Decision};
use solver::puzzles::life_simple::Cell;
use solver::text::grid::{Face, Paint, Setup};
use solver::text::prose::capitalised;

const VERDICT_AT: (i32, i32) = (SIDE_LEGEND.first.0, 60);
/// What each face of a colour comes to, under that colour's verdict.
const FACES_LEGEND: Legend = Legend {
    first: (SIDE_LEGEND.first.0, 290),
    stride: (0, 100),
    percent: 120,
};
/// As many as fit beside the grid.
const MOST_FACES: usize = 5;

pub(super) fn film(setup: &Setup, edgework: &Edgework, solution: &StagedSolution) -> Option<Film> {
    let trace = puzzle(&setup.cells).solve(edgework).ok()?;
    let start = solution.start();
    let mut director = set_out(
        start,
        "The bomb decides if a coloured cell is black or white.",
    );
    for cell in trace.trace().iter().map(|decision| decision.cell) {
        director.put(
            name_of(cell),
            light(cell, start[cell.index()]),
            centre(cell),
        );
    }
    director.slow(1000);

    let decided_by = |color: Color| {
        let decisions = trace.trace().iter().copied();
        let decisions: Vec<_> = decisions.filter(|it| it.decider == color).collect();
        (!decisions.is_empty()).then_some((color, decisions))
    };
    for (repeat, (color, decisions)) in Color::ALL.into_iter().filter_map(decided_by).enumerate() {
        let length = quickening(repeat, 1500, 700);
        director.step("The colours", words::holding(color, edgework));
        director.beat(length, repeat == 0).clear(&[LEGEND, FOCUS]);
        show_verdict(&mut director, color, edgework, &decisions);
        director.beat(length, repeat == 0);
        show_faces(&mut director, start, &decisions);
        for decision in &decisions {
            director.explain(solution.reason(0, decision.cell.index()));
        }
        director
            .beat(length * 2 / 3, repeat == 0)
            .sound(Sound::Flip);
        for &Decision { cell, is_white, .. } in &decisions {
            let prop = tile(cell, Paint::shade(is_white));
            director.flip(name_of(cell), prop, Span(0, 65));
        }
    }
    live(&mut director, solution.before(1), solution.answer(), 1);
    let ending = if trace.passes_untouched() {
        words::BOB
    } else {
        ENDING
    };
    Some(director.finish(ending, &[]))
}

/// A face as it is drawn still: a flashing one has its two colours side by side.
fn still(face: Face) -> Vec<Shape> {
    if face.is_shade() {
        return vec![Shape::cell(face.0.name(), ORIGIN)];
    }
    if !face.is_flashing() {
        return lettered(face.0, face.0.letter());
    }
    let letter = |paint: Paint, at| Shape::text(paint.letter(), paint.ink(), at);
    vec![
        Shape::cell(face.0.name(), ORIGIN),
        Shape::sprite("half", face.1.name(), ORIGIN),
        letter(face.0, (-20, -19)),
        letter(face.1, (20, 19)),
    ]
}

/// While the film plays, the style sheet shows the last four shapes in two turns.
fn light(cell: Cell, face: Face) -> Prop {
    let label = format!("{cell}, {}", face.name());
    let mut prop = Prop::cell(cell.index(), label, still(face));
    if face.is_flashing() {
        let turns = [face.0, face.1].map(|paint| lettered(paint, paint.letter()));
        prop.shapes.extend(turns.concat());
        prop.class = "flashing";
    }
    prop
}

/// The colour, the piece of edgework that settles it, and a tick or a cross.
fn show_verdict(director: &mut Director, color: Color, bomb: &Edgework, decisions: &[Decision]) {
    let paint = LIGHTS[color as usize];
    let swatch = Prop::of(lettered(paint, paint.letter()));
    let at = Pose::from(VERDICT_AT).scaled(115);
    director.appear((LEGEND, 0), swatch, at.shifted(-60, 0), Span::START);
    let cells = decisions.iter().map(|decision| centre(decision.cell));
    director.fade_in((FOCUS, 0), rings("lit", cells), Span::START);

    let fact = capitalised(words::fact(color, bomb));
    let fact = Prop::of([Shape::text(fact, "light", ORIGIN).scaled(85)]);
    director.appear((LEGEND, 1), fact, at.shifted(0, 110), Span(25, 45));
    let verdict = match color.holds(bomb) {
        Some(true) => Prop::sprite("yes", "born"),
        _ => Prop::sprite("no", "dies"),
    };
    director.appear((LEGEND, 2), verdict, at.shifted(65, 0), Span(55, 75));
    director.sound(Sound::Tap);
}

/// A pair of colours leads to the one that decides it. Flashing with black gives the opposite.
fn show_faces(director: &mut Director, start: &[Face], decisions: &[Decision]) {
    let mut shown = Vec::new();
    for decision in decisions {
        let face = start[decision.cell.index()];
        if shown.contains(&face) || shown.len() == MOST_FACES {
            continue;
        }
        let between = match face {
            Face(_, Paint::Black) => Some(lettered(Paint::Grey, "flip")),
            _ if face.is_flashing() => Some(still(Face::steady(LIGHTS[decision.decider as usize]))),
            _ => None,
        };
        let outcome = still(Face::shade(decision.is_white));
        let prop = entry(
            [Some(still(face)), between, Some(outcome)]
                .into_iter()
                .flatten(),
        );
        let from = Pose::from(centre(decision.cell)).scaled(30);
        let way = [from, FACES_LEGEND.slot(shown.len())];
        director.fly_in((LEGEND, 3 + shown.len()), prop, way, Span(0, 50));
        shown.push(face);
    }
}
