//! The nodes that hold a lease, and which of them runs a room.

use std::time::Duration;

use flipshift_host::store::{Result, challenges::millis};
use flipshift_protocol::RoomCode;

use super::connections::ConnectionPool;
use crate::store::{database::sql, migrations::FORMAT, values::Row, write_health::WriteHealth};

/// A node, as the others find it.
#[derive(Clone)]
pub struct Node {
    pub id: String,
    /// Its form is `HOST:PORT`.
    pub address: String,
    /// Only those who can read the database know this.
    pub key: String,
}

pub struct Directory {
    /// This node's id, which is new with each process.
    pub id: String,
    /// This has one connection, so that no other work delays a renewal, and no renewal overtakes the resignation.
    pub(super) lease: ConnectionPool,
    pub(super) readers: ConnectionPool,
    pub(super) health: WriteHealth,
}

impl Directory {
    /// Holds a lease for `term` from now, with an announcement for the other nodes to read. Says whether
    /// it followed the last one with no gap.
    pub async fn renew(&self, node: &Node, announcement: &str, term: Duration) -> Result<bool> {
        let renew = "WITH renewal AS (
                         INSERT INTO nodes VALUES ($1, $2, $3, $4, clock_timestamp() + $5 * interval '1 ms', $6)
                         ON CONFLICT (id) DO UPDATE SET notices = $4, lease_until = excluded.lease_until
                     )
                     SELECT FROM nodes WHERE id = $1 AND lease_until > clock_timestamp()";
        let Node { id, address, key } = node.clone();
        let renew = sql!(renew, id, address, key, announcement, millis(term), FORMAT);
        let unbroken = self.lease.query(renew).await;
        self.health.note(&unbroken);
        Ok(!unbroken?.is_empty())
    }

    /// Ends the lease at once, which frees every room that this node runs.
    pub async fn release_lease(&self) -> Result<()> {
        self.lease.query(sql!("DELETE FROM nodes WHERE id = $1", self.id.as_str())).await.map(drop)
    }

    /// Lists the other nodes that hold a lease, with their announcements.
    pub async fn others(&self) -> Result<Vec<(Node, String)>> {
        let others = "SELECT id, address, key, notices FROM nodes WHERE id <> $1 AND lease_until > now()";
        let rows = self.lease.query(sql!(others, self.id.as_str())).await?;
        rows.iter().map(|row| Ok((node(row)?, row.text(3)?.into()))).collect()
    }

    /// Finds the other node that runs the room, if one does.
    pub async fn other_holder(&self, code: RoomCode) -> Result<Option<Node>> {
        let holder = "SELECT id, address, key FROM rooms JOIN nodes ON id = node
                      WHERE code = $1 AND id <> $2 AND lease_until > now()";
        self.readers.query(sql!(holder, code, self.id.as_str())).await?.first().map(node).transpose()
    }

    /// Finds those of the rooms that other nodes run, each with its node.
    pub async fn other_holders(&self, codes: &[RoomCode]) -> Result<Vec<(Node, RoomCode)>> {
        let holders = "SELECT id, address, key, code FROM rooms JOIN nodes ON id = node
                       WHERE code = ANY (string_to_array($1, ' ')) AND id <> $2 AND lease_until > now()";
        let codes = Vec::from_iter(codes.iter().map(RoomCode::as_str)).join(" ");
        let rows = self.readers.query(sql!(holders, codes, self.id.as_str())).await?;
        rows.iter().map(|row| Ok((node(row)?, row.parsed(3)?))).collect()
    }
}

fn node(row: &Row) -> Result<Node> {
    Ok(Node { id: row.text(0)?.into(), address: row.text(1)?.into(), key: row.text(2)?.into() })
}
