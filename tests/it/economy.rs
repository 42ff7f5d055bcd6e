//! Chips, as the ledger on disk has them: through crashes, backups and a database that cannot be used.

mod agreement;
mod backups;
mod crashes;
mod playing;

use std::path::Path;

use rusqlite::{Connection, OpenFlags};

use crate::program::Terminal;
use crate::stand_in::{Exchange, Member, OWNER, Setup, StandIn};

/// What a reply shows of a paid spin, and what the ledger holds of one.
#[derive(Debug, PartialEq)]
struct Spin {
    board: String,
    stake: i64,
    prize: i64,
    /// Afterwards.
    balance: i64,
}

impl Spin {
    #[track_caller]
    fn shown_in(text: &str) -> Self {
        Self {
            board: format!("{:09}", number_after(text, "Board ")),
            stake: number_after(text, " staked "),
            prize: number_after(text, " got back "),
            balance: number_after(text, "Balance: "),
        }
    }
}

#[track_caller]
fn number_after(text: &str, words: &str) -> i64 {
    let Some((_, rest)) = text.split_once(words) else { panic!("no {words:?} in {text}") };
    let digits = rest.trim_start_matches('*').chars().filter(|c| *c != ',').take_while(char::is_ascii_digit);
    String::from_iter(digits).parse().unwrap()
}

struct Ledger(Connection);

impl Ledger {
    /// Fails unless the file is sound, and every wallet and pot is the sum of its rows.
    /// It only reads, so that recovering from a crash is left to the program.
    #[track_caller]
    fn audited(database: &Path) -> Self {
        let db = Connection::open_with_flags(database, OpenFlags::SQLITE_OPEN_READ_ONLY).unwrap();
        assert_eq!(db.query_one("PRAGMA integrity_check", [], |row| row.get::<_, String>(0)).unwrap(), "ok");
        let unbalanced = "SELECT count(*) FROM wallets FULL JOIN (SELECT guild, member, sum(amount) AS total, \
            count(stake) AS played, total(stake) AS paid, total(amount + stake) AS prizes \
            FROM ledger GROUP BY guild, member) USING (guild, member) \
            WHERE (balance, spins, staked, won) IS NOT (total, played, paid, prizes)";
        assert_eq!(db.query_one(unbalanced, [], |row| row.get::<_, i64>(0)).unwrap(), 0);
        let leaking = "SELECT count(*) FROM pots FULL JOIN \
            (SELECT guild, 2 * sum(stake) AS put_in, 100 * sum(jackpot) AS paid FROM ledger WHERE stake GROUP BY guild) \
            USING (guild) WHERE (fed, holds) IS NOT (put_in, put_in - paid)";
        assert_eq!(db.query_one(leaking, [], |row| row.get::<_, i64>(0)).unwrap(), 0);
        Self(db)
    }

    /// Oldest first, each with the id of its request.
    fn spins(&self) -> Vec<(Option<u64>, Spin)> {
        let spins = "SELECT * FROM (SELECT request, board, stake, amount + stake, \
            sum(amount) OVER (PARTITION BY guild, member ORDER BY id), id FROM ledger) WHERE board NOT NULL ORDER BY id";
        let spin = |row: &rusqlite::Row| {
            let spin = Spin { board: row.get(1)?, stake: row.get(2)?, prize: row.get(3)?, balance: row.get(4)? };
            Ok((row.get::<_, Option<i64>>(0)?.map(i64::cast_unsigned), spin))
        };
        self.0.prepare(spins).unwrap().query_map([], spin).unwrap().map(Result::unwrap).collect()
    }

    /// Returns how many of them showed a result.
    #[track_caller]
    fn assert_holds_what_was_shown(&self, exchanges: &[Exchange]) -> usize {
        let (spins, mut shown) = (self.spins(), 0);
        for exchange in exchanges {
            for message in exchange.versions() {
                let spin = (Some(exchange.id()), Spin::shown_in(&message.text()));
                assert!(spins.contains(&spin), "{spin:?} is not in the ledger");
                shown += 1;
            }
        }
        shown
    }
}

/// A running bot that neither animates nor makes anyone wait.
fn casino() -> StandIn {
    let discord = StandIn::start_with(Setup { config: Some("animations = false".into()), ..Setup::default() });
    assert!(discord.slash(&Member::new(OWNER, "Owner"), "/settings cooldown none").text().contains("Setting saved"));
    discord
}

fn terminal_beside(discord: &StandIn) -> Terminal {
    let mut terminal = Terminal::new();
    terminal.database = discord.database();
    terminal
}

/// Four members spin three times each, all at once.
fn rush(discord: &StandIn) -> Vec<Exchange> {
    Vec::from_iter((0..12).map(|turn| discord.slash(&Member::new(11 + turn % 4, "Player"), "/spin 3 bet=10 details")))
}

#[test]
fn a_bot_with_a_damaged_database_says_so_changes_nothing_and_answers_the_rest() {
    let (discord, ann) = (StandIn::without_bot(Setup::default()), Member::new(11, "Ann"));
    let damaged = "Not a database. ".repeat(500);
    std::fs::write(discord.database(), &damaged).unwrap();
    discord.restart();
    let refused = discord.slash(&ann, "/spin").reply();
    assert!(refused.private && refused.text().starts_with("Saved data is damaged"), "{refused:?}");
    assert!(discord.slash(&ann, "/tank 18617 19702 304 52.1 illidan").text().contains("92.24%"));
    assert!(discord.slash(&ann, "/spin 4 3").reply().file(".gif").is_some());
    discord.terminate();
    assert!(discord.wait_for_exit().success());

    let terminal = terminal_beside(&discord);
    for line in ["spin", "backup copy.db"] {
        assert!(terminal.fault(line).starts_with("Saved data is damaged"));
    }
    assert_eq!(std::fs::read_to_string(discord.database()).unwrap(), damaged);
}
