//! Draws a board with an exact number of lines, every such board equally likely, in bounded time.
//!
//! Which lines win depends only on which cells are equal, and there are just 21,147 such shapes.
//! So pick a shape, weighted by the boards that have it, and then give it symbols.

use std::sync::LazyLock;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::board::{Board, CELLS, Symbol};

/// By winning lines, then by the number of different symbols. A shape numbers its symbols as they first appear.
static SHAPES: LazyLock<[[Vec<Board>; CELLS + 1]; 9]> = LazyLock::new(|| {
    let mut shapes: [[Vec<Board>; CELLS + 1]; 9] = Default::default();
    let mut unfinished = vec![(Board([0; CELLS]), 1, 1)];
    while let Some((mut shape, filled, kinds)) = unfinished.pop() {
        if filled == CELLS {
            shapes[shape.winning_lines().count()][usize::from(kinds)].push(shape);
            continue;
        }
        for symbol in 0..=kinds {
            shape.0[filled] = symbol;
            unfinished.push((shape, filled + 1, kinds.max(symbol + 1)));
        }
    }
    shapes
});

/// The ways to give `kinds` different symbols out of those in play.
fn ways(in_play: usize, kinds: usize) -> u64 {
    (0..kinds).map(|used| in_play.saturating_sub(used) as u64).product()
}

/// How many boards have 0, 1 and so on up to 8 winning lines.
pub fn boards_by_lines(in_play: usize) -> [u64; 9] {
    SHAPES.each_ref().map(|by_kinds| {
        by_kinds.iter().enumerate().map(|(kinds, shapes)| shapes.len() as u64 * ways(in_play, kinds)).sum()
    })
}

/// `None` if no board fits.
pub fn draw(in_play: &[Symbol], lines: usize, rng: &mut impl Rng) -> Option<Board> {
    let boards = *boards_by_lines(in_play.len()).get(lines).filter(|boards| **boards > 0)?;
    let mut pick = rng.random_range(0..boards);
    let mut symbols = in_play.to_vec();
    symbols.shuffle(rng);
    for (kinds, shapes) in SHAPES[lines].iter().enumerate() {
        let each = ways(in_play.len(), kinds);
        if pick < shapes.len() as u64 * each {
            return Some(Board(shapes[(pick / each) as usize].0.map(|kind| symbols[usize::from(kind)])));
        }
        pick -= shapes.len() as u64 * each;
    }
    None
}
