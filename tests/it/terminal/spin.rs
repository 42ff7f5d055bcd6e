//! `spin` and `odds`.

use serde_json::{Value, json};

use super::{assert_says, number};
use crate::program::Terminal;

#[test]
fn the_odds_count_the_boards_as_the_reference_does() {
    let terminal = Terminal::new();
    for row in include_str!("../../fixtures/board-counts.csv").lines().skip(1) {
        let (symbols, counts) = row.split_once(',').unwrap();
        let odds = terminal.json(&format!("odds {symbols}"));
        assert_eq!(odds["boards_by_lines"].to_string(), format!("[{counts}]"));
        assert!((94.0..=96.0).contains(&number(&odds["return_percent"])), "{odds}");
    }
}

#[test]
fn a_steered_spin_has_its_lines_and_touches_no_wallet() {
    let terminal = Terminal::new();
    let spin = terminal.json("spin 4 3");
    assert_eq!(["lines", "symbols_in_play", "counts"].map(|key| spin[key].as_array().unwrap().len()), [3, 4, 10]);
    assert_eq!((&spin["steered"], &spin["stake"], &spin["balance"]), (&json!(true), &json!(640), &Value::Null));
    assert!(!terminal.database.exists());
}

#[test]
fn a_given_board_is_read_line_by_line() {
    let spin = Terminal::new().json("spin 777120555 bet=0,20,0,0,0,0,0,10 --seed 3");
    // Line 1 is the bottom row. With ten symbols, it pays 20 x 3.893 x (11 + 2 x 5).
    let lines = json!([
        { "line": 1, "symbol": 5, "stake": 20, "prize": 1635 },
        { "line": 3, "symbol": 7, "stake": 0, "prize": 0 },
    ]);
    assert_eq!(spin["lines"], lines);
    assert_eq!((&spin["board"], &spin["counts"]), (&json!("777120555"), &json!([1, 1, 1, 0, 0, 3, 0, 3, 0, 0])));
    assert_eq!((&spin["stake"], &spin["full_house"]), (&json!(30), &json!(false)));
    assert_eq!(spin["lucky"]["count"], spin["counts"][spin["lucky"]["symbol"].as_u64().unwrap() as usize]);
    assert_eq!(number(&spin["prize"]), 1635.0 + number(&spin["lucky"]["prize"]));
}

#[test]
fn a_fair_spin_moves_the_wallet_by_its_result() {
    let terminal = Terminal::new();
    let spin = terminal.json("spin 4 --seed 1");
    assert_eq!(number(&spin["balance"]), 10_000.0 - 640.0 + number(&spin["prize"]));
    assert_eq!(terminal.json("wallet")["balance"], spin["balance"]);
}

#[test]
fn a_spin_saves_its_reels_and_its_result() {
    let terminal = Terminal::new();
    let said = terminal.answer("spin 4 3 --out pictures");
    assert_says(&said, &["3 lines", "Steered", "Lucky: ", "spin.gif", "spin.png"]);
    assert_eq!(image::image_dimensions(terminal.path("pictures/spin.png")).unwrap(), (540, 720));
    assert!(std::fs::read(terminal.path("pictures/spin.gif")).unwrap().starts_with(b"GIF89a"));
}

#[test]
fn a_bad_spin_is_refused_with_its_cause() {
    let terminal = Terminal::new();
    for (line, cause) in [
        ("spin 0", "1 to 10"),
        ("spin 4 7", "0, 1, 2, 3, 4, 5, 6, 8"),
        ("spin 1 3", "The possible counts: 8."),
        ("spin 100", "bet=100"),
        ("spin bet=-5", "negative"),
        (&format!("spin {}", "4".repeat(6000)), "too long"),
    ] {
        assert_says(&terminal.refusal(line), &[cause]);
    }
}
