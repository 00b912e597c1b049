//! The link to a whole bomb: `#/bomb?bomb=<edgework>&module=<puzzle>:<readout>&module=…`.

use crate::play::kind::Kind;
use crate::play::puzzles;
use crate::text::link::Link;
use crate::text::problem::Problem;
use crate::text::prose::{clipped, list};

pub(crate) const PAGE: &str = "bomb";
pub(crate) const MAX_MODULES: usize = 500;

/// Each module is given by its kind and its readout.
pub(crate) fn link_to_bomb<'a>(
    edgework: String,
    modules: impl Iterator<Item = (&'static Kind, &'a str)>,
) -> Link {
    let mut link = Link::to(PAGE).with("bomb", Some(edgework));
    for (kind, readout) in modules {
        link = link.with("module", Some(format!("{}:{readout}", kind.slug)));
    }
    link
}

/// Each module as a link of its own. `mode` and `show` go with the first, which is opened.
pub(crate) fn module_links(link: &Link) -> Result<Vec<(&'static Kind, Link)>, Problem> {
    if link.all("module").nth(MAX_MODULES).is_some() {
        let text = format!("The link has too many modules: the limit is {MAX_MODULES}.");
        return Err(Problem::new(text));
    }
    let mut links = Vec::new();
    for module in link.all("module") {
        let (name, readout) = module.split_once(':').unwrap_or((module, ""));
        let kind = puzzles::with_slug(&name.trim().to_ascii_lowercase());
        let Some(kind) = kind.filter(|kind| kind.is_on_bomb) else {
            let known = list(puzzles::modules().iter().map(|kind| kind.slug));
            return Err(Problem::new(format!(
                "The link's module “{}” is none of {known}.",
                clipped(name)
            )));
        };
        let mut module_link = Link::to(kind.slug).with("read", Some(readout));
        if links.is_empty() {
            let mode = link.mode().filter(|mode| !mode.is_generated());
            module_link = module_link
                .with("mode", mode.map(|mode| mode.name()))
                .with("show", link.get("show"));
        }
        links.push((kind, module_link));
    }
    Ok(links)
}
