//! The details of a `/tank` reply, and its Pawn string.

use crate::app::survival::Survival;
use crate::locale::{Language, say, trimmed};
use crate::tank::attack::Attack;
use crate::tank::attack_table::Outcome;
use crate::tank::sheet::{Class, Tank};
use crate::tank::stats::Stat;
use crate::tank::strike;
use crate::text::{Text, quoted_up_to, text};
use crate::view::reply::Reply;
use crate::view::{figures, phrases};

pub fn add(reply: &mut Reply, survival: &Survival, language: Language) {
    let (question, tank) = (&survival.line.question, &survival.report.tank);
    let boss = &question.burst.boss;
    let attacks = question.attacks(tank);
    let order: Vec<_> = attacks.iter().map(|attack| phrases::attack(boss, attack.what)).collect();
    let mut lines = vec![say!(language, "details-order", attacks = order)];
    let under = boss.specials.iter().zip(&question.burst.stacks).filter(|(_, stacks)| **stacks > 0);
    lines.extend(
        under.map(|(special, stacks)| say!(language, "details-under", effect = &special.name, stacks = *stacks)),
    );
    // Each kind once, as it first comes. A stacking effect can make later ones worse.
    for (place, attack) in attacks.iter().enumerate() {
        if attacks[..place].iter().all(|earlier| earlier.what != attack.what) {
            let raw = phrases::range(attack.range(tank.auras.boss_melee));
            lines.push(say!(language, "details-attack", attack = phrases::attack(boss, attack.what), raw = raw));
            lines.extend(outcomes(tank, attack).iter().map(|outcome| language.say(outcome)));
        }
    }
    lines.extend((tank.class == Class::Paladin).then(|| say!(language, "details-ardent")));
    reply.section(say!(language, "details-heading"), lines);

    let of_burst = Some(&question.burst.recipe.source).filter(|source| !boss.source.contains(*source));
    let sources = [&boss.source].into_iter().filter(|source| !source.is_empty()).chain(of_burst);
    reply.section(say!(language, "sources-heading"), sources.map(|source| quoted_up_to(source, 200)));
}

/// Each way that the attack lands while the shield is up, with what it then deals.
fn outcomes(tank: &Tank, attack: &Attack) -> Vec<Text> {
    let landings = strike::landings(tank, attack, tank.shield().map_or(0.0, |shield| shield.block));
    let [low, high] = attack.range(tank.auras.boss_melee);
    let outcome = |landings: &[strike::Landing]| {
        let chance = figures::percent(landings.iter().map(|landing| landing.chance).sum::<f64>().min(1.0));
        let least = landings.iter().map(|landing| landing.damage[0].of(low)).fold(f64::INFINITY, f64::min);
        let most = landings.iter().map(|landing| landing.damage[0].of(high)).fold(0.0, f64::max);
        let kind = format!("{:?}", landings[0].outcome).to_lowercase();
        match landings[0].outcome {
            Outcome::Avoided => text!("details-avoided", chance = chance),
            _ => text!("details-lands", chance = chance, kind = kind, damage = phrases::range([least, most])),
        }
    };
    landings.chunk_by(|a, b| a.outcome == b.outcome).map(outcome).collect()
}

pub fn add_pawn(reply: &mut Reply, survival: &Survival, language: Language) {
    reply.copy = survival.pawn();
    let line = if reply.copy.is_some() { text!("pawn-how") } else { text!("pawn-none") };
    reply.section(say!(language, "pawn-heading"), [language.say(&line)]);
}

impl Survival {
    /// Per point on the item, scaled so that the best of them is 1.
    pub(in crate::view) fn pawn(&self) -> Option<String> {
        let weights = self.report.weights.as_ref().filter(|weights| weights.can_be_traded())?;
        let best = weights.stats.iter().map(|weight| weight.per_item_point()).fold(0.0, f64::max);
        let values = weights.stats.iter().map(|weight| {
            let name = match weight.stat {
                Stat::Dodge | Stat::Parry | Stat::Block | Stat::Defense | Stat::Resilience => {
                    format!("{:?}Rating", weight.stat)
                }
                other => format!("{other:?}"),
            };
            format!("{name}={}", trimmed(weight.per_item_point().max(0.0) / best, 4))
        });
        let class = match self.report.tank.class {
            Class::Paladin => "Paladin",
            Class::Warrior => "Warrior",
            Class::Bear => "Druid",
        };
        let (boss, values) = (self.line.question.burst.id(), values.collect::<Vec<_>>().join(", "));
        Some(format!("( Pawn: v1: \"Holy Roller {boss}\": Class={class}, {values} )"))
    }
}
