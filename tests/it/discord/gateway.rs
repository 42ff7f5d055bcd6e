//! A gateway that drops, forgets or turns the bot away.

use std::time::Duration;

use super::*;

#[test]
fn a_dropped_gateway_resumes_and_misses_nothing() {
    let discord = StandIn::start_with(without_animations());
    let drops: [fn(&StandIn); 3] =
        [StandIn::drop_socket, |discord| discord.close_gateway(4000), |discord| discord.invalidate_session(true)];
    for (cut, member) in drops.into_iter().zip(crowd(3)) {
        discord.slash(&member, "/help").reply();
        cut(&discord);
        let (tank, spin) = (discord.slash(&member, TANK), discord.slash(&member, "/spin"));
        assert_survival(&tank.reply(), SURVIVES_ILLIDAN);
        assert_charged_once(&discord, &member, &spin.reply());
    }
    assert_eq!((discord.identifies().len(), discord.resumes().len()), (1, 3));
}

#[test]
fn an_invalid_session_identifies_again_and_waits_longer_when_it_recurs() {
    let discord = StandIn::start();
    for total in [2, 3] {
        discord.invalidate_session(false);
        discord.wait_for_identifies(total);
        assert_survival(&discord.slash(&ann(), TANK).reply(), SURVIVES_ILLIDAN);
    }
    // serenity alone would identify every five seconds, and so have the token reset within two hours.
    let identifies = discord.identifies();
    assert!(identifies[2].at - identifies[1].at >= Duration::from_secs(10));
}

/// After some troubles serenity spins on the dead socket. The wait for the next identify lasts seconds.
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
fn a_reset_that_cannot_be_resumed_identifies_again_without_spinning() {
    assert_recovers_without_spinning(Setup { resets: true, ..Setup::default() }, |discord| {
        discord.gateway_down();
        discord.wait_for_dials(2);
        discord.wait_for_log("identifying again");
        discord.gateway_up();
    });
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
