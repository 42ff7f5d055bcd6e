//! The prizes of `data/slots.toml`. Spins and the published odds both go through these functions.

use std::sync::LazyLock;

use serde::Deserialize;

use super::bet::{Bet, Chips};
use super::board::{CELLS, SYMBOLS, Symbol};
use crate::name::Name;

pub static PAYTABLE: LazyLock<Paytable> =
    LazyLock::new(|| toml::from_str(include_str!("../../data/slots.toml")).expect("the bundled pay table is valid"));

#[derive(Debug, Deserialize)]
pub struct Paytable {
    base: i64,
    step: i64,
    lucky_by_count: [i64; CELLS + 1],
    odds: [Factors; SYMBOLS],
    symbol: [Face; SYMBOLS],
}

/// In millionths.
#[derive(Debug, Deserialize)]
struct Factors {
    line: i64,
    full_house: i64,
    lucky: i64,
}

#[derive(Debug, Deserialize)]
pub struct Face {
    pub name: Name,
    pub emoji: String,
    #[serde(default)]
    pub nicknames: Vec<String>,
}

impl Paytable {
    pub fn face(&self, symbol: Symbol) -> &Face {
        &self.symbol[usize::from(symbol)]
    }

    pub fn line(&self, in_play: usize, symbol: Symbol, stake: Chips) -> Chips {
        to_chips(stake * self.odds[in_play - 1].line * self.worth(symbol))
    }

    pub fn full_house(&self, in_play: usize, symbol: Symbol, bet: Bet) -> Chips {
        let lines = bet.stakes().iter().map(|stake| self.line(in_play, symbol, *stake)).sum();
        to_chips(bet.total() * self.odds[in_play - 1].full_house * self.worth(symbol)).max(lines)
    }

    pub fn lucky(&self, in_play: usize, count: usize, bet: Bet) -> Chips {
        to_chips(bet.total() * self.odds[in_play - 1].lucky * self.lucky_by_count[count])
    }

    fn worth(&self, symbol: Symbol) -> i64 {
        self.base + i64::from(symbol) * self.step
    }
}

fn to_chips(millionths: i64) -> Chips {
    (millionths + 500_000) / 1_000_000
}
