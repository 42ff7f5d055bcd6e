//! Sorts the gateway's events. Commands and chat go on to serenity and poise, and news of guilds is noted here.

use std::convert::Infallible;
use std::sync::Arc;

use serde_json::Value;
use tokio::sync::mpsc::UnboundedReceiver;

use super::bot::Bot;
use super::conversation::Conversation;
use super::events::{apologise, chore};
use super::gateway::Event;
use super::gateway::relay::{self, Relay};
use crate::app;
use crate::ids::{GuildId, RoleId};
use crate::reply::Shows;
use crate::text::{Error, Result, shortened};

const AUTOCOMPLETE: u8 = 4;

pub async fn run(bot: Arc<Bot>, mut events: UnboundedReceiver<Event>, mut relay: Relay) -> Result<Infallible> {
    let mut own_id = None;
    loop {
        let event = tokio::select! {
            Some(event) = events.recv() => event,
            heard = relay.hear() => {
                heard?;
                relay.acknowledge().await?;
                continue;
            }
        };
        match relay::for_serenity(&event) {
            Some(Ok(data)) => relay.pass(&event.name, data).await?,
            // Without it poise would never start, and the bot would be online but deaf.
            Some(Err(error)) if event.name == "READY" => return Err(Error::internal(error)),
            Some(Err(error)) => unread(&bot, &event, &error),
            None => {}
        }
        if event.name == "READY" {
            own_id = id(&event.data["user"]["id"]);
        }
        note(&bot, event, own_id);
    }
}

/// Discord writes ids as text.
pub fn id(value: &Value) -> Option<u64> {
    value.as_str()?.parse().ok()
}

fn unread(bot: &Arc<Bot>, Event { name, data, .. }: &Event, error: &serde_json::Error) {
    let request = id(&data["id"]);
    tracing::error!(event = name, request, cause = shortened(&error.to_string(), 200), "an event could not be read");
    if let (Some(request), Some(application), Some(token)) =
        (request, id(&data["application_id"]), data["token"].as_str())
        && data["type"] != AUTOCOMPLETE
    {
        let locale = data["locale"].as_str().unwrap_or_default();
        let conversation = Conversation::in_chat(bot, request, 0, 0);
        bot.queues.tasks.spawn(apologise(conversation.by_interaction(application, token, locale, Shows::Privately)));
    }
}

fn note(bot: &Arc<Bot>, Event { shard, name, data }: Event, own_id: Option<u64>) {
    let (bot, now) = (bot.clone(), app::now());
    let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
    let note_role = |guild: u64, role: &Value| {
        let is_own = own_id.is_some() && id(&role["tags"]["bot_id"]) == own_id;
        bot.own_roles().extend(id(&role["id"]).filter(|_| is_own).map(|role| (GuildId(guild), RoleId(role))));
    };
    let presence = |guild: u64, is_present| {
        tokio::spawn(chore(bot.clone(), move |app| app.note_presence(GuildId(guild), is_present, now)));
    };
    match (name.as_str(), id(&data["guild_id"]).or(id(&data["id"]))) {
        ("READY", _) => {
            let guilds = list(&data["guilds"]).iter().filter_map(|guild| id(&guild["id"])).map(GuildId).collect();
            tokio::spawn(catch_up(bot.clone(), guilds, shard, now));
        }
        ("RESUMED", _) => tracing::info!(shard = shard[0], "resumed"),
        ("GUILD_CREATE", Some(guild)) => {
            list(&data["roles"]).iter().for_each(|role| note_role(guild, role));
            presence(guild, true);
        }
        ("GUILD_ROLE_CREATE", Some(guild)) => note_role(guild, &data["role"]),
        // An outage makes a guild unavailable. Only a removal does not.
        ("GUILD_DELETE", Some(guild)) if data["unavailable"] != true => {
            bot.own_roles().remove(&GuildId(guild));
            presence(guild, false);
        }
        _ => {}
    }
}

async fn catch_up(bot: Arc<Bot>, guilds: Vec<GuildId>, shard: [u64; 2], now: i64) {
    let count = guilds.len();
    chore(bot.clone(), move |app| app.note_shard(&guilds, shard, now)).await;
    tracing::info!(shard = shard[0], guilds = count, "ready");
    bot.shards_in.send_if_modified(|shards| shards.insert(shard[0]));
}
