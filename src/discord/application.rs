//! What Discord's developer portal says about the bot.

use serenity::all::{ApplicationFlags, GatewayIntents, Permissions};

use super::dispatch::id;
use super::rest::{Rest, Route};
use crate::text::{Error, Result, text};

/// Slash commands need none. These are for answering in chat.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES);

/// Only these fields are read, so that no other, such as a team's, can stop the start.
pub struct Application {
    pub id: u64,
    pub name: String,
    /// Whether it has been granted Message Content.
    pub reads_chat: bool,
    /// If so, Discord sends commands there and not over the gateway.
    pub has_endpoint: bool,
}

impl Application {
    pub async fn fetch(rest: &Rest) -> Result<Self> {
        let json = rest.get(Route::Application).await.map_err(|it| it.at_start(text!("discord-unreachable")))?;
        let id = id(&json["id"]).ok_or_else(|| Error::fault(text!("discord-unreachable"), "an answer with no id"))?;
        let grants = ApplicationFlags::GATEWAY_MESSAGE_CONTENT | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED;
        Ok(Self {
            id,
            name: json["name"].as_str().unwrap_or_default().into(),
            reads_chat: json["flags"].as_u64().is_some_and(|flags| flags & grants.bits() != 0),
            has_endpoint: json["interactions_endpoint_url"].as_str().is_some_and(|url| !url.is_empty()),
        })
    }

    pub fn intents(&self) -> GatewayIntents {
        let mut intents = GatewayIntents::GUILDS | GatewayIntents::GUILD_MESSAGES | GatewayIntents::DIRECT_MESSAGES;
        intents.set(GatewayIntents::MESSAGE_CONTENT, self.reads_chat);
        intents
    }

    pub fn invite(&self) -> String {
        let (id, permissions) = (self.id, PERMISSIONS.bits());
        format!(
            "https://discord.com/oauth2/authorize?client_id={id}&scope=bot+applications.commands&permissions={permissions}"
        )
    }
}
