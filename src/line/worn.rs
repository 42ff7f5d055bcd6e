//! The tank that a line is about: its own numbers, or a saved set with the line's changes.

use super::draft::Draft;
use super::scope::Scope;
use super::sheet::Numbers;
use super::slips;
use super::vocabulary::Key;
use crate::gear::Gear;
use crate::gear::items::{ITEMS, Item};
use crate::guild::SavedTank;
use crate::text::{Result, Text, quoted, refuse, text};

/// Gear, and the saved set that it came from.
#[derive(Clone, Debug, PartialEq)]
pub struct Worn {
    pub gear: Gear,
    pub saved_as: Option<Text>,
    /// How words that could go two ways were read.
    pub notes: Vec<Text>,
}

impl Worn {
    pub fn likely_mistakes(&self) -> Vec<Text> {
        [self.notes.clone(), slips::likely_mistakes(&self.gear)].concat()
    }
}

impl Draft<'_> {
    /// Whether the line names a tank, by its numbers or by a saved set.
    pub fn has_tank(&self) -> bool {
        self.owner.is_some() || self.set.is_some() || self.numbers.values.contains_key(&Key::Health)
    }

    /// The tank of the line: its own numbers, the set that it names, or the member's main set.
    pub fn worn(&self, scope: &Scope) -> Result<Worn> {
        let names_set = self.owner.is_some() || self.set.is_some();
        match self.owner.or_else(|| scope.own_tank()) {
            Some(owner) if names_set || !self.has_tank() => self.wearing(owner, self.set.as_deref(), scope),
            None if names_set => refuse!("no-sets"),
            None if self.numbers.values.is_empty() => refuse!("numbers-none"),
            _ => self.dressed(&Numbers::default(), &[]),
        }
    }

    /// A saved set, with the line's own numbers and buffs on top.
    pub fn wearing(&self, owner: &SavedTank, set: Option<&str>, scope: &Scope) -> Result<Worn> {
        let set = &owner.sets[owner.find(set)?];
        let saved = scope.saved_gear(&set.line)?;
        let saved_as = Some(text!("saved-set", tank = quoted(&owner.name), set = quoted(&set.name)));
        Ok(Worn { saved_as, ..self.dressed(&Numbers::of(&saved.sheet), &saved.buffs)? })
    }

    pub fn dressed(&self, base: &Numbers, base_buffs: &[&'static Item]) -> Result<Worn> {
        let sheet = base.clone().changed(&self.numbers)?.tank()?;
        let (mut buffs, mut notes) = (self.buffs.clone(), Vec::new());
        // Players say "raid buffed" both of numbers that have their buffs and of numbers that want them.
        if self.says_buffed && slips::looks_buffed(&sheet) {
            notes.push(text!("buffed-as-given"));
        } else if self.says_buffed {
            buffs.extend(ITEMS.iter().filter(|item| item.raid_buff));
            notes.push(text!("buffed-now"));
        }
        let mut gear = Gear { sheet, buffs: base_buffs.to_vec() };
        gear.change_buffs(&buffs, &self.without)?;
        Ok(Worn { gear, saved_as: None, notes })
    }
}
