use super::{chart, flaw, png, svg};
use crate::studio::look::Side;
use crate::studio::stroke::Stroke;
use crate::studio::testing::{scene, tab};
use crate::studio::{Scene, painting};

fn picture(query: &str, width: &str) -> Scene {
    let mut scene = scene(&tab(query));
    scene.look.print_size = scene
        .look
        .print_size
        .with_length(Side::Width, width)
        .unwrap();
    scene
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
    let pixels = |width| png::pixels(&picture(TINY, width)).map_err(|problem| problem.text);
    assert_eq!(pixels("10 in"), Ok([3000, 1500]));
    assert_eq!(pixels("2.54 cm"), Ok([300, 150]));
    assert!(pixels("37 in").is_ok());
    assert!(pixels("38 in").unwrap_err().contains("64 million"));
    let strip = picture("rules=2x128 R Y&aspect=4:1", "54 in");
    assert!(
        png::pixels(&strip)
            .unwrap_err()
            .text
            .contains("16,000 a side")
    );
    let speck = picture("rules=128x128 R Y", "1 cm");
    assert!(
        png::pixels(&speck)
            .unwrap_err()
            .text
            .contains("fewer than it has cells")
    );
}

#[test]
fn the_cells_of_a_png_cover_it_exactly_whatever_its_size() {
    let mut covered = 0.0;
    for stroke in painting::picture(&picture(TINY, "1"), [101.0, 53.0]) {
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
    let marked = png::with_resolution(vec![7; 40], 300);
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
fn a_chart_has_every_letter_and_number_and_each_colors_area() {
    let scene = picture("rules=1x4 R Y&fill=RYYY&aspect=1:2", "20");
    let areas: Vec<_> = chart::coverage(&scene)
        .into_iter()
        .map(|coverage| coverage.text)
        .collect();
    assert_eq!(areas, ["1 cell, 25%, 50 cm²", "3 cells, 75%, 150 cm²"]);
    let [page] = &chart::pages(&scene)[..] else {
        panic!("it fits one page")
    };
    let texts: String = page
        .split("</text>")
        .filter_map(|text| text.rsplit('>').next())
        .collect();
    assert_eq!(texts, "12341RYYY");

    let pages = chart::pages(&picture("rules=128x128 R Y", "20"));
    assert_eq!(pages.len(), 16);
    assert_eq!(pages.concat().matches("<rect").count(), 128 * 128);
}
