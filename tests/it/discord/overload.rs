//! More work than the bot can do at once.

use super::*;
use crate::stand_in::{Fault, Request};

fn has_shown(exchange: &Exchange, words: &str) -> bool {
    exchange.versions().iter().any(|version| version.text().contains(words))
}

#[test]
fn queued_fights_show_progress_and_hold_up_neither_tank_nor_spin() {
    let discord = StandIn::start_with(without_animations());
    let fights = Vec::from_iter(crowd(100).map(|member| discord.slash(&member, FIGHT)));
    assert!(fights.iter().all(|fight| fight.deferred() && !fight.private()));

    assert_survival(&discord.slash(&ann(), TANK).reply(), SURVIVES_ILLIDAN);
    settled(&discord.slash(&ann(), "/spin 4 3"));
    assert!(fights.iter().filter(|fight| has_shown(fight, "You die")).count() < 50);

    let showing = |words| discord.wait_for(words, || fights.iter().find(|fight| has_shown(fight, words)));
    showing("Waiting for other work");
    let running = showing("Working…");
    assert_eq!(logged_result(&discord, running), "answered");
    let answer = running.versions().pop().unwrap();
    assert!(title(&answer).starts_with("You die") && answer.content.is_empty(), "{}", answer.text());
    assert!(answer.file(".png").is_some());
}

#[test]
fn a_full_queue_says_busy_in_private_and_one_member_cannot_fill_it() {
    let discord = StandIn::start();
    let greedy = Vec::from_iter((0..30).map(|_| discord.slash(&ann(), FIGHT)));
    greedy.iter().for_each(|fight| fight.wait_for_ack_attempts(1));
    assert!(discord.slash(&bob(), FIGHT).deferred());
    let others = Vec::from_iter(crowd(150).map(|member| discord.slash(&member, FIGHT)));

    for (fights, excuse) in [(greedy, "Your earlier commands are still running"), (others, "The bot is very busy")] {
        let refused = Vec::from_iter(fights.iter().filter(|fight| !fight.deferred()));
        assert!((1..fights.len()).contains(&refused.len()), "{} were refused", refused.len());
        assert!(refused.iter().all(|fight| fight.private() && fight.text().starts_with(excuse)));
    }
}

#[test]
fn while_animations_pile_up_a_spin_is_a_still_picture() {
    let discord = StandIn::start();
    discord.fail(Request::GifEdit, usize::MAX, Fault::Hang);
    let spins = Vec::from_iter(crowd(20).map(|member| discord.slash(&member, "/spin 4 3")));
    let is_still = |spin: &&Exchange| spin.versions().first().is_some_and(|reply| reply.file(".png").is_some());
    discord.wait_for("four still pictures", || spins.iter().filter(is_still).nth(3));
    discord.wait_for_requests(Request::GifEdit, 16);
    assert_eq!(discord.requests(Request::GifEdit), 16);
}
