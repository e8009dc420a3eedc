-- A player is a person, with a token on each of their devices. `chosen_at` is when they chose their name and picture,
-- and `claimed_at` the last such time that lay in the future.
INSERT INTO old_players SELECT * FROM players;
DROP TABLE players;
CREATE TABLE players (
    id         bytea PRIMARY KEY,
    name       text NOT NULL,
    picture    bigint,
    chosen_at  bigint,
    claimed_at bigint,
    created_at bigint NOT NULL
);

-- Only a borrowed device has an end.
CREATE TABLE devices (
    token_hash bytea PRIMARY KEY,
    player     bytea NOT NULL,
    id         bytea NOT NULL,
    name       text NOT NULL,
    created_at bigint NOT NULL,
    ends_at    bigint
);
CREATE INDEX devices_by_player ON devices (player);
CREATE INDEX devices_by_end ON devices (ends_at) WHERE ends_at IS NOT NULL;

CREATE TABLE recovery_keys (
    player   bytea PRIMARY KEY,
    key_hash bytea NOT NULL,
    device   bytea NOT NULL
);
CREATE INDEX recovery_keys_by_hash ON recovery_keys (key_hash);

-- `device` and `token_hash` are those of the device that has typed the code. The last two are when each side last
-- showed that it is there.
CREATE TABLE pairings (
    code_hash  bytea PRIMARY KEY,
    player     bytea NOT NULL,
    created_at bigint NOT NULL,
    device     text,
    token_hash bytea,
    showing_at bigint NOT NULL,
    asking_at  bigint NOT NULL
);

-- What every running server must act on. `subject` is a device's id or a room's code.
CREATE TABLE notices (
    posted_at bigint NOT NULL,
    kind      text NOT NULL,
    player    bytea NOT NULL,
    subject   text NOT NULL
);
CREATE INDEX notices_by_time ON notices (posted_at);

-- The players whose erasure has begun and not ended.
CREATE TABLE erasures (
    player bytea PRIMARY KEY
);

-- Everyone whom a room's record names. Those who are `playing` are in its running game, and not out of it.
CREATE TABLE room_players (
    room    text COLLATE "C" NOT NULL REFERENCES rooms ON DELETE CASCADE,
    player  bytea NOT NULL,
    playing bigint NOT NULL,
    PRIMARY KEY (room, player)
);
CREATE INDEX room_players_by_player ON room_players (player, playing);

-- Everyone who has had a seat in a game, whether or not it is in their history.
CREATE TABLE game_players (
    game      bytea NOT NULL REFERENCES games ON DELETE CASCADE,
    player    bytea NOT NULL,
    challenge text,
    PRIMARY KEY (game, player)
);
CREATE INDEX game_players_by_player ON game_players (player, challenge);

-- The next three follow from the finished games, apart from `hidden` and `room`. Two people have a row each, and
-- the one with the lower `player` has their table. `recency` is highest for the friend who was last played with.
CREATE TABLE friends (
    player    bytea NOT NULL,
    friend    bytea NOT NULL,
    recency   bigint NOT NULL,
    played_at bigint NOT NULL,
    games     bigint NOT NULL,
    streak    bigint NOT NULL,
    won       bigint NOT NULL,
    lost      bigint NOT NULL,
    tied      bigint NOT NULL,
    together  bigint NOT NULL,
    hidden    bigint NOT NULL,
    room      text,
    PRIMARY KEY (player, friend)
);
CREATE INDEX friends_by_recency ON friends (player, hidden, recency);

CREATE TABLE friend_modes (
    player   bytea NOT NULL,
    friend   bytea NOT NULL,
    mode     text COLLATE "C" NOT NULL,
    won      bigint NOT NULL,
    lost     bigint NOT NULL,
    tied     bigint NOT NULL,
    together bigint NOT NULL,
    PRIMARY KEY (player, friend, mode)
);

-- Two friends' last games. All their games are numbered from 1, in the order that they ended.
CREATE TABLE friend_games (
    player      bytea NOT NULL,
    friend      bytea NOT NULL,
    number      bigint NOT NULL,
    game        bytea NOT NULL,
    outcome     text NOT NULL,
    score       bigint NOT NULL,
    their_score bigint NOT NULL,
    PRIMARY KEY (player, friend, number)
);

-- The last two are the highest number of an erased entry and the `changes` of all those, so that neither count falls.
ALTER TABLE challenges ADD COLUMN created_at bigint NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN last_erased bigint NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN erased_changes bigint NOT NULL DEFAULT 0;
CREATE INDEX challenges_by_owner ON challenges (owner);
CREATE INDEX entries_by_player ON entries (player);
