//! The line of `/compare`: `LINE: A vs B`.

use crate::advise::compare::{Change, Side};
use crate::game::stats::Stat;
use crate::gear::items::{ITEM_KEYS, Item};
use crate::guild::SavedTank;
use crate::line::draft::Draft;
use crate::line::number;
use crate::line::scope::Scope;
use crate::line::tokens::{Token, Tokens};
use crate::line::vocabulary::{self, Flag};
use crate::line::worn::Worn;
use crate::name;
use crate::solve::burst::question::Question;
use crate::text::{Error, Result, quoted, refuse, text};

const MOST_SIDES: usize = 5;
const MOST_CHANGES: usize = 12;
const MOST_COUNT: f64 = 30.0;
/// Enough for the amounts that `/tank` says it takes to pass.
const MOST_POINTS: f64 = 40_000.0;
/// An uncommon gem's rating.
const LEAST_GEM_POINTS: f64 = 6.0;

#[derive(Clone, Debug)]
pub struct CompareLine {
    /// `None` when every side is a saved set and the line names no tank.
    pub base: Option<Worn>,
    pub question: Question,
    pub sides: Vec<Side>,
}

enum Meaning<'a> {
    Current,
    Stat(Stat),
    Item(&'static Item),
    Set,
    Tank(&'a SavedTank),
}

#[derive(Default)]
struct TypedSide<'a> {
    owner: Option<&'a SavedTank>,
    set: Option<String>,
    changes: Vec<Change>,
}

impl CompareLine {
    pub fn read(line: &str, scope: &Scope) -> Result<Self> {
        let whole = Tokens::new(line)?;
        let tokens = Vec::from(whole.queue.clone());
        let Some(colon) = dividing_colon(&tokens) else { refuse!("compare-usage") };
        let mut after = whole.part(&tokens[colon..]);
        let mut draft = Draft::read(whole.part(&tokens[..colon]), scope)?;
        draft.needed_burst()?;

        let owner = draft.owner.or_else(|| scope.own_tank());
        let is_versus = |word: &str| vocabulary::flag(word) == Some(Flag::Versus);
        let is_set = |key: &str| owner.is_some_and(|tank| tank.position(key).is_some());
        let is_word = |key: &str| is_versus(key) || is_times(key) || meaning(key).is_some() || is_set(key);
        after.part_chinese(is_word);
        after.part_chinese(|key| is_word(key) || !scope.tanks.keyed(key).is_empty());
        let typed: Vec<&[Token]> =
            after.queue.make_contiguous()[1..].split(|token| is_versus(&token.typed())).collect();
        if typed.len() < 2 || typed.iter().any(|side| side.is_empty()) {
            refuse!("compare-usage");
        }
        if typed.len() > MOST_SIDES {
            refuse!("compare-too-many", sides = MOST_SIDES, changes = MOST_CHANGES);
        }
        let read = |side: &&[Token]| TypedSide::read(whole.part(side), owner, scope);
        let typed: Vec<TypedSide> = typed.iter().map(read).collect::<Result<_>>()?;

        let needs_base = draft.has_tank() || typed.iter().any(|side| side.owner.is_none());
        let base = needs_base.then(|| draft.worn(scope)).transpose()?;
        // A line with a whole tank of its own lends a saved side its buffs, but not its numbers.
        if draft.numbers.tank().is_ok() {
            draft.numbers = Default::default();
        }
        let side = |typed: TypedSide| match (typed.owner, &base) {
            (Some(owner), _) => {
                let set = &owner.sets[owner.find(typed.set.as_deref())?].name;
                let label = match owner.member == Some(scope.member) {
                    true => set.clone(),
                    false => format!("{} {set}", owner.name),
                };
                Side::new(Some(label), draft.wearing(owner, Some(set), scope)?.gear, typed.changes)
            }
            (None, Some(base)) => Side::new(None, base.gear.clone(), typed.changes),
            (None, None) => refuse!("numbers-none"),
        };
        let sides: Vec<Side> = typed.into_iter().map(side).collect::<Result<_>>()?;
        let question = draft.question(base.as_ref().map_or(&sides[0].tank, |base| &base.gear.sheet), scope)?;
        draft.refuse_leftovers()?;
        Ok(Self { base, question, sides })
    }
}

/// The place of the colon before the sides, rather than of the one in `hp:19000`.
fn dividing_colon(tokens: &[Token]) -> Option<usize> {
    let follows_key = |at: usize| {
        let before = |length| Some(tokens[at.checked_sub(length)?..at].iter().map(Token::typed).collect::<String>());
        (1..=2).filter_map(before).any(|words| vocabulary::key(&words).is_some())
    };
    let mut colons = (0..tokens.len()).filter(|at| tokens[*at] == Token::Equals(':'));
    // A boss can end in a key, as `archimonde fire` does.
    colons.clone().find(|at| !follows_key(*at)).or_else(|| colons.next_back())
}

