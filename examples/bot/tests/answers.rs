use std::io::Write;
use std::process::{Command, Stdio};

const PLATE: &str = "132 202 203 128 127 88 116 232 E5 B3 G3";

/// What the bot prints: its answer, or else its complaint.
fn ask(arguments: &str, readout: &str) -> Result<String, String> {
    let mut bot = Command::new(env!("CARGO_BIN_EXE_bot"))
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    write!(bot.stdin.take().unwrap(), "{readout}").unwrap();
    let output = bot.wait_with_output().unwrap();
    match output.status.success() {
        true => Ok(String::from_utf8(output.stdout).unwrap()),
        false => Err(String::from_utf8(output.stderr).unwrap()),
    }
}

#[test]
fn the_bot_answers_a_readout() {
    let answer = ask("draco-plate G82DR9 ports=11 seed=62995276", PLATE);
    assert_eq!(answer.as_deref(), Ok("wwkwkkwk\n"));
}

#[test]
fn the_bot_says_what_to_ask_for() {
    for (arguments, readout, wanted) in [
        ("wires", "red", "Try one of: Game of Ants, The cRule"),
        ("draco-plate G82DR9", PLATE, "defuser for the port count."),
        ("draco-plate G82DR9 11", "932", "Check the readout. “932”"),
        ("draco-plate G82DR9 11 seed=x", PLATE, "Check the edgework."),
    ] {
        let complaint = ask(arguments, readout).unwrap_err();
        assert!(complaint.contains(wanted), "{complaint}");
    }
}
