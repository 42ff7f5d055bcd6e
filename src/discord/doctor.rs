//! `holy-roller doctor`: tries, with the operator's token, what only Discord itself can show.

use reqwest::Method;
use serde_json::{Value, json};
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;

use super::application::Application;
use super::connection::Connection;
use super::gateway::Gateway;
use super::gateway::link::{Ending, Link};
use super::post::Post;
use super::rest::{Request, Rest, Route, Trouble};
use super::slash;
use crate::commands::spin;
use crate::locale::{Language, say};
use crate::reply::{Reply, Tone};
use crate::store::Store;
use crate::text::{Error, Result, Text, quoted, quoted_path, text};

pub struct Finding {
    /// For the JSON.
    check: &'static str,
    outcome: Outcome,
}

enum Outcome {
    Fine(Text),
    /// Not wrong, but worth knowing.
    Note(Text),
    Wrong(Error),
}

pub struct Findings(Vec<Finding>);

/// With a `channel`, it posts a picture there.
pub fn examine(store: &Store, channel: Option<u64>, language: Language) -> Result<Findings> {
    let rest = Rest::new(Connection::from_environment()?);
    let mut findings = Findings(Vec::new());
    let path = quoted_path(store.path());
    findings.add("database", store.check().map(|()| Outcome::Fine(text!("doctor-database", path = path))));
    super::runtime()?.block_on(findings.ask_discord(&rest, channel, language));
    Ok(findings)
}

impl Findings {
    fn add(&mut self, check: &'static str, outcome: Result<Outcome>) {
        self.0.push(Finding { check, outcome: outcome.unwrap_or_else(Outcome::Wrong) });
    }

    async fn ask_discord(&mut self, rest: &Rest, channel: Option<u64>, language: Language) {
        let application = match Application::fetch(rest).await {
            Ok(application) => application,
            Err(error) => return self.add("login", Err(error)),
        };
        self.add("login", Ok(Outcome::Fine(text!("doctor-login", name = quoted(&application.name)))));
        if application.has_endpoint {
            self.add("endpoint", Err(Error::Refusal(text!("doctor-endpoint"))));
        }
        match count_guilds(rest, &application).await {
            Ok(guilds) => {
                self.add("gateway", Ok(Outcome::Fine(text!("doctor-gateway"))));
                self.add("intents", Ok(intents(&application)));
                if guilds == Some(0) {
                    self.add("servers", Err(Error::Refusal(text!("doctor-no-server", url = application.invite()))));
                }
            }
            Err(error) => self.add("gateway", Err(error)),
        }
        self.add("commands", commands(rest, &application).await);
        match channel {
            Some(channel) => self.add("post", post(rest, &application, channel, language).await),
            None => self.add("post", Ok(Outcome::Note(text!("doctor-no-channel")))),
        }
    }

    pub fn problems(&self) -> usize {
        self.0.iter().filter(|finding| matches!(finding.outcome, Outcome::Wrong(_))).count()
    }

    pub fn reply(&self, language: Language) -> Reply {
        let line = |Finding { outcome, .. }: &Finding| format!("{} {}", outcome.marks().1, outcome.say(language));
        let title = say!(language, "doctor-title", problems = self.problems());
        Reply { lead: self.0.iter().map(line).collect(), ..Reply::titled(title, Tone::Plain) }
    }

    pub fn json(&self, language: Language) -> Value {
        let check = |Finding { check, outcome }: &Finding| json!({ "check": check, "result": outcome.marks().0, "message": outcome.say(language) });
        json!({ "problems": self.problems(), "checks": self.0.iter().map(check).collect::<Value>() })
    }
}

impl Outcome {
    /// In the JSON, and in the text.
    fn marks(&self) -> (&'static str, &'static str) {
        match self {
            Self::Fine(_) => ("fine", "✅"),
            Self::Note(_) => ("note", "ℹ️"),
            Self::Wrong(_) => ("wrong", "❌"),
        }
    }

