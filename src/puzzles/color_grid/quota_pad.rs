//! The quotas of one block, edited beside that block on the board.

use leptos::prelude::*;

use super::chip::Chip;
use super::live_field::{LiveInput, use_live_field};
use super::studio::use_studio;
use crate::components::{Complaint, IconButton, Keyed};
use crate::hooks::{use_draft, use_item};
use play::studio::camera::Layout;
use play::studio::editor::Tweak;
use play::studio::look::Swatch;
use play::studio::quotas::Block;
use play::studio::stroke::Area;
use solver::text::number;
use solver::text::problem::Problem;

#[component]
pub(super) fn QuotaPad(layout: Memo<Option<Layout>>) -> impl IntoView {
    let studio = use_studio();
    let inspected = Memo::new(move |_| studio.input.read().inspected);
    let block = Memo::new(move |_| {
        Block::at(
            &studio.rules.read(),
            studio.chosen_set.get()?,
            inspected.get(),
        )
    });
    // The list has one key, so the pad stays and keeps the focus as it moves from block to block.
    let pad = move |first: Block| {
        let block = use_item(first, move |_| block.get());
        view! { <Pad block layout /> }
    };
    view! { <For each=move || block.get() key=|_| () children=pad /> }
}

#[component]
fn Pad(block: Memo<Block>, layout: Memo<Option<Layout>>) -> impl IntoView {
    let studio = use_studio();
    let frame = Memo::new(move |_| Some(block.read().frame(&layout.get()?)));
    let pixels =
        move |part: fn(Area) -> f64| move || format!("{}px", frame.get().map_or(0.0, part));
    let is_low = move || {
        let (Some(frame), Some(layout)) = (frame.get(), layout.get()) else {
            return false;
        };
        let [_, canvas_height] = layout.canvas;
        frame.top + frame.height / 2.0 > canvas_height / 2.0
    };
    let problem = RwSignal::new(None::<Problem>);
    let block_id = Memo::new(move |_| (block.read().set, block.read().number));
    view! {
        <div
            class="quotas"
            style=("--left", pixels(|frame| frame.left))
            style=("--top", pixels(|frame| frame.top))
            style=("--width", pixels(|frame| frame.width))
            style=("--height", pixels(|frame| frame.height))
        >
            <div class="block-frame">
                <i />
            </div>
            <section class="card quota-pad" class:above=is_low aria-label="Colours in this block">
                <header>
                    <b>"Block " {move || block.read().number + 1}</b>
                    <span class="imbalance" aria-live="polite">
                        {move || block.read().imbalance()}
                    </span>
                    <IconButton
                        icon="close"
                        label="Close this block"
                        on:click=move |_| studio.chosen_set.set(None)
                    />
                </header>
                <div class="steppers">
                    <Keyed by=block_id>
                        <For each=move || studio.swatches.get() key=Clone::clone let:swatch>
                            <Stepper swatch block problem />
                        </For>
                    </Keyed>
                </div>
                <Complaint problem />
            </section>
        </div>
    }
}

#[component]
fn Stepper(
    swatch: Swatch,
    block: Memo<Block>,
    problem: RwSignal<Option<Problem>>,
) -> impl IntoView {
    let studio = use_studio();
    let color = swatch.color.index();
    let name = swatch.name.clone();
    let quota = Memo::new(move |_| block.read().quotas.get(color).copied().unwrap_or(0));
    let field = use_live_field(use_draft(Memo::new(move |_| quota.get().to_string())));
    Effect::new(move || problem.set(field.draft.problem()));
    let read = move |text: &str| {
        let Block {
            set,
            number: block,
            size,
            ..
        } = block.get_untracked();
        let quota = number::read("The number", text, 0..=size.area() as u64)? as u16;
        let tweak = Tweak::Quota {
            set,
            block,
            color,
            quota,
        };
        tweak.edit(&studio.rules.read_untracked())
    };
    let step = move |by: i16| {
        let next = quota.get_untracked().saturating_add_signed(by);
        match read(&next.to_string()) {
            Ok(edit) => studio.make(edit),
            Err(refusal) => problem.set(Some(refusal)),
        }
    };
    view! {
        <div class="stepper">
            <Chip swatch />
            <IconButton
                icon="new"
                label=format!("More {name}")
                is_framed=true
                on:click=move |_| step(1)
            />
            <LiveInput
                field
                read
                attr:inputmode="numeric"
                attr:aria-label=format!("{name} in this block")
            />
            <IconButton
                icon="less"
                label=format!("Fewer {name}")
                is_framed=true
                on:click=move |_| step(-1)
            />
        </div>
    }
}
