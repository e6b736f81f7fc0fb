-- Layout 1 of the embedded store.

CREATE TABLE records (
    shelf TEXT NOT NULL, name TEXT NOT NULL, version BLOB NOT NULL, bytes BLOB NOT NULL, PRIMARY KEY (shelf, name)
);
CREATE TABLE logs (
    campaign TEXT NOT NULL, number INTEGER NOT NULL, bytes BLOB NOT NULL, PRIMARY KEY (campaign, number)
) WITHOUT ROWID;
CREATE TABLE outbox (id INTEGER PRIMARY KEY, bytes BLOB NOT NULL);

CREATE TABLE updates (id INTEGER PRIMARY KEY, at INTEGER NOT NULL);
CREATE INDEX updates_by_age ON updates (at);

CREATE TABLE wakes (campaign TEXT PRIMARY KEY, running INTEGER NOT NULL, at INTEGER NOT NULL) WITHOUT ROWID;
CREATE INDEX wakes_by_time ON wakes (running, at);
CREATE TABLE roused (campaign TEXT PRIMARY KEY) WITHOUT ROWID;

-- One row: the lease, the outbox's counter, and the number of wakes of each kind, since count(*) reads them all.
CREATE TABLE bot (
    holder INTEGER NOT NULL, epoch INTEGER NOT NULL, renewed INTEGER NOT NULL, until INTEGER NOT NULL,
    last_letter INTEGER NOT NULL, running INTEGER NOT NULL, resting INTEGER NOT NULL
);
INSERT INTO bot VALUES (0, 0, 0, 0, 0, 0, 0);

CREATE TRIGGER wake_added AFTER INSERT ON wakes BEGIN
    UPDATE bot SET running = running + new.running, resting = resting + 1 - new.running;
END;
CREATE TRIGGER wake_changed AFTER UPDATE ON wakes WHEN old.running != new.running BEGIN
    UPDATE bot SET running = running + new.running - old.running, resting = resting - new.running + old.running;
END;
CREATE TRIGGER wake_removed AFTER DELETE ON wakes BEGIN
    UPDATE bot SET running = running - old.running, resting = resting - 1 + old.running;
END;
