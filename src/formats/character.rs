//! One character, as an addon or a planner exports it, in a file or pasted into a line.

mod seventy_upgrades;
mod tankadin;

use serde_json::Value;

use crate::line::sheet::Numbers;
use crate::line::vocabulary;
use crate::text::{Result, refuse};

/// Puts `HR`, level, class and the sheet's eight numbers in the chat box, from where they can be copied.
pub const MACRO: &str = "/run local p=\"player\"local a,b=UnitDefense(p)ChatFrameUtil.OpenChat(strjoin(\" \",\"HR\",\
    UnitLevel(p),UnitClassBase(p),UnitHealthMax(p),select(2,UnitArmor(p)),GetShieldBlock(),\
    GetDodgeChance(),GetParryChance(),GetBlockChance(),a+b,GetCombatRating(15)))";

pub fn starts(text: &str) -> bool {
    tankadin::starts(text) || ["{", "TankadinGearSimDB", "http://", "https://"].iter().any(|it| text.starts_with(it))
}

/// Where an export starts in a line.
pub fn find(line: &str) -> Option<usize> {
    let starts_word = |at: usize| line[..at].chars().next_back().is_none_or(|c| c.is_whitespace() || "`<".contains(c));
    line.char_indices().map(|(at, _)| at).find(|at| starts_word(*at) && starts(&line[*at..]))
}

/// The member's own words before and after a pasted export, and the export's numbers.
pub fn split(line: &str) -> Result<([&str; 2], Option<Numbers>)> {
    let Some(at) = find(line) else { return Ok(([line, ""], None)) };
    let (before, rest) = line.split_at(at);
    let (pasted, after) = rest.split_at(length(rest));
    let before = before.trim_end_matches("json\n").trim_end_matches(['`', '<']);
    Ok(([before, after.trim_start_matches(['`', '>'])], Some(read(pasted.trim_end().trim_end_matches('`'))?)))
}

/// How much of the text is the export that it starts with.
fn length(text: &str) -> usize {
    if text.starts_with('{') {
        let mut values = serde_json::Deserializer::from_str(text).into_iter::<serde::de::IgnoredAny>();
        return if matches!(values.next(), Some(Ok(_))) { values.byte_offset() } else { text.len() };
    }
    // The addon's lines end in a number or in an item's name, whose last word has a capital.
    let is_members = |word: &str| match word.split_once('=') {
        Some((key, value)) => {
            vocabulary::key(key).is_some() && !value.contains(';') && !key.contains(char::is_uppercase)
        }
        None => word.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-'),
    };
    let mut pasted = text.trim_end();
    while let Some((before, _)) = pasted.rsplit_once(char::is_whitespace).filter(|(_, last)| is_members(last)) {
        pasted = before.trim_end();
    }
    // A sheet's line has no spaces, so whatever follows it alone is the member's.
    match pasted.split_whitespace().collect::<Vec<_>>()[..] {
        [_, sheet, next, ..] if sheet.starts_with("C:") && !next.contains([':', ';']) && !sheet.ends_with(';') => {
            pasted.find(sheet).map_or(pasted.len(), |at| at + sheet.len())
        }
        _ => pasted.len(),
    }
}

pub fn read(text: &str) -> Result<Numbers> {
    let text = text.trim_start();
    if text.starts_with("http") {
        refuse!("paste-is-link");
    }
    if !text.starts_with('{') {
        return tankadin::read(tankadin::from_saved_variables(text).as_deref().unwrap_or(text));
    }
    let json: Value = match serde_json::from_str(text) {
        Ok(json) => json,
        Err(error) => refuse!("json-broken", line = error.line(), column = error.column()),
    };
    // The level comes first: it is why nothing else would fit.
    let level = [&json["level"], &json["character"]["level"]].into_iter().find_map(seventy_upgrades::written);
    Numbers::default().exported(level.and_then(|level| level.parse().ok()))?;
    match ["/character", "/gear/items", "/player/equipment"].map(|path| json.pointer(path).is_some()) {
        [true, ..] => seventy_upgrades::read(&json),
        [_, true, _] => refuse!("paste-only-items", tool = "WowSimsExporter"),
        [.., true] => refuse!("paste-only-items", tool = "wowsims"),
        _ => refuse!("paste-unknown"),
    }
}
