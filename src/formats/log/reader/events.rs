//! What one line of combat means: a blow, a heal, an aura or a death. Only what lands on a player is kept.

use super::{Reader, elapsed};
use crate::formats::log::fields::{Fields, Unit, words};
use crate::game::sheet::Class;
use crate::night::fight::{Event, Kind};
use crate::night::ids::{Cooldown, IDS, Mark};
use crate::night::{Beat, Landed, Marks, Stacks};

/// With nothing hostile for this long, a fight is over: one with an encounter's start, and one without.
const LULLS: [i64; 2] = [180_000, 45_000];
const SAME_DEATH: u32 = 3000;
/// These bound the memory, far past any real night.
const MOST_EVENTS: usize = 300_000;
const MOST_NAMES: usize = 20_000;
const PHYSICAL: u32 = 1;

/// A player's or a creature's.
#[derive(Default)]
pub struct State {
    /// Each spell that matters, with who cast it.
    auras: Vec<(u32, u64)>,
    stacks: Stacks,
    last_swing: Option<i64>,
    has_parried: bool,
}

/// A line's common part.
pub struct Line<'a> {
    pub now: i64,
    pub source: Unit<'a>,
    pub target: Unit<'a>,
    pub rest: Fields<'a>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum From {
    Swing,
    /// A swing's second line.
    Echo,
    Spell,
    Tick,
    World,
}

pub enum What {
    Damage(From),
    Miss(From),
    Heal(From),
    Aura { is_on: bool },
    Cast,
    Died,
}

impl State {
    fn marks(&self) -> Marks {
        let marks = self.auras.iter().filter_map(|(spell, _)| IDS.spell(*spell)?.mark);
        marks.fold(Marks::default(), |all, mark| all.with(mark, true))
    }
}

impl What {
    pub fn of(event: &[u8]) -> Option<Self> {
        Some(match event {
            b"SWING_DAMAGE" => Self::Damage(From::Swing),
            b"SWING_DAMAGE_LANDED" => Self::Damage(From::Echo),
            b"SPELL_DAMAGE" | b"RANGE_DAMAGE" | b"DAMAGE_SHIELD" => Self::Damage(From::Spell),
            b"SPELL_PERIODIC_DAMAGE" | b"DAMAGE_SPLIT" => Self::Damage(From::Tick),
            b"ENVIRONMENTAL_DAMAGE" => Self::Damage(From::World),
            b"SWING_MISSED" => Self::Miss(From::Swing),
            b"SPELL_MISSED" | b"RANGE_MISSED" => Self::Miss(From::Spell),
            b"SPELL_PERIODIC_MISSED" => Self::Miss(From::Tick),
            b"SPELL_HEAL" => Self::Heal(From::Spell),
            b"SPELL_PERIODIC_HEAL" => Self::Heal(From::Tick),
            b"SPELL_AURA_APPLIED" | b"SPELL_AURA_REFRESH" | b"SPELL_AURA_APPLIED_DOSE" => Self::Aura { is_on: true },
            b"SPELL_AURA_REMOVED" => Self::Aura { is_on: false },
            b"SPELL_CAST_SUCCESS" => Self::Cast,
            b"UNIT_DIED" => Self::Died,
            _ => return None,
        })
    }
}

impl Reader {
    pub(super) fn event(&mut self, what: What, line: Line) {
        match what {
            What::Damage(from) => self.damage(line, from),
            What::Miss(from) => self.miss(line, from),
            What::Heal(from) => self.heal(line, from),
            What::Aura { is_on } => self.aura(line, is_on),
            What::Cast => self.cast(line),
            What::Died => self.died(&line),
        }
    }

    fn state(&mut self, unit: Unit) -> &mut State {
        if self.units.len() >= MOST_NAMES {
            self.units.clear();
        }
        self.units.entry(unit.number()).or_default()
    }

