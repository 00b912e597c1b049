mod board;
mod habits;
mod large_saves;
mod layouts;
mod puzzle;
mod studio;
