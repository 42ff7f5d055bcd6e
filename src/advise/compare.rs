//! Two or more ways to gear one tank, each worked out in full.

use crate::game::caps::{self, Cap, Check};
use crate::game::sheet::{Chances, Tank, without_rounding_error};
use crate::game::stats::Stat;
use crate::gear::Gear;
use crate::gear::items::{Colour, Item, Kind};
use crate::solve::burst::question::Question;
use crate::text::{Result, refuse};

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Points(Stat, f64),
    /// A negative count takes the item off.
    Items(&'static Item, i32),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Side {
    /// The saved set that this side starts from, in place of the line's tank.
    pub set: Option<String>,
    pub changes: Vec<Change>,
    pub tank: Tank,
    /// Stats that the line gives too little to count, or that the class cannot use.
    pub uncounted: Vec<Stat>,
    /// Sockets of a chest that the side names no gems for.
    pub empty_sockets: usize,
    /// Whether a chest comes off without all its gems, which then stay on the sheet.
    pub keeps_gems: bool,
    pub socket_bonus: bool,
}

impl Side {
    pub fn new(set: Option<String>, mut gear: Gear, changes: Vec<Change>) -> Result<Self> {
        let mut points = Vec::new();
        let mut items: Vec<(&'static Item, i32)> = Vec::new();
        for change in &changes {
            match *change {
                Change::Points(stat, amount) => points.push((stat, amount)),
                Change::Items(item, count) => {
                    match items.iter_mut().find(|(other, so_far)| *other == item && so_far.signum() == count.signum()) {
                        Some((_, so_far)) => *so_far += count,
                        None => items.push((item, count)),
                    }
                }
            }
        }
        // What comes off goes first, to make room for what goes on.
        items.sort_by_key(|(_, count)| *count > 0);
        let (mut unfilled, mut kept_gems, mut socket_bonus) = (0, 0, false);
        for &(item, count) in &items {
            if count > 0 && !item.suits(gear.sheet.class) {
                refuse!("compare-unwearable", item = &item.name);
            }
            if item.is_unique() && count.abs() > 1 {
                refuse!("compare-only-one", item = &item.name);
            }
            let alongside = items.iter().filter(|(_, other)| other.signum() == count.signum());
            alongside.clone().try_for_each(|(other, _)| other.check_fits_with(item))?;
            if item.kind == Kind::Buff {
                change_buff(&mut gear, item, count)?;
                continue;
            }
            points.extend(item.stats.iter().map(|(stat, each)| (*stat, each * f64::from(count))));
            let mut gems: Vec<_> = alongside
                .filter(|(gem, _)| !gem.colours.is_empty())
                .map(|(gem, count)| (&gem.colours[..], count.abs()))
                .collect();
            if !item.sockets.is_empty() && fill(&item.sockets, &mut gems) {
                points.extend(item.socket_bonus.iter().map(|(stat, each)| (*stat, each * f64::from(count))));
                socket_bonus |= count > 0;
            }
            let unnamed = item.sockets.len().saturating_sub(gems.iter().map(|(_, count)| *count as usize).sum());
            *if count > 0 { &mut unfilled } else { &mut kept_gems } += unnamed;
        }
        points.sort_by_key(|(stat, _)| *stat);
        let tank = points.iter().fold(gear.buffed(), |tank, (stat, amount)| tank.with(*stat, *amount));
        if tank.health < 1.0
            || tank.armor < 0.0
            || tank.block_value < 0.0
            || has_negative_chance(&tank)
            || tank.resistances.iter().any(|amount| *amount < 0.0)
            || tank.resilience.is_some_and(|rating| rating < 0.0)
        {
            refuse!("compare-below-zero");
        }
        let buffs =
            items.iter().filter(|(item, _)| item.kind == Kind::Buff).flat_map(|(item, _)| item.stats.keys().copied());
        let mut uncounted: Vec<Stat> =
            points.iter().map(|(stat, _)| *stat).chain(buffs).filter(|stat| !tank.counts(*stat)).collect();
        uncounted.sort();
        uncounted.dedup();
        let (empty_sockets, keeps_gems) = (unfilled.saturating_sub(kept_gems), kept_gems > 0);
        Ok(Self { set, changes, tank, uncounted, empty_sockets, keeps_gems, socket_bonus })
    }

    /// Whether a chest goes on while the worn one stays on the sheet.
    pub fn adds_second_chest(&self) -> bool {
        let chests = self.changes.iter().map(|change| match change {
            Change::Items(item, count) if item.kind == Kind::Chest => *count,
            _ => 0,
        });
        chests.sum::<i32>() > 0
    }
}

fn has_negative_chance(tank: &Tank) -> bool {
    let least = match tank.chances {
        Chances::Avoidance(avoidance) => avoidance,
        Chances::Sheet { dodge, parry, block } => dodge.min(parry).min(block),
    };
    without_rounding_error(-least) > 0.0
}

fn change_buff(gear: &mut Gear, buff: &'static Item, count: i32) -> Result<()> {
    match (count > 0, gear.buffs.contains(&buff)) {
        (true, true) => refuse!("compare-already-on", item = &buff.name),
        (true, false) => gear.add_buff(buff)?,
        (false, true) => gear.buffs.retain(|other| *other != buff),
        (false, false) => refuse!("compare-not-on", item = &buff.name),
    }
    Ok(())
}

/// Whether the gems, each with its count, can match every socket's colour.
fn fill(sockets: &[Colour], gems: &mut [(&[Colour], i32)]) -> bool {
    let Some((socket, rest)) = sockets.split_first() else { return true };
    (0..gems.len()).any(|gem| {
        if gems[gem].1 == 0 || !gems[gem].0.contains(socket) {
            return false;
        }
        gems[gem].1 -= 1;
        let filled = fill(rest, gems);
        gems[gem].1 += 1;
        filled
    })
}

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub death: f64,
    /// On the burst that tells the sides apart.
    pub ranking_death: f64,
    pub caps: Vec<Check>,
    /// Caps that the tank met before and this side does not, or may not.
    pub broken: Vec<Check>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    /// The attacks of the longer burst, where the one asked about kills no side.
    pub longer: Option<usize>,
    pub sides: Vec<Standing>,
}

