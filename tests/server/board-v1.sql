-- A board as version 1 wrote it. Never change this file.
PRAGMA application_id = 1297634370;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE names (key TEXT PRIMARY KEY, token_hash BLOB NOT NULL) WITHOUT ROWID;
INSERT INTO "names" VALUES('jo',X'80383F974F22964FD6B7AE851B6CCC9180ED4E6FCB2E415BAFCAB6D822139238');
CREATE TABLE results (
            day TEXT NOT NULL, key TEXT NOT NULL, name TEXT NOT NULL, total INTEGER NOT NULL,
            rounds TEXT NOT NULL, daily_version INTEGER NOT NULL, choices TEXT NOT NULL,
            PRIMARY KEY (day, key)) WITHOUT ROWID;
INSERT INTO "results" VALUES('2025-03-14','jo','Jo',316,'[47, 0, 32, 80, 104, 34, 19]',1,'d0cfaccbbf0d7963602450cec4f810c87cca1e7');
CREATE TABLE tallies (
            day TEXT NOT NULL, total INTEGER NOT NULL, players INTEGER NOT NULL,
            PRIMARY KEY (day, total)) WITHOUT ROWID;
INSERT INTO "tallies" VALUES('2025-03-14',316,1);
CREATE INDEX results_by_total ON results (day, total, key);
CREATE TRIGGER count_result AFTER INSERT ON results BEGIN
            INSERT INTO tallies VALUES (new.day, new.total, 1)
            ON CONFLICT (day, total) DO UPDATE SET players = players + 1; END;
CREATE TRIGGER uncount_result AFTER DELETE ON results BEGIN
            UPDATE tallies SET players = players - 1 WHERE day = old.day AND total = old.total;
            DELETE FROM tallies WHERE day = old.day AND players = 0; END;
COMMIT;
