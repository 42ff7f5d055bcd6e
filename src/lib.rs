mod dice;
mod name;
mod render;
mod slots;
mod tank;
mod text;
