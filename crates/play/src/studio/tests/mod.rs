mod board;
mod puzzle;
mod studio;
