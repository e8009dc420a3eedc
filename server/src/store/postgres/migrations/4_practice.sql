-- One try at recalling a pair. `deck` is a deck's link, and `at_ms` orders a player's answers for it.
CREATE TABLE answers (
    player     bytea NOT NULL,
    deck       text COLLATE "C" NOT NULL,
    id         bigint NOT NULL,
    pair       bigint NOT NULL,
    at_ms      bigint NOT NULL,
    day        bigint NOT NULL,
    is_right   bigint NOT NULL,
    server_day bigint,
    PRIMARY KEY (player, deck, id)
);
CREATE INDEX answers_by_time ON answers (player, at_ms);

-- It is kept until a year after `ends_at`. `last_number` is the highest that a pupil has had, so none is given twice.
CREATE TABLE homework (
    code        text COLLATE "C" PRIMARY KEY,
    owner       bytea NOT NULL,
    request     text,
    title       text NOT NULL,
    deck        text COLLATE "C" NOT NULL,
    first_day   bigint NOT NULL,
    last_day    bigint NOT NULL,
    created_at  bigint NOT NULL,
    ends_at     bigint NOT NULL,
    last_number bigint NOT NULL
);
CREATE UNIQUE INDEX homework_by_owner ON homework (owner, request);
CREATE INDEX homework_by_deck ON homework (deck);

-- `effort` and `wrong` follow from the pupil's answers and the deck's `version`, which is null while they are stale.
CREATE TABLE pupils (
    homework  text COLLATE "C" NOT NULL,
    player    bytea NOT NULL,
    number    bigint NOT NULL,
    name      text NOT NULL,
    joined_at bigint NOT NULL,
    version   text,
    changes   bigint NOT NULL,
    effort    text NOT NULL,
    wrong     text NOT NULL,
    PRIMARY KEY (homework, player)
);
CREATE INDEX pupils_by_player ON pupils (player);
