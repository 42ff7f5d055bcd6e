//! Follows a log line by line. It holds one pull's events at a time, and only those that land on players.

use std::collections::{BTreeSet, HashMap};

use super::combatant;
use super::fields::{Clock, Fields, Unit, words};
use crate::game::sheet::Class;
use crate::night::fight::{Event, Fight, Kind, Player};
use crate::night::ids::{Cooldown, IDS, Mark};
use crate::night::{Beat, DIGEST_FORMAT, Landed, MOST_PULLS, Marks, Missing, Night, Pull, Raider, Stacks};
use crate::text::{Result, refuse};

const FORMAT: u32 = 9;
const ERA: u32 = 2;
const BURNING_CRUSADE: u32 = 5;
/// After this many lines in a row that are not a log's, it is not one.
const MOST_STRAY_LINES: u32 = 1000;
/// With nothing hostile for this long, a fight is over: one with an encounter's start, and one without.
const LULLS: [i64; 2] = [180_000, 45_000];
/// A fight with no encounter lines is a pull only if a known boss swung this often.
const LEAST_BOSS_SWINGS: usize = 4;
const SAME_DEATH: u32 = 3000;
/// These bound the memory, far past any real night.
const MOST_EVENTS: usize = 300_000;
const MOST_PLAYERS: usize = 500;
const MOST_NAMES: usize = 20_000;
const PHYSICAL: u32 = 1;

#[derive(Default)]
pub struct Reader {
    pub bytes: u64,
    night: Night,
    missing: BTreeSet<Missing>,
    clock: Clock,
    fight: Option<Fight>,
    last_hostile: i64,
    players: Vec<Player>,
    places: HashMap<u64, usize>,
    units: HashMap<u64, State>,
    spells: HashMap<u32, String>,
    sound_lines: u64,
    stray_lines: u32,
    has_header: bool,
    has_health: bool,
}

/// A player's or a creature's.
#[derive(Default)]
struct State {
    /// Each spell that matters, with who cast it.
    auras: Vec<(u32, u64)>,
    stacks: Stacks,
    last_swing: Option<i64>,
    has_parried: bool,
}

/// A line's common part.
struct Line<'a> {
    now: i64,
    source: Unit<'a>,
    target: Unit<'a>,
    rest: Fields<'a>,
}

#[derive(Clone, Copy, PartialEq)]
enum From {
    Swing,
    /// A swing's second line.
    Echo,
    Spell,
    Tick,
    World,
}

enum What {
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

impl Reader {
    pub fn has_begun(&self) -> bool {
        self.sound_lines > 0
    }

    pub fn line(&mut self, line: &[u8]) -> Result<()> {
        let line = line.trim_ascii_end();
        let gap = line.get(..line.len().min(40)).and_then(|start| start.windows(2).position(|pair| pair == b"  "));
        let mut fields = Fields(gap.map_or(&[], |gap| &line[gap + 2..]));
        let (stamp, event) = (&line[..gap.unwrap_or(0)], fields.next());
        let what = match event {
            b"SWING_DAMAGE" => What::Damage(From::Swing),
            b"SWING_DAMAGE_LANDED" => What::Damage(From::Echo),
            b"SPELL_DAMAGE" | b"RANGE_DAMAGE" | b"DAMAGE_SHIELD" => What::Damage(From::Spell),
            b"SPELL_PERIODIC_DAMAGE" | b"DAMAGE_SPLIT" => What::Damage(From::Tick),
            b"ENVIRONMENTAL_DAMAGE" => What::Damage(From::World),
            b"SWING_MISSED" => What::Miss(From::Swing),
            b"SPELL_MISSED" | b"RANGE_MISSED" => What::Miss(From::Spell),
            b"SPELL_PERIODIC_MISSED" => What::Miss(From::Tick),
            b"SPELL_HEAL" => What::Heal(From::Spell),
            b"SPELL_PERIODIC_HEAL" => What::Heal(From::Tick),
            b"SPELL_AURA_APPLIED" | b"SPELL_AURA_REFRESH" | b"SPELL_AURA_APPLIED_DOSE" => What::Aura { is_on: true },
            b"SPELL_AURA_REMOVED" => What::Aura { is_on: false },
            b"SPELL_CAST_SUCCESS" => What::Cast,
            b"UNIT_DIED" => What::Died,
            _ => return self.other_line(stamp, event, fields),
        };
        let (source, target) = (fields.unit(), fields.unit());
        if source.guid.starts_with(b"0x") {
            refuse!("log-old-client");
        }
        // Most lines are the raid's damage to the boss.
        if matches!(what, What::Damage(_) | What::Heal(_)) && !target.is_player() {
            (self.sound_lines, self.stray_lines) = (self.sound_lines + 1, 0);
            return Ok(());
        }
        let Some(now) = self.clock.read(stamp) else { return self.stray() };
        (self.sound_lines, self.stray_lines) = (self.sound_lines + 1, 0);
        let line = Line { now, source, target, rest: fields };
        match what {
            What::Damage(from) => self.damage(line, from),
            What::Miss(from) => self.miss(line, from),
            What::Heal(from) => self.heal(line, from),
            What::Aura { is_on } => self.aura(line, is_on),
            What::Cast => self.cast(line),
            What::Died => self.died(&line),
        }
        Ok(())
    }

