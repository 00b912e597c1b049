//! The picture that a chat shows for a link to the site.

use std::fs;
use std::path::Path;

use crate::shell::Outcome;

/// No visitor's browser fetches it.
pub const PICTURE: &str = "preview.png";

/// Most chats want the picture's whole address, which only the publisher knows.
pub fn locate(site: &Path) -> Outcome {
    let Ok(address) = std::env::var("CELLMATE_ADDRESS") else {
        return Ok(());
    };
    let page = site.join("index.html");
    let whole = format!("{}/{PICTURE}", address.trim_end_matches('/'));
    let text = fs::read_to_string(&page)?.replace(PICTURE, &whole);
    Ok(fs::write(page, text)?)
}
