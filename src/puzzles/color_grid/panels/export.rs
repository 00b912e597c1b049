//! The panel that exports and prints the grid on the board.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::double_click::is_repeat;
use crate::browser::download;
use crate::browser::element::after_render;
use crate::components::{Alert, Complaint, Field, Select};
use crate::hooks::{on_change, use_draft};
use crate::puzzles::color_grid::canvas;
use crate::puzzles::color_grid::live_field::{LiveField, LiveInput, use_live_field};
use crate::puzzles::color_grid::studio::use_studio;
use crate::state::use_focus;
use play::studio::export::{self, Printout, png};
use play::studio::look::{PrintSize, Side, Unit};
use play::studio::program::Watch;
use play::studio::{Scene, painting};
use solver::text::number;
use solver::text::problem::Problem;

#[derive(Clone, Copy, PartialEq)]
enum Output {
    Svg,
    Png,
    Print(Printout),
}

/// Why the last press gave nothing.
#[derive(Clone)]
enum Obstacle {
    Problem(Problem),
    /// The grid is unfinished or broken, and the player can have this anyway.
    Flaw(Output),
}

#[component]
pub(super) fn ExportPanel() -> impl IntoView {
    let studio = use_studio();
    let focus = use_focus();
    let scene = studio.scene;
    let size = Memo::new(move |_| studio.look.read().print_size);
    let length = |axis: usize| {
        use_live_field(use_draft(Memo::new(move |_| {
            export::length(export::extent(&scene.read()).0[axis])
        })))
    };
    let (width, height) = (length(0), length(1));
    let length_problem = Signal::derive(move || width.draft.problem().or(height.draft.problem()));
    let resolution = use_live_field(use_draft(Memo::new(move |_| {
        size.get().resolution.to_string()
    })));
    let pixels = Memo::new(move |_| png::pixels(&scene.read()));
    let flaw = Memo::new(move |_| export::flaw(&scene.read()));

    let last_obstacle = RwSignal::new(None::<Obstacle>);
    on_change(
        Memo::new(move |_| (flaw.read().is_some(), size.get())),
        move || last_obstacle.set(None),
    );
    let deliver = move |output| {
        last_obstacle.set(None);
        match output {
            Output::Svg => scene.with_untracked(|scene| {
                download::text(&export::file_name(scene, "svg"), &export::svg(scene))
            }),
            Output::Png => spawn_local(async move {
                if let Err(problem) = download_png(scene.get_untracked()).await {
                    last_obstacle.try_set(Some(Obstacle::Problem(problem)));
                }
            }),
            Output::Print(printout) => {
                studio.printout.set(printout);
                after_render(|| _ = window().print());
            }
        }
    };
    let obstacle = move |output| {
        let png_problem = || {
            let problem = resolution.draft.problem().or(pixels.get().err());
            problem.filter(|_| output == Output::Png)
        };
        match length_problem.get().or_else(png_problem) {
            Some(problem) => Some(Obstacle::Problem(problem)),
            None => flaw.read().is_some().then_some(Obstacle::Flaw(output)),
        }
    };
    let button = move |label: &'static str, output: Output| {
        let press = move |click: MouseEvent| match untrack(|| obstacle(output)) {
            None if is_repeat(&click) => {}
            None => deliver(output),
            obstacle => {
                // The Program would go on changing the grid that the warning describes.
                studio.program.act(Watch::stop);
                last_obstacle.set(obstacle);
                focus.scroll_to_alert();
            }
        };
        view! { <button on:click=press>{label}</button> }
    };
    let explain = move |obstacle| {
        let (problem, output) = match obstacle {
            Obstacle::Problem(problem) => (problem, None),
            Obstacle::Flaw(output) => (Problem::new(flaw.get()?), Some(output)),
        };
        let anyway = move |output| {
            view! { <button on:click=move |_| deliver(output)>"Export it anyway"</button> }
        };
        Some(view! {
            <div class="note held-back">
                <Alert problem />
                {output.map(anyway)}
            </div>
        })
    };

    view! {
        <h3>"Real size"</h3>
        <div class="row lengths">
            <LengthField label="Width" side=Side::Width field=width />
            <LengthField label="Height" side=Side::Height field=height />
            <UnitSelect size />
        </div>
        <Complaint problem=length_problem />
        <p class="muted">{move || export::describe(&scene.read())}</p>
        <h3>"A file"</h3>
        <ResolutionField field=resolution />
        <p class="muted">
            {move || match pixels.get() {
                Ok(pixels) => format!("The PNG will be {}.", png::describe(pixels)),
                Err(problem) => problem.text,
            }}
        </p>
        <div class="row">{button("SVG", Output::Svg)} {button("PNG", Output::Png)}</div>
        <h3>"On paper"</h3>
        <p class="muted">
            "A picture that is larger than the page is shrunk to fit. The chart has a letter \
             in each cell, and each colour's area."
        </p>
        <div class="row">
            {button("Print the picture", Output::Print(Printout::Picture))}
            {button("Print a painting chart", Output::Print(Printout::Chart))}
        </div>
        {move || explain(last_obstacle.get()?)}
    }
}

async fn download_png(scene: Scene) -> Result<(), Problem> {
    let pixels = png::pixels(&scene)?.map(|side| side as f64);
    let Some(image) = canvas::png(pixels, &painting::picture(&scene, pixels)).await else {
        return Err(Problem::new(
            "This browser can't make so large a PNG. Lower the size or the resolution, or use the SVG.",
        ));
    };
    let image = png::with_resolution(image, scene.look.print_size.resolution);
    download::bytes(&export::file_name(&scene, "png"), &image);
    Ok(())
}

#[component]
fn LengthField(label: &'static str, side: Side, field: LiveField) -> impl IntoView {
    let studio = use_studio();
    let read = move |text: &str| {
        let size = studio.look.read_untracked().print_size;
        let size = size.with_length(side, text)?;
        Ok(studio.restyled(|look| look.print_size = size))
    };
    view! {
        <Field label>
            <LiveInput field read attr:class="length" attr:inputmode="decimal" />
        </Field>
    }
}

#[component]
fn UnitSelect(size: Memo<PrintSize>) -> impl IntoView {
    let studio = use_studio();
    let chosen = move || {
        Unit::ALL
            .iter()
            .position(|&unit| unit == size.get().unit)
            .unwrap_or(0)
    };
    let choose = move |place: usize| {
        let size = size.get_untracked().in_unit(Unit::ALL[place]);
        studio.make(studio.restyled(|look| look.print_size = size));
    };
    view! {
        <Select
            options=Unit::ALL.map(Unit::symbol).to_vec()
            chosen=Signal::derive(chosen)
            on_choose=choose
            attr:aria-label="Unit"
        />
    }
}

#[component]
fn ResolutionField(field: LiveField) -> impl IntoView {
    let studio = use_studio();
    let read = move |text: &str| {
        let resolution = number::read("The resolution", text, PrintSize::RESOLUTIONS)? as u32;
        Ok(studio.restyled(|look| look.print_size.resolution = resolution))
    };
    view! {
        <Field label="Resolution">
            <LiveInput field read attr:class="length" attr:inputmode="numeric" />
            <span>"pixels per inch"</span>
        </Field>
        <Complaint problem=field.problem() />
    }
}
