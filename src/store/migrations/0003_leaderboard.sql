-- 1 once an officer has taken the member off the leaderboard.
ALTER TABLE wallets ADD COLUMN unlisted INTEGER NOT NULL DEFAULT 0;

DROP INDEX wallets_by_balance;
CREATE INDEX wallets_by_balance ON wallets (guild, unlisted, balance DESC);
