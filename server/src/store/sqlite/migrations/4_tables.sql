INSERT INTO old_decks SELECT * FROM decks;
DROP VIEW unused_decks;
DROP INDEX rooms_by_deck;
DROP INDEX games_by_deck;
DROP TABLE decks;

-- A deck's ids are hexadecimal text, as settings name them. `address` is a short hash of where it was saved from.
CREATE TABLE decks (
    link     TEXT PRIMARY KEY,
    latest   TEXT NOT NULL UNIQUE,
    owner    BLOB NOT NULL,
    address  INTEGER,
    saved_at INTEGER NOT NULL,
    bytes    INTEGER NOT NULL,
    summary  TEXT NOT NULL,
    stock    TEXT NOT NULL
) STRICT;
CREATE INDEX decks_by_owner ON decks (owner, saved_at, bytes);
CREATE INDEX decks_by_address ON decks (address, bytes);
-- A deck's code spells the last 14 digits of its link.
CREATE INDEX decks_by_code ON decks (substr(link, 19));

-- `state` is 0 while it is whole, 1 when it is due to be trimmed, and 2 once it has only the pairs that were
-- dealt from it. If there are none, `deck` is null and the id just leads to the latest version.
CREATE TABLE deck_versions (
    id    TEXT PRIMARY KEY,
    link  TEXT NOT NULL,
    draft TEXT,
    state INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    deck  TEXT
) STRICT;
CREATE INDEX deck_versions_by_link ON deck_versions (link, draft);

CREATE TABLE deck_media (
    link  TEXT NOT NULL,
    file  BLOB NOT NULL,
    owner BLOB NOT NULL,
    PRIMARY KEY (link, file)
) STRICT, WITHOUT ROWID;
CREATE INDEX deck_media_by_file ON deck_media (owner, file);

-- The links and the versions' ids of the decks that were deleted last.
CREATE TABLE deleted_decks (
    id         TEXT PRIMARY KEY,
    deleted_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX deleted_decks_by_time ON deleted_decks (deleted_at);

-- It now holds clips too.
ALTER TABLE pictures RENAME TO media;
ALTER TABLE media RENAME COLUMN deck TO owner;
ALTER TABLE media RENAME COLUMN jpeg TO content;

ALTER TABLE rooms ADD COLUMN game TEXT;
ALTER TABLE rooms ADD COLUMN deck TEXT;
CREATE INDEX rooms_by_deck ON rooms (deck) WHERE deck IS NOT NULL;

ALTER TABLE games ADD COLUMN deck TEXT;
CREATE INDEX games_by_deck ON games (deck, id) WHERE deck IS NOT NULL;

-- Each game that a device has handed over, by the hash of its seed. The row outlasts an erased game.
CREATE TABLE device_games (
    commitment   BLOB PRIMARY KEY,
    game         BLOB NOT NULL,
    actions_hash BLOB NOT NULL
) STRICT, WITHOUT ROWID;

-- No device may hand over a deal that the server has made.
CREATE INDEX games_by_seed ON games (seed);
CREATE INDEX challenges_by_seed ON challenges (seed);

-- How long a held challenge is open once it starts, its owner's id for the request that made it, and the
-- uptime at its close.
ALTER TABLE challenges ADD COLUMN open_ms INTEGER;
ALTER TABLE challenges ADD COLUMN request TEXT;
ALTER TABLE challenges ADD COLUMN closed_up_ms INTEGER;
CREATE UNIQUE INDEX challenges_by_request ON challenges (owner, request) WHERE request IS NOT NULL;

-- When the entrant took its name, so that whoever had a name first keeps it.
ALTER TABLE entries ADD COLUMN named_at INTEGER;
