//! SQL that both stores run, so that it is written once. It is in PostgreSQL's spelling.

use flipshift_engine::record::{PlayerId, read_whole};
use flipshift_protocol::RoomCode;
use serde::{Serialize, de::DeserializeOwned};

use super::{Pending, StoreError, dump::Cell};

pub trait Statements: Send + Sync {
    fn query(&self, sql: &'static str, values: Vec<Cell>) -> Pending<'_, Vec<Row>>;

    /// It must break no constraint, or it would fail the moves that share its commit.
    fn execute(&self, sql: &'static str, values: Vec<Cell>) -> Pending<'_, ()>;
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
    &[u8] => |bytes: &[u8]| Cell::Bytes(bytes.into());
    PlayerId => |id: PlayerId| Cell::Bytes(id.0.to_be_bytes().into());
}

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("records have only string keys")
}

pub struct Row(pub Vec<Cell>);

impl Row {
    pub fn number_or_null<T: TryFrom<i64>>(&self, column: usize) -> Option<T> {
        if let Cell::Number(number) = self.0[column] { number?.try_into().ok() } else { None }
    }

    pub fn number<T: TryFrom<i64>>(&self, column: usize) -> Result<T, StoreError> {
        self.number_or_null(column).ok_or_else(damaged)
    }

    pub fn bytes<const N: usize>(&self, column: usize) -> Result<[u8; N], StoreError> {
        let Cell::Bytes(bytes) = &self.0[column] else { return Err(damaged()) };
        bytes[..].try_into().map_err(|_| damaged())
    }

    pub fn player(&self, column: usize) -> Result<PlayerId, StoreError> {
        Ok(PlayerId(u128::from_be_bytes(self.bytes(column)?)))
    }

    pub fn code(&self, column: usize) -> Result<RoomCode, StoreError> {
        self.text(column)?.parse().map_err(|_| damaged())
    }

    /// Reads JSON only if it could be stored again with nothing lost.
    pub fn whole<T: DeserializeOwned + Serialize>(&self, column: usize) -> Result<T, StoreError> {
        Ok(read_whole(self.text(column)?)?)
    }

    fn text(&self, column: usize) -> Result<&str, StoreError> {
        if let Cell::Text(Some(text)) = &self.0[column] { Ok(text) } else { Err(damaged()) }
    }
}

fn damaged() -> StoreError {
    StoreError::Failed("a row is damaged".into())
}