impl<'a> TypedSide<'a> {
    fn read(mut words: Tokens, owner: Option<&'a SavedTank>, scope: &Scope<'a>) -> Result<Self> {
        let mut side = Self::default();
        while !words.queue.is_empty() {
            let sign = words.queue.pop_front_if(|token| matches!(token, Token::Sign(_)));
            let amount = words.take_number();
            let times = words.queue.pop_front_if(|token| amount.is_some() && is_times(&token.typed()));
            // A bare word may be a saved set, even one called `t6`.
            let sets_of = side.owner.or(owner).filter(|_| sign.is_none() && amount.is_none());
            let (meaning, typed) = match take_meaning(&mut words, sets_of, scope)? {
                Some(found) => found,
                None => match (words.queue.pop_front(), &amount) {
                    (Some(Token::Member(id)), None) => (Meaning::Tank(scope.tank_of(id)?), String::new()),
                    (Some(Token::Word(word)), _) => return Err(unknown_change(&word)),
                    (token, _) => {
                        let word = amount.or(token.or(sign).map(|token| token.typed())).unwrap_or_default();
                        refuse!("compare-needs-name", word = quoted(&word))
                    }
                },
            };
            let direction = if sign == Some(Token::Sign('-')) { -1.0 } else { 1.0 };
            match meaning {
                Meaning::Stat(stat) => {
                    words.skip_equals();
                    let Some(amount) = amount.or_else(|| words.take_number()) else {
                        refuse!("compare-needs-amount", word = typed);
                    };
                    side.changes.push(Change::Points(stat, direction * points(&typed, &amount)?));
                }
                Meaning::Item(item) => {
                    if let Some(amount) = amount.as_ref().filter(|_| times.is_none()) {
                        check_is_count(amount, &typed)?;
                    }
                    let count = match amount.or_else(|| count_after(&mut words)) {
                        Some(count) => {
                            number::whole(&item.id, count.trim_end_matches(['x', 'X']), -MOST_COUNT..=MOST_COUNT)?
                        }
                        None => 1.0,
                    };
                    side.changes.extend((count != 0.0).then_some(Change::Items(item, (direction * count) as i32)));
                }
                _ if amount.is_some() => refuse!("compare-needs-name", word = quoted(&amount.unwrap_or_default())),
                Meaning::Current => {}
                Meaning::Set if side.set.is_none() => (side.owner, side.set) = (sets_of, Some(typed)),
                Meaning::Tank(tank) if side.owner.is_none() => side.owner = Some(tank),
                Meaning::Set | Meaning::Tank(_) => refuse!("compare-usage"),
            }
        }
        if side.changes.len() > MOST_CHANGES {
            refuse!("compare-too-many", sides = MOST_SIDES, changes = MOST_CHANGES);
        }
        Ok(side)
    }
}

fn meaning<'a>(key: &str) -> Option<Meaning<'a>> {
    let item = |key: &str| ITEM_KEYS.get(key).copied().map(Meaning::Item);
    ((vocabulary::flag(key) == Some(Flag::Current)).then_some(Meaning::Current))
        .or_else(|| vocabulary::stat(key).map(Meaning::Stat))
        .or_else(|| item(key).or_else(|| item(key.strip_suffix('s')?)))
}

/// With the words as typed. A tank's name comes last, so that it changes nobody's line.
fn take_meaning<'a>(
    words: &mut Tokens,
    sets_of: Option<&SavedTank>,
    scope: &Scope<'a>,
) -> Result<Option<(Meaning<'a>, String)>> {
    let known = |key: &str| meaning(key).is_some();
    if let Some(set) = sets_of.and_then(|owner| scope.take_set(words, owner, known)) {
        return Ok(Some((Meaning::Set, set)));
    }
    match words.take_name(meaning) {
        None => Ok(scope.take_tank(words, known)?.map(|tank| (Meaning::Tank(tank), tank.name.clone()))),
        found => Ok(found),
    }
}

fn points(typed_stat: &str, typed: &str) -> Result<f64> {
    if typed.ends_with('%') {
        refuse!("compare-no-percent", word = quoted(typed));
    }
    number::within(typed_stat, typed, number::read(typed, false)?, -MOST_POINTS..=MOST_POINTS)
}

/// What can stand between a count and its item.
fn is_times(word: &str) -> bool {
    ["x", "X", "个", "個", "颗", "顆"].contains(&word)
}

/// Players call one gem a `+15 stamina gem`, which must not be read as fifteen.
fn check_is_count(amount: &str, item: &str) -> Result<()> {
    let lower = item.to_lowercase();
    let stat = ["gem", "宝石", "寶石"].into_iter().find_map(|gem| lower.strip_suffix(gem));
    if let Some(stat) = stat.filter(|stat| vocabulary::stat(stat).is_some())
        && number::read(amount, false).is_ok_and(|amount| amount.abs() >= LEAST_GEM_POINTS)
    {
        refuse!("compare-count-or-points", amount = amount, stat = stat.trim(), item = item);
    }
    Ok(())
}

/// The count in `solid x3` or `solid x 12`.
fn count_after(words: &mut Tokens) -> Option<String> {
    let word = words.queue.front()?.typed().to_lowercase();
    let count = word.strip_prefix('x').filter(|count| count.bytes().all(|byte| byte.is_ascii_digit()))?;
    words.queue.pop_front();
    if count.is_empty() { words.take_number() } else { Some(count.into()) }
}

fn unknown_change(typed: &str) -> Error {
    let items = ITEM_KEYS.iter().map(|(key, item)| (key.as_str(), item.id.as_str()));
    Error::Refusal(match name::suggestion(typed, vocabulary::stat_words().chain(items)) {
        Some(near) => text!("word-misspelt", word = quoted(typed), near = quoted(near)),
        None => text!("compare-unknown", word = quoted(typed)),
    })
}
