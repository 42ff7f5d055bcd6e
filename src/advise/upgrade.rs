//! The items that would help most. Each is judged with the best gems around it, against the best gems without it.

use rayon::prelude::*;

use super::optimise::Problem;
use super::optimise::search::{STAGES, Search};
use super::optimise::sweep::Sweep;
use super::optimise::wardrobe::{self, Fitting, Owned, Rest, Wardrobe};
use crate::gear::items::Item;
use crate::gear::loadout::{Loadout, Piece};
use crate::gear::slot::Slot;
use crate::solve::burst::question::Question;
use crate::solve::progress::Progress;

pub const MOST_UPGRADES: usize = 10;
/// Of the items that look best alone, this many get the other gems moved around them.
const MOST_TRIED: usize = 48;
/// Of those, this many are searched in full.
const MOST_FINISHED: usize = MOST_UPGRADES + 3;
/// A smaller share of the deaths is within what the search leaves to chance.
const LEAST_GAIN: f64 = 0.01;

#[derive(Clone, Debug, PartialEq)]
pub struct Upgrade {
    pub item: &'static Item,
    pub slot: Slot,
    pub death: f64,
    pub loadout: Loadout,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Upgrades {
    pub question: Question,
    /// As it is worn, and with its best gems.
    pub deaths: [f64; 2],
    pub regemmed: Loadout,
    /// The best first.
    pub best: Vec<Upgrade>,
}

impl Upgrades {
    /// The share of the deaths that it removes.
    pub fn gain(&self, upgrade: &Upgrade) -> f64 {
        1.0 - upgrade.death / self.deaths[1]
    }
}

struct Trial<'a> {
    item: &'static Item,
    place: usize,
    search: Search<'a>,
    death: f64,
}

/// `slots` narrows where they may go, unless it is empty.
pub fn rank(
    problem: Problem,
    items: &[&'static Item],
    slots: &[Slot],
    asked: &Question,
    progress: &Progress,
) -> Upgrades {
    let wardrobe = Wardrobe::new(problem, asked);
    let mut offers = Vec::new();
    for (place, slot) in Slot::ALL.into_iter().enumerate() {
        let is_open = (slots.is_empty() || slots.contains(&slot)) && !problem.wishes.kept.contains(&slot);
        for item in items.iter().filter(|item| is_open && is_new(problem.worn, slot, item)) {
            let carried = problem.worn.items.get(&slot).and_then(Piece::enchanted_with).filter(|it| it.goes_on(item));
            let piece = Piece::new(item.id, carried.map_or(0, |enchant| enchant.id), [], 0);
            offers.push((*item, place, wardrobe.owned(piece, false)));
        }
    }
    let mut search = Search::new(problem, &wardrobe, asked);
    search.drop_unreachable_rules();
    let trials = loop {
        search.find_best(progress);
        let mut trials = try_out(&search, &offers, progress);
        if trials.first().is_none_or(|top| !search.lengthen_for(&top.search.tank_of(&top.search.best))) {
            trials.par_iter_mut().for_each(|trial| trial.finish(progress));
            trials.sort_by(|a, b| a.death.total_cmp(&b.death));
            if trials.first().is_none_or(|top| !search.lengthen_for(&top.search.tank_of(&top.search.best))) {
                break trials;
            }
        }
    };
    let deaths = [search.question.death(&search.tank_of(&wardrobe.worn())), search.death()];
    let upgrade = |Trial { item, place, search, death }: Trial| Upgrade {
        item,
        slot: Slot::ALL[place],
        death,
        loadout: search.loadout(&search.best),
    };
    let helpful = trials.into_iter().filter(|trial| trial.death < deaths[1] * (1.0 - LEAST_GAIN));
    let best = helpful.take(MOST_UPGRADES).map(upgrade).collect();
    Upgrades { deaths, regemmed: search.loadout(&search.best), best, question: search.question }
}

/// The steps that [`rank`] reports, for so many items.
pub fn steps(items: usize) -> usize {
    STAGES + items.min(MOST_TRIED) + items.min(MOST_FINISHED)
}

/// A second copy of a ring or trinket counts, unless it is unique.
pub fn is_new(worn: &Loadout, slot: Slot, item: &Item) -> bool {
    let is_worn = |(other, piece): (&Slot, &Piece)| match *other == slot {
        true => piece.id == item.id,
        false => item.unique_as().is_some() && piece.item().and_then(Item::unique_as) == item.unique_as(),
    };
    wardrobe::can_take(worn, slot, item) && !worn.items.iter().any(is_worn)
}

/// The best first, each item in the better of its slots.
fn try_out<'a>(base: &Search<'a>, offers: &'a [(&'static Item, usize, Owned)], progress: &Progress) -> Vec<Trial<'a>> {
    let estimate = base.estimate();
    let sweep = Sweep { search: base, estimate: &estimate };
    let rests: Vec<Rest> = (0..Slot::ALL.len()).map(|place| Rest::of(&base.best, Some(place))).collect();
    let look = |(item, place, owned): &'a (&'static Item, usize, Owned)| {
        let (guess, fitting) = sweep.fittings(&rests[*place], *place, owned).into_iter().next()?;
        Some((guess.priced, *item, *place, fitting))
    };
    let mut looks: Vec<_> = offers.par_iter().filter_map(look).collect();
    looks.sort_by(|a, b| a.0.total_cmp(&b.0));
    looks.truncate(MOST_TRIED);

    let attempt = |(_, item, place, fitting): (f64, &'static Item, usize, Fitting<'a>)| {
        let mut search = base.narrowed_to(place, fitting);
        if !progress.was_stopped() {
            search.consider(search.sweep(&estimate, false).into_iter().take(12).collect());
        }
        progress.advance(1);
        let keeps_rules = search.misses_of(&search.best) <= base.misses_of(&base.best);
        keeps_rules.then(|| Trial { item, place, death: search.death(), search })
    };
    let mut trials: Vec<Trial> = looks.into_par_iter().filter_map(attempt).collect();
    trials.sort_by(|a, b| a.death.total_cmp(&b.death).then(b.item.level.cmp(&a.item.level)));
    // Some items come once for each faction, under one name, and some rings once for each rank.
    let mut seen: Vec<&Item> = Vec::new();
    trials.retain(|Trial { item, .. }| {
        let is_alike =
            |other: &&Item| other.name == item.name || item.unique_as().is_some_and(|it| other.unique_as() == Some(it));
        let is_first = !seen.iter().any(is_alike);
        seen.push(item);
        is_first
    });
    trials.truncate(MOST_FINISHED);
    trials
}

impl Trial<'_> {
    fn finish(&mut self, progress: &Progress) {
        if !progress.was_stopped() {
            self.search.climb();
        }
        progress.advance(1);
        self.death = self.search.death();
    }
}
