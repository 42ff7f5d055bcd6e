//! What a tank wears: a sheet, and the items and buffs that go on it.

pub mod items;

use self::items::ITEM_KEYS;
use self::items::Item;
use crate::game::sheet::Tank;
use crate::text::Result;

/// A sheet as it was typed, and the buffs to put on top.
#[derive(Clone, Debug, PartialEq)]
pub struct Gear {
    pub sheet: Tank,
    pub buffs: Vec<&'static Item>,
}

impl Gear {
    /// A buff that is already on stays on once.
    pub fn add_buff(&mut self, buff: &'static Item) -> Result<()> {
        self.buffs.iter().try_for_each(|other| buff.check_fits_with(other))?;
        if !self.buffs.contains(&buff) {
            self.buffs.push(buff);
        }
        Ok(())
    }

    /// A buff that goes on takes the place of one that it cannot be used with, as it does in the game.
    pub fn change_buffs(&mut self, on: &[&'static Item], off: &[&'static Item]) -> Result<()> {
        let on = on.iter().filter(|buff| !off.contains(buff));
        self.buffs.retain(|old| !off.contains(old) && on.clone().all(|new| new.check_fits_with(old).is_ok()));
        on.into_iter().try_for_each(|buff| self.add_buff(buff))
    }

    /// With Inspiration and an Ironshield Potion, unless both are already on.
    pub fn with_armor_buffs(&self) -> Option<Tank> {
        let mut helped = self.clone();
        ["inspiration", "ironshield"].into_iter().try_for_each(|buff| helped.add_buff(ITEM_KEYS[buff])).ok()?;
        (helped != *self).then(|| helped.buffed())
    }

    pub fn buffed(&self) -> Tank {
        let mut stats: Vec<_> = self.buffs.iter().flat_map(|buff| &buff.stats).collect();
        stats.sort_by_key(|(stat, _)| **stat);
        stats.into_iter().fold(self.sheet, |tank, (stat, points)| tank.with(*stat, *points))
    }
}
