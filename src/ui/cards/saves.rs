//! Numbered checkpoints of the open puzzle.

use leptos::prelude::*;

use crate::play::game::Command;
use crate::ui::app::app;
use crate::ui::widgets::{Button, Card};

#[component]
pub(in crate::ui) fn SavesCard() -> impl IntoView {
    let app = app();
    let checkpoints = app.watch(|session| session.game().checkpoints());
    let running = move |command| move || app.act(|session| session.run(command));
    let checkpoint = move |index: usize| {
        view! {
            <Button
                label=(index + 1).to_string()
                attr:aria-label=format!("Load save {}", index + 1)
                on=running(Command::LoadCheckpoint(index))
            />
        }
    };
    view! {
        <Card title="Saves" class="saves">
            <div class="row">
                <Button label="Save" on=running(Command::SaveCheckpoint) />
                {move || (0..checkpoints.get()).map(checkpoint).collect_view()}
                <span class="row end">
                    <Button
                        label="Reset Saves"
                        class="quiet"
                        enabled=Signal::derive(move || checkpoints.get() > 0)
                        on=running(Command::ResetCheckpoints)
                    />
                    <Button label="Reset All" class="quiet" on=running(Command::ResetAll) />
                </span>
            </div>
        </Card>
    }
}
