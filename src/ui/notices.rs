//! Notices about saves and storage.

use super::node::{Node, div, words};
use super::widgets::{button, icon_button};
use super::{Model, backup};
use crate::play::store::Refusal;

pub(super) fn view(Model { desk, .. }: &Model) -> Node {
    let refusal = desk.store.refusal().map(|refusal| match refusal {
        Refusal::Full => {
            "Storage is full, so new work lasts only until this tab closes. Remove puzzles from \
             Recent to make room."
        }
        Refusal::Blocked => {
            "This browser blocks storage, so work lasts only until this tab closes."
        }
    });
    let notice = desk.notice().map(|notice| {
        let undo = || button("", "Bring back").click(|model| model.desk.restore());
        words("p", "notice", &notice.text)
            .optional(notice.can_undo.then(undo))
            .child(
                icon_button("quiet", "close", "Dismiss").click(|model| model.desk.dismiss_notice()),
            )
    });
    div("notices")
        .attribute("role", "status")
        .optional(refusal.map(|text| words("p", "notice", text).child(backup::export())))
        .optional(notice)
}
