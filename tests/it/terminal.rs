//! The built binary in a terminal.

mod caveats;
mod flags;
mod gear;
mod spin;
mod tank;
mod verdict;

use serde_json::Value;

#[track_caller]
fn number(json: &Value) -> f64 {
    json.as_f64().unwrap_or_else(|| panic!("{json} is no number"))
}

#[track_caller]
fn assert_says(said: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(said.contains(phrase), "{phrase:?} is not in:\n{said}");
    }
}
