//! Reading a player's friends, hiding one, and opening a table with one.

use async_trait::async_trait;
use flipshift_engine::record::{GameResult, Player, PlayerId, RoomRecord, RoomWrite};
use flipshift_host::store::{FriendStore, Result, StoreError, StoredFriend, players::Page};
use flipshift_protocol::{Avatar, Friend, GameId, ModeTally, RoomCode, Settings, SharedGame, Tally};

use crate::store::{
    SqlStore,
    database::{IfNoRow, sql},
    rooms::to_commit,
    values::Row,
};

/// The join with `players` leaves out a friend from the moment that their erasure begins.
macro_rules! select_friends {
    () => {
        "SELECT own.won, own.lost, own.tied, own.together, id, name, picture, own.played_at / 1000, own.hidden,
             theirs.hidden, own.streak, coalesce(own.room, theirs.room)
         FROM friends AS own JOIN players ON id = own.friend
         JOIN friends AS theirs ON theirs.player = own.friend AND theirs.friend = own.player
         WHERE own.player = $1 "
    };
}

macro_rules! from_last_games {
    () => {
        " FROM friend_games JOIN games ON id = game WHERE player = $1 AND friend = $2 ORDER BY number DESC"
    };
}

#[async_trait]
impl FriendStore for SqlStore {
    async fn list(&self, player: PlayerId, hidden: bool, page: Page) -> Result<Vec<StoredFriend>> {
        let list =
            concat!(select_friends!(), "AND own.hidden = $2 ORDER BY own.recency DESC LIMIT $3 OFFSET $4");
        self.db
            .query(sql!(list, player, hidden, page.most, page.skip))
            .await?
            .iter()
            .map(stored_friend)
            .collect()
    }

    async fn find(&self, player: PlayerId, friend: PlayerId) -> Result<Option<StoredFriend>> {
        let find = sql!(concat!(select_friends!(), "AND own.friend = $2"), player, friend);
        self.db.query_opt(find).await?.as_ref().map(stored_friend).transpose()
    }

    async fn games(&self, player: PlayerId, friend: PlayerId) -> Result<(Vec<ModeTally>, Vec<SharedGame>)> {
        let modes = "SELECT won, lost, tied, together, mode FROM friend_modes WHERE player = $1 AND friend = $2 ORDER BY mode";
        let modes = self.db.query(sql!(modes, player, friend)).await?;
        let modes = modes.iter().map(|row| Ok(ModeTally { mode: row.text(4)?.into(), tally: tally(row)? }));
        let last = concat!(
            "SELECT id, settings, finished_at / 1000, outcome, score, their_score, result",
            from_last_games!()
        );
        let last = self.db.query(sql!(last, player, friend)).await?;
        Ok((modes.collect::<Result<_>>()?, last.iter().flat_map(shared_game).collect()))
    }

    async fn last_game(
        &self,
        player: PlayerId,
        friend: PlayerId,
    ) -> Result<Option<(Settings, Vec<Option<Player>>)>> {
        let last = sql!(concat!("SELECT settings, players", from_last_games!(), " LIMIT 1"), player, friend);
        Ok(self.db.query_opt(last).await?.and_then(|row| row.json(0).ok().zip(row.json(1).ok())))
    }

    async fn hide(&self, player: PlayerId, friend: PlayerId, hidden: bool) -> Result<()> {
        let hide = "UPDATE friends SET hidden = $3 WHERE player = $1 AND friend = $2";
        self.backend.commit(vec![sql!(hide, player, friend, hidden)]).await
    }

    /// No node runs the new room, so the first that is asked for it takes it.
    async fn open_table(&self, earlier: Option<RoomCode>, code: RoomCode, room: RoomRecord) -> Result<()> {
        let Some([first, second]) = room.pair else { return Ok(()) };
        let replace =
            "UPDATE friends SET room = $3 WHERE player = $1 AND friend = $2 AND room IS NOT DISTINCT FROM $4";
        let claim_code = "INSERT INTO rooms (code, record, started, visited_at) VALUES ($1, '', 0, now_ms())
            ON CONFLICT DO NOTHING";
        let mut changes = vec![
            sql!(replace, first, second, code, earlier).or_else(IfNoRow::Stop),
            sql!(claim_code, code).or_else(IfNoRow::Conflict),
        ];
        changes.extend(to_commit(RoomWrite { room: Some(Box::new(room)), ..RoomWrite::to(code) }).statements);
        match self.backend.commit(changes).await {
            Err(StoreError::Conflict | StoreError::DeckChanged) => Ok(()),
            done => done,
        }
    }
}

fn tally(row: &Row) -> Result<Tally> {
    Ok(Tally { won: row.number(0)?, lost: row.number(1)?, tied: row.number(2)?, together: row.number(3)? })
}

fn stored_friend(row: &Row) -> Result<StoredFriend> {
    let friend = Friend {
        id: row.player(4)?.into(),
        name: row.text(5)?.into(),
        picture: row.number_or_null(6).map(Avatar),
        tally: tally(row)?,
        waiting: false,
        played_at: row.number(7)?,
        hidden: row.number::<u8>(8)? > 0,
    };
    Ok(StoredFriend {
        friend,
        has_hidden: row.number::<u8>(9)? > 0,
        streak: row.number(10)?,
        table: row.parsed(11).ok(),
    })
}

fn shared_game(row: &Row) -> Result<SharedGame> {
    Ok(SharedGame {
        id: GameId(row.bytes(0)?),
        mode: row.json::<Settings>(1)?.rules.mode().into(),
        ended_at: row.number(2)?,
        outcome: row.json(3)?,
        score: row.number(4)?,
        their_score: row.number(5)?,
        on_device: row.json::<GameResult>(6)?.on_device,
    })
}
