mod board;
mod habits;
mod identity;
mod large_saves;
mod layouts;
mod puzzle;
mod sharing;
mod studio;
