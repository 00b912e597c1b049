//! The page's entry point.

fn main() {
    cellmate::mount();
}
