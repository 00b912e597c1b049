use super::{StockForm, balance, list, usage};
use crate::app::actions;
use crate::puzzle::game::Command;
use crate::studio::editor::Tweak;
use crate::studio::look::Aspect;
use crate::studio::testing::{filled, make, on_show, settle, setup};
use crate::studio::{Edit, Setup};
use crate::testing::Memory;

const BLANKET: &str = "Cream 24\nMustard 18\nNavy 20\nCharcoal 12\nSage 16\nRust 10\nDark blue 14";

fn listed(text: &str) -> Result<String, String> {
    let entries = list::read(text).map_err(|problem| problem.text)?;
    let told = entries.iter().map(|entry| {
        let amount = entry.amount.map(|amount| format!("={amount}"));
        let ink = entry.ink.map(|ink| ink.to_string());
        format!(
            "{}{}{}",
            entry.name,
            amount.unwrap_or_default(),
            ink.unwrap_or_default()
        )
    });
    Ok(Vec::from_iter(told).join("|"))
}

fn form(list: &str) -> StockForm {
    StockForm {
        rows: "9".into(),
        columns: "12".into(),
        list: list.into(),
        keeps_apart: true,
    }
}

#[test]
fn a_list_reads_the_same_however_it_is_typed_or_pasted() {
    for text in [
        "Navy 20\nSky blue 8",
        "\u{feff}Navy,20\r\n\r\n,\r\nSky blue,8\r\n",
        "Colour\tAmount\nNavy\t20\t\nSky blue\t8\tfrom Ann\nTotal\t28",
        "My blanket 2027\n\nFabric;How many\nNavy;20\nSky blue; 8",
        "COLORS\nNavy: 20 squares\nSky blue - 8",
        "\"Name\",\"Qty\"\n\"Navy\",\"20\"\n\"Sky blue\",\"8\"",
        "20 x Navy\n8 Sky blue",
        "20\tNavy\n8\tSky blue",
        "Navy x20\nSky blue (8)",
        "Navy, 20 squares\nSky blue = 8",
        "Navy 20, Sky blue 8",
        "Navy 20; Sky blue 8;",
        "Navy 20\nColour,Amount\nSky blue,8",
        "1. Navy 20\n2) Sky blue, 8",
        "• Navy 20\n- Sky blue 8",
        "Navy,20\rSky blue,8\rGrand Total,28",
        "Navy,20\nColour,Amount\nSky blue,8\nTotal squares: 28",
    ] {
        assert_eq!(listed(text).as_deref(), Ok("Navy=20|Sky blue=8"), "{text}");
    }
}

#[test]
fn names_inks_and_amounts_are_told_apart() {
    for (text, read) in [
        ("navy, cream, rust", "navy|cream|rust"),
        ("Blue 2, 14\nKona 1243\t1,200", "Blue 2=14|Kona 1243=1200"),
        (
            "\"Navy, dark\",3\nRed 4 #c4452d",
            "Navy, dark=3|Red=4#c4452d",
        ),
        ("Navy;#112233;0\nFabric #12;any", "Navy=0#112233|Fabric #12"),
        ("Print 1, any\nPrint 2, any", "Print 1|Print 2"),
        (
            "Fabric 1,20\nTotal eclipse,3",
            "Fabric 1=20|Total eclipse=3",
        ),
        ("Fabric A 5\nFabric B 6", "Fabric A=5|Fabric B=6"),
    ] {
        assert_eq!(listed(text).as_deref(), Ok(read));
    }
}

#[test]
fn a_wrong_list_names_its_line_and_its_fault() {
    let too_many = String::from_iter((0..27).map(|number| format!("Print {number}, 4\n")));
    for (text, named) in [
        ("", "at least two"),
        ("Navy, 20", "at least two"),
        (&*too_many, "has 27 colours, and the limit is 26"),
        (&*"a".repeat(10_001), "too long"),
        (
            "My blanket\nNavy 20\nRed 3",
            "Line 1, “My blanket”, has no amount",
        ),
        (
            "Navy 20\n\nRed, twenty",
            "Line 3, “Red, twenty”, needs one name and one amount",
        ),
        ("Navy 20\nRed 2.5", "line 2, “2.5”, is not a whole number"),
        ("Navy;20\nRed;-3", "line 2, “-3”, is not a whole number"),
        (
            "Navy 1,200\nRed 3",
            "Line 1, “Navy 1,200”, can be read in two ways",
        ),
        ("1,200 Navy\nRed 3", "two ways"),
        ("Navy: 1 200 squares\nRed 3", "two ways"),
        ("Navy,1,20\nRed,3", "has two numbers"),
        (
            "\"Navy 20\nRed 3\nRust 4",
            "Line 1, “\"Navy 20”, opens a quote",
        ),
        ("Navy 2\n3", "Line 2, “3”, has no name"),
        ("Navy 2\nnavy 3", "repeats a name"),
    ] {
        let message = listed(text).unwrap_err();
        assert!(message.contains(named), "{message}");
    }
}

