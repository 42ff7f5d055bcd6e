//! Failures that a test can put in the way of the bot's requests.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::json;

use super::refusal::Refusal;

/// A kind of request. One request can be of several: an edit with a GIF is `Edit`, `WithFile` and `GifEdit`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Request {
    Acknowledge,
    /// Of a response, a follow-up or a channel message.
    Edit,
    /// Anything that uploads a file, acknowledgements included.
    WithFile,
    GifEdit,
    FollowUp,
    ChannelPost,
    Delete,
    Typing,
    GuildLookup,
    Registration,
    Download,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// 429, with this `Retry-After`.
    RateLimited(Duration),
    /// 500.
    ServerError,
    /// 502, with a body that is not JSON.
    BadGateway,
    /// 503.
    Unavailable,
    /// Has no effect and is never answered.
    Hang,
    /// 10062. The interaction stays dead afterwards.
    UnknownInteraction,
    /// 10015.
    UnknownWebhook,
    /// 50013.
    MissingPermissions,
    /// 413 and 40005.
    TooLarge,
    /// Takes effect, and then the connection closes without a response.
    LoseResponse,
    /// Takes effect only after this long, even if the bot has hung up by then.
    Late(Duration),
}

#[derive(Default)]
pub struct Faults {
    planned: Vec<(Request, usize, Fault)>,
    counts: HashMap<Request, usize>,
    /// Until then, every request gets 503.
    pub down_until: Option<Instant>,
}

impl Faults {
    pub fn plan(&mut self, kind: Request, times: usize, fault: Fault) {
        self.planned.push((kind, times, fault));
    }

    pub fn clear(&mut self) {
        self.planned.clear();
    }

    pub fn count(&self, kind: Request) -> usize {
        self.counts.get(&kind).copied().unwrap_or_default()
    }

    /// Counts a request, and gives the earliest fault planned for it.
    pub fn meet(&mut self, kinds: &[Request]) -> Option<Fault> {
        for kind in kinds {
            *self.counts.entry(*kind).or_default() += 1;
        }
        if self.down_until.is_some_and(|until| Instant::now() < until) {
            return Some(Fault::Unavailable);
        }
        let (_, left, fault) = self.planned.iter_mut().find(|(kind, left, _)| *left > 0 && kinds.contains(kind))?;
        *left -= 1;
        Some(*fault)
    }
}

impl Fault {
    pub(super) async fn respond(self) -> Response {
        match self {
            Self::RateLimited(wait) => {
                let wait = wait.as_secs_f64();
                // The header is in whole seconds; only the body has the fraction.
                let headers = [(header::RETRY_AFTER, wait.ceil().to_string())];
                let body = json!({ "message": "You are being rate limited.", "retry_after": wait, "global": false });
                (StatusCode::TOO_MANY_REQUESTS, headers, Json(body)).into_response()
            }
            Self::ServerError => Refusal::new(500, 0, "500: Internal Server Error").into_response(),
            Self::BadGateway => (StatusCode::BAD_GATEWAY, "<html>502 Bad Gateway</html>").into_response(),
            Self::Unavailable => (StatusCode::SERVICE_UNAVAILABLE, "no healthy upstream").into_response(),
            Self::Hang | Self::Late(_) => std::future::pending().await,
            Self::UnknownInteraction => Refusal::new(404, 10062, "Unknown interaction").into_response(),
            Self::UnknownWebhook => Refusal::new(404, 10015, "Unknown Webhook").into_response(),
            Self::MissingPermissions => Refusal::new(403, 50013, "Missing Permissions").into_response(),
            Self::TooLarge => Refusal::new(413, 40005, "Request entity too large").into_response(),
            // A handler cannot close its connection, but unwinding the connection's task does, and prints nothing.
            Self::LoseResponse => std::panic::resume_unwind(Box::new(())),
        }
    }
}
