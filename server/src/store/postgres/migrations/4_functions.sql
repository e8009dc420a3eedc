-- From here on the functions only commit, append actions and fence. What a write changes comes as statements
-- that SQLite runs too. With the old functions gone, a frozen node of an earlier format can write nothing.
DROP FUNCTION add_deck, add_credit, save_game, write_room, write_room_alone, make_changes, take_room, is_expired;

-- Each statement gets its `values` as $1. If it neither finds nor changes a row, its `if_no_row` says whether to
-- continue or to stop, or is the SQLSTATE to fail with.
CREATE FUNCTION run_statements(_statements jsonb) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    item jsonb;
    affected bigint;
BEGIN
    FOR item IN SELECT jsonb_array_elements(_statements) LOOP
        EXECUTE item->>'sql' USING item->'values';
        GET DIAGNOSTICS affected = ROW_COUNT;
        CONTINUE WHEN affected > 0 OR item->>'if_no_row' = 'continue';
        EXIT WHEN item->>'if_no_row' = 'stop';
        RAISE USING ERRCODE = item->>'if_no_row', MESSAGE = 'a condition of the write does not hold';
    END LOOP;
END $$;

-- Gives the room to `_node` under a new epoch, which fences off every write made under an older one.
-- There is no row for a room that does not exist, and a null for one that another node runs.
CREATE FUNCTION take_room(_code text, _node text) RETURNS TABLE (new_epoch bigint) LANGUAGE plpgsql AS $$
DECLARE
    holder text;
BEGIN
    -- The room is locked first, so that the lease is looked at only after any write or taking that is under way.
    SELECT node INTO holder FROM rooms WHERE code = _code FOR NO KEY UPDATE;
    IF NOT FOUND THEN
        RETURN;
    END IF;
    IF NOT EXISTS (SELECT FROM nodes WHERE id = holder AND id <> _node AND lease_until > clock_timestamp()) THEN
        UPDATE rooms SET node = _node, epoch = nextval('epochs'), visited_at = now_ms() WHERE code = _code
        RETURNING epoch INTO new_epoch;
    END IF;
    RETURN NEXT;
END $$;

-- Gives the room's epoch, or changes nothing and gives null if the writer no longer runs the room.
CREATE FUNCTION write_room(_node text, _write jsonb) RETURNS bigint LANGUAGE plpgsql AS $$
DECLARE
    room_code text := _write->>'code';
    held bigint := _write->>'epoch';
    item jsonb;
BEGIN
    IF held IS NULL THEN
        -- This only claims the code. The write's statements fill the row in.
        INSERT INTO rooms SELECT room_code, '', 0, now_ms(), _node, nextval('epochs')
        WHERE (_write->'may_create')::boolean
        ON CONFLICT DO NOTHING RETURNING epoch INTO held;
    ELSE
        -- The lock keeps another node from taking the room until this write has committed.
        PERFORM FROM rooms WHERE code = room_code AND epoch = held FOR NO KEY UPDATE;
    END IF;
    IF NOT FOUND THEN
        RETURN NULL;
    END IF;
    IF _write->'statements' <> '[]' THEN
        PERFORM run_statements(_write->'statements');
    END IF;
    FOR item IN SELECT jsonb_array_elements(_write->'actions') LOOP
        PERFORM append_action(decode(item->>0, 'hex'), (item->1)::bigint, (item->2)::bigint, item->>3);
    END LOOP;
    RETURN held;
END $$;

-- Makes a batch of changes, and gives a row for each: what `write_room` gives, or else 0.
CREATE FUNCTION apply_changes(_node text, _changes jsonb) RETURNS SETOF bigint LANGUAGE plpgsql AS $$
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
        WHEN 'statements' THEN
            PERFORM run_statements(change->'statements');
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