#[test]
fn a_form_starts_a_square_layout_in_its_colours_with_one_move() {
    let mut app = filled(&Memory::default(), "rules=grid-2213");
    let before = setup(&app);
    let project = form(BLANKET).read(&before).unwrap();
    app.in_studio(|studio| project.start(studio, 1));
    settle(&mut app);
    let after = setup(&app);
    assert_eq!(
        after.rules.to_string(),
        "9x12 C:hv<=24 M:hv<=18 N:hv<=20 H:hv<=12 S:hv<=16 R:hv<=10 D:hv<=14"
    );
    assert!(on_show(&app).is_some());
    assert_eq!(after.look.chosen_aspect, Aspect::SQUARE);
    let navy = &after.look.swatches(&after.rules)[2];
    assert_eq!((&*navy.name, &*navy.ink.to_string()), ("Navy", "#1f2f5c"));
    assert_eq!(usage(after.rules.amount(navy.color), 19), "19 used, 1 left");
    assert_eq!(
        balance(&after.rules).unwrap(),
        "You have 114 pieces and need 108: 6 to spare."
    );

    actions::undo::run(&mut app, Command::Undo);
    assert_eq!(
        (setup(&app).rules, setup(&app).look),
        (before.rules, before.look)
    );
}

#[test]
fn names_with_no_amounts_share_evenly_and_never_share_an_ink_or_a_letter() {
    let list = String::from_iter(
        (0..26).map(|number| format!("Blue print {}\n", char::from(b'a' + number))),
    );
    let project = form(&list).read(&Default::default()).unwrap();
    assert!(project.rules.parts().is_even);
    assert_eq!(project.rules.colors().len(), 26);
    assert_eq!(project.look.duplicates(&project.rules), [""; 0]);
}

#[test]
fn a_changed_list_keeps_the_rules_inks_and_pins_of_the_colours_that_stay() {
    let mut app = filled(&Memory::default(), "");
    let project = form(BLANKET).read(&setup(&app)).unwrap();
    app.in_studio(|studio| project.start(studio, 1));
    app.in_studio(|studio| Tweak::KeepApart(['N', 'H']).make(studio).unwrap());
    make(&mut app, Edit::pin(0, 'N'));
    make(&mut app, Edit::pin(1, 'R'));
    let mut look = setup(&app).look;
    look.set_ink('N', "#000080".parse().unwrap());
    look.set_name('S', "Sage; \"old\", 2").unwrap();
    make(&mut app, Edit::Look(look));
    let before = setup(&app);

    let mut form = StockForm::of(&before);
    let same = form.read(&before).unwrap();
    assert_eq!((&same.rules, &same.look), (&before.rules, &before.look));

    form.list = form.list.replace("Rust, 10", "Rose 30");
    form.rows = "10".into();
    let project = form.read(&before).unwrap();
    assert!(project.losses[0].starts_with("“Rust” will go, with its pins"));
    app.in_studio(|studio| project.start(studio, 1));
    let after = setup(&app);
    assert_eq!(
        after.rules.to_string(),
        "10x12 C:hv<=24 M:hv<=18 N:hv<=20 H:hv<=12 S:hv<=16 R:hv<=30 D:hv<=14 apart=NH"
    );
    assert!(after.pin_letters().to_string().starts_with("N..."));
    assert_eq!(
        after.look.swatches(&after.rules)[2].ink.to_string(),
        "#000080"
    );
}

#[test]
fn a_form_that_is_sent_unchanged_changes_no_rule() {
    for rules in [
        "6x6 R:hv Y:hv B:hv even rows columns | name=RPrint+1",
        "9x9 R Y B apart=RY | name=RRose",
        "6x6 A=3 B:c C gap=1 ~blocks=3x3",
    ] {
        let setup: Setup = rules.parse().unwrap();
        let project = StockForm::of(&setup).read(&setup).unwrap();
        assert_eq!((project.rules, project.losses), (setup.rules, Vec::new()));
    }
}

#[test]
fn a_form_tells_of_the_sets_that_it_has_no_place_for() {
    let setup: Setup = "6x6 R=9 Y even ~rows ~blocks=3x3".parse().unwrap();
    let form = StockForm {
        rows: "7".into(),
        ..StockForm::of(&setup)
    };
    let project = form.read(&setup).unwrap();
    assert_eq!(project.rules.to_string(), "7x6 R=9 Y even ~rows");
    assert_eq!(
        project.losses,
        ["The 3×3 blocks no longer fit, and will go."]
    );
}

#[test]
fn a_layout_with_no_names_or_amounts_gets_the_empty_form() {
    let form = StockForm::of(&"6x6 R:h Y:v even ~rows".parse().unwrap());
    assert!(form.list.is_empty() && form.keeps_apart);
}
