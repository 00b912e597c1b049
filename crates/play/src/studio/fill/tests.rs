use super::{
    Edit, Fill, Grid, Job, LetterGrid, Look, Method, News, NoGrid, Reply, Verdict, WorkerFailed,
};
use crate::app::actions;
use crate::puzzle::game::Command;
use crate::studio::search::Report;
use crate::studio::testing::{make, on_show, run, search, settle, tab};
use crate::studio::{ColorGrid, Mark};
use crate::testing::{Memory, link};

fn job(query: &str) -> Job {
    Job::wanted(tab(&format!("{query}&seed=1&show=answer")).studio(), None).unwrap()
}

impl Fill {
    fn said(&self) -> Verdict {
        self.verdict(&Look::default())
    }

    fn reason(&self) -> String {
        self.proved().unwrap().reason(&self.job, &Look::default())
    }

    fn proof(&self) -> NoGrid {
        self.no_grid(&Look::default()).unwrap()
    }
}

#[test]
fn the_worker_finds_a_grid_or_proves_that_there_is_none() {
    assert_eq!(
        run(job("rules=grid-2213"), 1).said(),
        Verdict::Success("This grid follows all your rules.".into())
    );
    let tight = job("rules=8x8 R:hc Y:hc B:vc P:vc rows columns blocks=4x4 rings");
    assert!(
        matches!(run(tight, 1000).said(), Verdict::NoGrid(problem) if problem.text.contains("there's no way to"))
    );
}

#[test]
fn a_long_search_tells_its_time_and_has_no_answer_yet() {
    let fill = run(
        job("rules=60x60 R:hvc Y:hvc B:hvc P:hvc G:hvc rows columns blocks=5x2"),
        2,
    );
    assert!(
        matches!(fill.said(), Verdict::Looking(text) if text.starts_with("Still looking after 1 s"))
    );
    assert!(fill.settling().is_some() && fill.found().is_none());
}

#[test]
fn a_grid_that_the_checker_turns_down_is_never_shown() {
    let job = job("rules=1x2 R Y rows&read=R.");
    let claim = |text| {
        let grid = Grid::parse(&job.rules, text).unwrap();
        let news = News::Found(LetterGrid::of(&grid, &job.rules), Method::Fast);
        Ok(Reply::Search(Report { work: 0, news }))
    };
    for reply in [
        claim("RR"),
        claim("YR"),
        claim("R."),
        Ok(Reply::NoJob),
        Err(WorkerFailed),
    ] {
        let mut fill = Fill::start(job.clone(), 0.0);
        assert_eq!(fill.on_reply(reply, 1.0), None);
        assert_eq!(fill.settling(), None);
        assert!(
            matches!(fill.said(), Verdict::NoGrid(problem) if problem.text.contains("couldn't run"))
        );
    }
}

#[test]
fn finishing_keeps_the_paint_and_is_wanted_only_while_that_stands() {
    let mut app = Memory::default().tab(link::<ColorGrid>("rules=2x2 R Y rows columns&fill=.R .."));
    let job = Job::finishing(app.studio(), 1).unwrap();
    assert_eq!(Job::wanted(app.studio(), Some(&job)), Some(job.clone()));
    let fill = run(job.clone(), 1);
    assert!(fill.found().is_some());
    app.in_studio(|studio| fill.apply(studio));
    assert!(app.current().share().to_string().contains("fill=YR+RY"));
    assert_eq!(Job::wanted(app.studio(), Some(&job)), None);

    make(&mut app, Edit::paint(0, 'R'));
    let fill = run(Job::finishing(app.studio(), 1).unwrap(), 1);
    assert!(matches!(fill.said(), Verdict::NoGrid(_)));
}

#[test]
fn a_change_of_look_leaves_the_job_as_it_is() {
    assert_eq!(job("rules=xo"), job("rules=xo&palette=earth"));
}

/// The alert, the clash and the offers.
fn told(query: &str) -> Vec<String> {
    let fill = search(&tab(query), 1000);
    let no_grid = fill.proof();
    let mut lines = vec![fill.reason()];
    lines.extend(no_grid.clash.iter().map(|line| line.text.clone()));
    let offers = no_grid.remedies.iter();
    lines.extend(offers.map(|remedy| format!("{} [{}]", remedy.text, remedy.action)));
    lines
}

#[test]
fn a_proof_is_told_before_the_diagnosis_begins_and_outlives_the_worker() {
    let mut fill = run(job("rules=5x5 R Y rows"), 1);
    assert_eq!(
        fill.follow_up().unwrap(),
        "Looking for the cause, after 0 s…"
    );
    assert_eq!(fill.on_reply(Err(WorkerFailed), 700.0), None);
    assert!(matches!(fill.said(), Verdict::NoGrid(problem) if problem.text.contains("divide")));
    assert_eq!(fill.follow_up(), None);
}

#[test]
fn the_proof_the_clash_and_the_offers_are_put_into_words() {
    assert_eq!(
        told("rules=9x9 R:hvc Y:h B rows&show=answer")[..4],
        [
            "No grid is possible: there's no way to fill even the first 2 rows.",
            "Three of each colour in every row.",
            "Red never touches itself along an edge or at a corner.",
            "Letting red touch itself at a corner would work. [Allow it]"
        ]
    );
}

