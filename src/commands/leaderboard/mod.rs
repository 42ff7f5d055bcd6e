//! `/leaderboard`: who has the most chips.

mod listing;

use serde_json::{Value, json};

use self::listing::ListingLine;
use crate::commands::context::Context;
use crate::commands::job::{Answer, Job, Request, Work};
use crate::commands::spec::{Line, Queue, Read, Rights, Spec};
use crate::locale::{Language, grouped_whole, say};
use crate::reply::json::each;
use crate::reply::{Reply, Style, Tone};
use crate::store::leaders::Leader;
use crate::text::{Result, quoted, text};

pub static SPEC: Spec = Spec {
    name: "leaderboard",
    about: text!("command-leaderboard"),
    usage: text!("usage-leaderboard"),
    lists: &[],
    line: Line::Optional { hint: text!("option-leaderboard"), takes_paste: false },
    file: None,
    rights: Rights::Checked,
    queue: Queue::Quick,
    read: Read::Alone(|line| Ok(if line.is_empty() { Box::new(Look) } else { Box::new(ListingLine::read(line)?) })),
};

struct Look;

struct Leaders {
    leaders: Vec<Leader>,
    own: Option<Leader>,
}

impl Request for Look {
    fn accept(self: Box<Self>, context: Context) -> Result<Job> {
        let (leaders, own) = context.store.leaderboard(&context.call.caller.player()?)?;
        Ok(Job::public(Work::done(Leaders { leaders, own })))
    }
}

impl Answer for Leaders {
    fn reply(&self, style: Style) -> Reply {
        let (leaders, own, language) = (&self.leaders, self.own.as_ref(), style.language);
        let mut reply = Reply::titled(say!(language, "leaders-title"), Tone::Gold);
        let place = |leader: &Leader| {
            say!(
                language,
                "leader",
                rank = leader.rank,
                name = quoted(&leader.name),
                balance = grouped_whole(leader.balance)
            )
        };
        reply.lead.extend(leaders.iter().map(place));
        reply.lead.extend(leaders.is_empty().then(|| say!(language, "leaders-none")));
        reply.section(say!(language, "leaders-you"), own.filter(|own| !leaders.contains(own)).map(place));
        reply
    }

    fn json(&self, _: Language) -> Value {
        json!({ "leaders": each(&self.leaders, leader), "you": self.own.as_ref().map(leader) })
    }
}

fn leader(leader: &Leader) -> Value {
    json!({ "rank": leader.rank, "name": leader.name, "balance": leader.balance })
}
