//! One reply's way to the member: acknowledging, editing, and what to send when Discord will not take it.

use std::sync::Arc;
use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::bot::Bot;
use super::dispatch::id;
use super::post::Post;
use super::rest::{Failure, Patience, Request, Rest, Route, Sent, Trouble};
use crate::locale::Language;
use crate::reply::{Reply, Shows};
use crate::text::text;

/// Leaves time for a second attempt within Discord's three seconds.
const ACKNOWLEDGING: Duration = Duration::from_millis(1500);
const ACKNOWLEDGED_BY: Duration = Duration::from_millis(2700);
const SENDING: Duration = Duration::from_secs(10);
/// After this long, the trouble may be with uploads alone.
const UPLOADING: Duration = Duration::from_secs(30);
/// The seconds between looks at a reply that a late preview may yet replace.
const LOOKS: [u64; 8] = [1, 2, 3, 5, 10, 20, 40, 60];

const PRIVATE: u8 = 64;
const RESPOND: u8 = 4;
const DEFER: u8 = 5;
const DEFER_UPDATE: u8 = 6;
const UPDATE: u8 = 7;

pub struct Conversation {
    rest: Arc<Rest>,
    /// How long to go on trying while Discord is down.
    outage: Duration,
    /// The interaction's id, or the chat message's.
    pub request: u64,
    application: u64,
    token: String,
    channel: u64,
    member: u64,
    shows: Shows,
    stage: Stage,
    /// An earlier version may be in the channel, unconfirmed.
    may_have_posted: bool,
    /// The previews that were given up on, and so may land at any time.
    strays: Vec<Look>,
    /// The last version, kept only while there are strays.
    last: Option<Post>,
    pub language: Language,
}

/// Enough of a message to tell which version it is: its content and its title.
type Look = [String; 2];

/// Where the next version of the reply goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Unacknowledged,
    Acknowledged,
    FollowUp,
    Channel,
    Posted(u64),
    Over,
}

fn look(message: &Value) -> Look {
    [&message["content"], &message["embeds"][0]["title"]].map(|text| text.as_str().unwrap_or_default().into())
}

impl Conversation {
    pub fn in_chat(bot: &Bot, request: u64, channel: u64, member: u64) -> Self {
        Self {
            rest: bot.rest.clone(),
            outage: bot.config.outage(),
            request,
            application: 0,
            token: String::new(),
            channel,
            member,
            shows: Shows::Anew,
            stage: Stage::Channel,
            may_have_posted: false,
            strays: Vec::new(),
            last: None,
            language: Language::default(),
        }
    }

    pub fn by_interaction(self, application: u64, token: &str, locale: &str, shows: Shows) -> Self {
        let language = Language::tagged(locale).unwrap_or_default();
        Self { application, token: token.into(), language, shows, stage: Stage::Unacknowledged, ..self }
    }

    /// Has no effect in chat, or once acknowledged.
    pub fn keep_private(&mut self) {
        if self.stage == Stage::Unacknowledged && self.shows == Shows::Anew {
            self.shows = Shows::Privately;
        }
    }

    pub fn is_over(&self) -> bool {
        self.stage == Stage::Over
    }

    pub async fn defer(&mut self) {
        if self.stage == Stage::Unacknowledged
            && let Err(failure) = self.acknowledge([DEFER, DEFER_UPDATE], json!({})).await
        {
            self.note(&failure);
        }
    }

    /// A version that the next one replaces, and so is not worth a second attempt.
    pub async fn preview(&mut self, reply: Reply) -> bool {
        let post = Post::rich(&reply, self.member);
        drop(reply);
        if !matches!(self.stage, Stage::Acknowledged | Stage::Channel | Stage::Posted(_)) {
            return false;
        }
        let sent = self.rest.once(&self.request_for(&post), Patience::new(SENDING, Duration::ZERO)).await;
        if sent.as_ref().is_err_and(|failure| failure.trouble == Trouble::Passing) {
            self.strays.push(look(&post.body()));
        }
        self.settle(sent)
    }

    /// Slow work can refuse after a public defer. The placeholder then goes, and only the member is told.
    pub async fn refuse(&mut self, notice: Reply) {
        if self.shows == Shows::Anew && self.stage == Stage::Acknowledged {
            let deleted = self.rest.ask(&Request::new(Method::DELETE, self.message())).await;
            if deleted.is_ok() {
                (self.shows, self.stage) = (Shows::Privately, Stage::FollowUp);
            }
        }
        self.excuse(notice).await;
    }

    /// An apology or a hint. It is private if it still can be, and never replaces an earlier answer.
    pub async fn excuse(&mut self, notice: Reply) {
        if self.shows == Shows::InPlace {
            self.shows = Shows::Privately;
            self.stage = if self.stage == Stage::Acknowledged { Stage::FollowUp } else { self.stage };
        }
        self.keep_private();
        self.show(notice).await;
    }

