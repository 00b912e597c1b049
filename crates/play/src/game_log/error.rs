//! Why a log gives no report.

use solver::text::prose::list;

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum LogError {
    #[error("This log is too large: the limit is 200 MB.")]
    TooLarge,
    #[error("The browser could not read this file.")]
    Unreadable,
    #[error("This file is empty.")]
    Empty,
    #[error(
        "This is not plain UTF-8 text, as the game's log is. If it was zipped, or saved again in \
         another encoding, pick the game's own file."
    )]
    NotText,
    #[error(
        "This is the wrong file: it is the game's ktane.log, which modules do not write to. The \
         right one is output_log.txt, under AppData\\LocalLow, on Windows, or Player.log on macOS \
         and Linux. Their folders are below."
    )]
    WrongFile,
    #[error(
        "This is not a game log, so it has none of our modules: no line starts with a tag such as \
         [State]. If it is the log's path, press Pick a log and paste it there."
    )]
    NotALog,
    #[error("This log has none of our modules, which are {}.", module_names())]
    NoModules,
}

fn module_names() -> String {
    list(solver::module_names())
}
