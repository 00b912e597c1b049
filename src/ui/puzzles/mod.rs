//! The views that one puzzle has to itself. A module that needs none is not named here.

mod color_grid;
mod draco;

pub(super) use color_grid::{prepare, serve};
use leptos::either::Either;
use leptos::prelude::*;

use super::pages::ModulePage;
use crate::play::draco::Draco;
use crate::play::puzzle::{Kind, Puzzle};
use color_grid::StudioPage;
use draco::PlateCard;

#[component]
pub(super) fn PuzzlePage(kind: &'static Kind) -> impl IntoView {
    let Some(interface) = kind.interface else {
        return Either::Left(view! { <StudioPage /> });
    };
    Either::Right(view! {
        <ModulePage kind interface>
            {(kind == Draco::KIND).then(|| view! { <PlateCard /> })}
        </ModulePage>
    })
}
