//! What poise hands over besides slash commands, and the bot's chores.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use poise::{FrameworkContext, FrameworkError};
use serenity::all::{ComponentInteraction, CreateAllowedMentions, FullEvent, Interaction};

use super::bot::{self, Bot};
use super::conversation::Conversation;
use super::queue::Asker;
use super::{buttons, chat, slash};
use crate::app::{self, App};
use crate::reply::{Reply, Shows};
use crate::text::{Error, Result, text};

pub fn framework(bot: Arc<Bot>) -> poise::Framework<Arc<Bot>, Infallible> {
    let options = poise::FrameworkOptions {
        commands: slash::commands(),
        event_handler: |framework, event| Box::pin(on_event(framework, event)),
        // poise's own shows errors to members and logs chat.
        on_error: |error| Box::pin(on_error(error)),
        allowed_mentions: Some(CreateAllowedMentions::new()),
        prefix_options: poise::PrefixFrameworkOptions { mention_as_prefix: false, ..Default::default() },
        manual_cooldowns: true,
        initialize_owners: false,
        ..Default::default()
    };
    poise::Framework::new(options, |_, _, _| Box::pin(async { Ok(bot) }))
}

async fn on_event(
    framework: FrameworkContext<'_, Arc<Bot>, Infallible>,
    event: &FullEvent,
) -> std::result::Result<(), Infallible> {
    let bot = framework.user_data;
    match event {
        FullEvent::Message { new_message } => chat::hear(bot, framework.bot_id(), new_message).await,
        FullEvent::InteractionCreate { interaction: Interaction::Component(it) } => press(bot, it).await,
        _ => {}
    }
    Ok(())
}

async fn press(bot: &Arc<Bot>, it: &ComponentInteraction) {
    let press = buttons::read(it);
    let shows = press.as_ref().map_or(Shows::Privately, |press| press.shows);
    let conversation = Conversation::in_chat(bot, it.id.get(), it.channel_id.get(), it.user.id.get());
    let conversation = conversation.by_interaction(it.application_id.get(), &it.token, &it.locale, shows);
    let Some(press) = press else { return apologise(conversation).await };
    let mut caller = bot::caller(it.guild_id, it.channel_id, &it.user, it.member.as_ref());
    caller.is_bystander = press.is_bystander;
    let call = bot::call(press.command, &press.line, caller, it.id.get());
    bot.answer(conversation, call, None, async { Ok(false) }).await;
}

/// An interaction that poise could not hand over, such as one for a command of an older version.
async fn on_error(error: FrameworkError<'_, Arc<Bot>, Infallible>) {
    let (bot, interaction) = match (&error, error.ctx()) {
        (FrameworkError::UnknownInteraction { framework, interaction, .. }, _) => (framework.user_data, *interaction),
        (_, Some(poise::Context::Application(context))) => (context.data(), context.interaction),
        _ => return,
    };
    if interaction.data.autocomplete().is_none() {
        apologise(slash::conversation(bot, interaction)).await;
    }
}

pub async fn apologise(mut conversation: Conversation) {
    tracing::error!(request = conversation.request, "an interaction could not be read");
    conversation.excuse(Reply::notice(&text!("fault"), conversation.language)).await;
}

pub async fn keep_house(bot: Arc<Bot>, shards: u64) {
    chore(bot.clone(), |app| app.store.check()).await;
    // Until every shard is in, a guild that has the bot back may still be marked as gone.
    let _ = bot.shards_in.subscribe().wait_for(|shards_in| shards_in.len() as u64 == shards).await.map(drop);
    let days = bot.config.keep_days_after_removal.into();
    loop {
        let swept = |guilds| tracing::info!(guilds, "swept expired data");
        chore(bot.clone(), move |app| app.sweep(days, app::now()).map(swept)).await;
        tokio::time::sleep(Duration::from_secs(3600)).await;
    }
}

pub async fn chore(bot: Arc<Bot>, work: impl FnOnce(&App) -> Result<()> + Send + 'static) {
    let worker = bot.clone();
    let done = bot.queues.chores.run(Asker::default(), move || work(&worker.app)).await;
    if let Err(Error::Fault { told, detail, .. }) = done.flatten() {
        tracing::error!(problem = told.id, detail, "saved data cannot be used");
    }
}
