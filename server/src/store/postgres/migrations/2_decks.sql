CREATE TABLE decks (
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
CREATE INDEX decks_by_link ON decks (link, listed);
CREATE INDEX decks_by_owner ON decks (listed, owner, created_at, bytes);

CREATE TABLE pictures (
    deck bytea NOT NULL REFERENCES decks ON DELETE CASCADE,
    id   bytea NOT NULL,
    jpeg bytea NOT NULL,
    PRIMARY KEY (deck, id)
);

-- A room or a game has a deck if its JSON names it, so nothing needs to keep count.
CREATE INDEX rooms_by_deck ON rooms (substr(record, strpos(record, '"deck":"') + 8, 32))
WHERE strpos(record, '"deck":"') > 0;
CREATE INDEX games_by_deck ON games (substr(settings, strpos(settings, '"deck":"') + 8, 32))
WHERE strpos(settings, '"deck":"') > 0;

CREATE VIEW unused_decks AS
SELECT id, link FROM decks
WHERE listed = 0
AND NOT EXISTS (
    SELECT FROM games WHERE strpos(settings, '"deck":"') > 0
    AND substr(settings, strpos(settings, '"deck":"') + 8, 32) = encode(decks.id, 'hex'))
AND NOT EXISTS (
    SELECT FROM rooms WHERE strpos(record, '"deck":"') > 0
    AND substr(record, strpos(record, '"deck":"') + 8, 32) = encode(decks.id, 'hex'));

CREATE FUNCTION add_deck(
    _id bytea, _link bytea, _owner bytea, _bytes bigint, _summary text, _stock text, _deck text,
    _picture_ids bytea[], _jpegs bytea[]
) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF current_setting('synchronous_commit') = 'off' THEN
        PERFORM set_config('synchronous_commit', 'on', true);
    END IF;
    -- Two nodes that save one deck at once take turns, so that only one version stays listed.
    PERFORM pg_advisory_xact_lock(hashtext(encode(_link, 'hex')));
    UPDATE decks SET listed = 0 WHERE link = _link AND listed = 1;
    DELETE FROM decks WHERE id IN (SELECT id FROM unused_decks WHERE link = _link);
    INSERT INTO decks VALUES (_id, _link, _owner, 1, now_ms(), _bytes, _summary, _stock, _deck);
    INSERT INTO pictures SELECT _id, * FROM unnest(_picture_ids, _jpegs);
END $$;
