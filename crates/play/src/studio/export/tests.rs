use super::{assembly, chart, csv, describe, describe_borders, flaw, key, png, poster, svg};
use crate::studio::stroke::Stroke;
use crate::studio::testing::{scene, tab};
use crate::studio::{Scene, painting};

fn picture(query: &str, width: &str) -> Scene {
    scene(&tab(&format!("{query}&width={width}")))
}

/// The texts of a class in a drawing, in order.
fn texts<'a>(drawing: &'a str, class: &str) -> Vec<&'a str> {
    let start = format!(r#"<text class="{class}"#);
    let text = |rest: &'a str| rest.split(['>', '<']).nth(1).unwrap();
    drawing.split(&start).skip(1).map(text).collect()
}

const TINY: &str = "rules=2x2 R Y rows blocks=1x2&fill=RY YR&aspect=2:1";

#[test]
fn an_svg_has_its_real_size_its_cells_its_borders_and_names_as_text() {
    let query = format!("{TINY}&colors=123,456&names=</title><b>%26&block-borders=fff,10");
    assert_eq!(
        svg(&picture(&query, "8 in")),
        [
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="8in" height="4in" viewBox="0 0 4 2" shape-rendering="crispEdges">"#,
            r##"<path fill="#112233" d="M0 0h2v1h-2zM2 1h2v1h-2z"><title>&lt;/title&gt;&lt;b&gt;&amp;</title></path>"##,
            r##"<path fill="#445566" d="M2 0h2v1h-2zM0 1h2v1h-2z"><title>Colour Y</title></path>"##,
            r##"<path fill="#ffffff" shape-rendering="auto" d="M0 0h0.1v2h-0.1zM3.9 0h0.1v2h-0.1z"##,
            r#"M0 0h4v0.1h-4zM0 0.95h4v0.1h-4zM0 1.9h4v0.1h-4z"/></svg>"#,
        ]
        .concat()
    );
}

#[test]
fn a_png_has_the_pixels_of_its_size_within_a_limit() {
    let pixels = |query, width| {
        let mut scene = picture(query, width);
        scene.look.print_size.resolution = Some(300);
        png::pixels(&scene).map_err(|problem| problem.text)
    };
    assert_eq!(pixels(TINY, "10 in"), Ok([3000, 1500]));
    assert_eq!(pixels(TINY, "2.54 cm"), Ok([300, 150]));
    assert!(pixels(TINY, "37 in").is_ok());
    for (query, width, cause) in [
        (TINY, "38 in", "64 million"),
        ("rules=2x128 R Y&aspect=4:1", "54 in", "16,000 a side"),
        ("rules=128x128 R Y", "1 cm", "fewer than it has cells"),
    ] {
        assert!(pixels(query, width).unwrap_err().contains(cause));
    }
}

#[test]
fn a_png_can_be_made_at_any_size_until_a_resolution_is_chosen() {
    assert_eq!(png::resolution(&picture(TINY, "10 in")), 300.0);
    assert_eq!(png::resolution(&picture(TINY, "120cm&height=90cm")), 195.0);
    for rules in ["2x2", "128x128", "128x1", "1x128"] {
        let mut scene = scene(&tab(&format!("rules={rules} R Y")));
        for size in [
            "width=0.1cm",
            "cell-width=1000in",
            "width=1000in height=1000in",
        ] {
            scene.look = size.parse().unwrap();
            assert!(png::pixels(&scene).is_ok(), "{rules} {size}");
        }
        for inches in 20..300 {
            scene.look = format!("width={inches}.3in height=61in").parse().unwrap();
            assert!(png::pixels(&scene).is_ok(), "{rules} {inches}");
        }
    }
}

#[test]
fn the_cells_of_a_png_cover_it_exactly_whatever_its_size() {
    let mut covered = 0.0;
    for stroke in painting::picture(&picture(TINY, "1cm"), [101.0, 53.0]) {
        let Stroke::Fill { areas, .. } = stroke else {
            panic!("a picture has only fills")
        };
        covered += areas
            .iter()
            .map(|area| area.width * area.height)
            .sum::<f64>();
    }
    assert_eq!(covered, 101.0 * 53.0);
}

#[test]
fn a_resolution_is_the_chunk_that_other_programs_write() {
    let marked = png::with_resolution(vec![7; 40], 300.0);
    assert_eq!(
        marked[33..54],
        *b"\0\0\0\x09pHYs\0\0\x2e\x23\0\0\x2e\x23\x01\x78\xa5\x3f\x76"
    );
    assert_eq!(marked.len(), 61);
}

#[test]
fn an_unfinished_or_broken_grid_has_its_flaw_named() {
    let flaw = |fill| flaw(&scene(&tab(&format!("rules=1x4 R:h Y&fill={fill}"))));
    assert_eq!(flaw("RYRY"), None);
    assert_eq!(
        flaw("RY..").unwrap(),
        "This grid is unfinished, with 2 cells empty."
    );
    assert_eq!(
        flaw("RRYY").unwrap(),
        "This grid breaks a rule: red touches red sideways, at row 1, column 1."
    );
    assert!(
        flaw("RRY.")
            .unwrap()
            .contains("1 cell empty, and red touches red")
    );
}

