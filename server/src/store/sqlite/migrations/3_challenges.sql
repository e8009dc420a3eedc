-- `starts_at` is null while the start is held, and `closed_at` while it is open. A day's deal has a `day`.
CREATE TABLE challenges (
    code      TEXT PRIMARY KEY,
    owner     BLOB NOT NULL,
    day       INTEGER UNIQUE,
    deck      TEXT,
    seed      BLOB NOT NULL,
    starts_at INTEGER,
    closes_at INTEGER NOT NULL,
    closed_at INTEGER,
    terms     TEXT NOT NULL
) STRICT;
CREATE INDEX challenges_by_age ON challenges (closed_at, closes_at);
CREATE INDEX challenges_by_deck ON challenges (deck) WHERE deck IS NOT NULL;

-- `began` is the uptime at the first move. `changes` counts the row's writes, so a sum shows that any has changed.
CREATE TABLE entries (
    challenge   TEXT NOT NULL,
    player      BLOB NOT NULL,
    number      INTEGER NOT NULL,
    room        TEXT NOT NULL,
    streak      INTEGER NOT NULL,
    struck      INTEGER NOT NULL,
    name_struck INTEGER NOT NULL,
    stage       INTEGER NOT NULL,
    began       INTEGER,
    changes     INTEGER NOT NULL,
    progress    TEXT NOT NULL,
    PRIMARY KEY (challenge, player),
    UNIQUE (challenge, number)
) STRICT;
CREATE INDEX entries_playing ON entries (challenge) WHERE stage = 1;

-- At most one row: a clock that runs only while a server does.
CREATE TABLE uptime (
    id      INTEGER PRIMARY KEY,
    up_ms   INTEGER NOT NULL,
    seen_at INTEGER NOT NULL
) STRICT;

DROP VIEW unused_decks;
CREATE VIEW unused_decks AS
SELECT id, link FROM decks
WHERE listed = 0
AND NOT EXISTS (SELECT 1 FROM challenges WHERE deck = lower(hex(decks.id)))
AND NOT EXISTS (
    SELECT 1 FROM games INDEXED BY games_by_deck WHERE instr(settings, '"deck":"') > 0
    AND substr(settings, instr(settings, '"deck":"') + 8, 32) = lower(hex(decks.id)))
AND NOT EXISTS (
    SELECT 1 FROM rooms INDEXED BY rooms_by_deck WHERE instr(record, '"deck":"') > 0
    AND substr(record, instr(record, '"deck":"') + 8, 32) = lower(hex(decks.id)));
