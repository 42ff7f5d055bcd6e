//! Trinkets and procs in a pull: when each comes on, and the tank's tables while it is.

use std::sync::{Arc, OnceLock};

use super::backing;
use super::defence::Defence;
use super::healers::two_rolls;
use crate::dice::Dice;
use crate::game::boss::Boss;
use crate::game::effects::{Effect, MOST_EFFECTS, Trigger};
use crate::game::sheet::Tank;
use crate::game::stats::Stat;

/// The share of health under which a `Low` effect comes on, from the one tooltip that has such a trigger.
const LOW: f64 = 0.35;

/// What stays the same from fight to fight.
pub struct Trinkets {
    boss: Arc<Boss>,
    tank: Tank,
    effects: Vec<&'static Effect>,
    /// For each combination of effects, made when it first comes up.
    boosts: Vec<OnceLock<Boost>>,
}

/// The tank with some effects on.
pub struct Boost {
    pub defences: Vec<Defence>,
    /// Plain, inspired, with the potion, and with both.
    pub tanks: [Tank; 4],
}

/// When each effect can next come on, and when it ends.
#[derive(Default)]
pub struct Timers {
    ready: [f64; MOST_EFFECTS],
    ends: [f64; MOST_EFFECTS],
}

impl Trinkets {
    pub fn new(boss: &Arc<Boss>, tank: Tank, uses_cooldowns: bool) -> Self {
        let is_timed =
            |effect: &&Effect| effect.comes != Trigger::Shield && (uses_cooldowns || effect.comes != Trigger::Use);
        let effects: Vec<_> = tank.effects.iter().filter(is_timed).collect();
        let boosts = (0..1 << effects.len()).map(|_| OnceLock::new()).collect();
        Self { boss: boss.clone(), tank, effects, boosts }
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.effects.is_empty()
    }

    /// `None` while nothing is on. `plain` has the attacks to meet.
    pub fn boost(&self, timers: &Timers, now: f64, plain: &[Defence]) -> Option<&Boost> {
        let is_on = |place: &usize| match self.effects[*place] {
            effect if effect.comes == Trigger::Rotation => now % effect.cooldown >= effect.cooldown - effect.lasts,
            _ => now < timers.ends[*place],
        };
        let on = (0..self.effects.len()).filter(is_on);
        let combination = on.clone().fold(0, |bits, place| bits | 1 << place);
        let boss = Some(&*self.boss).filter(|_| combination != 0)?;
        Some(self.boosts[combination].get_or_init(|| {
            let stats = on.flat_map(|place| &self.effects[place].stats);
            let tank = stats.fold(self.tank, |tank, (stat, points)| tank.with(*stat, *points));
            let defence = |plain: &Defence| Defence::new(boss, plain.attack, &tank);
            Boost { defences: plain.iter().map(defence).collect(), tanks: backing::with_armor_buffs(tank) }
        }))
    }

    /// Uses one that is ready, unless another is still on. One that gives health comes first, if the tank `wants_health`.
    pub fn press(&self, timers: &mut Timers, now: f64, wants_health: bool) -> Option<&'static Effect> {
        let usable = || self.effects.iter().enumerate().filter(|(_, effect)| effect.comes == Trigger::Use);
        if usable().any(|(place, _)| now < timers.ends[place]) {
            return None;
        }
        let gives_health = |effect: &Effect| effect.points(Stat::Health) > 0.0;
        let ready =
            usable().filter(|(place, effect)| now >= timers.ready[*place] && (wants_health || !gives_health(effect)));
        let (place, effect) = ready.min_by_key(|(_, effect)| !gives_health(effect))?;
        timers.start(place, effect, now);
        Some(effect)
    }

    /// After a blow that landed, and left this share of health.
    pub fn feel(&self, timers: &mut Timers, now: f64, health: f64, dice: &mut Dice) {
        for (place, effect) in self.effects.iter().enumerate() {
            let goes_off = match effect.comes {
                _ if now < timers.ready[place] => false,
                Trigger::Low => health < LOW,
                Trigger::Struck => two_rolls(dice)[0] * 100.0 < effect.chance,
                _ => false,
            };
            if goes_off {
                timers.start(place, effect, now);
            }
        }
    }
}

impl Timers {
    fn start(&mut self, place: usize, effect: &Effect, now: f64) {
        (self.ready[place], self.ends[place]) = (now + effect.cooldown, now + effect.lasts);
    }
}
