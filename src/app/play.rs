//! `/spin`, `/daily`, `/wallet` and `/leaderboard`.

use super::{App, Call, Home, Outcome, Work};
use crate::dice;
use crate::request::spin::SpinLine;
use crate::slots::bet::{Bet, Chips, USUAL_STAKE};
use crate::slots::reading::Reading;
use crate::slots::spin::{FairSpin, Way};
use crate::text::{Result, refuse};

pub struct Spun {
    pub line: SpinLine,
    pub reading: Reading,
    pub player: String,
    /// `None` for a steered spin, and in a direct message, where there is no wallet.
    pub balance: Option<Chips>,
}

impl Spun {
    pub fn is_steered(&self) -> bool {
        matches!(self.line.way, Way::Steered(_))
    }
}

impl App {
    pub(super) fn spin(&self, home: &Home, call: &Call, line: SpinLine) -> Result<Work> {
        match home.settings.channels.as_deref() {
            Some([]) => refuse!("spin-switched-off"),
            Some(allowed) if !allowed.contains(&call.caller.channel) => {
                refuse!(
                    "spin-wrong-channel",
                    channels = allowed.iter().map(|id| format!("<#{id}>")).collect::<Vec<_>>()
                )
            }
            _ => {}
        }
        let [least, most] = home.settings.stakes();
        let bet = line.bet.map_or_else(|| Bet::new([USUAL_STAKE.clamp(least, most); 8]), Ok)?;
        let mut dice = dice::for_batch(call.seed, 0);
        let (reading, balance) = match (line.way, call.caller.player()) {
            (Way::Steered(steering), _) => (steering.draw(bet, &mut dice)?, None),
            (Way::Fair { symbols }, Err(_)) => (FairSpin::draw(symbols, bet, &mut dice).reading().clone(), None),
            (Way::Fair { symbols }, Ok(player)) => {
                home.check_readable()?;
                let spin = FairSpin::draw(symbols, bet.within(least, most)?, &mut dice);
                let cooldown = home.settings.cooldown(player.guild);
                let (reading, balance) = self.store.settle(&player, spin, cooldown, call.when)?;
                (reading, Some(balance))
            }
        };
        let spun = Spun { line, reading, player: call.caller.name.clone(), balance };
        // It is settled, but its pictures take time.
        Ok(Work::slow(move |_| Outcome::Spin(spun)))
    }

    pub(super) fn daily(&self, home: &Home, call: &Call) -> Result<Outcome> {
        home.check_readable()?;
        let grant = home.settings.daily();
        Ok(Outcome::Daily { grant, balance: self.store.claim_daily(&call.caller.player()?, grant, call.when)? })
    }

    pub(super) fn wallet(&self, call: &Call) -> Result<Outcome> {
        let (wallet, recent) = self.store.wallet(&call.caller.player()?, call.when.now)?;
        Ok(Outcome::Wallet { can_claim_daily: wallet.can_claim_daily(call.when.now), wallet, recent })
    }

    pub(super) fn leaderboard(&self, call: &Call) -> Result<Outcome> {
        let (leaders, own) = self.store.leaderboard(&call.caller.player()?)?;
        Ok(Outcome::Leaderboard { leaders, own })
    }
}
