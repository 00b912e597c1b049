//! A component for each kind of route.

mod home;
mod log;
mod log_report;
mod module;

pub(super) use home::HomePage;
pub(super) use log::LogPage;
pub(super) use module::ModulePage;
