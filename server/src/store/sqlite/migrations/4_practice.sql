-- One try at recalling a pair. `deck` is a deck's link, and `at_ms` orders a player's answers for it.
CREATE TABLE answers (
    player     BLOB NOT NULL,
    deck       TEXT NOT NULL,
    id         INTEGER NOT NULL,
    pair       INTEGER NOT NULL,
    at_ms      INTEGER NOT NULL,
    day        INTEGER NOT NULL,
    is_right   INTEGER NOT NULL,
    server_day INTEGER,
    PRIMARY KEY (player, deck, id)
) STRICT, WITHOUT ROWID;
CREATE INDEX answers_by_time ON answers (player, at_ms);

-- It is kept until a year after `ends_at`. `last_number` is the highest that a pupil has had, so none is given twice.
CREATE TABLE homework (
    code        TEXT PRIMARY KEY,
    owner       BLOB NOT NULL,
    request     TEXT,
    title       TEXT NOT NULL,
    deck        TEXT NOT NULL,
    first_day   INTEGER NOT NULL,
    last_day    INTEGER NOT NULL,
    created_at  INTEGER NOT NULL,
    ends_at     INTEGER NOT NULL,
    last_number INTEGER NOT NULL
) STRICT;
CREATE UNIQUE INDEX homework_by_owner ON homework (owner, request);
CREATE INDEX homework_by_deck ON homework (deck);

-- `effort` and `wrong` follow from the pupil's answers and the deck's `version`, which is null while they are stale.
CREATE TABLE pupils (
    homework  TEXT NOT NULL,
    player    BLOB NOT NULL,
    number    INTEGER NOT NULL,
    name      TEXT NOT NULL,
    joined_at INTEGER NOT NULL,
    version   TEXT,
    changes   INTEGER NOT NULL,
    effort    TEXT NOT NULL,
    wrong     TEXT NOT NULL,
    PRIMARY KEY (homework, player)
) STRICT;
CREATE INDEX pupils_by_player ON pupils (player);