    /// What follows the last line's end. The game always ends its lines, so it is trusted only if it looks whole.
    pub fn last_line(&mut self, line: &[u8]) -> Result<()> {
        let ends_pull = memchr::memmem::find(line, b"ENCOUNTER_END").is_some();
        let endings: &[&[u8]] =
            if ends_pull { &[b",0", b",1"] } else { &[b",nil,nil,nil", b",nil,nil,1", b",1,nil,nil"] };
        let is_whole = endings.iter().any(|ending| line.ends_with(ending));
        if !is_whole && !line.trim_ascii().is_empty() {
            self.missing.insert(Missing::End);
        }
        if is_whole { self.line(line) } else { Ok(()) }
    }

    fn stray(&mut self) -> Result<()> {
        self.stray_lines += 1;
        if self.stray_lines > MOST_STRAY_LINES {
            refuse!("log-not-one");
        }
        Ok(())
    }

    fn other_line(&mut self, stamp: &[u8], event: &[u8], mut fields: Fields) -> Result<()> {
        let is_event = !event.is_empty() && event.iter().all(|byte| byte.is_ascii_uppercase() || *byte == b'_');
        if !is_event || !stamp.last().is_some_and(u8::is_ascii_digit) {
            self.missing.extend((!stamp.is_empty()).then_some(Missing::Lines));
            return self.stray();
        }
        (self.sound_lines, self.stray_lines) = (self.sound_lines + 1, 0);
        match event {
            b"COMBAT_LOG_VERSION" => return self.header(fields),
            b"COMBATANT_INFO" => {
                let guid = Unit::nameless(fields.next());
                if let Some(place) = self.player(guid) {
                    self.players[place].wore = combatant::read(fields);
                }
            }
            b"ENCOUNTER_START" | b"ENCOUNTER_END" => {
                let Some(now) = self.clock.read(stamp) else { return self.stray() };
                self.encounter(now, fields, event == b"ENCOUNTER_START");
            }
            _ => {}
        }
        Ok(())
    }

    fn header(&mut self, mut fields: Fields) -> Result<()> {
        let (format, mut project) = (fields.number(), None);
        while !fields.0.is_empty() {
            let (key, value) = (fields.next(), fields.number());
            project = (key == b"PROJECT_ID").then_some(value).or(project);
        }
        if project.map_or(format != FORMAT, |project| ![ERA, BURNING_CRUSADE].contains(&project)) {
            refuse!("log-other-game");
        }
        (self.has_header, self.night.is_era) = (true, project == Some(ERA));
        Ok(())
    }

