//! The fruit machine's own symbols, as the application's emojis. Until all are there, replies use Unicode's.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use reqwest::Method;
use serde_json::{Value, json};

use super::bot::Bot;
use super::dispatch::id;
use super::rest::{Request, Rest, Route};
use crate::render::art;
use crate::slots::board::{SYMBOLS, Symbol};
use crate::slots::paytable::PAYTABLE;

/// Uploads those that an earlier start has not.
pub async fn register(bot: Arc<Bot>, application: u64) {
    match all(&bot.rest, Route::Emojis { application }).await {
        Ok(faces) => {
            bot.faces.get_or_init(|| faces.leak());
            tracing::info!("the symbols are emojis");
        }
        Err(detail) => tracing::info!(detail, "the symbols stay text until the next start"),
    }
}

async fn all(rest: &Rest, route: Route<'_>) -> Result<Vec<String>, String> {
    let listed = rest.get(route).await.map_err(|failure| failure.detail)?;
    let mut faces = Vec::new();
    for symbol in 0..SYMBOLS {
        let name = format!("slot_{}", PAYTABLE.face(symbol as Symbol).name.in_language("en").to_lowercase());
        let known = listed["items"].as_array().into_iter().flatten().find(|emoji| emoji["name"] == name);
        let emoji = match known {
            Some(emoji) => emoji.clone(),
            None => upload(rest, route, &name, symbol).await?,
        };
        faces.push(format!("<:{name}:{}>", id(&emoji["id"]).ok_or("an emoji with no id")?));
    }
    Ok(faces)
}

async fn upload(rest: &Rest, route: Route<'_>, name: &str, symbol: usize) -> Result<Value, String> {
    let png = art::emoji(symbol).map_err(|error| format!("{error:?}"))?;
    let body = json!({ "name": name, "image": format!("data:image/png;base64,{}", STANDARD.encode(png)) });
    rest.ask(&Request { body, ..Request::new(Method::POST, route) }).await.map_err(|failure| failure.detail)
}
