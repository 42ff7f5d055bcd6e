//! Threads for blocking work, where guilds take turns, and so do the members of each.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::oneshot;

use crate::ids::{GuildId, MemberId};
use crate::text::{Error, Result};

/// Whose work it is. The default is the bot's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Asker {
    /// Direct messages share one turn, as a guild's members do.
    pub guild: Option<GuildId>,
    pub member: MemberId,
}

pub struct Lane {
    turns: Arc<Mutex<Turns>>,
    /// Keeps parallel work off the threads that other lanes use.
    pool: Option<Arc<rayon::ThreadPool>>,
}

#[derive(Default)]
struct Turns {
    places: usize,
    /// A member holds one place at most, so the rest are always there for others.
    running: Vec<Asker>,
    /// In the order that they came.
    waiting: Vec<(Asker, oneshot::Sender<Place>)>,
    /// The number of the last turn that each had. It is forgotten when the lane falls idle.
    guilds: HashMap<Option<GuildId>, u64>,
    members: HashMap<MemberId, u64>,
    count: u64,
}

/// Given back when dropped.
struct Place(Arc<Mutex<Turns>>, Asker);

impl Lane {
    pub fn new(places: usize, pool: Option<rayon::ThreadPool>) -> Self {
        Self { turns: Arc::new(Mutex::new(Turns { places, ..Turns::default() })), pool: pool.map(Arc::new) }
    }

    /// Runs `work` off the async runtime. A panic in it is a fault.
    pub async fn run<T: Send + 'static>(&self, asker: Asker, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let (sender, turn) = oneshot::channel();
        locked(&self.turns).waiting.push((asker, sender));
        hand_out(&self.turns);
        let place = turn.await.map_err(Error::internal)?;
        let pool = self.pool.clone();
        let done = tokio::task::spawn_blocking(move || {
            let _place = place;
            match pool {
                Some(pool) => pool.install(work),
                None => work(),
            }
        });
        match done.await {
            // The runtime is shutting down, which is no fault to report.
            Err(error) if error.is_cancelled() => std::future::pending().await,
            done => done.map_err(|_| Error::internal("a panic")),
        }
    }
}

fn locked(turns: &Mutex<Turns>) -> MutexGuard<'_, Turns> {
    turns.lock().unwrap_or_else(PoisonError::into_inner)
}

fn hand_out(turns: &Arc<Mutex<Turns>>) {
    loop {
        let Some((asker, sender)) = locked(turns).next() else { return };
        // If the asker has just given up, the place comes back and is dropped here.
        let _ = sender.send(Place(turns.clone(), asker));
    }
}

impl Turns {
    /// The guild that has waited longest for a turn goes next, and in it the member who has.
    fn next(&mut self) -> Option<(Asker, oneshot::Sender<Place>)> {
        if self.running.len() >= self.places {
            return None;
        }
        self.waiting.retain(|(_, sender)| !sender.is_closed());
        if self.waiting.is_empty() && self.running.is_empty() {
            (self.guilds, self.members) = Default::default();
        }
        let is_free = |asker: &Asker| self.running.iter().all(|other| other.member != asker.member);
        let askers = self.waiting.iter().map(|(asker, _)| asker).enumerate().filter(|(_, asker)| is_free(asker));
        let last_turns = |asker: &Asker| (self.guilds.get(&asker.guild), self.members.get(&asker.member));
        let (place, _) = askers.min_by_key(|(_, asker)| last_turns(asker))?;
        let (asker, sender) = self.waiting.remove(place);
        self.count += 1;
        self.guilds.insert(asker.guild, self.count);
        self.members.insert(asker.member, self.count);
        self.running.push(asker);
        Some((asker, sender))
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        locked(&self.0).running.retain(|asker| *asker != self.1);
        hand_out(&self.0);
    }
}
