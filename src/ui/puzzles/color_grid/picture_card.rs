use leptos::prelude::*;

use super::canvas::png;
use super::studio::use_studio;
use crate::play::color_grid::fill::Fill;
use crate::play::color_grid::look::{ASPECTS, PALETTES};
use crate::play::color_grid::{Edit, link, painting};
use crate::ui::browser::download;
use crate::ui::components::cards::{Card, ShareButton};
use crate::ui::components::{Field, Select};
use crate::ui::state::use_desk;

/// The grid as a picture: its look, its exports and its link.
#[component]
pub(super) fn PictureCard() -> impl IntoView {
    let desk = use_desk();
    let studio = use_studio();
    let look = Memo::new(move |_| studio.setup.read().look);
    let restyle = move |name: &str| desk.update(|desk| Edit::Look(name.into()).make(desk));
    let file_name = move |ending| format!("color-grid-{}.{ending}", studio.rules.read().size());

    let export_png = move |_| {
        let (pixels, strokes) = painting::picture(&studio.scene.read());
        if let Some(image) = png(pixels, &strokes) {
            download::address(&file_name("png"), &image);
        }
    };
    let export_svg = move |_| {
        let scene = studio.scene.read();
        download::text(
            &file_name("svg"),
            &scene.look.svg(&scene.rules, &scene.grid),
        );
    };
    // A grid that was found goes into the link cell by cell, so that it outlives a release.
    let link = move || match studio.search.fill.read().as_ref().and_then(Fill::found) {
        Some(grid) => link(&studio.setup.read(), grid),
        None => desk.peek(|desk| desk.share_puzzle()),
    };

    view! {
        <Card name="look" title="Picture" actions=move || view! { <ShareButton link /> }>
            <div class="row">
                <Field label="Palette">
                    <Select
                        options=PALETTES.to_vec()
                        chosen=Signal::derive(move || look.get().palette)
                        on_choose=move |place| restyle(PALETTES[place])
                    />
                </Field>
                <Field label="Cells">
                    <Select
                        options=ASPECTS.to_vec()
                        chosen=Signal::derive(move || look.get().height - 1)
                        on_choose=move |place| restyle(ASPECTS[place])
                    />
                </Field>
                <button class="end" on:click=export_png>
                    "PNG"
                </button>
                <button on:click=export_svg>"SVG"</button>
            </div>
        </Card>
    }
}
