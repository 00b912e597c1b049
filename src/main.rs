//! The page: Leptos components that show what `play` holds, and turn events into its moves.

mod app;
mod browser;
mod components;
mod hooks;
mod pages;
mod puzzles;
mod state;

/// The page's workers run this same bundle, and have no window.
fn main() {
    console_error_panic_hook::set_once();
    match web_sys::window() {
        Some(_) => leptos::mount::mount_to_body(app::App),
        None => puzzles::serve(),
    }
}
