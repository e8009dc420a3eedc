-- Holds who met whom in the games of earlier formats, until 4_count_meetings.sql has counted them. Counting game by
-- game would change two friends' rows thousands of times in one transaction, and PostgreSQL would read every earlier
-- version each time. `number` is the game's place in the order that all games ended.
CREATE TABLE meetings (
    player      bytea NOT NULL,
    friend      bytea NOT NULL,
    number      bigint NOT NULL,
    game        bytea NOT NULL,
    played_at   bigint NOT NULL,
    mode        text NOT NULL,
    outcome     text NOT NULL,
    score       bigint NOT NULL,
    their_score bigint NOT NULL,
    won         bigint NOT NULL,
    lost        bigint NOT NULL,
    tied        bigint NOT NULL,
    together    bigint NOT NULL
);

CREATE INDEX games_by_time ON games (coalesce(finished_at, started_at), id);
