//! Why a request to Discord failed, and trying it again a bounded number of times.

use std::time::Duration;

use serenity::all::HttpError;

use crate::text::{Error, Result, Text, text};

const ATTEMPTS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    RateLimited,
    /// A server error, a broken connection or a timeout. The request may have taken effect.
    Passing,
    /// The interaction, or the message to edit, is no more.
    Gone,
    /// Someone else has answered the interaction.
    Taken,
    /// An earlier attempt got through after all.
    Repeated,
    BadToken,
    /// Too large, or not permitted.
    Refused,
}

pub struct Failure {
    pub trouble: Trouble,
    pub detail: String,
}

pub async fn once<T>(
    patience: Duration,
    request: impl Future<Output = serenity::Result<T>>,
) -> std::result::Result<T, Failure> {
    let failure = match tokio::time::timeout(patience, request).await {
        Ok(Ok(value)) => return Ok(value),
        Ok(Err(error)) => Failure { trouble: trouble(&error), detail: describe(&error) },
        Err(_) => Failure { trouble: Trouble::Passing, detail: "no answer in time".into() },
    };
    Err(failure)
}

pub async fn persist<T, F: Future<Output = serenity::Result<T>>>(
    patience: Duration,
    request: impl Fn() -> F,
) -> std::result::Result<T, Failure> {
    let mut attempt = 1;
    loop {
        let failure = match once(patience, request()).await {
            Ok(value) => return Ok(value),
            Err(failure) => failure,
        };
        let pause = match failure.trouble {
            Trouble::Taken if attempt > 1 => return Err(Failure { trouble: Trouble::Repeated, ..failure }),
            // Against Discord, serenity's limiter has already waited as told. Its error does not say how long.
            Trouble::RateLimited if attempt < ATTEMPTS => Duration::from_secs(1),
            Trouble::Passing if attempt < ATTEMPTS => Duration::from_millis(200),
            _ => return Err(failure),
        };
        tokio::time::sleep(pause * attempt).await;
        attempt += 1;
    }
}

/// A request that the bot cannot start without.
pub async fn at_start<T, F: Future<Output = serenity::Result<T>>>(told: Text, request: impl Fn() -> F) -> Result<T> {
    persist(Duration::from_secs(10), request).await.map_err(|failure| match failure.trouble {
        Trouble::BadToken => Error::Refusal(text!("token-refused")),
        _ => Error::fault(told, failure.detail),
    })
}

fn trouble(error: &serenity::Error) -> Trouble {
    match error {
        serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) => {
            match (response.status_code.as_u16(), response.error.code) {
                (_, 10008 | 10015 | 10062 | 50027) => Trouble::Gone,
                (_, 40060) => Trouble::Taken,
                (401, _) => Trouble::BadToken,
                (429, _) => Trouble::RateLimited,
                (500.., _) => Trouble::Passing,
                _ => Trouble::Refused,
            }
        }
        serenity::Error::Http(HttpError::Request(_)) => Trouble::Passing,
        _ => Trouble::Refused,
    }
}

/// For the log. An error's debug form holds its URL, and so an interaction's token.
pub fn describe(error: &serenity::Error) -> String {
    match error {
        serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) => {
            format!("HTTP {}, code {}: {error}", response.status_code.as_u16(), response.error.code).replace('\n', " ")
        }
        serenity::Error::Http(HttpError::Request(error)) => {
            let causes = std::iter::successors(std::error::Error::source(error), |cause| cause.source());
            causes.last().map_or_else(|| "the request failed".into(), ToString::to_string)
        }
        other => other.to_string(),
    }
}
