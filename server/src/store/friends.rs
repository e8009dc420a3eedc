//! What a game adds to the rows of two friends. They are kept as games end, so that no read scans the games.

use flipshift_engine::record::{GameRecord, Meeting, PlayerId};
use flipshift_host::store::friends::tally_of;
use flipshift_protocol::{Rivalry, RoomCode, Tally};

use super::{
    database::{Statement, sql},
    values::to_json,
};

/// Counts a game, whose row has been written, for one of two people.
pub fn meet(player: PlayerId, game: &GameRecord, meeting: Meeting) -> [Statement; 3] {
    let Meeting { friend, outcome, score, their_score } = meeting;
    let Tally { won, lost, tied, together } = tally_of(outcome);
    // Each half of the index is asked for its highest, so that neither is scanned.
    let add = "INSERT INTO friends VALUES ($1, $2,
            1 + greatest((SELECT coalesce(max(recency), 0) FROM friends WHERE player = $1 AND hidden = 0),
                (SELECT coalesce(max(recency), 0) FROM friends WHERE player = $1 AND hidden = 1)),
            (SELECT coalesce(finished_at, 0) FROM games WHERE id = $3), 1, $4 - $5, $4, $5, $6, $7, 0, NULL)
        ON CONFLICT (player, friend) DO UPDATE
        SET recency = excluded.recency, played_at = excluded.played_at, games = friends.games + 1,
            streak = CASE WHEN $4 = 1 THEN greatest(friends.streak, 0) + 1 WHEN $5 = 1 THEN least(friends.streak, 0) - 1
                WHEN $6 = 1 THEN 0 ELSE friends.streak END,
            won = friends.won + $4, lost = friends.lost + $5, tied = friends.tied + $6, together = friends.together + $7";
    let add_to_mode = "INSERT INTO friend_modes VALUES ($1, $2, $3, $4, $5, $6, $7)
        ON CONFLICT (player, friend, mode) DO UPDATE SET won = friend_modes.won + $4, lost = friend_modes.lost + $5,
            tied = friend_modes.tied + $6, together = friend_modes.together + $7";
    let add_game = "INSERT INTO friend_games
        SELECT player, friend, games % $7, games, $3, $4, $5, $6 FROM friends WHERE player = $1 AND friend = $2
        ON CONFLICT (player, friend, slot) DO UPDATE
        SET number = excluded.number, game = $3, outcome = $4, score = $5, their_score = $6";
    [
        sql!(add, player, friend, game.id, won, lost, tied, together),
        sql!(add_to_mode, player, friend, game.settings.rules.mode(), won, lost, tied, together),
        sql!(add_game, player, friend, game.id, to_json(&outcome), score, their_score, Rivalry::LAST_GAMES),
    ]
}

/// Changes the table of two people, who are in the order of their ids, if they are friends.
pub fn set_table([first, second]: [PlayerId; 2], room: RoomCode) -> Statement {
    sql!("UPDATE friends SET room = $3 WHERE player = $1 AND friend = $2", first, second, room)
}