    fn encounter(&mut self, now: i64, mut fields: Fields, is_start: bool) {
        let (id, name) = (fields.number(), words(fields.next()));
        fields.skip(2);
        let is_other = |fight: &Fight| fight.pull.encounter.is_some_and(|own| own != id);
        if is_start || self.fight.as_ref().is_some_and(is_other) {
            self.close();
        }
        // An end whose pull a lull has already closed, or whose fight is not in the file.
        if !is_start && self.fight.is_none() {
            let last = self.night.pulls.last_mut().filter(|pull| pull.encounter == Some(id) && pull.is_kill.is_none());
            return last.into_iter().for_each(|pull| pull.is_kill = Some(fields.flag()));
        }
        self.last_hostile = now;
        let fight = self.open(now);
        (fight.pull.encounter, fight.pull.name) = (Some(id), name);
        fight.pull.has_start |= is_start;
        if !is_start {
            fight.pull.is_kill = Some(fields.flag());
            self.close();
        }
    }

    fn open(&mut self, now: i64) -> &mut Fight {
        let pull = || Pull { started: self.clock.hour_and_minute, ..Pull::default() };
        self.fight.get_or_insert_with(|| Fight { pull: pull(), start: now, ..Fight::default() })
    }

    fn close(&mut self) {
        let Some(mut fight) = self.fight.take() else { return };
        let places = &self.places;
        self.units.retain(|unit, _| places.contains_key(unit));
        // A boss goes on swinging at stragglers after its encounter has ended.
        let is_tail = !fight.pull.has_start && self.night.pulls.last().is_some_and(|last| last.is_kill == Some(false));
        let is_tail = is_tail && fight.pull.is_kill.is_none() && fight.boss_swings() < 4 * LEAST_BOSS_SWINGS;
        if fight.pull.encounter.is_none() && (is_tail || fight.boss_swings() < LEAST_BOSS_SWINGS) {
            return;
        }
        if self.night.pulls.len() == MOST_PULLS {
            self.missing.insert(Missing::Pulls);
            return;
        }
        fight.pull.lasted = elapsed(&fight, self.last_hostile);
        let mut pull = fight.summary(&self.players);
        // The corrections for shouts are for level 70, so Era's swings stay as logged.
        for swing in pull.foes.iter_mut().flat_map(|foe| &mut foe.swings).filter(|_| self.night.is_era) {
            swing.2 =
                [Mark::OffHand, Mark::Parried].iter().fold(Marks::default(), |kept, it| kept.with(*it, swing.has(*it)));
        }
        let deaths = pull.tanks.iter().flat_map(|tank| &tank.deaths);
        let in_deaths =
            deaths.flat_map(|death| death.beats.iter().map(|beat| &beat.spell).chain(&death.boss_aura[..1]));
        for spell in in_deaths.chain(pull.foes.iter().flat_map(|foe| foe.specials.keys())) {
            self.night.spells.extend(self.spells.get(spell).map(|name| (*spell, name.clone())));
        }
        self.night.pulls.push(pull);
    }

    pub fn finish(mut self) -> Result<Night> {
        if !self.has_begun() {
            refuse!("log-not-one");
        }
        self.close();
        self.missing.extend((!self.has_header).then_some(Missing::Header));
        let has_tanks = self.night.pulls.iter().any(|pull| !pull.tanks.is_empty());
        self.missing.extend((has_tanks && !self.has_health).then_some(Missing::AdvancedLogging));
        let named = self.players.into_iter().filter(|player| !player.name.is_empty());
        let mut raiders: Vec<Raider> =
            named.filter_map(|player| Some(Raider { name: player.name, ..player.wore? })).collect();
        raiders.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(Night {
            holy_roller_digest: DIGEST_FORMAT,
            missing: self.missing.into_iter().collect(),
            raiders,
            ..self.night
        })
    }

    fn player(&mut self, unit: Unit) -> Option<usize> {
        let number = unit.is_player().then(|| unit.number())?;
        if !self.places.contains_key(&number) && self.players.len() < MOST_PLAYERS {
            self.places.insert(number, self.players.len());
            self.players.push(Player::default());
        }
        let place = *self.places.get(&number)?;
        if self.players[place].name.is_empty() {
            self.players[place].name = words(unit.name);
        }
        Some(place)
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

fn elapsed(fight: &Fight, now: i64) -> u32 {
    (now - fight.start).clamp(0, i64::from(i32::MAX)) as u32
}
