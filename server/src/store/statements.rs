//! SQL that both stores run, so that it is written once. It is in PostgreSQL's spelling.

use std::str::FromStr;

use flipshift_engine::record::PlayerId;
use flipshift_protocol::{DeckId, DeckLink, PictureId, RoomCode};
use serde::{Serialize, de::DeserializeOwned};

pub use super::lanes::Lane;
use super::{Pending, StoreError, dump::Cell};

pub type Statement = (&'static str, Vec<Cell>);

/// Changes to one player's decks, which are whole or absent. Those of one player take turns, on all nodes.
pub struct Transaction {
    pub owner: PlayerId,
    /// Unless this query gives a row, nothing is changed.
    pub condition: Option<Statement>,
    /// They must break no constraint.
    pub changes: Vec<Statement>,
}

pub trait Statements: Send + Sync {
    fn query_on(&self, lane: Lane, sql: &'static str, values: Vec<Cell>) -> Pending<'_, Vec<Row>>;

    fn query(&self, sql: &'static str, values: Vec<Cell>) -> Pending<'_, Vec<Row>> {
        self.query_on(Lane::History, sql, values)
    }

    /// It must break no constraint, or it would fail the moves that share its commit.
    fn execute(&self, sql: &'static str, values: Vec<Cell>) -> Pending<'_, ()>;

    /// Says whether its condition held.
    fn transact(&self, transaction: Transaction) -> Pending<'_, bool>;
}

/// The values of a statement.
macro_rules! values {
    ($($value:expr),*) => { vec![$($crate::store::dump::Cell::from($value)),*] };
}
pub(super) use values;

macro_rules! cells {
    ($($rust:ty => $make:expr;)*) => {$(
        impl From<$rust> for Cell {
            fn from(value: $rust) -> Self {
                $make(value)
            }
        }
    )*};
}

cells! {
    Option<i64> => Cell::Number;
    Option<String> => Cell::Text;
    i64 => |number| Cell::Number(Some(number));
    String => |text| Cell::Text(Some(text));
    RoomCode => |code: RoomCode| Cell::Text(Some(code.into()));
    DeckId => |id: DeckId| Cell::Text(Some(id.into()));
    DeckLink => |link: DeckLink| Cell::Text(Some(link.into()));
    PictureId => |id: PictureId| Cell::Bytes(id.0.into());
    &[u8] => |bytes: &[u8]| Cell::Bytes(bytes.into());
    PlayerId => |id: PlayerId| Cell::Bytes(id.0.to_be_bytes().into());
}

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("records have only string keys")
}

/// Serde's own message could quote a move, which would tell a reader of the log about the deal.
pub fn from_json<T: DeserializeOwned>(json: &str) -> Result<T, StoreError> {
    serde_json::from_str(json).map_err(|_| StoreError::Damaged)
}

pub struct Row(pub Vec<Cell>);

impl Row {
    pub fn number_or_null<T: TryFrom<i64>>(&self, column: usize) -> Option<T> {
        if let Cell::Number(number) = self.0[column] { number?.try_into().ok() } else { None }
    }

    pub fn number<T: TryFrom<i64>>(&self, column: usize) -> Result<T, StoreError> {
        self.number_or_null(column).ok_or(StoreError::Damaged)
    }

    pub fn bytes<const N: usize>(&self, column: usize) -> Result<[u8; N], StoreError> {
        let Cell::Bytes(bytes) = &self.0[column] else { return Err(StoreError::Damaged) };
        bytes[..].try_into().map_err(|_| StoreError::Damaged)
    }

    pub fn player(&self, column: usize) -> Result<PlayerId, StoreError> {
        Ok(PlayerId(u128::from_be_bytes(self.bytes(column)?)))
    }

    pub fn into_blob(mut self, column: usize) -> Result<Vec<u8>, StoreError> {
        if let Cell::Bytes(bytes) = self.0.swap_remove(column) { Ok(bytes) } else { Err(StoreError::Damaged) }
    }

    pub fn parsed<T: FromStr>(&self, column: usize) -> Result<T, StoreError> {
        self.text(column)?.parse().map_err(|_| StoreError::Damaged)
    }

    pub fn json<T: DeserializeOwned>(&self, column: usize) -> Result<T, StoreError> {
        from_json(self.text(column)?)
    }

    pub fn text(&self, column: usize) -> Result<&str, StoreError> {
        if let Cell::Text(Some(text)) = &self.0[column] { Ok(text) } else { Err(StoreError::Damaged) }
    }
}
