//! A gateway that drops, forgets or turns the bot away.

use std::time::Duration;

use super::*;
use crate::stand_in::{GUILD, Guild};

#[test]
fn a_dropped_gateway_resumes_and_misses_nothing() {
    let discord = StandIn::start_with(without_animations());
    let drops: [fn(&StandIn); 4] = [
        StandIn::close_gateway_without_code,
        StandIn::drop_socket,
        |discord| discord.close_gateway(4000),
        |discord| discord.invalidate_session(true),
    ];
    for (cut, member) in drops.into_iter().zip(crowd(4)) {
        discord.slash(&member, "/help").reply();
        cut(&discord);
        let (tank, spin) = (discord.slash(&member, TANK), discord.slash(&member, "/spin"));
        assert_survival(&tank.reply(), SURVIVES_ILLIDAN);
        assert_charged_once(&discord, &member, &spin.reply());
    }
    assert_eq!((discord.identifies().len(), discord.resumes().len(), discord.resume_dials()), (1, 4, 4));
}

#[test]
fn an_invalid_session_identifies_again_and_waits_longer_when_it_recurs() {
    let discord = StandIn::start();
    for total in [2, 3] {
        discord.invalidate_session(false);
        discord.wait_for_identifies(total);
        assert_survival(&discord.slash(&ann(), TANK).reply(), SURVIVES_ILLIDAN);
    }
    // One every five seconds would have the token reset within two hours.
    let identifies = discord.identifies();
    assert!(identifies[2].at - identifies[1].at >= Duration::from_secs(10));
}

/// The wait for the next identify lasts seconds, and must be an idle one.
#[track_caller]
fn assert_recovers_without_spinning(setup: Setup, trouble: fn(&StandIn)) {
    let discord = StandIn::start_with(setup);
    discord.slash(&ann(), "/help").reply();
    let before = discord.processor_time();
    trouble(&discord);
    discord.wait_for_identifies(2);
    if let (Some(before), Some(after)) = (before, discord.processor_time()) {
        assert!(after - before < Duration::from_millis(500), "it used {:?}", after - before);
    }
    assert_survival(&discord.slash(&ann(), TANK).reply(), SURVIVES_ILLIDAN);
}

#[test]
fn a_close_for_want_of_authentication_identifies_again_without_spinning() {
    assert_recovers_without_spinning(Setup::default(), |discord| discord.close_gateway(4003));
}

#[test]
fn failed_dials_are_logged_and_the_shard_resumes_after_them() {
    let discord = StandIn::start_with(Setup { resets: true, ..Setup::default() });
    discord.slash(&ann(), "/help").reply();
    discord.gateway_down();
    let missed = discord.slash(&ann(), TANK);
    discord.wait_for_log("503 Service Unavailable");
    discord.gateway_up();
    assert_survival(&missed.reply(), SURVIVES_ILLIDAN);
    assert_eq!(discord.identifies().len(), 1);
}

#[test]
fn a_handshake_or_hello_that_never_comes_is_given_up() {
    let discord = StandIn::without_bot(Setup::default());
    discord.hang_dials(1, 1);
    discord.launch();
    discord.wait_until_ready();
    assert_eq!(discord.dials().len(), 3);
    assert_survival(&discord.slash(&ann(), TANK).reply(), SURVIVES_ILLIDAN);
    assert_eq!(discord.log().matches("no handshake and hello in time").count(), 2);
}

#[test]
fn a_socket_that_answers_no_heartbeat_is_left_and_nothing_is_missed() {
    let discord = StandIn::start_with(Setup { heartbeat: Duration::from_secs(2), ..Setup::default() });
    discord.slash(&ann(), "/help").reply();
    discord.fall_silent();
    assert_survival(&discord.slash(&ann(), TANK).reply(), SURVIVES_ILLIDAN);
    assert_eq!(discord.identifies().len(), 1);
    discord.wait_for_log("a heartbeat was not answered");
}

#[test]
fn a_gateway_that_stays_away_ends_the_bot_for_its_supervisor() {
    let discord = StandIn::start_with(Setup { config: Some("outage_seconds = 2".into()), ..Setup::default() });
    discord.gateway_down();
    assert_eq!(discord.wait_for_exit().code(), Some(1));
    assert!(discord.stderr().lines().last().unwrap().contains("out of reach"), "{}", discord.stderr());
}

#[test]
fn one_shards_pause_holds_no_other() {
    let guilds = [GUILD, GUILD + (1 << 22)].map(Guild::new).into();
    let discord = StandIn::start_with(Setup { shards: 2, guilds, ..Setup::default() });
    let paused = ((GUILD >> 22) + 1) % 2;
    discord.end_shard(paused);
    discord.wait_for_identifies(3);
    discord.end_shard(paused);
    discord.wait_for_log("\"pause_seconds\":10");
    discord.drop_socket();
    assert!(discord.slash(&ann(), "/help").reply().text().contains("Will I live?"));
    assert_eq!((discord.identifies().len(), discord.resumes().len()), (3, 1));
}

#[test]
fn a_field_that_the_bot_does_not_read_cannot_cost_an_answer() {
    let discord = StandIn::start();
    let altered = discord.slash_altered(&ann(), TANK, |event| {
        event["member"]["joined_at"] = 5.into();
        event["member"]["user"]["primary_guild"] = "new".into();
        event["entitlements"] = serde_json::json!([{ "id": null }]);
    });
    assert_survival(&altered.reply(), SURVIVES_ILLIDAN);
}

#[test]
fn an_event_that_cannot_be_read_is_logged_and_gets_an_apology() {
    let discord = StandIn::start();
    let altered = discord.slash_altered(&ann(), TANK, |event| event["member"]["roles"] = 5.into());
    assert!(altered.private() && altered.text().starts_with("Sorry"));
    discord.wait_for_log("an event could not be read");
    assert_log_keeps_secrets(&discord, &["18617"]);
}

#[test]
fn a_fatal_close_code_ends_the_bot_with_its_reason_and_no_second_attempt() {
    // Status 2 tells a supervisor that starting again will not help.
    for (code, status, reason) in [
        (4004, 2, "Discord refused `DISCORD_TOKEN`"),
        (4010, 1, "4010: it wants another number of shards"),
        (4011, 1, "4011: it wants another number of shards"),
        (4012, 2, "4012: it no longer serves this API version"),
        (4013, 1, "4013: it refused the intents"),
        (4014, 1, "4014: it refused the intents"),
    ] {
        for is_at_start in [true, false] {
            let discord = StandIn::without_bot(Setup::default());
            discord.refuse_identifies(is_at_start.then_some(code));
            discord.launch();
            if !is_at_start {
                discord.wait_until_ready();
                discord.close_gateway(code);
            }
            assert_eq!(discord.wait_for_exit().code(), Some(status), "{code}");
            assert!(discord.stderr().lines().last().unwrap().contains(reason), "{}", discord.stderr());
            assert_eq!(discord.identifies().len(), 1, "{code}");
            assert_log_keeps_secrets(&discord, &[]);
        }
    }
}
