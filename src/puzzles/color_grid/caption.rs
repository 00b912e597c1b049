//! Under the tools: the verdict, and the counts of the groups pointed at or a word on what to do.

use leptos::prelude::*;

use super::chip::Chip;
use super::diagnosis::Diagnosis;
use super::status::{Status, use_verdict};
use super::studio::use_studio;
use crate::hooks::use_list_item;
use crate::state::use_puzzle;
use play::puzzle::mode::Mode;
use play::studio::input::Tool;
use play::studio::look::Swatch;
use play::studio::spotlight::{GroupCount, Share, Spotlight};

#[component]
pub(super) fn Caption(spotlight: Memo<Option<Spotlight>>, can_paint: Memo<bool>) -> impl IntoView {
    let mode = use_puzzle().mode;
    let studio = use_studio();
    let verdict = use_verdict();
    let tool = studio.tool;
    let guide = move || match (studio.lit_set.get(), tool.get()) {
        (Some(set), _) => studio.scene.read().describe_set(set),
        (_, Tool::Keep) => {
            "Drag over an area, or pick two corners. New grid then changes only the rest.".into()
        }
        (_, Tool::Swap) if !can_paint.get() || studio.status.read().shown().is_none() => {
            "Swap needs a finished grid.".into()
        }
        (_, Tool::Swap) => "Pick two cells to swap them.".into(),
        (_, Tool::Color(_)) if can_paint.get() && mode.get() == Mode::Read => {
            "Pick a colour and paint cells. That pins them, so New grid keeps them.".into()
        }
        (_, Tool::Erase) if mode.get() == Mode::Read => "Pick cells to unpin them.".into(),
        _ if mode.get() != Mode::Read && verdict.read().is_some() => String::new(),
        (_, Tool::Color(_)) if can_paint.get() => "Pick a colour, and paint the cells.".into(),
        (_, Tool::Erase) if can_paint.get() => "Pick cells to erase them.".into(),
        _ if studio.rules.read().is_layout() => "Pick a cell to see where its colour is.".into(),
        _ => "Pick a cell to see which rules cover it.".into(),
    };
    let description = move || {
        spotlight
            .read()
            .as_ref()
            .map(|spotlight| spotlight.description.clone())
    };
    let groups = Memo::new(move |_| {
        spotlight
            .read()
            .as_ref()
            .map(|spotlight| spotlight.groups.clone())
            .unwrap_or_default()
    });
    view! {
        <div class="caption readings" tabindex="0" role="group" aria-label="Status">
            <Status verdict />
            <Diagnosis />
            <p class="counts" aria-live="polite">
                <Show
                    when=move || spotlight.read().is_some() && tool.get() != Tool::Keep
                    fallback=move || guide
                >
                    <b>{description}</b>
                    <For each=move || groups.get() key=|group| group.set let:group>
                        " "
                        <Counts group groups />
                    </For>
                </Show>
            </p>
        </div>
    }
}

#[component]
fn Counts(group: GroupCount, groups: Memo<Vec<GroupCount>>) -> impl IntoView {
    let swatches = use_studio().swatches;
    let group = use_list_item(group, groups, |group| &group.set);
    view! {
        <span>
            {move || group.read().name.clone()}
            <For each=move || swatches.get() key=Clone::clone let:swatch>
                <Count swatch group />
            </For>
        </span>
    }
}

#[component]
fn Count(swatch: Swatch, group: Memo<GroupCount>) -> impl IntoView {
    let place = swatch.color.index();
    let share = Memo::new(move |_| group.read().shares.get(place).copied().unwrap_or_default());
    let text = move || match share.get() {
        Share {
            count,
            quota: Some(quota),
        } => format!("{count}/{quota}"),
        Share { count, quota: None } => count.to_string(),
    };
    let is_over = move || {
        share
            .get()
            .quota
            .is_some_and(|quota| share.get().count > quota)
    };
    let spoken = format!(" {} ", swatch.name.to_lowercase());
    view! {
        <Chip swatch />
        <span class="unseen">{spoken}</span>
        <span class:over=is_over>{text}</span>
    }
}
