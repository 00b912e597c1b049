//! What the studio prints in place of its controls.

use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::{use_event_listener, use_event_listener_with_options};
use leptos_use_media_query::use_media_query;

use super::key::{Key, RunName};
use super::studio::use_studio;
use crate::browser::double_click::is_repeat;
use crate::browser::events::capture_phase;
use play::studio::Scene;
use play::studio::export::{self, Printout, Run, Sheet};

/// It is drawn only while it is wanted, since it can have thousands of shapes.
#[component]
pub(super) fn PrintSheet() -> impl IntoView {
    let studio = use_studio();
    let asked = studio.printout;
    let is_printing = RwSignal::new(false);
    _ = use_event_listener(window(), ev::beforeprint, move |_| is_printing.set(true));
    _ = use_event_listener(window(), ev::afterprint, move |_| is_printing.set(false));
    // A phone draws the pages again after `afterprint`, so a request stands until the next click.
    let forget = move |click| {
        if !is_repeat(&click) {
            asked.maybe_update(|asked| asked.take().is_some());
        }
    };
    _ = use_event_listener_with_options(window(), ev::click, forget, capture_phase());
    let is_on_paper = use_media_query("print");
    let pages = move || {
        let scene = studio.scene.read();
        match asked.get().unwrap_or(Printout::Picture) {
            Printout::Picture => view! {
                <Flaw flaw=export::flaw(&scene) />
                <div class="printed-picture" inner_html=export::svg(&scene) />
            }
            .into_any(),
            Printout::Poster => poster(&scene).into_any(),
            Printout::Chart => chart(&scene).into_any(),
            Printout::List => assembly_list(&scene).into_any(),
        }
    };
    view! {
        <div class="print-sheet" class:asked=move || asked.get().is_some()>
            <Show when=move || is_printing.get() || is_on_paper.get()>{pages}</Show>
        </div>
    }
}

fn poster(scene: &Scene) -> impl IntoView + use<> {
    let sheet = |sheet: Sheet| {
        view! {
            <section class="sheet">
                <Heading title=export::title(scene) map=sheet.map>
                    <p>{sheet.place}</p>
                </Heading>
                <div class="drawing" inner_html=sheet.drawing />
            </section>
        }
    };
    let sheets = export::poster(scene).unwrap_or_default();
    sheets.into_iter().map(sheet).collect_view()
}

fn chart(scene: &Scene) -> impl IntoView + use<> {
    let (key, flaw) = (export::key(scene), export::flaw(scene));
    let sheet = |sheet: Sheet| {
        let (size, borders) = (export::describe(scene), export::describe_borders(scene));
        let flaw = flaw.clone();
        view! {
            <section class="sheet chart-sheet">
                <Heading title=export::title(scene) map=sheet.map>
                    <p>
                        <b>{sheet.place}</b>
                    </p>
                    <p>{size} " " {borders}</p>
                    <Flaw flaw />
                </Heading>
                <div class="drawing" inner_html=sheet.drawing />
                <Key key=key.clone() />
            </section>
        }
    };
    export::chart(scene).into_iter().map(sheet).collect_view()
}

fn assembly_list(scene: &Scene) -> impl IntoView + use<> {
    let key = export::key(scene);
    let row = |(row, runs): (usize, Vec<Run>)| {
        let names = runs.iter().map(|&run| {
            view! {
                {(run.column > 1).then_some(", ")}
                <RunName name=run.name(&key) times=run.times() />
            }
        });
        let names = names.collect_view();
        view! {
            <li>
                <b>"Row " {row + 1}</b>
                <span>{names}</span>
            </li>
        }
    };
    let rows = export::assembly(scene).into_iter().enumerate().map(row);
    let rows = rows.collect_view();
    let (size, flaw) = (export::describe(scene), export::flaw(scene));
    view! {
        <Heading title=export::title(scene) map=None>
            <p>{size} " These are finished sizes, with no seam allowance."</p>
            <Flaw flaw />
        </Heading>
        <h3>"To cut or make: " {export::cells_to_make(scene)}</h3>
        <Key key />
        <h3>"The rows, from the top, each from left to right"</h3>
        <ol class="assembly">{rows}</ol>
    }
}

#[component]
fn Heading(title: String, map: Option<String>, children: Children) -> impl IntoView {
    view! {
        <header>
            <div>
                <h2>
                    <bdi>{title}</bdi>
                </h2>
                {children()}
            </div>
            {map.map(|map| view! { <div class="map" inner_html=map /> })}
        </header>
    }
}

#[component]
fn Flaw(flaw: Option<String>) -> impl IntoView {
    flaw.map(|flaw| view! { <p class="flaw">{flaw}</p> })
}
