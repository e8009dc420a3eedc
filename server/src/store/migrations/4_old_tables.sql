-- These hold the players and decks of earlier formats, from a database or an export, until 4_convert.sql has
-- converted them.
CREATE TABLE old_players (
    token_hash bytea NOT NULL,
    id         bytea NOT NULL,
    created_at bigint NOT NULL
);

CREATE TABLE old_decks (
    id         bytea PRIMARY KEY,
    link       bytea NOT NULL,
    owner      bytea NOT NULL,
    listed     bigint NOT NULL,
    created_at bigint NOT NULL,
    bytes      bigint NOT NULL,
    summary    text NOT NULL,
    stock      text NOT NULL,
    deck       text NOT NULL
);
CREATE INDEX old_decks_by_link ON old_decks (link, listed);
