//! The grid as a picture: its look, its exports, its link and its thumbnail.

use super::editor::select;
use super::fill::Fill;
use super::{canvas, edit, position};
use crate::play::color_grid::look::{ASPECTS, PALETTES};
use crate::play::color_grid::{self, Edit, Setup};
use crate::ui::clipboard::copy;
use crate::ui::node::{Node, div};
use crate::ui::widgets::{button, card, field, sprite_button};
use crate::ui::{Model, address, files};

pub(super) fn view(Setup { look, .. }: &Setup) -> Node {
    let restyle = |model: &mut Model, name: &str| edit(model, Edit::Look(name.into()), false);
    let controls = div("row")
        .child(field("Palette", select(&PALETTES, look.palette(), restyle)))
        .child(field("Cells", select(&ASPECTS, look.aspect(), restyle)))
        .child(button("end", "PNG").click(|model| _ = export(model, "png")))
        .child(button("", "SVG").click(|model| _ = export(model, "svg")));
    card(
        "look",
        "Picture",
        vec![sprite_button("", "link", "Share").click(share)],
    )
    .child(controls)
}

/// A grid that was found goes into the link cell by cell, so that it outlives a release.
fn share(model: &mut Model) {
    let link = match (
        position(model),
        model.studio.fill.as_ref().and_then(Fill::found),
    ) {
        (Some(position), Some(grid)) => color_grid::link(position.setup, grid),
        _ => model.session().share(),
    };
    copy("Link", address::absolute(&link));
}

fn export(model: &mut Model, format: &str) -> Option<()> {
    let (scene, look) = (model.studio.scene.as_ref()?, position(model)?.setup.look);
    let name = format!("color-grid-{}.{format}", scene.rules.size());
    match format {
        "png" => files::download_from(&name, &canvas::png(scene, look)?).ok(),
        _ => files::download(&name, &look.svg(&scene.rules, &scene.grid)).ok(),
    }
}

pub(super) fn preview(readout: &str) -> Node {
    let Setup { rules, pins, look } = readout.parse().unwrap_or_default();
    div("thumbnail color-grid")
        .state("aria-hidden", true)
        .markup(&look.svg(&rules, &pins))
}
