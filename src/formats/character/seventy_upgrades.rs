//! The JSON that Seventy Upgrades exports.

use serde_json::Value;

use crate::formats::read_number;
use crate::game::rules::RULES;
use crate::game::sheet::Class;
use crate::game::talents::Talent;
use crate::line::sheet::Numbers;
use crate::line::vocabulary::{self, Key};
use crate::text::{Result, quoted, refuse};

const STATS: [(Key, &str); 13] = [
    (Key::Health, "health"),
    (Key::Armor, "armor"),
    (Key::BlockValue, "blockValue"),
    (Key::Dodge, "dodge"),
    (Key::Parry, "parry"),
    (Key::Block, "block"),
    (Key::Defense, "defense"),
    (Key::Resilience, "resilienceRating"),
    (Key::Fire, "fireResist"),
    (Key::Frost, "frostResist"),
    (Key::Nature, "natureResist"),
    (Key::Shadow, "shadowResist"),
    (Key::Arcane, "arcaneResist"),
];

/// A number or a word, as it would be typed.
pub fn written(value: &Value) -> Option<String> {
    (!value.is_null()).then(|| value.as_str().map_or_else(|| value.to_string(), String::from))
}

pub fn read(json: &Value) -> Result<Numbers> {
    let typed_class = written(&json["character"]["gameClass"]).unwrap_or_default();
    let Some(class) = vocabulary::class(&typed_class) else { refuse!("class-unknown", word = quoted(&typed_class)) };
    let mut numbers = Numbers { class: Some(class), ..Numbers::default() };
    let form = json["exportOptions"]["form"].as_str().map(str::to_lowercase);
    if class == Class::Bear && form.is_some_and(|form| !form.contains("bear")) {
        refuse!("paste-not-bear");
    }
    let stats = &json["stats"];
    if !stats.is_object() {
        refuse!("paste-only-items", tool = "Seventy Upgrades");
    }
    for (key, name) in STATS {
        written(&stats[name]).map(|typed| read_number(&mut numbers, key, &typed)).transpose()?;
    }
    if let Some(percent) = stats["resilience"].as_f64().filter(|_| stats["resilienceRating"].is_null()) {
        read_number(&mut numbers, Key::Resilience, &(percent * RULES.rating.resilience).round().to_string())?;
    }
    // It lists only the talents that have points.
    if let Some(listed) = json["talents"].as_array().filter(|listed| !listed.is_empty()) {
        for talent in Talent::of(class) {
            let about = talent.about();
            let is_it = |it: &&Value| {
                it["name"] == about.name.in_language("en") || about.spells.iter().any(|spell| it["spellId"] == *spell)
            };
            let rank = listed.iter().find(is_it).and_then(|it| written(&it["rank"]));
            read_number(&mut numbers, Key::Talent(talent), rank.as_deref().unwrap_or("0"))?;
        }
    }
    numbers.exported(None)
}
