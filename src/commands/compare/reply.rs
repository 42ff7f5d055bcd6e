//! The reply to `/compare`.

use super::Compared;
use crate::advise::compare::Standing;
use crate::advise::side::Side;
use crate::gear::refit::Change;
use crate::line::options;
use crate::locale::{Language, say};
use crate::reply::{Reply, Tone, figures, outfit, phrases, verdict};
use crate::solve::burst::question::LONGEST_WEIGHED;
use crate::text::{Text, quoted_up_to, text};

const LONGEST_IN_TITLE: usize = 80;

fn letter(place: usize) -> String {
    char::from(b'A' + place as u8).into()
}

pub fn label(side: &Side, language: Language) -> String {
    let change = |change: &Change| match *change {
        Change::Points(stat, amount) => Some(language.say(&phrases::amount_of(amount, stat))),
        Change::Things(thing, 1) => Some(language.name(thing.name()).into()),
        Change::Things(thing, count @ 2..) => Some(format!("{count} × {}", language.name(thing.name()))),
        Change::Things(thing, count) => {
            Some(say!(language, "compare-without", item = thing.name(), count = -i64::from(count)))
        }
        Change::Slot(_) | Change::Suffix(_) => None,
    };
    let set = side.set.iter().map(|set| quoted_up_to(set, 60));
    // Last, so that "without" cannot be read as covering the rest.
    let (off, on): (Vec<_>, Vec<_>) = side.changes.iter().partition(|change| matches!(change, Change::Things(_, ..0)));
    let parts: Vec<String> = set.chain(on.into_iter().chain(off).filter_map(change)).collect();
    if parts.is_empty() { say!(language, "compare-current") } else { language.list(parts) }
}

/// For a side that is one item which the tank does not wear.
fn source(side: &Side) -> Option<&'static str> {
    let ([Change::Things(thing, 1)] | [Change::Things(thing, 1), Change::Slot(_)]) = side.changes[..] else {
        return None;
    };
    outfit::source(thing.wearable().filter(|_| side.before.is_some() && side.before.as_ref() != side.gear.loadout())?)
}

pub fn reply(Compared { line, comparison }: &Compared, language: Language) -> Reply {
    let (question, boss) = (&line.question, phrases::burst(&line.question.burst));
    let mut reply = Reply::titled(say!(language, "compare-tie", boss = boss.clone()), Tone::Plain);
    match comparison.winner() {
        Some((best, lead)) => {
            let winner = label(&line.sides[best], language);
            let winner = if winner.chars().count() <= LONGEST_IN_TITLE { winner } else { letter(best) };
            reply = Reply::titled(say!(language, "compare-title", side = winner, boss = boss), Tone::Good);
            let death = comparison.sides[best].ranking_death;
            reply.lead.push(say!(
                language,
                "compare-winner",
                side = letter(best),
                points = figures::points(lead),
                fewer = figures::significant(100.0 * lead / (death + lead), 2),
            ));
        }
        None if comparison.sides.iter().all(|side| side.ranking_death == 0.0) => {
            reply.lead.push(say!(language, "compare-none-die", attacks = LONGEST_WEIGHED));
        }
        None => reply.lead.push(say!(language, "compare-equal")),
    }
    reply.warn(comparison.sides[0].pull_death.map(|_| text!("compare-effects")), language);
    reply.lead.extend(comparison.longer.map(|attacks| say!(language, "compare-longer", attacks = attacks)));
    reply.warn(line.base.iter().flat_map(|base| base.likely_mistakes()), language);
    let tank = line.base.as_ref().map_or(line.sides[0].tank, |base| base.gear.buffed());
    reply.warn(phrases::burst_doubts(&question.burst, &tank), language);

    for (place, (side, standing)) in line.sides.iter().zip(&comparison.sides).enumerate() {
        let (name, survival) = (letter(place), figures::judged(standing.death, question));
        let heading = match question.passes(standing.death) {
            true => say!(language, "compare-side-passes", side = name, survival = survival, mark = question.mark),
            false => say!(language, "compare-side-misses", side = name, survival = survival, mark = question.mark),
        };
        let sheets = side.before.as_ref().zip(side.gear.loadout()).map(<[_; 2]>::from);
        let swaps = sheets.map_or(Vec::new(), |[before, after]| outfit::swaps(before, after));
        // The swaps name the items, but not loose points or buffs.
        let is_all_items = side.set.is_none()
            && side.changes.iter().all(|it| {
                matches!(it, Change::Slot(_)) || matches!(it, Change::Things(thing, _) if thing.wearable().is_some())
            });
        let mut lines = Vec::from_iter((swaps.is_empty() || !is_all_items).then(|| label(side, language)));
        lines.extend(swaps.iter().map(|swap| language.say(swap)));
        lines.extend(source(side).map(|place| say!(language, "item-from", place = place)));
        lines.extend((!side.other_ways.is_empty()).then(|| say!(language, "compare-both-slots")));
        lines.extend(
            standing.pull_death.map(|death| say!(language, "compare-pull", percent = verdict::rough_percent(death))),
        );
        lines.extend(outfit::threat(&side.threat, sheets).map(|threat| language.say(&threat)));
        let longer = |attacks| {
            text!("compare-in-longer", attacks = attacks, survival = figures::survival(standing.ranking_death))
        };
        lines.extend(comparison.longer.map(|attacks| language.say(&longer(attacks))));
        lines.extend(side.set.is_some().then(|| language.say(&phrases::sheet(&side.tank))));
        lines.extend(side.socket_bonus.then(|| say!(language, "compare-socket-bonus")));
        lines.extend(
            (side.empty_sockets > 0).then(|| say!(language, "compare-empty-sockets", count = side.empty_sockets)),
        );
        lines.extend(side.keeps_gems.then(|| say!(language, "compare-keeps-gems")));
        lines.extend(warnings(side, standing).iter().map(|warning| format!("⚠️ {}", language.say(warning))));
        reply.section(heading, lines);
    }

    let mut assumed = line.base.as_ref().map(phrases::worn).unwrap_or_default();
    assumed.push(phrases::rules(&tank));
    if let Some(other) = line.sides.iter().find(|side| side.tank.has_sheet() != tank.has_sheet()) {
        assumed.push(phrases::rules(&other.tank));
        reply.warn([text!("compare-mixed-rules")], language);
    }
    assumed.extend(line.sides.iter().any(Side::adds_second_item).then(|| text!("compare-item-on-top")));
    let has_points =
        |side: &Side| side.changes.iter().any(|it| side.before.is_none() || matches!(it, Change::Points(..)));
    assumed.extend(line.sides.iter().any(has_points).then(|| text!("compare-item-points")));
    assumed.push(text!("compare-asked", question = quoted_up_to(&options::write_question(question, &tank), 60)));
    reply.section(say!(language, "assumed-heading"), assumed.iter().map(|text| language.say(text)));
    reply
}

fn warnings(side: &Side, standing: &Standing) -> Vec<Text> {
    let broken = standing.broken.iter().map(|check| match check.is_short() {
        true => text!("compare-breaks", cap = phrases::cap(&side.tank, check)),
        false => text!("compare-may-break", cap = phrases::cap(&side.tank, check)),
    });
    let uncounted: Vec<Text> = side.uncounted.iter().copied().map(phrases::stat).collect();
    let losses = side.before.iter().zip(side.gear.loadout()).flat_map(|(before, after)| outfit::losses(before, after));
    broken.chain(losses).chain((!uncounted.is_empty()).then(|| text!("compare-uncounted", stats = uncounted))).collect()
}
