//! The line of `/optimize`, most of which `/upgrade` shares.

use crate::advise::optimise::{Problem, Wishes};
use crate::commands::gear::read::{Whose, check_set_name};
use crate::commands::pasted;
use crate::formats::character;
use crate::gear::loadout::{Loadout, Piece};
use crate::line::draft::Draft;
use crate::line::scope::Scope;
use crate::line::tokens::Tokens;
use crate::line::vocabulary::Flag;
use crate::line::wishes::{self, Asked};
use crate::line::worn::Worn;
use crate::line::{LONGEST_LINE, check_length, options};
use crate::solve::burst::question::Question;
use crate::solve::pull::backing::RaidChanges;
use crate::text::{Result, quoted, refuse};

/// A set of items, a boss, and what may change.
#[derive(Clone, Debug)]
pub struct Outfitting {
    pub worn: Worn,
    pub loadout: Loadout,
    pub bags: Vec<Piece>,
    pub whose: Whose,
    pub question: Question,
    pub raid: RaidChanges,
    pub wishes: Wishes,
    /// Of the same boss, as they are typed.
    pub other_bursts: Vec<String>,
    /// What was understood. `None` for a pasted export, which no line can hold.
    pub line: Option<String>,
}

#[derive(Clone, Debug)]
pub struct OptimizeLine {
    pub outfitting: Outfitting,
    /// The name to save the result under.
    pub save: Option<String>,
}

/// The line's own words, and its pasted export.
pub fn words(line: &str) -> Result<(Tokens, Option<&str>)> {
    let (words, pasted) = character::split(line);
    let words = words.join(" ");
    check_length(words.trim(), LONGEST_LINE)?;
    Ok((Tokens::new(&words)?, pasted))
}

impl OptimizeLine {
    pub fn read(line: &str, scope: &Scope) -> Result<Self> {
        let (mut words, pasted) = words(line)?;
        let asked = Asked::take(&mut words, scope, false)?;
        if let Some(slot) = asked.slots.first() {
            refuse!("optimize-slot", word = quoted(slot.word()));
        }
        let outfitting = Outfitting::read(Draft::read(words, scope)?, pasted, asked.wishes, scope)?;
        let usual = || format!("best-{}", outfitting.question.burst.boss.id).chars().take(24).collect();
        let save = asked.save.map(|name| name.unwrap_or_else(usual));
        save.iter().try_for_each(|name| check_set_name(name, scope))?;
        Ok(Self { outfitting, save })
    }
}

impl Outfitting {
    pub fn read(mut draft: Draft, pasted: Option<&str>, mut wishes: Wishes, scope: &Scope) -> Result<Self> {
        let export = pasted.map(|pasted| character::read(pasted, draft.numbers.class)).transpose()?;
        let pasted_bags = export.map(|export| pasted::put_in(&mut draft, export)).transpose()?.flatten();
        let owner = draft.owner.or_else(|| scope.own_tank()).filter(|_| draft.pasted.is_none());
        draft.needed_burst()?;
        if owner.is_none() && draft.pasted.is_none() {
            refuse!("optimize-needs-items");
        }
        let worn = draft.worn(scope)?;
        let Some(loadout) = worn.gear.loadout().cloned() else { refuse!("optimize-needs-items") };
        let question = draft.question(&worn.gear.sheet, scope)?;
        let raid = draft.raid_changes()?;
        draft.refuse_leftovers()?;
        if wishes.phase == 0 {
            wishes.phase = question.burst.boss.tier().phase;
        }
        let other = owner.filter(|tank| tank.member != Some(scope.member));
        let mut words = Vec::from_iter(other.map(|tank| format!("for=\"{}\"", tank.name)));
        if let Some(tank) = owner {
            words.push(format!("set={}", tank.sets[tank.find(draft.set.as_deref())?].name));
        }
        words.push(options::write_question(&question, &worn.gear.sheet));
        words.extend(changes_to_gear(&draft).into_iter().chain(options::write_raid_changes(&raid)));
        words.extend(wishes::write(&wishes));
        let other_bursts = scope.catalog.bursts_of(&question.burst.boss.id).filter(|it| it.id() != question.burst.id());
        Ok(Self {
            other_bursts: other_bursts.map(|burst| quoted(burst.id())).collect(),
            bags: pasted_bags.map_or_else(|| owner.map_or(Ok(Vec::new()), |tank| tank.carried()), Ok)?,
            whose: other.map_or(Whose::Own, |tank| Whose::Named(tank.name.clone())),
            line: pasted.is_none().then(|| words.join(" ")),
            worn,
            loadout,
            question,
            raid,
            wishes,
        })
    }

    pub fn problem(&self) -> Problem<'_> {
        Problem { gear: &self.worn.gear, worn: &self.loadout, bags: &self.bags, wishes: &self.wishes }
    }
}

fn changes_to_gear(draft: &Draft) -> Vec<String> {
    let without = draft.without.iter().filter(|buff| !buff.passes);
    let mut words: Vec<String> = draft.buffs.iter().map(|buff| buff.id.clone()).collect();
    words.extend(without.map(|buff| format!("{} {}", Flag::No.word(), buff.id)));
    words.extend(draft.numbers.values.iter().map(|(key, rank)| format!("{}={rank}", key.word())));
    words.extend(draft.race.map(|race| format!("race={}", race.id())));
    words
}
