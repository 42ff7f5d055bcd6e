//! Holy Roller: tank survival odds and a 3x3 fruit machine for Burning Crusade guilds.
//!
//! This library exists for the `holy-roller` binary. Its interface is the command line.
//!
//! Imports run one way: `discord`, `terminal` → `view` → `app` → `request`, `formats`, `store` → `tank`, `slots`.
//! Only `discord` names serenity, poise or tokio, and only `store` holds SQL.

mod app;
#[doc(hidden)]
pub mod bench;
mod command;
mod config;
mod dice;
mod discord;
mod formats;
mod guild;
mod locale;
mod name;
mod render;
mod request;
mod slots;
mod store;
mod tank;
mod terminal;
mod text;
mod view;

pub use terminal::run;
