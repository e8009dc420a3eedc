//! The SQL of players, their devices and their pairings.

mod friends;
mod lists;

use std::time::Duration;

use async_trait::async_trait;
use flipshift_engine::record::PlayerId;
use flipshift_host::store::{
    Account, NewDevice, Notice, PairingSide, PlayerStore, Result, SignIn, StoredDevice, StoredPairing,
    StoredPersona, TokenHash, Voucher,
    challenges::millis,
    players::{NOTICE_LIFETIME, Page},
};
use flipshift_protocol::{
    Avatar, DeviceId, EntrantNumber, GameSummary, ListedChallenge, PAIRING_LIFETIME, Persona, RoomCode,
    UnfinishedGame,
};

use super::{
    SqlStore,
    database::{Database, IfNoRow, ReadPool, Statement, sql},
    history::{self, count_games},
    notices,
    values::Row,
};

/// Matches the devices whose tokens work.
macro_rules! has_not_ended {
    () => {
        " (ends_at IS NULL OR ends_at > now_ms()) "
    };
}

pub async fn find(db: &dyn Database, token: TokenHash) -> Result<Option<SignIn>> {
    let find = concat!(
        "SELECT players.name, picture, chosen_at, claimed_at, player, devices.id, ends_at, now_ms()
         FROM devices JOIN players ON players.id = player WHERE token_hash = $1 AND",
        has_not_ended!()
    );
    let Some(row) = db.query_on(ReadPool::Play, sql!(find, token)).await?.pop() else { return Ok(None) };
    Ok(Some(SignIn {
        persona: StoredPersona { persona: persona(&row)?, claimed_at: row.number_or_null(3) },
        player: row.player(4)?,
        device: row.device(5)?,
        ends_at: row.number_or_null(6),
        now: row.number(7)?,
    }))
}

pub fn add(id: PlayerId, persona: &StoredPersona, first: &NewDevice) -> Vec<Statement> {
    let add = "INSERT INTO players VALUES ($1, $2, $3, $4, $5, now_ms()) ON CONFLICT DO NOTHING";
    vec![with_persona(add, id, persona), add_device(id, first)]
}

fn with_persona(statement: &'static str, id: PlayerId, stored: &StoredPersona) -> Statement {
    let Persona { name, picture, chosen_at } = stored.persona.clone();
    sql!(statement, id, name, picture.map(|it| i64::from(it.0)), chosen_at, stored.claimed_at)
}

fn persona(row: &Row) -> Result<Persona> {
    let (picture, chosen_at) = (row.number_or_null(1).map(Avatar), row.number_or_null(2));
    Ok(Persona { name: row.text(0)?.into(), picture, chosen_at })
}

fn add_device(player: PlayerId, NewDevice { id, token, name, lifetime }: &NewDevice) -> Statement {
    let add = "INSERT INTO devices VALUES ($1, $2, $3, $4, now_ms(), now_ms() + $5) ON CONFLICT DO NOTHING";
    sql!(add, *token, player, *id, name.as_str(), lifetime.map(millis))
}

/// The changes to one player's devices and key take turns, with each other and with the player's erasure.
fn take_turn(player: PlayerId) -> Statement {
    sql!("SELECT 1 FROM players WHERE id = $1 FOR NO KEY UPDATE", player).or_else(IfNoRow::Stop)
}

fn require_device(player: PlayerId, device: DeviceId) -> Statement {
    sql!("SELECT 1 FROM devices WHERE player = $1 AND id = $2", player, device).or_else(IfNoRow::Stop)
}

fn end_pairing(code: TokenHash) -> Statement {
    sql!("DELETE FROM pairings WHERE code_hash = $1", code)
}

impl SqlStore {
    /// Deletes the borrowed devices whose time is up, old notices, and the pairings that a crash has left.
    pub(super) async fn sweep_players(&self) -> Result<()> {
        let ended = sql!("SELECT player, id FROM devices WHERE ends_at <= now_ms()");
        for row in self.db.query_on(ReadPool::Records, ended).await? {
            self.revoke(row.player(0)?, row.device(1)?).await?;
        }
        for old in [
            "DELETE FROM notices WHERE posted_at < now_ms() - $1",
            "DELETE FROM pairings WHERE created_at < now_ms() - $1",
        ] {
            self.db.execute(sql!(old, millis(NOTICE_LIFETIME))).await?;
        }
        Ok(())
    }
}

#[async_trait]
impl PlayerStore for SqlStore {
    async fn account(&self, player: PlayerId) -> Result<Option<Account>> {
        let account = concat!(
            "SELECT name, picture, chosen_at, created_at, (SELECT device FROM recovery_keys WHERE player = $1), (",
            count_games!(),
            "), (SELECT count(*) FROM decks WHERE owner = $1) FROM players WHERE id = $1"
        );
        let Some(row) = self.db.query_opt(sql!(account, player)).await? else { return Ok(None) };
        let devices = concat!(
            "SELECT id, name, created_at, ends_at FROM devices WHERE player = $1 AND",
            has_not_ended!(),
            "ORDER BY created_at, id"
        );
        let device = |row: &Row| {
            let (id, name) = (row.device(0)?, row.text(1)?.into());
            Ok(StoredDevice { id, name, added_at: row.number(2)?, ends_at: row.number_or_null(3) })
        };
        Ok(Some(Account {
            persona: persona(&row)?,
            created_at: row.number(3)?,
            devices: self.db.query(sql!(devices, player)).await?.iter().map(device).collect::<Result<_>>()?,
            key_maker: row.device(4).ok(),
            finished_games: row.number(5)?,
            decks: row.number(6)?,
        }))
    }

