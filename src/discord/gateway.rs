//! What serenity leaves undone on the gateway: stopping on every fatal close, and backing off.
//!
//! It reports these only in its log, so [`Listener`] reads them there. The end-to-end tests hold its wording.

use std::fmt::Debug;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serenity::all::{BotGateway, GatewayError, ShardManager};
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
    /// A shard has lost its place, and will identify anew.
    Restarting,
    /// After close code 4003, serenity would spin without reconnecting.
    Stuck,
    Fatal(u32),
}

const WORDINGS: [(&str, Sign); 5] = [
    ("Requesting restart", Sign::Restarting),
    ("Sent no authentication", Sign::Stuck),
    ("Sent invalid shard data", Sign::Fatal(4010)),
    ("Shard has too many guilds", Sign::Fatal(4011)),
    ("Unknown unclean close 4012", Sign::Fatal(4012)),
];

pub struct Listener(pub Sender<Sign>);

impl Listener {
    /// Never spans: serenity's hold whole requests, uploads and tokens included.
    pub fn wants(metadata: &Metadata) -> bool {
        let most = match metadata.target() {
            "serenity::gateway::shard" => Level::WARN,
            "serenity::gateway::bridge::shard_runner" => Level::DEBUG,
            _ => return false,
        };
        metadata.is_event() && *metadata.level() <= most
    }
}

impl<S: Subscriber> Layer<S> for Listener {
    fn on_event(&self, event: &Event, _: Context<S>) {
        event.record(&mut |_: &Field, value: &dyn Debug| {
            let said = format!("{value:?}");
            if let Some((_, sign)) = WORDINGS.iter().find(|(wording, _)| said.contains(wording)) {
                let _ = self.0.try_send(*sign);
            }
        });
    }
}

/// Returns when the bot has to stop.
pub async fn watch(mut signs: Receiver<Sign>, url: Arc<Mutex<String>>, shards: Arc<ShardManager>) -> Error {
    let mut last: Option<(Instant, Duration)> = None;
    while let Some(sign) = signs.recv().await {
        let pause = match (sign, last) {
            (Sign::Fatal(code), _) => return closed(code),
            (Sign::Restarting, Some((at, pause))) if at.elapsed() < pause + TOGETHER => continue,
            (_, Some((at, pause))) if at.elapsed() < SETTLED => (pause * 2).clamp(FIRST_PAUSE, LONGEST_PAUSE),
            _ => Duration::ZERO,
        };
        last = Some((Instant::now(), pause));
        tracing::warn!(pause_seconds = pause.as_secs(), "the gateway cannot be resumed; identifying again");
        // No shard can dial while the address is locked.
        let held = url.clone().lock_owned().await;
        tokio::spawn(async move {
            tokio::time::sleep(pause).await;
            drop(held);
        });
        if sign == Sign::Stuck {
            for shard in shards.shards_instantiated().await {
                shards.restart(shard).await;
            }
        }
    }
    Error::internal("the log has ended")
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
