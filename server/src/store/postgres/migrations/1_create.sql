-- The tables of the SQLite store without its journal, and what it takes to share them between nodes.
-- Times are milliseconds since 1970 on this database's clock. JSON is kept as text, byte for byte.

CREATE TABLE players (
    token_hash bytea PRIMARY KEY,
    id         bytea NOT NULL,
    created_at bigint NOT NULL
);

CREATE TABLE nodes (
    id          text PRIMARY KEY,
    address     text NOT NULL,
    key         text NOT NULL,
    notices     text NOT NULL,
    lease_until timestamptz NOT NULL
);

-- No epoch is ever used twice, not even by a new room under an old code.
CREATE SEQUENCE epochs;

CREATE TABLE rooms (
    code       text COLLATE "C" PRIMARY KEY,
    record     text NOT NULL,
    started    bigint NOT NULL,
    visited_at bigint NOT NULL,
    node       text,
    epoch      bigint
);

CREATE INDEX rooms_by_visit ON rooms (started, visited_at);

CREATE TABLE games (
    id            bytea PRIMARY KEY,
    rules_version bigint NOT NULL,
    settings      text NOT NULL,
    players       text NOT NULL,
    first_mover   bigint NOT NULL,
    seed          bytea NOT NULL,
    started_at    bigint NOT NULL,
    finished_at   bigint,
    result        text
);

CREATE TABLE actions (
    game   bytea NOT NULL,
    number bigint NOT NULL,
    at_ms  bigint NOT NULL,
    action text NOT NULL,
    PRIMARY KEY (game, number)
);

CREATE TABLE history (
    player bytea NOT NULL,
    number bigint NOT NULL,
    game   bytea NOT NULL,
    seat   bigint NOT NULL,
    PRIMARY KEY (player, number)
);

CREATE TABLE rivals (
    player bytea NOT NULL,
    rival  bytea NOT NULL,
    name   text NOT NULL,
    won    bigint NOT NULL,
    lost   bigint NOT NULL,
    tied   bigint NOT NULL,
    PRIMARY KEY (player, rival)
);

CREATE INDEX rivals_by_games ON rivals (player, (won + lost + tied), rival);

CREATE TABLE bests (
    player      bytea NOT NULL,
    league      text COLLATE "C" NOT NULL,
    game        bytea NOT NULL,
    score       bigint NOT NULL,
    turns       bigint NOT NULL,
    duration_ms bigint NOT NULL,
    PRIMARY KEY (player, league)
);
