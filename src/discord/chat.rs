//! Commands in ordinary messages. Other chat is neither answered nor logged.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{Http, Message, Role, UserId};

use super::bot::{self, Bot};
use super::conversation::Conversation;
use super::retry;
use crate::app::Caller;
use crate::command::Command;
use crate::name;
use crate::request::first_word;
use crate::text::{Error, Result, text};

enum Heard<'a> {
    Command(Command, &'a str),
    Misspelt(Command),
}

pub async fn hear(bot: &Arc<Bot>, http: &Arc<Http>, own_id: UserId, message: &Message) {
    let Some(heard) = heard(&message.content, own_id, message.guild_id.is_none()).filter(|_| !message.author.bot)
    else {
        return;
    };
    let (request, author) = (message.id.get(), &message.author);
    let conversation = Conversation::in_chat(http.clone(), request, message.channel_id, author.id);
    let member = message.member.as_deref();
    let mut caller = bot::caller(message.guild_id, message.channel_id.get(), author, None);
    caller.name = member.and_then(|member| member.nick.clone()).unwrap_or(caller.name);
    caller.roles = member.iter().flat_map(|member| &member.roles).map(|role| role.get()).collect();
    caller.is_overheard = caller.guild.is_some();
    let (command, line) = match heard {
        Heard::Command(command, line) => (command, line),
        Heard::Misspelt(command) => {
            let hint = text!("chat-did-you-mean", command = command.name());
            return bot.hint(conversation, bot::call(Command::Help, "", caller, request), &hint).await;
        }
    };
    let call = bot::call(command, line, caller.clone(), request);
    let file = message.attachments.first().filter(|_| command == Command::Import);
    bot.answer(conversation, call, file, manages_server(http, command, &caller)).await;
}

/// A command follows a mention or a slash. In a direct message it needs neither.
fn heard(content: &str, own_id: UserId, is_direct: bool) -> Option<Heard<'_>> {
    let content = content.trim();
    let mentioned = [format!("<@{own_id}>"), format!("<@!{own_id}>")].iter().find_map(|it| content.strip_prefix(it));
    let addressed = mentioned.unwrap_or(content).trim_start();
    let slashed = addressed.strip_prefix(['/', '／']);
    let is_for_bot = mentioned.is_some() || is_direct;
    let (word, line) = first_word(slashed.or(is_for_bot.then_some(addressed))?);
    match Command::named(word) {
        Some(command) => Some(Heard::Command(command, line)),
        None if word.is_empty() && mentioned.is_some() => Some(Heard::Command(Command::Help, "")),
        // Without a slash or a number it is more likely talk, as `thanks` is.
        None if is_for_bot && (slashed.is_some() || line.contains(char::is_numeric)) => {
            name::nearest(word, Command::ALL.map(|command| (command.name(), command))).map(Heard::Misspelt)
        }
        None => None,
    }
}

/// A message does not carry its author's permissions, so they are asked for each time that they matter.
async fn manages_server(http: &Http, command: Command, caller: &Caller) -> Result<bool> {
    let matters = command.has_officer_uses() || command == Command::Settings;
    let Some(id) = caller.guild.filter(|_| matters) else { return Ok(false) };
    let guild = retry::persist(Duration::from_secs(5), || http.get_guild(id.into())).await;
    let guild = guild.map_err(|failure| Error::internal(failure.detail))?;
    let is_held = |role: &&Role| role.id.get() == id || caller.roles.contains(&role.id.get());
    let manages = |role: &Role| role.permissions.manage_guild() || role.permissions.administrator();
    Ok(guild.owner_id.get() == caller.member || guild.roles.values().filter(is_held).any(manages))
}
