//! The replies to `/daily`, `/wallet` and `/leaderboard`.

use super::reply::{Reply, Tone};
use super::spin::emoji_rows;
use crate::locale::{Language, grouped_whole, say};
use crate::slots::bet::Chips;
use crate::store::wallets::{Leader, PastSpin, Wallet};
use crate::text::quoted;

pub fn daily(grant: Chips, balance: Chips, language: Language) -> Reply {
    let mut reply = Reply::titled(say!(language, "daily-title", grant = grant), Tone::Gold);
    reply.lead.push(say!(language, "daily-lead", balance = grouped_whole(balance)));
    reply
}

impl Wallet {
    /// `None` before the first spin.
    pub(super) fn return_percent(&self) -> Option<f64> {
        (self.staked > 0).then(|| 100.0 * self.won as f64 / self.staked as f64)
    }
}

pub fn reply(wallet: &Wallet, recent: &[PastSpin], can_claim_daily: bool, language: Language) -> Reply {
    let mut reply = Reply::titled(say!(language, "wallet-title", balance = grouped_whole(wallet.balance)), Tone::Gold);
    let [staked, won] = [wallet.staked, wallet.won].map(grouped_whole);
    reply.lead.push(match wallet.return_percent() {
        Some(returned) => {
            say!(language, "wallet-return", spins = wallet.spins, staked = staked, won = won, returned = returned)
        }
        None => say!(language, "wallet-unplayed"),
    });
    reply.lead.extend(can_claim_daily.then(|| say!(language, "wallet-daily-waits")));
    let past = |spin: &PastSpin| {
        say!(language, "wallet-spin", board = emoji_rows(spin.board).join(" "), stake = spin.stake, prize = spin.prize)
    };
    reply.section(say!(language, "wallet-recent-heading"), recent.iter().map(past));
    reply
}

pub fn leaderboard(leaders: &[Leader], own: Option<&Leader>, language: Language) -> Reply {
    let mut reply = Reply::titled(say!(language, "leaders-title"), Tone::Gold);
    let place = |leader: &Leader| {
        say!(
            language,
            "leader",
            rank = leader.rank,
            name = quoted(&leader.name),
            balance = grouped_whole(leader.balance)
        )
    };
    reply.lead.extend(leaders.iter().map(place));
    reply.lead.extend(leaders.is_empty().then(|| say!(language, "leaders-none")));
    reply.section(say!(language, "leaders-you"), own.filter(|own| !leaders.contains(own)).map(place));
    reply
}
