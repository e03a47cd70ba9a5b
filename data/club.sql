-- Version 1 of a club's database. Times are milliseconds since 1970. Generations are text, since
-- they have no limit.

-- A row for each running program. It counts only while its token is locked in club.seats.
CREATE TABLE seats (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    token INTEGER NOT NULL,
    player TEXT NOT NULL,
    board INTEGER NOT NULL DEFAULT 0,
    place TEXT NOT NULL DEFAULT ''
);

-- Limits the rate of changes. Each one moves `busy_until` on, and is refused if that lies too far
-- in the future.
CREATE TABLE rates (player TEXT PRIMARY KEY, busy_until INTEGER NOT NULL);

-- A board's changes are numbered. `edited` is the latest that set or stepped cells, and `replaced`
-- the latest that replaced them all. The log is whole only after `floor`.
CREATE TABLE boards (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE COLLATE NOCASE,
    owner TEXT NOT NULL,
    locked INTEGER NOT NULL,
    latest INTEGER NOT NULL DEFAULT 1,
    edited INTEGER NOT NULL DEFAULT 1,
    replaced INTEGER NOT NULL DEFAULT 1,
    floor INTEGER NOT NULL DEFAULT 1
);

CREATE TABLE log (
    board INTEGER NOT NULL REFERENCES boards ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    kind TEXT NOT NULL,
    generation TEXT NOT NULL,
    time INTEGER NOT NULL,
    detail TEXT NOT NULL,
    PRIMARY KEY (board, number)
) WITHOUT ROWID;

-- Each board as it was after the change of that number.
CREATE TABLE snapshots (
    board INTEGER PRIMARY KEY REFERENCES boards ON DELETE CASCADE,
    number INTEGER NOT NULL,
    state TEXT NOT NULL
);

-- Each board as it was before some of a player's changes, for its owner to go back to.
CREATE TABLE moments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    board INTEGER NOT NULL REFERENCES boards ON DELETE CASCADE,
    player TEXT NOT NULL,
    change TEXT NOT NULL,
    time INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    state TEXT NOT NULL
);
CREATE INDEX moments_by_board ON moments (board);

-- `score` is the best. `date` is the day of that score, or without one, of the latest try.
CREATE TABLE results (
    kind TEXT NOT NULL,
    task TEXT NOT NULL,
    edition TEXT NOT NULL,
    player TEXT NOT NULL,
    solved INTEGER NOT NULL DEFAULT 0,
    score INTEGER,
    lowest_wins INTEGER NOT NULL,
    tries INTEGER NOT NULL DEFAULT 0,
    hints INTEGER NOT NULL DEFAULT 0,
    date TEXT NOT NULL DEFAULT '',
    time INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (kind, task, edition, player)
);

-- The latest duel of each pair. `told` is set once its result has been shown on reopening it.
CREATE TABLE duels (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    first TEXT NOT NULL,
    second TEXT NOT NULL,
    seed TEXT NOT NULL,
    flips TEXT NOT NULL DEFAULT '',
    told INTEGER NOT NULL DEFAULT 0
)
