//! Sets of items: the table, and the searches.

use holy_roller::bench::Guild;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::clock::Time;
use crate::table::{Table, seconds, target};

const CASES: [(&str, &str); 3] =
    [("paladin-preset-p3", "illidan"), ("warrior-preset-p3-bis", "gorefiend"), ("druid-preset-p3", "brutallus")];

fn cases() -> Vec<Value> {
    include_str!("../../tests/fixtures/gear-cases.jsonl")
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// Saves the case as the member's set, with so many items of other tanks in the bags.
pub fn dress(guild: &Guild, member: u64, name: &str, carried: usize) {
    let cases = cases();
    let case = cases.iter().find(|case| case["name"] == name).unwrap();
    let export = json!({ "class": case["class"], "race": case["race"], "talents": case["talents"], "gear": case });
    guild.accept(member, &format!("/gear save raid {export}"), 0);
    let others = cases.iter().rev().filter(|other| other["class"] == case["class"] && *other != case);
    let items = others.flat_map(|other| other["items"].as_array().unwrap()).cycle().take(carried);
    guild.accept(member, &format!("/gear save {}", json!({ "items": Vec::from_iter(items), "version": "1" })), 0);
}

pub fn gear(table: &Table) {
    let folder = TempDir::new().unwrap();
    let guild = Guild::new(folder.path().join("db"));
    let slowest = |carried: usize, command: &str| {
        let time = |(name, boss): (&str, &str)| {
            dress(&guild, 1, name, carried);
            Time::median(3, |run| guild.answer(1, &format!("/{command} {boss}"), run))
        };
        CASES.map(time).into_iter().max_by(|a, b| a.cpu.total_cmp(&b.cpu)).unwrap()
    };
    table.speed("Gems and enchants, whole reply, slowest of three", slowest(0, "optimize"), 4.0);
    table.speed("A set from 60 items in the bags", slowest(60, "optimize"), 1.0);
    table.figure("A set from 400 items in the bags", slowest(400, "optimize"), None);
    table.speed("The upgrades of a whole phase, with the picture", slowest(0, "upgrade"), 1.0);

    let lines = [
        "/gear equip sun",
        "/gear equip the",
        "/compare illidan: wildfury greatstaff vs pillar of f",
        "/gear equip xxxxxxxx",
    ];
    let keystroke = lines.map(|line| Time::median(21, |_| guild.suggest(1, line)).cpu).into_iter().fold(0.0, f64::max);
    table.figure("Item autocomplete, slowest of four", seconds(keystroke), target("< 5 ms", keystroke < 0.005));
}
