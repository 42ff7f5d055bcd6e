use std::process::Stdio;
use std::thread::sleep;
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;

#[test]
fn a_bot_killed_during_play_loses_no_result() {
    let (discord, mut dice) = (casino(), Xoshiro256PlusPlus::seed_from_u64(1));
    let mut exchanges = Vec::new();
    for round in 1..=8 {
        let first = rush(&discord);
        first[dice.random_range(0..4)].reply();
        // Some of the first are being drawn and sent as the second are being settled.
        let second = rush(&discord);
        sleep(Duration::from_micros(dice.random_range(0..10_000)));
        discord.kill();
        exchanges.extend(first.into_iter().chain(second));
        assert!(Ledger::audited(&discord.database()).assert_holds_what_was_shown(&exchanges) >= round);
        discord.restart();
    }
    exchanges.push(discord.slash(&Member::new(11, "Player"), "/spin 3 bet=10 details"));
    exchanges.last().unwrap().reply();
    Ledger::audited(&discord.database()).assert_holds_what_was_shown(&exchanges);
}

#[test]
fn a_terminal_killed_at_any_moment_even_of_the_first_spin_loses_no_result() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(2);
    let started = Instant::now();
    Terminal::new().json("spin");
    // Only spreads the kills over a run. Whenever they land, the claim must hold.
    let one_run = started.elapsed().min(Duration::from_millis(200));

    for _ in 0..10 {
        let (terminal, mut printed) = (Terminal::new(), Vec::new());
        for _ in 0..8 {
            let line = format!("spin 3 bet=10 --json --seed {}", dice.random::<u32>());
            let mut child = terminal.command(&line).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
            sleep(one_run.mul_f64(dice.random_range(0.0..1.2)));
            child.kill().unwrap();
            let output = child.wait_with_output().unwrap();
            assert_eq!(String::from_utf8_lossy(&output.stderr), "");
            printed.extend(serde_json::from_slice::<serde_json::Value>(&output.stdout));
        }
        printed.push(terminal.json("spin 3 bet=10 --seed 0"));
        let spins = Ledger::audited(&terminal.database).spins();
        for json in printed {
            let [stake, prize, jackpot, balance] =
                ["stake", "prize", "jackpot_prize", "balance"].map(|key| json[key].as_i64().unwrap());
            let spin = Spin { board: json["board"].as_str().unwrap().into(), stake, prize: prize + jackpot, balance };
            assert!(spins.contains(&(None, spin)), "{json} is not in the ledger");
        }
    }
}
