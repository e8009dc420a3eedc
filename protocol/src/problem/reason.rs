//! A problem as it is sent: a key and values, which a client words in the player's language.

use fluent_bundle::FluentValue;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

/// The key and values of a [`Problem`](crate::Problem). A newer server may send a key that no problem here has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reason {
    /// A key never changes its meaning.
    #[serde(rename = "reason")]
    pub key: String,
    /// Each is a text, a number, or another reason.
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    pub values: Map<String, Value>,
}

impl Reason {
    /// The value called `name`, if it is a `T`.
    pub fn value<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        T::deserialize(self.values.get(name)?).ok()
    }

    /// Words it with `message`, which formats the Fluent message of an id. Reasons among the values are worded first.
    pub fn format(
        &self,
        message: &impl Fn(&str, Vec<(&str, FluentValue)>) -> Option<String>,
    ) -> Option<String> {
        let convert = |value: &Value| match value {
            Value::String(text) => Some(FluentValue::from(text.clone())),
            Value::Number(number) => number.as_f64().map(FluentValue::from),
            _ => Self::deserialize(value).ok()?.format(message).map(FluentValue::from),
        };
        let values = self.values.iter().filter_map(|(name, value)| Some((name.as_str(), convert(value)?)));
        message(&format!("reason-{}", self.key), values.collect())
    }
}
