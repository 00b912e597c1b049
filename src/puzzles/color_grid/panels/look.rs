//! The panel for the colours, the shape of the cells and the borders.

use leptos::prelude::*;

use super::colors::{ColorRows, InkInput, InkTarget};
use crate::components::{Complaint, Field, SelectOrCustom, aria};
use crate::hooks::use_draft;
use crate::puzzles::color_grid::live_field::{LiveInput, use_live_field};
use crate::puzzles::color_grid::studio::use_studio;
use crate::state::use_app;
use play::studio::look::{Aspect, Border, Look, Palette, Swatch};
use play::studio::{Edit, outline};
use solver::text::number;
use solver::text::prose::capitalised;

#[component]
pub(super) fn LookPanel() -> impl IntoView {
    let studio = use_studio();
    let palette = Signal::derive(move || {
        let pure = studio.look.read().pure_palette();
        Palette::ALL
            .iter()
            .position(|&palette| Some(palette) == pure)
    });
    let choose = move |place: usize| {
        studio.make(studio.restyled(|look| look.take_palette(Palette::ALL[place])))
    };
    let warnings = Memo::new(move |_| studio.look.read().duplicates(&studio.rules.read()));
    let has_blocks = move || outline::block_size(&studio.rules.read()).is_some();
    view! {
        <div class="row">
            <h3>"Colours"</h3>
            <Field label="Palette" attr:class="field end">
                <SelectOrCustom
                    options=Palette::ALL.map(Palette::name).to_vec()
                    chosen=palette
                    on_choose=choose
                />
            </Field>
        </div>
        <ColorRows row=Callback::new(|swatch| view! { <ColorRow swatch /> }.into_any()) />
        <Show when=move || !warnings.read().is_empty()>
            <p class="note">{move || warnings.read().join(" ")}</p>
        </Show>
        <Aspects />
        <h3>"Borders"</h3>
        <BorderRow name="Cells" target=InkTarget::CellBorder border=|look| &mut look.cell_border />
        <Show when=has_blocks>
            <BorderRow
                name="Blocks"
                target=InkTarget::BlockBorder
                border=|look| &mut look.block_border
            />
        </Show>
        <StarredLook />
    }
}

#[component]
fn ColorRow(swatch: Memo<Swatch>) -> impl IntoView {
    let studio = use_studio();
    let letter = swatch.get_untracked().letter;
    let name = Signal::derive(move || swatch.read().name.clone());
    let ink = Signal::derive(move || swatch.read().ink);
    let given = Memo::new(move |_| {
        let look = studio.look.read();
        look.given_name(letter).unwrap_or_default().to_owned()
    });
    let field = use_live_field(use_draft(given));
    let read = move |text: &str| studio.try_restyled(|look| look.set_name(letter, text));
    view! {
        <div class="color-row">
            <InkInput target=InkTarget::Color(letter) ink name />
            <LiveInput
                field
                read
                attr:class="color-name"
                attr:aria-label=format!("Name of colour {letter}")
                attr:placeholder=move || capitalised(&studio.look.read().usual_name(letter))
            />
            <InkInput target=InkTarget::Color(letter) ink name is_hex=true />
            <Complaint problem=field.problem() />
        </div>
    }
}

/// A starred grid takes the present look like any other, and also keeps one of its own.
#[component]
fn StarredLook() -> impl IntoView {
    let studio = use_studio();
    let gallery = studio.gallery;
    let starred = Memo::new(move |_| {
        let id = gallery.on_show.read().as_ref()?.id;
        let candidate = gallery.stored.read().find(id)?.clone();
        let look = &candidate.setup.look;
        (candidate.is_starred && *look != *studio.look.read()).then(|| (id, look.clone()))
    });
    view! {
        <ShowLet some=starred let((id, look))>
            <p class="muted">"This grid was starred in another look."</p>
            <div class="row">
                <button on:click=move |_| {
                    studio.make(Edit::Look(look.clone()))
                }>"Use that look"</button>
                <button on:click=move |_| gallery.restyle(id)>"Star this look"</button>
            </div>
        </ShowLet>
    }
}

#[component]
fn Aspects() -> impl IntoView {
    let studio = use_studio();
    let chosen = Memo::new(move |_| {
        let look = studio.look.read();
        (!look.print_size.shapes_cells()).then(|| look.aspect(studio.rules.read().size()))
    });
    let name = move || match chosen.get() {
        Some(aspect) => aspect.to_string(),
        None => "set by the size under Export".into(),
    };
    let app = use_app();
    let choose = move |aspect| {
        let was_fitted = chosen.get_untracked().is_none();
        studio.make(studio.restyled(|look| look.take_aspect(aspect)));
        if was_fitted {
            let text = "The real height now follows this shape. Undo brings yours back.";
            app.update(|app| app.notices.show(text));
        }
    };
    let button = move |aspect: Aspect| {
        let label = format!("Cells {aspect}");
        view! {
            <button
                class="icon"
                title=label.clone()
                aria-label=label
                aria-pressed=move || aria(chosen.get() == Some(aspect))
                on:click=move |_| choose(aspect)
            >
                <i style=("--tallness", aspect.tallness().to_string()) />
            </button>
        }
    };
    view! {
        <h3>
            "The shape of a cell " <span class="muted">{name}</span>
        </h3>
        <div class="aspects">{Aspect::OFFERED.map(button)}</div>
    }
}

#[component]
fn BorderRow(
    name: &'static str,
    target: InkTarget,
    border: fn(&mut Look) -> &mut Border,
) -> impl IntoView {
    let studio = use_studio();
    let present = Memo::new(move |_| *border(&mut studio.look.get()));
    let ink = Signal::derive(move || present.get().ink);
    let field = use_live_field(use_draft(Memo::new(move |_| {
        present.get().weight.to_string()
    })));
    let read = move |text: &str| {
        let weight = number::read("The weight", text, 0..=Border::HEAVIEST.into())? as u8;
        Ok(studio.restyled(|look| border(look).weight = weight))
    };
    let weight = move || match present.get().weight {
        0 => "none".into(),
        weight => format!("{weight}%"),
    };
    let title = format!("Borders of {}", name.to_lowercase());
    view! {
        <div class="color-row">
            <InkInput target ink name=title.clone() />
            <label class="weight">
                <span>{name} <small class="muted">{weight}</small></span>
                <LiveInput
                    field
                    read
                    attr:r#type="range"
                    attr:max=Border::HEAVIEST
                    attr:aria-label=format!("{title}: weight")
                />
            </label>
            <InkInput target ink name=title is_hex=true />
        </div>
    }
}
