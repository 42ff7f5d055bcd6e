//! `/gear equip`: a change to a saved set of items.

use super::read::GearAction;
use crate::gear::Gear;
use crate::gear::refit::{self, Change};
use crate::gear::things::Thing;
use crate::guild::SavedTank;
use crate::line::changes::Reader;
use crate::line::scope::{Scope, saved_gear};
use crate::line::tokens::Tokens;
use crate::text::{Result, quoted, refuse};

pub fn read(words: &str, tank: &SavedTank, scope: &Scope) -> Result<GearAction> {
    let words = Tokens::new(words)?;
    let read = |set: Option<&str>| {
        let saved = &tank.sets[tank.find(set)?];
        let gear = saved_gear(saved)?;
        // With no boss to go by, a gem is of the latest phase that the set has anything from.
        let items = gear.loadout().into_iter().flat_map(|loadout| loadout.items.values());
        let phase = items.filter_map(|piece| piece.item()?.phase).max().unwrap_or(1);
        let reader = Reader { scope, owner: Some(tank), phase, class: Some(gear.sheet.class) };
        reader.read(words.clone()).map(|changes| (saved, gear, phase, changes))
    };
    // The first reading finds which set is meant.
    let (saved, before, phase, changes) = read(read(None)?.3.set.as_deref())?;
    let Some(worn) = before.loadout() else { refuse!("needs-items") };
    if let Some(other) = changes.owner.filter(|owner| *owner != tank) {
        refuse!("word-not-here", word = quoted(&other.name));
    }
    let ways = refit::refit(worn, &changes.changes, phase)?;
    let has_choice = ways.len() > 1;
    let Some(mut refit) = ways.into_iter().max_by_key(|way| way.item_levels()) else { refuse!("equip-usage") };
    refit.fill_sockets()?;
    let mut after = Gear::outfitted(refit.loadout.into(), before.all_buffs());
    for change in refit.rest {
        match change {
            Change::Things(Thing::Buff(buff), 1..) => after.change_buffs(&[buff], &[])?,
            Change::Things(Thing::Buff(buff), _) => after.change_buffs(&[], &[buff])?,
            _ => refuse!("equip-usage"),
        }
    }
    if after == before {
        refuse!("equip-no-change", set = quoted(&saved.name));
    }
    Ok(GearAction::Equip { set: saved.name.clone(), change: Box::new([before, after]), has_choice })
}
