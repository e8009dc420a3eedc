//! The nodes that hold a lease, and which of them runs a room.

use std::time::Duration;

use flipshift_protocol::RoomCode;
use tokio_postgres::Row;

use super::connections::Connections;
use crate::store::{FORMAT, StoreError, trouble::Trouble};

/// A node, as the others find it.
#[derive(Clone)]
pub struct Node {
    pub id: String,
    /// `HOST:PORT`
    pub address: String,
    /// Known only to those who can read the database.
    pub key: String,
}

pub struct Directory {
    /// New with each process.
    pub id: String,
    /// One connection, so that no other work delays a renewal, and no renewal overtakes the resignation.
    pub(super) lease: Connections,
    pub(super) readers: Connections,
    pub(super) trouble: Trouble,
}

impl Directory {
    /// Holds a lease for `term` from now, with `notices` for the other nodes to read. Says whether
    /// it followed the last one with no gap.
    pub async fn renew(&self, node: &Node, notices: &str, term: Duration) -> Result<bool, StoreError> {
        let renew = "WITH renewal AS (
                         INSERT INTO nodes VALUES ($1, $2, $3, $4, clock_timestamp() + make_interval(secs => $5), $6)
                         ON CONFLICT (id) DO UPDATE SET notices = $4, lease_until = excluded.lease_until
                     )
                     SELECT FROM nodes WHERE id = $1 AND lease_until > clock_timestamp()";
        let (term, format) = (term.as_secs_f64(), FORMAT as i64);
        let unbroken =
            self.lease.query(renew, &[&node.id, &node.address, &node.key, &notices, &term, &format]).await;
        self.trouble.note(&unbroken);
        Ok(!unbroken?.is_empty())
    }

    /// Ends the lease at once, which frees every room that this node runs.
    pub async fn resign(&self) -> Result<(), StoreError> {
        self.lease.query("DELETE FROM nodes WHERE id = $1", &[&self.id]).await.map(drop)
    }

    /// The other nodes that hold a lease, with their notices.
    pub async fn others(&self) -> Result<Vec<(Node, String)>, StoreError> {
        let others = "SELECT id, address, key, notices FROM nodes WHERE id <> $1 AND lease_until > now()";
        let rows = self.lease.query(others, &[&self.id]).await?;
        rows.iter().map(|row| Ok((node(row)?, row.try_get(3)?))).collect()
    }

    /// The other node that runs the room, if one does.
    pub async fn other_holder(&self, code: RoomCode) -> Result<Option<Node>, StoreError> {
        let holder = "SELECT id, address, key FROM rooms JOIN nodes ON id = node
                      WHERE code = $1 AND id <> $2 AND lease_until > now()";
        self.readers.query(holder, &[&code.as_str(), &self.id]).await?.first().map(node).transpose()
    }
}

fn node(row: &Row) -> Result<Node, StoreError> {
    Ok(Node { id: row.try_get(0)?, address: row.try_get(1)?, key: row.try_get(2)? })
}
