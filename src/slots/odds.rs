//! The exact return to the player, from the table that pays.

use super::bet::Bet;
use super::board::{CELLS, SYMBOLS, Symbol};
use super::paytable::PAYTABLE;

pub fn full_house_chance(in_play: usize) -> f64 {
    (in_play as f64).powi(1 - CELLS as i32)
}

/// The chance that the lucky symbol shows exactly `count` times.
pub fn lucky_chance(in_play: usize, count: usize) -> f64 {
    let ways: f64 = (0..count).map(|chosen| (CELLS - chosen) as f64 / (chosen + 1) as f64).product();
    let each = 1.0 / in_play as f64;
    ways * each.powi(count as i32) * (1.0 - each).powi((CELLS - count) as i32)
}

/// The average prize as a percentage of the stake, with every prize rounded as it is paid.
pub fn return_percent(in_play: usize, bet: Bet) -> f64 {
    let full_house = full_house_chance(in_play);
    // A full house pays in place of its lines.
    let line_alone = (in_play as f64).powi(-2) - full_house;
    // The symbols in play are picked at random, so any of the ten is as likely to be the one that wins.
    let by_symbol = (0..SYMBOLS as Symbol).map(|symbol| {
        let lines: i64 = bet.stakes().iter().map(|stake| PAYTABLE.line(in_play, symbol, *stake)).sum();
        line_alone * lines as f64 + full_house * PAYTABLE.full_house(in_play, symbol, bet) as f64
    });
    let lucky = (0..=CELLS).map(|count| lucky_chance(in_play, count) * PAYTABLE.lucky(in_play, count, bet) as f64);
    100.0 * (by_symbol.sum::<f64>() / SYMBOLS as f64 + lucky.sum::<f64>()) / bet.total() as f64
}
