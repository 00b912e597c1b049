use super::*;
use crate::app::actions;
use crate::app::puzzle_list::PUZZLES;
use crate::practice::{Answers, Plan, QUESTIONS, Quiz};
use crate::puzzle::help::Tone;
use crate::puzzle::training::Drill;
use crate::puzzles::draco::Draco;
use crate::testing::habit::enter_the_answer;

/// Changes a right answer until it is wrong.
fn slip(quiz: &mut Quiz) {
    let question = quiz.question().clone();
    enter_the_answer(quiz);
    if let Some(right) = question.right_option {
        return quiz.choose((right + 1) % question.options.len());
    }
    if question.picking.is_single {
        let mut open = question.picking.open.iter();
        return quiz.pick(
            *open
                .find(|&&spot| [spot] != question.picking.rights[0][..])
                .unwrap(),
        );
    }
    let mut picked = question.picking.rights.last().unwrap().clone();
    for &spot in &question.picking.open {
        quiz.pick(spot);
        if picked.contains(&spot) {
            picked.retain(|&other| other != spot)
        } else {
            picked.push(spot)
        }
        if !question.picking.errors(&picked).is_empty() {
            return;
        }
    }
}

#[test]
fn every_question_is_on_its_board_and_is_marked_rightly() {
    let kinds = PUZZLES.iter().flat_map(|puzzle| {
        puzzle
            .training
            .kinds
            .chunks(1)
            .map(move |kinds| (puzzle, kinds))
    });
    for (puzzle, kinds) in kinds {
        let drill = Drill::new("", kinds[0].name, kinds);
        for seed in 0..30 {
            let quiz =
                || Quiz::new(Answers::new(Plan::of_drill(puzzle, &drill, seed)), PUZZLES).unwrap();
            let (mut right, mut wrong) = (quiz(), quiz());
            let drawing = right.drawing();
            assert!(drawing.targets().count() >= 25, "{}", drill.name);
            assert!(
                right
                    .question()
                    .picking
                    .open
                    .iter()
                    .all(|&spot| drawing.target(spot).is_some())
            );

            enter_the_answer(&mut right);
            right.mark();
            assert_eq!(
                (right.marks(), right.emphases()),
                (&[true][..], Vec::new()),
                "{}",
                drill.name
            );
            slip(&mut wrong);
            wrong.mark();
            let feedback = wrong.feedback().unwrap();
            assert_eq!(
                (wrong.marks(), feedback.tone),
                (&[false][..], Tone::Mistake),
                "{}",
                drill.name
            );
            assert!(feedback.text.len() > "Not quite. ".len(), "{}", drill.name);
        }
    }
}

#[test]
fn a_second_press_changes_nothing_and_a_reload_keeps_the_place() {
    const LINK: &str = "#/practice/draco-plate/drill/voids";
    let memory = Memory::default();
    let mut app = open(&memory, LINK);
    for number in 1..=QUESTIONS {
        actions::practice::answer(&mut app, Quiz::go_on);
        actions::practice::answer(&mut app, Quiz::go_on);
        actions::practice::answer(
            &mut app,
            if number % 4 == 0 {
                slip
            } else {
                enter_the_answer
            },
        );

        assert!(
            memory
                .items
                .borrow()
                .keys()
                .all(|key| key.ends_with("mistakes"))
        );
        actions::practice::answer(&mut app, Quiz::mark);
        actions::practice::answer(&mut app, Quiz::mark);
        let drawing = app.navigation.quiz().unwrap().drawing();
        app = memory.reload(&app);
        if number < QUESTIONS {
            follow(&mut app, "#/practice");
            follow(&mut app, LINK);
        }
        actions::practice::answer(&mut app, |quiz| quiz.pick(0));
        let quiz = app.navigation.quiz().unwrap();
        assert_eq!(
            (quiz.number(), quiz.marks().len(), quiz.drawing()),
            (number, number, drawing)
        );
    }
    assert_eq!(app.navigation.quiz().unwrap().score(), Some(8));

    actions::practice::quiz_again(&mut app);
    for _ in 0..QUESTIONS {
        actions::practice::answer(&mut app, Quiz::mark);
        actions::practice::answer(&mut app, Quiz::go_on);
    }
    assert_eq!(app.navigation.quiz().unwrap().score(), Some(0));
    assert_eq!(
        records_of(&app.saves, Draco::KIND).best_at_drill("voids"),
        Some(8)
    );
}
