//! A quick guess at the death chance of tanks near one tank, to pick the few that are worth solving.

use rayon::prelude::*;

use crate::game::boss::Boss;
use crate::game::caps::Cap;
use crate::game::sheet::{School, Tank};
use crate::game::stats::Stat;
use crate::solve::burst::grid::LEAST_DEATH;
use crate::solve::burst::question::Question;
use crate::solve::burst::worst_case;

/// In gems' worth, either way. Health has the steps and turns, so it is sampled closely.
const HEALTH_STEPS: &[f64] = &[0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const STEPS: &[f64] = &[1.5, 5.0, 16.0];
const ARMOR_STEPS: [f64; 7] = [-8000.0, -2500.0, -500.0, 0.0, 500.0, 2500.0, 8000.0];
/// What one gem is taken to be worth on a plateau.
const LEAST_PRICE: f64 = 0.01;

/// Near 0 it moves as the logarithm does, so that equal steps are equal shares of the deaths.
pub fn log_odds(death: f64) -> f64 {
    let death = death.clamp(LEAST_DEATH, 1.0 - LEAST_DEATH);
    (death / (1.0 - death)).ln()
}

#[derive(Clone, Copy)]
enum Axis {
    /// Health, scaled by what armor does.
    Toughness,
    Uncovered,
    Avoidance,
    Crit,
    BlockValue,
    Resistance(School),
}

/// Straight lines through points that rise in x.
#[derive(Clone, Default)]
struct Curve(Vec<(f64, f64)>);

/// The change in [`log_odds`], as a sum of one curve for each axis.
#[derive(Clone, Default)]
pub struct Estimate {
    armor: Curve,
    curves: Vec<(Axis, Curve)>,
    /// What one gem's room is worth.
    pub price: f64,
}

impl Curve {
    fn at(&self, x: f64) -> f64 {
        let after = self.0.partition_point(|point| point.0 < x).clamp(1, self.0.len().max(2) - 1);
        let Some(&[(x0, y0), (x1, y1)]) = self.0.get(after - 1..=after) else { return 0.0 };
        y0 + (y1 - y0) * (x - x0) / (x1 - x0)
    }
}

impl Estimate {
    pub fn around(question: &Question, tank: &Tank) -> Self {
        let boss = &*question.burst.boss;
        let most_damage = |tank: &Tank| worst_case::surely_safe_health(&question.incoming(tank));
        let scale =
            |more: f64| (tank.armor + more, most_damage(tank) / most_damage(&tank.with(Stat::BonusArmor, more)));
        let mut estimate = Self { armor: Curve(ARMOR_STEPS.map(scale).into()), ..Self::default() };
        let mut axes = vec![(Axis::Toughness, Stat::Stamina, HEALTH_STEPS)];
        if tank.class.has_shield() {
            axes.extend([(Axis::Uncovered, Stat::Block, STEPS), (Axis::BlockValue, Stat::BlockValue, STEPS)]);
        }
        axes.extend([(Axis::Avoidance, Stat::Dodge, STEPS), (Axis::Crit, Stat::Defense, STEPS)]);
        let weighed = question.weighed_stats(tank);
        let resistances =
            School::RESISTED.into_iter().filter_map(|it| Some((Axis::Resistance(it), Stat::resistance(it)?, STEPS)));
        axes.extend(resistances.filter(|(_, stat, _)| weighed.contains(stat)));

        let centre = log_odds(question.death(tank));
        for (axis, stat, steps) in axes {
            let tanks = steps.iter().flat_map(|step| [-step, *step]).map(|gems| tank.with(stat, gems * stat.upgrade()));
            let tanks: Vec<Tank> = tanks.filter(|tank| tank.health > 0.0).collect();
            // Each curve takes what the earlier ones leave unexplained.
            let point = |tank: &Tank| {
                (estimate.read(axis, tank, boss), log_odds(question.death(tank)) - centre - estimate.of(tank, boss))
            };
            let mut points = vec![(estimate.read(axis, tank, boss), 0.0)];
            points.par_extend(tanks.par_iter().map(point));
            points.sort_by(|a, b| a.0.total_cmp(&b.0));
            points.dedup_by(|a, b| a.0 - b.0 < 1e-6);
            estimate.curves.push((axis, Curve(points)));
        }
        let gain = |stat: Stat| estimate.of(&tank.with(stat, -2.0 * stat.upgrade()), boss) / 2.0;
        estimate.price = gain(Stat::Stamina).max(-estimate.of(&tank.with(Stat::Dodge, 10.0), boss)).max(LEAST_PRICE);
        estimate
    }

    /// One that wants only stamina, or only avoidance. Either can be a peak of its own, with a valley between.
    pub fn leaning(to_stamina: bool) -> Self {
        let line = |slope: f64| Curve(vec![(0.0, 0.0), (1.0, slope)]);
        let [health, avoidance] = if to_stamina { [1.0, 0.2] } else { [0.2, 1.0] };
        let price = 0.1;
        Self {
            armor: Curve(vec![(0.0, 0.5), (15_000.0, 1.0)]),
            curves: vec![
                (Axis::Toughness, line(-price * health / 190.0)),
                (Axis::Avoidance, line(-price * avoidance / 0.53)),
            ],
            price,
        }
    }

    fn read(&self, axis: Axis, tank: &Tank, boss: &Boss) -> f64 {
        match axis {
            Axis::Toughness => tank.health * self.armor.at(tank.armor),
            Axis::Uncovered => Cap::Crush.short(tank, boss).unwrap_or(0.0),
            Axis::Avoidance => tank.avoidance(),
            Axis::Crit => Cap::Crit.short(tank, boss).unwrap_or(0.0),
            Axis::BlockValue => tank.block_value,
            Axis::Resistance(school) => tank.resistance(school),
        }
    }

    pub fn of(&self, tank: &Tank, boss: &Boss) -> f64 {
        self.curves.iter().map(|(axis, curve)| curve.at(self.read(*axis, tank, boss))).sum()
    }
}
