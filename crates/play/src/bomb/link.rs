//! The link to a whole bomb: `#/bomb?bomb=<edgework>&module=<puzzle>:<readout>&module=…`.

use crate::puzzle::kind::{Kind, Kinds};
use crate::puzzle::mode::Mode;
use solver::edgework::{Counts, Edgework};
use solver::text::link::Link;
use solver::text::problem::Problem;
use solver::text::prose::{clipped, list};

pub(crate) const PAGE: &str = "bomb";
pub(crate) const MAX_MODULES: usize = 500;
/// The answer that the game's log has for a module, where Cellmate's differs.
pub(crate) const LOGGED: &str = "logged";
/// It marks a module as solved. Its value is the counts at that time, if the answer rests on them.
const SOLVED_AT: &str = "solved-at";
pub(super) const NAME: &str = "name";
pub(super) const NUMBER: &str = "number";

/// A module, as the link to its bomb holds it.
pub(crate) struct LinkedModule {
    pub(crate) kind: &'static Kind,
    pub(crate) readout: String,
    pub(crate) solved_at: Option<Counts>,
    pub(crate) logged: Option<String>,
    pub(crate) name: Option<String>,
    pub(crate) number: Option<u64>,
}

pub(crate) fn link_to_bomb(edgework: String, modules: Vec<LinkedModule>) -> Link {
    let mut link = Link::to(PAGE).with("bomb", Some(edgework));
    for module in modules {
        let written = |counts| Edgework::default().with_counts(counts).to_string();
        link = link
            .with(
                "module",
                Some(format!("{}:{}", module.kind.slug(), module.readout)),
            )
            .with(NAME, module.name)
            .with(NUMBER, module.number.map(|number| number.to_string()))
            .with(SOLVED_AT, module.solved_at.map(written))
            .with(LOGGED, module.logged);
    }
    link
}

/// Each module as a link of its own. `mode` and `show` go with the first, which is opened.
pub(crate) fn module_links(
    link: &Link,
    kinds: Kinds,
) -> Result<Vec<(&'static Kind, Link)>, Problem> {
    if link.all("module").nth(MAX_MODULES).is_some() {
        let text = format!("The link has too many modules: the limit is {MAX_MODULES}.");
        return Err(Problem::new(text));
    }
    let mut links: Vec<(_, Link)> = Vec::new();
    for (name, value) in &link.parameters {
        match (name.as_str(), links.last_mut()) {
            ("module", _) => links.push(module_link(value, kinds)?),
            (NAME | NUMBER | SOLVED_AT | LOGGED, Some((_, last))) => {
                last.parameters.push((name.clone(), value.clone()));
            }
            _ => {}
        }
    }
    // Counts that can't be read refuse the link, or the module would be solved with the bomb's.
    for (_, module) in &links {
        solved_at(module)?;
    }
    if let Some((_, first)) = links.first_mut() {
        let mode = Mode::of(link).filter(|mode| !mode.is_generated());
        *first = std::mem::take(first)
            .with("mode", mode.map(|mode| mode.name()))
            .with("show", link.get("show"));
    }
    Ok(links)
}

/// The counts that a module's link says it was solved at.
pub(super) fn solved_at(link: &Link) -> Result<Option<Counts>, Problem> {
    let edgework = link.get(SOLVED_AT).map(str::parse::<Edgework>);
    Ok(edgework.transpose()?.map(|edgework| edgework.counts()))
}

fn module_link(module: &str, kinds: Kinds) -> Result<(&'static Kind, Link), Problem> {
    let (name, readout) = module.split_once(':').unwrap_or((module, ""));
    let modules = || kinds.iter().filter(|kind| kind.module.is_some());
    let Some(&kind) = modules().find(|kind| kind.slug().eq_ignore_ascii_case(name.trim())) else {
        let known = list(modules().map(|kind| kind.slug()));
        return Err(Problem::new(format!(
            "The link has an unknown module, “{}”. Cellmate knows {known}.",
            clipped(name)
        )));
    };
    Ok((kind, Link::to(kind.slug()).with("read", Some(readout))))
}
