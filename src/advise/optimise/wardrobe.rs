//! What can go in each slot, and what a choice of those adds up to.

use super::{Problem, Wishes};
use crate::game::effects::Effects;
use crate::game::sheet::{Class, School, Tank};
use crate::game::stats::{Points, Stat};
use crate::gear::audit::{self, Unknown};
use crate::gear::enchants::{ENCHANTS, Enchant};
use crate::gear::items::{self, Item, Quality, Threat};
use crate::gear::loadout::{Loadout, MOST_GEMS, Piece};
use crate::gear::slot::{Fits, Slot};
use crate::gear::sockets::{self, COLOURS, Needs, SetBonus};
use crate::gear::totals::Sums;
use crate::solve::burst::question::Question;

/// In ordinary changes. Leaving a gap costs more than filling it, so that it is filled even for no gain.
const GAP: f64 = 2.0;
/// A unique gem has to be farmed.
const UNIQUE_GEM: f64 = 1.75;
/// A good enchant goes only for a clear gain, since it cost gold and may give threat or run speed.
const LOST_ENCHANT: f64 = 4.0;

pub struct Wardrobe {
    /// For each of [`Slot::ALL`], with the worn piece first.
    pub racks: Vec<Vec<Owned>>,
    /// Those that no ordinary gem outdoes.
    pub gems: Vec<&'static Item>,
    pub lesser_gems: Vec<&'static Item>,
    enchants: Vec<&'static Enchant>,
    wishes: Wishes,
}

/// A piece as its owner has it now.
#[derive(Clone)]
pub struct Owned {
    /// Its id is 0 for an empty slot.
    pub piece: Piece,
    pub item: Option<&'static Item>,
    /// Tells the same ring in two racks from two that are alike.
    place_in_bags: Option<usize>,
    sums: Sums,
    effects: Effects,
    /// Empty unless one of them adds to the sheet.
    set_bonuses: &'static [SetBonus],
    gems: [Option<&'static Item>; MOST_GEMS],
    enchant: Option<&'static Enchant>,
    /// The places of the sockets that may change.
    pub open_sockets: Vec<usize>,
    pub other_enchants: Vec<&'static Enchant>,
}

/// A piece with some gems and an enchant.
#[derive(Clone, Copy)]
pub struct Fitting<'a> {
    pub owned: &'a Owned,
    pub gems: [Option<&'static Item>; MOST_GEMS],
    pub enchant: Option<&'static Enchant>,
}

/// A fitting for each of [`Slot::ALL`].
pub type Outfit<'a> = Vec<Fitting<'a>>;

/// What some fittings add up to.
#[derive(Clone, Copy, Default)]
pub struct Total {
    pub sums: Sums,
    pub effects: Effects,
    pub has_shield: bool,
    pub colours: [usize; 3],
    pub meta: Option<(&'static Item, Option<&'static Needs>)>,
    /// Unique things that are worn twice.
    pub clashes: usize,
    /// In gold and bother, counted in ordinary changes.
    pub cost: f64,
}

/// All of an outfit but one slot.
#[derive(Default)]
pub struct Rest {
    total: Total,
    uniques: Vec<u32>,
    from_bags: Vec<usize>,
    set_pieces: Vec<&'static [SetBonus]>,
}

impl Wardrobe {
    pub fn new(Problem { gear, worn, bags, wishes }: Problem, question: &Question) -> Self {
        let has = worn.qualifications();
        let has_faction = has.iter().any(|it| ["aldor", "scryers"].contains(it));
        let is_allowed = |needed: &Option<String>| match needed.as_deref() {
            Some("aldor" | "scryers") if !has_faction => true,
            needed => needed.is_none_or(|needed| has.contains(&needed)),
        };
        let is_useful = usefulness(&gear.sheet, question);
        let helps = |points: &Points| points.keys().any(|stat| is_useful(*stat));
        let is_offered = |gem: &&Item| {
            let is_affordable = !wishes.cheap || gem.quality < Quality::Epic;
            gem.phase.is_some_and(|phase| phase <= wishes.phase) && is_affordable && is_allowed(&gem.profession)
        };
        let offered: Vec<&Item> = items::good_gems().filter(is_offered).filter(|gem| helps(&gem.stats)).collect();
        let is_best = |gem: &&Item| !offered.iter().any(|other| outdoes(other, gem, &is_useful));
        let (gems, lesser_gems) = offered.iter().copied().partition(is_best);
        let is_current = |it: &&Enchant| !it.outdated && it.offered != Some(false) && it.phase <= Some(wishes.phase);
        let enchants = ENCHANTS.iter().filter(is_current).filter(|it| is_allowed(&it.needs) && helps(&it.stats));
        let mut wardrobe =
            Self { racks: Vec::new(), gems, lesser_gems, enchants: enchants.collect(), wishes: wishes.clone() };

        let is_spare = |piece: &&Piece| !wishes.keeps_items && worn.items.values().all(|other| other != *piece);
        let spares: Vec<(usize, &Piece)> = bags.iter().filter(is_spare).enumerate().collect();
        for slot in Slot::ALL {
            let is_kept = wishes.kept.contains(&slot);
            let mut rack = vec![wardrobe.owned(worn.items.get(&slot).cloned().unwrap_or_default(), is_kept)];
            let own = &rack[0].piece.clone();
            let has_kept = |piece: &Piece| piece.enchanted_with().is_some_and(|enchant| enchant.kept);
            // A second copy of what is worn would only be a roundabout way to change its gems.
            let is_other =
                |piece: &Piece| (piece.id, piece.suffix) != (own.id, own.suffix) && has_kept(piece) >= has_kept(own);
            let fits = |piece: &Piece| {
                !is_kept && is_other(piece) && piece.item().is_some_and(|item| can_take(worn, slot, item))
            };
            for (place, piece) in spares.iter().filter(|(_, piece)| fits(piece)) {
                rack.push(Owned { place_in_bags: Some(*place), ..wardrobe.owned((*piece).clone(), false) });
            }
            wardrobe.racks.push(rack);
        }
        wardrobe
    }

