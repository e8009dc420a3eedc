//! How values go into a statement, and come out of a row.

use std::{str::FromStr, sync::Arc};

use flipshift_engine::{games::TimedAction, record::PlayerId};
use flipshift_host::store::{Result, StoreError, TokenHash};
use flipshift_protocol::{DeckId, DeckLink, DeviceId, GameId, MediaId, RoomCode};
use serde::{Serialize, Serializer, de::DeserializeOwned};

/// Even a null has a type, because PostgreSQL needs to know it.
pub enum SqlValue {
    Bytes(Vec<u8>),
    Number(Option<i64>),
    Text(Option<String>),
}

macro_rules! into_sql_value {
    ($($($rust:ty),+ => |$value:ident| $make:expr;)*) => {$($(
        impl From<$rust> for SqlValue {
            fn from($value: $rust) -> Self {
                $make
            }
        }
    )+)*};
}

into_sql_value! {
    Option<i64> => |number| Self::Number(number);
    i64 => |number| Self::Number(Some(number));
    u32, u8, bool => |number| Self::Number(Some(number.into()));
    u64, usize => |number| Self::Number(Some(number.try_into().unwrap_or(i64::MAX)));
    Option<u64> => |number| number.map_or(Self::Number(None), Self::from);
    Option<String> => |text| Self::Text(text);
    Option<&str>, Option<DeckId>, Option<GameId>, Option<RoomCode> => |text| Self::Text(text.map(String::from));
    String => |text| Self::Text(Some(text));
    &str, RoomCode, DeckId, DeckLink => |text| Self::Text(Some(text.into()));
    &[u8], [u8; 32] => |bytes| Self::Bytes(bytes.into());
    GameId, MediaId, DeviceId, TokenHash => |id| Self::Bytes(id.0.into());
    PlayerId => |id| Self::Bytes(id.0.to_be_bytes().into());
}

/// Bytes become hexadecimal text.
impl Serialize for SqlValue {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Bytes(bytes) => hex::encode(bytes).serialize(out),
            Self::Number(number) => number.serialize(out),
            Self::Text(text) => text.serialize(out),
        }
    }
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("records have only string keys")
}

/// Drops Serde's own message, which could quote a move and so tell a reader of the log about the deal.
fn from_json<T: DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|_| StoreError::Damaged)
}

/// An action as it is stored.
#[derive(Clone, PartialEq)]
pub struct EncodedAction {
    pub at_ms: u64,
    pub json: Arc<str>,
}

pub fn parse_action(at_ms: u64, json: &str) -> Result<TimedAction> {
    Ok(TimedAction { at_ms, action: from_json(json)? })
}

/// A column that does not hold what it is read as is [`StoreError::Damaged`].
pub struct Row(pub Vec<SqlValue>);

impl Row {
    pub fn number_or_null<T: TryFrom<i64>>(&self, column: usize) -> Option<T> {
        if let SqlValue::Number(number) = self.0[column] { number?.try_into().ok() } else { None }
    }

    pub fn number<T: TryFrom<i64>>(&self, column: usize) -> Result<T> {
        self.number_or_null(column).ok_or(StoreError::Damaged)
    }

    pub fn bytes<const N: usize>(&self, column: usize) -> Result<[u8; N]> {
        let SqlValue::Bytes(bytes) = &self.0[column] else { return Err(StoreError::Damaged) };
        bytes[..].try_into().map_err(|_| StoreError::Damaged)
    }

    pub fn player(&self, column: usize) -> Result<PlayerId> {
        Ok(PlayerId(u128::from_be_bytes(self.bytes(column)?)))
    }

    pub fn device(&self, column: usize) -> Result<DeviceId> {
        self.bytes(column).map(DeviceId)
    }

    pub fn into_blob(mut self, column: usize) -> Result<Vec<u8>> {
        let SqlValue::Bytes(bytes) = self.0.swap_remove(column) else { return Err(StoreError::Damaged) };
        Ok(bytes)
    }

    pub fn parsed<T: FromStr>(&self, column: usize) -> Result<T> {
        self.text(column)?.parse().map_err(|_| StoreError::Damaged)
    }

    pub fn json<T: DeserializeOwned>(&self, column: usize) -> Result<T> {
        from_json(self.text(column)?)
    }

    pub fn text(&self, column: usize) -> Result<&str> {
        if let SqlValue::Text(Some(text)) = &self.0[column] { Ok(text) } else { Err(StoreError::Damaged) }
    }
}
