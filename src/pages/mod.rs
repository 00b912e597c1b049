//! A component for each kind of route.

mod empty_bomb;
mod home;
mod log;
mod module;
mod practice;

pub(super) use empty_bomb::EmptyBombPage;
pub(super) use home::HomePage;
pub(super) use log::LogPage;
pub(super) use module::ModulePage;
pub(super) use practice::{CalendarPage, MistakesPage, PathPage, PracticePage, QuizPage};
