use std::collections::HashMap;

use rand::RngExt;

use super::bet::{Bet, LEAST_STAKE, MOST_STAKE};
use super::board::Board;
use super::paytable::PAYTABLE;
use super::reading::Reading;
use super::spin::{FairSpin, Steering};
use super::{odds, steering};
use crate::dice;

fn every_board(symbols: &[u8]) -> impl Iterator<Item = Board> {
    let base = symbols.len();
    (0..base.pow(9))
        .map(move |number| Board(std::array::from_fn(|cell| symbols[number / base.pow(cell as u32) % base])))
}

#[test]
fn board_counts_match_the_reference() {
    let rows: Vec<&str> = include_str!("../../tests/fixtures/board-counts.csv").lines().skip(1).collect();
    assert_eq!(rows.len(), 10);
    for row in rows {
        let numbers: Vec<u64> = row.split(',').map(|cell| cell.parse().unwrap()).collect();
        assert_eq!(steering::boards_by_lines(numbers[0] as usize), numbers[1..]);
    }
}

#[test]
fn lines_are_numbered_as_in_the_article() {
    for (line, cells) in ["357", "789", "456", "123", "159", "147", "258", "369"].into_iter().enumerate() {
        let cell = |index: usize| if cells.contains(&(index + 1).to_string()) { 9 } else { index as u8 };
        assert_eq!(Board(std::array::from_fn(cell)).winning_lines().collect::<Vec<_>>(), [(line, 9)]);
    }
}

#[test]
fn steering_gives_exactly_the_lines_asked_for_or_refuses() {
    let rng = &mut dice::for_batch(1, 0);
    for (symbols, lines) in (1..=10).flat_map(|symbols| (0..=9).map(move |lines| (symbols, lines))) {
        let possible = lines == 8 || symbols > 1 && lines < 7;
        for _ in 0..40 {
            let reading = Steering::Lines { symbols, lines }.draw(Bet::default(), rng);
            assert_eq!(reading.is_ok(), possible, "{symbols} symbols, {lines} lines");
            let Ok(reading) = reading else { continue };
            assert_eq!((reading.in_play.len(), reading.lines.len()), (symbols, lines));
            assert!(
                reading.board.0.iter().chain([&reading.lucky.symbol]).all(|symbol| reading.in_play.contains(symbol))
            );
        }
    }
}

#[test]
fn steering_is_uniform_over_the_boards_that_fit() {
    let rng = &mut dice::for_batch(2, 0);
    for (symbols, lines) in [(&[1, 6][..], 0), (&[0, 4, 9], 3), (&[2, 3, 5, 7], 3), (&[2, 3, 5, 7], 6)] {
        let fitting = every_board(symbols).filter(|board| board.winning_lines().count() == lines);
        let mut seen: HashMap<Board, f64> = fitting.map(|board| (board, 0.0)).collect();
        for _ in 0..seen.len() * 30 {
            *seen.get_mut(&steering::draw(symbols, lines, rng).unwrap()).unwrap() += 1.0;
        }
        let chi_square: f64 = seen.values().map(|count| (count - 30.0).powi(2) / 30.0).sum();
        let freedom = (seen.len() - 1) as f64;
        assert!((chi_square - freedom).abs() < 4.0 * (2.0 * freedom).sqrt(), "{chi_square} on {freedom}");
    }
}

#[test]
fn the_computed_return_equals_paying_out_every_board() {
    let bet = Bet::new([10, 0, 0, 23, 0, 0, 0, 57]).unwrap();
    for size in 1..=3 {
        let (mut paid, mut spins) = (0, 0);
        for picked in (0..1024_u32).filter(|picked| picked.count_ones() == size) {
            let symbols: Vec<u8> = (0..10).filter(|symbol| picked >> symbol & 1 == 1).collect();
            for board in every_board(&symbols) {
                // Any one symbol serves as the lucky one, since its prize depends only on its count.
                paid += Reading::new(board, symbols.clone(), symbols[0], bet).prize();
                spins += 1;
            }
        }
        let by_brute_force = 100.0 * paid as f64 / f64::from(spins) / 90.0;
        assert!((odds::return_percent(size as usize, bet) - by_brute_force).abs() < 1e-9);
    }
}

#[test]
fn every_bet_returns_between_94_and_96_percent() {
    let rng = &mut dice::for_batch(3, 0);
    // Rounding bites hardest on small stakes, alone or repeated.
    let even = (LEAST_STAKE..400)
        .chain([MOST_STAKE])
        .flat_map(|stake| (1..=8).map(move |lines| std::array::from_fn(|line| if line < lines { stake } else { 0 })));
    let mixed: Vec<[i64; 8]> =
        (0..3000).map(|_| std::array::from_fn(|_| rng.random_range(0..2) * rng.random_range(10..25))).collect();
    for bet in even.chain(mixed).filter_map(|stakes| Bet::new(stakes).ok()) {
        for symbols in 1..=10 {
            let percent = odds::return_percent(symbols, bet);
            assert!((94.0..=96.0).contains(&percent), "{percent}% for {symbols} symbols and bet={bet}");
        }
    }
}

#[test]
fn long_fair_play_lands_on_the_computed_return() {
    let (rng, bet, spins) = (&mut dice::for_batch(4, 0), Bet::default(), 200_000);
    for symbols in [1, 2, 4, 10] {
        let returns: Vec<f64> =
            (0..spins).map(|_| FairSpin::draw(symbols, bet, rng).reading().prize() as f64 / 6.4).collect();
        let mean = returns.iter().sum::<f64>() / f64::from(spins);
        let error = returns.iter().map(|one| (one - mean).powi(2)).sum::<f64>().sqrt() / f64::from(spins);
        assert!((mean - odds::return_percent(symbols, bet)).abs() < 4.0 * error, "{symbols} symbols: {mean} ± {error}");
    }
}

#[test]
fn a_full_house_pays_in_place_of_its_lines_and_never_less() {
    for symbols in 1..=10 {
        let bet = Bet::new([10, 11, 12, 0, 14, 15, 16, MOST_STAKE]).unwrap();
        let reading = Reading::new(Board([0; 9]), (0..symbols).collect(), 0, bet);
        let lines: i64 = bet.stakes().iter().map(|stake| PAYTABLE.line(symbols.into(), 0, *stake)).sum();
        assert!(reading.full_house.unwrap() >= lines);
        assert_eq!(reading.prize(), reading.full_house.unwrap() + reading.lucky.prize);
        assert_eq!((reading.lines.len(), reading.staked_lines().count()), (8, 7));
        assert_eq!(reading.lucky.prize == 0, symbols == 1);
    }
}

#[test]
fn a_board_pays_as_worked_out_by_hand() {
    // Ten symbols: a line of sevens pays 80 x 4 x (11 + 2 x 9); two lucky lemons 640 x 0.152163 x 2.
    let reading = Reading::new(Board([9, 9, 9, 1, 2, 3, 4, 5, 1]), (0..10).collect(), 1, Bet::default());
    assert_eq!((reading.lines[0].prize, reading.lucky.prize, reading.prize()), (9280, 195, 9475));
}
