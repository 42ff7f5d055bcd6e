//! Drawing a spin, and paying for a fair one.

use super::read::SpinLine;
use crate::commands::context::Context;
use crate::commands::job::{Job, Request, Work};
use crate::dice;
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

impl Request for SpinLine {
    fn accept(self: Box<Self>, context: Context) -> Result<Job> {
        let (mut line, call) = (*self, &context.call);
        match context.settings.channels.as_deref() {
            Some([]) => refuse!("spin-switched-off"),
            Some(allowed) if !allowed.contains(&call.caller.channel) => {
                refuse!(
                    "spin-wrong-channel",
                    channels = allowed.iter().map(|id| format!("<#{id}>")).collect::<Vec<_>>()
                )
            }
            _ => {}
        }
        let [least, most] = context.settings.stakes();
        let even = |stake: Chips| Bet::new([stake.clamp(least, most); 8]);
        let bet = line.bet.map_or_else(|| even(USUAL_STAKE), Ok)?;
        let mut dice = dice::for_batch(call.seed, 0);
        let (reading, balance) = match (line.way, call.caller.player()) {
            (Way::Steered(steering), _) => (steering.draw(bet, &mut dice)?, None),
            (Way::Fair { symbols }, Err(_)) => (FairSpin::draw(symbols, bet, &mut dice).reading().clone(), None),
            (Way::Fair { symbols }, Ok(player)) => {
                context.check_readable()?;
                // A bystander plays the stake that they last did, but never more than the button shows.
                let last =
                    call.caller.is_bystander.then(|| context.store.wallet(&player, call.stamp.now)).transpose()?;
                let own = last.map(|(_, recent)| even(recent.first().map_or(USUAL_STAKE, |spin| spin.stake / 8)));
                let bet = own.transpose()?.filter(|own| own.total() <= bet.total()).unwrap_or(bet);
                // Spelt out, so that the button goes on costing what it says if the server's stakes change.
                line.bet = Some(bet);
                let spin = FairSpin::draw(symbols, bet.within(least, most)?, &mut dice);
                let cooldown = context.settings.cooldown(player.guild);
                let (reading, balance) = context.store.settle(&player, spin, cooldown, call.stamp)?;
                (reading, Some(balance))
            }
        };
        let spun = Spun { line, reading, player: call.caller.name.clone(), balance };
        // It is settled, but its pictures take time.
        Ok(Job::public(Work::slow(move |_| Ok(spun))))
    }
}
