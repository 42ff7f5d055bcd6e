//! For loot council: what one drop does for each of the guild's tanks.

use std::cmp::Reverse;

use serde_json::{Value, json};

use crate::advise::optimise::{Problem, Wishes};
use crate::advise::upgrade::{self, Upgrades};
use crate::commands::context::Context;
use crate::commands::job::{Answer, Job, Request, Work};
use crate::commands::optimize::parts;
use crate::gear::Gear;
use crate::gear::buffs::Buff;
use crate::gear::items::Item;
use crate::guild::SavedTank;
use crate::line::draft::Draft;
use crate::line::scope::{Scope, saved_gear};
use crate::line::vocabulary::Flag;
use crate::line::{options, wishes};
use crate::locale::{Language, say};
use crate::reply::json::{each, survival};
use crate::reply::{Reply, Shows, Style, Tone, figures, outfit, phrases};
use crate::solve::burst::Basis;
use crate::solve::burst::question::Question;
use crate::solve::progress::Progress;
use crate::text::{Result, Text, quoted, refuse, text};

/// Each takes about half a second. Those who saved most recently come first.
const MOST_TANKS: usize = 15;
const MOST_NAMED: usize = 8;

pub struct CouncilLine {
    item: &'static Item,
    question: Question,
    wishes: Wishes,
    /// On, and off.
    buffs: [Vec<&'static Buff>; 2],
    share: bool,
}

struct Claim {
    name: String,
    found: Upgrades,
}

struct Council {
    line: CouncilLine,
    question: Question,
    attacks: usize,
    /// The greatest gain first.
    claims: Vec<Claim>,
    without_items: Vec<String>,
    left_out: usize,
}

impl CouncilLine {
    pub fn read(item: &'static Item, mut draft: Draft, mut wishes: Wishes, scope: &Scope) -> Result<Self> {
        let burst = draft.needed_burst()?;
        if !draft.numbers.values.is_empty() || draft.numbers.class.is_some() || draft.race.is_some() {
            refuse!("council-no-numbers");
        }
        if wishes.phase == 0 {
            wishes.phase = burst.boss.tier().phase.max(item.phase.unwrap_or(1));
        }
        let basis = if draft.flag(Flag::Streak) { Basis::Streak } else { Basis::EveryDeath };
        let question = Question { hits: draft.hits()?, basis, ..Question::new(burst, &scope.marks) };
        let share = draft.flag(Flag::Share);
        draft.flag(Flag::No);
        draft.refuse_leftovers()?;
        Ok(Self { item, question, wishes, buffs: [draft.buffs, draft.without], share })
    }

    fn write(&self) -> String {
        let mut words = vec![format!("item={}", self.item.id), self.question.burst.id().into()];
        words.extend(options::write_length_and_basis(&self.question));
        words.extend(self.buffs[0].iter().map(|buff| buff.id.clone()));
        words.extend(self.buffs[1].iter().map(|buff| format!("{} {}", Flag::No.word(), buff.id)));
        words.extend(wishes::write(&self.wishes));
        words.join(" ")
    }
}

impl Request for CouncilLine {
    fn accept(self: Box<Self>, context: Context) -> Result<Job> {
        if context.check_officer().is_err() {
            context.check_readable()?;
            refuse!("council-officers-only");
        }
        if context.call.caller.is_overheard && !self.share {
            refuse!("roster-not-private");
        }
        let show = if self.share { Job::public } else { Job::private };
        Ok(show(Work::slow(move |tools| Council::new(*self, context.scope().tanks, tools.progress))))
    }
}

impl Council {
    fn new(line: CouncilLine, tanks: &[SavedTank], progress: &Progress) -> Result<Self> {
        let (mut wearers, mut without_items) = (Vec::new(), Vec::new());
        for tank in tanks {
            let Some(set) = tank.sets.iter().find(|set| set.loadout.is_some()) else {
                without_items.push(quoted(&tank.name));
                continue;
            };
            let mut gear = saved_gear(set)?;
            gear.change_buffs(&line.buffs[0], &line.buffs[1])?;
            wearers.extend(line.item.suits(gear.sheet.class).then_some((set.saved_at, &tank.name, gear)));
        }
        wearers.sort_by_key(|(saved_at, ..)| Reverse(*saved_at));
        let left_out = wearers.split_off(wearers.len().min(MOST_TANKS)).len();
        let Some((.., first)) = wearers.first() else { refuse!("council-nobody", item = &line.item.name) };

        let judge = |gear: &Gear, question: &Question| {
            let problem = Problem { gear, worn: gear.loadout()?, bags: &[], wishes: &line.wishes };
            Some(upgrade::rank(problem, &[line.item], &[], question, progress))
        };
        // All are measured on one burst, which the sturdiest may make longer.
        let mut question = line.question.clone();
        let mut claims: Vec<Claim> = Vec::new();
        progress.plan(wearers.len() * upgrade::steps(1));
        while let Some((_, name, gear)) = wearers.get(claims.len()).filter(|_| !progress.was_stopped()) {
            let Some(found) = judge(gear, &question) else { break };
            if found.question != question {
                (question, claims) = (found.question.clone(), Vec::new());
                if *name != wearers[0].1 {
                    continue;
                }
            }
            claims.push(Claim { name: name.to_string(), found });
        }
        claims.sort_by(|a, b| b.gain().total_cmp(&a.gain()));
        Ok(Self { attacks: question.attacks(&first.sheet).len(), line, question, claims, without_items, left_out })
    }
}

impl Claim {
    fn death(&self) -> f64 {
        self.found.best.first().map_or(self.found.deaths[1], |upgrade| upgrade.death)
    }

