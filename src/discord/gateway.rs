//! What serenity leaves undone on the gateway: stopping on every fatal close, backing off, and not spinning.
//!
//! It reports these only in its log, so [`Listener`] reads them there. The end-to-end tests hold its wording.

use std::collections::HashSet;
use std::fmt::Debug;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serenity::all::{BotGateway, GatewayError, ShardId, ShardManager};
use tokio::sync::Mutex;
use tokio::sync::mpsc::{Receiver, Sender};
use tracing::field::Field;
use tracing::{Event, Level, Metadata, Subscriber};
use tracing_subscriber::Layer;
use tracing_subscriber::layer::Context;

use super::retry;
use crate::text::{Error, Result, text};

/// Discord resets the token after 1,000 identifies in a day. This allows 288.
const LONGEST_PAUSE: Duration = Duration::from_secs(300);
const FIRST_PAUSE: Duration = Duration::from_secs(10);
/// After this long without trouble, the next identify is prompt again.
const SETTLED: Duration = Duration::from_secs(900);
/// Shards that fail within this long share one cause.
const TOGETHER: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// A shard has lost its place, and serenity will have it identify anew.
    Restarting(ShardId),
    /// A shard's runner has ended, whether or not it asked for a restart.
    Ended(ShardId),
    /// A runner is about to spin on its dead socket.
    Stuck,
    Fatal(u32),
}

impl Sign {
    fn read(said: &str) -> Option<Self> {
        let shard = || Some(ShardId(said.split_once("ShardId(")?.1.split_once(')')?.0.parse().ok()?));
        let wordings = [
            ("] Requesting restart", shard().map(Self::Restarting)),
            ("] Stopping", shard().map(Self::Ended)),
            ("Sent no authentication", Some(Self::Stuck)),
            ("Failed to resume", Some(Self::Stuck)),
            ("Sent invalid shard data", Some(Self::Fatal(4010))),
            ("Shard has too many guilds", Some(Self::Fatal(4011))),
            ("Unknown unclean close 4012", Some(Self::Fatal(4012))),
        ];
        wordings.into_iter().find(|(wording, _)| said.contains(wording))?.1
    }
}

pub struct Listener(pub Sender<Sign>);

impl Listener {
    /// Never spans: serenity's hold whole requests, uploads and tokens included.
    pub fn wants(metadata: &Metadata) -> bool {
        let most = match metadata.target() {
            "serenity::gateway::shard" => Level::WARN,
            "serenity::gateway::bridge::shard_runner" | "serenity::gateway::bridge::shard_queuer" => Level::DEBUG,
            _ => return false,
        };
        metadata.is_event() && *metadata.level() <= most
    }
}

impl<S: Subscriber> Layer<S> for Listener {
    fn on_event(&self, event: &Event, _: Context<S>) {
        event.record(&mut |_: &Field, value: &dyn Debug| {
            if let Some(sign) = Sign::read(&format!("{value:?}")) {
                let _ = self.0.try_send(sign);
            }
        });
    }
}

/// Returns when the bot has to stop.
pub async fn watch(mut signs: Receiver<Sign>, url: Arc<Mutex<String>>, shards: Arc<ShardManager>) -> Error {
    let mut back_off = BackOff { url, last: None };
    let mut restarting = HashSet::new();
    while let Some(sign) = signs.recv().await {
        match sign {
            Sign::Fatal(code) => {
                end_stuck_runners(&shards).await;
                return closed(code);
            }
            Sign::Stuck => end_stuck_runners(&shards).await,
            Sign::Restarting(shard) => {
                restarting.insert(shard);
                back_off.pause().await;
            }
            Sign::Ended(shard) if restarting.remove(&shard) => {}
            Sign::Ended(shard) => {
                back_off.pause().await;
                let shards = shards.clone();
                tokio::spawn(async move { shards.restart(shard).await });
            }
        }
    }
    Error::internal("the log has ended")
}

struct BackOff {
    url: Arc<Mutex<String>>,
    /// When the last pause began, and its length.
    last: Option<(Instant, Duration)>,
}

impl BackOff {
    async fn pause(&mut self) {
        let pause = match self.last {
            Some((at, pause)) if at.elapsed() < pause + TOGETHER => return,
            Some((at, pause)) if at.elapsed() < SETTLED => (pause * 2).clamp(FIRST_PAUSE, LONGEST_PAUSE),
            _ => Duration::ZERO,
        };
        self.last = Some((Instant::now(), pause));
        tracing::warn!(pause_seconds = pause.as_secs(), "the gateway cannot be resumed; identifying again");
        // No shard can dial while the address is locked.
        let held = self.url.clone().lock_owned().await;
        tokio::spawn(async move {
            tokio::time::sleep(pause).await;
            drop(held);
        });
    }
}

/// A runner ends when a send fails, and a sound one is none the worse. Told to shut down, it would spin for ever.
async fn end_stuck_runners(shards: &ShardManager) {
    shards.runners.lock().await.values().for_each(|runner| runner.runner_tx.set_activity(None));
}

/// While the gateway is down, serenity never finishes closing it.
pub async fn close(shards: &ShardManager) {
    end_stuck_runners(shards).await;
    let _ = tokio::time::timeout(Duration::from_secs(2), shards.shutdown_all()).await;
}

/// The fatal closes that serenity does report.
pub fn ended(error: &serenity::Error) -> Error {
    match error {
        serenity::Error::Gateway(GatewayError::InvalidAuthentication) => closed(4004),
        serenity::Error::Gateway(GatewayError::InvalidGatewayIntents) => closed(4013),
        serenity::Error::Gateway(GatewayError::DisallowedGatewayIntents) => closed(4014),
        other => Error::fault(text!("discord-unreachable"), retry::describe(other)),
    }
}

/// A fault, where a fresh start asks Discord again and so may mend it.
fn closed(code: u32) -> Error {
    match code {
        4004 => Error::Refusal(text!("token-refused")),
        4012 => Error::Refusal(text!("gateway-version")),
        4010 | 4011 => Error::fault(text!("gateway-shards", code = code.to_string()), "fatal close code"),
        _ => Error::fault(text!("gateway-intents", code = code.to_string()), "fatal close code"),
    }
}

pub fn check_logins(gateway: &BotGateway) -> Result<()> {
    let limit = &gateway.session_start_limit;
    if limit.remaining < u64::from(gateway.shards) {
        let minutes = limit.reset_after.div_ceil(60_000) as f64;
        return Err(Error::fault(text!("logins-used-up", minutes = minutes), format!("{} left", limit.remaining)));
    }
    Ok(())
}
