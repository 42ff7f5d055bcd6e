//! A usual raid at work on one tank: its healers and heals over time, a potion, and the tank's own buttons.

use std::sync::Arc;

use super::backing::{self, Backing};
use super::defence::Defence;
use super::event::{Break, BreakKind, Event};
use super::healers::{Casts, Team, two_rolls};
use super::play::{Charges, Support, Vitals};
use super::ticks::Ticks;
use super::timeline::Timeline;
use super::trinkets::{Boost, Timers, Trinkets};
use super::watch::{Cause, Watcher};
use crate::dice::{self, Dice};
use crate::game::attack::Conditions;
use crate::game::boss::{Boss, Special};
use crate::game::rules::Shield;
use crate::game::sheet::Tank;
use crate::game::stats::Stat;
use crate::game::usual::{OverTime, USUAL};

const NEVER: f64 = f64::INFINITY;

/// What stays the same from fight to fight.
pub struct RaidSetup {
    team: Team,
    ticks: Ticks,
    /// Each heals for 0 in a tier without it.
    on_hit: [OverTime; 2],
    has_healers: bool,
    /// A bit for each special that makes the boss hit harder for a while.
    spikes: u16,
    ironshield: f64,
    /// Plain, inspired, with the potion, and with both.
    tanks: [Tank; 4],
    /// For each attack, how many times harder than the plain tank it hits each of those.
    scales: Vec<[f64; 4]>,
    /// The longest that the tank leaves its shield uncast once it could.
    most_shield_delay: f64,
    /// The share of health under which it presses something, or 0.
    trouble_below: f64,
    trinkets: Trinkets,
}

impl RaidSetup {
    pub fn new(boss: &Arc<Boss>, backing: Backing, tank: Tank, defences: &[Defence]) -> Self {
        let tier = boss.tier();
        let on_hit_power = if tier.heals_on_hit && backing.healers > 0 { boss.heal_power() } else { 0.0 };
        let is_spike =
            |special: &Special| special.effect.is_some_and(|effect| effect.adds_damage() && effect.lasts.is_finite());
        let tanks = backing::with_armor_buffs(tank);
        let scales = |defence: &Defence| tanks.each_ref().map(|tank| defence.scale(tank, &Conditions::NONE));
        let casts = USUAL.tank.shield_casts_a_minute.get(tank.class.id());
        let mean_delay = tank.shield().zip(casts).map_or(0.0, |(shield, casts)| 60.0 / casts - shield.cooldown);
        Self {
            team: Team::new(backing.healers, tier, boss.heal_power(), backing.inspires),
            ticks: Ticks::new(tier.heals_over_time(boss.heal_power()).filter(|_| backing.healers > 0)),
            on_hit: USUAL.on_hit.map(|spell| OverTime { heal: spell.heal * on_hit_power, ..spell }),
            has_healers: backing.healers > 0,
            spikes: boss.specials.iter().rev().fold(0, |bits, special| bits << 1 | u16::from(is_spike(special))),
            ironshield: backing.habits.ironshield / 100.0,
            tanks,
            trinkets: Trinkets::new(boss, tank, backing.uses_cooldowns),
            scales: defences.iter().map(scales).collect(),
            most_shield_delay: 2.0 * mean_delay,
            trouble_below: if backing.uses_cooldowns { USUAL.tank.in_trouble_below / 100.0 } else { 0.0 },
        }
    }
}

pub struct RaidAtWork<'a> {
    setup: &'a RaidSetup,
    conditions: &'a [Conditions],
    dice: Dice,
    casts: Casts<'a>,
    reaction: f64,
    inspiration_lasts: f64,
    has_potion: bool,
    ticks: Ticks,
    on_hit_ready: [f64; 2],
    next_shield: f64,
    inspired_until: f64,
    stunned_until: f64,
    /// Damage that the healers have not yet seen, and when they will have.
    unseen_damage: f64,
    seen_at: f64,
    buttons: Buttons,
    trinkets: Timers,
}

/// The times at which the tank's cooldowns are ready, and at which they run out.
struct Buttons {
    presses_at: f64,
    healthstone_ready: f64,
    last_stand_ready: f64,
    /// For the health of Last Stand, or of a trinket.
    borrowed_ends: f64,
    shield_wall_ready: f64,
    shield_wall_ends: f64,
}

