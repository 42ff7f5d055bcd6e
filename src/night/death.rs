//! Why a tank died, and what would have lived through it. Only what the log shows is claimed.

use super::ids::{Cooldown, Mark};
use super::measure::attack_power_scale;
use super::{Beat, Death, Landed, Marks, Tanking};
use crate::game::rules::RULES;
use crate::game::sheet::Class;
use crate::game::usual::USUAL;

const LAST_BLOWS: u32 = 5000;
/// The run of blows that killed starts from at least this percent of health.
const HEALTHY: u8 = 90;
/// Longer than the slowest heal takes to cast.
const LONG_GAP: u32 = 3000;
/// A swing this much sooner than usual was hastened.
const HASTENED: f64 = 0.85;
const TIME_TO_PRESS: u32 = 1500;

/// In the order that they are told. Times are in milliseconds.
#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    Sheared,
    Crit(u32),
    /// With whether Holy Shield or Shield Block was up, for a class that has one.
    Crush(u32, Option<bool>),
    ParryHaste {
        took: u32,
        usual: u32,
    },
    Gap(u32),
    /// With the damage that a shout would have taken off.
    NoDemo(u32),
    /// With how long the tank was low.
    Unused(Vec<Cooldown>, u32),
}

impl Death {
    /// Those that did damage, oldest first.
    pub fn last_blows(&self) -> impl Iterator<Item = &Beat> + Clone {
        let end = self.end();
        self.beats.iter().filter(move |beat| beat.is_damage() && end.saturating_sub(beat.at) <= LAST_BLOWS)
    }

    fn end(&self) -> u32 {
        self.beats.last().map_or(self.at, |beat| beat.at)
    }

    pub fn overkill(&self) -> u32 {
        self.beats.last().map_or(0, |beat| beat.over)
    }

    /// Since the tank last had this percent of health, or failing any figure for that, the last few seconds.
    fn since(&self, health: u8) -> &[Beat] {
        let before_last = &self.beats[..self.beats.len().saturating_sub(1)];
        let start = match before_last.iter().rposition(|beat| beat.health >= Some(health)) {
            Some(healthy) => healthy + 1,
            None if self.beats.iter().any(|beat| beat.health.is_some()) => 0,
            None => self.beats.iter().take_while(|beat| self.end().saturating_sub(beat.at) > LAST_BLOWS).count(),
        };
        &self.beats[start..]
    }

    /// The blows that took the tank from healthy to dead: their number, their damage, and the time that they took.
    pub fn run(&self) -> (usize, u64, u32) {
        let blows = self.since(HEALTHY).iter().filter(|beat| beat.is_damage());
        let start = blows.clone().next().map_or(self.end(), |beat| beat.at);
        (blows.clone().count(), blows.map(|beat| u64::from(beat.amount)).sum(), self.end().saturating_sub(start))
    }

    /// Empty for plain damage.
    pub fn causes(&self, tank: &Tanking) -> Vec<Cause> {
        let blows = || self.since(HEALTHY).iter().filter(|beat| beat.is_damage());
        let last = |landed| blows().rfind(|beat| beat.landed == landed);
        let shield = |beat: &Beat| tank.class.filter(|class| class.has_shield()).map(|_| beat.marks.has(Mark::Shield));
        let hastened = self.usual_swing.and_then(|usual| {
            let is_early = |beat: &&Beat| beat.since > 0 && f64::from(beat.since) < HASTENED * f64::from(usual);
            let early =
                blows().skip(1).filter(|beat| beat.is_swing && beat.marks.has(Mark::Parried)).filter(is_early).last();
            early.map(|beat| Cause::ParryHaste { took: beat.since, usual })
        });
        let causes = [
            blows().any(|beat| beat.marks.has(Mark::Sheared)).then_some(Cause::Sheared),
            last(Landed::Crit).map(|beat| Cause::Crit(beat.amount)),
            last(Landed::Crush).map(|beat| Cause::Crush(beat.amount, shield(beat))),
            hastened,
            Some(self.gap()).filter(|gap| *gap >= LONG_GAP).map(Cause::Gap),
            Some(self.saved_by_demo()).filter(|saved| *saved > self.overkill()).map(Cause::NoDemo),
            self.time_low().filter(|_| !self.unused.is_empty()).map(|low| Cause::Unused(self.unused.clone(), low)),
        ];
        causes.into_iter().flatten().collect()
    }

    /// The longest wait for a direct heal, once the tank was hurt.
    fn gap(&self) -> u32 {
        let run = self.since(HEALTHY);
        let run = &run[run.iter().position(Beat::is_damage).unwrap_or(0)..];
        let heals = run.iter().filter(|beat| beat.landed == Landed::Heal);
        let times: Vec<u32> = run.first().into_iter().chain(heals).chain(run.last()).map(|beat| beat.at).collect();
        times.windows(2).map(|pair| pair[1].saturating_sub(pair[0])).max().unwrap_or(0)
    }

    /// Since the tank was last at full health, as anything saved before that would have been overhealed.
    fn saved_by_demo(&self) -> u32 {
        let unshouted =
            self.since(100).iter().filter(|beat| beat.is_swing && beat.is_damage() && !beat.marks.has(Mark::Demo));
        let share = |marks: Marks| 1.0 - attack_power_scale(marks.with(Mark::Demo, true)) / attack_power_scale(marks);
        unshouted.map(|beat| (f64::from(beat.amount) + f64::from(beat.stopped)) * share(beat.marks)).sum::<f64>() as u32
    }

    /// `None` if it left no time to press anything.
    fn time_low(&self) -> Option<u32> {
        let low = self.since(USUAL.tank.in_trouble_below as u8).iter().find(|beat| beat.health.is_some())?;
        Some(self.end().saturating_sub(low.at)).filter(|time| *time >= TIME_TO_PRESS)
    }

    pub fn health_to_live(&self) -> f64 {
        f64::from(self.overkill()) + 1.0
    }

    /// The more armor, on the sheet, that would have lived. `None` if no amount would.
    pub fn armor_to_live(&self, armor: f64) -> Option<f64> {
        let physical = self.since(100).iter().filter(|beat| beat.is_damage() && beat.is_physical);
        let taken: f64 = physical.map(|beat| f64::from(beat.amount) + f64::from(beat.stopped)).sum();
        let (rules, left) = (&RULES.armor, taken - self.health_to_live());
        let needed = (rules.constant + armor) * taken / left - rules.constant;
        let at_cap = rules.constant * rules.most_reduction / (1.0 - rules.most_reduction);
        (left > 0.0 && needed <= at_cap).then(|| (needed - armor).ceil())
    }
}

/// The stamina on items that gives this much health.
pub fn in_stamina(health: f64, class: Class) -> f64 {
    (health / (class.rules().rates.stamina * RULES.attributes.health_per_stamina)).ceil()
}
