//! The panel that exports and prints the grid on the board.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::real_size::RealSize;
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
use play::studio::look::PrintSize;
use play::studio::program::Watch;
use play::studio::{Scene, painting};
use solver::text::number;
use solver::text::problem::Problem;
use solver::text::prose::count;

#[derive(Clone, Copy, PartialEq)]
enum Output {
    Svg,
    Png,
    Csv,
    Print(Printout),
    MakeIt,
}

impl Output {
    fn is_picture(self) -> bool {
        matches!(
            self,
            Self::Svg | Self::Png | Self::Print(Printout::Picture | Printout::Poster)
        )
    }
}

/// Why the last press gave nothing.
#[derive(Clone)]
enum Obstacle {
    Problem(Problem),
    /// The grid is unfinished or broken, and the player can have it anyway.
    Flaw,
}

#[component]
pub(super) fn ExportPanel() -> impl IntoView {
    let studio = use_studio();
    let focus = use_focus();
    let scene = studio.scene;
    let size = Memo::new(move |_| studio.look.read().print_size);
    let length_problem = RwSignal::new(None);
    let shown_resolution =
        Memo::new(move |_| format!("{:.0}", png::resolution(&scene.read()).max(1.0)));
    let resolution = use_live_field(use_draft(shown_resolution));
    let poster_size = Memo::new(move |_| export::poster_size(&scene.read()));
    let pixels = Memo::new(move |_| png::pixels(&scene.read()));
    let flaw = Memo::new(move |_| export::flaw(&scene.read()));

    let last_obstacle = RwSignal::new(None::<(Output, Obstacle)>);
    on_change(
        Memo::new(move |_| (flaw.read().is_some(), size.get())),
        move || last_obstacle.set(None),
    );
    let deliver = move |output| {
        last_obstacle.set(None);
        let save = |ending, write: fn(&Scene) -> String| {
            scene.with_untracked(|scene| {
                download::text(&export::file_name(scene, ending), &write(scene))
            })
        };
        match output {
            Output::Svg => save("svg", export::svg),
            Output::Csv => save("csv", export::csv),
            Output::Png => spawn_local(async move {
                if let Err(problem) = download_png(scene.get_untracked()).await {
                    last_obstacle.try_set(Some((output, Obstacle::Problem(problem))));
                }
            }),
            Output::Print(printout) => {
                studio.printout.set(Some(printout));
                after_render(|| _ = window().print());
            }
            Output::MakeIt => studio.is_making.set(true),
        }
    };
    let obstacle = move |output| {
        let problem = match output {
            Output::Csv | Output::MakeIt => None,
            _ if length_problem.read().is_some() => length_problem.get(),
            Output::Png => resolution.draft.problem().or(pixels.get().err()),
            Output::Print(Printout::Poster) => poster_size.get().err(),
            Output::Svg | Output::Print(_) => None,
        };
        match problem {
            Some(problem) => Some(Obstacle::Problem(problem)),
            None => flaw.read().is_some().then_some(Obstacle::Flaw),
        }
    };
    let button = move |label: &'static str, output: Output| {
        let press = move |click: MouseEvent| match untrack(|| obstacle(output)) {
            None if is_repeat(&click) => {}
            None => deliver(output),
            Some(obstacle) => {
                // The Program would go on changing the grid that the warning describes.
                studio.program.act(Watch::stop);
                last_obstacle.set(Some((output, obstacle)));
                focus.scroll_to_alert();
            }
        };
        view! { <button on:click=press>{label}</button> }
    };
    // It shows under the buttons that it is about.
    let explain = move |is_picture: bool| {
        let (output, obstacle) = last_obstacle
            .get()
            .filter(|(output, _)| output.is_picture() == is_picture)?;
        let (problem, output) = match obstacle {
            Obstacle::Problem(problem) => (problem, None),
            Obstacle::Flaw => (Problem::new(flaw.get()?), Some(output)),
        };
        let is_attempt = output.is_some() && studio.shows_attempt();
        let anyway = move |output| {
            let label = match output {
                Output::MakeIt => "Make it anyway",
                _ => "Export it anyway",
            };
            view! { <button on:click=move |_| deliver(output)>{label}</button> }
        };
        Some(view! {
            <div class="note held-back">
                <Alert problem />
                {is_attempt.then_some("This is The Program's attempt. Your own grid is under Design.")}
                {output.map(anyway)}
            </div>
        })
    };

    view! {
        <TitleField />
        <RealSize problem=length_problem />
        <div class="row">
            <h3>"To work from"</h3>
            <Symbols />
        </div>
        <div class="row">
            {button("Make it", Output::MakeIt)}
            {button("Print a chart", Output::Print(Printout::Chart))}
            {button("Print an assembly list", Output::Print(Printout::List))}
            {button("CSV", Output::Csv)}
        </div>
        {move || explain(false)}
        <div class="row">
            <h3>"The picture"</h3>
            <ResolutionField field=resolution shown=shown_resolution />
        </div>
        <Complaint problem=resolution.problem() />
        <div class="row">
            {button("SVG", Output::Svg)} {button("PNG", Output::Png)}
            {button("Print the picture", Output::Print(Printout::Picture))}
            {button("Print at full size", Output::Print(Printout::Poster))}
        </div>
        <p class="muted">
            {move || match pixels.get() {
                Ok(pixels) => format!("The PNG will be {}.", png::describe(pixels)),
                Err(problem) => problem.text,
            }}
            {move || {
                let [across, down] = poster_size.get().ok()?;
                Some(format!(" Full size takes {}.", count(across * down, "sheet")))
            }}
        </p>
        {move || explain(true)}
    }
}

