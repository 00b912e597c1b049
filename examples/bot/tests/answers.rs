use std::io::Write;
use std::process::{Command, Stdio};

#[test]
fn the_bot_answers_a_readout() {
    let mut bot = Command::new(env!("CARGO_BIN_EXE_bot"))
        .args(["G82DR9", "ports=11", "seed=62995276"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    bot.stdin
        .take()
        .unwrap()
        .write_all(b"132 202 203 128 127 88 116 232 E5 B3 G3")
        .unwrap();
    assert_eq!(bot.wait_with_output().unwrap().stdout, b"wwkwkkwk\n");
}
