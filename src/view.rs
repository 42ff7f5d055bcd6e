//! From an outcome to a reply in one language, or to JSON.

mod bosses;
mod compare;
mod fight;
mod figures;
mod gear;
mod guild;
pub mod json;
mod odds;
mod phrases;
pub mod reply;
mod roster;
mod spin;
mod survival;
mod wallet;

#[cfg(test)]
mod tests;

use self::reply::{Reply, Tone};
use crate::app::Outcome;
use crate::locale::Language;
use crate::render::Script;
use crate::text::{Error, Text};

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub language: Language,
    pub animates: bool,
    /// Without buttons, what they would show goes into the reply.
    pub has_buttons: bool,
}

impl Style {
    fn script(self) -> Script {
        if self.language == Language::Traditional { Script::Traditional } else { Script::Simplified }
    }
}

pub fn reply(outcome: &Outcome, note: Option<&Text>, style: Style) -> Reply {
    let language = style.language;
    let mut reply = match outcome {
        Outcome::Survival(survival) => survival::reply(survival, style),
        Outcome::Comparison(compared) => compare::reply(compared, language),
        Outcome::Fight(fought) => fight::reply(fought, style),
        Outcome::Bosses(bosses) => bosses::reply(bosses, language),
        Outcome::Gear(gear) => gear::reply(gear, language),
        Outcome::Roster(roster) => roster::reply(roster, style),
        Outcome::Spin(spun) => spin::reply(spun, style),
        Outcome::Odds(symbols) => odds::reply(*symbols, language),
        Outcome::Daily { grant, balance } => wallet::daily(*grant, *balance, language),
        Outcome::Wallet { wallet, recent, can_claim_daily } => {
            wallet::reply(wallet, recent, *can_claim_daily, language)
        }
        Outcome::Leaderboard { leaders, own } => wallet::leaderboard(leaders, own.as_ref(), language),
        Outcome::Settings { settings, guild, changed } => guild::settings(settings, *guild, *changed, language),
        Outcome::Privacy { confirming } => guild::privacy(*confirming, language),
        Outcome::Exported(data) => guild::exported(data, language),
        Outcome::Forgotten { marker_days } => guild::forgotten(*marker_days, language),
        Outcome::Help(command) => guild::help(*command, language),
    };
    reply.warn(note.cloned(), language);
    reply
}

/// Never the detail of a fault.
pub fn error(error: &Error, language: Language) -> Reply {
    notice(error.told(), language)
}

pub fn notice(text: &Text, language: Language) -> Reply {
    Reply { lead: vec![language.say(text)], tone: Tone::Plain, ..Reply::default() }
}