    /// The share of the deaths that the item removes.
    fn gain(&self) -> f64 {
        self.found.best.first().map_or(0.0, |upgrade| self.found.gain(upgrade))
    }

    fn row(&self, item: &Item) -> Vec<Text> {
        let (name, worn) = (quoted(&self.name), &self.found.regemmed);
        let Some(upgrade) = self.found.best.first() else {
            let has_it = worn.wears(item.id);
            let why = if has_it { text!("council-has-it", name = name) } else { text!("council-no-gain", name = name) };
            return vec![why];
        };
        let [before, after] = [self.found.deaths[1], upgrade.death].map(figures::survival);
        let old = worn.items.get(&upgrade.slot).map(|old| text!("upgrade-replaces", old = outfit::item_name(old)));
        let (fewer, old) = (figures::significant(100.0 * self.gain(), 2), old.unwrap_or(upgrade.slot.name()));
        let mut parts =
            vec![text!("council-row", name = name, fewer = fewer, before = before, after = after, old = old)];
        parts.extend(outfit::short_losses(worn, &upgrade.loadout));
        parts
    }
}

impl Answer for Council {
    fn reply(&self, style: Style) -> Reply {
        let (Self { line, claims, .. }, language) = (self, style.language);
        let (item, boss) = (&line.item.name, phrases::burst(&line.question.burst));
        let mut reply = match claims.first().filter(|claim| claim.gain() > 0.0) {
            Some(top) => Reply::titled(
                say!(language, "council-title", item = item, boss = boss, name = quoted(&top.name)),
                Tone::Good,
            ),
            None => Reply::titled(say!(language, "council-none", item = item, boss = boss), Tone::Plain),
        };
        reply.lead.extend(claims.iter().map(|claim| super::row(&claim.row(line.item), language)));
        let mut assumed = vec![text!("council-how"), text!("upgrade-survival-only")];
        assumed.extend(parts::burst(&line.question, &self.question, self.attacks, &[]));
        let (count, names) =
            (self.without_items.len(), Vec::from_iter(self.without_items.iter().take(MOST_NAMED).cloned()));
        assumed.extend((count > 0).then(|| text!("council-without-items", count = count, names = names)));
        assumed
            .extend((self.left_out > 0).then(|| text!("council-left-out", count = self.left_out, most = MOST_TANKS)));
        reply.section(say!(language, "assumed-heading"), assumed.iter().map(|text| language.say(text)));
        reply.line = Some((super::SPEC.name, line.write()));
        if !line.share {
            reply.button(say!(language, "button-share"), "share", Shows::Anew);
        }
        reply
    }

    fn json(&self, _: Language) -> Value {
        let claim = |claim: &Claim| {
            json!({
                "name": claim.name, "item": self.line.item.id, "slot": claim.found.best.first().map(|it| it.slot),
                "before_percent": survival(claim.found.deaths[1]), "survival_percent": survival(claim.death()),
                "fewer_deaths_percent": 100.0 * claim.gain(),
            })
        };
        json!({ "boss": self.question.burst.id(), "attacks": self.attacks, "item": self.line.item.id, "tanks": each(&self.claims, claim) })
    }
}
