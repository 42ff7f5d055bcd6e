//! One build living through one timeline.
//!
//! A branch on the dice is mispredicted half the time, so the loop picks values by index instead.

use std::hint::select_unpredictable;

use super::backing::Backing;
use super::defence::Defence;
use super::event::{Break, BreakKind, Event, Happening};
use super::raid::{RaidAtWork, RaidSetup};
use super::stream::Stream;
use super::timeline::Timeline;
use super::trinkets::Boost;
use super::watch::{Blow, Cause, Moment, Watcher};
use super::{Pull, lesser};
use crate::dice;
use crate::game::attack_table::Outcome;
use crate::game::rules::{Redoubt, Shield};
use crate::game::sheet::Tank;
use crate::game::strike::{LowHealth, TIE};

/// A tank and its healing, with every attack table worked out beforehand.
pub struct Build {
    pub tank: Tank,
    healing: Healing,
    defences: Vec<Defence>,
    shield: Option<Shield>,
    redoubt: Option<Redoubt>,
    low: LowHealth,
}

enum Healing {
    /// The size of one heal.
    Stream(f64),
    Raid(Box<RaidSetup>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ending {
    pub died: bool,
    pub seconds: f64,
    /// Of those, the ones in which the boss attacked this tank.
    pub tanked_seconds: f64,
    pub damage: f64,
}

#[derive(Clone, Copy)]
pub struct Vitals {
    pub health: f64,
    /// Without `borrowed`, and less while Shear is on.
    pub own_maximum: f64,
    /// Last Stand's.
    pub borrowed: f64,
}

impl Vitals {
    #[inline]
    pub fn maximum(&self) -> f64 {
        self.own_maximum + self.borrowed
    }

    #[inline]
    pub fn heal(&mut self, amount: f64) {
        self.health = lesser(self.health + amount, self.maximum());
    }

    #[inline]
    pub fn moment(&self, time: f64, cause: Cause) -> Moment {
        Moment { time, health: self.health.max(0.0), maximum_health: self.maximum(), cause }
    }
}

/// All that differs between a plain stream of heals and a raid.
pub trait Support<'a> {
    /// The tank's trinkets and procs, if any is on.
    fn boost(&mut self, _now: f64, _plain: &[Defence]) -> Option<&'a Boost> {
        None
    }

    /// Lands every heal that comes before this event.
    fn heal_until<W: Watcher>(&mut self, event: &Event, vitals: &mut Vitals, watcher: &mut W);

    /// Recasts Holy Shield or Shield Block if it is due.
    fn keep_up(&mut self, shield: &Shield, charges: &mut Charges, now: f64, faces_shear: bool);

    /// How many times harder than in its tables this attack hits.
    fn scale(&mut self, defence: &Defence, slot: u8, event: &Event, boost: Option<&Boost>) -> f64;

    fn after_blow<W: Watcher>(&mut self, _now: f64, _damage: f64, _: &mut Vitals, _: &mut W) {}

    fn meet(&mut self, _: Break, _now: f64, _: &mut Vitals) {}

    fn is_stunned(&self, _now: f64) -> bool {
        false
    }

    fn is_inspired(&self, _now: f64) -> bool {
        false
    }
}

/// Block charges that last until a time.
#[derive(Default)]
pub struct Charges {
    left: u8,
    until: f64,
}

impl Charges {
    #[inline]
    pub fn are_up(&self, now: f64) -> bool {
        (self.left > 0) & (now < self.until)
    }

    #[inline]
    pub fn renew_if(&mut self, renews: bool, charges: u8, until: f64) {
        self.left = select_unpredictable(renews, charges, self.left);
        self.until = [self.until, until][usize::from(renews)];
    }
}

impl Build {
    /// Healed as the pull says.
    pub fn of(pull: &Pull, tank: Tank) -> Self {
        match pull.raid {
            Some(backing) => Self::backed(pull, tank, backing),
            None => Self::new(pull, tank, pull.healing_per_second),
        }
    }

    /// With a plain stream of so much.
    pub fn new(pull: &Pull, tank: Tank, healing_per_second: f64) -> Self {
        let (shield, redoubt) = (tank.shield(), tank.redoubt());
        let defence = |attack| Defence::new(&pull.burst.boss, attack, &tank);
        Self {
            tank,
            healing: Healing::Stream(healing_per_second * pull.cast_interval),
            defences: pull.attacks().into_iter().map(defence).collect(),
            shield,
            redoubt,
            low: LowHealth::of(&tank),
        }
    }

