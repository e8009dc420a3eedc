//! The people whom rooms and games name. They are indexed, so that a player's games can be listed and erased, and
//! checked, so that no room writes an erased player back.

use std::collections::BTreeSet;

use flipshift_engine::record::{GameRecord, PlayerId, RoomRecord, StoredRoom, people_among};
use flipshift_host::store::Result;
use flipshift_protocol::RoomCode;

use crate::store::{
    database::{Database, IfNoRow, ReadPool, Statement, is_among, sql},
    values::to_json,
};

fn named(room: Option<&RoomRecord>, game: Option<&GameRecord>) -> BTreeSet<PlayerId> {
    let in_room = room.into_iter().flat_map(RoomRecord::people);
    in_room.chain(game.into_iter().flat_map(|game| people_among(&game.players))).collect()
}

/// Refuses a write that names an erased player, or is for an erased entry. The locks make an erasure wait for
/// a write that has passed, so that it finds all of it. A move that writes neither record has no such check.
pub fn require_not_erased(
    code: RoomCode,
    room: Option<&RoomRecord>,
    game: Option<&GameRecord>,
) -> Vec<Statement> {
    let people = named(room, game);
    if people.is_empty() {
        return Vec::new();
    }
    let all_exist = concat!(
        "SELECT 1 WHERE $2 = (SELECT count(*) FROM (SELECT 1 FROM players WHERE id",
        is_among!("$1"),
        " FOR KEY SHARE) AS known)"
    );
    let mut checks = vec![sql!(all_exist, to_json(&people), people.len())];
    if let Some(challenge) = room.and_then(|it| it.challenge).or(game.and_then(|it| it.challenge)) {
        let has_entry =
            concat!("SELECT 1 FROM entries WHERE challenge = $2 AND room = $3 AND player", is_among!("$1"));
        checks.push(sql!(has_entry, to_json(&people), challenge, code));
    }
    checks.into_iter().map(|check| check.or_else(IfNoRow::Conflict)).collect()
}

/// An erasure takes a while to reach every row, and a room that is loaded meanwhile must not wait for it.
pub async fn forget_erased(db: &dyn Database, pool: ReadPool, room: &mut StoredRoom) -> Result<()> {
    let mut people = named(Some(&room.record), room.game.as_ref().map(|game| &game.record));
    let known = concat!("SELECT id FROM players WHERE id", is_among!("$1"));
    for row in db.query_on(pool, sql!(known, to_json(&people))).await? {
        people.remove(&row.player(0)?);
    }
    people.into_iter().for_each(|erased| room.forget(erased));
    Ok(())
}

/// Follows the write of the room's own row. Nobody is `playing` a game that has ended, so that listing a player's
/// unfinished games reads no room of a finished one.
pub fn index_room(code: RoomCode, room: &RoomRecord) -> [Statement; 2] {
    let (people, playing) = (to_json(&room.people()), to_json(&Vec::from_iter(room.playing())));
    let remove = concat!("DELETE FROM room_players WHERE room = $1 AND NOT (player", is_among!("$2"), ")");
    let add = concat!(
        "INSERT INTO room_players SELECT $1, id, CASE WHEN id",
        is_among!("$3"),
        "AND NOT EXISTS (SELECT 1 FROM rooms JOIN games ON games.id = decode(rooms.game, 'hex')
            WHERE code = $1 AND result IS NOT NULL)
         THEN 1 ELSE 0 END FROM players WHERE id",
        is_among!("$2"),
        "ON CONFLICT (room, player) DO UPDATE SET playing = excluded.playing
         WHERE room_players.playing <> excluded.playing"
    );
    [sql!(remove, code, people.clone()), sql!(add, code, people, playing)]
}

/// Follows the write that ends the room's game.
pub fn end_play(code: RoomCode) -> Statement {
    sql!("UPDATE room_players SET playing = 0 WHERE room = $1 AND playing = 1", code)
}

pub fn index_game(game: &GameRecord) -> Statement {
    let add = concat!(
        "INSERT INTO game_players SELECT $1, id, $3 FROM players WHERE id",
        is_among!("$2"),
        "ON CONFLICT DO NOTHING"
    );
    sql!(add, game.id, to_json(&people_among(&game.players)), game.challenge)
}
