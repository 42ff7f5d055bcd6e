//! One pass over the slots, on estimates alone, that keeps a few dozen outfits going at once.
//!
//! They are kept for their differing room under each rule. So defense can be lost in one slot and made up in another.

use std::collections::HashSet;

use super::estimate::Estimate;
use super::search::{Misses, PER_CHANGE, Search};
use super::wardrobe::{Fitting, Outfit, Owned, Rest, Total};

const MOST_OUTFITS: usize = 100;
const MOST_FITTINGS: usize = 27;
/// Whatever their price, this many of those that miss the rules least go on.
const SOUNDEST: usize = 5;
/// In gems: making up a miss takes a little more than one, and room to spare frees a little less.
const MAKING_UP: f64 = 1.2;
const FREEING: f64 = 0.6;

#[derive(Clone, Copy)]
pub struct Guess {
    misses: Misses,
    value: f64,
    /// The value, with the room under each rule bought or sold.
    pub priced: f64,
    /// Equal for those with much the same room.
    kind: u64,
}

pub struct Sweep<'s, 'a> {
    pub search: &'s Search<'a>,
    pub estimate: &'s Estimate,
}

impl<'a> Sweep<'_, 'a> {
    fn guess(&self, total: &Total) -> Guess {
        let (tank, boss) = (self.search.tank(total), &*self.search.question.burst.boss);
        let value = self.estimate.of(&tank, boss) + PER_CHANGE * total.cost;
        let (mut priced, mut kind) = (value, total.meta.map_or(0, |(gem, _)| u64::from(gem.id)));
        for rule in &self.search.rules {
            let spare = rule.spare(total, &tank, boss);
            priced -= self.estimate.price * spare * if spare < 0.0 { MAKING_UP } else { FREEING };
            kind = kind.wrapping_mul(1_000_003).wrapping_add((spare * 4.0).floor() as i64 as u64);
        }
        Guess { misses: self.search.misses(total, &tank), value, priced, kind }
    }

    /// The best of each kind, then the soundest.
    fn shortlist<T: Copy>(mut all: Vec<(Guess, T)>, most: usize) -> Vec<(Guess, T)> {
        all.sort_by(|a, b| a.0.priced.total_cmp(&b.0.priced));
        let mut kinds = HashSet::new();
        let mut kept: Vec<_> =
            all.extract_if(.., |(guess, _)| kinds.len() < most && kinds.insert(guess.kind)).collect();
        // With few rules there are few kinds, and the estimate's own errors call for some choice.
        kept.extend(all.drain(..(most / 2).saturating_sub(kept.len()).min(all.len())));
        if all.len() > SOUNDEST {
            all.select_nth_unstable_by(SOUNDEST, |a, b| a.0.order(&b.0));
        }
        kept.extend(all.into_iter().take(SOUNDEST));
        kept
    }

    /// The likeliest ways to gem and enchant one piece, beside the rest of an outfit.
    pub fn fittings(&self, rest: &Rest, place: usize, owned: &'a Owned) -> Vec<(Guess, Fitting<'a>)> {
        let guess = |fitting: Fitting<'a>| (self.guess(&rest.with(place, &fitting)), fitting);
        let mut list = vec![guess(owned.as_it_is())];
        for &socket in &owned.open_sockets {
            let regemmed = list.iter().flat_map(|(_, fitting)| fitting.regemmed(socket, &self.search.wardrobe.gems));
            // A socket bonus pays only at the last socket, so those on their way to it are listed apart.
            let (matching, others) = regemmed.map(guess).partition(|(_, it): &(_, Fitting)| it.matches_sockets(socket));
            list = [matching, others].into_iter().flat_map(|part| Self::shortlist(part, MOST_FITTINGS / 3)).collect();
        }
        let enchanted = list.iter().flat_map(|(_, fitting)| fitting.reenchanted());
        Self::shortlist(enchanted.map(guess).collect(), MOST_FITTINGS)
    }

    /// The outfits that look best, the soundest first.
    pub fn run(&self, start: &Outfit<'a>, is_backwards: bool) -> Vec<Outfit<'a>> {
        let mut outfits = vec![(self.guess(&Rest::of(start, None).total()), start.clone())];
        let mut places = Vec::from_iter(0..start.len());
        if is_backwards {
            places.reverse();
        }
        for place in places {
            let rest = Rest::of(start, Some(place));
            let choices = self.search.racks[place].iter().flat_map(|owned| self.fittings(&rest, place, owned));
            let choices = Self::shortlist(choices.collect(), MOST_FITTINGS);
            let choices: Vec<Fitting> = choices.into_iter().map(|(_, fitting)| fitting).collect();
            let mut tried = Vec::new();
            for (from, (guess, outfit)) in outfits.iter().enumerate() {
                let rest = Rest::of(outfit, Some(place));
                let others = choices.iter().filter(|choice| !choice.is(&outfit[place]));
                tried.push((*guess, (from, outfit[place])));
                tried.extend(others.map(|choice| (self.guess(&rest.with(place, choice)), (from, *choice))));
            }
            let changed = |(guess, (from, fitting)): (Guess, (usize, Fitting<'a>))| {
                let mut outfit = outfits[from].1.clone();
                outfit[place] = fitting;
                (guess, outfit)
            };
            outfits = Self::shortlist(tried, MOST_OUTFITS).into_iter().map(changed).collect();
        }
        outfits.sort_by(|a, b| a.0.order(&b.0));
        outfits.into_iter().map(|(_, outfit)| outfit).collect()
    }
}

impl Guess {
    fn order(&self, other: &Self) -> std::cmp::Ordering {
        self.misses.cmp(&other.misses).then(self.value.total_cmp(&other.value))
    }
}