impl<'a> RaidAtWork<'a> {
    pub fn new(setup: &'a RaidSetup, timeline: &'a Timeline) -> Self {
        let mut dice = dice::for_batch(timeline.raid_seed, 0);
        let [potion_roll, _] = two_rolls(&mut dice);
        let ticks = setup.ticks.started(&mut dice);
        let mut casts = Casts::new(&setup.team);
        casts.precast(0.0, &mut dice);
        let ready = |has_it| if has_it { 0.0 } else { NEVER };
        Self {
            setup,
            conditions: &timeline.conditions,
            dice,
            casts,
            reaction: USUAL.healing.reaction,
            inspiration_lasts: USUAL.healing.inspiration_lasts,
            has_potion: potion_roll < setup.ironshield,
            ticks,
            on_hit_ready: [0.0; 2],
            next_shield: 0.0,
            inspired_until: 0.0,
            stunned_until: 0.0,
            unseen_damage: 0.0,
            seen_at: 0.0,
            trinkets: Timers::default(),
            buttons: Buttons {
                presses_at: NEVER,
                healthstone_ready: 0.0,
                last_stand_ready: ready(setup.tanks[0].has_last_stand()),
                borrowed_ends: NEVER,
                shield_wall_ready: ready(setup.tanks[0].class.rules().has_cooldowns),
                shield_wall_ends: 0.0,
            },
        }
    }

    #[inline(always)]
    fn cast_until<W: Watcher>(&mut self, time: f64, vitals: &mut Vitals, watcher: &mut W) {
        while self.casts.next_end() < time {
            let now = self.casts.next_end();
            self.ticks.heal_until(now, vitals, watcher);
            let unseen = [0.0, self.unseen_damage][usize::from(now < self.seen_at)];
            let landed = self.casts.finish(vitals.health + unseen, vitals.maximum(), &mut self.dice);
            vitals.heal(landed.heal);
            self.inspired_until = [self.inspired_until, now + self.inspiration_lasts][usize::from(landed.inspires)];
            if W::LOOKS && landed.heal > 0.0 {
                watcher.see(vitals.moment(now, Cause::Heal { amount: landed.heal, is_direct: true }));
            }
        }
        self.ticks.heal_until(time, vitals, watcher);
    }

    /// One scare gets the healthstone, with Last Stand or failing that Shield Wall. A trinket waits for Last Stand to end.
    #[cold]
    fn press(&mut self, now: f64, vitals: &mut Vitals, watcher: &mut impl Watcher) {
        let (habits, buttons) = (&USUAL.tank, &mut self.buttons);
        if vitals.health >= self.setup.trouble_below * vitals.maximum() || now < self.stunned_until {
            return;
        }
        if now >= buttons.last_stand_ready && vitals.borrowed == 0.0 {
            buttons.last_stand_ready = now + habits.last_stand.cooldown;
            buttons.borrowed_ends = now + habits.last_stand.lasts;
            vitals.borrowed = vitals.own_maximum * habits.last_stand.health / 100.0;
            vitals.heal(vitals.borrowed);
            watcher.see(vitals.moment(now, Cause::Nothing));
        } else if now >= buttons.shield_wall_ready {
            buttons.shield_wall_ready = now + habits.shield_wall.cooldown;
            buttons.shield_wall_ends = now + habits.shield_wall.lasts;
        }
        let can_borrow = vitals.borrowed == 0.0;
        let pressed = self.setup.trinkets.press(&mut self.trinkets, now, can_borrow);
        if let Some(trinket) = pressed.filter(|trinket| trinket.points(Stat::Health) > 0.0) {
            (vitals.borrowed, buttons.borrowed_ends) = (trinket.points(Stat::Health), now + trinket.lasts);
            vitals.heal(vitals.borrowed);
            watcher.see(vitals.moment(now, Cause::Nothing));
        }
        if now >= buttons.healthstone_ready {
            buttons.healthstone_ready = now + habits.healthstone.cooldown;
            vitals.heal(habits.healthstone.heal);
            watcher.see(vitals.moment(now, Cause::Heal { amount: habits.healthstone.heal, is_direct: true }));
        }
    }
}

