use super::*;

const TREES: [&str; 6] =
    ["wallets", "wallets_by_balance", "wallets_by_member", "ledger", "ledger_by_member", "sqlite_autoindex_ledger_1"];

/// Adds 10,000 wallets to a guild and 10,000 spins to one ledger. Members and requests count up from `first`.
fn crowd(disk: &Disk, guild: u64, first: u64, spinner: &Player) {
    let each = format!("WITH RECURSIVE n(i) AS (SELECT {first} UNION ALL SELECT i + 1 FROM n LIMIT 10000)");
    disk.run(&format!(
        "{each} INSERT INTO wallets SELECT {guild}, i, 'Other', i, 0, 0, 0, NULL, NULL, 0 FROM n;
         {each} INSERT INTO ledger SELECT NULL, {}, {}, 0, 'spin', 0, i, 80, '012345678', '0123456789', 0, 0, '' FROM n",
        spinner.guild, spinner.member
    ));
}

/// The rows that matter lie in the middle of each table and index, with wiped pages on both sides.
/// So a scan fails from either end, and so does sorting or adding up one member's history.
#[test]
fn wallet_commands_go_through_indexes_and_never_read_the_whole_ledger() {
    let (disk, veteran, newcomer) = (Disk::new(), player(2, 20_000), player(2, 20_001));
    disk.store().claim_daily(&veteran, 2_000, at(NOON - DAY, 90_000)).unwrap();
    crowd(&disk, 1, 1, &veteran);
    disk.store().settle(&newcomer, losing_spin(10), 0.0, at(NOON, 90_001)).unwrap();
    crowd(&disk, 3, 30_000, &player(3, 30_000));
    for tree in TREES {
        disk.wipe_pages(tree, |place| (0.15..0.35).contains(&(place - 0.5).abs()));
    }
    let store = disk.store();
    let scan = |db: &Connection| Ok(db.query_one("SELECT sum(amount) FROM ledger", [], |row| row.get::<_, i64>(0))?);
    assert_eq!(fault(store.read(scan)), "store-corrupt");

    assert_eq!(store.wallet(&veteran, NOON).unwrap().1.len(), 5);
    assert_eq!(store.claim_daily(&veteran, 2_000, at(NOON, 90_002)), Ok(14_000));
    assert_eq!(store.settle(&veteran, losing_spin(10), 0.0, at(NOON, 90_003)).unwrap().1.balance, 13_920);
    assert_eq!(store.leaderboard(&newcomer).unwrap().1.unwrap().rank, 2);
    assert_eq!(store.export_member(newcomer.member).unwrap().summary["wallets"][0]["balance"], 9_920);
    assert_eq!(store.forget_member(newcomer.member, NOON), Ok(Some(6)));
    // The top ten of a large guild, too.
    assert_eq!(store.leaderboard(&player(3, 39_999)).unwrap().0[0].balance, 39_999);
}
