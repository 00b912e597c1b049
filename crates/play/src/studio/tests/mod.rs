mod board;
mod habits;
mod large_saves;
mod puzzle;
mod studio;
