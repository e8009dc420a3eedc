-- Times are milliseconds since 1970 in UTC. docs/storage.md describes the JSON columns.

CREATE TABLE players (
    token_hash BLOB PRIMARY KEY,
    id         BLOB NOT NULL,
    created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE rooms (
    code       TEXT PRIMARY KEY,
    record     TEXT NOT NULL,
    started    INTEGER NOT NULL,
    visited_at INTEGER NOT NULL
) STRICT;

CREATE INDEX rooms_by_visit ON rooms (started, visited_at);

CREATE TABLE games (
    id            BLOB PRIMARY KEY,
    rules_version INTEGER NOT NULL,
    settings      TEXT NOT NULL,
    players       TEXT NOT NULL,
    first_mover   INTEGER NOT NULL,
    seed          BLOB NOT NULL,
    started_at    INTEGER NOT NULL,
    finished_at   INTEGER,
    result        TEXT
) STRICT;

CREATE TABLE actions (
    game   BLOB NOT NULL,
    number INTEGER NOT NULL,
    at_ms  INTEGER NOT NULL,
    action TEXT NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

-- The latest actions of all games, in the order that they came. Some are not yet in `actions`.
CREATE TABLE journal (
    game   BLOB NOT NULL,
    number INTEGER NOT NULL,
    at_ms  INTEGER NOT NULL,
    action TEXT NOT NULL
) STRICT;

-- The next three follow from the finished games, and are kept so that no request scans those.

-- Each player's finished games, numbered from 0.
CREATE TABLE history (
    player BLOB NOT NULL,
    number INTEGER NOT NULL,
    game   BLOB NOT NULL,
    seat   INTEGER NOT NULL,
    PRIMARY KEY (player, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE rivals (
    player BLOB NOT NULL,
    rival  BLOB NOT NULL,
    name   TEXT NOT NULL,
    won    INTEGER NOT NULL,
    lost   INTEGER NOT NULL,
    tied   INTEGER NOT NULL,
    PRIMARY KEY (player, rival)
) STRICT, WITHOUT ROWID;

CREATE INDEX rivals_by_games ON rivals (player, won + lost + tied);

CREATE TABLE bests (
    player      BLOB NOT NULL,
    league      TEXT NOT NULL,
    game        BLOB NOT NULL,
    score       INTEGER NOT NULL,
    turns       INTEGER NOT NULL,
    duration_ms INTEGER NOT NULL,
    PRIMARY KEY (player, league)
) STRICT, WITHOUT ROWID;
