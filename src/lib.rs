mod dice;
mod name;
mod slots;
mod tank;
mod text;
