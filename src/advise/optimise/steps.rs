//! The way from the worn set to the best one, as a list to work down.

use super::search::Search;
use super::wardrobe::{Fitting, Outfit};
use crate::gear::loadout::Piece;
use crate::gear::slot::Slot;

/// A new item, one piece's gems, or one enchant.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub slot: Slot,
    /// With an id of 0 for an empty slot.
    pub before: Piece,
    /// The new item as it lies in the bags, or else the same as `before`.
    pub starts_as: Piece,
    pub after: Piece,
    /// With this step and all before it.
    pub death: f64,
    pub keeps_rules: bool,
}

/// Each time the one that gains most, among those that miss the rules least.
pub fn in_order<'a>(search: &Search<'a>, mut outfit: Outfit<'a>) -> Vec<Step> {
    let mut steps = Vec::new();
    loop {
        let tried =
            (0..outfit.len()).flat_map(|place| moves(outfit[place], search.best[place]).map(move |it| (place, it)));
        let judge = |(place, fitting): (usize, Fitting<'a>)| {
            let mut next = outfit.clone();
            next[place] = fitting;
            (search.misses_of(&next), search.question.death(&search.tank_of(&next)), place, next)
        };
        let order = |a: &(_, f64, _, _), b: &(_, f64, _, _)| Ord::cmp(&a.0, &b.0).then(a.1.total_cmp(&b.1));
        let Some((after, death, place, next)) = tried.map(judge).min_by(order) else { return steps };
        let (old, new) = (outfit[place], next[place]);
        let starts_as = if std::ptr::eq(old.owned, new.owned) { old.piece() } else { new.owned.piece.clone() };
        let keeps_rules = after <= search.misses_of(&search.best);
        steps.push(Step {
            slot: Slot::ALL[place],
            before: old.piece(),
            starts_as,
            after: new.piece(),
            death,
            keeps_rules,
        });
        outfit = next;
    }
}

fn moves<'a>(now: Fitting<'a>, goal: Fitting<'a>) -> impl Iterator<Item = Fitting<'a>> {
    let ways = match std::ptr::eq(now.owned, goal.owned) {
        true => vec![Fitting { gems: goal.gems, ..now }, Fitting { enchant: goal.enchant, ..now }],
        false => vec![goal],
    };
    ways.into_iter().filter(move |way| !way.is(&now))
}
