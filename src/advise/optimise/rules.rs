//! What a set must meet before its survival counts.

use super::Wishes;
use super::wardrobe::Total;
use crate::advise::verdict;
use crate::game::boss::Boss;
use crate::game::caps::Cap;
use crate::game::sheet::Tank;
use crate::game::stats::Stat;

pub const MOST_RULES: usize = 7;
/// Past this many gems' worth, more to spare is not told apart.
pub const MOST_SPARE: f64 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rule {
    Unique,
    Meta,
    Cap(Cap),
    Health(f64),
}

/// The most pressing first.
pub fn wanted(tank: &Tank, boss: &Boss, wishes: &Wishes) -> Vec<Rule> {
    let mut caps: Vec<Cap> = verdict::caps_that_matter(tank, boss).iter().map(|check| check.cap).collect();
    caps.sort_by_key(|cap| (*cap != Cap::Crit, *cap == Cap::Shear));
    caps.extend(wishes.uncrushable.then_some(Cap::Crush));
    let caps = caps.into_iter().map(Rule::Cap);
    [Rule::Unique, Rule::Meta].into_iter().chain(caps).chain(wishes.health.map(Rule::Health)).collect()
}

impl Rule {
    /// In the rule's own unit: gems, points of the attack table, resistance or health.
    pub fn missed_by(self, total: &Total, tank: &Tank, boss: &Boss) -> f64 {
        match self {
            Self::Unique => total.clashes as f64,
            Self::Meta => total.meta_lacks() as f64,
            Self::Cap(_) | Self::Health(_) => self.sheet_misses_by(tank, boss),
        }
    }

    pub fn sheet_misses_by(self, tank: &Tank, boss: &Boss) -> f64 {
        match self {
            Self::Unique | Self::Meta => 0.0,
            Self::Cap(cap) => cap.short(tank, boss).unwrap_or(0.0),
            Self::Health(health) => (health - tank.health).max(0.0),
        }
    }

    /// In gems' worth, and negative where it is missed. It only steers the search, so it can be rough.
    pub fn spare(self, total: &Total, tank: &Tank, boss: &Boss) -> f64 {
        // The points of one gem, and what they do in the rule's unit.
        let (stat, points, effect) = match self {
            Self::Unique => return -50.0 * total.clashes as f64,
            Self::Meta => return -0.5 * total.meta_lacks() as f64,
            Self::Health(_) => (Stat::Health, 190.0, 190.0),
            Self::Cap(Cap::Crit) => (Stat::Defense, 10.0, 0.169),
            Self::Cap(Cap::Crush | Cap::Shear) => (Stat::Dodge, 10.0, 0.528),
            Self::Cap(Cap::Resistance(_)) => (Stat::Resistance, 8.0, 8.0),
        };
        MOST_SPARE - self.sheet_misses_by(&tank.with(stat, -MOST_SPARE * points), boss) / effect
    }
}
