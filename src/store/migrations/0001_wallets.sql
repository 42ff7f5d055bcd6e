-- "Holy" in ASCII, so that another program's database is never mistaken for this one's.
PRAGMA application_id = 1215261817;

-- Times are milliseconds since 1970. The totals repeat the ledger, so that no command has to add it up.
CREATE TABLE wallets (
    guild INTEGER NOT NULL,
    member INTEGER NOT NULL,
    name TEXT NOT NULL,
    balance INTEGER NOT NULL CHECK (balance >= 0),
    spins INTEGER NOT NULL,
    staked INTEGER NOT NULL,
    won INTEGER NOT NULL,
    last_spin_at INTEGER,
    last_daily_at INTEGER,
    PRIMARY KEY (guild, member)
) STRICT, WITHOUT ROWID;

CREATE INDEX wallets_by_balance ON wallets (guild, balance DESC);

-- A wallet's balance is the sum of its rows' amounts.
CREATE TABLE ledger (
    id INTEGER PRIMARY KEY,
    guild INTEGER NOT NULL,
    member INTEGER NOT NULL,
    at INTEGER NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('start', 'daily', 'spin')),
    amount INTEGER NOT NULL,
    -- The interaction or message that asked for it.
    request INTEGER UNIQUE,
    -- The rest is a spin's: enough to show it again.
    stake INTEGER,
    board TEXT,
    in_play TEXT,
    lucky INTEGER
) STRICT;

CREATE INDEX ledger_by_member ON ledger (guild, member, kind);
