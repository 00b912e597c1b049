//! Usage: `echo <readout> | cargo run --package bot -- <edgework>`

use std::process::ExitCode;

fn main() -> ExitCode {
    let edgework = std::env::args().skip(1).collect::<Vec<_>>().join(" ");
    let readout = std::io::read_to_string(std::io::stdin()).map_err(|error| error.to_string());
    match readout.and_then(|readout| cellmate::answer(&readout, &edgework)) {
        Ok(answer) => {
            println!("{answer}");
            ExitCode::SUCCESS
        }
        Err(problem) => {
            eprintln!("{problem}");
            ExitCode::FAILURE
        }
    }
}
