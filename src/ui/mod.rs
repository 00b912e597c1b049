//! The page: Leptos components that show what `play` holds, and turn events into its moves.

mod app;
mod browser;
mod components;
mod hooks;
mod pages;
mod puzzles;
mod state;

/// Starts Cellmate in the document's body.
#[doc(hidden)]
pub fn mount() {
    console_error_panic_hook::set_once();
    leptos::mount::mount_to_body(app::App);
}

/// Answers the page's messages, in a worker.
#[doc(hidden)]
pub fn serve() {
    console_error_panic_hook::set_once();
    puzzles::serve();
}
