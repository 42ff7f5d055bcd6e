//! The nights behind `/log`'s menus. They hold other people's names, so they stay in memory, and not for long.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::ids::{GuildId, MemberId};
use crate::night::Night;

/// In milliseconds.
pub const KEPT_FOR: i64 = 60 * 60 * 1000;
/// In all, as digests. A night is about 200 KB.
const MOST_BYTES: usize = 24 << 20;
const MOST_FOR_A_MEMBER: usize = 3;

#[derive(Default)]
pub struct Nights(Mutex<Vec<Kept>>);

pub struct Kept {
    pub id: u32,
    pub guild: Option<GuildId>,
    pub member: MemberId,
    pub at: i64,
    pub bytes: usize,
    pub night: Arc<Night>,
}

impl Nights {
    /// The oldest first, without those that have expired.
    fn live(&self, now: i64) -> MutexGuard<'_, Vec<Kept>> {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        all.retain(|kept| now - kept.at < KEPT_FOR);
        all
    }

    pub fn keep(&self, new: Kept) {
        let mut all = self.live(new.at);
        let own: Vec<usize> = (0..all.len()).filter(|place| all[*place].member == new.member).collect();
        if own.len() >= MOST_FOR_A_MEMBER {
            all.remove(own[0]);
        }
        all.push(new);
        while all.len() > 1 && all.iter().map(|kept| kept.bytes).sum::<usize>() > MOST_BYTES {
            all.remove(0);
        }
    }

    /// Only in the guild where it was uploaded, or in its member's direct messages.
    pub fn find(&self, id: u32, guild: Option<GuildId>, member: MemberId, now: i64) -> Option<Arc<Night>> {
        let is_it = |kept: &&Kept| kept.id == id && kept.guild == guild && (guild.is_some() || kept.member == member);
        self.live(now).iter().rfind(is_it).map(|kept| kept.night.clone())
    }

    pub fn sweep(&self, now: i64) {
        drop(self.live(now));
    }

    pub fn forget(&self, member: MemberId, now: i64) {
        self.live(now).retain(|kept| kept.member != member);
    }
}
