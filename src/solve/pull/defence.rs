//! One of the boss's attacks against one tank, with its attack tables worked out beforehand.

use crate::game::attack::{Attack, Conditions, Move};
use crate::game::boss::{Boss, Roll};
use crate::game::sheet::Tank;
use crate::game::strike::{self, Landing};

pub struct Defence {
    pub attack: Attack,
    /// With nothing up, the shield, Redoubt, both, and stunned.
    tables: [Table; 5],
    plain_mitigation: f64,
    /// The share of maximum health that is left if it lands, for Shear.
    pub leaves_health: Option<f64>,
}

impl Defence {
    pub fn new(boss: &Boss, attack: Attack, tank: &Tank) -> Self {
        let (shield, redoubt) = (tank.shield().map_or(0.0, |up| up.block), tank.redoubt().map_or(0.0, |up| up.block));
        let table = |tank: &Tank, extra_block| Table::new(strike::landings(tank, &attack, extra_block));
        let effect = match attack.what {
            Move::Special(index) if attack.roll == Roll::Shear => boss.specials[index].effect,
            _ => None,
        };
        Self {
            attack,
            tables: [
                table(tank, 0.0),
                table(tank, shield),
                table(tank, redoubt),
                table(tank, shield + redoubt),
                table(&tank.stunned(), 0.0),
            ],
            plain_mitigation: strike::mitigation(tank, &attack, &Conditions::NONE),
            leaves_health: effect.map(|effect| 1.0 + effect.health_percent / 100.0),
        }
    }

    #[inline]
    pub fn table(&self, has_shield: bool, has_redoubt: bool, is_stunned: bool) -> &Table {
        let standing = usize::from(has_shield) + 2 * usize::from(has_redoubt);
        &self.tables[if is_stunned { 4 } else { standing }]
    }

    /// How many times harder than in the tables it hits the tank as it now is.
    pub fn scale(&self, tank: &Tank, conditions: &Conditions) -> f64 {
        strike::mitigation(tank, &self.attack, conditions) / self.plain_mitigation
    }
}

/// Finds a roll's landing in one step, nearly always, where a search would branch unpredictably.
pub struct Table {
    /// Each landing, with the roll at which it ends.
    landings: Vec<(f64, Landing)>,
    /// The first landing in each 256th of the rolls.
    firsts: [u8; 256],
}

impl Table {
    fn new(landings: Vec<Landing>) -> Self {
        let mut end = 0.0;
        let with_end = |landing: Landing| {
            end += landing.chance;
            (end, landing)
        };
        let mut landings: Vec<(f64, Landing)> = landings.into_iter().map(with_end).collect();
        if let Some((end, _)) = landings.last_mut() {
            *end = f64::INFINITY;
        }
        let firsts =
            std::array::from_fn(|slice| landings.partition_point(|(end, _)| end * 256.0 <= slice as f64) as u8);
        Self { landings, firsts }
    }

    #[inline]
    pub fn landing(&self, roll: f64) -> &Landing {
        let mut index = usize::from(self.firsts[usize::from((roll * 256.0) as u8)]);
        while self.landings[index].0 <= roll {
            index += 1;
        }
        &self.landings[index].1
    }
}
