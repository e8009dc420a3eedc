DROP FUNCTION add_deck, write_room_alone;

-- Under its new name, a node of an earlier format cannot write.
ALTER FUNCTION make_changes RENAME TO apply_changes;

-- The lock keeps the deck as it is until this write has committed. A deck that is being changed counts as
-- changed, so that no move waits for that.
CREATE FUNCTION require_latest(_deck text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM FROM decks WHERE latest = _deck FOR KEY SHARE SKIP LOCKED;
    IF NOT FOUND THEN
        RAISE SQLSTATE 'FD001' USING MESSAGE = 'the deck has changed';
    END IF;
END $$;

CREATE OR REPLACE FUNCTION save_game(_game jsonb) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    game_id bytea := decode(_game->>'id', 'hex');
BEGIN
    -- An attempt has the pairs that its challenge drew.
    IF _game->>'deck' IS NOT NULL AND _game->>'challenge' IS NULL
        AND NOT EXISTS (SELECT FROM games WHERE id = game_id)
    THEN
        PERFORM require_latest(_game->>'deck');
    END IF;
    INSERT INTO games AS kept
    VALUES (game_id, (_game->'rules_version')::bigint, _game->>'settings', _game->>'players',
        (_game->'first_mover')::bigint, decode(_game->>'seed', 'hex'), now_ms(),
        CASE WHEN _game->>'result' IS NOT NULL THEN now_ms() END, _game->>'result', _game->>'deck')
    ON CONFLICT (id) DO UPDATE
    SET players = excluded.players, finished_at = excluded.finished_at, result = excluded.result
    WHERE kept.result IS NULL;
    -- A finished game is never changed again, so a write that is repeated counts it once.
    IF FOUND THEN
        PERFORM add_credit(game_id, credit) FROM jsonb_array_elements(_game->'credits') AS credit;
    END IF;
END $$;

CREATE FUNCTION save_report(_report jsonb) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    who bytea := decode(_report->>'player', 'hex');
    new_stage bigint := _report->>'stage';
BEGIN
    -- The lock makes a close wait for this write, so the standings that follow a close are final.
    PERFORM FROM challenges
    WHERE code = _report->>'challenge' AND closed_at IS NULL AND closes_at > now_ms() FOR SHARE;
    IF NOT FOUND THEN
        RAISE unique_violation USING MESSAGE = 'the challenge has closed';
    END IF;
    INSERT INTO uptime SELECT 0, 0, now_ms() FROM entries
    WHERE challenge = _report->>'challenge' AND player = who AND began IS NULL AND new_stage > 0
    ON CONFLICT (id) DO UPDATE
    SET up_ms = uptime.up_ms + greatest(-1000, least(now_ms() - uptime.seen_at, 15000)), seen_at = now_ms();
    UPDATE entries SET stage = new_stage, progress = _report->>'progress', changes = changes + 1,
        began = CASE WHEN began IS NULL AND new_stage > 0 THEN (SELECT up_ms FROM uptime) ELSE began END,
        named_at = CASE WHEN new_stage = 0 AND progress <> _report->>'progress' THEN now_ms() ELSE named_at END
    WHERE challenge = _report->>'challenge' AND player = who;
END $$;

-- Gives the room's epoch, or changes nothing and gives null if the writer no longer runs the room.
CREATE OR REPLACE FUNCTION write_room(_node text, _write jsonb) RETURNS bigint LANGUAGE plpgsql AS $$
DECLARE
    room_code text := _write->>'code';
    held bigint := _write->>'epoch';
    deck_before text;
    item jsonb;
BEGIN
    IF held IS NULL THEN
        INSERT INTO rooms
        SELECT room_code, _write->>'record', (_write->>'started')::bigint, now_ms(), _node, nextval('epochs'),
            _write->>'game_id', _write->>'deck'
        WHERE _write->>'record' IS NOT NULL
        ON CONFLICT DO NOTHING RETURNING epoch INTO held;
    ELSE
        -- The lock keeps another node from taking the room until this write has committed.
        SELECT deck INTO deck_before FROM rooms WHERE code = room_code AND epoch = held FOR NO KEY UPDATE;
        IF FOUND AND _write->>'record' IS NOT NULL THEN
            UPDATE rooms SET record = _write->>'record', started = (_write->>'started')::bigint,
                visited_at = now_ms(), game = _write->>'game_id', deck = _write->>'deck'
            WHERE code = room_code;
        END IF;
    END IF;
    IF NOT FOUND THEN
        RETURN NULL;
    END IF;
    IF _write->>'deck' <> coalesce(deck_before, '') THEN
        PERFORM require_latest(_write->>'deck');
    END IF;
    IF _write->>'game' IS NOT NULL THEN
        PERFORM save_game(_write->'game');
    END IF;
    FOR item IN SELECT jsonb_array_elements(_write->'actions') LOOP
        PERFORM append_action(decode(item->>0, 'hex'), (item->1)::bigint, (item->2)::bigint, item->>3);
    END LOOP;
    IF _write->>'report' IS NOT NULL THEN
        PERFORM save_report(_write->'report');
    END IF;
    RETURN held;
END $$;
