//! One build living through one timeline.

use std::hint::select_unpredictable;

use super::Pull;
use super::timeline::{Event, Timeline};
use crate::tank::attack::{Attack, Conditions, Move};
use crate::tank::attack_table::Outcome;
use crate::tank::boss::Roll;
use crate::tank::rules::{Redoubt, Shield};
use crate::tank::sheet::Tank;
use crate::tank::strike::{self, Landing, LowHealth, TIE};

/// A tank and its healing, with every attack table worked out beforehand.
pub struct Build {
    pub tank: Tank,
    /// The size of one heal.
    pub heal: f64,
    defences: Vec<Defence>,
    shield: Option<&'static Shield>,
    redoubt: Option<&'static Redoubt>,
    low: LowHealth,
}

struct Defence {
    attack: Attack,
    /// With nothing up, the shield, Redoubt, and both. Each landing has the roll at which it starts.
    tables: [Vec<(f64, Landing)>; 4],
    plain_mitigation: f64,
    /// The share of maximum health that is left if it lands, for Shear.
    leaves_health: Option<f64>,
}

/// What one event did to the tank.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blow {
    pub time: f64,
    /// `None` when a Shear runs out.
    pub attack: Option<(Move, Outcome)>,
    pub damage: f64,
    pub health: f64,
    pub maximum_health: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ending {
    pub died: bool,
    pub seconds: f64,
    pub damage: f64,
}

/// Block charges that last until a time.
#[derive(Default)]
struct Charges {
    left: u8,
    until: f64,
}

impl Charges {
    fn are_up(&self, now: f64) -> bool {
        (self.left > 0) & (now < self.until)
    }
}

impl Build {
    pub fn new(pull: &Pull, tank: Tank, healing_per_second: f64) -> Self {
        let shield = tank.shield();
        let redoubt = tank.class.rules().redoubt.as_ref().filter(|_| tank.has_sheet());
        let (from_shield, from_redoubt) = (shield.map_or(0.0, |up| up.block), redoubt.map_or(0.0, |up| up.block));
        let defence = |attack: Attack| {
            let table = |extra_block| {
                let starts = |start: &mut f64, landing: Landing| {
                    Some((std::mem::replace(start, *start + landing.chance), landing))
                };
                strike::landings(&tank, &attack, extra_block).into_iter().scan(0.0, starts).collect()
            };
            let effect = match attack.what {
                Move::Special(index) if attack.roll == Roll::Shear => pull.burst.boss.specials[index].effect,
                _ => None,
            };
            Defence {
                attack,
                tables: [0.0, from_shield, from_redoubt, from_shield + from_redoubt].map(table),
                plain_mitigation: strike::mitigation(&tank, attack.school, &Conditions::NONE),
                leaves_health: effect.map(|effect| 1.0 + effect.health_percent / 100.0),
            }
        };
        Self {
            tank,
            heal: healing_per_second * pull.cast_interval,
            defences: pull.attacks().into_iter().map(defence).collect(),
            shield,
            redoubt,
            low: LowHealth::of(&tank),
        }
    }

    /// Plays until the end or a death, showing `watch` each blow.
    pub fn play(&self, timeline: &Timeline, mut watch: impl FnMut(Blow)) -> Ending {
        let (mut health, mut maximum_health, mut taken) = (self.tank.health, self.tank.health, 0.0);
        let (mut shield, mut redoubt, mut next_cast) = (Charges::default(), Charges::default(), 0.0);
        for event in &timeline.events {
            let time = event.time;
            health = lesser(health + f64::from(event.heals) * self.heal, maximum_health);
            let Some(slot) = event.attack else {
                maximum_health = self.tank.health;
                watch(Blow { time, attack: None, damage: 0.0, health, maximum_health });
                continue;
            };
            // The tank recasts the moment that the cooldown allows.
            while let Some(cast) = self.shield.filter(|_| time >= next_cast) {
                shield = Charges { left: cast.charges, until: next_cast + cast.lasts };
                next_cast += cast.cooldown;
            }
            let defence = &self.defences[usize::from(slot)];
            let table = &defence.tables[usize::from(shield.are_up(time)) + 2 * usize::from(redoubt.are_up(time))];
            let landing = &table[table[1..].iter().filter(|(start, _)| *start <= event.table_roll).count()].1;

            let roll = self.roll(defence, event, timeline);
            let is_low = health < self.low.line(maximum_health);
            let damage = select_unpredictable(is_low, landing.damage[1].of(roll), landing.damage[0].of(roll));
            health -= damage;
            taken += damage;

            let blocked = u8::from(landing.outcome == Outcome::Blocked);
            shield.left = shield.left.saturating_sub(blocked);
            redoubt.left = redoubt.left.saturating_sub(blocked);
            if let Some(proc) = self.redoubt {
                let struck = (landing.outcome != Outcome::Avoided) & defence.attack.roll.is_melee();
                if struck & (event.redoubt_roll * 100.0 < proc.chance) {
                    redoubt = Charges { left: proc.charges, until: time + proc.lasts };
                }
            }
            if let Some(share) = defence.leaves_health.filter(|_| landing.outcome == Outcome::Hit) {
                maximum_health = self.tank.health * share;
                health = lesser(health, maximum_health);
            }
            watch(Blow { time, attack: Some((defence.attack.what, landing.outcome)), damage, health, maximum_health });
            if health < TIE {
                return Ending { died: true, seconds: time, damage: taken };
            }
        }
        Ending { died: false, seconds: timeline.ends, damage: taken }
    }

    /// The raw damage, scaled by whatever the boss's effects add to it.
    fn roll(&self, defence: &Defence, event: &Event, timeline: &Timeline) -> f64 {
        if event.conditions == 0 {
            return event.raw_damage;
        }
        let conditions = &timeline.conditions[usize::from(event.conditions)];
        event.raw_damage * strike::mitigation(&self.tank, defence.attack.school, conditions) / defence.plain_mitigation
    }
}

/// `f64::min` without its slower care for NaN, which cannot arise here.
fn lesser(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}
