//! What one member can make the bot do before it has answered: keystrokes, and long files.

use std::io::Cursor;

use holy_roller::bench::Guild;
use tempfile::TempDir;

use crate::clock::Time;
use crate::table::{LEVEL, Table, seconds, target};
use crate::tank::{FOUR_NUMBERS, PALADIN};

pub fn input(table: &Table) {
    let folder = TempDir::new().unwrap();
    let guild = Guild::new(folder.path().join("db"));
    for member in 1..=300 {
        (0..12)
            .for_each(|set| guild.accept(member, &format!("/gear save set-{} {PALADIN}", char::from(b'a' + set)), 0));
    }
    let boss =
        |place| format!("[[boss]]\nid = 'own{place}'\nname = 'Own {place}'\nmelee = [9000, 12000]\nswing = 2.0\n");
    assert!(guild.upload("/import", Cursor::new((0..20).map(boss).collect::<String>())));
    let lines = [
        "/tank ".into(),
        format!("/tank {FOUR_NUMBERS} a"),
        format!("/tank {}", "x".repeat(85)),
        format!("/tank {}", "fr ".repeat(28)),
        format!("/tank Member 299 set-k {}", "tc ".repeat(20)),
        format!("/tank {}", "甲".repeat(24)),
        format!("/compare illidan: {} vs s", "solid ".repeat(11)),
        "/compare illidan: Member 7 vs Member 8 ".into(),
        "/gear show s".into(),
        "/upgrade bulwark of azz".into(),
        "/optimize keep weapon ill".into(),
    ];
    let slowest =
        lines.map(|line: String| Time::median(21, |_| guild.suggest(1, &line)).cpu).into_iter().fold(0.0, f64::max);
    table.figure(
        "A keystroke with 3,600 sets saved, slowest of eleven",
        seconds(slowest),
        target("< 10 ms", slowest < 0.01),
    );

    let starts = ["name,health,armor,bv,avoidance\nAnn,", "TGS12\nC:", "[[boss]]\n"];
    let mut worst = (0.0, 0.0);
    for (start, piece) in
        starts.into_iter().flat_map(|start| ["1.", "1,", "\"", "a ", "E:|", "甲"].map(|it| (start, it)))
    {
        let files = [50_000, 500_000].map(|size| format!("{start}{}", piece.repeat(size / piece.len())));
        let [short, long] = Time::in_turns(5, files, |file, _| guild.upload("/import", Cursor::new(file.clone())));
        worst = (long.cpu.max(worst.0), (long.cpu / short.cpu).max(worst.1));
    }
    table.growth("A 500 KB file against 50 KB, worst of 18", seconds(worst.0), worst.1, 10.0 * LEVEL);
}
