INSERT INTO old_decks SELECT * FROM decks;
DROP VIEW unused_decks;
DROP INDEX rooms_by_deck;
DROP INDEX games_by_deck;
DROP TABLE decks CASCADE;

-- A deck's ids are hexadecimal text, as settings name them. `address` is a short hash of where it was saved from.
CREATE TABLE decks (
    link     text PRIMARY KEY,
    latest   text NOT NULL UNIQUE,
    owner    bytea NOT NULL,
    address  bigint,
    saved_at bigint NOT NULL,
    bytes    bigint NOT NULL,
    summary  text NOT NULL,
    stock    text NOT NULL
);
CREATE INDEX decks_by_owner ON decks (owner, saved_at, bytes);
CREATE INDEX decks_by_address ON decks (address, bytes);
-- A deck's code spells the last 14 digits of its link.
CREATE INDEX decks_by_code ON decks (substr(link, 19));

-- `state` is 0 while it is whole, 1 when it is due to be trimmed, and 2 once it has only the pairs that were
-- dealt from it. If there are none, `deck` is null and the id just leads to the latest version.
CREATE TABLE deck_versions (
    id    text PRIMARY KEY,
    link  text NOT NULL,
    draft text,
    state bigint NOT NULL,
    bytes bigint NOT NULL,
    deck  text
);
CREATE INDEX deck_versions_by_link ON deck_versions (link, draft);

CREATE TABLE deck_media (
    link  text NOT NULL,
    file  bytea NOT NULL,
    owner bytea NOT NULL,
    PRIMARY KEY (link, file)
);
CREATE INDEX deck_media_by_file ON deck_media (owner, file);

-- The links and the versions' ids of the decks that were deleted last.
CREATE TABLE deleted_decks (
    id         text PRIMARY KEY,
    deleted_at bigint NOT NULL
);
CREATE INDEX deleted_decks_by_time ON deleted_decks (deleted_at);

-- It now holds clips too.
ALTER TABLE pictures RENAME TO media;
ALTER TABLE media RENAME COLUMN deck TO owner;
ALTER TABLE media RENAME COLUMN jpeg TO content;
ALTER INDEX pictures_pkey RENAME TO media_pkey;

ALTER TABLE rooms ADD COLUMN game text;
ALTER TABLE rooms ADD COLUMN deck text;
CREATE INDEX rooms_by_deck ON rooms (deck) WHERE deck IS NOT NULL;

ALTER TABLE games ADD COLUMN deck text;
CREATE INDEX games_by_deck ON games (deck, id) WHERE deck IS NOT NULL;

-- Each game that a device has handed over, by the hash of its seed. The row outlasts an erased game.
CREATE TABLE device_games (
    commitment   bytea PRIMARY KEY,
    game         bytea NOT NULL,
    actions_hash bytea NOT NULL
);

-- No device may hand over a deal that the server has made.
CREATE INDEX games_by_seed ON games (seed);
CREATE INDEX challenges_by_seed ON challenges (seed);

-- How long a held challenge is open once it starts, its owner's id for the request that made it, and the
-- uptime at its close.
ALTER TABLE challenges ADD COLUMN open_ms bigint;
ALTER TABLE challenges ADD COLUMN request text;
ALTER TABLE challenges ADD COLUMN closed_up_ms bigint;
CREATE UNIQUE INDEX challenges_by_request ON challenges (owner, request) WHERE request IS NOT NULL;

-- When the entrant took its name, so that whoever had a name first keeps it.
ALTER TABLE entries ADD COLUMN named_at bigint;

-- A node of an earlier format does not fill this in, so one that wakes from a freeze gets no lease.
DELETE FROM nodes;
ALTER TABLE nodes ADD COLUMN format integer NOT NULL CHECK (format = 4);
