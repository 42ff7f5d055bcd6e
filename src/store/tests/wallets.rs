use std::convert::Infallible;
use std::sync::Barrier;

use super::*;
use crate::slots::board::Board;
use crate::slots::jackpot::Pot;
use crate::store::wallets::Paid;

/// Starts every job at once. They share a few stores, as the bot's threads share one beside a terminal's.
pub fn race<J: Send, T: Send>(disk: &Disk, jobs: Vec<J>, work: impl Fn(&Store, J) -> T + Sync) -> Vec<T> {
    let (stores, start) = ([(); 3].map(|()| disk.store()), Barrier::new(jobs.len()));
    std::thread::scope(|scope| {
        let (start, work) = (&start, &work);
        let spawn = |(job, store)| {
            scope.spawn(move || {
                start.wait();
                work(store, job)
            })
        };
        let threads: Vec<_> = jobs.into_iter().zip(stores.iter().cycle()).map(spawn).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

fn refusals<T>(results: Vec<Result<T>>) -> Vec<&'static str> {
    results.into_iter().filter(|result| result.is_err()).map(refusal).collect()
}

#[test]
fn fifty_parallel_spins_on_funds_for_one_never_overdraw() {
    let disk = Disk::new();
    let spins = Vec::from_iter((1..=50).zip(losing_spins(1_000)));
    let results = race(&disk, spins, |store, (request, spin)| store.settle(&ann(), spin, 0.0, at(NOON, request)));
    assert_eq!(refusals(results), ["spin-no-funds"; 49]);
    assert_eq!(balance(&disk.store(), &ann()), 2_000);
    disk.assert_balances_match_the_ledger();
}

#[test]
fn parallel_spins_cannot_slip_past_the_cooldown() {
    let disk = Disk::new();
    let spins = Vec::from_iter((1..=20).zip(losing_spins(10)));
    let results = race(&disk, spins, |store, (request, spin)| store.settle(&ann(), spin, 3.0, at(NOON, request)));
    assert_eq!(refusals(results), ["spin-cooldown"; 19]);
    assert_eq!(balance(&disk.store(), &ann()), 9_920);
}

#[test]
fn the_cooldown_ends_on_time_and_a_clock_set_back_locks_nobody_out() {
    let disk = Disk::new();
    let store = disk.store();
    let spin = |now, request| store.settle(&ann(), losing_spin(10), 3.0, at(now, request));
    spin(NOON, 1).unwrap();
    assert_eq!(refusal(spin(NOON + 2_999, 2)), "spin-cooldown");
    spin(NOON + 3_000, 3).unwrap();
    spin(NOON - DAY, 4).unwrap();
}

#[test]
fn the_same_request_is_charged_once_and_always_shows_its_first_result() {
    let disk = Disk::new();
    let spins = Vec::from_iter(losing_spins(80).take(10));
    let mut results = race(&disk, spins, |store, spin| store.settle(&ann(), spin, 3.0, at(NOON, 7)).unwrap());
    let after_restart = losing_spins(80).nth(10).unwrap();
    results.push(disk.store().settle(&ann(), after_restart, 3.0, at(NOON + DAY, 7)).unwrap());
    results.dedup();
    assert!(matches!(results[..], [(_, Paid { balance: 9_360, jackpot_prize: 0, pot: Pot(1280) })]), "{results:?}");
    assert_eq!(disk.number("SELECT count(*) FROM ledger WHERE kind = 'spin'"), 1);
}

#[test]
fn twenty_parallel_daily_claims_and_another_after_a_restart_are_one_grant() {
    let disk = Disk::new();
    let claim = |store: &Store, request| store.claim_daily(&ann(), 2_000, at(NOON, request));
    assert_eq!(refusals(race(&disk, Vec::from_iter(1..=20), claim)), ["daily-claimed"; 19]);
    assert_eq!(refusal(claim(&disk.store(), 21)), "daily-claimed");
    assert_eq!(balance(&disk.store(), &ann()), 12_000);
    disk.assert_balances_match_the_ledger();
}

#[test]
fn the_day_changes_at_midnight_utc_but_not_for_a_repeated_request() {
    let disk = Disk::new();
    let (store, midnight) = (disk.store(), NOON + DAY / 2);
    let claim = |now, request| store.claim_daily(&ann(), 2_000, at(now, request));
    assert_eq!(claim(NOON, 1), Ok(12_000));
    assert_eq!(refusal(claim(midnight - 1, 2)), "daily-claimed");
    assert_eq!(claim(midnight, 1), Ok(12_000));
    assert_eq!(claim(midnight, 3), Ok(14_000));
    assert_eq!(refusal(claim(NOON, 4)), "daily-claimed");
}

#[test]
fn the_terminal_has_no_request_ids_and_so_no_repeats() {
    let disk = Disk::new();
    let store = disk.store();
    for day in 0..2 {
        let when = Stamp { now: NOON + day * DAY, request: None };
        store.claim_daily(&ann(), 2_000, when).unwrap();
        store.settle(&ann(), losing_spin(10), 0.0, when).unwrap();
    }
    assert_eq!(balance(&store, &ann()), 10_000 + 2 * (2_000 - 80));
}

/// Always rolls the highest number.
struct Sevens;

impl rand::TryRng for Sevens {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> std::result::Result<u32, Infallible> {
        Ok(u32::MAX)
    }

    fn try_next_u64(&mut self) -> std::result::Result<u64, Infallible> {
        Ok(u64::MAX)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> std::result::Result<(), Infallible> {
        bytes.fill(u8::MAX);
        Ok(())
    }
}

#[test]
fn the_top_prize_on_a_huge_balance_does_not_overflow() {
    // By the pay table: 8,000,000 x (389.3 x 29 + 0.1745 x 256), less the stake.
    const GAIN: Chips = 90_674_976_000 - 8_000_000;
    let disk = Disk::new();
    let store = disk.store();
    let jackpot = |request| {
        let spin = FairSpin::draw(10, Bet::new([1_000_000; 8]).unwrap(), &mut Sevens);
        store.settle(&ann(), spin, 0.0, at(NOON, request))
    };
    store.claim_daily(&ann(), Chips::MAX - GAIN - 10_000, at(NOON, 1)).unwrap();
    let (reading, full) = jackpot(2).unwrap();
    assert_eq!((reading.board, full.balance), (Board([9; 9]), Chips::MAX));

    assert_eq!(refusal(jackpot(3)), "wallet-full");
    assert_eq!(refusal(store.claim_daily(&ann(), 2_000, at(NOON + DAY, 4))), "wallet-full");
    let (wallet, _) = store.wallet(&ann(), NOON).unwrap();
    assert_eq!((wallet.balance, wallet.spins), (Chips::MAX, 1));
    disk.assert_balances_match_the_ledger();
}

#[test]
fn a_wallet_lists_its_last_five_spins_newest_first() {
    let disk = Disk::new();
    let store = disk.store();
    let settle = |(request, spin)| store.settle(&ann(), spin, 0.0, at(NOON, request)).unwrap().0.board;
    let boards = Vec::from_iter((1..=7).zip(losing_spins(10)).map(settle));
    let (wallet, recent) = store.wallet(&ann(), NOON).unwrap();
    assert_eq!((wallet.spins, wallet.staked, wallet.won), (7, 560, 0));
    assert!(recent.iter().map(|spin| &spin.board).eq(boards[2..].iter().rev()));
}

#[test]
fn the_leaderboard_shows_ten_and_ones_own_place_and_ties_share_a_rank() {
    let disk = Disk::new();
    let store = disk.store();
    // The last id is past what SQLite's signed integers hold.
    let grants = (1..=11).map(|member| (member, member.min(10) as Chips * 100)).chain([(u64::MAX, 1)]);
    for (member, grant) in grants {
        store.claim_daily(&player(1, member), grant, at(NOON, member)).unwrap();
    }
    let (leaders, own) = store.leaderboard(&player(1, u64::MAX)).unwrap();
    assert_eq!(Vec::from_iter(leaders.iter().map(|leader| leader.rank)), [1, 1, 3, 4, 5, 6, 7, 8, 9, 10]);
    assert_eq!((leaders[2].name.as_str(), leaders[2].balance), ("Member 9", 10_900));
    assert_eq!(own.map(|own| (own.rank, own.balance)), Some((12, 10_001)));
    assert_eq!(store.leaderboard(&player(1, 99)).unwrap().1, None);
}
