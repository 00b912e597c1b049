//! Color Grid's text, groups, checker and refutations.

use cellmate::solver::color_grid::*;

fn read(rules: &str, grid: &str) -> (Rules, Grid) {
    let rules = rules.parse().unwrap();
    let grid = Grid::parse(&rules, grid).unwrap();
    (rules, grid)
}

fn violations(rules: &str, grid: &str) -> Vec<Violation> {
    let (rules, grid) = read(rules, grid);
    Checker::new(&rules, &grid).violations()
}

#[test]
fn presets_read_by_name_and_from_their_own_text() {
    for preset in Preset::ALL {
        assert_eq!(preset.name().to_uppercase().parse(), Ok(preset.rules()));
        assert_eq!(preset.rules().to_string().parse(), Ok(preset.rules()));
    }
}

#[test]
fn loose_text_is_written_back_canonically() {
    for text in [
        "2x4 R:hc B rows blocks=2x2:1,3/3,1",
        "2X4 r:CH b ROWS Blocks=2X2:1,3/3,1",
        "\n\n2 × 4\r\n\r\nR : hc,\tB;\nrows, rows\nblocks = 2 x 2: 1, 3 / 3, 1\n",
        "R:hc B rows blocks=2x2:1 3/3 1 2x4",
    ] {
        let rules: Rules = text.parse().unwrap();
        assert_eq!(rules.to_string(), "2x4 R:hc B rows blocks=2x2:1,3/3,1");
    }
}

#[test]
fn errors_name_what_is_wrong() {
    for (text, named) in [
        ("", "need a size"),
        ("4x4 R B 8x8", "“8x8”"),
        ("129x4 R B", "“129x4”"),
        ("0x4 R B", "“0x4”"),
        ("4x99999999999999999999999 R B", "“4x9999"),
        ("4x4 R B diagonals", "“diagonals”"),
        ("4x4 R:hq B", "“R:hq”"),
        ("4x4 R B blocks", "“blocks”"),
        ("4x4 R B blocks=4x4:8,many", "“many”"),
        ("4x4 R", "have 1"),
        ("4x4 R r", "“R”"),
        ("4x4 R B blocks=3x2", "3x2"),
        ("4x4 R B blocks=2x4:4,4", "quotas for 1"),
        ("4x4 R B blocks=2x4:4,4/8", "block 2"),
        ("4x6 R B rings", "4x6"),
    ] {
        let message = text.parse::<Rules>().unwrap_err().to_string();
        assert!(message.contains(named), "{text}: {message}");
    }
}

#[test]
fn text_is_read_up_to_the_limit_and_no_further() {
    let longest = format!("{:MAX_TEXT$}", "128x128 R B");
    let rules: Rules = longest.parse().unwrap();
    assert_eq!((longest + " ").parse::<Rules>(), Err(RulesError::TooLong));
    assert_eq!(
        Grid::parse(&rules, &".".repeat(MAX_TEXT + 1)),
        Err(GridError::TooLong)
    );
}

#[test]
fn grids_are_read_loosely_and_wrong_ones_refused() {
    let (rules, grid) = read("2x3 R B", "\nr.b\r\n\r\nB . R\n");
    assert_eq!(grid.to_text(&rules), "R.B B.R");
    let error = |text| Grid::parse(&rules, text).unwrap_err();
    assert_eq!(error("R.B B.X"), GridError::UnknownLetter('X'));
    assert_eq!(
        error("R.B BR"),
        GridError::RowLength {
            row: 1,
            expected: 3,
            found: 2
        }
    );
    assert_eq!(
        error("R.B"),
        GridError::CellCount {
            size: rules.size(),
            found: 3
        }
    );
}

#[test]
fn a_grid_keeps_what_it_can_under_other_rules() {
    let (from, grid) = read("2x3 R B", "RBR BRB");
    let to = "3x2 Y B".parse().unwrap();
    assert_eq!(grid.adapted(&from, &to).to_text(&to), ".B B. ..");
}

#[test]
fn grid_2213_has_88_groups_and_rings_of_8_to_120_cells() {
    let groups = Groups::new(&"grid-2213".parse().unwrap());
    assert_eq!(groups.all().len(), 88);
    let rings: Vec<usize> = groups.all()[80..]
        .iter()
        .map(|ring| ring.cells().len())
        .collect();
    assert_eq!(rings, [8, 24, 40, 56, 72, 88, 104, 120]);
}

#[test]
fn the_checker_rejects_each_broken_ban() {
    for (rules, grid, broken, pair) in [
        ("2x2 A:h B", "AA BB", Ban::Horizontal, [0, 1]),
        ("2x2 A:v B", "BA BA", Ban::Vertical, [1, 3]),
        ("2x2 A:c B", "AA BA", Ban::Corner, [0, 3]),
        ("2x2 A:i B", "BA AB", Ban::Island, [1, 2]),
    ] {
        let color = read(rules, grid).0.color_of('A').unwrap();
        let expected = Violation::BrokenBan {
            ban: broken,
            color,
            cells: pair,
        };
        assert_eq!(violations(rules, grid), [expected]);
    }
}

#[test]
fn the_checker_allows_what_no_ban_covers() {
    for (rules, grid) in [
        ("2x2 A:h B", "BA AB"),
        ("2x2 A:vc B", "AA BB"),
        ("2x2 A:i B", "AA BA"),
        ("2x2 A:i B", "A. BA"),
    ] {
        assert_eq!(violations(rules, grid), [], "{rules}");
    }
}

#[test]
fn the_checker_rejects_wrong_counts_in_each_kind_of_set() {
    for (set, grid) in [
        ("rows", "AABB BBBA ABAB BABA"),
        ("columns", "ABAB ABBA BBAB BABA"),
        ("blocks=2x2", "ABBB BAAB ABAB BABA"),
        ("blocks=2x4:4,4/5,3", "ABAB BABA ABAB BABA"),
        ("rings", "ABAB BABA ABAB BABB"),
    ] {
        let found = violations(&format!("4x4 A B {set}"), grid);
        assert!(
            matches!(
                found[..],
                [
                    Violation::Short { group: 1, .. },
                    Violation::Overfull { group: 1, .. }
                ]
            ),
            "{set}: {found:?}"
        );
    }
}

#[test]
fn arithmetic_gives_its_reason() {
    for (rules, pins, reason) in [
        ("4x6 A B C columns", "", "Indivisible"),
        ("2x2 A B blocks=2x2:1,2", "", "QuotaSum"),
        ("2x2 A B rows blocks=2x2:1,3", "", "SetsDisagree"),
        ("2x4 A:h B blocks=2x4:5,3", "", "Crowded"),
        ("6x6 A:hvc B:hvc C:hvc", "", "Unfillable"),
        ("1x4 A:h B rows", "AA..", "BrokenByPins"),
        ("1x4 A:h B:h", "A.B.", "DeadEnd"),
    ] {
        let (rules, pins) = read(rules, pins);
        let found = format!("{:?}", refute(&rules, &pins).unwrap());
        assert!(found.starts_with(reason), "{rules}: {found}");
    }
}