async fn download_png(scene: Scene) -> Result<(), Problem> {
    let pixels = png::pixels(&scene)?.map(|side| side as f64);
    let Some(image) = canvas::png(pixels, &painting::picture(&scene, pixels)).await else {
        return Err(Problem::new(
            "This browser can't make a PNG that big. Lower the size or the resolution, or use the SVG.",
        ));
    };
    let image = png::with_resolution(image, png::resolution(&scene));
    download::bytes(&export::file_name(&scene, "png"), &image);
    Ok(())
}

#[component]
fn TitleField() -> impl IntoView {
    let studio = use_studio();
    let title = Memo::new(move |_| studio.look.read().title().to_owned());
    let field = use_live_field(use_draft(title));
    let read = move |text: &str| studio.try_restyled(|look| look.set_title(text));
    view! {
        <Field label="Title" attr:class="field title">
            <LiveInput field read attr:placeholder=move || export::title(&studio.scene.read()) />
        </Field>
        <Complaint problem=field.problem() />
    }
}

/// The choice is there only where the colours' names have initials to offer.
#[component]
fn Symbols() -> impl IntoView {
    let studio = use_studio();
    let has_initials = Memo::new(move |_| export::initials(&studio.scene.read()).is_some());
    let choose =
        move |place| studio.make(studio.restyled(|look| look.prefers_numbers = place == 1));
    view! {
        <Show when=move || has_initials.get()>
            <Field label="Symbols" attr:class="field end">
                <Select
                    options=vec!["initials", "numbers"]
                    chosen=Signal::derive(move || usize::from(studio.look.read().prefers_numbers))
                    on_choose=choose
                />
            </Field>
        </Show>
    }
}

/// With the field empty, the resolution follows the size again.
#[component]
fn ResolutionField(field: LiveField, shown: Memo<String>) -> impl IntoView {
    let studio = use_studio();
    let read = move |text: &str| {
        let resolution = match text.trim() {
            "" => None,
            text => Some(number::read("The resolution", text, PrintSize::RESOLUTIONS)? as u32),
        };
        Ok(studio.restyled(|look| look.print_size.resolution = resolution))
    };
    view! {
        <Field label="Resolution" attr:class="field end">
            <LiveInput
                field
                read
                class:side=true
                class:follows=move || studio.look.read().print_size.resolution.is_none()
                attr:placeholder=shown
                attr:inputmode="numeric"
            />
            <span>"per inch"</span>
        </Field>
    }
}
