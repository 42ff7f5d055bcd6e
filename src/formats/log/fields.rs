//! The parts of one line, as bytes: its time, its units, and its numbers. Nothing here allocates.

/// The fields after the time, one by one. Past the last, each is empty.
#[derive(Clone)]
pub struct Fields<'a>(pub &'a [u8]);

#[derive(Clone, Copy)]
pub struct Unit<'a> {
    pub guid: &'a [u8],
    pub name: &'a [u8],
    flags: &'a [u8],
}

/// What the advanced block says of its unit.
#[derive(Clone, Copy, Default)]
pub struct Vitals {
    /// In percent.
    pub health: Option<u8>,
    pub armor: u32,
}

/// A time that only goes forward, in milliseconds since the log began.
#[derive(Default)]
pub struct Clock {
    day: Option<i64>,
    days: i64,
    now: i64,
    pub hour_and_minute: [u8; 2],
}

const DAY: i64 = 86_400_000;
const DAYS_BEFORE_MONTH: [i64; 12] = [0, 31, 60, 91, 121, 152, 182, 213, 244, 274, 305, 335];
const FIRST_OF_MARCH: i64 = 61;
/// In a unit's flags, for one that a player controls.
const PLAYERS_OWN: u32 = 0x100;

/// 0 for `nil`, and for the negative amounts of some servers.
pub fn number(field: &[u8]) -> u32 {
    let digits = field.iter().take_while(|byte| byte.is_ascii_digit());
    digits.fold(0_u32, |number, digit| number.saturating_mul(10).saturating_add((digit - b'0').into()))
}

pub fn words(field: &[u8]) -> String {
    crate::text::shortened(&String::from_utf8_lossy(field), 60)
}

impl<'a> Fields<'a> {
    #[inline]
    pub fn next(&mut self) -> &'a [u8] {
        let (field, after) = match self.0 {
            [b'"', inside @ ..] => {
                let is_last = |at: &usize| matches!(inside.get(at + 1), Some(b',') | None);
                let end = memchr::memchr_iter(b'"', inside).find(is_last).unwrap_or(inside.len());
                (&inside[..end], end + 3)
            }
            rest => {
                let end = rest.iter().position(|byte| *byte == b',').unwrap_or(rest.len());
                (&rest[..end], end + 1)
            }
        };
        self.0 = self.0.get(after..).unwrap_or_default();
        field
    }

    pub fn number(&mut self) -> u32 {
        number(self.next())
    }

    pub fn flag(&mut self) -> bool {
        self.next() == b"1"
    }

    pub fn skip(&mut self, count: usize) {
        (0..count).for_each(|_| _ = self.next());
    }

    #[inline]
    pub fn unit(&mut self) -> Unit<'a> {
        let unit = Unit { guid: self.next(), name: self.next(), flags: self.next() };
        self.next();
        unit
    }

    /// Takes the advanced block, if there is one. Its figures are given only if they are `of` this unit.
    pub fn vitals(&mut self, of: Unit) -> Vitals {
        let mut block = self.clone();
        let guid = block.next();
        if guid.len() < 12 {
            return Vitals::default();
        }
        block.next();
        let [health, most, _, _, armor] = [(); 5].map(|()| block.number());
        // Its width differs between clients, but it always ends four fields after the first with a decimal point.
        let mut to_position = block.clone();
        match (0..10).any(|_| to_position.next().contains(&b'.')) {
            true => block = to_position,
            false => block.skip(5),
        }
        block.skip(4);
        *self = block;
        let health = (u64::from(health.min(most)) * 100).checked_div(most.into()).map(|percent| percent as u8);
        if guid == of.guid { Vitals { health, armor } } else { Vitals::default() }
    }
}

impl<'a> Unit<'a> {
    pub fn nameless(guid: &'a [u8]) -> Self {
        Self { guid, name: b"", flags: b"" }
    }

    pub fn is_player(self) -> bool {
        self.guid.starts_with(b"Player-")
    }

    /// 0 unless it is a creature that no player controls.
    pub fn creature(self) -> u32 {
        let flags = str::from_utf8(self.flags).ok().and_then(|flags| u32::from_str_radix(flags.get(2..)?, 16).ok());
        let is_creature = self.guid.starts_with(b"Creature-") || self.guid.starts_with(b"Vehicle-");
        let id = self
            .guid
            .split(|byte| *byte == b'-')
            .nth(5)
            .filter(|_| is_creature && flags.unwrap_or(0) & PLAYERS_OWN == 0);
        id.map_or(0, number)
    }

    /// Stands for its GUID. FNV-1a.
    pub fn number(self) -> u64 {
        self.guid
            .iter()
            .fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3))
    }
}

impl Clock {
    /// From `5/24 11:43:00.077`, or `9/3/2026 18:57:03.000-6`. Only three digits are milliseconds: a zone may follow.
    pub fn read(&mut self, stamp: &[u8]) -> Option<i64> {
        let (date, time) = stamp.split_at(stamp.iter().position(|byte| *byte == b' ')?);
        let mut date = date.split(|byte| *byte == b'/').map(number);
        let (month, day) = (date.next()?.checked_sub(1)?, date.next().filter(|day| *day <= 31)?);
        let day = DAYS_BEFORE_MONTH.get(month as usize)? + i64::from(day);
        let mut time = time[1..].split(|byte| b":.".contains(byte));
        let [hour, minute, second] = [24, 60, 61].map(|limit| time.next().map(number).filter(|part| *part < limit));
        let (hour, minute) = (hour?, minute?);
        let milliseconds = ((hour * 60 + minute) * 60 + second?) * 1000 + number(time.next()?.get(..3)?);
        let passed = self.day.replace(day).map_or(0, |last| (day - last).rem_euclid(366));
        // The calendar here has a 29 February, which most years lack.
        self.days += passed - i64::from(passed == 2 && day == FIRST_OF_MARCH);
        let now = self.days * DAY + i64::from(milliseconds);
        // Logs that were joined out of order, or a change of summer time, would otherwise stop the clock.
        if now < self.now - 60_000 {
            self.days += 1 + (self.now - now) / DAY;
        }
        self.now = self.now.max(self.days * DAY + i64::from(milliseconds));
        self.hour_and_minute = [hour as u8, minute as u8];
        Some(self.now)
    }
}
