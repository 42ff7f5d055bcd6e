//! Autocomplete. Every suggestion is a whole line that works, since Discord may send it as it stands.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::scope::Scope;
use crate::gear::items::{ITEM_KEYS, Kind};
use crate::name;

const MOST_SUGGESTIONS: usize = 25;
const LONGEST_SUGGESTION: usize = 100;
const MOST_FAILURES: usize = 3;
pub const EXAMPLE_TANK: &str = "18617 19702 304 52.1";

/// A key that can be typed, and the word to complete it to.
pub type Completion = (String, String);

/// `names` has a list for each kind of word, the likeliest first. With an `example`, an empty line is completed after it.
pub fn suggestions(
    typed: &str,
    names: &[Vec<Completion>],
    example: Option<&str>,
    works: impl Fn(&str) -> bool,
) -> Vec<String> {
    if typed.chars().nth(LONGEST_SUGGESTION).is_some() {
        return Vec::new();
    }
    let line = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    let (head, last) = line.rsplit_once(' ').unwrap_or(("", &line));
    let mut found = Found { lines: Vec::new(), works };

    // Enter takes the first suggestion, so a line that already works leads.
    found.try_each(&line, [""].into_iter());
    if last.starts_with(char::is_alphabetic) && !typed.ends_with(char::is_whitespace) {
        let start = name::key(last);
        for kind in names {
            found.try_each(head, words(kind, |key| key.starts_with(&start)));
        }
        for kind in names.iter().filter(|_| start.len() > 2) {
            found.try_each(head, words(kind, |key| key.contains(&start) && !key.starts_with(&start)));
        }
        let keys = names.iter().flatten().map(|(key, word)| (key.as_str(), word.as_str()));
        found.try_each(head, name::nearest(last, keys).into_iter());
    }
    let stem = example.filter(|_| line.is_empty()).unwrap_or(&line);
    let typed_keys: Vec<String> = line.split(' ').map(name::key).collect();
    for kind in names {
        found.try_each(stem, words(kind, |_| true).filter(|word| !typed_keys.contains(&name::key(word))));
    }
    found.lines
}

/// The words that have a wanted key, each once.
fn words(names: &[Completion], is_wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = &str> {
    let mut seen = HashSet::new();
    names.iter().filter(move |(key, word)| is_wanted(key) && seen.insert(word)).map(|(_, word)| word.as_str())
}

struct Found<W> {
    lines: Vec<String>,
    works: W,
}

impl<W: Fn(&str) -> bool> Found<W> {
    /// Words of one kind mostly stand or fall together, so a few failures end the list. That bounds a keystroke's work.
    fn try_each<'a>(&mut self, stem: &str, words: impl Iterator<Item = &'a str>) {
        let mut failures = 0;
        for word in words {
            if self.lines.len() == MOST_SUGGESTIONS || failures == MOST_FAILURES {
                return;
            }
            let line = format!("{stem} {word}").trim().to_string();
            if !(1..=LONGEST_SUGGESTION).contains(&line.chars().count()) || self.lines.contains(&line) {
                continue;
            }
            match (self.works)(&line) {
                true => self.lines.push(line),
                false => failures += 1,
            }
        }
    }
}

pub fn as_typed(word: &str) -> Completion {
    (name::key(word), word.into())
}

pub fn own_sets(scope: &Scope) -> Vec<Completion> {
    let sets = scope.own_tank().into_iter().flat_map(|tank| &tank.sets);
    sets.map(|set| as_typed(&set.name)).collect()
}

pub fn raids(scope: &Scope) -> Vec<Completion> {
    let mut names = Vec::new();
    for raid in &scope.catalog.raids {
        names.extend(raid.name.keys(&raid.id, &raid.nicknames).into_iter().map(|key| (key, raid.id.clone())));
    }
    names
}

/// The article's bursts, then the latest raids. A boss comes before its other bursts.
pub fn bursts(scope: &Scope) -> Vec<Completion> {
    let mut ranks = HashMap::new();
    let mut boss_places = HashMap::new();
    for (place, burst) in scope.catalog.listed().enumerate() {
        let boss_place = *boss_places.entry(&burst.boss.id).or_insert(place);
        ranks.insert(burst.id(), (!burst.recipe.featured, Reverse(boss_place), place));
    }
    let mut keys: Vec<_> = scope.catalog.keys().filter_map(|(key, id)| Some((ranks.get(id)?, key, id))).collect();
    keys.sort_by_key(|(rank, ..)| **rank);
    keys.into_iter().map(|(_, key, id)| (key.into(), id.into())).collect()
}

pub fn items(kinds: &[Kind]) -> Vec<Completion> {
    let items = ITEM_KEYS.iter().filter(|(_, item)| kinds.contains(&item.kind));
    items.map(|(key, item)| (key.clone(), item.id.clone())).collect()
}

/// For a line that names a tank and a boss.
pub fn tank_and_boss(scope: &Scope) -> Vec<Vec<Completion>> {
    vec![own_sets(scope), bursts(scope), raids(scope), items(&[Kind::Buff])]
}

/// For a line that names a raid or a boss, and no tank.
pub fn raid_or_boss(scope: &Scope) -> Vec<Vec<Completion>> {
    vec![raids(scope), bursts(scope), items(&[Kind::Buff])]
}