impl Comparison {
    /// Without a `base`, a cap counts as broken if another side meets it.
    pub fn new(question: &Question, base: Option<&Tank>, sides: &[Side]) -> Self {
        let tanks: Vec<Tank> = sides.iter().map(|side| side.tank).collect();
        let lengthened = question.lengthened_for(&tanks).unwrap_or_else(|| question.clone());
        let check = |tank: &Tank| caps::check(tank, &question.burst.boss);
        let before = base.map_or(&tanks[..], std::slice::from_ref);
        let met: Vec<Cap> = before.iter().flat_map(check).filter(Check::is_met).map(|check| check.cap).collect();
        let standing = |tank: &Tank| {
            let caps = check(tank);
            // A sheet's crit cap turns unchecked when its defense stops being enough. Four numbers never say.
            let is_in_doubt = |check: &Check| check.is_short() || tank.has_sheet() && !check.is_met();
            let broken = caps.iter().filter(|check| met.contains(&check.cap) && is_in_doubt(check)).copied().collect();
            Standing { death: question.death(tank), ranking_death: lengthened.death(tank), caps, broken }
        };
        Self {
            longer: lengthened.hits.filter(|_| lengthened != *question),
            sides: tanks.iter().map(standing).collect(),
        }
    }

    /// The best side and its lead over the next, unless they tie.
    pub fn winner(&self) -> Option<(usize, f64)> {
        let mut order: Vec<(usize, f64)> = self.sides.iter().map(|side| side.ranking_death).enumerate().collect();
        order.sort_by(|a, b| a.1.total_cmp(&b.1));
        let [(best, least), (_, next), ..] = order[..] else { return None };
        (next - least > next * 1e-5).then_some((best, next - least))
    }
}
