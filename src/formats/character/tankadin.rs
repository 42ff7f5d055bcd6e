//! The Tankadin Gear Sim addon's export: a line for the sheet, two for talents, and one for each item.

use crate::formats::read_number;
use crate::game::sheet::Class;
use crate::game::talents::Talent;
use crate::line::sheet::Numbers;
use crate::line::vocabulary::Key;
use crate::name;
use crate::text::{Result, refuse};

const TAGS: [&str; 5] = ["C", "T", "TR", "E", "I"];

const SHEET: [(Key, &str); 9] = [
    (Key::Health, "health"),
    (Key::Armor, "armor"),
    (Key::BlockValue, "blockValue"),
    (Key::Dodge, "dodge"),
    (Key::Parry, "parry"),
    (Key::Block, "block"),
    (Key::Defense, "defenseSkill"),
    (Key::Resilience, "resilience"),
    (Key::Resilience, "resilienceRating"),
];

/// What the sheet's line can lack, with its key on an item.
const ON_ITEMS: [(Key, &str); 6] = [
    (Key::Resilience, "ITEM_MOD_RESILIENCE_RATING"),
    (Key::Fire, "RESISTANCE2_NAME"),
    (Key::Nature, "RESISTANCE3_NAME"),
    (Key::Frost, "RESISTANCE4_NAME"),
    (Key::Shadow, "RESISTANCE5_NAME"),
    (Key::Arcane, "RESISTANCE6_NAME"),
];

pub fn starts(text: &str) -> bool {
    text.strip_prefix("TGS").is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
}

/// The export inside `TankadinGearSim.lua`, where the game saves it.
pub fn from_saved_variables(text: &str) -> Option<String> {
    let (_, value) = text.split_once("TankadinGearSimDB")?.1.split_once("[\"export\"]")?;
    let mut chars = value.split_once('"')?.1.chars();
    let mut export = String::new();
    loop {
        match chars.next() {
            None | Some('"') => return Some(export),
            Some('\\') => export.extend(chars.next().map(|escaped| if escaped == 'n' { '\n' } else { escaped })),
            Some(c) => export.push(c),
        }
    }
}

/// Each line's tag and text. Discord can turn the line breaks into spaces, so only the tags part them.
fn lines(text: &str) -> Vec<(&str, String)> {
    let mut lines: Vec<(&str, String)> = Vec::new();
    for word in text.split_whitespace() {
        match (word.split_once(':').filter(|(tag, _)| TAGS.contains(tag)), lines.last_mut()) {
            (Some((tag, start)), _) => lines.push((tag, start.into())),
            (None, Some((_, line))) => line.push_str(word),
            (None, None) => {}
        }
    }
    lines
}

fn value<'a>(pairs: &'a str, name: &str) -> Option<&'a str> {
    let mut pairs = pairs.split(';').filter_map(|pair| pair.split_once('='));
    pairs.find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value)
}

pub fn read(text: &str) -> Result<Numbers> {
    let lines = lines(text);
    let tagged = |wanted| lines.iter().filter(move |(tag, _)| *tag == wanted).map(|(_, line)| line.as_str());
    let Some(sheet) = tagged("C").next() else { refuse!("paste-unknown") };
    if tagged("C").count() > 1 {
        refuse!("paste-two-characters");
    }
    let level = value(sheet, "level").and_then(|level| level.parse().ok());
    // The level comes first: it is why a lower character's numbers are out of range.
    let mut numbers = Numbers { class: Some(Class::Paladin), ..Numbers::default() }.exported(level)?;
    for (key, name) in SHEET {
        value(sheet, name).map(|typed| read_number(&mut numbers, key, typed)).transpose()?;
    }
    for (key, name) in ON_ITEMS {
        // The third part has an item's stats with its gems and enchant.
        let each = tagged("E").filter_map(|item| value(item.split('|').nth(2)?, name)?.parse::<f64>().ok());
        let total: f64 = each.sum();
        if total > 0.0 && !numbers.values.contains_key(&key) {
            read_number(&mut numbers, key, &total.to_string())?;
        }
    }
    // A digit for each talent, unless the game gave the addon none.
    let digits = tagged("T").next().filter(|digits| digits.len() > 15 && digits.contains(|c| ('1'..='9').contains(&c)));
    for talent in Talent::of(Class::Paladin) {
        let by_name = tagged("TR").find_map(|ranks| rank_by_name(ranks, talent)).map(String::from);
        let rank = by_name.or_else(|| digits.map(|digits| talent.about().rank_in(digits).to_string()));
        rank.map(|rank| read_number(&mut numbers, Key::Talent(talent), &rank)).transpose()?;
    }
    Ok(numbers)
}

/// The names are in the language of the game's client.
fn rank_by_name(ranks: &str, talent: Talent) -> Option<&str> {
    let keys: Vec<String> = talent.about().name.all().into_iter().map(name::key).collect();
    let mut ranks = ranks.split(';').filter_map(|pair| pair.split_once('='));
    ranks.find(|(name, _)| keys.contains(&name::key(name))).map(|(_, rank)| rank)
}
