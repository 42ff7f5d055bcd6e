CREATE TABLE guilds (
    guild INTEGER PRIMARY KEY,
    -- JSON.
    settings TEXT NOT NULL DEFAULT '{}',
    -- TOML, as in data/bosses.
    bosses TEXT NOT NULL DEFAULT '',
    -- When the bot was removed from it.
    left_at INTEGER
) STRICT;

-- A stand-in has no member.
CREATE TABLE tanks (
    id INTEGER PRIMARY KEY,
    guild INTEGER NOT NULL,
    member INTEGER,
    name TEXT NOT NULL,
    UNIQUE (guild, name),
    UNIQUE (member, guild)
) STRICT;

-- Place 0 is the main set.
CREATE TABLE gear_sets (
    tank INTEGER NOT NULL REFERENCES tanks ON DELETE CASCADE,
    place INTEGER NOT NULL,
    name TEXT NOT NULL,
    line TEXT NOT NULL,
    saved_at INTEGER NOT NULL,
    PRIMARY KEY (tank, place)
) STRICT, WITHOUT ROWID;

-- A member who deleted a wallet gets no starting chips until this expires.
CREATE TABLE forgotten (
    guild INTEGER NOT NULL,
    member INTEGER NOT NULL,
    last_daily_at INTEGER,
    expires_at INTEGER NOT NULL,
    PRIMARY KEY (member, guild)
) STRICT, WITHOUT ROWID;

CREATE INDEX wallets_by_member ON wallets (member);
