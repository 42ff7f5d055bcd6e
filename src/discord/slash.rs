//! Slash commands. Each has at most one string option, which the one grammar reads.

use std::borrow::Cow;
use std::convert::Infallible;
use std::sync::Arc;

use serde_json::{Value, json};
use serenity::all::{Attachment, CommandInteraction, CreateAutocompleteResponse};

use super::bot::{self, Bot};
use super::conversation::Conversation;
use crate::commands::call::Call;
use crate::commands::{self, Command};
use crate::locale::Language;
use crate::reply::Shows;
use crate::text::Text;

pub type SlashCommand = poise::Command<Arc<Bot>, Infallible>;
type Context<'a> = poise::ApplicationContext<'a, Arc<Bot>, Infallible>;

pub fn commands() -> Vec<SlashCommand> {
    commands::ALL.iter().copied().map(described).collect()
}

pub fn registration() -> Value {
    json!(poise::builtins::create_application_commands(&commands()))
}

fn described(command: Command) -> SlashCommand {
    let mut slash = if command.file.is_some() { with_file() } else { with_line() };
    slash.name = command.name.into();
    (slash.description, slash.description_localizations) = translations(&command.about);
    slash.parameters.retain_mut(|option| {
        let is_line = option.name == "line";
        let hint = if is_line { command.line_hint() } else { command.file.as_ref().map(|file| &file.hint) };
        let Some(hint) = hint else { return false };
        (option.description, option.description_localizations) = translations(hint);
        option.required |= command.needs_line();
        option.autocomplete_callback = option.autocomplete_callback.filter(|_| command.reads_names());
        true
    });
    slash
}

type Words = Cow<'static, str>;

fn translations(text: &Text) -> (Option<Words>, Cow<'static, [(Words, Words)]>) {
    let term = |language: Language| Words::from(language.say(text));
    let others = Language::ALL.into_iter().filter(|language| *language != Language::English);
    (Some(term(Language::English)), others.map(|language| (language.tag().into(), term(language))).collect())
}

#[poise::command(slash_command)]
async fn with_line(context: Context<'_>, #[autocomplete = "complete"] line: Option<String>) -> Result<(), Infallible> {
    answer(context, line, None).await;
    Ok(())
}

#[poise::command(slash_command)]
async fn with_file(context: Context<'_>, file: Attachment, line: Option<String>) -> Result<(), Infallible> {
    answer(context, line, Some(&file)).await;
    Ok(())
}

async fn answer(context: Context<'_>, line: Option<String>, file: Option<&Attachment>) {
    let conversation = conversation(context.data(), context.interaction);
    if let Some(call) = call(context.interaction, &line.unwrap_or_default()) {
        context.data().answer(conversation, call, file, async { Ok(false) }).await;
    }
}

async fn complete(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let response = CreateAutocompleteResponse::new();
    let Some(call) = call(context.interaction, typed) else { return response };
    let lines = context.data().suggestions(call, context.interaction.id.get()).await;
    // Discord sometimes sends the label in place of the value.
    lines.into_iter().fold(response, |response, line| response.add_string_choice(line.clone(), line))
}

pub fn conversation(bot: &Bot, it: &CommandInteraction) -> Conversation {
    let conversation = Conversation::in_chat(bot, it.id.get(), it.channel_id.get(), it.user.id.get());
    conversation.by_interaction(it.application_id.get(), &it.token, &it.locale, Shows::Anew)
}

fn call(it: &CommandInteraction, line: &str) -> Option<Call> {
    let caller = bot::caller(it.guild_id, it.channel_id, &it.user, it.member.as_deref());
    Some(bot::call(commands::named(&it.data.name)?, line, caller, it.id.get()))
}
