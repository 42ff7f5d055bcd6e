//! The Discord bot: starting, running and stopping it.

mod application;
mod bot;
mod buttons;
mod chat;
mod connection;
mod conversation;
mod dispatch;
pub mod doctor;
mod download;
mod emojis;
mod events;
mod gateway;
mod log;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod memory;
mod post;
mod queue;
mod rest;
mod slash;

use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use futures::future::select_all;
use reqwest::Method;
use serenity::all::ClientBuilder;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::mpsc;

use self::application::Application;
use self::bot::Bot;
use self::connection::Connection;
use self::gateway::Gateway;
use self::gateway::relay::{Port, Relay};
use self::rest::{Request, Route};
use crate::app::App;
use crate::config::Config;
use crate::locale::{Language, say};
use crate::store::Store;
use crate::text::{Error, Result, text};

/// Short, since a command has three seconds to be acknowledged.
const STORE_PATIENCE: Duration = Duration::from_secs(1);

/// Runs until a signal comes. A refusal is something that starting again will not mend.
pub fn serve(config: &Config, language: Language) -> Result<()> {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    memory::keep_small();
    let connection = Connection::from_environment()?;
    let app = App::new(Store::new(config.database()?, STORE_PATIENCE), config.privacy_url.clone());
    let runtime = runtime()?;
    log::start(config);
    let bot = Arc::new(Bot::new(app, config.clone(), connection)?);
    let result = runtime.block_on(async {
        let result = tokio::select! {
            // First, so that the handlers are in place before anything else happens.
            biased;
            result = signal() => result.map_err(Error::internal),
            result = run(&bot, language) => result,
        };
        bot.queues.drain().await;
        result
    });
    // Long enough for tasks to fall silent, so that the reason for stopping is the last line.
    runtime.shutdown_timeout(Duration::from_millis(500));
    bot.app.store.close();
    result.inspect(|()| tracing::info!("stopped"))
}

fn runtime() -> Result<Runtime> {
    let workers = std::thread::available_parallelism().map_or(2, |cores| cores.get().max(2));
    Ok(Builder::new_multi_thread().worker_threads(workers).enable_all().build()?)
}

/// The tasks that it starts outlive it, so that the last commands are answered while the bot stops.
async fn run(bot: &Arc<Bot>, language: Language) -> Result<()> {
    let application = Application::fetch(&bot.rest).await?;
    // Before the gateway, so that a bot that cannot answer is never online.
    let route = Route::Commands { application: application.id };
    let registration = Request { body: slash::registration(), ..Request::new(Method::PUT, route) };
    bot.rest.ask(&registration).await.map_err(|failure| failure.at_start(text!("registration-failed")))?;
    let gateway = Arc::new(Gateway::find(&bot.rest, application.intents().bits()).await?);
    let relay = start_serenity(bot, &application).await?;

    let _ = writeln!(std::io::stdout(), "{}", say!(language, "serve-invite", url = application.invite()));
    let (shards, reads_chat, database) = (gateway.shards, application.reads_chat, bot.app.store.path().display());
    tracing::info!(version = env!("CARGO_PKG_VERSION"), shards, reads_chat, %database, "starting");
    if application.has_endpoint {
        tracing::error!("no slash command will arrive until the Interactions Endpoint URL is cleared");
    }

    tokio::spawn(emojis::register(bot.clone(), application.id));
    tokio::spawn(events::keep_house(bot.clone(), shards));
    let (sender, events) = mpsc::unbounded_channel();
    let dispatch = dispatch::run(bot.clone(), events, relay);
    let mut tasks = vec![tokio::spawn(async { dispatch.await.map(drop) })];
    for shard in 0..shards {
        let (stopping, patience) = (bot.queues.stopping.clone(), bot.config.outage());
        tasks.push(bot.queues.tasks.spawn(gateway.clone().keep_up(shard, sender.clone(), stopping, patience)));
    }
    let (first_to_end, ..) = select_all(tasks).await;
    first_to_end.map_err(|_| Error::internal("a panic"))?
}

async fn start_serenity(bot: &Arc<Bot>, application: &Application) -> Result<Relay> {
    let builder = ClientBuilder::new_with_http(bot.rest.connection.http(), application.intents());
    let mut client = builder.framework(events::framework(bot.clone())).await.map_err(Error::internal)?;
    let (port, url) = Port::open().await?;
    *client.ws_url.lock().await = url;
    tokio::spawn(async move { client.start().await });
    port.accept().await
}

#[cfg(unix)]
async fn signal() -> std::io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    tokio::select! {
        _ = terminate.recv() => Ok(()),
        interrupted = tokio::signal::ctrl_c() => interrupted,
    }
}

#[cfg(not(unix))]
async fn signal() -> std::io::Result<()> {
    tokio::signal::ctrl_c().await
}