    /// What is not known stays as it is, since it may be better than anything that is.
    pub fn owned(&self, piece: Piece, is_kept: bool) -> Owned {
        let (item, enchant) = (piece.item(), piece.enchanted_with());
        let gems: [_; MOST_GEMS] = std::array::from_fn(|place| piece.gems.get(place).and_then(|gem| items::item(*gem)));
        let is_open = |(place, (_, gem)): &(usize, (char, u32))| {
            !is_kept && (*gem == 0 || !self.wishes.keeps_gems && gems[*place].is_some())
        };
        let is_unknown = audit::unknown_in(&piece).any(|it| matches!(it, Unknown::Enchant(_)));
        let keeps_enchant = is_kept || is_unknown || enchant.is_some_and(|it| self.stays(it));
        let is_other =
            |other: &&Enchant| item.is_some_and(|item| other.goes_on(item)) && Some(other.id) != piece.enchant;
        let mut sums = Sums::default();
        sums.add_piece(&Piece { enchant: None, gems: Vec::new(), ..piece.clone() });
        let bonuses = item.and_then(|item| item.set.as_deref()).map(sockets::bonuses_of);
        Owned {
            item,
            place_in_bags: None,
            sums,
            effects: Effects::of(piece.id),
            set_bonuses: bonuses.filter(|all| all.iter().any(|bonus| !bonus.stats.is_empty())).unwrap_or_default(),
            gems: gems.map(|gem| gem.filter(|gem| !gem.colours.is_empty())),
            enchant,
            open_sockets: piece.sockets().enumerate().filter(is_open).map(|(place, _)| place).collect(),
            other_enchants: self.enchants.iter().copied().filter(|it| !keeps_enchant && is_other(it)).collect(),
            piece,
        }
    }

    fn stays(&self, enchant: &Enchant) -> bool {
        let is_casters = enchant.on.contains(&Fits::Weapon) && enchant.threat.contains_key(&Threat::SpellDamage);
        enchant.kept || is_casters || self.wishes.keeps_enchants
    }

    pub fn worn(&self) -> Outfit<'_> {
        self.racks.iter().map(|rack| rack[0].as_it_is()).collect()
    }
}

