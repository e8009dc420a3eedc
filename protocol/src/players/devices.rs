//! One person's devices, and the two ways to add one.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Token;

/// How long a code for pairing works.
pub const PAIRING_LIFETIME: Duration = Duration::from_secs(300);

/// How long the token of a borrowed device works.
pub const BORROWED_LIFETIME: Duration = Duration::from_secs(12 * 60 * 60);

/// A device that has a token of the player's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Device {
    /// It tells nothing about the token.
    pub id: String,
    /// What the device called itself, such as "Firefox on Android". It may be empty.
    pub name: String,
    /// When it got its token, in seconds since 1970.
    pub added_at: u64,
    /// If it is borrowed: when its token stops working, in seconds since 1970.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub borrowed_until: Option<u64>,
    /// It is the device that asks.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub this: bool,
}

impl Device {
    /// A longer name is cut short.
    pub const MAX_NAME_CHARACTERS: usize = 60;

    /// How many a player may have, with the borrowed ones.
    pub const MAX_PER_PLAYER: usize = 20;
}

/// The answer to `GET /api/me/devices`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeviceList {
    /// The oldest comes first.
    pub devices: Vec<Device>,
    pub has_recovery_key: bool,
}

/// The answer to `POST /api/me/recovery`, and the body of `POST /api/recover`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recovery {
    pub key: Token,
    /// What the device that recovers calls itself.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub device: String,
}

/// A new token for a known player. It is the body of `paired`, and the answer to `POST /api/recover`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Paired {
    pub token: Token,
    pub name: String,
}