    /// With this raid's healers and potions. The debuffs on the boss stay the pull's.
    pub fn backed(pull: &Pull, tank: Tank, backing: Backing) -> Self {
        let build = Self::new(pull, tank, 0.0);
        let setup = RaidSetup::new(&pull.burst.boss, backing, tank, &build.defences);
        Self { healing: Healing::Raid(Box::new(setup)), ..build }
    }

    /// Plays until the end or a death.
    pub fn play(&self, timeline: &Timeline, watcher: &mut impl Watcher) -> Ending {
        match &self.healing {
            Healing::Stream(heal) => self.play_with(Stream::new(*heal, &self.tank, timeline), timeline, watcher),
            Healing::Raid(setup) => self.play_with(RaidAtWork::new(setup, timeline), timeline, watcher),
        }
    }

    fn play_with<'a>(&self, mut support: impl Support<'a>, timeline: &Timeline, watcher: &mut impl Watcher) -> Ending {
        let mut vitals = Vitals { health: self.tank.health, own_maximum: self.tank.health, borrowed: 0.0 };
        let (mut shield, mut redoubt) = (Charges::default(), Charges::default());
        let (mut taken, mut away, mut last_swing_landed) = (0.0, 0.0, false);
        for event in &timeline.events {
            let time = event.time;
            support.heal_until(event, &mut vitals, watcher);
            let slot = match event.happening {
                Happening::Attack(slot) => slot,
                Happening::AttackAfterHit(slot) if last_swing_landed => slot,
                Happening::AttackAfterHit(_) => continue,
                Happening::ShearEnds => {
                    vitals.own_maximum = self.tank.health;
                    watcher.see(vitals.moment(time, Cause::Nothing));
                    continue;
                }
                Happening::Break(pause) => {
                    away += if pause.kind == BreakKind::Away { f64::from(pause.lasts) } else { 0.0 };
                    support.meet(pause, time, &mut vitals);
                    watcher.see(vitals.moment(time, Cause::Break(pause)));
                    continue;
                }
            };
            let boost = support.boost(time, &self.defences);
            let defence = &boost.map_or(&self.defences, |boost| &boost.defences)[usize::from(slot)];
            if let Some(cast) = &self.shield {
                support.keep_up(cast, &mut shield, time, defence.leaves_health.is_some());
            }
            let table = defence.table(shield.are_up(time), redoubt.are_up(time), support.is_stunned(time));
            let landing = table.landing(event.table_roll);

            let roll = event.raw_damage * support.scale(defence, slot, event, boost);
            let is_low = vitals.health < self.low.line(vitals.maximum());
            let damage = landing.damage[usize::from(is_low)].of(roll);
            vitals.health -= damage;
            taken += damage;

            let (outcome, what) = (landing.outcome, defence.attack.what);
            last_swing_landed = select_unpredictable(slot == 0, outcome != Outcome::Avoided, last_swing_landed);
            let blocked = u8::from(outcome == Outcome::Blocked);
            shield.left = shield.left.saturating_sub(blocked);
            redoubt.left = redoubt.left.saturating_sub(blocked);
            if let Some(proc) = self.redoubt {
                let struck = (outcome != Outcome::Avoided) & defence.attack.roll.is_melee();
                redoubt.renew_if(struck & (event.redoubt_roll * 100.0 < proc.chance), proc.charges, time + proc.lasts);
            }
            if let Some(share) = defence.leaves_health {
                let share = [1.0, share][usize::from(outcome == Outcome::Hit)];
                vitals.own_maximum = lesser(vitals.own_maximum, self.tank.health * share);
                vitals.heal(0.0);
            }
            let blow = Blow { what, outcome, damage, effects: event.effects, was_inspired: support.is_inspired(time) };
            watcher.see(vitals.moment(time, Cause::Blow(blow)));
            if vitals.health < TIE {
                return Ending { died: true, seconds: time, tanked_seconds: time - away, damage: taken };
            }
            support.after_blow(time, damage, &mut vitals, watcher);
        }
        Ending { died: false, seconds: timeline.ends, tanked_seconds: timeline.ends - away, damage: taken }
    }

    /// Fight `number` of a seed again, with everything that happened in it.
    pub fn replay(&self, timeline: &mut Timeline, seed: u64, number: u64) -> (Ending, Vec<Moment>) {
        timeline.roll(&mut dice::for_batch(seed, number));
        let full = self.tank.health;
        let mut moments = vec![Moment { time: 0.0, health: full, maximum_health: full, cause: Cause::Nothing }];
        (self.play(timeline, &mut moments), moments)
    }
}
