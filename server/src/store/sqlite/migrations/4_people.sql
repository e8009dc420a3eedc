-- A player is a person, with a token on each of their devices. `chosen_at` is when they chose their name and picture,
-- and `claimed_at` the last such time that lay in the future.
INSERT INTO old_players SELECT * FROM players;
DROP TABLE players;
CREATE TABLE players (
    id         BLOB PRIMARY KEY,
    name       TEXT NOT NULL,
    picture    INTEGER,
    chosen_at  INTEGER,
    claimed_at INTEGER,
    created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Only a borrowed device has an end.
CREATE TABLE devices (
    token_hash BLOB PRIMARY KEY,
    player     BLOB NOT NULL,
    id         BLOB NOT NULL,
    name       TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    ends_at    INTEGER
) STRICT, WITHOUT ROWID;
CREATE INDEX devices_by_player ON devices (player);
CREATE INDEX devices_by_end ON devices (ends_at) WHERE ends_at IS NOT NULL;

CREATE TABLE recovery_keys (
    player   BLOB PRIMARY KEY,
    key_hash BLOB NOT NULL,
    device   BLOB NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX recovery_keys_by_hash ON recovery_keys (key_hash);

-- `device` and `token_hash` are those of the device that has typed the code. The last two are when each side last
-- showed that it is there.
CREATE TABLE pairings (
    code_hash  BLOB PRIMARY KEY,
    player     BLOB NOT NULL,
    created_at INTEGER NOT NULL,
    device     TEXT,
    token_hash BLOB,
    showing_at INTEGER NOT NULL,
    asking_at  INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- What every running server must act on. `subject` is a device's id or a room's code.
CREATE TABLE notices (
    posted_at INTEGER NOT NULL,
    kind      TEXT NOT NULL,
    player    BLOB NOT NULL,
    subject   TEXT NOT NULL
) STRICT;
CREATE INDEX notices_by_time ON notices (posted_at);

-- The players whose erasure has begun and not ended.
CREATE TABLE erasures (
    player BLOB PRIMARY KEY
) STRICT, WITHOUT ROWID;

-- Everyone whom a room's record names. Those who are `playing` are in its running game, and not out of it.
CREATE TABLE room_players (
    room    TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    player  BLOB NOT NULL,
    playing INTEGER NOT NULL,
    PRIMARY KEY (room, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX room_players_by_player ON room_players (player, playing);

-- Everyone who has had a seat in a game, whether or not it is in their history.
CREATE TABLE game_players (
    game      BLOB NOT NULL REFERENCES games ON DELETE CASCADE,
    player    BLOB NOT NULL,
    challenge TEXT,
    PRIMARY KEY (game, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX game_players_by_player ON game_players (player, challenge);

-- The next three follow from the finished games, apart from `hidden` and `room`. Two people have a row each, and
-- the one with the lower `player` has their table. `recency` is highest for the friend who was last played with.
CREATE TABLE friends (
    player    BLOB NOT NULL,
    friend    BLOB NOT NULL,
    recency   INTEGER NOT NULL,
    played_at INTEGER NOT NULL,
    games     INTEGER NOT NULL,
    streak    INTEGER NOT NULL,
    won       INTEGER NOT NULL,
    lost      INTEGER NOT NULL,
    tied      INTEGER NOT NULL,
    together  INTEGER NOT NULL,
    hidden    INTEGER NOT NULL,
    room      TEXT,
    PRIMARY KEY (player, friend)
) STRICT, WITHOUT ROWID;
CREATE INDEX friends_by_recency ON friends (player, hidden, recency);

CREATE TABLE friend_modes (
    player   BLOB NOT NULL,
    friend   BLOB NOT NULL,
    mode     TEXT NOT NULL,
    won      INTEGER NOT NULL,
    lost     INTEGER NOT NULL,
    tied     INTEGER NOT NULL,
    together INTEGER NOT NULL,
    PRIMARY KEY (player, friend, mode)
) STRICT, WITHOUT ROWID;

-- Two friends' last games. All their games are numbered from 1, in the order that they ended.
CREATE TABLE friend_games (
    player      BLOB NOT NULL,
    friend      BLOB NOT NULL,
    number      INTEGER NOT NULL,
    game        BLOB NOT NULL,
    outcome     TEXT NOT NULL,
    score       INTEGER NOT NULL,
    their_score INTEGER NOT NULL,
    PRIMARY KEY (player, friend, number)
) STRICT, WITHOUT ROWID;

-- The last two are the highest number of an erased entry and the `changes` of all those, so that neither count falls.
ALTER TABLE challenges ADD COLUMN created_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN last_erased INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN erased_changes INTEGER NOT NULL DEFAULT 0;
CREATE INDEX challenges_by_owner ON challenges (owner);
CREATE INDEX entries_by_player ON entries (player);
