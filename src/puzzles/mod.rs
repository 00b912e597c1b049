//! The views that one puzzle has to itself. A module that needs none is not named here.

mod color_grid;
mod draco;

pub(super) use color_grid::{serve, start_search_worker};
use leptos::either::Either;
use leptos::prelude::*;

use crate::pages::ModulePage;
use crate::state::provide_puzzle;
use color_grid::StudioPage;
use draco::PlateCard;
use play::puzzle::kind::Kind;
use play::puzzles::draco::Draco;
use play::studio::ColorGrid;

#[component]
pub(super) fn PuzzlePage(kind: &'static Kind) -> impl IntoView {
    provide_puzzle(kind);
    if kind == ColorGrid::KIND {
        return Either::Left(view! { <StudioPage /> });
    }

    Either::Right(view! {
        <ModulePage kind>
            {(kind == Draco::KIND).then(|| view! { <PlateCard /> })}
        </ModulePage>
    })
}
