//! `/help`: how to use the bot, or one command.

use serde_json::{Value, json};

use crate::commands::context::Context;
use crate::commands::job::{Answer, Job, Request, Work};
use crate::commands::spec::{Line, Listed, Queue, Read, Rights, Spec};
use crate::commands::{self, Command};
use crate::gear::buffs::BUFFS;
use crate::gear::things::{NICKNAMED, Thing};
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
            reply.section(language.say(&heading(*kind)), [ids(*kind).join(" ")]);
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

fn heading(kind: Listed) -> Text {
    match kind {
        Listed::Buffs => text!("items-buffs"),
        Listed::Gems => text!("items-gems"),
        Listed::Enchants => text!("items-enchants"),
        Listed::Chests => text!("items-chests"),
    }
}

fn ids(kind: Listed) -> Vec<String> {
    let kind_of = |thing: Thing| match thing {
        Thing::Item(_) if thing.gem().is_some() => Listed::Gems,
        Thing::Item(_) => Listed::Chests,
        _ => Listed::Enchants,
    };
    match kind {
        Listed::Buffs => BUFFS.iter().map(|buff| quoted(&buff.id)).collect(),
        _ => NICKNAMED.iter().filter(|gear| kind_of(gear.thing()) == kind).map(|gear| quoted(&gear.id)).collect(),
    }
}