impl<'a> Support<'a> for RaidAtWork<'a> {
    #[inline(always)]
    fn boost(&mut self, now: f64, plain: &[Defence]) -> Option<&'a Boost> {
        let trinkets = Some(&self.setup.trinkets).filter(|trinkets| !trinkets.is_empty())?;
        if self.casts.is_alarmed && now >= self.stunned_until {
            trinkets.press(&mut self.trinkets, now, false);
        }
        trinkets.boost(&self.trinkets, now, plain)
    }

    #[inline(always)]
    fn heal_until<W: Watcher>(&mut self, event: &Event, vitals: &mut Vitals, watcher: &mut W) {
        self.casts.is_alarmed = event.effects & self.setup.spikes != 0;
        loop {
            let Buttons { presses_at, borrowed_ends, .. } = self.buttons;
            let own = if presses_at < borrowed_ends { presses_at } else { borrowed_ends };
            let is_own_first = own < event.time;
            self.cast_until(if is_own_first { own } else { event.time }, vitals, watcher);
            if !is_own_first {
                return;
            }
            if own == presses_at {
                self.buttons.presses_at = NEVER;
                self.press(own, vitals, watcher);
            } else {
                // Its end takes the health back, but never kills.
                self.buttons.borrowed_ends = NEVER;
                vitals.health = (vitals.health - std::mem::take(&mut vitals.borrowed)).max(1.0);
                watcher.see(vitals.moment(own, Cause::Nothing));
            }
        }
    }

    #[inline(always)]
    fn keep_up(&mut self, shield: &Shield, charges: &mut Charges, now: f64, faces_shear: bool) {
        while now >= self.next_shield {
            charges.renew_if(true, shield.charges, self.next_shield + shield.lasts);
            self.next_shield += shield.cooldown + self.setup.most_shield_delay * two_rolls(&mut self.dice)[0];
        }
        // The tank has held it back for this.
        if faces_shear && !charges.are_up(now) {
            charges.renew_if(true, shield.charges, now + shield.lasts);
            self.next_shield = now + shield.cooldown;
        }
    }

    #[inline(always)]
    fn scale(&mut self, defence: &Defence, slot: u8, event: &Event, boost: Option<&Boost>) -> f64 {
        let armor = usize::from(self.is_inspired(event.time)) + 2 * usize::from(self.has_potion);
        let scale = match (event.conditions, boost) {
            (0, None) => self.setup.scales[usize::from(slot)][armor],
            (0, Some(boost)) => defence.scale(&boost.tanks[armor], &Conditions::NONE),
            (index, _) => {
                let tanks = boost.map_or(&self.setup.tanks, |boost| &boost.tanks);
                defence.scale(&tanks[armor], &self.conditions[index as usize])
            }
        };
        if event.time < self.buttons.shield_wall_ends {
            scale * (1.0 + USUAL.tank.shield_wall.damage / 100.0)
        } else {
            scale
        }
    }

    #[inline(always)]
    fn after_blow<W: Watcher>(&mut self, now: f64, damage: f64, vitals: &mut Vitals, watcher: &mut W) {
        if !self.setup.trinkets.is_empty() && damage > 0.0 {
            self.setup.trinkets.feel(&mut self.trinkets, now, vitals.health / vitals.maximum(), &mut self.dice);
        }
        for (spell, ready) in self.setup.on_hit.iter().zip(&mut self.on_hit_ready) {
            let goes_off = usize::from((damage > 0.0) & (now >= *ready));
            *ready = [*ready, now + spell.every][goes_off];
            let amount = [0.0, spell.heal][goes_off];
            vitals.heal(amount);
            if W::LOOKS && amount > 0.0 {
                watcher.see(vitals.moment(now, Cause::Heal { amount, is_direct: false }));
            }
        }
        self.unseen_damage = damage + [0.0, self.unseen_damage][usize::from(now < self.seen_at)];
        self.seen_at = now + self.reaction;
        if vitals.health < self.setup.trouble_below * vitals.maximum() {
            self.buttons.presses_at = self.buttons.presses_at.min(now + self.reaction);
        }
    }

    fn meet(&mut self, pause: Break, now: f64, vitals: &mut Vitals) {
        let lasts = f64::from(pause.lasts);
        match pause.kind {
            BreakKind::Stun => self.stunned_until = self.stunned_until.max(now + lasts),
            BreakKind::Silence => self.casts.interrupt(now, || lasts),
            // Totems, wards and trinkets break it at any moment.
            BreakKind::Fear => self.casts.interrupt(now, || lasts * two_rolls(&mut self.dice)[0]),
            BreakKind::Away if lasts >= USUAL.healing.topped_up_in && self.setup.has_healers => {
                if self.buttons.borrowed_ends < now + lasts {
                    (self.buttons.borrowed_ends, vitals.borrowed) = (NEVER, 0.0);
                }
                vitals.health = vitals.maximum();
                self.buttons.presses_at = NEVER;
                self.ticks.skip_to(now + lasts);
                self.casts.precast(now + lasts, &mut self.dice);
            }
            BreakKind::Away => {}
        }
    }

    #[inline(always)]
    fn is_stunned(&self, now: f64) -> bool {
        now < self.stunned_until
    }

    #[inline(always)]
    fn is_inspired(&self, now: f64) -> bool {
        now < self.inspired_until
    }
}
