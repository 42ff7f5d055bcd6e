use std::fs;

use super::*;

#[test]
fn a_backup_made_during_play_is_whole_and_disturbs_no_spin() {
    let discord = casino();
    let terminal = terminal_beside(&discord);
    let mut finished = Vec::new();
    for round in 0..4 {
        let (in_flight, copy) = (rush(&discord), format!("copy-{round}.db"));
        assert!(terminal.answer(&format!("backup {copy}")).starts_with("Backed up"));
        assert_eq!(Ledger::audited(&terminal.path(&copy)).assert_holds_what_was_shown(&finished), 12 * round);
        in_flight.iter().for_each(|spin| drop(spin.reply()));
        finished.extend(in_flight);
    }
    assert_eq!(Ledger::audited(&discord.database()).assert_holds_what_was_shown(&finished), 48);
    assert!(terminal.refusal("backup copy-0.db").contains("already exists"));
}

#[test]
fn restoring_a_backup_brings_back_the_moment_that_it_was_made() {
    let (discord, ann) = (casino(), Member::new(11, "Ann"));
    let terminal = terminal_beside(&discord);
    let say = |line| discord.slash(&ann, line).text();
    for line in ["/daily", "/spin", "/gear save threat 18617 19702 304 52.1"] {
        say(line);
    }
    let backed_up = Ledger::audited(&discord.database()).spins();
    terminal.answer("backup copy.db");
    for line in ["/spin", "/forgetme delete confirm"] {
        say(line);
    }
    assert!(say("/gear").contains("no saved gear"));
    say("/gear save later 19000 30000 800 45");

    // A kill leaves a log behind, which SQLite would apply to the restored file.
    discord.kill();
    for ending in ["db-wal", "db-shm"] {
        fs::remove_file(discord.database().with_extension(ending)).unwrap();
    }
    fs::copy(terminal.path("copy.db"), discord.database()).unwrap();
    discord.restart();

    assert!(say("/tank illidan").contains("92.24%"));
    assert_eq!(Ledger::audited(&discord.database()).spins(), backed_up);
    // The guild's cooldown is still off.
    let [first, second] = ["/spin details"; 2].map(|line| Spin::shown_in(&say(line)));
    assert_eq!(second.balance, backed_up[0].1.balance - 2 * 640 + first.prize + second.prize);
}

#[test]
fn a_backup_that_is_killed_leaves_nothing_under_its_name() {
    let terminal = crate::program::Terminal::new();
    terminal.answer("daily");
    let rows = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 200000) \
        INSERT INTO ledger SELECT NULL, 0, 0, 0, 'spin', 0, i, 80, '012345678', '0123456789', 0, 0, '' FROM n";
    rusqlite::Connection::open(&terminal.database).unwrap().execute(rows, []).unwrap();
    fs::create_dir(terminal.path("copies")).unwrap();
    let mut backup = terminal.command("backup copies/monday.db").spawn().unwrap();
    while fs::read_dir(terminal.path("copies")).unwrap().next().is_none() && backup.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    backup.kill().unwrap();
    backup.wait().unwrap();
    // On a busy machine it may have finished first.
    if !terminal.path("copies/monday.db").exists() {
        terminal.answer("backup copies/monday.db");
    }
    let copy = rusqlite::Connection::open(terminal.path("copies/monday.db")).unwrap();
    assert_eq!(copy.query_one("SELECT count(*) FROM ledger", [], |row| row.get(0)), Ok(200_002));
}