#[test]
fn a_symbol_is_a_colors_initial_or_else_its_number() {
    let symbols = |query: &str| {
        let key = key(&scene(&tab(&format!("rules=1x4 R Y B P&{query}"))));
        Vec::from_iter(key.into_iter().map(|entry| entry.symbol)).join(" ")
    };
    for (query, expected) in [
        ("", "R Y B P"),
        ("names=cream,Navy,Mustard,Teal", "C N M T"),
        ("names=Cream,Navy,Coral,Charcoal", "Cr N Co Ch"),
        ("names=Light blue,Lime,light brown,(Écru)", "LB Li Lr É"),
        ("names=כחול,Bone", "כ Bo Bl P"),
        ("names=Cream,Navy&symbols=numbers", "1 2 3 4"),
        ("colors=f5ead0", "1 2 3 4"),
        ("names=310 Black", "1 2 3 4"),
        ("names=A,A", "1 2 3 4"),
        ("names=***", "1 2 3 4"),
    ] {
        assert_eq!(symbols(query), expected, "{query}");
    }
}

#[test]
fn the_key_has_each_colors_total_and_what_is_left_over() {
    let scene = picture("rules=1x4 R<=3 Y<=2&fill=RYYY&aspect=1:2", "20cm");
    let totals = Vec::from_iter(key(&scene).into_iter().map(|entry| entry.total));
    assert_eq!(
        totals,
        [
            "1 piece, 25%, 50 cm², 2 left over",
            "3 pieces, 75%, 150 cm², 1 short"
        ]
    );
}

#[test]
fn a_chart_has_its_symbols_and_measures_that_do_not_drift() {
    let query = "rules=1x3 R Y blocks=1x3&fill=RY.&height=1cm&borders=fff,10&block-borders=000,20";
    let scene = picture(query, "10cm");
    let [sheet] = &chart(&scene)[..] else {
        panic!("it fits one sheet")
    };
    assert_eq!(sheet.place, "Sheet 1 of 1: row 1, columns 1 to 3");
    let texts = |class| texts(&sheet.drawing, class);
    assert_eq!(texts("symbol"), ["R", "Y"]);
    assert_eq!(texts("number"), ["1", "2", "3", "1"]);
    assert_eq!(texts("measure"), ["0", "3.33", "6.67", "10", "0", "1"]);
    assert!(texts("side")[0].starts_with("Width 10 cm"));
    assert_eq!(
        describe(&scene),
        "10 cm wide and 1 cm high, in 3 columns and 1 row. Each piece is about 3.33 cm wide and 1 cm high."
    );
    let borders = describe_borders(&scene).unwrap();
    assert!(
        borders.contains(
            "0.1 cm of #ffffff around each piece, and 0.2 cm of #000000 around each block"
        )
    );
    assert!(sheet.drawing.contains(r##"<path fill="#ffffff""##));
}

#[test]
fn a_large_chart_has_each_cell_on_just_one_sheet() {
    let letters = String::from_iter(('A'..='Z').flat_map(|letter| [' ', letter]));
    for (rows, columns, colors) in [(128, 128, " A B"), (65, 33, &letters), (1, 128, " A B")] {
        let fill = "A".repeat(rows * columns);
        let scene = picture(
            &format!("rules={rows}x{columns}{colors}&fill={fill}"),
            "99in",
        );
        let sheets = chart(&scene);
        let symbols = sheets
            .iter()
            .map(|sheet| texts(&sheet.drawing, "symbol").len());
        assert_eq!(symbols.sum::<usize>(), rows * columns);
        assert!(sheets.iter().all(|sheet| sheet.map.is_some()));
        let last = sheets.last().unwrap();
        assert!(last.place.ends_with(&format!(" to {columns}")));
        assert!(texts(&last.drawing, "measure").contains(&"99"));
    }
}

#[test]
fn a_poster_takes_the_sheets_that_its_size_needs_and_names_their_neighbours() {
    let sheets = |width| poster(&picture(TINY, width));
    assert_eq!(sheets("168mm").unwrap().len(), 1);
    assert_eq!(sheets("169mm").unwrap().len(), 2);
    let canvas = sheets("120cm&height=90cm").unwrap();
    assert_eq!(
        canvas[9].place,
        "Sheet 10 of 40: from 16 cm across and 20.5 cm down"
    );
    assert_eq!(
        texts(&canvas[9].drawing, "side"),
        [
            "Cut here, and lay on sheet 9",
            "Cut here, and lay on sheet 2",
            "Lay sheet 11 over this edge, as far as the marks",
            "Lay sheet 18 over this edge, as far as the marks",
            "10 cm when printed at 100%",
        ]
    );
    assert!(canvas[39].drawing.contains(r#"width="80" height="80""#));
    assert!(sheets("400cm").unwrap_err().text.contains("250 sheets"));
}

#[test]
fn a_row_is_its_runs_from_the_left() {
    let scene = scene(&tab("rules=2x5 R Y&fill=RRY.R YYYYY&names=Cream"));
    let key = key(&scene);
    let rows = Vec::from_iter(assembly(&scene).into_iter().map(|runs| {
        let runs = runs.into_iter();
        Vec::from_iter(runs.map(|run| (run.column, run.name(&key), run.length)))
    }));
    assert_eq!(
        rows,
        [
            vec![
                (1, "Cream", 2),
                (3, "Yellow", 1),
                (4, "Empty", 1),
                (5, "Cream", 1)
            ],
            vec![(1, "Yellow", 5)]
        ]
    );
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let names = r#"=1%2B1,007,Navy\, "dark",TRUE,-x"#;
    let scene = scene(&tab(&format!(
        "rules=2x3 R Y B P G&fill=RYB P.G&names={names}"
    )));
    assert_eq!(
        csv(&scene),
        "\u{feff}\"'=1+1\",\"'007\",\"Navy, \"\"dark\"\"\"\r\n\"'TRUE\",\"\",\"'-x\"\r\n"
    );
}
