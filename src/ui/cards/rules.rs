//! The puzzle's rules and keys.

use leptos::prelude::*;

use crate::ui::widgets::{Button, Card};
use crate::ui::{Page, keys};

#[component]
pub(in crate::ui) fn RulesCard(page: &'static Page, shows_rules: RwSignal<bool>) -> impl IntoView {
    let close = move || {
        view! { <Button label="Close the rules" icon="close" class="quiet icon" on=move || shows_rules.set(false) /> }
    };
    view! {
        <Card title="Rules" class="rules" actions=close>
            <div id="rules" tabindex="-1" inner_html=page.rules />
            <h3>"Keys"</h3>
            {keys::table(page.keys)}
        </Card>
    }
}
