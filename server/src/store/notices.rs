//! What every running server must act on, whichever process has done it.

use flipshift_host::store::{Notice, Result, StoreError, challenges::millis, players::NOTICE_OVERLAP};

use super::{
    database::{Database, ReadPool, Statement, sql},
    values::Row,
};

pub fn post(notice: Notice) -> Statement {
    let (kind, player, subject) = match notice {
        Notice::SignedOut(player, device) => ("signed_out", player, device.into()),
        Notice::Erasing(player) => ("erasing", player, String::new()),
        Notice::Erased(player) => ("erased", player, String::new()),
        Notice::EntryErased(player, room) => ("entry_erased", player, room.into()),
    };
    sql!("INSERT INTO notices VALUES (now_ms(), $1, $2, $3)", kind, player, subject)
}

/// A borrowed device whose time is up is its own notice, until a sweep deletes it and posts one.
pub async fn read(db: &dyn Database, read_at: Option<u64>) -> Result<(u64, Vec<Notice>)> {
    let recent = "SELECT kind, player, subject, now_ms() FROM notices
            WHERE posted_at > least(coalesce($1, now_ms()), now_ms()) - $2
        UNION ALL SELECT 'signed_out', player, lower(encode(id, 'hex')), now_ms() FROM devices WHERE ends_at <= now_ms()
        UNION ALL SELECT NULL, NULL, NULL, now_ms()";
    let rows = db.query_on(ReadPool::Play, sql!(recent, read_at, millis(NOTICE_OVERLAP))).await?;
    Ok((rows[0].number(3)?, rows.iter().flat_map(notice).collect()))
}

fn notice(row: &Row) -> Result<Notice> {
    Ok(match (row.text(0)?, row.player(1)?) {
        ("signed_out", player) => Notice::SignedOut(player, row.parsed(2)?),
        ("erasing", player) => Notice::Erasing(player),
        ("erased", player) => Notice::Erased(player),
        ("entry_erased", player) => Notice::EntryErased(player, row.parsed(2)?),
        _ => return Err(StoreError::Damaged),
    })
}
