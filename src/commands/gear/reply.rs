//! The replies to `/gear`.

use super::run::GearOutcome;
use crate::formats::character::MACRO;
use crate::gear::Gear;
use crate::guild::{GearSet, SavedTank};
use crate::line::{LONGEST_LINE, slips};
use crate::locale::{Language, say};
use crate::reply::{Reply, Tone, phrases};
use crate::text::{quoted, quoted_up_to, text};

pub fn reply(outcome: &GearOutcome, language: Language) -> Reply {
    let line = |set: &GearSet| quoted_up_to(&set.line, LONGEST_LINE);
    let main_set = |tank: &SavedTank| match tank.sets.first() {
        Some(main) if tank.member.is_none() => {
            say!(language, "gear-stand-in-main", tank = quoted(&tank.name), set = quoted(&main.name))
        }
        Some(main) => say!(language, "gear-main-is", tank = quoted(&tank.name), set = quoted(&main.name)),
        None => say!(language, "gear-off-roster", tank = quoted(&tank.name)),
    };
    let titled = |title, tone| Reply::titled(language.say(&title), tone);
    let mut reply;
    match outcome {
        GearOutcome::Macro => {
            reply = Reply { copy: Some(MACRO.into()), ..titled(text!("macro-title"), Tone::Plain) };
            reply.lead.push(say!(language, "macro-how"));
        }
        GearOutcome::List { tank, now } => {
            reply = titled(text!("gear-list-title", count = tank.sets.len()), Tone::Plain);
            reply.lead.push(main_set(tank));
            for set in &tank.sets {
                let heading = format!("{} · {}", quoted(&set.name), language.say(&phrases::age(now - set.saved_at)));
                reply.section(heading, [line(set)]);
            }
        }
        GearOutcome::Shown { tank, set, gear, now } => {
            reply = titled(text!("saved-set", tank = quoted(tank), set = quoted(&set.name)), Tone::Plain);
            describe(&mut reply, gear, language);
            reply.section(language.say(&phrases::age(now - set.saved_at)), [line(set)]);
        }
        GearOutcome::Saved { tank, set, worn, replaced } => {
            reply = titled(text!("gear-saved", set = quoted(set)), Tone::Good);
            describe(&mut reply, &worn.gear, language);
            reply.warn(worn.notes.clone(), language);
            reply.lead.push(main_set(tank));
            reply.section(say!(language, "gear-replaced"), replaced.as_ref().map(line));
        }
        GearOutcome::Deleted { tank, set } => {
            reply = titled(text!("gear-deleted", set = quoted(&set.name)), Tone::Plain);
            reply.lead.push(main_set(tank));
            reply.section(say!(language, "gear-was"), [line(set)]);
        }
        GearOutcome::MadeMain(tank) => {
            reply = titled(text!("gear-main-title"), Tone::Good);
            reply.lead.push(main_set(tank));
        }
    }
    reply
}

fn describe(reply: &mut Reply, gear: &Gear, language: Language) {
    let tank = &gear.sheet;
    reply.lead.extend(phrases::gear(gear).iter().map(|text| language.say(text)));
    reply.warn(slips::likely_mistakes(gear), language);
    reply.warn((tank.has_sheet() && tank.crit_chance().is_none()).then(|| text!("doubt-resilience")), language);
}
