//! Flags, the configuration and the operator's commands.

use std::fs;

use super::assert_says;
use crate::program::Terminal;

const TANK: &str = "tank 18617 19702 304 52.1 illidan";

#[test]
fn flags_stand_anywhere_and_a_pasted_line_may_be_quoted_whole() {
    let terminal = Terminal::new();
    let plain = terminal.answer("spin 4 3 --json --seed 7");
    assert_eq!(terminal.answer("--seed 7 /SPIN 4 --json 3"), plain);
    assert_eq!(terminal.command("--seed=7 --json").arg("/spin 4 3").output().unwrap().stdout, plain.as_bytes());
    assert_ne!(terminal.answer("spin 4 3 --json --seed 8"), plain);
    assert_says(&terminal.refusal("spin --sed 7"), &["--sed"]);
}

#[test]
fn json_draws_nothing_unless_there_is_a_folder_for_it() {
    let terminal = Terminal::new();
    terminal.json(TANK);
    assert_eq!(fs::read_dir(terminal.path("")).unwrap().count(), 0);
    let saved = terminal.json(&format!("{TANK} --out charts"));
    assert_eq!(image::image_dimensions(terminal.path(saved["files"][0].as_str().unwrap())).unwrap().0, 880);
}

#[test]
fn a_folder_that_cannot_be_written_is_a_fault_that_still_gives_the_answer() {
    let terminal = Terminal::new();
    fs::write(terminal.path("taken"), "a file").unwrap();
    let output = terminal.command("spin --out taken").output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_says(&String::from_utf8_lossy(&output.stdout), &["Balance"]);
    assert_says(&String::from_utf8_lossy(&output.stderr), &["Cannot write", "taken"]);
}

#[test]
fn a_download_never_replaces_a_different_file() {
    let terminal = Terminal::new();
    fs::write(terminal.path("roster.csv"), "the officer's own").unwrap();
    terminal.answer("gear save raid 18617 19702 304 52.1");
    assert_says(&terminal.answer("roster illidan --out ."), &["roster-2.csv"]);
    assert_eq!(fs::read_to_string(terminal.path("roster.csv")).unwrap(), "the officer's own");
}

#[test]
fn replies_and_refusals_come_in_the_language_asked_for() {
    let terminal = Terminal::new();
    assert_says(&terminal.answer(&format!("{TANK} --lang zh-CN")), &["伊利丹", "护甲"]);
    assert_says(&terminal.answer(&format!("{TANK} --lang zh-TW")), &["伊利丹", "護甲"]);
    assert_says(&terminal.refusal("tank --lang zh-TW"), &["護甲"]);
    terminal.answer("settings language zh-CN");
    assert_says(&terminal.refusal("tank"), &["护甲"]);
    assert_says(&terminal.refusal("tank --lang en"), &["armor"]);
}

#[test]
fn an_unknown_key_in_the_configuration_is_named_with_its_line() {
    let terminal = Terminal::new();
    fs::write(terminal.path("bot.toml"), "animations = false\nlog_levle = \"warn\"\n").unwrap();
    assert_says(&terminal.refusal("wallet --config bot.toml"), &["bot.toml", "line 2", "log_levle"]);
    assert_says(&terminal.refusal("wallet --config missing.toml"), &["Cannot read", "missing.toml"]);
}

#[test]
fn the_database_is_beside_its_configuration_unless_the_environment_names_one() {
    let terminal = Terminal::new();
    fs::create_dir(terminal.path("etc")).unwrap();
    fs::write(terminal.path("etc/bot.toml"), "database = \"chips.db\"").unwrap();
    terminal.answer("daily --config etc/bot.toml");
    assert!(terminal.database.exists() && !terminal.path("etc/chips.db").exists());
    let output = terminal.command("daily --config etc/bot.toml").env_remove("HOLY_ROLLER_DB").output().unwrap();
    assert!(output.status.success() && terminal.path("etc/chips.db").exists());
}

#[test]
fn completions_name_the_commands_and_flags() {
    let terminal = Terminal::new();
    for shell in ["bash", "zsh", "fish"] {
        assert_says(&terminal.answer(&format!("completions {shell}")), &["leaderboard", "backup", "seed"]);
    }
}

#[test]
fn every_command_has_help_with_its_own_words() {
    let terminal = Terminal::new();
    let commands = terminal.json("help")["commands"].as_array().unwrap().clone();
    assert_eq!(commands.len(), 18);
    for name in commands.iter().map(|name| name.as_str().unwrap()) {
        assert_says(&terminal.answer(&format!("help {name}")), &[&format!("/{name}")]);
        assert_says(&terminal.answer(&format!("{name} --help")), &[&format!("holy-roller {name}")]);
    }
}
