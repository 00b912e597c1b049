use leptos::prelude::*;

use crate::components::Alert;
use crate::state::use_app;

/// A bomb other than the player's, with no module to open.
#[component]
pub(crate) fn EmptyBombPage() -> impl IntoView {
    let problem = use_app()
        .navigation
        .select(|navigation| navigation.preview.problem.clone());
    view! {
        <div class="home">
            <h1>"No modules yet"</h1>
            <p class="lead">"Add a module to this bomb, or make the bomb yours."</p>
            <ShowLet some=problem let:problem>
                <Alert problem />
            </ShowLet>
        </div>
    }
}
