//! Discord's rate limits. Only the global one is documented; the others are what its headers are reported to say.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use axum::Json;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use serde_json::json;

/// So many requests, in so many seconds.
pub type Rate = (u32, u64);

pub const GLOBAL: Rate = (50, 1);
pub const EACH_INTERACTION: Rate = (5, 2);
pub const EACH_CHANNEL: Rate = (5, 5);

#[derive(Default)]
pub struct RateLimits {
    /// When each window ends, and how many requests it has had.
    windows: HashMap<String, (Instant, u32)>,
    pub refused: usize,
}

impl RateLimits {
    /// Counts a request. Gives the headers for its answer, or the 429 in place of one.
    pub fn count(&mut self, key: &str, (most, seconds): Rate) -> Result<HeaderMap, Box<Response>> {
        let now = Instant::now();
        if self.windows.len() > 2000 {
            self.windows.retain(|_, (ends, _)| *ends > now);
        }
        let (ends, used) = self.windows.entry(key.into()).or_insert((now, 0));
        if *ends <= now {
            (*ends, *used) = (now + Duration::from_secs(seconds), 0);
        }
        *used += 1;
        let left = (*ends - now).as_secs_f64();
        let mut headers = HeaderMap::new();
        headers.insert("x-ratelimit-limit", most.into());
        headers.insert("x-ratelimit-remaining", most.saturating_sub(*used).into());
        headers.insert("x-ratelimit-reset-after", format!("{:.3}", left + 0.001).parse().expect("digits"));
        if *used <= most {
            return Ok(headers);
        }
        self.refused += 1;
        headers.insert("retry-after", (left.ceil() as u64).into());
        let body = json!({ "message": "You are being rate limited.", "retry_after": left, "global": key == "global" });
        Err(Box::new((StatusCode::TOO_MANY_REQUESTS, headers, Json(body)).into_response()))
    }
}
