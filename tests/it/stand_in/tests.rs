//! The stand-in's own checks, at and just past each limit. No bot runs here.

use std::time::Duration;

use serde_json::{Value, json};

use super::command_limits::check_commands;
use super::exchange::{Kind, Record};
use super::member::Member;
use super::message::{Draft, File};
use super::replies::{Answer, Target};
use super::state::State;

const ID: u64 = 5;
const ORIGINAL: Target = Target::Webhook { exchange: ID, message: None };

fn asked(kind: Kind) -> State {
    let mut state = State::default();
    state.exchanges.insert(ID, Record::new(kind, Member::new(1, "Ann").attachment_size_limit(100), None));
    state
}

fn deferred() -> State {
    let mut state = asked(Kind::Command);
    state.acknowledge(ID, response(5, json!({}))).unwrap();
    state
}

fn response(kind: u8, data: Value) -> Draft {
    Draft { json: json!({ "type": kind, "data": data }), uploads: Vec::new() }
}

fn draft(mut json: Value, files: &[(&str, usize)]) -> Draft {
    json["allowed_mentions"] = json!({ "parse": [] });
    let file = |&(name, size): &(&str, usize)| File { name: name.into(), size, id: 1000, ..File::default() };
    Draft { json, uploads: (0..).zip(files.iter().map(file)).collect() }
}

fn code(answer: Answer) -> Option<u32> {
    answer.err().map(|refusal| refusal.code)
}

fn refusal_of(json: Value, files: &[(&str, usize)]) -> Option<u32> {
    code(deferred().edit(ORIGINAL, &draft(json, files)))
}

/// Three bytes each, so that counting bytes would fail.
fn chars(count: usize) -> String {
    "坦".repeat(count)
}

fn many(count: usize, item: impl Fn(String) -> Value) -> Value {
    (0..count).map(|index| item(format!("n{index}"))).collect()
}

fn embed(embed: Value) -> Value {
    json!({ "embeds": [embed] })
}

fn row(controls: Value) -> Value {
    json!({ "components": [{ "type": 1, "components": controls }] })
}

fn button(id: String) -> Value {
    json!({ "type": 2, "style": 1, "label": "Go", "custom_id": id })
}

fn menu(options: Value) -> Value {
    json!({ "type": 3, "custom_id": "menu", "options": options })
}

fn option(name: String) -> Value {
    json!({ "type": 3, "name": name, "description": "d" })
}

/// A limit, and a way to make a body of any size against it.
type Limit = (usize, fn(usize) -> Value);

#[test]
fn messages_pass_at_each_limit_and_fail_past_it() {
    let limits: [Limit; 16] = [
        (2000, |n| json!({ "content": chars(n) })),
        (10, |n| json!({ "embeds": many(n, |title| json!({ "title": title })) })),
        (6000, |n| json!({ "embeds": [{ "description": chars(4000) }, { "footer": { "text": chars(n - 4000) } }] })),
        (256, |n| embed(json!({ "title": chars(n) }))),
        (256, |n| embed(json!({ "author": { "name": chars(n) } }))),
        (4096, |n| embed(json!({ "description": chars(n) }))),
        (2048, |n| embed(json!({ "footer": { "text": chars(n) } }))),
        (25, |n| embed(json!({ "fields": many(n, |name| json!({ "name": name, "value": "v" })) }))),
        (256, |n| embed(json!({ "fields": [{ "name": chars(n), "value": "v" }] }))),
        (1024, |n| embed(json!({ "fields": [{ "name": "n", "value": chars(n) }] }))),
        (5, |n| json!({ "components": many(n, |id| json!({ "type": 1, "components": [button(id)] })) })),
        (5, |n| row(many(n, button))),
        (100, |n| row(json!([button(chars(n))]))),
        (80, |n| row(json!([{ "type": 2, "style": 1, "label": chars(n), "custom_id": "id" }]))),
        (25, |n| row(json!([menu(many(n, |value| json!({ "label": "l", "value": value })))]))),
        (100, |n| row(json!([menu(json!([{ "label": chars(n), "value": "v" }]))]))),
    ];
    for (case, (most, body)) in limits.into_iter().enumerate() {
        assert_eq!(refusal_of(body(most), &[]), None, "case {case}");
        assert_eq!(refusal_of(body(most + 1), &[]), Some(50035), "case {case}");
    }
}

#[test]
fn malformed_messages_are_refused() {
    let choice = json!({ "label": "l", "value": "v" });
    for body in [
        embed(json!({})),
        embed(json!({ "fields": [{ "name": " ", "value": "v" }] })),
        embed(json!({ "fields": [{ "name": "n", "value": "" }] })),
        embed(json!({ "image": { "url": "attachment://missing.png" } })),
        row(json!([])),
        row(json!([button("same".into()), button("same".into())])),
        row(json!([button("id".into()), menu(json!([choice]))])),
        row(json!([menu(json!([choice, choice]))])),
        json!({ "content": "hi", "attachments": [{ "id": 0 }] }),
    ] {
        assert_eq!(refusal_of(body.clone(), &[]), Some(50035), "{body}");
    }
    assert_eq!(refusal_of(json!({ "content": " " }), &[]), Some(50006));
}

#[test]
fn files_are_limited_in_size_and_number() {
    assert_eq!(refusal_of(json!({}), &[("a.csv", 100); 10]), None);
    assert_eq!(refusal_of(json!({}), &[("a.csv", 100); 11]), Some(30015));
    assert_eq!(refusal_of(json!({}), &[("a.csv", 101)]), Some(40005));
}

