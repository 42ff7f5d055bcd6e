//! Keeps each shard connected to Discord's gateway, and says when that cannot be had.
//!
//! serenity's own shard dials with no timeout, spins on a closed socket and cannot be told to resume. So the
//! bot holds these connections itself, and [`relay`] hands their events to serenity.

pub mod link;
mod logins;
mod prune;
pub mod relay;

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;
use tokio::sync::mpsc::UnboundedSender;
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

use self::link::{Ending, Link};
use self::logins::{Allowance, Logins};
use super::connection::Connection;
use super::rest::{Rest, Route};
use crate::text::{Error, Result, text};

/// Between dials: none at first, then doubling within these.
const REDIAL: [Duration; 2] = [Duration::from_secs(1), Duration::from_secs(5)];
/// Likewise between logins, which Discord counts.
const RELOGIN: [Duration; 2] = [Duration::from_secs(10), Duration::from_secs(120)];
/// After a connection that lasted this long, both start again from none.
const SETTLED: Duration = Duration::from_secs(120);

pub struct Gateway {
    connection: Connection,
    url: String,
    pub shards: u64,
    intents: u64,
    logins: Logins,
}

pub struct Event {
    pub shard: [u64; 2],
    pub name: String,
    pub data: Value,
}

#[derive(Deserialize)]
struct Offer {
    url: String,
    shards: u64,
    session_start_limit: Allowance,
}

impl Gateway {
    pub async fn find(rest: &Rest, intents: u64) -> Result<Self> {
        let offer = rest.get(Route::Gateway).await.map_err(|it| it.at_start(text!("discord-unreachable")))?;
        let offer = Offer::deserialize(offer).map_err(|error| Error::fault(text!("discord-unreachable"), error))?;
        let shards = offer.shards.max(1);
        let logins = Logins::new(offer.session_start_limit, shards)?;
        Ok(Self { connection: rest.connection.clone(), url: offer.url, shards, intents, logins })
    }

    /// Returns when `stopping` is cancelled, when Discord forbids another try, or after `patience` offline.
    pub async fn keep_up(
        self: Arc<Self>,
        shard: u64,
        events: UnboundedSender<Event>,
        stopping: CancellationToken,
        patience: Duration,
    ) -> Result<()> {
        let mut link = Link::new(&self, shard);
        let (mut redial, mut relogin) = (Duration::ZERO, Duration::ZERO);
        let mut down_since = Instant::now();
        loop {
            let cause = match link.converse(&events, &stopping).await {
                Ending::Stopped => return Ok(()),
                Ending::Fatal(error) => return Err(error),
                Ending::Dropped(cause) => cause,
            };
            if let Some(up_since) = link.up_since.take() {
                down_since = Instant::now();
                if up_since.elapsed() > SETTLED {
                    (redial, relogin) = (Duration::ZERO, Duration::ZERO);
                }
            }
            if down_since.elapsed() > patience {
                let told = text!("gateway-lost", seconds = down_since.elapsed().as_secs() as f64);
                return Err(Error::fault(told, cause));
            }
            let mut pause = next_pause(&mut redial, REDIAL);
            if link.needs_another_login() {
                pause = pause.max(next_pause(&mut relogin, RELOGIN));
            }
            let (resumes, pause_seconds) = (link.can_resume(), pause.as_secs());
            tracing::warn!(shard, cause, resumes, pause_seconds, "the gateway is down; dialling again");
            if stopping.run_until_cancelled(sleep(pause)).await.is_none() {
                return Ok(());
            }
        }
    }
}

fn next_pause(pause: &mut Duration, [least, most]: [Duration; 2]) -> Duration {
    std::mem::replace(pause, (*pause * 2).clamp(least, most))
}
