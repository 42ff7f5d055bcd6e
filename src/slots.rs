//! The fruit machine: boards, steering, prizes and odds.

pub mod bet;
pub mod board;
pub mod jackpot;
pub mod odds;
pub mod paytable;
pub mod reading;
pub mod spin;
pub mod steering;

#[cfg(test)]
mod tests;
