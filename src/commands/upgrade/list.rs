//! One tank's upgrades, best first.

use serde_json::{Value, json};

use crate::advise::upgrade::{self, Upgrade, Upgrades};
use crate::commands::context::Context;
use crate::commands::job::{Answer, Job, Request, Work};
use crate::commands::optimize::parts;
use crate::commands::optimize::read::Outfitting;
use crate::formats::character::wowsims;
use crate::game::boss::Raid;
use crate::gear::items::{self, Item};
use crate::gear::slot::Slot;
use crate::gear::things::Thing;
use crate::line::draft::Draft;
use crate::line::scope::Scope;
use crate::line::wishes::Asked;
use crate::locale::{Language, say};
use crate::name;
use crate::render::upgrades::{self, Bar, Ranking};
use crate::reply::json::{each, survival};
use crate::reply::{Reply, Style, Tone, figures, outfit, phrases};
use crate::text::{Result, Text, text};

pub struct ListLine {
    outfitting: Outfitting,
    slots: Vec<Slot>,
    raid: Option<Raid>,
    /// Only this one is asked about.
    item: Option<&'static Item>,
    in_bags: Vec<u32>,
}

struct List {
    line: ListLine,
    found: Upgrades,
}

impl ListLine {
    pub fn read(mut draft: Draft, pasted: Option<&str>, mut asked: Asked, scope: &Scope) -> Result<Self> {
        // Beside a boss, a raid says where the items should drop.
        let raid = draft.raid.take_if(|_| draft.burst.is_some()).cloned();
        if let (0, Some(raid), Some(burst)) = (asked.wishes.phase, &raid, &draft.burst) {
            asked.wishes.phase = raid.tier.rules().phase.max(burst.boss.tier().phase);
        }
        // An upgrade is measured against the set as it is, and not against what the bags could make of it.
        asked.wishes.keeps_items = false;
        let mut outfitting = Outfitting::read(draft, pasted, asked.wishes, scope)?;
        let in_bags = outfitting.bags.drain(..).map(|piece| piece.id).collect();
        asked.item.iter().try_for_each(|item| Thing::Item(item).check_suits(outfitting.loadout.class))?;
        Ok(Self { outfitting, slots: asked.slots, raid, item: asked.item, in_bags })
    }

    fn offered(&self) -> Vec<&'static Item> {
        let Outfitting { loadout, wishes, .. } = &self.outfitting;
        let has = loadout.qualifications();
        let place = self.raid.as_ref().map(|raid| name::key(raid.id.trim_end_matches('s')));
        let is_offered = |item: &&Item| {
            item.phase.is_some_and(|phase| phase <= wishes.phase)
                && item.profession.as_deref().is_none_or(|needed| has.contains(&needed))
                && place
                    .as_ref()
                    .is_none_or(|place| item.from.as_ref().is_some_and(|from| name::key(from).contains(place)))
        };
        self.item.map_or_else(|| items::good_gear(loadout.class).filter(is_offered).collect(), |item| vec![item])
    }

    fn write(&self) -> Option<String> {
        let mut words = vec![self.outfitting.line.clone()?];
        words.extend(self.raid.as_ref().map(|raid| raid.id.clone()));
        words.extend(self.slots.iter().map(|slot| slot.word().into()));
        words.extend(self.item.map(|item| format!("item={}", item.id)));
        Some(words.join(" "))
    }
}

impl Request for ListLine {
    fn accept(self: Box<Self>, _: Context) -> Result<Job> {
        Ok(Job::public(Work::slow(move |tools| {
            let (items, asked) = (self.offered(), &self.outfitting);
            tools.progress.plan(upgrade::steps(items.len()));
            let found = upgrade::rank(asked.problem(), &items, &self.slots, &asked.question, tools.progress);
            Ok(List { line: *self, found })
        })))
    }
}

impl List {
    fn attacks(&self) -> usize {
        self.found.question.attacks(&self.line.outfitting.worn.gear.buffed()).len()
    }

