//! An attack as one tank feels it: every way it can land, and the damage of each.

use super::attack::{Attack, Conditions};
use super::attack_table::{self, Outcome};
use super::boss::Roll;
use super::rules::RULES;
use super::sheet::{School, Tank};

/// Health this close to a line counts as on it, so that rounding cannot decide a tie.
pub const TIE: f64 = 1e-6;

/// Turns a raw roll into health lost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Damage {
    pub per_roll: f64,
    pub blocked: f64,
}

impl Damage {
    pub fn of(self, roll: f64) -> f64 {
        let damage = roll * self.per_roll - self.blocked;
        // Quicker than `max`, which minds NaN.
        if damage > 0.0 { damage } else { 0.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Landing {
    pub outcome: Outcome,
    /// From 0 to 1.
    pub chance: f64,
    /// At ordinary health, then under Ardent Defender.
    pub damage: [Damage; 2],
}

/// The share of a raw roll that is left after armor, stance and the boss's effects.
pub fn mitigation(tank: &Tank, attack: &Attack, conditions: &Conditions) -> f64 {
    let by_school = if attack.roll == Roll::Bleed {
        conditions.physical_damage
    } else if attack.school == School::Physical {
        let armor = (tank.armor + conditions.armor).max(0.0) * conditions.armor_share * tank.auras.armor;
        let rules = &RULES.armor;
        let constant = rules.constant - rules.constant_per_level * attack.levels_under;
        (constant / (constant + armor)).max(1.0 - rules.most_reduction) * conditions.physical_damage
    } else {
        tank.spell_damage_taken()
    };
    by_school * tank.damage_taken() * conditions.damage
}

/// Every way that `attack` can land. The chances add up to 1.
///
/// The mildest come first. Then the same rolls crit or crush two tanks that differ in avoidance,
/// and that luck cancels out of sampled weights; in the game's order, more dodge would move them.
pub fn landings(tank: &Tank, attack: &Attack, extra_block: f64) -> Vec<Landing> {
    let table = &RULES.table;
    let mitigated = mitigation(tank, attack, &attack.conditions);
    let ardent = tank.ardent_defender().map_or(1.0, |ardent| ardent.damage_taken);
    // The game softens the hit and then blocks; the article softens what is left after the block.
    let ardent_on_block = if tank.has_sheet() { 1.0 } else { ardent };
    let resists = attack_table::resists(tank, attack);

    let mut landings = Vec::new();
    for (outcome, chance) in attack_table::outcomes(tank, attack, extra_block) {
        let (size, blocked) = match outcome {
            Outcome::Avoided => (0.0, 0.0),
            Outcome::Blocked if attack.roll == Roll::Shear => (0.0, 0.0),
            Outcome::Blocked => (1.0, tank.block_value.max(0.0)),
            Outcome::Crit => {
                let softened = table.resilience_crit_damage * tank.resilience_percent() / 100.0;
                (table.crit_damage * (1.0 - softened).max(0.0), 0.0)
            }
            Outcome::Crush => (table.crush_damage, 0.0),
            Outcome::Hit => (1.0, 0.0),
        };
        let resists = if outcome == Outcome::Avoided { &[(1.0, 100.0)][..] } else { &resists };
        for &(through, resist_chance) in resists {
            let chance = chance * resist_chance / 10_000.0;
            let per_roll = mitigated * size * through;
            let low = Damage { per_roll: per_roll * ardent, blocked: blocked * ardent_on_block };
            if chance > 0.0 {
                landings.push(Landing { outcome, chance, damage: [Damage { per_roll, blocked }, low] });
            }
        }
    }
    landings.sort_by(|a, b| a.damage[0].per_roll.total_cmp(&b.damage[0].per_roll));
    landings
}

/// Ardent Defender's line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LowHealth {
    pub share: f64,
    tie: f64,
}

impl LowHealth {
    pub fn of(tank: &Tank) -> Self {
        let share = tank.ardent_defender().map_or(0.0, |ardent| ardent.below);
        // Strictly below the line in the game; at or below it in the article.
        Self { share, tie: if tank.has_sheet() { -TIE } else { TIE } }
    }

    /// A hit is softened if it starts at less health than this.
    pub fn line(self, maximum_health: f64) -> f64 {
        maximum_health * self.share + self.tie
    }
}
