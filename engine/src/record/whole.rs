//! Reading stored JSON without losing any of it.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

/// What a later version has stored, and this one could not store again.
#[derive(Clone, Debug, PartialEq, Eq, displaydoc::Display, thiserror::Error)]
pub enum NotUnderstood {
    /// this version does not know `{0}`, or its value
    Field(String),
    /// this version cannot read its form
    Form,
}

/// Reads `json` only if writing the value back would keep all that it says.
///
/// The protocol's types skip what they do not know, which suits a client. A node that did so would
/// save the room without it.
pub fn read_whole<T: DeserializeOwned + Serialize>(json: &str) -> Result<T, NotUnderstood> {
    // Serde's own message could quote a move, which would tell a reader of the log about the deal.
    let unreadable = |_| NotUnderstood::Form;
    let value: T = serde_json::from_str(json).map_err(unreadable)?;
    if serde_json::to_string(&value).map_err(unreadable)? != json {
        let stored: Value = serde_json::from_str(json).map_err(unreadable)?;
        keeps(&stored, &serde_json::to_value(&value).map_err(unreadable)?)?;
    }
    Ok(value)
}

fn keeps(stored: &Value, again: &Value) -> Result<(), NotUnderstood> {
    match (stored, again) {
        (Value::Object(fields), Value::Object(_)) => fields.iter().try_for_each(|(name, stored)| {
            keeps(stored, &again[name]).map_err(|lost| match lost {
                NotUnderstood::Form => NotUnderstood::Field(name.clone()),
                deeper => deeper,
            })
        }),
        (Value::Array(stored), Value::Array(again)) if stored.len() == again.len() => {
            stored.iter().zip(again).try_for_each(|(stored, again)| keeps(stored, again))
        }
        _ if stored == again => Ok(()),
        _ => Err(NotUnderstood::Form),
    }
}