    /// Takes a spell's id, name and school.
    fn spell(&mut self, fields: &mut Fields) -> u32 {
        let (id, name) = (fields.number(), fields.next());
        fields.next();
        if self.spells.len() < MOST_NAMES {
            self.spells.entry(id).or_insert_with(|| words(name));
        }
        id
    }

    /// Adds what the event's own line does not say, and keeps it if a fight is on.
    fn record(&mut self, line: &Line, mut event: Event) {
        let Some(player) = self.player(line.target) else { return };
        let creature = if event.beat.is_heal() { 0 } else { line.source.creature() };
        if self
            .fight
            .as_ref()
            .is_some_and(|fight| line.now - self.last_hostile > LULLS[usize::from(!fight.pull.has_start)])
        {
            self.close();
        }
        if creature != 0 {
            self.last_hostile = line.now;
            let names = &mut self.open(line.now).creature_names;
            if names.len() < MOST_NAMES {
                names.entry(creature).or_insert_with(|| words(line.source.name));
            }
        }
        if creature != 0 && event.kind == Kind::Beat {
            let state = self.state(line.source);
            (event.beat.marks, event.stacks) = (event.beat.marks.and(state.marks()), state.stacks);
            if event.beat.is_swing {
                event.beat.since =
                    state.last_swing.replace(line.now).map_or(0, |last| (line.now - last).min(60_000) as u32);
                event.beat.marks = event.beat.marks.with(Mark::Parried, std::mem::take(&mut state.has_parried));
            }
        }
        event.beat.marks = event.beat.marks.and(self.state(line.target).marks());
        self.has_health |= event.beat.health.is_some();
        let Some(fight) = self.fight.as_mut().filter(|fight| fight.events.len() < MOST_EVENTS) else { return };
        event.beat.at = elapsed(fight, line.now);
        fight.events.push(Event { player, source: line.source.number(), creature, ..event });
    }

    fn damage(&mut self, mut line: Line, from: From) {
        let spell = if matches!(from, From::Spell | From::Tick) { self.spell(&mut line.rest) } else { 0 };
        let vitals = line.rest.vitals(line.target);
        line.rest.skip(usize::from(from == From::World));
        let [amount, raw, over, school, _, blocked, absorbed] = [(); 7].map(|()| line.rest.number());
        let landed = match [(); 3].map(|()| line.rest.flag()) {
            [true, ..] => Landed::Crit,
            [.., true] => Landed::Crush,
            _ if blocked > 0 => Landed::Blocked,
            _ => Landed::Hit,
        };
        let beat = Beat {
            landed,
            spell,
            is_swing: matches!(from, From::Swing | From::Echo),
            is_physical: school == PHYSICAL && !matches!(from, From::Tick | From::World),
            amount,
            over,
            stopped: blocked.saturating_add(absorbed),
            health: vitals.health,
            ..Beat::default()
        };
        let kind = if from == From::Echo { Kind::Echo } else { Kind::Beat };
        self.record(&line, Event { kind, beat, raw, absorbed, armor: vitals.armor, ..Event::default() });
        // A cut-off log may lack the line of the death itself.
        if over > 0 && kind == Kind::Beat {
            self.died(&line);
        }
    }

    fn miss(&mut self, mut line: Line, from: From) {
        if !line.target.is_player() {
            line.rest.skip(if from == From::Swing { 0 } else { 3 });
            if line.rest.next() == b"PARRY" && line.target.creature() != 0 {
                self.state(line.target).has_parried = true;
            }
            return;
        }
        let spell = if from == From::Swing { 0 } else { self.spell(&mut line.rest) };
        let (how, is_off_hand) = (line.rest.next(), line.rest.flag());
        let (landed, absorbed, raw) = match how {
            b"ABSORB" => (Landed::Hit, line.rest.number(), line.rest.number()),
            b"BLOCK" => (Landed::Blocked, 0, 0),
            _ => (Landed::Avoided, 0, 0),
        };
        let marks = Marks::default().with(Mark::OffHand, is_off_hand);
        let is_physical = matches!(how, b"DODGE" | b"PARRY" | b"BLOCK");
        let beat = Beat { landed, spell, is_swing: from == From::Swing, is_physical, marks, ..Beat::default() };
        self.record(&line, Event { beat, raw, absorbed, ..Event::default() });
    }

