//! `/help`: how to use the bot, or one command.

use serde_json::{Value, json};

use crate::commands::context::Context;
use crate::commands::job::{Answer, Job, Request, Work};
use crate::commands::spec::{Line, Queue, Read, Rights, Spec};
use crate::commands::{self, Command};
use crate::gear::items::{ITEMS, Kind};
use crate::locale::{Language, say};
use crate::reply::{Menu, Reply, Style, Tone};
use crate::text::{Result, Text, quoted, refuse, text};

pub static SPEC: Spec = Spec {
    name: "help",
    about: text!("command-help"),
    usage: text!("usage-help"),
    lists: &[],
    line: Line::Optional { hint: text!("option-help"), takes_paste: false },
    file: None,
    rights: Rights::Anyone,
    queue: Queue::Quick,
    read: Read::Alone(|line| Ok(Box::new(Help::read(line)?))),
};

/// `None` is about the whole bot.
pub struct Help(pub Option<Command>);

impl Help {
    fn read(line: &str) -> Result<Self> {
        match commands::named(line) {
            None if !line.is_empty() => refuse!("help-unknown", word = quoted(line), commands = commands::names()),
            command => Ok(Self(command)),
        }
    }
}

impl Request for Help {
    fn accept(self: Box<Self>, _: Context) -> Result<Job> {
        Ok(Job::private(Work::Done(self)))
    }
}

impl Answer for Help {
    fn reply(&self, style: Style) -> Reply {
        let language = style.language;
        let (title, lead) = match self.0 {
            None => ("Holy Roller".into(), vec![say!(language, "help")]),
            Some(command) => {
                (format!("/{}", command.name), vec![language.say(&command.about), language.say(&command.usage)])
            }
        };
        let mut reply = Reply { lead, ..Reply::titled(title, Tone::Gold) };
        for kind in self.0.iter().flat_map(|command| command.lists) {
            let ids: Vec<String> =
                ITEMS.iter().filter(|item| item.kind == *kind).map(|item| quoted(&item.id)).collect();
            reply.section(language.say(&heading(*kind)), [ids.join(" ")]);
        }
        reply.line = Some((SPEC.name, String::new()));
        let choices = commands::names().into_iter().map(|name| (format!("/{name}"), name.into()));
        reply.menu = Some(Menu { prompt: say!(language, "menu-help"), choices: choices.collect() });
        reply
    }

    fn json(&self, _: Language) -> Value {
        json!({ "commands": commands::names() })
    }
}

fn heading(kind: Kind) -> Text {
    match kind {
        Kind::Buff => text!("items-buffs"),
        Kind::Gem => text!("items-gems"),
        Kind::Enchant => text!("items-enchants"),
        Kind::Chest => text!("items-chests"),
    }
}
