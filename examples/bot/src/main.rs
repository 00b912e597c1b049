//! Usage: `echo <readout> | cargo run --package bot -- <module> [edgework]`

use std::process::ExitCode;

use cellmate::Error;

fn main() -> std::io::Result<ExitCode> {
    let mut arguments = std::env::args().skip(1);
    let module = arguments.next().unwrap_or_default();
    let edgework = Vec::from_iter(arguments).join(" ");
    let readout = std::io::read_to_string(std::io::stdin())?;
    match cellmate::solve(&module, &readout, &edgework) {
        Ok(answer) => {
            println!("{answer}");
            Ok(ExitCode::SUCCESS)
        }
        Err(error) => {
            eprintln!("{}", reply(&error));
            Ok(ExitCode::FAILURE)
        }
    }
}

/// Every error is a sentence for the player. Its kind tells the bot what to ask for next.
fn reply(error: &Error) -> String {
    match error {
        Error::UnknownModule(_) => {
            let names = Vec::from_iter(cellmate::module_names());
            format!("{error} Try one of: {}.", names.join(", "))
        }
        Error::Missing(missing) => {
            let pieces = Vec::from_iter(missing.pieces().iter().map(|piece| piece.name()));
            format!("Ask the defuser for the {}.", pieces.join(" and the "))
        }
        Error::Readout(problem) => format!("Check the readout. {problem}"),
        Error::Edgework(problem) => format!("Check the edgework. {problem}"),
        _ => error.to_string(),
    }
}
