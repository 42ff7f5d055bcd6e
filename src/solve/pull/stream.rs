//! A plain stream of equal heals, which land whether or not they are needed.

use super::defence::Defence;
use super::event::Event;
use super::play::{Charges, Support, Vitals};
use super::timeline::Timeline;
use super::trinkets::Boost;
use super::watch::{Cause, Watcher};
use crate::game::rules::Shield;
use crate::game::sheet::Tank;

pub struct Stream<'a> {
    heal: f64,
    tank: &'a Tank,
    timeline: &'a Timeline<'a>,
    heals_seen: usize,
    next_shield: f64,
}

impl<'a> Stream<'a> {
    pub fn new(heal: f64, tank: &'a Tank, timeline: &'a Timeline<'a>) -> Self {
        Self { heal, tank, timeline, heals_seen: 0, next_shield: 0.0 }
    }
}

impl Support<'_> for Stream<'_> {
    #[inline(always)]
    fn heal_until<W: Watcher>(&mut self, event: &Event, vitals: &mut Vitals, watcher: &mut W) {
        if !W::LOOKS || self.heal == 0.0 {
            return vitals.heal(f64::from(event.heals) * self.heal);
        }
        for time in &self.timeline.heals[self.heals_seen..][..event.heals as usize] {
            vitals.heal(self.heal);
            watcher.see(vitals.moment(*time, Cause::Heal { amount: self.heal, is_direct: true }));
        }
        self.heals_seen += event.heals as usize;
    }

    /// The tank recasts the moment that the cooldown allows.
    #[inline(always)]
    fn keep_up(&mut self, shield: &Shield, charges: &mut Charges, now: f64, _: bool) {
        let due = now >= self.next_shield;
        self.next_shield += [0.0, shield.cooldown][usize::from(due)];
        while now >= self.next_shield {
            self.next_shield += shield.cooldown;
        }
        charges.renew_if(due, shield.charges, self.next_shield - shield.cooldown + shield.lasts);
    }

    #[inline(always)]
    fn scale(&mut self, defence: &Defence, _: u8, event: &Event, _: Option<&Boost>) -> f64 {
        match event.conditions {
            0 => 1.0,
            index => defence.scale(self.tank, &self.timeline.conditions[index as usize]),
        }
    }
}
