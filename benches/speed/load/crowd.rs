//! A running bot, and the members who send it commands.

use std::cell::Cell;

use crate::stand_in::{Exchange, GUILD, Guild, Member, Setup, StandIn, permission};
use crate::tank::{FOUR_NUMBERS, PALADIN, WARRIOR, save_gear};

const GUILDS: u64 = 10;
const TANKS: u64 = 5;
const FLOODER: u64 = 999;

pub struct Crowd {
    pub discord: StandIn,
    sent: Cell<u64>,
}

pub struct Sent {
    pub line: String,
    pub exchange: Exchange,
}

impl Crowd {
    pub fn new() -> Self {
        let guilds = (0..GUILDS).map(|guild| Guild::new(GUILD + guild)).collect();
        Self { discord: StandIn::start_with(Setup { load: true, guilds, ..Setup::default() }), sent: Cell::new(0) }
    }

    pub fn save_rosters(&self) {
        for id in 1..=GUILDS * TANKS {
            assert!(!self.send(id, save_gear(id)).exchange.reply().embeds.is_empty());
        }
    }

    /// The next command of the mix, or once in `fight_every` a default fight.
    /// Each is from a new member, so that no cooldown or daily limit makes it cheap.
    pub fn mixed(&self, fight_every: u64) -> Sent {
        let turn = self.sent.replace(self.sent.get() + 1);
        let line = match turn % 20 {
            _ if turn % fight_every == 9 => format!("/fight {PALADIN} illidan"),
            0 | 4 | 8 | 12 | 16 => "/spin".into(),
            18 => "/spin 4 3".into(),
            1 | 9 | 13 => format!("/tank {FOUR_NUMBERS} illidan"),
            5 | 17 => format!("/tank {WARRIOR} archimonde"),
            2 | 10 => format!("/tank {PALADIN} illidan chart"),
            6 => format!("/compare {PALADIN} illidan: +15 stamina vs +10 dodge"),
            14 => "/roster bt".into(),
            3 | 11 => "/daily".into(),
            7 => "/wallet".into(),
            15 => "/leaderboard".into(),
            _ => "/bosses illidan".into(),
        };
        // The step keeps a command from always landing in the same guild.
        self.send(1000 + turn + turn / 20, line)
    }

    /// The costliest commands, all from one member.
    pub fn flooding(&self, turn: usize) -> Sent {
        let line = match turn % 4 {
            0 => format!("/fight {PALADIN} illidan"),
            1 => "/roster bt".into(),
            2 => format!("/tank {WARRIOR} illidan chart"),
            _ => "/spin 10 3".into(),
        };
        self.send(FLOODER, line)
    }

    fn send(&self, id: u64, line: String) -> Sent {
        let member = Member::new(id, &format!("Member {id}")).in_guild(GUILD + id % GUILDS);
        Sent { exchange: self.discord.slash(&member.permissions(permission::MANAGE_GUILD), &line), line }
    }

    /// The bot's own, without the stand-in's.
    pub fn cpu_seconds(&self) -> f64 {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.discord.pid().unwrap())).unwrap();
        // User and system time, which Linux gives in hundredths of a second.
        let times = stat.rsplit_once(')').unwrap().1.split_whitespace().skip(11).take(2);
        times.map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
    }
}
