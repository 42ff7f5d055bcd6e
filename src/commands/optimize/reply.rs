//! The reply to `/optimize`.

use super::{Advice, parts};
use crate::advise::optimise::Step;
use crate::advise::verdict::Verdict;
use crate::commands::gear::reply::export;
use crate::gear::items::{self, Item};
use crate::gear::loadout::{MOST_GEMS, Piece};
use crate::locale::{Language, say};
use crate::reply::{Reply, Shows, Tone, figures, outfit, phrases, verdict};
use crate::text::{Text, Value, text};

const FIRST_STEPS: usize = 3;

pub fn reply(advice: &Advice, language: Language) -> Reply {
    let Advice { line, best, gear, judgements } = advice;
    let (boss, count) = (phrases::burst(&best.question.burst), best.steps.len());
    let [before, after] = best.deaths.map(figures::survival);
    let title = match count {
        0 => text!("optimize-nothing", boss = boss, before = before),
        _ => text!("optimize-title", boss = boss, count = count, before = before, after = after),
    };
    let mut reply = Reply::titled(language.say(&title), if best.unmet.is_empty() { Tone::Good } else { Tone::Short });
    reply.lead.extend(gains(advice).iter().map(|text| language.say(text)));
    let [was, will] = judgements.each_ref().map(|it| {
        text!(
            "optimize-verdict",
            emoji = it.verdict.emoji(),
            verdict = it.verdict.name(),
            percent = verdict::rough_percent(it.death)
        )
    });
    reply.lead.push(match count {
        0 => say!(language, "optimize-pull-same", before = was),
        _ => say!(language, "optimize-pull", before = was, after = will),
    });
    let is_ready = judgements[0].verdict == Verdict::Ready && count > 0;
    reply.lead.extend(is_ready.then(|| say!(language, "optimize-already-ready")));
    reply.warn(best.unmet.iter().map(|(rule, least)| parts::unmet(*rule, *least, gear, &best.question)), language);
    let [pull_before, pull_after] = judgements.each_ref().map(|judgement| judgement.death);
    // Past what the verdict's own sampling could explain.
    reply.warn((pull_after > 1.3 * pull_before + 0.02).then(|| text!("optimize-pull-worse")), language);
    reply.warn(outfit::losses(&line.loadout, &best.loadout), language);
    let lost_uses = Vec::from_iter(outfit::lost_uses(&line.loadout, &best.loadout).iter().map(|item| &item.name));
    reply.warn((!lost_uses.is_empty()).then(|| text!("optimize-loses-use", items = lost_uses)), language);
    reply.warn(parts::warnings(line), language);

    let numbered = |(step, number): (&Step, usize)| {
        say!(
            language,
            "optimize-step",
            number = number,
            change = self::step(step),
            survival = figures::survival(step.death)
        )
    };
    reply.section(say!(language, "optimize-changes"), best.steps.iter().zip(1..).map(numbered));
    let gems = counted(best.steps.iter().flat_map(|step| new_gems(&step.starts_as, &step.after)));
    let threat = outfit::threat(&line.loadout.threat_change(&best.loadout), Some([&line.loadout, &best.loadout]));
    let costs = (!gems.is_empty()).then(|| text!("optimize-gems", gems = gems)).into_iter().chain(threat);
    reply.section(say!(language, "optimize-cost"), costs.map(|text| language.say(&text)));
    reply.section(say!(language, "assumed-heading"), assumed(advice).iter().map(|text| language.say(text)));

    reply.line = line.line.clone().map(|line| (super::SPEC.name, line));
    if count > 0 {
        reply.button(say!(language, "button-save-set"), "save", Shows::Privately);
        reply.downloads.push(export(&best.loadout, "optimized.json"));
    }
    reply
}

fn gains(Advice { best, gear, .. }: &Advice) -> Vec<Text> {
    let ([before, after], attacks) = (best.deaths, best.question.attacks(&gear.buffed()).len());
    let fewer = |death: f64| figures::significant(100.0 * (1.0 - death / before), 2);
    let mut lines = vec![match best.steps.len() {
        _ if before == 0.0 => text!("optimize-cannot-die", attacks = attacks),
        0 => text!("optimize-is-best", attacks = attacks),
        _ if after < before => text!("optimize-fewer", attacks = attacks, fewer = fewer(after)),
        _ => text!("optimize-for-rules", attacks = attacks),
    }];
    if let Some(step) = best.steps.get(FIRST_STEPS - 1).filter(|_| best.steps.len() > FIRST_STEPS) {
        let survival = figures::survival(step.death);
        lines.push(match step.keeps_rules {
            true => text!("optimize-first", survival = survival),
            false => text!("optimize-first-short", survival = survival),
        });
    }
    lines
}

fn assumed(Advice { line, best, gear, .. }: &Advice) -> Vec<Text> {
    let attacks = best.question.attacks(&gear.buffed()).len();
    let mut lines = parts::burst(&line.question, &best.question, attacks, &line.other_bursts);
    lines.push(parts::limits(&line.wishes));
    lines.push(match line.bags.len() {
        _ if line.wishes.keeps_items => text!("optimize-own-items"),
        0 => text!("optimize-no-bags"),
        count => text!("optimize-bags", count = count),
    });
    lines.extend(line.worn.saved_as.clone().map(|set| text!("from-set", set = set)));
    let mut described = phrases::gear(gear).into_iter();
    lines.extend(described.next().map(|sheet| text!("optimize-result", sheet = sheet)));
    lines.extend(described.chain((!best.steps.is_empty()).then(|| text!("optimize-file"))));
    lines
}

/// The gems of `after` in the sockets where `before` has another.
fn new_gems(before: &Piece, after: &Piece) -> impl Iterator<Item = &'static Item> {
    let changed = (0..MOST_GEMS).filter(|place| before.gems.get(*place) != after.gems.get(*place));
    changed.filter_map(|place| items::item(*after.gems.get(place)?))
}

fn counted(gems: impl Iterator<Item = &'static Item>) -> Vec<Value> {
    let mut counts: Vec<(&Item, usize)> = Vec::new();
    for gem in gems {
        match counts.iter_mut().find(|(other, _)| *other == gem) {
            Some((_, count)) => *count += 1,
            None => counts.push((gem, 1)),
        }
    }
    let each = |(gem, count): (&Item, usize)| match count {
        1 => (&gem.name).into(),
        _ => text!("gem-count", count = count, gem = &gem.name).into(),
    };
    counts.into_iter().map(each).collect()
}

pub fn step(Step { slot, before, starts_as, after, .. }: &Step) -> Text {
    let enchant = |piece: &Piece| piece.enchanted_with().map(|enchant| Value::from(&enchant.name));
    let changes = |from: &Piece, to: &Piece| {
        let mut all = counted(new_gems(from, to));
        all.extend(enchant(to).filter(|_| from.enchant != to.enchant));
        all
    };
    let (slot, new, old) = (slot.name(), changes(starts_as, after), changes(after, starts_as));
    if before == starts_as {
        return match old.is_empty() {
            true => text!("swap-on", slot = slot, new = new),
            false => text!("swap-replaces", slot = slot, new = new, old = old),
        };
    }
    let item = outfit::item_name(after);
    let new = if new.is_empty() { item } else { text!("piece-with", item = item, extras = new).into() };
    match before.id {
        0 => text!("swap-on", slot = slot, new = new),
        _ => text!("swap-replaces", slot = slot, new = new, old = outfit::item_name(before)),
    }
}
