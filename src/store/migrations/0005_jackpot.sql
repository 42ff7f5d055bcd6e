-- In hundredths of a chip. What was fed is always what the pot holds and what `jackpots` has paid.
CREATE TABLE pots (
    guild INTEGER PRIMARY KEY,
    holds INTEGER NOT NULL CHECK (holds >= 0),
    fed INTEGER NOT NULL
) STRICT;

-- A member who is forgotten leaves the row without a name, so that the sums still hold.
CREATE TABLE jackpots (
    id INTEGER PRIMARY KEY,
    guild INTEGER NOT NULL,
    member INTEGER,
    at INTEGER NOT NULL,
    prize INTEGER NOT NULL
) STRICT;

CREATE INDEX jackpots_by_guild ON jackpots (guild);
CREATE INDEX jackpots_by_member ON jackpots (member);

-- A spin's: the part of its amount that came from the pot, and its stake on each line. Older spins have neither.
ALTER TABLE ledger ADD COLUMN jackpot INTEGER;
ALTER TABLE ledger ADD COLUMN bet TEXT;

-- A member's spins in one month of UTC, such as 2026-12: what they gained in all, and in the best of them.
CREATE TABLE months (
    guild INTEGER NOT NULL,
    member INTEGER NOT NULL,
    month TEXT NOT NULL,
    net INTEGER NOT NULL,
    best INTEGER NOT NULL,
    PRIMARY KEY (guild, member, month)
) STRICT, WITHOUT ROWID;

CREATE INDEX months_by_net ON months (guild, month, net DESC);
CREATE INDEX months_by_best ON months (guild, month, best DESC);

INSERT INTO months
SELECT guild, member, strftime('%Y-%m', at / 1000, 'unixepoch') AS month, sum(amount), max(amount)
FROM ledger WHERE kind = 'spin' GROUP BY guild, member, month;