    /// The whole reply; failing that, without its files; failing that, as plain text.
    pub async fn show(&mut self, mut reply: Reply) -> bool {
        let patience = Patience::new(SENDING, self.outage);
        if reply.files().next().is_some() {
            let uploading = Patience::new(SENDING, UPLOADING.min(self.outage));
            if self.send(&Post::rich(&reply, self.member), uploading).await {
                return true;
            }
            (reply.picture, reply.downloads) = (None, Vec::new());
            reply.warn([text!("files-left-out")], self.language);
        }
        if self.send(&Post::rich(&reply, self.member), patience).await {
            return true;
        }
        if reply.title.is_empty() {
            return false;
        }
        let plain = Post::plain(&reply);
        // A spin is paid for by now, so its result takes any way that is left.
        self.send(&plain, patience).await || self.leave_for_channel() && self.send(&plain, patience).await
    }

    /// Puts the last version back if a preview lands on top of it. Returns at once if none can.
    pub async fn outlast_previews(&mut self, stopping: &CancellationToken) {
        let Some(last) = self.last.take() else { return };
        for seconds in LOOKS {
            let is_last_look = stopping.run_until_cancelled(sleep(Duration::from_secs(seconds))).await.is_none();
            match self.rest.get(self.message()).await {
                Ok(message) if self.strays.contains(&look(&message)) => {
                    tracing::warn!(request = self.request, "a late preview replaced a reply, which is sent again");
                    self.send(&last, Patience::new(SENDING, UPLOADING)).await;
                }
                Err(failure) if failure.trouble != Trouble::Passing => return,
                _ => {}
            }
            if is_last_look {
                return;
            }
        }
    }

    async fn send(&mut self, post: &Post, patience: Patience) -> bool {
        if post.has_files() {
            // An upload could outlast the three seconds.
            self.defer().await;
        }
        loop {
            let stage = self.stage;
            // Discord answers a repeated nonce with the earlier message, which then needs an edit.
            let needs_edit = stage == Stage::Channel && self.may_have_posted;
            let sent = match stage {
                Stage::Over => return false,
                Stage::Unacknowledged if post.has_files() => return false,
                Stage::Unacknowledged => self.acknowledge([RESPOND, UPDATE], post.body()).await,
                _ => self.rest.persist(&self.request_for(post), patience).await,
            };
            let is_sent = self.settle(sent);
            if is_sent && !needs_edit || self.stage == stage {
                let can_be_replaced = is_sent && !self.strays.is_empty() && self.stage != Stage::FollowUp;
                self.last = can_be_replaced.then(|| post.clone());
                return is_sent;
            }
        }
    }

    /// With the kind of response for a new message, and for one in place.
    async fn acknowledge(&mut self, [anew, in_place]: [u8; 2], mut message: Value) -> Sent {
        if self.shows == Shows::Privately {
            message["flags"] = PRIVATE.into();
        }
        let body = json!({ "type": if self.shows == Shows::InPlace { in_place } else { anew }, "data": message });
        let route = Route::Acknowledge { interaction: self.request, token: &self.token };
        let request = Request { body, ..Request::new(Method::POST, route) };
        let sent = self.rest.persist(&request, Patience::new(ACKNOWLEDGING, ACKNOWLEDGED_BY)).await;
        let trouble = sent.as_ref().err().map(|failure| failure.trouble);
        // An unconfirmed attempt may have arrived. It is too late for more, and an edit will tell.
        if matches!(trouble, None | Some(Trouble::Repeated | Trouble::Passing | Trouble::RateLimited)) {
            self.stage = Stage::Acknowledged;
        }
        if trouble == Some(Trouble::Repeated) { Ok(Value::Null) } else { sent }
    }

    /// The reply as it stands.
    fn message(&self) -> Route<'_> {
        match self.stage {
            Stage::Posted(message) => Route::Message { channel: self.channel, message },
            _ => Route::Response { application: self.application, token: &self.token },
        }
    }

    fn request_for<'a>(&'a self, post: &'a Post) -> Request<'a> {
        let (method, route, body) = match self.stage {
            Stage::Channel => (Method::POST, Route::Channel(self.channel), post.body_once(self.request)),
            Stage::FollowUp => {
                let mut body = post.body();
                body["flags"] = PRIVATE.into();
                (Method::POST, Route::FollowUp { application: self.application, token: &self.token }, body)
            }
            _ => (Method::PATCH, self.message(), post.body()),
        };
        Request { method, route, body, files: &post.files }
    }

    fn settle(&mut self, sent: Sent) -> bool {
        match &sent {
            Ok(posted) if self.stage == Stage::Channel => {
                self.stage = id(&posted["id"]).map_or(Stage::Over, Stage::Posted);
            }
            Ok(_) => {}
            Err(failure) => self.note(failure),
        }
        sent.is_ok()
    }

    fn note(&mut self, Failure { trouble, detail }: &Failure) {
        tracing::warn!(request = self.request, stage = ?self.stage, ?trouble, detail, "Discord did not take a reply");
        self.may_have_posted |= self.stage == Stage::Channel && *trouble == Trouble::Passing;
        if *trouble == Trouble::Taken || *trouble == Trouble::Gone && !self.leave_for_channel() {
            self.stage = Stage::Over;
        }
    }

    /// Gives the interaction up for an ordinary message, unless the reply is private.
    fn leave_for_channel(&mut self) -> bool {
        let can = self.shows == Shows::Anew && matches!(self.stage, Stage::Unacknowledged | Stage::Acknowledged);
        if can {
            self.stage = Stage::Channel;
        }
        can
    }
}
