use leptos::prelude::*;

use super::card::Card;
use crate::components::controls::aria;
use crate::state::use_app;
use crate::state::use_puzzle;
use play::app::actions;
use play::puzzle::game::Command;

/// Numbered checkpoints of the open puzzle.
#[component]
pub(crate) fn SavesCard() -> impl IntoView {
    let app = use_app();
    let puzzle = use_puzzle();
    let checkpoints = puzzle.select(|workspace| workspace.game().moves().checkpoints());
    let run = move |command| app.update(|app| actions::undo::run(app, command));
    view! {
        <Card name="saves" title="Saves">
            <div class="row">
                <div class="row">
                    <button on:click=move |_| run(Command::SaveCheckpoint)>"Save"</button>
                    <For each=move || 0..checkpoints.get() key=|&place| place let:place>
                        <button
                            aria-label=format!("Load save {}", place + 1)
                            on:click=move |_| run(Command::LoadCheckpoint(place))
                        >
                            {place + 1}
                        </button>
                    </For>
                </div>
                <div class="row end">
                    <button
                        class="quiet"
                        aria-disabled=move || aria(checkpoints.get() == 0)
                        on:click=move |_| run(Command::ResetCheckpoints)
                    >
                        "Reset Saves"
                    </button>
                    <button class="quiet" on:click=move |_| run(Command::ResetAll)>
                        "Reset All"
                    </button>
                </div>
            </div>
        </Card>
    }
}
