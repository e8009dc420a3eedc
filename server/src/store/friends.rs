//! What a game adds to the rows of two friends. They are kept as games end, so that no read scans the games.

use flipshift_engine::record::{GameRecord, Meeting, PlayerId};
use flipshift_host::store::friends::tally_of;
use flipshift_protocol::{GameId, Rivalry, RoomCode, Tally};

use super::{
    database::{Statement, sql},
    values::to_json,
};

/// Counts a game, whose row has been written, for one of two people. One from a device leaves their streak alone,
/// and goes behind the games that ended after it.
pub fn meet(player: PlayerId, game: &GameRecord, meeting: Meeting) -> Vec<Statement> {
    let Meeting { friend, outcome, score, their_score } = meeting;
    let Tally { won, lost, tied, together } = tally_of(outcome);
    // Each half of the index is asked for its highest, so that neither is scanned.
    let add = "INSERT INTO friends VALUES ($1, $2,
            1 + greatest((SELECT coalesce(max(recency), 0) FROM friends WHERE player = $1 AND hidden = 0),
                (SELECT coalesce(max(recency), 0) FROM friends WHERE player = $1 AND hidden = 1)),
            (SELECT coalesce(finished_at, 0) FROM games WHERE id = $3), 1, ($4 - $5) * (1 - $8), $4, $5, $6, $7, 0, NULL)
        ON CONFLICT (player, friend) DO UPDATE
        SET recency = excluded.recency, games = friends.games + 1,
            played_at = CASE WHEN $8 = 1 THEN greatest(friends.played_at, excluded.played_at) ELSE excluded.played_at END,
            streak = CASE WHEN $8 = 1 THEN friends.streak WHEN $4 = 1 THEN greatest(friends.streak, 0) + 1
                WHEN $5 = 1 THEN least(friends.streak, 0) - 1 WHEN $6 = 1 THEN 0 ELSE friends.streak END,
            won = friends.won + $4, lost = friends.lost + $5, tied = friends.tied + $6, together = friends.together + $7";
    let add_to_mode = "INSERT INTO friend_modes VALUES ($1, $2, $3, $4, $5, $6, $7)
        ON CONFLICT (player, friend, mode) DO UPDATE SET won = friend_modes.won + $4, lost = friend_modes.lost + $5,
            tied = friend_modes.tied + $6, together = friend_modes.together + $7";
    let add_game = "INSERT INTO friend_games
        SELECT player, friend, games - (SELECT count(*) FROM friend_games WHERE player = $1 AND friend = $2 AND number < 0),
            $3, $4, $5, $6 FROM friends WHERE player = $1 AND friend = $2";
    let drop_oldest = "DELETE FROM friend_games WHERE player = $1 AND friend = $2
        AND number <= (SELECT games FROM friends WHERE player = $1 AND friend = $2) - $3";
    let add_game = sql!(add_game, player, friend, game.id, to_json(&outcome), score, their_score);
    let mut statements = vec![
        sql!(add, player, friend, game.id, won, lost, tied, together, game.is_on_device()),
        sql!(add_to_mode, player, friend, game.settings.rules.mode(), won, lost, tied, together),
    ];
    if game.is_on_device() {
        statements.extend(before_later_games(player, friend, game.id, add_game));
    } else {
        statements.push(add_game);
    }
    statements.push(sql!(drop_oldest, player, friend, Rivalry::LAST_GAMES));
    statements
}

/// Has `add` number a game before those that ended after it, which wait below 0 meanwhile. The friends who have
/// been played with since then stay ahead of this one.
fn before_later_games(player: PlayerId, friend: PlayerId, game: GameId, add: Statement) -> [Statement; 4] {
    macro_rules! played_since {
        () => {
            " WHERE player = $1 AND played_at > (SELECT played_at FROM friends WHERE player = $1 AND friend = $2)"
        };
    }
    let set_aside = "UPDATE friend_games SET number = -1 - number WHERE player = $1 AND friend = $2
        AND number > (SELECT coalesce(max(number), 0) FROM friend_games JOIN games ON id = game
            WHERE player = $1 AND friend = $2 AND finished_at <= (SELECT finished_at FROM games WHERE id = $3))";
    let put_back =
        "UPDATE friend_games SET number = -number WHERE player = $1 AND friend = $2 AND number < 0";
    let keep_ahead = concat!(
        "UPDATE friends SET recency = recency + 1 + (SELECT recency FROM friends WHERE player = $1 AND friend = $2)
            - (SELECT min(recency) FROM friends",
        played_since!(),
        ")",
        played_since!()
    );
    [
        sql!(set_aside, player, friend, game),
        add,
        sql!(put_back, player, friend),
        sql!(keep_ahead, player, friend),
    ]
}

/// Changes the table of two people, who are in the order of their ids, if they are friends.
pub fn set_table([first, second]: [PlayerId; 2], room: RoomCode) -> Statement {
    sql!("UPDATE friends SET room = $3 WHERE player = $1 AND friend = $2", first, second, room)
}
