//! What a test can decide before the bot starts.

use std::time::Duration;

use super::guild::{GUILD, Guild};

/// The only token that the stand-in accepts. It has the three parts of a real one.
pub const TOKEN: &str = "OTAwMDAwMDAwMDAwMDAwMDAx.StAnDi.not-a-real-token-and-never-was-one";

#[derive(Clone, Debug)]
pub struct Setup {
    /// The bot's `DISCORD_TOKEN`; `None` leaves it unset.
    pub token: Option<String>,
    /// The text of the file passed as `--config`.
    pub config: Option<String>,
    /// More environment variables for the bot.
    pub env: Vec<(String, String)>,
    /// Whether the application has been granted Message Content.
    pub message_content: bool,
    /// Whether it has an Interactions Endpoint URL.
    pub has_endpoint: bool,
    /// Another gateway address to offer, on loopback.
    pub gateway: Option<String>,
    pub reject_registration: bool,
    /// How many emojis the application may have. The default is none, so that no reply races their upload.
    pub room_for_emojis: usize,
    /// What `/gateway/bot` recommends. One may log in every five seconds.
    pub shards: u64,
    /// The identifies that `/gateway/bot` says are left today.
    pub logins_left: u64,
    /// The guilds in the first READY.
    pub guilds: Vec<Guild>,
    /// Whether a cut connection ends in a TCP reset, as when a router has forgotten it.
    pub resets: bool,
    pub heartbeat: Duration,
    /// Discord allows 3 seconds. The default is lenient, because parallel tests share the processor.
    pub ack_deadline: Duration,
    /// How long a wait lasts before it fails the test.
    pub patience: Duration,
    /// Keeps no file bytes, and forgets an exchange when its handle is dropped.
    pub load: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            token: Some(TOKEN.into()),
            config: None,
            env: Vec::new(),
            message_content: false,
            has_endpoint: false,
            gateway: None,
            reject_registration: false,
            room_for_emojis: 0,
            shards: 1,
            logins_left: 1000,
            guilds: vec![Guild::new(GUILD)],
            resets: false,
            heartbeat: Duration::from_millis(41_250),
            ack_deadline: Duration::from_secs(60),
            patience: Duration::from_secs(60),
            load: false,
        }
    }
}