/// Whether a tank would put this item in this slot, with the other hand as it is.
pub fn can_take(worn: &Loadout, slot: Slot, item: &Item) -> bool {
    let has_two_hander = worn.item_in(Slot::MainHand).is_some_and(|weapon| weapon.fits == Fits::TwoHand);
    let suits_hands = match slot {
        Slot::MainHand if item.fits == Fits::TwoHand => {
            !worn.class.has_shield() && !worn.items.contains_key(&Slot::OffHand)
        }
        // Most of a paladin's threat is on the weapon.
        Slot::MainHand if worn.class == Class::Paladin => {
            let spell_damage = |item: &Item| item.threat.get(&Threat::SpellDamage).copied().unwrap_or(0.0);
            2.0 * spell_damage(item) >= worn.item_in(slot).map_or(0.0, spell_damage)
        }
        Slot::OffHand => !has_two_hander && item.is_shield() == worn.class.has_shield(),
        _ => true,
    };
    item.fits.slots().contains(&slot) && item.suits(worn.class) && suits_hands
}

fn usefulness(tank: &Tank, question: &Question) -> impl Fn(Stat) -> bool + use<> {
    let (tank, mut resisted) = (*tank, question.weighed_stats(tank));
    resisted.extend(Stat::resistance(question.burst.boss.school()));
    resisted.retain(|stat| School::RESISTED.into_iter().any(|school| Stat::resistance(school) == Some(*stat)));
    move |stat| match stat {
        Stat::Resistance => !resisted.is_empty(),
        _ if stat.is_resistance() => resisted.contains(&stat),
        Stat::Strength => tank.class.has_shield(),
        _ => tank.counts(stat),
    }
}

/// Of two that are alike, the ordinary one or the older wins.
fn outdoes(gem: &Item, other: &Item, is_useful: &impl Fn(Stat) -> bool) -> bool {
    let is_as_good = |a: &Item, b: &Item| {
        let has_as_much = |(stat, amount): (&Stat, &f64)| !is_useful(*stat) || a.stats.get(stat) >= Some(amount);
        b.colours.chars().all(|colour| a.colours.contains(colour)) && b.stats.iter().all(has_as_much)
    };
    let wins_tie = (gem.unique, gem.id) < (other.unique, other.id);
    !gem.unique && !gem.is_meta() && is_as_good(gem, other) && (wins_tie || !is_as_good(other, gem))
}

impl Owned {
    pub fn as_it_is(&self) -> Fitting<'_> {
        Fitting { owned: self, gems: self.gems, enchant: self.enchant }
    }

    fn socket_colours(&self) -> &'static [u8] {
        self.item.map_or(&[], |item| item.sockets.as_bytes())
    }
}

