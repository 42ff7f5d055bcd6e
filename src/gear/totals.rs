//! From a loadout to its character sheet, with the game's own rounding. `docs/gear.md` has the formulas.

use super::character::Gain;
use super::loadout::Loadout;
use super::sockets;
use crate::game::effects::Effects;
use crate::game::rules::RULES;
use crate::game::sheet::{Auras, Chances, School, Tank};
use crate::game::stats::{Points, Stat};
use crate::game::talents::{Talent, Talents};

/// Keeps a product such as 100 x 1.1 x 1.1 from being rounded down past its whole number.
const NUDGE: f64 = 1e-6;

#[derive(Clone, Debug, PartialEq)]
pub struct Totals {
    pub strength: f64,
    pub agility: f64,
    pub stamina: f64,
    pub health: f64,
    pub armor: f64,
    pub block_value: f64,
    /// Skill.
    pub defense: f64,
    /// In percent.
    pub dodge: f64,
    pub parry: f64,
    pub block: f64,
    /// Rating.
    pub resilience: f64,
    pub resistances: [f64; 5],
}

/// The sum of each stat.
struct Sums([f64; Stat::COUNT]);

impl Sums {
    fn add(&mut self, points: &Points) {
        for (stat, amount) in points {
            self.0[*stat as usize] += amount;
        }
    }

    fn of(&self, stat: Stat) -> f64 {
        self.0[stat as usize]
    }

    fn scale(&self, stat: Stat) -> f64 {
        1.0 + self.of(stat) / 100.0
    }

    fn worn(loadout: &Loadout, is_in_form: bool) -> Self {
        let mut sums = Self([0.0; Stat::COUNT]);
        sums.add(&loadout.born().stats);
        let is_meta_active = matches!(loadout.meta(), Some((_, None)));
        for piece in loadout.items.values() {
            piece.known_gems().filter(|gem| is_meta_active || !gem.is_meta()).for_each(|gem| sums.add(&gem.stats));
            piece.enchanted_with().into_iter().for_each(|enchant| sums.add(&enchant.stats));
            let Some(item) = piece.item() else { continue };
            sums.add(&item.stats);
            if piece.has_socket_bonus() {
                sums.add(&item.bonus);
            }
            if let Some((_, points)) = piece.suffix.and_then(|suffix| sockets::suffix(suffix, item)) {
                sums.add(&points);
            }
        }
        let bonuses = loadout.set_bonuses().into_iter().filter(|(_, bonus)| is_in_form || !bonus.needs_form);
        bonuses.for_each(|(_, bonus)| sums.add(&bonus.stats));
        sums
    }
}

/// What talents and form give, each in a list.
fn gains(loadout: &Loadout, is_in_form: bool) -> Vec<(Gain, f64)> {
    let form = loadout.class.basics().form.iter().filter(|_| is_in_form);
    let mut gains: Vec<_> = form.map(|(gain, amount)| (*gain, *amount)).collect();
    for talent in loadout.class.sheet_talents().filter(|talent| is_in_form || !talent.needs_form) {
        let rank = loadout.rank(talent.place);
        gains.extend(
            talent.gives.iter().filter_map(|(gain, ranks)| Some((*gain, *ranks.iter().take(rank).next_back()?))),
        );
    }
    gains
}

impl Totals {
    /// A druid is in Dire Bear Form.
    pub fn new<'a>(loadout: &Loadout, buffs: impl IntoIterator<Item = &'a Points>) -> Self {
        Self::in_form(loadout, buffs, true)
    }

    pub fn in_form<'a>(loadout: &Loadout, buffs: impl IntoIterator<Item = &'a Points>, is_in_form: bool) -> Self {
        let mut sums = Sums::worn(loadout, is_in_form);
        buffs.into_iter().for_each(|buff| sums.add(buff));
        let gains = gains(loadout, is_in_form);
        let each = |wanted: Gain| gains.iter().filter(move |(gain, _)| *gain == wanted).map(|(_, amount)| amount);
        let times = |gain| each(gain).product::<f64>();
        let plus = |gain| each(gain).sum::<f64>();
        let floor = |amount: f64| (amount + NUDGE).floor();

        let kings = sums.scale(Stat::StaminaPercent);
        let attribute = |stat, gain| floor((sums.of(stat) + sums.of(Stat::Attributes)) * times(gain) * kings);
        let strength = attribute(Stat::Strength, Gain::Strength);
        let agility = attribute(Stat::Agility, Gain::Agility);
        let stamina = attribute(Stat::Stamina, Gain::Stamina);

        let (class, basics, born) = (loadout.class.rules(), loadout.class.basics(), loadout.born());
        let (per, rating) = (&RULES.attributes, &RULES.rating);
        let health = class.base_health + per.health_per_stamina * stamina + sums.of(Stat::Health);
        let item_armor = ((sums.of(Stat::Armor) * times(Gain::ItemArmor) / NUDGE).round() * NUDGE).round_ties_even();
        let base_armor = (item_armor + per.armor_per_agility * agility) * sums.scale(Stat::ArmorPercent);
        let defense = RULES.table.base_defense + plus(Gain::Defense) + floor(sums.of(Stat::Defense) / rating.defense);
        let from_defense = RULES.table.per_defense * (defense - RULES.table.base_defense);
        let dodge = agility / class.agility_per_dodge + sums.of(Stat::Dodge) / class.rates.dodge + from_defense;
        let parry = basics.parry + sums.of(Stat::Parry) / rating.parry + from_defense + plus(Gain::Parry);
        let block = basics.block + sums.of(Stat::Block) / rating.block + from_defense + plus(Gain::Block);
        let block_value = sums.of(Stat::BlockValue) + strength / per.strength_per_block_value - 1.0;
        let block_value = floor(block_value * times(Gain::BlockValue) * sums.scale(Stat::BlockValuePercent));
        let with_shield = f64::from(loadout.has_shield());
        let resistance =
            |school| Stat::resistance(school).map_or(0.0, |stat| sums.of(stat)) + sums.of(Stat::Resistance);
        Self {
            strength,
            agility,
            stamina,
            health: floor(health * (1.0 + born.health_percent / 100.0)),
            armor: floor(base_armor.round() + sums.of(Stat::BonusArmor)),
            block_value: block_value * with_shield,
            defense,
            dodge: (basics.dodge + born.dodge + dodge + plus(Gain::Dodge)).max(0.0),
            parry: parry * f64::from(loadout.class.has_shield()),
            block: block * with_shield,
            resilience: sums.of(Stat::Resilience),
            resistances: School::RESISTED.map(|school| resistance(school).max(0.0)),
        }
    }

    pub fn tank(&self, loadout: &Loadout) -> Tank {
        let mut talents = Talents::USUAL;
        Talent::of(loadout.class).for_each(|talent| talents.set(talent, talent.about().rank_in(&loadout.talents)));
        // No finer than a line holds them, so that a reply's line reads back as the same tank.
        let [dodge, parry, block] = [self.dodge, self.parry, self.block].map(|chance| (chance * 1e4).round() / 1e4);
        Tank {
            class: loadout.class,
            health: self.health,
            armor: self.armor,
            block_value: self.block_value,
            chances: Chances::Sheet { dodge, parry, block },
            defense: Some(self.defense),
            resilience: Some(self.resilience),
            resistances: self.resistances,
            talents,
            effects: loadout.items.values().fold(Effects::default(), |all, piece| all.and(Effects::of(piece.id))),
            auras: Auras::NONE,
        }
    }
}
