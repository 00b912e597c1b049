use super::{Aspect, Look, Measured, PrintSize, Side, Unit, exact};
use crate::puzzle::help::Help;
use crate::studio::testing::{setup, tab};
use crate::studio::{Setup, link_format};
use crate::testing::{Memory, ask};
use solver::color_grid::Size;
use solver::text::link::Link;

fn linked(query: &str) -> Result<Setup, String> {
    let app = tab(&format!("rules=1x3 R Y B rows&{query}"));
    match app.current().problem() {
        Some(problem) => Err(problem.text.clone()),
        None => Ok(setup(&app)),
    }
}

fn colors(query: &str) -> Vec<String> {
    let Setup { rules, look, .. } = linked(query).unwrap();
    let swatches = look.swatches(&rules).into_iter();
    swatches
        .map(|swatch| format!("{} {}", swatch.name, swatch.ink))
        .collect()
}

#[test]
fn each_name_or_ink_that_is_used_again_gets_a_warning() {
    let warnings = |query| {
        let Setup { rules, look, .. } = linked(query).unwrap();
        look.duplicates(&rules)
    };
    assert!(warnings("colors=111111,222222,333333").is_empty());
    assert_eq!(
        warnings("colors=111111,111111,333333&names=Sky,Sand,sky"),
        [
            "Sky and Sand are both #111111.",
            "The name “sky” is used again."
        ]
    );
}

#[test]
fn colors_are_read_as_people_write_them() {
    for list in [
        "c4452d,ffcc66,23425c",
        "%23C4452D, %23FC6, %2323425c",
        "c4452dff,%23fc6f,%2323425CFF",
        " c4452d;ffcc66%0A23425c,",
    ] {
        assert_eq!(
            colors(&format!("colors={list}&names=Brick, Old  gold ,")),
            ["Brick #c4452d", "Old gold #ffcc66", "Colour B #23425c"]
        );
    }
}

#[test]
fn only_a_color_that_was_changed_loses_the_name_of_its_hue() {
    assert_eq!(
        colors("colors=000,f4c430"),
        ["Colour R #000000", "Yellow #f4c430", "Blue #2f6fdb"]
    );
    let mut app = tab("rules=1x3 R Y B rows&fill=B.R&colors=000,111");
    assert_eq!(
        app.act(|workspace| ask(workspace, Help::Step)).unwrap(),
        "Row 1 already has its 1 cell of colour R, and row 1 already has its 1 blue. So row 1, column 2 is colour Y."
    );
}

#[test]
fn what_cannot_be_read_is_named() {
    for (query, cause) in [
        ("colors=c4452d,zzz", "“zzz”"),
        ("colors=2a9d8f80", "see-through"),
        (
            "width=90",
            "The link's width, “90”, needs to end in mm, cm or in",
        ),
        ("height=1001cm", "outside the limit of 0.1 to 1,000 cm"),
        ("width=9cm&cell-width=1cm", "both “width” and “cell-width”"),
        (&format!("title={}", "x".repeat(61)), "limit is 60"),
        ("colors=c4452", "“c4452”"),
        ("colors=%2Bc4452", "“+c4452”"),
        (
            "colors=1,2,3,4",
            "has 4 items, and the rules have 3 colours",
        ),
        ("borders=000000,51", "over the limit of 50"),
        ("block-borders=black,5", "“black”"),
        (&format!("names={}", "x".repeat(41)), "limit is 40"),
        (&format!("colors={}", ",".repeat(2501)), "limit is 2,500"),
    ] {
        let problem = linked(query).unwrap_err();
        assert!(problem.contains(cause), "{problem}");
    }
}

#[test]
fn an_aspect_runs_from_four_to_one_to_one_to_four() {
    let aspect = |text| {
        linked(&format!("aspect={text}"))
            .unwrap()
            .look
            .chosen_aspect
            .to_string()
    };
    assert_eq!(
        ["4:1", "1:4", "6:4", "1:1.5", "2"].map(aspect),
        ["4:1", "1:4", "3:2", "2:3", "1:2"]
    );
    for meaningless in [
        "5:1",
        "1:4.1",
        "0:0",
        "wide",
        "-1:-1",
        "1:1e0",
        "999.99:1000",
    ] {
        assert_eq!(aspect(meaningless), Aspect::USUAL.to_string());
    }
}

#[test]
fn any_look_comes_back_from_a_save_and_from_a_link() {
    let mut original = linked(
        "palette=earth&aspect=3:2&colors=123,456,789&borders=fff,8&block-borders=000,20\
&width=8 1/2in&cell-height=75mm&title=Ada %26 Bo | 1&symbols=numbers&unit=IN",
    )
    .unwrap();
    for (letter, name) in [('R', r"a, b | c\ &d=e+%20"), ('B', "<b>海</b>")] {
        original.look.set_name(letter, name).unwrap();
    }
    let link = link_format::to_paint(&original, &Default::default()).to_string();
    assert_eq!(setup(&Memory::default().tab(Link::parse(&link))), original);

    assert_eq!(original.look.print_size.unit, Unit::Inches);
    original.look.print_size.resolution = Some(150);
    assert_eq!(original.to_string().parse(), Ok(original));
    assert_eq!(Look::default().to_string(), "classic 1:3");
}

