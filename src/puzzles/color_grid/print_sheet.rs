//! What the studio prints in place of its controls.

use leptos::either::Either;
use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use leptos_use_media_query::use_media_query;

use super::chip::Chip;
use super::studio::use_studio;
use play::studio::Scene;
use play::studio::export::chart::{self, Coverage};
use play::studio::export::{self, Printout};

/// The page to print, drawn only while a browser prints, since it can have thousands of shapes.
#[component]
pub(super) fn PrintSheet() -> impl IntoView {
    let studio = use_studio();
    let is_printing = RwSignal::new(false);
    _ = use_event_listener(window(), ev::beforeprint, move |_| is_printing.set(true));
    _ = use_event_listener(window(), ev::afterprint, move |_| is_printing.set(false));
    let is_on_paper = use_media_query("print");
    let sheet = move || {
        let scene = studio.scene.read();
        let printout = match studio.printout.get() {
            Printout::Picture => Either::Left(
                view! { <div class="printed-picture" inner_html=export::svg(&scene) /> },
            ),
            Printout::Chart => Either::Right(painting_chart(&scene)),
        };
        view! {
            {export::flaw(&scene).map(|flaw| view! { <p class="flaw">{flaw}</p> })}
            {printout}
        }
    };
    view! {
        <div class="print-sheet" class:chart-sheet=move || studio.printout.get() == Printout::Chart>
            <Show when=move || is_printing.get() || is_on_paper.get()>{sheet}</Show>
        </div>
    }
}

fn painting_chart(scene: &Scene) -> impl IntoView + use<> {
    let row = |Coverage { swatch, text }| {
        view! {
            <li>
                <Chip swatch=swatch.clone() />
                <b>{swatch.name}</b>
                " "
                {swatch.ink.to_string()}
                ": "
                {text}
            </li>
        }
    };
    view! {
        <h2>"Painting chart"</h2>
        <p>{export::describe(scene)} " Areas are of whole cells, before any borders."</p>
        <ul class="coverage lettered">
            {chart::coverage(scene).into_iter().map(row).collect_view()}
        </ul>
        <div class="chart-pages" inner_html=chart::pages(scene).concat() />
    }
}
