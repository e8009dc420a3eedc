//! Works out what formats before 4 did not keep of people: their names, friends and tables, and the rooms and games
//! that name them. It follows `4_convert.sql`, in a migration or an import. A row that is damaged is left as it is.

use std::collections::{HashMap, HashSet};

use flipshift_engine::record::{GameRecord, Meeting, Playback, Player, PlayerId, RoomRecord, credits};
use flipshift_host::store::friends::tally_of;
use flipshift_protocol::{GameId, Tally};

use super::{BulkTransaction, Fallible};
use crate::store::{
    database::{Statement, sql},
    friends,
    migrations::{COUNT_MEETINGS, MEETINGS},
    rooms::{game_record, people, select_game},
    values::{Row, parse_action, to_json},
};

const ROWS_AT_ONCE: u32 = 500;

/// What has been found out so far.
#[derive(Default)]
struct Found {
    /// The latest name of each player, with its time.
    names: HashMap<PlayerId, (i64, String)>,
    /// The latest game of each two people alone.
    latest: HashMap<[PlayerId; 2], GameId>,
}

impl Found {
    fn note_name(&mut self, player: &Player, name: &str, at: i64) {
        if player.is_person() && self.names.get(&player.id).is_none_or(|(known_at, _)| *known_at <= at) {
            self.names.insert(player.id, (at, name.into()));
        }
    }
}

pub async fn convert_people(db: &impl BulkTransaction) -> Fallible<()> {
    let mut found = Found::default();
    db.run_script(MEETINGS).await?;
    convert_games(db, &mut found).await?;
    db.run_script(COUNT_MEETINGS).await?;
    convert_rooms(db, &mut found).await?;
    for names in Vec::from_iter(found.names).chunks(ROWS_AT_ONCE as usize) {
        let rename = |(id, (_, name)): &(PlayerId, (_, String))| {
            sql!("UPDATE players SET name = $2 WHERE id = $1", *id, name.as_str())
        };
        let changes = names.iter().map(rename).collect();
        db.change(changes).await?;
    }
    Ok(())
}

/// Reads the games in the order that they ended, and lists who met whom in each.
async fn convert_games(db: &impl BulkTransaction, found: &mut Found) -> Fallible<()> {
    let page = concat!(
        select_game!(),
        "id, coalesce(finished_at, started_at) FROM games
         WHERE coalesce(finished_at, started_at) >= $1 AND (coalesce(finished_at, started_at) > $1 OR id > $2)
         ORDER BY coalesce(finished_at, started_at), id LIMIT $3"
    );
    let (mut time, mut id, mut number) = (i64::MIN, Vec::new(), 0);
    loop {
        let (mut rows, mut changes) = (db.select(sql!(page, time, &id[..], ROWS_AT_ONCE)).await?, Vec::new());
        for row in &rows {
            let Some(game) = read_game(row) else { continue };
            let at = row.number(7)?;
            game.seated().for_each(|(_, player)| found.note_name(player, &player.name, at));
            found.latest.extend(game.pair().map(|pair| (pair, game.id)));
            changes.push(people::index_game(&game));
            number += 1;
            for credit in credits(&game) {
                let list = |meeting| list_meeting(credit.player, meeting, &game, number, at);
                changes.extend(credit.meetings.iter().copied().map(list));
            }
        }
        let Some(last) = rows.pop() else { return Ok(()) };
        (time, id) = (last.number(7)?, last.into_blob(6)?);
        db.change(changes).await?;
    }
}

fn list_meeting(player: PlayerId, meeting: Meeting, game: &GameRecord, number: u64, at: i64) -> Statement {
    let Meeting { friend, outcome, score, their_score } = meeting;
    let Tally { won, lost, tied, together } = tally_of(outcome);
    let (mode, outcome) = (game.settings.rules.mode(), to_json(&outcome));
    let add = "INSERT INTO meetings VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)";
    sql!(
        add,
        player,
        friend,
        number,
        game.id,
        at,
        mode,
        outcome,
        score,
        their_score,
        won,
        lost,
        tied,
        together
    )
}

async fn convert_rooms(db: &impl BulkTransaction, found: &mut Found) -> Fallible<()> {
    let page = concat!(
        select_game!(),
        "id, code, record, visited_at FROM rooms LEFT JOIN games ON id = decode(game, 'hex')
         WHERE code > $1 ORDER BY code LIMIT $2"
    );
    let mut after = String::new();
    loop {
        let (rows, mut changes) =
            (db.select(sql!(page, after, ROWS_AT_ONCE)).await?, Vec::<Statement>::new());
        for row in &rows {
            let (Ok(code), Ok(old)) = (row.parsed(7), row.json::<RoomRecord>(8)) else { continue };
            let (mut room, visited_at) = (old.clone(), row.number(9)?);
            room.seats.iter().flatten().for_each(|it| found.note_name(&it.player, it.own_name(), visited_at));
            if let Some(game) = read_game(row) {
                let is_alone =
                    |pair: &[PlayerId; 2]| room.seated().all(|it| it.bot.is_some() || pair.contains(&it.id));
                (room.pair, room.departed) = (game.pair().filter(is_alone), room.departed_from(&game));
                let table = room.pair.filter(|pair| found.latest.get(pair) == Some(&game.id));
                changes.extend(table.map(|pair| friends::set_table(pair, code)));
                let out = seats_out(db, game).await?;
                for (index, seat) in room.seats.iter_mut().enumerate() {
                    seat.iter_mut().for_each(|seat| seat.out = out.contains(&index));
                }
            }
            if room != old {
                changes.push(sql!("UPDATE rooms SET record = $2 WHERE code = $1", code, to_json(&room)));
            }
            changes.extend(people::index_room(code, &room));
        }
        let Some(last) = rows.last() else { return Ok(()) };
        after = last.text(7)?.into();
        db.change(changes).await?;
    }
}

fn read_game(row: &Row) -> Option<GameRecord> {
    game_record(GameId(row.bytes(6).ok()?), row).ok()
}

/// Replays a running game that may have gone on without someone, and gives their seats.
async fn seats_out<T: BulkTransaction>(db: &T, game: GameRecord) -> Fallible<HashSet<usize>> {
    let may_go_on = game.seated().count() > if game.settings.is_together() { 1 } else { 2 };
    if game.result.is_some() || !may_go_on {
        return Ok(HashSet::new());
    }
    let all =
        format!("SELECT at_ms, action FROM {} AS every WHERE game = $1 ORDER BY number", T::ALL_ACTIONS);
    let rows = db.select(Statement { sql: all.into(), ..sql!("", game.id) }).await?;
    let replay = || {
        let actions = rows.iter().map(|row| parse_action(row.number(0).ok()?, row.text(1).ok()?).ok());
        let mut playback = Playback::open(game).ok()?;
        playback.replay(&actions.collect::<Option<Vec<_>>>()?, drop).ok()?;
        Some(playback.lineup().iter().filter(|it| it.resigned).map(|it| it.seat).collect())
    };
    Ok(replay().unwrap_or_default())
}
