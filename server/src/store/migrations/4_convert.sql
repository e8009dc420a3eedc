-- Converts the rows of an earlier format, in either store. Until then a picture's `owner` is its version's id.

UPDATE rooms SET game = substr(record, strpos(record, '"game":"') + 8, 32) WHERE strpos(record, '"game":"') > 0;
UPDATE rooms SET deck = substr(record, strpos(record, '"deck":"') + 8, 32)
WHERE strpos(record, '"deck":"') > 0 AND strpos(record, '"challenge":"') = 0;
UPDATE games SET deck = substr(settings, strpos(settings, '"deck":"') + 8, 32) WHERE strpos(settings, '"deck":"') > 0;

-- Each token becomes a person with one device. Their names and friends are then worked out from their games.
INSERT INTO players (id, name, created_at) SELECT id, '', min(created_at) FROM old_players GROUP BY id;
INSERT INTO devices (token_hash, player, id, name, created_at) SELECT token_hash, id, id, '', created_at FROM old_players;
DROP TABLE old_players;

-- A day's deal now stays open until its date has ended everywhere, and an hour more.
UPDATE challenges SET closes_at = closes_at + 46800000 WHERE day IS NOT NULL AND closed_at IS NULL;

-- A deck with no listed version is one that its owner has deleted.
INSERT INTO deleted_decks SELECT lower(encode(name, 'hex')), max(created_at)
FROM (SELECT id AS name, link, created_at FROM old_decks UNION ALL SELECT link, link, created_at FROM old_decks) AS named
WHERE NOT EXISTS (SELECT 1 FROM old_decks AS latest WHERE latest.link = named.link AND latest.listed = 1) GROUP BY name;
DELETE FROM old_decks
WHERE NOT EXISTS (SELECT 1 FROM old_decks AS latest WHERE latest.link = old_decks.link AND latest.listed = 1);
DELETE FROM old_decks WHERE listed = 0
AND NOT EXISTS (SELECT 1 FROM rooms WHERE rooms.deck = lower(encode(old_decks.id, 'hex')))
AND NOT EXISTS (SELECT 1 FROM games WHERE games.deck = lower(encode(old_decks.id, 'hex')))
AND NOT EXISTS (SELECT 1 FROM challenges WHERE challenges.deck = lower(encode(old_decks.id, 'hex')));
DELETE FROM media WHERE NOT EXISTS (SELECT 1 FROM old_decks WHERE old_decks.id = media.owner);

INSERT INTO deck_media
SELECT DISTINCT lower(encode(link, 'hex')), media.id, old_decks.owner
FROM media JOIN old_decks ON old_decks.id = media.owner;

-- One copy of each picture stays where it is, so that none is written again.
DELETE FROM media WHERE (owner, id) IN (
    SELECT version, file FROM (
        SELECT old_decks.id AS version, media.id AS file,
            row_number() OVER (PARTITION BY old_decks.owner, media.id) AS nth
        FROM media JOIN old_decks ON old_decks.id = media.owner
    ) AS copies WHERE nth > 1);
UPDATE media SET owner = (SELECT old_decks.owner FROM old_decks WHERE old_decks.id = media.owner);

INSERT INTO deck_versions
SELECT lower(encode(id, 'hex')), lower(encode(link, 'hex')), NULL, 0, 256 + octet_length(deck), deck FROM old_decks;

INSERT INTO decks
SELECT lower(encode(link, 'hex')), lower(encode(id, 'hex')), owner, NULL, created_at, 0, summary, stock
FROM old_decks WHERE listed = 1;
UPDATE decks SET bytes = 4096
    + (SELECT sum(deck_versions.bytes) FROM deck_versions WHERE deck_versions.link = decks.link)
    + (SELECT coalesce(sum(length(content)), 0) FROM deck_media
       JOIN media ON media.owner = deck_media.owner AND media.id = file
       WHERE deck_media.link = decks.link);

DROP TABLE old_decks;
