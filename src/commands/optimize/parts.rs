//! What the replies of `/optimize` and `/upgrade` share.

use serde_json::{Value, json};

use super::read::Outfitting;
use crate::advise::optimise::Wishes;
use crate::advise::optimise::rules::Rule;
use crate::game::caps::Cap;
use crate::gear::{Gear, sockets};
use crate::reply::{figures, phrases};
use crate::solve::burst::question::Question;
use crate::text::{Text, text};

pub fn warnings(line: &Outfitting) -> Vec<Text> {
    [line.worn.likely_mistakes(), phrases::burst_doubts(&line.question.burst, &line.worn.gear.sheet)].concat()
}

fn missed_by(rule: Rule, least: f64, gear: &Gear, question: &Question) -> f64 {
    match (rule, gear.loadout()) {
        (Rule::Meta, Some(loadout)) => {
            let needs = loadout.meta().and_then(|(_, needs)| needs);
            needs.map_or(0, |needs| needs.lacking(sockets::colours(&loadout.gems()))) as f64
        }
        (Rule::Unique, _) => least,
        _ => rule.sheet_misses_by(&gear.buffed(), &question.burst.boss),
    }
}

pub fn unmet(rule: Rule, least: f64, gear: &Gear, question: &Question) -> Text {
    let amount = |amount: f64| match rule {
        Rule::Cap(Cap::Crit | Cap::Crush | Cap::Shear) => format!("{}%", figures::points(amount / 100.0)),
        _ => figures::significant(amount.ceil(), 1),
    };
    let (short, least) = (amount(missed_by(rule, least, gear, question)), amount(least));
    let rule = match rule {
        Rule::Unique => return text!("unmet-unique"),
        Rule::Meta => return text!("unmet-meta", count = short),
        Rule::Cap(cap) => phrases::cap_name(cap),
        Rule::Health(health) => text!("sheet-health", value = health),
    };
    match short == least {
        true => text!("unmet", rule = rule, short = short),
        false => text!("unmet-given-up", rule = rule, short = short, least = least),
    }
}

pub fn unmet_json(rule: Rule, least: f64, gear: &Gear, question: &Question) -> Value {
    let key = match rule {
        Rule::Unique => "unique",
        Rule::Meta => "meta",
        Rule::Cap(Cap::Crit) => "crit",
        Rule::Cap(Cap::Crush) => "crush",
        Rule::Cap(Cap::Shear) => "shear",
        Rule::Cap(Cap::Resistance(_)) => "resistance",
        Rule::Health(_) => "health",
    };
    json!({ "rule": key, "short": missed_by(rule, least, gear, question), "least_short": least })
}

/// `solved` may be longer than what was `asked`. `others` are the boss's other bursts.
pub fn burst(asked: &Question, solved: &Question, attacks: usize, others: &[String]) -> Vec<Text> {
    let mut lines = vec![match solved.hits == asked.hits {
        true => text!("search-burst", boss = phrases::burst(&asked.burst), attacks = attacks),
        false => text!("search-burst-longer", boss = phrases::burst(&asked.burst), attacks = attacks),
    }];
    lines.extend((!others.is_empty()).then(|| text!("search-other-bursts", bursts = others.to_vec())));
    lines
}

pub fn limits(wishes: &Wishes) -> Text {
    let phase = u32::from(wishes.phase);
    if wishes.cheap { text!("search-phase-cheap", phase = phase) } else { text!("search-phase", phase = phase) }
}