    fn heal(&mut self, mut line: Line, from: From) {
        if self.fight.is_none() {
            return;
        }
        let spell = line.rest.number();
        line.rest.skip(2);
        let vitals = line.rest.vitals(line.target);
        // The first amount may be net of overhealing.
        let [_, amount, over] = [(); 3].map(|()| line.rest.number());
        let landed = if from == From::Tick { Landed::Tick } else { Landed::Heal };
        let beat = Beat { landed, amount, over, health: vitals.health, ..Beat::default() };
        self.record(&line, Event { beat, armor: vitals.armor, ..Event::default() });
        self.note_use(line.source, spell, line.now);
    }

    fn aura(&mut self, mut line: Line, is_on: bool) {
        let id = line.rest.number();
        let Some(spell) = IDS.spell(id).filter(|spell| spell.mark.is_some() || spell.is_special) else { return };
        let name = line.rest.next();
        if spell.is_special {
            self.spells.entry(id).or_insert_with(|| words(name));
        }
        line.rest.skip(2);
        let (aura, stacks) = ((id, line.source.number()), line.rest.number());
        let state = self.state(line.target);
        state.auras.retain(|other| *other != aura);
        state.auras.extend(Some(aura).filter(|_| is_on && state.auras.len() < 32));
        if spell.is_special {
            let so_far = if state.stacks[0] == id { state.stacks[1] } else { 1 };
            state.stacks = if is_on { [id, stacks.max(so_far)] } else { [0, 0] };
        }
        if spell.mark == Some(Mark::Shield) {
            self.note_use(line.target, id, line.now);
        }
    }

    fn cast(&mut self, mut line: Line) {
        self.player(line.source);
        self.note_use(line.source, line.rest.number(), line.now);
    }

    fn note_use(&mut self, unit: Unit, spell: u32, now: i64) {
        let Some((spell, place)) = IDS.spell(spell).and_then(|spell| Some((spell, self.player(unit)?))) else { return };
        let player = &mut self.players[place];
        player.class = spell.class.or(player.class);
        spell.cooldown.into_iter().for_each(|cooldown| player.used[cooldown as usize] = Some(now));
    }

    fn died(&mut self, line: &Line) {
        let Some(place) = self.player(line.target) else {
            let is_boss = IDS.boss(line.target.creature()).is_some_and(|boss| boss != "attumen");
            return self.fight.iter_mut().for_each(|fight| fight.has_boss_died |= is_boss);
        };
        let player = &self.players[place];
        let is_ready = |cooldown: Cooldown| match (cooldown, player.used[cooldown as usize]) {
            (_, Some(used)) => (line.now - used) as f64 >= 1000.0 * cooldown.seconds(),
            // Last Stand is a talent, and a healthstone must be handed out. Only a use shows that the tank has one.
            (Cooldown::ShieldWall, None) => player.class == Some(Class::Warrior),
            (_, None) => false,
        };
        let kind = Kind::Died(Cooldown::ALL.map(is_ready));
        self.units.remove(&line.target.number());
        let Some(fight) = self.fight.as_mut().filter(|fight| fight.events.len() < MOST_EVENTS) else { return };
        let at = elapsed(fight, line.now);
        // The killing blow has already told of it. The death's own line has the better time.
        let recent = fight.events.iter().rev().take(500).take_while(|event| at - event.beat.at <= SAME_DEATH);
        let told = recent.clone().position(|event| event.player == place && matches!(event.kind, Kind::Died(_)));
        told.into_iter().for_each(|back| _ = fight.events.remove(fight.events.len() - 1 - back));
        fight.events.push(Event { player: place, kind, beat: Beat { at, ..Beat::default() }, ..Event::default() });
    }
}