#[test]
fn each_kind_of_offer_has_its_words() {
    for (rules, offer) in [
        (
            "5x5 R Y rows",
            "Removing the rule for rows would work. [Remove it]",
        ),
        ("5x5 R Y rows", "Resizing to 5×6 would work. [Resize]"),
        (
            "2x4 R Y blocks=2x2:1,2/2,2",
            "Equal shares in the blocks would work. [Share equally]",
        ),
        (
            "4x4 R Y B blocks=2x2",
            "Removing blue would work. [Remove it]",
        ),
        ("3x3 R Y blocks=1x3", "Adding blue would work. [Add it]"),
        (
            "9x9 R:hvc Y:hvc B:hvc rows",
            "Letting every colour touch itself at a corner would work. [Allow it]",
        ),
    ] {
        let told = told(&format!("rules={rules}"));
        assert!(told.iter().any(|line| line == offer), "{told:?}");
    }
}

#[test]
fn a_few_pins_are_named_and_more_are_marked_on_the_board() {
    assert_eq!(
        told("rules=2x4 R:h Y&read=RR.. ....")[1..],
        [
            "Red never touches itself sideways.",
            "Row 1, column 1 is red.",
            "Row 1, column 2 is red.",
            "Unpinning row 1, column 2 would work. [Unpin]",
            "Unpinning row 1, column 1 would work. [Unpin]"
        ]
    );
    let many = "rules=3x4 R Y rows&read=RRR. YYY. RRR.";
    assert_eq!(
        told(many)[1..],
        [
            "Two of each colour in every row.",
            "The 3 pins outlined in blue.",
            "Unpinning the 3 crossed-out cells would work. [Unpin]"
        ]
    );
    let mut marks = Vec::new();
    search(&tab(many), 1000).proof().mark(&mut marks);
    let cells = |mark| {
        marks
            .iter()
            .filter(move |marked| marked.1 == mark)
            .map(|marked| marked.0)
    };
    assert!(cells(Mark::Subject).eq([0, 1, 2]));
    assert!(cells(Mark::Erased).map(|cell| cell / 4).eq([0, 1, 2]));
}

#[test]
fn every_offer_gives_a_grid_and_is_undone_in_one_move() {
    for query in [
        "rules=5x5 R Y rows&read=R.... ..... ..... ..... .....",
        "rules=8x8 R:hc Y:hc B:vc P:vc rows columns blocks=4x4 rings&show=answer",
        "rules=2x4 R:hv Y:hv B:hv&read=RR.. ..YY",
        "rules=2x2 R:hvc Y:hvc rows&read=RR ..",
    ] {
        let offers = search(&tab(query), 1000).proof().remedies;
        assert!(!offers.is_empty(), "{query}");
        for offer in offers {
            let mut app = tab(query);
            let before = Job::wanted(app.studio(), None).unwrap();
            app.in_studio(|studio| offer.apply(studio));
            settle(&mut app);
            assert!(on_show(&app).is_some(), "{query}: {}", offer.text);
            actions::undo::run(&mut app, Command::Undo);
            let after = Job::wanted(app.studio(), None).unwrap();
            assert_eq!((after.rules, after.pins), (before.rules, before.pins));
        }
    }
}

#[test]
fn a_slip_in_the_paint_is_erased_and_the_rest_is_finished() {
    let mut app = tab("rules=2x4 R:h Y:h columns&read=R... ....&fill=.... ...Y");
    let fill = run(Job::finishing(app.studio(), 1).unwrap(), 1000);
    let [offer] = &fill.proof().remedies[..] else {
        panic!("only the paint is on offer");
    };
    assert_eq!(offer.text, "Erasing row 2, column 4 would work.");
    let job = app.in_studio(|studio| offer.apply(studio)).unwrap();
    let shared = app.current().share().to_string();
    assert!(
        shared.contains("read=R...") && !shared.contains("fill="),
        "{shared}"
    );
    assert!(run(job, 1).found().is_some());
}

#[test]
fn only_rules_that_were_read_are_diagnosed_and_in_solve_only_if_asked_about() {
    assert_eq!(Job::wanted(tab("rules=5x5 R").studio(), None), None);
    let mut app = tab("rules=5x5 R Y rows&mode=solve");
    app.in_studio(crate::studio::StudioState::stop_search);
    assert_eq!(Job::wanted(app.studio(), None), None);
}

#[test]
fn a_grid_that_repeats_is_said_to() {
    assert!(matches!(
        run(job("rules=4x6 R:hv Y:hv"), 1).said(),
        Verdict::Success(text) if text.ends_with("It repeats the same 2×2 pattern.")
    ));
}

#[test]
fn paint_is_blamed_only_where_it_is_part_of_the_clash() {
    let reason = |query| {
        let fill = run(Job::finishing(tab(query).studio(), 1).unwrap(), 1000);
        fill.reason()
    };
    assert_eq!(
        reason("rules=1x4 R:h Y&fill=RR.."),
        "No grid is possible with this paint: red touches red sideways, at row 1, column 1."
    );
    assert!(
        reason("rules=6x6 R:hvc Y B rows&fill=.Y.... ...... ...... ...... ...... ......")
            .starts_with("No grid is possible: ")
    );
}

#[test]
fn stopping_a_diagnosis_keeps_the_proof() {
    let mut fill = run(job("rules=5x5 R Y rows"), 1);
    assert!(fill.stop_diagnosis() && !fill.is_running() && fill.proved().is_some());
    assert!(!fill.stop_diagnosis());
}

#[test]
fn a_long_search_grows_heavy() {
    let hard = job("rules=15x33 R:c Y:c B:c rows columns blocks=3x3");
    assert!(!run(hard.clone(), 1).is_heavy());
    assert!(run(hard, 10).is_heavy());
}
