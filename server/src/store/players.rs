//! The players, each under the hash of their token.

use flipshift_engine::record::PlayerId;
use flipshift_host::store::{Result, TokenHash};

use super::database::{Database, ReadPool, Statement, sql};

pub async fn find(db: &dyn Database, token: TokenHash) -> Result<Option<PlayerId>> {
    let rows =
        db.query_on(ReadPool::Play, sql!("SELECT id FROM players WHERE token_hash = $1", token.0)).await?;
    rows.first().map(|row| row.player(0)).transpose()
}

pub fn add(id: PlayerId, token: TokenHash) -> Statement {
    sql!("INSERT INTO players VALUES ($1, $2, now_ms()) ON CONFLICT DO NOTHING", token.0, id)
}
