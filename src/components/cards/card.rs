use leptos::prelude::*;

#[component]
pub(crate) fn Card(
    /// The card's class in the style sheets.
    name: &'static str,
    title: &'static str,
    /// Controls that stand beside the title.
    #[prop(optional, into)]
    actions: ViewFnOnce,
    children: Children,
) -> impl IntoView {
    view! {
        <section class=format!("card {name}") aria-label=title>
            <header>
                <h2>{title}</h2>
                {actions.run()}
            </header>
            {children()}
        </section>
    }
}