    async fn set_persona(&self, player: PlayerId, persona: &StoredPersona) -> Result<()> {
        let set = "UPDATE players SET name = $2, picture = $3, chosen_at = $4, claimed_at = $5
            WHERE id = $1 AND coalesce(chosen_at, -1) <= coalesce($4, -1)";
        self.backend.commit(vec![with_persona(set, player, persona)]).await
    }

    async fn add_device(&self, player: PlayerId, device: &NewDevice, voucher: Voucher) -> Result<()> {
        let mut changes = vec![take_turn(player)];
        match voucher {
            Voucher::RecoveryKey(key) => {
                let has_key = "SELECT 1 FROM recovery_keys WHERE player = $1 AND key_hash = $2";
                changes.push(sql!(has_key, player, key).or_else(IfNoRow::Stop));
            }
            Voucher::Pairing { code, by } => {
                changes.extend([end_pairing(code).or_else(IfNoRow::Stop), require_device(player, by)]);
            }
        }
        changes.push(add_device(player, device));
        self.backend.commit(changes).await
    }

    async fn revoke(&self, player: PlayerId, device: DeviceId) -> Result<()> {
        let changes = vec![
            take_turn(player),
            sql!("DELETE FROM devices WHERE player = $1 AND id = $2", player, device).or_else(IfNoRow::Stop),
            sql!("DELETE FROM recovery_keys WHERE player = $1 AND device = $2", player, device),
            notices::post(Notice::SignedOut(player, device)),
        ];
        self.backend.commit(changes).await
    }

    async fn set_recovery_key(&self, player: PlayerId, key: TokenHash, by: DeviceId) -> Result<()> {
        let set = "INSERT INTO recovery_keys VALUES ($1, $2, $3) ON CONFLICT (player) DO UPDATE SET key_hash = $2, device = $3";
        self.backend
            .commit(vec![take_turn(player), require_device(player, by), sql!(set, player, key, by)])
            .await
    }

    async fn find_by_recovery_key(&self, key: TokenHash) -> Result<Option<PlayerId>> {
        let find = sql!("SELECT player FROM recovery_keys WHERE key_hash = $1", key);
        self.db.query_opt(find).await?.map(|row| row.player(0)).transpose()
    }

    async fn open_pairing(&self, code: TokenHash, player: PlayerId) -> Result<bool> {
        let open = "INSERT INTO pairings VALUES ($1, $2, now_ms(), NULL, NULL, now_ms(), now_ms())
            ON CONFLICT DO NOTHING RETURNING player";
        Ok(!self.db.execute(sql!(open, code, player)).await?.is_empty())
    }

    async fn request_pairing(&self, code: TokenHash, device: &str, token: TokenHash) -> Result<bool> {
        let request =
            "UPDATE pairings SET device = $2, token_hash = $3, showing_at = now_ms(), asking_at = now_ms()
            WHERE code_hash = $1 AND device IS NULL AND created_at > now_ms() - $4 RETURNING player";
        Ok(!self.db.execute(sql!(request, code, device, token, millis(PAIRING_LIFETIME))).await?.is_empty())
    }

    async fn pairing(&self, code: TokenHash) -> Result<Option<StoredPairing>> {
        let read = "SELECT device, token_hash, now_ms() - least(showing_at, asking_at) FROM pairings WHERE code_hash = $1";
        Ok(self.db.query_opt(sql!(read, code)).await?.map(|row| StoredPairing {
            request: row.text(0).ok().map(String::from).zip(row.bytes(1).ok().map(TokenHash)),
            silence: Duration::from_millis(row.number_or_null(2).unwrap_or(0)),
        }))
    }

    async fn touch_pairing(&self, code: TokenHash, side: PairingSide) -> Result<()> {
        let touch = match side {
            PairingSide::Showing => "UPDATE pairings SET showing_at = now_ms() WHERE code_hash = $1",
            PairingSide::Asking => "UPDATE pairings SET asking_at = now_ms() WHERE code_hash = $1",
        };
        self.backend.commit(vec![sql!(touch, code)]).await
    }

    async fn end_pairing(&self, code: TokenHash) -> Result<()> {
        self.backend.commit(vec![end_pairing(code)]).await
    }

    async fn notices(&self, read_at: Option<u64>) -> Result<(u64, Vec<Notice>)> {
        notices::read(&*self.db, read_at).await
    }

    async fn unfinished_games(&self, player: PlayerId, most: usize) -> Result<Vec<UnfinishedGame>> {
        lists::unfinished_games(&*self.db, &self.clock, player, most).await
    }

    async fn challenges_of(
        &self,
        player: PlayerId,
        with_daily: bool,
        page: Page,
    ) -> Result<Vec<ListedChallenge>> {
        lists::challenges(&*self.db, player, with_daily, page).await
    }

    async fn finished_games(&self, player: PlayerId, page: Page) -> Result<Vec<Option<GameSummary>>> {
        history::oldest_first(&*self.db, player, page).await
    }

    async fn begin_erasure(&self, player: PlayerId) -> Result<()> {
        self.eraser().begin(player).await
    }

    async fn finish_erasure(&self, player: PlayerId) -> Result<()> {
        self.eraser().finish(player).await
    }

    async fn erase_entry(&self, challenge: RoomCode, number: EntrantNumber) -> Result<()> {
        self.eraser().erase_entry(challenge, number).await
    }
}
