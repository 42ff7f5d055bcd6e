//! What trinkets and other gear do beyond their stats, from `data/gear/effects.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::stats::{Points, Stat};

static EFFECTS: LazyLock<Vec<Effect>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct File {
        effect: Vec<Effect>,
    }
    toml::from_str::<File>(include_str!("../../data/gear/effects.toml")).expect("the bundled effects are valid").effect
});

/// Two trinkets, a shield, a ring, a chest and a relic.
pub const MOST_EFFECTS: usize = 6;

#[derive(Debug, Deserialize, PartialEq)]
pub struct Effect {
    pub item: u32,
    pub comes: Trigger,
    /// In percent.
    #[serde(default)]
    pub chance: f64,
    pub stats: Points,
    #[serde(default)]
    pub lasts: f64,
    #[serde(default)]
    pub cooldown: f64,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub enum Trigger {
    Use,
    Low,
    Struck,
    Rotation,
    Shield,
}

/// One tank's, as a bit for each in the file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effects(u64);

impl Effect {
    pub fn points(&self, stat: Stat) -> f64 {
        self.stats.get(&stat).copied().unwrap_or(0.0)
    }
}

impl Effects {
    /// Empty for an item that has none.
    pub fn of(item: u32) -> Self {
        Self(EFFECTS.iter().position(|effect| effect.item == item).map_or(0, |place| 1 << place))
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn iter(self) -> impl Iterator<Item = &'static Effect> {
        let places = 0..(u64::BITS - self.0.leading_zeros()) as usize;
        places.filter(move |place| self.0 >> place & 1 == 1).map(|place| &EFFECTS[place]).take(MOST_EFFECTS)
    }
}
