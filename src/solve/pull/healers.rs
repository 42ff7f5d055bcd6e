//! Direct healers, who choose each cast by the health that they last saw.
//!
//! Those who stay on the tank keep a big heal coming even at full health, and cancel it if it is not needed.
//! During a spike, everyone heals the tank and nobody cancels.

use std::hint::select_unpredictable;

use rand::Rng;

use crate::dice::Dice;
use crate::game::usual::{HealingRules, MOST_HEALERS, Spell, TierRules, USUAL};

const PLACES: usize = MOST_HEALERS as usize;

/// What a healer can be doing, in this order.
const ELSEWHERE: usize = 0;
const QUICK: usize = 1;
const BIG: usize = 2;
/// Silenced or feared.
const HELD: usize = 3;

#[derive(Clone, Copy, Default)]
struct Healer {
    /// Each heal is what it gives without a crit.
    spells: [Spell; 4],
    stays_on_tank: bool,
    inspires: bool,
}

/// Who heals, and how hard.
pub struct Team {
    healers: [Healer; PLACES],
    count: usize,
    saves_mana: bool,
    /// With percentages as shares.
    rules: HealingRules,
}

impl Team {
    pub fn new(count: u8, tier: &TierRules, power: f64, inspires: bool) -> Self {
        let usual = USUAL.healing;
        let rules = HealingRules {
            scratched_below: usual.scratched_below / 100.0,
            hurt_below: usual.hurt_below / 100.0,
            desperate_below: usual.desperate_below / 100.0,
            others_help_below: usual.others_help_below / 100.0,
            crit: usual.crit / 100.0,
            ..usual
        };
        // The sourced sizes are means, crits included.
        let scale = power / (1.0 + rules.crit * (rules.crit_heal - 1.0));
        let scaled = |spell: Spell| Spell { heal: spell.heal * scale, cast: spell.cast / (1.0 + tier.haste / 100.0) };
        let count = usize::from(count).min(PLACES);
        let on_raid = rules.always_on_tank..rules.always_on_tank + rules.most_on_raid;
        let healers = std::array::from_fn(|place| {
            let kind = &USUAL.healers[place % USUAL.healers.len()];
            Healer {
                spells: [Spell { heal: 0.0, ..kind.quick }, scaled(kind.quick), scaled(kind.big), Spell::default()],
                stays_on_tank: !on_raid.contains(&place),
                inspires: inspires && kind.inspires,
            }
        });
        Self { healers, count, saves_mana: tier.saves_mana, rules }
    }
}

/// A heal of 0 was cancelled, or was for somebody else.
pub struct Landed {
    pub heal: f64,
    pub inspires: bool,
}

/// What each healer of a team is casting.
pub struct Casts<'a> {
    team: &'a Team,
    /// When each cast ends, with the healer's place in the lowest bits. Positive floats sort as their bits do,
    /// so the soonest is found without a branch.
    ends: [u64; PLACES],
    choices: [usize; PLACES],
    soonest: u64,
    /// Whether the boss has a spike on, which raid warnings announce.
    pub is_alarmed: bool,
}

const PLACE_BITS: u64 = PLACES as u64 - 1;
const IDLE: u64 = f64::MAX.to_bits();

impl<'a> Casts<'a> {
    pub fn new(team: &'a Team) -> Self {
        Self { team, ends: [IDLE; PLACES], choices: [ELSEWHERE; PLACES], soonest: IDLE, is_alarmed: false }
    }

    #[inline]
    pub fn next_end(&self) -> f64 {
        f64::from_bits(self.soonest)
    }

    /// The boss comes to the tank, and those who stay on the tank are already part of the way through a big heal.
    pub fn precast(&mut self, now: f64, dice: &mut Dice) {
        for place in 0..self.team.count {
            let healer = &self.team.healers[place];
            let choice = if healer.stays_on_tank { BIG } else { ELSEWHERE };
            self.start(place, choice, now + healer.spells[choice].cast * two_rolls(dice)[0]);
        }
    }

    /// Every cast is lost. `held` gives the seconds before each healer can begin another.
    pub fn interrupt(&mut self, now: f64, mut held: impl FnMut() -> f64) {
        for place in 0..self.team.count {
            let free = now + held();
            let is_held = self.choices[place] == HELD;
            self.start(place, HELD, if is_held { free.max(f64::from_bits(self.ends[place])) } else { free });
        }
    }

    /// Ends the soonest cast, and starts that healer's next.
    #[inline(always)]
    pub fn finish(&mut self, seen_health: f64, maximum: f64, dice: &mut Dice) -> Landed {
        let (rules, now) = (&self.team.rules, self.next_end());
        let place = (self.soonest & PLACE_BITS) as usize;
        let (healer, choice) = (&self.team.healers[place], self.choices[place]);
        let [crit_roll, lag_roll] = two_rolls(dice);

        let saves_mana = self.team.saves_mana & !self.is_alarmed;
        let can_cancel = (choice == BIG) & healer.stays_on_tank & saves_mana;
        let is_cancelled = can_cancel & (seen_health >= rules.scratched_below * maximum);
        let lands = ((choice == QUICK) | (choice == BIG)) & !is_cancelled;
        let crits = crit_roll < rules.crit;
        let heal =
            healer.spells[choice].heal * [0.0, 1.0, 0.0, rules.crit_heal][usize::from(lands) + 2 * usize::from(crits)];

        let share = (seen_health + heal) / maximum;
        let is_scratch = saves_mana & (share >= rules.hurt_below) & (share < rules.scratched_below);
        // After a silence nobody else has a heal on its way either.
        let is_urgent = (share < rules.desperate_below) | (choice == HELD) & (share < rules.hurt_below);
        let wanted = select_unpredictable(is_scratch | is_urgent, QUICK, BIG);
        let helps = healer.stays_on_tank | self.is_alarmed | is_urgent | (share < rules.others_help_below);
        let next = select_unpredictable(helps, wanted, ELSEWHERE);
        self.start(place, next, now + healer.spells[next].cast + lag_roll * rules.most_lag);
        Landed { heal, inspires: lands & crits & healer.inspires }
    }

    #[inline(always)]
    fn start(&mut self, place: usize, choice: usize, ends: f64) {
        self.choices[place] = choice;
        self.ends[place] = ends.to_bits() & !PLACE_BITS | place as u64;
        let [a, b, c, d, e, f, g, h] = self.ends;
        self.soonest = a.min(b).min(c.min(d)).min(e.min(f).min(g.min(h)));
    }
}

/// Each from 0 up to 1.
#[inline(always)]
pub fn two_rolls(dice: &mut Dice) -> [f64; 2] {
    let bits = dice.next_u64();
    [f64::from(bits as u32) / 4_294_967_296.0, f64::from((bits >> 32) as u32) / 4_294_967_296.0]
}