#[test]
fn help_calls_a_color_by_the_players_name() {
    let mut app = tab("rules=1x3 R Y B rows&fill=B.R&names=Brick,Straw,Navy");
    assert_eq!(
        app.act(|workspace| ask(workspace, Help::Step)).unwrap(),
        "Row 1 already has its 1 cell of Brick, and row 1 already has its 1 cell of Navy. So row 1, column 2 is Straw."
    );
}

#[test]
fn a_length_is_read_as_people_type_it_or_else_named() {
    let width = |text| {
        let mut size = PrintSize::default();
        let grid = Size {
            rows: 2,
            columns: 1,
        };
        size.take(Measured::Picture, Side::Width, text, grid)
            .map_err(|problem| problem.text)?;
        Ok::<_, String>((size.extent(grid, Aspect::SQUARE), size.unit.symbol()))
    };
    for text in ["12.5", " 12,5 ", "012.50cm", "12.5 CM"] {
        assert_eq!(width(text), Ok(([12.5, 25.0], "cm")), "{text}");
    }
    for text in [".5 in", "0.5\"", "0,5 inches"] {
        assert_eq!(width(text), Ok(([0.5, 1.0], "in")), "{text}");
    }
    for text in ["8 1/2 in", "8-1/2\"", "8½in.", "8 ½ Inches", "8  1 / 2 in"] {
        assert_eq!(width(text), Ok(([8.5, 17.0], "in")), "{text}");
    }
    assert_eq!(width("3/4"), Ok(([0.75, 1.5], "cm")));
    assert_eq!(width("1200 MM"), Ok(([1200.0, 2400.0], "mm")));
    assert_eq!(width(" "), Ok(([9.0, 18.0], "cm")));
    for (text, cause) in [
        ("1.200 mm", "thousands or a fraction"),
        ("81/2", "not a length"),
        ("8 1/0", "not a length"),
        ("8 0/0", "not a length"),
        ("-5", "not a length"),
        ("120x90", "mm, cm or in"),
        ("10001mm", "limit of 1 to 10,000 mm"),
        (".", "not a length"),
        ("1.2.3", "not a length"),
        ("12 ft", "“12 ft”"),
        ("1,000", "thousands or a fraction"),
        ("0", "outside the limit"),
        ("1001", "outside the limit"),
    ] {
        assert!(width(text).unwrap_err().contains(cause), "{text}");
    }
}

#[test]
fn both_sides_shape_the_cells_and_one_follows_the_aspect() {
    let sides = |query: &str| {
        let Setup { rules, look, .. } = linked(&format!("aspect=1:2&{query}")).unwrap();
        let size = rules.size();
        (
            look.extent(size).map(exact),
            exact(look.aspect(size).tallness()),
        )
    };
    assert_eq!(sides("width=120cm&height=90cm"), ([120.0, 90.0], 2.25));
    assert_eq!(sides("width=3in&height=1270mm"), ([76.2, 1270.0], 50.0));
    assert_eq!(sides("height=28.125mm").0[1], 28.125);
    assert_eq!(sides("width=120cm"), ([120.0, 80.0], 2.0));
    assert_eq!(sides("height=90cm"), ([135.0, 90.0], 2.0));
    assert_eq!(sides("cell-width=5in"), ([15.0, 10.0], 2.0));
    assert_eq!(sides("cell-width=5in&cell-height=5in"), ([15.0, 5.0], 1.0));

    let Setup {
        rules, mut look, ..
    } = linked("width=120cm&height=90cm").unwrap();
    let mut by_cell = look.clone();
    by_cell
        .print_size
        .take(Measured::Cell, Side::Width, "5", rules.size())
        .unwrap();
    assert_eq!(
        by_cell.extent(Size {
            rows: 2,
            columns: 2
        }),
        [10.0, 180.0]
    );
    look.take_aspect(Aspect::SQUARE);
    assert_eq!(look.extent(rules.size()), [120.0, 40.0]);
}

#[test]
fn the_size_in_a_save_of_format_2_is_kept() {
    for (old, new) in [
        ("print=width,40,cm,300", " width=40cm unit=cm"),
        (
            "print=height,2540,cm,150",
            " height=2540cm unit=cm resolution=150",
        ),
        ("print=longer,7.086614,in,300", " unit=in"),
    ] {
        let look: Look = old.parse().unwrap();
        assert_eq!(look.to_string(), format!("classic 1:3{new}"));
        assert_eq!(look.to_string().parse(), Ok(look));
    }
}

#[test]
fn a_name_that_runs_from_right_to_left_is_set_apart_in_a_sentence() {
    let mut app = tab("rules=1x3 R Y B rows&fill=B.R&names=אדום");
    let hint = app.act(|workspace| ask(workspace, Help::Step)).unwrap();
    assert!(
        hint.contains("1 cell of \u{2068}אדום\u{2069}, and"),
        "{hint}"
    );
}