#[test]
fn an_edit_keeps_files_unless_it_lists_them() {
    let mut state = deferred();
    let mut files_after = |json, files| {
        state.edit(ORIGINAL, &draft(json, files)).unwrap();
        let latest = state.exchanges[&ID].versions.last().unwrap();
        latest.files.iter().map(|file| file.name.as_str()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(files_after(json!({ "content": "hi" }), &[("a.csv", 1)]), "a.csv");
    assert_eq!(files_after(json!({}), &[("b.csv", 1)]), "a.csv b.csv");
    assert_eq!(files_after(json!({ "attachments": [{ "id": 0 }] }), &[("c.csv", 1)]), "c.csv");
    assert_eq!(files_after(json!({ "attachments": [{ "id": "1000" }] }), &[]), "c.csv");
    assert_eq!(files_after(json!({ "attachments": [] }), &[]), "");
}

#[test]
fn pings_and_undescribed_pictures_are_accepted_but_recorded() {
    let lapses = |draft: Draft| {
        let mut state = deferred();
        state.edit(ORIGINAL, &draft).unwrap();
        state.violations.len()
    };
    for mentions in [json!(null), json!({ "parse": ["users"] }), json!({ "parse": [], "replied_user": true })] {
        let json = json!({ "content": "hi", "allowed_mentions": mentions });
        assert_eq!(lapses(Draft { json, uploads: Vec::new() }), 1, "{mentions}");
    }
    assert_eq!(lapses(draft(json!({}), &[("a.png", 1)])), 1);
    assert_eq!(lapses(draft(json!({ "attachments": [{ "id": 0, "description": "Reels" }] }), &[("a.png", 1)])), 0);
}

#[test]
fn an_interaction_is_acknowledged_first_once_and_in_time() {
    let hello = draft(json!({ "content": "hi" }), &[]);
    assert_eq!(code(asked(Kind::Command).edit(ORIGINAL, &hello)), Some(10015));
    assert_eq!(code(asked(Kind::Command).follow_up(ID, &hello)), Some(10015));
    assert_eq!(code(deferred().acknowledge(ID, response(5, json!({})))), Some(40060));
    assert_eq!(code(asked(Kind::Command).acknowledge(ID, response(7, json!({})))), Some(50035));
    assert_eq!(code(asked(Kind::Autocomplete).acknowledge(ID, response(5, json!({})))), Some(50035));

    let mut late = asked(Kind::Command);
    late.setup.ack_deadline = Duration::from_secs(3);
    late.exchanges.get_mut(&ID).unwrap().sent -= Duration::from_secs(4);
    assert_eq!(code(late.acknowledge(ID, response(5, json!({})))), Some(10062));
}

#[test]
fn a_follow_up_cannot_make_a_public_defer_private() {
    let mut state = deferred();
    let private = draft(json!({ "content": "hi", "flags": 64 }), &[]);
    state.follow_up(ID, &private).unwrap();
    state.follow_up(ID, &private).unwrap();
    let record = &state.exchanges[&ID];
    assert!(!record.versions[0].private && record.follow_ups[0].private);
}

#[test]
fn suggestions_pass_at_each_limit_and_fail_past_it() {
    let limits: [Limit; 3] = [
        (25, |n| many(n, |name| json!({ "name": name, "value": "v" }))),
        (100, |n| json!([{ "name": chars(n), "value": "v" }])),
        (100, |n| json!([{ "name": "n", "value": chars(n) }])),
    ];
    let suggest = |choices| code(asked(Kind::Autocomplete).acknowledge(ID, response(8, json!({ "choices": choices }))));
    for (most, choices) in limits {
        assert_eq!((suggest(choices(most)), suggest(choices(most + 1))), (None, Some(50035)));
    }
}

#[test]
fn commands_follow_the_naming_and_translation_rules() {
    let accepted = |field: &str, value: &Value| {
        let mut command = json!({ "name": "tank", "description": "d" });
        command[field] = value.clone();
        check_commands(&[command]).is_ok()
    };
    let with = |name: &str, field: &str, value: Value| {
        let mut option = option(name.into());
        option[field] = value;
        option
    };
    let choices = many(25, |_| json!({ "name": chars(100), "value": chars(100) }));
    for (field, good, bad) in [
        ("name", json!(chars(32)), json!(chars(33))),
        ("name", json!("gruul's-lair_2"), json!("Tank")),
        ("description", json!(chars(100)), json!("")),
        ("name_localizations", json!({ "zh-CN": "坦克" }), json!({ "zh-CN": "坦 克" })),
        ("description_localizations", json!({ "zh-TW": "坦" }), json!({ "zh": "坦" })),
        ("description_localizations", json!({ "de": chars(100) }), json!({ "de": chars(101) })),
        ("options", many(25, option), many(26, option)),
        (
            "options",
            json!([with("a", "required", json!(true)), option("b".into())]),
            json!([option("b".into()), with("a", "required", json!(true))]),
        ),
        (
            "options",
            json!([option("a".into()), with("b", "name_localizations", json!({ "de": "b" }))]),
            json!([option("a".into()), with("b", "name_localizations", json!({ "de": "a" }))]),
        ),
        (
            "options",
            many(1, |n| with(&n, "choices", choices.clone())),
            many(2, |n| with(&n, "choices", choices.clone())),
        ),
    ] {
        assert!(accepted(field, &good), "{field}: {good}");
        assert!(!accepted(field, &bad), "{field}: {bad}");
    }
}
