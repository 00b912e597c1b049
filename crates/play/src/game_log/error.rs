//! Why a log gives no report.

use solver::text::prose::list;

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum LogError {
    #[error("This log is too large: the limit is 200 MB.")]
    TooLarge,
    #[error("The browser couldn't read this file.")]
    Unreadable,
    #[error("This file is empty.")]
    Empty,
    #[error(
        "This isn't plain UTF-8 text. If the log was zipped or saved in another encoding, pick the \
         original file."
    )]
    NotText,
    #[error(
        "This is the wrong file: modules don't write to ktane.log. You need output_log.txt (under \
         AppData\\LocalLow) on Windows, or Player.log on macOS and Linux. Their folders are \
         below."
    )]
    WrongFile,
    #[error(
        "This isn't a game log, so it has none of our modules: no line starts with a tag like \
         [State]. If it's the log's path, press Pick a log and paste it there."
    )]
    NotALog,
    #[error("This log has none of our modules, which are {}.", module_names())]
    NoModules,
}

fn module_names() -> String {
    list(solver::module_names())
}
