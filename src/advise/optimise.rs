//! The gems, enchants and items that best survive one burst. `docs/optimising.md` explains the search.

pub mod estimate;
pub mod rules;
pub mod search;
mod steps;
pub mod sweep;
pub mod wardrobe;

use self::rules::Rule;
use self::search::Search;
pub use self::steps::Step;
use self::wardrobe::Wardrobe;
use crate::gear::Gear;
use crate::gear::loadout::{Loadout, Piece};
use crate::gear::slot::Slot;
use crate::solve::burst::question::Question;
use crate::solve::progress::Progress;

/// What the player asks for, beyond survival.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wishes {
    pub phase: u8,
    pub uncrushable: bool,
    pub health: Option<f64>,
    /// No epic gems.
    pub cheap: bool,
    pub keeps_gems: bool,
    pub keeps_enchants: bool,
    pub keeps_items: bool,
    pub kept: Vec<Slot>,
}

/// A set of items, and what its owner could change.
#[derive(Clone, Copy)]
pub struct Problem<'a> {
    pub gear: &'a Gear,
    pub worn: &'a Loadout,
    pub bags: &'a [Piece],
    pub wishes: &'a Wishes,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Optimised {
    /// Longer than the one asked, if that cannot kill the best set.
    pub question: Question,
    pub loadout: Loadout,
    /// Before and after.
    pub deaths: [f64; 2],
    pub steps: Vec<Step>,
    /// The rules that cannot be kept, each with the least that it can be missed by.
    pub unmet: Vec<(Rule, f64)>,
}

pub fn optimise(problem: Problem, asked: &Question, progress: &Progress) -> Optimised {
    let wardrobe = Wardrobe::new(problem, asked);
    let mut search = Search::new(problem, &wardrobe, asked);
    let unmet = search.drop_unreachable_rules();
    progress.plan(search::STAGES);
    search.find_best(progress);
    let worn = wardrobe.worn();
    let deaths = [&worn, &search.best].map(|outfit| search.question.death(&search.tank_of(outfit)));
    let steps = steps::in_order(&search, worn);
    Optimised { loadout: search.loadout(&search.best), question: search.question, deaths, steps, unmet }
}
