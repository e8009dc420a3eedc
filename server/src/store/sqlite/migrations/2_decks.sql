-- One version of a deck. The small columns come first, so that reading them skips the large ones.
CREATE TABLE decks (
    id         BLOB PRIMARY KEY,
    link       BLOB NOT NULL,
    owner      BLOB NOT NULL,
    listed     INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    bytes      INTEGER NOT NULL,
    summary    TEXT NOT NULL,
    stock      TEXT NOT NULL,
    deck       TEXT NOT NULL
) STRICT;
CREATE INDEX decks_by_link ON decks (link, listed);
CREATE INDEX decks_by_owner ON decks (listed, owner, created_at, bytes);

CREATE TABLE pictures (
    deck BLOB NOT NULL,
    id   BLOB NOT NULL,
    jpeg BLOB NOT NULL,
    PRIMARY KEY (deck, id)
) STRICT;

-- A room or a game has a deck if its JSON names it, so nothing needs to keep count.
CREATE INDEX rooms_by_deck ON rooms (substr(record, instr(record, '"deck":"') + 8, 32))
WHERE instr(record, '"deck":"') > 0;
CREATE INDEX games_by_deck ON games (substr(settings, instr(settings, '"deck":"') + 8, 32))
WHERE instr(settings, '"deck":"') > 0;

CREATE VIEW unused_decks AS
SELECT id, link FROM decks
WHERE listed = 0
AND NOT EXISTS (
    SELECT 1 FROM games INDEXED BY games_by_deck WHERE instr(settings, '"deck":"') > 0
    AND substr(settings, instr(settings, '"deck":"') + 8, 32) = lower(hex(decks.id)))
AND NOT EXISTS (
    SELECT 1 FROM rooms INDEXED BY rooms_by_deck WHERE instr(record, '"deck":"') > 0
    AND substr(record, instr(record, '"deck":"') + 8, 32) = lower(hex(decks.id)));
