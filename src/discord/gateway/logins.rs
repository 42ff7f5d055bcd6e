//! The shards' logins: five seconds apart, and never past the day's allowance, where Discord resets the token.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use serde::Deserialize;
use tokio::time::Instant;

use crate::text::{Error, Result, text};

const APART: Duration = Duration::from_millis(5200);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Deserialize)]
pub struct Allowance {
    total: u64,
    remaining: u64,
    /// In milliseconds.
    reset_after: u32,
}

pub struct Logins(Mutex<State>);

struct State {
    total: u64,
    left: u64,
    renews: Instant,
    next: Instant,
}

impl Logins {
    pub fn new(allowance: Allowance, shards: u64) -> Result<Self> {
        let now = Instant::now();
        let renews = now + Duration::from_millis(allowance.reset_after.into());
        let state = State { total: allowance.total, left: allowance.remaining, renews, next: now };
        state.check(shards, now)?;
        Ok(Self(Mutex::new(state)))
    }

    /// When the caller may log in.
    pub fn book(&self) -> Result<Instant> {
        let mut state = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let now = Instant::now();
        if state.renews <= now {
            (state.left, state.renews) = (state.total, now + DAY);
        }
        state.check(1, now)?;
        let turn = state.next.max(now);
        (state.left, state.next) = (state.left - 1, turn + APART);
        Ok(turn)
    }
}

impl State {
    fn check(&self, wanted: u64, now: Instant) -> Result<()> {
        if self.left < wanted {
            let minutes = ((self.renews - now).as_secs_f64() / 60.0).ceil();
            return Err(Error::fault(text!("logins-used-up", minutes = minutes), format!("{} left", self.left)));
        }
        Ok(())
    }
}
