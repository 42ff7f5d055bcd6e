//! The addresses that the bot asks, and which rate limit each falls under.

use reqwest::Method;

use super::limits::Limit;

#[derive(Clone, Copy)]
pub enum Route<'a> {
    Application,
    Commands {
        application: u64,
    },
    Emojis {
        application: u64,
    },
    Gateway,
    Guild(u64),
    Acknowledge {
        interaction: u64,
        token: &'a str,
    },
    /// The message that acknowledged an interaction.
    Response {
        application: u64,
        token: &'a str,
    },
    FollowUp {
        application: u64,
        token: &'a str,
    },
    Channel(u64),
    Message {
        channel: u64,
        message: u64,
    },
}

impl Route<'_> {
    pub fn path(self) -> String {
        match self {
            Self::Application => "applications/@me".into(),
            Self::Commands { application } => format!("applications/{application}/commands"),
            Self::Emojis { application } => format!("applications/{application}/emojis"),
            Self::Gateway => "gateway/bot".into(),
            Self::Guild(guild) => format!("guilds/{guild}"),
            Self::Acknowledge { interaction, token } => format!("interactions/{interaction}/{token}/callback"),
            Self::Response { application, token } => format!("webhooks/{application}/{token}/messages/@original"),
            Self::FollowUp { application, token } => format!("webhooks/{application}/{token}"),
            Self::Channel(channel) => format!("channels/{channel}/messages"),
            Self::Message { channel, message } => format!("channels/{channel}/messages/{message}"),
        }
    }

    /// An interaction brings a token of its own.
    pub fn needs_token(self) -> bool {
        !matches!(self, Self::Acknowledge { .. } | Self::Response { .. } | Self::FollowUp { .. })
    }

    pub(super) fn limit(self, method: &Method) -> Limit {
        let key = match self {
            Self::Response { token, .. } | Self::FollowUp { token, .. } => token.into(),
            Self::Message { channel, .. } => format!("{method} a message of {channel}"),
            _ => format!("{method} {}", self.path()),
        };
        Limit { key, is_global: self.needs_token() }
    }
}