impl<'a> Fitting<'a> {
    /// With each of these gems that fits the socket, and with the one that it came with.
    pub fn regemmed(self, place: usize, gems: &[&'static Item]) -> impl Iterator<Item = Self> {
        let (is_meta, own) = (self.owned.socket_colours()[place] == b'M', self.owned.gems[place]);
        let others = gems.iter().copied().filter(move |gem| gem.is_meta() == is_meta && Some(*gem) != own);
        own.into_iter().chain(others).map(move |gem| {
            let mut fitting = self;
            fitting.gems[place] = Some(gem);
            fitting
        })
    }

    pub fn reenchanted(self) -> impl Iterator<Item = Self> {
        let others = self.owned.other_enchants.iter().copied().map(Some);
        let Self { owned, gems, .. } = self;
        [owned.enchant].into_iter().chain(others).map(move |enchant| Self { owned, gems, enchant })
    }

    /// Of the sockets up to and with this one.
    pub fn matches_sockets(&self, last: usize) -> bool {
        let mut sockets = self.owned.socket_colours().iter().zip(&self.gems).take(last + 1);
        sockets.all(|(colour, gem)| gem.is_some_and(|gem| gem.colours.as_bytes().contains(colour)))
    }

    pub fn is(&self, other: &Self) -> bool {
        let enchant = |fitting: &Self| fitting.enchant.map(|enchant| enchant.id);
        std::ptr::eq(self.owned, other.owned) && self.gems == other.gems && enchant(self) == enchant(other)
    }

    pub fn piece(&self) -> Piece {
        let own = &self.owned.piece;
        let gem = |place: usize| self.gems[place].map_or(own.gems.get(place).copied().unwrap_or(0), |gem| gem.id);
        let enchant = self.enchant.map(|enchant| enchant.id).or(own.enchant).unwrap_or(0);
        Piece::new(own.id, enchant, (0..MOST_GEMS).map(gem), own.suffix.unwrap_or(0))
    }

    fn uniques(&self) -> impl Iterator<Item = u32> {
        self.gems.iter().chain([&self.owned.item]).flatten().filter_map(|item| item.unique_as())
    }

    fn cost(&self) -> f64 {
        let owned = self.owned;
        let gem = |place: &usize| match self.gems[*place] {
            None => GAP,
            gem if gem == owned.gems[*place] => 0.0,
            Some(gem) if gem.unique => UNIQUE_GEM,
            Some(_) => 1.0,
        };
        let enchant = match (owned.enchant, self.enchant) {
            (None, None) => GAP * f64::from(!owned.other_enchants.is_empty()),
            (Some(old), Some(new)) if old.id == new.id => 0.0,
            (Some(old), _) if !old.outdated => LOST_ENCHANT,
            _ => 1.0,
        };
        let item = if owned.piece.id == 0 { GAP } else { f64::from(owned.place_in_bags.is_some()) };
        item + enchant + owned.open_sockets.iter().map(gem).sum::<f64>()
    }
}

impl Rest {
    /// Without the slot at `left_out`, if there is one.
    pub fn of(outfit: &[Fitting], left_out: Option<usize>) -> Self {
        let mut rest = Self::default();
        for (place, fitting) in outfit.iter().enumerate().filter(|(place, _)| Some(*place) != left_out) {
            rest.total = rest.with(place, fitting);
            rest.uniques.extend(fitting.uniques());
            rest.from_bags.extend(fitting.owned.place_in_bags);
            rest.set_pieces.extend(Some(fitting.owned.set_bonuses).filter(|bonuses| !bonuses.is_empty()));
        }
        rest
    }

    pub fn total(&self) -> Total {
        self.total
    }

    /// With this fitting in the slot at `place`.
    pub fn with(&self, place: usize, fitting: &Fitting) -> Total {
        let (mut total, owned) = (self.total, fitting.owned);
        total.sums += &owned.sums;
        total.effects = total.effects.and(owned.effects);
        total.has_shield |=
            Slot::ALL[place] == Slot::OffHand && owned.piece.id != 0 && owned.item.is_none_or(Item::is_shield);
        total.cost += fitting.cost();
        for gem in fitting.gems.into_iter().flatten() {
            if gem.is_meta() {
                total.meta = Some((gem, Needs::of(gem)));
                continue;
            }
            total.sums.add(&gem.stats);
            for (count, colour) in total.colours.iter_mut().zip(COLOURS) {
                *count += usize::from(gem.colours.as_bytes().contains(&(colour as u8)));
            }
        }
        fitting.enchant.into_iter().for_each(|enchant| total.sums.add(&enchant.stats));
        if let Some(item) = owned.item.filter(|item| !item.sockets.is_empty() && fitting.matches_sockets(MOST_GEMS)) {
            total.sums.add(&item.bonus);
        }
        let pieces = 1 + self.set_pieces.iter().filter(|other| std::ptr::eq(**other, owned.set_bonuses)).count();
        owned.set_bonuses.iter().filter(|bonus| bonus.pieces == pieces).for_each(|bonus| total.sums.add(&bonus.stats));
        for (earlier, id) in fitting.uniques().enumerate() {
            total.clashes +=
                usize::from(self.uniques.contains(&id) || fitting.uniques().take(earlier).any(|it| it == id));
        }
        total.clashes += usize::from(owned.place_in_bags.is_some_and(|it| self.from_bags.contains(&it)));
        total
    }
}

impl Total {
    /// The gems that its meta gem still needs.
    pub fn meta_lacks(&self) -> usize {
        self.meta.and_then(|(_, needs)| needs).map_or(0, |needs| needs.lacking(self.colours))
    }
}
