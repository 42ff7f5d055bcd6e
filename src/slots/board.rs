//! Nine cells, and the eight lines across them.

use std::fmt;

pub const SYMBOLS: usize = 10;
pub const CELLS: usize = 9;

/// From 0 to 9, least valuable first.
pub type Symbol = u8;

/// The cells of lines 0 to 7, counted from 0. Players count them from 1.
pub const LINES: [[usize; 3]; 8] =
    [[2, 4, 6], [6, 7, 8], [3, 4, 5], [0, 1, 2], [0, 4, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8]];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board(pub [Symbol; CELLS]);

impl Board {
    /// Each winning line's number and symbol.
    pub fn winning_lines(self) -> impl Iterator<Item = (usize, Symbol)> {
        let cells = self.0;
        let wins = move |(line, [a, b, c]): (usize, [usize; 3])| {
            (cells[a] == cells[b] && cells[b] == cells[c]).then_some((line, cells[a]))
        };
        LINES.into_iter().enumerate().filter_map(wins)
    }

    pub fn counts(self) -> [usize; SYMBOLS] {
        let mut counts = [0; SYMBOLS];
        self.0.iter().for_each(|symbol| counts[usize::from(*symbol)] += 1);
        counts
    }

    pub fn is_full_house(self) -> bool {
        self.0.iter().all(|symbol| *symbol == self.0[0])
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|symbol| write!(f, "{symbol}"))
    }
}