    fn say(&self, language: Language) -> String {
        match self {
            Self::Fine(text) | Self::Note(text) | Self::Wrong(Error::Refusal(text)) => language.say(text),
            Self::Wrong(Error::Fault { told, detail, .. }) => format!("{} ({detail})", language.say(told)),
        }
    }
}

/// Logs the first shard in, as `serve` would. `None` if there are others, which have guilds of their own.
async fn count_guilds(rest: &Rest, application: &Application) -> Result<Option<usize>> {
    let gateway = Gateway::find(rest, application.intents().bits()).await?;
    let ((sender, mut events), done) = (mpsc::unbounded_channel(), CancellationToken::new());
    let talk = async {
        let ending = Link::new(&gateway, 0).converse(&sender, &done).await;
        done.cancel();
        ending
    };
    let listen = async {
        let ready = done.run_until_cancelled(events.recv()).await.flatten();
        done.cancel();
        ready.and_then(|ready| ready.data["guilds"].as_array().map(Vec::len))
    };
    match tokio::join!(talk, listen) {
        (Ending::Stopped, guilds) => Ok(guilds.filter(|_| gateway.shards == 1)),
        (Ending::Dropped(cause), _) => Err(Error::fault(text!("doctor-gateway-down"), cause)),
        (Ending::Fatal(error), _) => Err(error),
    }
}

fn intents(application: &Application) -> Outcome {
    match application.reads_chat {
        true => Outcome::Fine(text!("doctor-reads-chat")),
        false => Outcome::Note(text!("doctor-no-chat")),
    }
}

async fn commands(rest: &Rest, application: &Application) -> Result<Outcome> {
    let registered = rest.get(Route::Commands { application: application.id }).await;
    let registered = registered.map_err(|failure| failure.at_start(text!("discord-unreachable")))?;
    // Discord adds fields of its own, and leaves out those that are false.
    let shapes = |commands: &Value| -> Vec<(String, Value)> {
        let option = |it: &Value| json!([it["name"], it["type"], it["required"] == true, it["autocomplete"] == true]);
        let shape = |command: &Value| {
            let options = command["options"].as_array().into_iter().flatten().map(option).collect();
            (command["name"].as_str().unwrap_or_default().into(), options)
        };
        commands.as_array().into_iter().flatten().map(shape).collect()
    };
    let (wanted, registered) = (shapes(&slash::registration()), shapes(&registered));
    let missing = wanted.iter().filter(|command| !registered.contains(command));
    let stale = registered.iter().filter(|(name, _)| wanted.iter().all(|(own, _)| own != name));
    let wrong: Vec<String> = missing.chain(stale).map(|(name, _)| quoted(&format!("/{name}"))).collect();
    match wrong.len() {
        0 => Ok(Outcome::Fine(text!("doctor-commands", count = wanted.len()))),
        _ if registered.is_empty() => Err(Error::Refusal(text!("doctor-no-commands"))),
        _ => Err(Error::Refusal(text!("doctor-old-commands", commands = wrong))),
    }
}

async fn post(rest: &Rest, application: &Application, channel: u64, language: Language) -> Result<Outcome> {
    let mut reply = Reply::titled(say!(language, "doctor-post-title"), Tone::Good);
    reply.picture = spin::sample(language)?.picture;
    let post = Post::rich(&reply, 0);
    let body = post.body_once(rand::random());
    let sent =
        rest.ask(&Request { method: Method::POST, route: Route::Channel(channel), body, files: &post.files }).await;
    let failure = match sent {
        // Without Embed Links, Discord takes the message and leaves the embed out.
        Ok(message) if message["embeds"][0].is_null() => return Err(Error::Refusal(text!("doctor-post-forbidden"))),
        Ok(_) => return Ok(Outcome::Fine(text!("doctor-post"))),
        Err(failure) => failure,
    };
    let told = match failure.trouble {
        Trouble::Refused(10003) => text!("doctor-post-no-channel"),
        Trouble::Refused(50001) => text!("doctor-post-no-access", url = application.invite()),
        Trouble::Refused(50013) => text!("doctor-post-forbidden"),
        _ => text!("doctor-post-failed"),
    };
    Err(Error::fault(told, failure.detail))
}
