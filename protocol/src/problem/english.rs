//! Words a [`Problem`] in English.

use std::{fmt, sync::LazyLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::Problem;

/// The Fluent messages for every reason. A client adds them to its own English.
pub const ENGLISH_REASONS: &str = include_str!("../../en.ftl");

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().unwrap_or_default()]);
    bundle.add_resource_overriding(FluentResource::try_new(ENGLISH_REASONS.into()).expect("en.ftl is valid"));
    bundle.set_use_isolating(false);
    bundle
});

/// Formats the message `id`, or its attribute for `variant` if it has one.
pub(super) fn format(id: &str, variant: &str, values: Vec<(&str, FluentValue)>) -> Option<String> {
    let (message, mut errors) = (BUNDLE.get_message(id)?, Vec::new());
    let pattern = message.get_attribute(variant).map(|it| it.value()).or(message.value())?;
    let values = FluentArgs::from_iter(values);
    let text = BUNDLE.format_pattern(pattern, Some(&values), &mut errors);
    errors.is_empty().then(|| text.into_owned())
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cause = match self {
            Self::BadRequest { text, .. } => return out.write_str(text),
            Self::RoomFull { cause, .. } => return cause.fmt(out),
            Self::Relayed(refusal) => return refusal.fmt(out),
            Self::InFile { cause, .. }
            | Self::LeftOut { cause, .. }
            | Self::NoPairs { cause }
            | Self::SoundLeftOut { cause, .. }
            | Self::PairBadPicture { cause, .. }
            | Self::CardBadPicture { cause, .. } => Some(cause),
            _ => None,
        };
        let mut reason = self.with_english_values();
        // A cause words itself, since its English may say more than its key and values do.
        reason.values.extend(cause.map(|cause| ("cause".into(), cause.to_string().into())));
        // The character may be one that cannot be seen, so the English escapes it.
        if let Self::CodeCharacter { character } = self {
            reason.values.insert("en-quoted".into(), format!("{character:?}").into());
        }
        let text = reason.format(&|id, values| format(id, self.into(), values));
        out.write_str(&text.unwrap_or(reason.key))
    }
}
