//! Discord's limits on registered commands, their translations and their choices.

use std::collections::HashSet;

use serde_json::Value;

use super::limits::{Checked, count, length, require};
use super::message::{list, text};
use super::refusal::Refusal;

const LOCALES: [&str; 32] = [
    "bg", "cs", "da", "de", "el", "en-GB", "en-US", "es-419", "es-ES", "fi", "fr", "hi", "hr", "hu", "id", "it", "ja",
    "ko", "lt", "nl", "no", "pl", "pt-BR", "ro", "ru", "sv-SE", "th", "tr", "uk", "vi", "zh-CN", "zh-TW",
];

pub fn check_commands(commands: &[Value]) -> Checked {
    for (kind, most) in [(1, 100), (2, 15), (3, 15)] {
        let of_kind: Vec<_> = commands.iter().filter(|command| command["type"].as_u64().unwrap_or(1) == kind).collect();
        if of_kind.len() > most {
            return Err(Refusal::new(400, 30032, format!("over {most} commands of type {kind}")));
        }
        let mut seen = HashSet::new();
        for command in of_kind {
            let name = text(&command["name"]);
            require(seen.insert(name), || format!("two commands are named {name}"))?;
            let checked = if kind == 1 { check_slash(command) } else { length("a name", name, 1..=32) };
            checked.map_err(|refusal| Refusal { reason: format!("/{name}: {}", refusal.reason), ..refusal })?;
        }
    }
    Ok(())
}

/// Fixed choices and autocomplete suggestions have the same limits.
pub fn check_choices(choices: &[Value]) -> Checked {
    count("choices", choices.len(), 0..=25)?;
    for choice in choices {
        check_translated(choice, "name", |name| length("a choice's name", name, 1..=100))?;
        choice["value"].as_str().map_or(Ok(()), |value| length("a choice's value", value, 0..=100))?;
    }
    Ok(())
}

fn check_slash(command: &Value) -> Checked {
    check_node(command, 0)?;
    count("characters in the command", size(command), 0..=8000)
}

/// A command, a group, a subcommand or an option.
fn check_node(node: &Value, depth: usize) -> Checked {
    check_translated(node, "name", check_name)?;
    check_translated(node, "description", |description| length("a description", description, 1..=100))?;
    check_choices(list(&node["choices"]))?;
    let both = node["autocomplete"] == true && !list(&node["choices"]).is_empty();
    require(!both, || "autocomplete cannot go with fixed choices".into())?;
    for (bound, least) in [("min_length", 0), ("max_length", 1)] {
        node[bound].as_u64().map_or(Ok(()), |value| count(bound, value as usize, least..=6000))?;
    }
    for bound in ["min_value", "max_value"] {
        require(node[bound].as_f64().is_none_or(|value| value.abs() < 2f64.powi(53)), || {
            format!("{bound} is too large")
        })?;
    }

    let options = list(&node["options"]);
    count("options", options.len(), 0..=25)?;
    require(options.is_sorted_by_key(|option| option["required"] != true), || "required options come first".into())?;
    let branches = options.iter().filter(|option| option["type"] == 1 || option["type"] == 2).count();
    let may_branch = branches == options.len() && (depth == 0 || (depth == 1 && node["type"] == 2));
    require(branches == 0 || may_branch, || "subcommands are nested too deep or mixed with options".into())?;
    for (index, option) in options.iter().enumerate() {
        check_node(option, depth + 1)?;
        for other in &options[..index] {
            let clash = shares_name(option, other) || shares_name(other, option);
            require(!clash, || format!("the options {} and {} share a name", other["name"], option["name"]))?;
        }
    }
    Ok(())
}

fn check_name(name: &str) -> Checked {
    length("a name", name, 1..=32)?;
    let allowed = |c: char| (c.is_alphanumeric() && !c.is_uppercase()) || "-_'".contains(c);
    require(name.chars().all(allowed), || format!("{name:?} is not a valid name"))
}

fn shares_name(one: &Value, other: &Value) -> bool {
    let clashes = |(locale, name)| other["name"] == name || other["name_localizations"][locale] == name;
    one["name"] == other["name"] || translations(one, "name").any(clashes)
}

fn check_translated(node: &Value, field: &str, check: impl Fn(&str) -> Checked) -> Checked {
    check(text(&node[field]))?;
    translations(node, field).try_for_each(|(locale, translation)| {
        require(LOCALES.contains(&locale), || format!("{locale:?} is not one of Discord's locales"))?;
        check(translation)
    })
}

fn translations<'a>(node: &'a Value, field: &str) -> impl Iterator<Item = (&'a str, &'a str)> + use<'a> {
    let table = node[format!("{field}_localizations")].as_object();
    table.into_iter().flatten().map(|(locale, translation)| (locale.as_str(), text(translation)))
}

/// Each field counts at the length of its longest translation.
fn size(node: &Value) -> usize {
    let longest = |field| {
        let forms = translations(node, field).map(|translation| translation.1).chain([text(&node[field])]);
        forms.map(|form| form.chars().count()).max().unwrap_or_default()
    };
    let children = list(&node["options"]).iter().chain(list(&node["choices"]));
    ["name", "description", "value"].map(longest).into_iter().chain(children.map(size)).sum()
}
