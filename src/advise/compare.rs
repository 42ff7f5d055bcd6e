//! Two or more ways to gear one tank, each worked out in full.

use super::side::Side;
use super::verdict::Judgement;
use crate::game::caps::{self, Cap, Check};
use crate::game::sheet::Tank;
use crate::solve::burst::question::Question;
use crate::solve::pull::Pull;

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub death: f64,
    /// On the burst that tells the sides apart.
    pub ranking_death: f64,
    pub caps: Vec<Check>,
    /// Caps that the tank met before and this side does not, or may not.
    pub broken: Vec<Check>,
    /// In a whole pull, where the sides differ in trinkets that a burst leaves out.
    pub pull_death: Option<f64>,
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
        let is_pulled = tanks.iter().any(|tank| tank.effects != tanks[0].effects);
        let standing = |Side { tank, gear, .. }: &Side| {
            let pull = || Judgement::new(&Pull::usual(question.burst.clone(), gear, &Default::default()), *tank).death;
            let caps = check(tank);
            // A sheet's crit cap turns unchecked when its defense stops being enough. Four numbers never say.
            let is_in_doubt = |check: &Check| check.is_short() || tank.has_sheet() && !check.is_met();
            let broken = caps.iter().filter(|check| met.contains(&check.cap) && is_in_doubt(check)).copied().collect();
            Standing {
                death: question.death(tank),
                ranking_death: lengthened.death(tank),
                caps,
                broken,
                pull_death: is_pulled.then(pull),
            }
        };
        Self {
            longer: lengthened.hits.filter(|_| lengthened != *question),
            sides: sides.iter().map(standing).collect(),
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
