//! `/compare` as JSON.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::Compared;
use crate::advise::compare::Standing;
use crate::advise::side::Side;
use crate::formats::character::wowsims;
use crate::game::caps::Check;
use crate::locale::Language;
use crate::reply::json::{caps, each, stat_key, survival};

pub fn json(Compared { line, comparison }: &Compared, language: Language) -> Value {
    let option = |(side, standing): (&Side, &Standing)| {
        json!({
            "label": super::reply::label(side, language),
            "survival_percent": survival(standing.death),
            "weighed_survival_percent": survival(standing.ranking_death),
            "passes": line.question.passes(standing.death),
            "caps": caps(&standing.caps),
            "breaks_a_cap": standing.broken.iter().any(Check::is_short),
            "pull_death_percent": standing.pull_death.map(|death| 100.0 * death),
            "threat": side.threat.iter().filter(|(_, amount)| **amount != 0.0).collect::<BTreeMap<_, _>>(),
            "export": side.gear.loadout().map(wowsims::write),
            "uncounted": each(&side.uncounted, |stat| json!(stat_key(*stat))),
        })
    };
    json!({
        "boss": line.question.burst.id(),
        "pass_mark_percent": line.question.mark,
        "options": line.sides.iter().zip(&comparison.sides).map(option).collect::<Value>(),
        "winner": comparison.winner().map(|(place, _)| place),
        "lead_percent": comparison.winner().map(|(_, lead)| 100.0 * lead),
        "weighed_attacks": comparison.longer.unwrap_or_else(|| line.question.attacks(&line.sides[0].tank).len()),
    })
}
