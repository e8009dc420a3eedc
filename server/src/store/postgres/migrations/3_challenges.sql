CREATE TABLE challenges (
    code      text COLLATE "C" PRIMARY KEY,
    owner     bytea NOT NULL,
    day       bigint UNIQUE,
    deck      text,
    seed      bytea NOT NULL,
    starts_at bigint,
    closes_at bigint NOT NULL,
    closed_at bigint,
    terms     text NOT NULL
);
CREATE INDEX challenges_by_age ON challenges (closed_at, closes_at);
CREATE INDEX challenges_by_deck ON challenges (deck) WHERE deck IS NOT NULL;

CREATE TABLE entries (
    challenge   text COLLATE "C" NOT NULL,
    player      bytea NOT NULL,
    number      bigint NOT NULL,
    room        text NOT NULL,
    streak      bigint NOT NULL,
    struck      bigint NOT NULL,
    name_struck bigint NOT NULL,
    stage       bigint NOT NULL,
    began       bigint,
    changes     bigint NOT NULL,
    progress    text NOT NULL,
    PRIMARY KEY (challenge, player),
    UNIQUE (challenge, number)
);
CREATE INDEX entries_playing ON entries (challenge) WHERE stage = 1;

CREATE TABLE uptime (
    id      bigint PRIMARY KEY,
    up_ms   bigint NOT NULL,
    seen_at bigint NOT NULL
);

CREATE OR REPLACE VIEW unused_decks AS
SELECT id, link FROM decks
WHERE listed = 0
AND NOT EXISTS (SELECT FROM challenges WHERE challenges.deck = encode(decks.id, 'hex'))
AND NOT EXISTS (
    SELECT FROM games WHERE strpos(settings, '"deck":"') > 0
    AND substr(settings, strpos(settings, '"deck":"') + 8, 32) = encode(decks.id, 'hex'))
AND NOT EXISTS (
    SELECT FROM rooms WHERE strpos(record, '"deck":"') > 0
    AND substr(record, strpos(record, '"deck":"') + 8, 32) = encode(decks.id, 'hex'));

-- A room's write may now bring an attempt's report, which is stored in the same statement as its moves.
ALTER FUNCTION write_room RENAME TO write_room_alone;
CREATE FUNCTION write_room(_node text, _write jsonb) RETURNS bigint LANGUAGE plpgsql AS $$
DECLARE
    held bigint := write_room_alone(_node, _write);
    report jsonb := _write->'report';
BEGIN
    IF held IS NOT NULL AND report->>'progress' IS NOT NULL THEN
        UPDATE entries SET stage = (report->'stage')::bigint, progress = report->>'progress', changes = changes + 1,
            began = CASE WHEN began IS NULL AND (report->'stage')::bigint > 0
                THEN coalesce((SELECT up_ms FROM uptime), 0) ELSE began END
        WHERE challenge = report->>'challenge' AND player = decode(report->>'player', 'hex')
        AND EXISTS (SELECT FROM challenges WHERE code = challenge AND closed_at IS NULL AND closes_at > now_ms());
    END IF;
    RETURN held;
END $$;
