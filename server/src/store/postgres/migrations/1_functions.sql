-- Whatever a node changes, it changes in one statement. So a node that freezes holds no lock, and
-- a room's epoch is checked in the very statement that writes to it.

CREATE FUNCTION now_ms() RETURNS bigint LANGUAGE sql STABLE
AS $$ SELECT (extract(epoch FROM now()) * 1000)::bigint $$;

CREATE FUNCTION is_expired(room rooms, _never_started_ms bigint, _started_ms bigint)
RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT room.started = 0 AND room.visited_at < now_ms() - _never_started_ms
        OR room.started = 1 AND room.visited_at < now_ms() - _started_ms
$$;

-- Gives the room to `_node` under a new epoch, which fences off every write made under an older one.
-- There is no row for a room that does not exist, and a row of nulls for one that another node runs.
CREATE FUNCTION take_room(_code text, _node text, _never_started_ms bigint, _started_ms bigint)
RETURNS TABLE (new_epoch bigint, room_record text) LANGUAGE plpgsql AS $$
DECLARE
    holder text;
BEGIN
    DELETE FROM rooms WHERE code = _code AND is_expired(rooms, _never_started_ms, _started_ms);
    -- Locked first, so that the lease is looked at only after any write or taking that is under way.
    SELECT node INTO holder FROM rooms WHERE code = _code FOR NO KEY UPDATE;
    IF NOT FOUND THEN
        RETURN;
    END IF;
    IF NOT EXISTS (SELECT FROM nodes WHERE id = holder AND id <> _node AND lease_until > clock_timestamp()) THEN
        UPDATE rooms SET node = _node, epoch = nextval('epochs'), visited_at = now_ms() WHERE code = _code
        RETURNING epoch, record INTO new_epoch, room_record;
    END IF;
    RETURN NEXT;
END $$;

CREATE FUNCTION add_credit(_game bytea, _credit jsonb) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    who bytea := decode(_credit->>'player', 'hex');
BEGIN
    INSERT INTO history
    SELECT who, coalesce(max(number) + 1, 0), _game, (_credit->'seat')::bigint FROM history WHERE player = who;

    INSERT INTO rivals AS kept
    SELECT who, decode(rival, 'hex'), name, won, lost, tied
    FROM jsonb_to_recordset(_credit->'meetings') AS (rival text, name text, won bigint, lost bigint, tied bigint)
    ON CONFLICT (player, rival) DO UPDATE SET name = excluded.name,
        won = kept.won + excluded.won, lost = kept.lost + excluded.lost, tied = kept.tied + excluded.tied;

    IF _credit->>'feat' IS NOT NULL THEN
        INSERT INTO bests AS kept
        SELECT who, league, _game, score, turns, duration_ms
        FROM jsonb_to_record(_credit->'feat') AS (league text, score bigint, turns bigint, duration_ms bigint)
        ON CONFLICT (player, league) DO UPDATE
        SET game = _game, score = excluded.score, turns = excluded.turns, duration_ms = excluded.duration_ms
        WHERE (-excluded.score, excluded.turns, excluded.duration_ms) < (-kept.score, kept.turns, kept.duration_ms);
    END IF;
END $$;

CREATE FUNCTION save_game(_game jsonb) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    game_id bytea := decode(_game->>'id', 'hex');
BEGIN
    INSERT INTO games AS kept
    VALUES (game_id, (_game->'rules_version')::bigint, _game->>'settings', _game->>'players',
        (_game->'first_mover')::bigint, decode(_game->>'seed', 'hex'), now_ms(),
        CASE WHEN _game->>'result' IS NOT NULL THEN now_ms() END, _game->>'result')
    ON CONFLICT (id) DO UPDATE
    SET players = excluded.players, finished_at = excluded.finished_at, result = excluded.result
    WHERE kept.result IS NULL;
    -- A finished game is never changed again, so a write that is repeated counts it once.
    IF FOUND THEN
        PERFORM add_credit(game_id, credit) FROM jsonb_array_elements(_game->'credits') AS credit;
    END IF;
END $$;

-- Succeeds if the action follows the last one, or is the very one that is already there.
CREATE FUNCTION append_action(_game bytea, _number bigint, _at_ms bigint, _action text)
RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO actions AS kept
    SELECT _game, _number, _at_ms, _action
    WHERE _number = 0 OR EXISTS (SELECT FROM actions WHERE game = _game AND number = _number - 1)
    ON CONFLICT (game, number) DO UPDATE SET at_ms = _at_ms WHERE kept.at_ms = _at_ms AND kept.action = _action;
    IF NOT FOUND THEN
        RAISE unique_violation USING MESSAGE = 'an action does not continue its record';
    END IF;
END $$;

-- Gives the room's epoch, or changes nothing and gives null if the writer no longer runs the room.
CREATE FUNCTION write_room(_node text, _write jsonb) RETURNS bigint LANGUAGE plpgsql AS $$
DECLARE
    room_code text := _write->>'code';
    held bigint := _write->>'epoch';
    item jsonb;
BEGIN
    IF held IS NULL THEN
        INSERT INTO rooms
        SELECT room_code, _write->>'record', (_write->>'started')::bigint, now_ms(), _node, nextval('epochs')
        WHERE _write->>'record' IS NOT NULL
        ON CONFLICT DO NOTHING RETURNING epoch INTO held;
    ELSE
        -- The lock keeps another node from taking the room until this write has committed.
        PERFORM FROM rooms WHERE code = room_code AND epoch = held FOR NO KEY UPDATE;
        IF FOUND AND _write->>'record' IS NOT NULL THEN
            UPDATE rooms SET record = _write->>'record', started = (_write->>'started')::bigint, visited_at = now_ms()
            WHERE code = room_code;
        END IF;
    END IF;
    IF NOT FOUND THEN
        RETURN NULL;
    END IF;
    IF _write->>'game' IS NOT NULL THEN
        PERFORM save_game(_write->'game');
    END IF;
    FOR item IN SELECT jsonb_array_elements(_write->'actions') LOOP
        PERFORM append_action(decode(item->>0, 'hex'), (item->1)::bigint, (item->2)::bigint, item->>3);
    END LOOP;
    RETURN held;
END $$;

-- Makes a batch of changes, and gives a row for each: what `write_room` gives, or else 0.
CREATE FUNCTION make_changes(_node text, _changes jsonb) RETURNS SETOF bigint LANGUAGE plpgsql AS $$
DECLARE
    change jsonb;
BEGIN
    IF current_setting('synchronous_commit') = 'off' THEN
        PERFORM set_config('synchronous_commit', 'on', true);
    END IF;
    FOR change IN SELECT jsonb_array_elements(_changes) LOOP
        CASE change->>'kind'
        WHEN 'room' THEN
            RETURN NEXT write_room(_node, change);
            CONTINUE;
        WHEN 'player' THEN
            INSERT INTO players VALUES (decode(change->>'token_hash', 'hex'), decode(change->>'id', 'hex'), now_ms())
            ON CONFLICT DO NOTHING;
        WHEN 'touch' THEN
            UPDATE rooms SET visited_at = now_ms()
            WHERE node = _node AND code = ANY (ARRAY(SELECT jsonb_array_elements_text(change->'codes')));
        WHEN 'release' THEN
            UPDATE rooms SET visited_at = now_ms(), node = NULL, epoch = NULL
            WHERE code = change->>'code' AND epoch = (change->'epoch')::bigint;
        END CASE;
        RETURN NEXT 0;
    END LOOP;
END $$;
