use std::fs;

use image::{Rgb, RgbImage};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use super::*;

/// The cells of lines 0 to 7, as players count them.
const LINES: [[usize; 3]; 8] = [[3, 5, 7], [7, 8, 9], [4, 5, 6], [1, 2, 3], [1, 5, 9], [1, 4, 7], [2, 5, 8], [3, 6, 9]];
/// In pixels: a symbol's side, the corner of the first, and the step to the next.
const SIDE: u32 = 100;
const CORNER: (u32, u32) = (88, 180);
const STEP: u32 = 132;

/// By the rules at the top of the pay table.
fn prize(table: &toml::Value, board: &[usize], stakes: [i64; 8], in_play: usize, lucky: usize) -> i64 {
    let number = |value: &toml::Value| value.as_integer().unwrap();
    let pays =
        |kind: &str, times: i64| ((number(&table["odds"][in_play - 1][kind]) * times) as f64 / 1e6).round() as i64;
    let worth = |symbol: usize| number(&table["base"]) + symbol as i64 * number(&table["step"]);
    let count = |symbol: usize| board.iter().filter(|cell| **cell == symbol).count();
    let line = |(cells, stake): (&[usize; 3], i64)| match cells.map(|cell| board[cell - 1]) {
        [a, b, c] if a == b && b == c => pays("line", stake * worth(a)),
        _ => 0,
    };
    let (lines, total): (i64, i64) = (LINES.iter().zip(stakes).map(line).sum(), stakes.iter().sum());
    let full_house = if count(board[0]) == 9 { pays("full_house", total * worth(board[0])) } else { 0 };
    lines.max(full_house) + pays("lucky", total * number(&table["lucky_by_count"][count(lucky)]))
}

/// Straight from the drawings, in the order of their numbers.
fn sprites() -> Vec<Pixmap> {
    let drawings = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/symbols")).unwrap();
    let mut paths = Vec::from_iter(drawings.map(|entry| entry.unwrap().path()));
    paths.sort();
    let rasterise = |path| {
        let tree =
            Tree::from_str(&fs::read_to_string(path).unwrap(), &Options::default(), &Resolvers::default()).unwrap();
        let (mut sprite, scale) = (Pixmap::new(SIDE, SIDE).unwrap(), SIDE as f32 / tree.size().width());
        resvg::render(&tree, Transform::from_scale(scale, scale), &mut sprite.as_mut());
        sprite
    };
    paths.iter().map(rasterise).collect()
}

fn is_near(pixel: &Rgb<u8>, other: &[u8]) -> bool {
    pixel.0.iter().zip(other).all(|(ours, theirs)| ours.abs_diff(*theirs) <= 48)
}

/// In each window, the symbol whose solid pixels are in place. The lucky mark may cover a few.
fn board_in(picture: &RgbImage, sprites: &[Pixmap]) -> Vec<usize> {
    let shows = |cell: u32, sprite: &Pixmap| {
        let (left, top) = (CORNER.0 + cell % 3 * STEP, CORNER.1 + cell / 3 * STEP);
        let solid = (0..).zip(sprite.data().chunks(4)).filter(|(_, pixel)| pixel[3] == 255);
        let found = solid.clone().filter(|(at, it)| is_near(picture.get_pixel(left + at % SIDE, top + at / SIDE), it));
        found.count() * 100 >= solid.count() * 95
    };
    (0..9).filter_map(|cell| sprites.iter().position(|sprite| shows(cell, sprite))).collect()
}

fn last_frame(gif: &[u8]) -> RgbImage {
    let mut decoder = gif::DecodeOptions::new().read_info(gif).unwrap();
    let palette = decoder.global_palette().unwrap().as_chunks::<3>().0.to_vec();
    let mut screen = RgbImage::new(decoder.width().into(), decoder.height().into());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let [left, top, width] = [frame.left, frame.top, frame.width].map(u32::from);
        for (at, index) in (0..).zip(frame.buffer.iter()).filter(|(_, index)| frame.transparent != Some(**index)) {
            screen.put_pixel(left + at % width, top + at / width, Rgb(palette[usize::from(*index)]));
        }
    }
    screen
}

#[test]
fn the_last_frame_the_still_the_text_the_pay_table_and_the_ledger_agree() {
    let (terminal, sprites) = (Terminal::new(), sprites());
    let table: toml::Value = toml::from_str(include_str!("../../../data/slots.toml")).unwrap();
    let emoji = |symbol: usize| table["symbol"][symbol]["emoji"].as_str().unwrap();
    let symbol_shown = |text: &str| (0..10).find(|symbol| text.starts_with(emoji(*symbol)));
    let (mut balance, mut shown) = (10_000, Vec::new());
    for seed in 0..30 {
        let in_play = 1 + seed % 10;
        let stakes: [i64; 8] = std::array::from_fn(|line| [10, 0, 13, 37, 10][(seed + line * (1 + seed / 10)) % 5]);
        let bet = stakes.map(|stake| stake.to_string()).join(",");
        let text = terminal.answer(&format!("spin {in_play} bet={bet} details --seed {seed} --out ."));
        let spin = Spin::shown_in(&text);
        let board = Vec::from_iter(spin.board.bytes().map(|digit| usize::from(digit - b'0')));

        let rows = String::from_iter(text.lines().skip(2).take(3));
        assert_eq!(
            Vec::from_iter(rows.char_indices().filter_map(|(at, _)| symbol_shown(&rows[at..]))),
            board,
            "{text}"
        );
        let lucky = symbol_shown(text.split_once("Lucky symbol\n").unwrap().1).unwrap();
        let (stake, prize) = (stakes.iter().sum(), prize(&table, &board, stakes, in_play, lucky));
        balance += prize - stake;
        assert_eq!((spin.stake, spin.prize, spin.balance), (stake, prize, balance), "{text}");

        let still = image::open(terminal.path("spin.png")).unwrap().into_rgb8();
        let last = last_frame(&fs::read(terminal.path("spin.gif")).unwrap());
        assert_eq!([&board_in(&still, &sprites), &board_in(&last, &sprites)], [&board; 2], "seed {seed}");
        // So the lit lines and the prize are the same in both.
        let unlike = still.pixels().zip(last.pixels()).filter(|(ours, theirs)| !is_near(ours, &theirs.0)).count();
        assert!(unlike < 100, "seed {seed}: {unlike} pixels differ");
        shown.push((None, spin));
    }
    assert_eq!(Ledger::audited(&terminal.database).spins(), shown);
}
