mod board;
mod large_saves;
mod puzzle;
mod studio;
