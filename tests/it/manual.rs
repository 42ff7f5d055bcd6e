//! The examples of the README and the docs. Each page is run from top to bottom, on a database of its own.
//!
//! - In a `console` block, a `$ holy-roller` line must print the lines under it, in that order. `...` skips some.
//! - A `csv` or `toml` block is imported. If its fence also names a file, it is only saved under that name.
//! - A command in backticks must be answered, unless it has a PLACEHOLDER, an @member or a #channel.

use std::fs;
use std::path::{Path, PathBuf};

use crate::program::Terminal;

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn pages() -> Vec<(PathBuf, String)> {
    let docs = fs::read_dir(project("docs")).unwrap().map(|entry| entry.unwrap().path());
    let paths = docs.filter(|path| path.extension() == Some("md".as_ref())).chain([project("README.md")]);
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// Each of these returns how many examples it ran.
fn run_page(page: &str) -> usize {
    let terminal = Terminal::new();
    fs::create_dir(terminal.path("docs")).unwrap();
    fs::copy(project("docs/warrior.json"), terminal.path("docs/warrior.json")).unwrap();
    let run = |(place, part): (usize, &str)| match part.split_once('\n') {
        _ if place % 2 == 0 => run_prose(&terminal, part),
        Some(("console", block)) => run_console(&terminal, block),
        Some((format @ ("csv" | "toml"), block)) => {
            fs::write(terminal.path(&format!("example.{format}")), block).unwrap();
            terminal.answer(&format!("import example.{format}"));
            1
        }
        Some((fence, block)) if fence.contains(' ') => {
            fs::write(terminal.path(fence.rsplit(' ').next().unwrap()), block).unwrap();
            0
        }
        _ => 0,
    };
    page.split("```").enumerate().map(run).sum()
}

fn run_prose(terminal: &Terminal, prose: &str) -> usize {
    let is_placeholder =
        |word: &str| word.starts_with(['@', '#']) || word.bytes().filter(u8::is_ascii_uppercase).count() > 2;
    let is_example = |code: &&str| {
        let name = code.strip_prefix('/').and_then(|line| line.split_once(' '));
        name.is_some_and(|(name, _)| !name.contains('/')) && !code.split(' ').any(is_placeholder)
    };
    let answers: Vec<_> =
        prose.split('`').skip(1).step_by(2).filter(is_example).map(|line| terminal.json(line)).collect();
    answers.len()
}

fn run_console(terminal: &Terminal, block: &str) -> usize {
    let run = |example: &str| {
        let mut lines = example.lines();
        let line = lines.next().unwrap();
        let said = terminal.answer(line);
        let (mut printed, mut skipping) = (said.lines(), false);
        for shown in lines {
            if shown == "..." {
                skipping = true;
                continue;
            }
            let found = if skipping { printed.find(|it| *it == shown) } else { printed.next() };
            assert_eq!(found, Some(shown), "`{line}` printed:\n{said}");
            skipping = false;
        }
    };
    block.split("$ holy-roller ").skip(1).map(run).count()
}

#[test]
fn every_example_gives_what_the_page_shows() {
    let examples: usize = pages().iter().map(|(_, page)| run_page(page)).sum();
    assert!(examples > 40, "only {examples} examples were found");
}

#[test]
fn every_link_within_the_project_leads_somewhere() {
    for (path, page) in pages() {
        let links = page.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for link in links.filter(|link| !link.starts_with("https://")) {
            assert!(path.with_file_name(link).exists(), "{} links to {link}", path.display());
        }
    }
}

#[test]
fn the_example_configuration_loads_with_every_key_on() {
    let terminal = Terminal::new();
    let example = fs::read_to_string(project("docs/holy-roller.toml")).unwrap();
    let uncommented = example.replace("# database =", "database =").replace("# privacy_url =", "privacy_url =");
    fs::write(terminal.path("all.toml"), &uncommented).unwrap();
    terminal.answer("odds --config all.toml");

    // The refusal of an unknown key lists the known ones.
    fs::write(terminal.path("unknown.toml"), "x = 1").unwrap();
    let refusal = terminal.refusal("odds --config unknown.toml");
    let known: Vec<&str> = refusal.split_once("expected").unwrap().1.split('`').skip(1).step_by(2).collect();
    let shown: toml::Table = toml::from_str(&uncommented).unwrap();
    assert!(known.len() == shown.len() && known.iter().all(|key| shown.contains_key(*key)), "{refusal}");
}

#[test]
fn the_published_returns_are_the_machines() {
    let (terminal, page) = (Terminal::new(), fs::read_to_string(project("docs/odds.md")).unwrap());
    for symbols in 1..=10_u32 {
        let odds = terminal.json(&format!("odds {symbols}"));
        let any_line = 100.0 - 100.0 * odds["boards_by_lines"][0].as_f64().unwrap() / f64::from(symbols.pow(9));
        let row = format!("| {symbols} | {:.2}% | {any_line:.1}% |", odds["return_percent"].as_f64().unwrap());
        assert!(page.contains(&row), "{row}");
    }
}
