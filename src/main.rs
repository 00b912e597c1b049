//! The entry point of the page, and of the workers that it starts from the same bundle.

fn main() {
    match web_sys::window() {
        Some(_) => cellmate::mount(),
        None => cellmate::serve(),
    }
}
