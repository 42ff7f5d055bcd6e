//! Cuts an event down to what the bot reads. serenity drops a whole event over one field that it cannot
//! parse, such as a nameplate's null `sku_id`, and Discord adds and changes such fields all the time.

use serde_json::{Map, Value, json};

/// Those of these fields that it has. To serenity, a missing field is safer than a null one.
fn fields(value: &Value, names: &[&str]) -> Value {
    let field = |name: &&str| Some((name.to_string(), value.get(name).filter(|field| !field.is_null())?.clone()));
    names.iter().filter_map(field).collect::<Map<_, _>>().into()
}

/// Copies a field, pruned, if there is one.
fn carry(from: &Value, to: &mut Value, name: &str, prune: impl Fn(&Value) -> Value) {
    if let Some(field) = from.get(name).filter(|field| !field.is_null()) {
        to[name] = prune(field);
    }
}

fn each(list: &Value, prune: impl Fn(&Value) -> Value) -> Value {
    list.as_array().into_iter().flatten().map(prune).collect()
}

fn with(mut value: Value, unread: Value) -> Value {
    for (name, field) in unread.as_object().into_iter().flatten() {
        value[name] = field.clone();
    }
    value
}

fn user(user: &Value) -> Value {
    fields(user, &["id", "username", "global_name", "bot"])
}

fn member(member: &Value) -> Value {
    let mut kept = fields(member, &["roles", "nick", "permissions"]);
    carry(member, &mut kept, "user", user);
    with(kept, json!({ "deaf": false, "mute": false, "flags": 0 }))
}

fn attachment(file: &Value) -> Value {
    with(fields(file, &["id", "filename", "size", "url"]), json!({ "proxy_url": "" }))
}

fn embed(embed: &Value) -> Value {
    let mut kept = json!({});
    carry(embed, &mut kept, "footer", |footer| fields(footer, &["text"]));
    kept
}

pub fn message(message: &Value) -> Value {
    let mut kept = fields(message, &["id", "channel_id", "guild_id", "content", "timestamp", "mention_roles"]);
    carry(message, &mut kept, "author", user);
    carry(message, &mut kept, "member", member);
    kept["attachments"] = each(&message["attachments"], attachment);
    kept["embeds"] = each(&message["embeds"], embed);
    with(kept, json!({ "type": 0, "tts": false, "pinned": false, "mention_everyone": false, "mentions": [] }))
}

/// The message that a button is on, with the member whose command it answers.
fn pressed_message(pressed: &Value) -> Value {
    let mut kept = message(pressed);
    if let Some(origin) = pressed.get("interaction_metadata").filter(|origin| origin["user"].is_object()) {
        let user = user(&origin["user"]);
        kept["interaction_metadata"] =
            json!({ "id": origin["id"], "type": 2, "user": user, "authorizing_integration_owners": {} });
    }
    kept
}

fn interaction_data(data: &Value) -> Value {
    let mut kept = fields(data, &["id", "name", "type", "options", "custom_id", "component_type", "values"]);
    if let Some(files) = data["resolved"]["attachments"].as_object() {
        let files: Map<_, _> = files.iter().map(|(id, file)| (id.clone(), attachment(file))).collect();
        kept["resolved"] = json!({ "attachments": files });
    }
    kept
}

pub fn interaction(event: &Value) -> Value {
    let mut kept = fields(event, &["id", "application_id", "type", "guild_id", "token", "locale", "app_permissions"]);
    kept["channel_id"] = event.get("channel_id").unwrap_or(&event["channel"]["id"]).clone();
    carry(event, &mut kept, "data", interaction_data);
    carry(event, &mut kept, "member", member);
    carry(event, &mut kept, "user", user);
    carry(event, &mut kept, "message", pressed_message);
    with(kept, json!({ "version": 1, "entitlements": [], "attachment_size_limit": 0 }))
}

/// poise starts on this, and learns the bot's own id from it.
pub fn ready(ready: &Value) -> Value {
    let application = json!({ "id": ready["application"]["id"], "flags": 0 });
    json!({
        "v": 10, "user": user(&ready["user"]), "application": application, "guilds": [],
        "session_id": "", "resume_gateway_url": "",
    })
}