    fn row(&self, upgrade: &Upgrade, number: usize, language: Language) -> String {
        let Upgrade { item, slot, loadout, .. } = upgrade;
        let fewer = figures::significant(100.0 * self.found.gain(upgrade), 2);
        let mut parts = vec![text!("upgrade-row", number = number, item = &item.name, fewer = fewer)];
        parts.push(match self.found.regemmed.items.get(slot) {
            Some(old) => text!("upgrade-replaces", old = outfit::item_name(old)),
            None => slot.name(),
        });
        parts.push(match outfit::source(item) {
            _ if self.line.in_bags.contains(&item.id) => text!("upgrade-in-bags"),
            Some(place) => text!("upgrade-source", place = place),
            None => text!("upgrade-no-source"),
        });
        parts.extend(outfit::short_losses(&self.found.regemmed, loadout));
        super::row(&parts, language)
    }

    fn draw(&self, reply: &mut Reply, style: Style) {
        let language = style.language;
        let bar = |upgrade: &Upgrade| Bar {
            slot: upgrade.slot,
            name: language.name(&upgrade.item.name).into(),
            quality: upgrade.item.quality,
            note: outfit::source(upgrade.item).unwrap_or_default().into(),
            share: self.found.gain(upgrade),
            label: format!("{}%", figures::significant((100.0 * self.found.gain(upgrade)).round(), 1)),
        };
        let title = say!(language, "ranking-title", boss = phrases::burst(&self.found.question.burst));
        let subtitle = say!(language, "ranking-subtitle", attacks = self.attacks());
        let ranking =
            Ranking { script: style.script(), title, subtitle, bars: self.found.best.iter().map(bar).collect() };
        let items = language.list(ranking.bars.iter().map(|bar| format!("{} {}", bar.name, bar.label)));
        reply.attach("upgrades.png", upgrades::draw(&ranking), say!(language, "ranking-alt", items = items));
    }
}

impl Answer for List {
    fn reply(&self, style: Style) -> Reply {
        let (Self { line, found }, language) = (self, style.language);
        let (asked, boss) = (&line.outfitting, phrases::burst(&found.question.burst));
        let mut reply = match found.best.first() {
            Some(top) => Reply::titled(say!(language, "upgrade-title", boss = boss, item = &top.item.name), Tone::Good),
            None => Reply::titled(say!(language, "upgrade-none", boss = boss), Tone::Plain),
        };
        reply.lead.extend(found.best.iter().zip(1..).map(|(upgrade, number)| self.row(upgrade, number, language)));
        reply.lead.extend(found.best.is_empty().then(|| say!(language, "upgrade-none-why")));
        reply.warn(self.warnings(), language);
        let [worn, regemmed] = found.deaths.map(figures::survival);
        let mut assumed = vec![text!("upgrade-baseline", worn = worn, regemmed = regemmed)];
        assumed.extend(parts::burst(&asked.question, &found.question, self.attacks(), &asked.other_bursts));
        assumed.extend([parts::limits(&asked.wishes), text!("upgrade-survival-only")]);
        assumed.extend(asked.worn.saved_as.clone().map(|set| text!("from-set", set = set)));
        reply.section(say!(language, "assumed-heading"), assumed.iter().map(|text| language.say(text)));
        reply.line = line.write().map(|line| (super::SPEC.name, line));
        if found.best.len() > 1 {
            self.draw(&mut reply, style);
        }
        reply
    }

    fn json(&self, _: Language) -> Value {
        let upgrade = |upgrade: &Upgrade| {
            json!({
                "item": upgrade.item.id, "name": upgrade.item.name.in_language("en"), "slot": upgrade.slot,
                "from": upgrade.item.from, "survival_percent": survival(upgrade.death),
                "fewer_deaths_percent": 100.0 * self.found.gain(upgrade), "export": wowsims::write(&upgrade.loadout),
            })
        };
        json!({
            "boss": self.found.question.burst.id(),
            "phase": self.line.outfitting.wishes.phase,
            "attacks": self.attacks(),
            "before_percent": survival(self.found.deaths[0]),
            "regemmed_percent": survival(self.found.deaths[1]),
            "upgrades": each(&self.found.best, upgrade),
        })
    }

    fn warnings(&self) -> Vec<Text> {
        parts::warnings(&self.line.outfitting)
    }
}
