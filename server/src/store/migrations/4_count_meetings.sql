-- Gives each two friends the rows that they would have if a server had counted their games as they ended.

-- A streak is the wins since the last loss or tie, or else the losses since the last win or tie.
INSERT INTO friends
SELECT player, friend, max(recency), max(played_at), count(*),
    sum(CASE WHEN number > wins_after THEN won ELSE 0 END) - sum(CASE WHEN number > losses_after THEN lost ELSE 0 END),
    sum(won), sum(lost), sum(tied), sum(together), 0, NULL
FROM (
    SELECT player, friend, number, played_at, won, lost, tied, together,
        row_number() OVER (PARTITION BY player ORDER BY number, friend) AS recency,
        max(number * (lost + tied)) OVER (PARTITION BY player, friend) AS wins_after,
        max(number * (won + tied)) OVER (PARTITION BY player, friend) AS losses_after
    FROM meetings
) AS ranked GROUP BY player, friend;

INSERT INTO friend_modes
SELECT player, friend, mode, sum(won), sum(lost), sum(tied), sum(together) FROM meetings GROUP BY player, friend, mode;

INSERT INTO friend_games
SELECT player, friend, nth, game, outcome, score, their_score FROM (
    SELECT player, friend, game, outcome, score, their_score,
        row_number() OVER (PARTITION BY player, friend ORDER BY number) AS nth,
        count(*) OVER (PARTITION BY player, friend) AS total
    FROM meetings
) AS ranked WHERE nth > total - 10;

DROP TABLE meetings;
DROP INDEX games_by_time;
