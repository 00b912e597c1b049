//! The fields of the numbers that The Program is set with.

use leptos::prelude::*;

use crate::components::{aria, verbatim};
use crate::hooks::on_change;
use crate::state::{AppSignal, use_app};
use play::studio::program::ProgramSetting;
use solver::text::problem::Problem;
use solver::text::prose::thousands;

/// A number that the player types, and that has no value while its text is wrong.
#[derive(Clone, Copy)]
pub(super) struct TypedNumber {
    app: AppSignal,
    setting: StoredValue<ProgramSetting>,
    text: RwSignal<String>,
    read: Memo<Result<u64, Problem>>,
    saved: Trigger,
}

pub(super) fn use_number(setting: ProgramSetting) -> TypedNumber {
    let app = use_app();
    let setting = StoredValue::new(setting);
    let saved = Trigger::new();
    // Following the saves would read storage again at each report from The Program.
    let stored = Memo::new(move |_| {
        saved.track();
        app.stored_elsewhere.track();
        app.saves
            .peek(|saves| setting.read_value().load(&saves.store))
    });
    let text = RwSignal::new(thousands(stored.get_untracked()));
    on_change(stored, move || text.set(thousands(stored.get_untracked())));
    TypedNumber {
        app,
        setting,
        text,
        read: Memo::new(move |_| setting.read_value().read(&text.read())),
        saved,
    }
}

impl TypedNumber {
    pub(super) fn value(self) -> Option<u64> {
        self.read.get().ok()
    }

    pub(super) fn problem(self) -> Option<Problem> {
        self.read.get().err()
    }

    pub(super) fn is_usual(self) -> bool {
        self.value() == Some(self.setting.read_value().usual())
    }

    pub(super) fn restore(self) {
        self.text.set(thousands(self.setting.read_value().usual()));
        self.save();
    }

    /// A field that is being taken off the page can still report a change.
    fn save(self) {
        if let Some(Ok(value)) = self.read.try_get_untracked() {
            let setting = self.setting.get_value();
            self.app
                .update(|app| setting.save(value, &mut app.saves.store));
            self.saved.notify();
        }
    }
}

#[component]
pub(super) fn NumberInput(number: TypedNumber) -> impl IntoView {
    // Saving at each key would store 10 on the way to “10 thousand”, which is not a valid number.
    let save = move |_| number.save();
    view! {
        <input
            class="number"
            inputmode="numeric"
            aria-invalid=move || aria(number.value().is_none())
            {..verbatim()}
            bind:value=number.text
            on:change=save
        />
    }
}
