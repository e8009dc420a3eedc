//! One language's Fluent messages, with its number format.

use std::{borrow::Cow, cell::Cell, sync::Arc};

use flipshift_protocol::{ENGLISH_REASONS, Reason};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

/// The tag of a pseudo-language for testing layouts: English, with every word 40% longer.
pub const PADDED: &str = "en-XA";

/// Smaller numbers are not grouped, or the game would be called 2,048.
const GROUPED_FROM_DIGITS: usize = 5;

#[derive(Clone, Copy, Default)]
struct Separators {
    group: Option<char>,
    decimal: Option<char>,
}

thread_local! {
    /// The separators of the message being formatted. Fluent's number formatter is a `fn`, so it cannot capture them.
    static SEPARATORS: Cell<Separators> = Cell::default();
}

pub struct Bundle {
    pub tag: String,
    pub messages: Arc<FluentResource>,
    bundle: FluentBundle<Arc<FluentResource>>,
    separators: Separators,
}

impl Bundle {
    pub fn new(tag: &str, mut file: String) -> Self {
        if tag == "en" || tag == PADDED {
            file.push_str(ENGLISH_REASONS);
        }
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        let messages = Arc::new(FluentResource::try_new(file).unwrap_or_else(|(valid_part, _)| valid_part));
        bundle.add_resource_overriding(messages.clone());
        // Each paragraph is given a direction anyway, and the isolation marks would count as missing glyphs.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(write_number));
        bundle.set_transform(if tag == PADDED { Some(pad) } else { None });
        let mut bundle = Self { tag: tag.to_owned(), messages, bundle, separators: Separators::default() };
        let mark = |key| bundle.say(key, Vec::new())?.chars().next();
        bundle.separators = Separators { group: mark("number-group"), decimal: mark("number-decimal") };
        bundle
    }

    /// Returns `None` if the message or one of its variables is missing.
    pub fn say(&self, key: &str, values: Vec<(&str, FluentValue)>) -> Option<String> {
        let (pattern, mut errors) = (self.bundle.get_message(key)?.value()?, Vec::new());
        SEPARATORS.set(self.separators);
        let values = FluentArgs::from_iter(values);
        let words = self.bundle.format_pattern(pattern, Some(&values), &mut errors);
        errors.is_empty().then(|| words.into_owned())
    }

    pub fn explain(&self, reason: &Reason) -> Option<String> {
        reason.format(&|key, values| self.say(key, values))
    }
}

fn write_number<M>(value: &FluentValue, _: &M) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let (plain, Separators { group, decimal }) = (number.as_string(), SEPARATORS.get());
    let (whole, fraction) =
        plain.split_once('.').map_or((&*plain, None), |(whole, rest)| (whole, Some(rest)));
    let mut written = String::new();
    for (index, digit) in whole.chars().enumerate() {
        let opens_group = whole.len() >= GROUPED_FROM_DIGITS && index > 0 && (whole.len() - index) % 3 == 0;
        written.extend(group.filter(|_| opens_group).into_iter().chain([digit]));
    }
    written.extend(fraction.into_iter().flat_map(|digits| decimal.into_iter().chain(digits.chars())));
    Some(written)
}

/// Lengthens each word by 40%, counting the space after it as part of the word.
fn pad(text: &str) -> Cow<'_, str> {
    let (mut padded, mut letters, mut characters) = (String::new(), 0_usize, text.chars().peekable());
    while let Some(character) = characters.next() {
        padded.push(character);
        letters += usize::from(character.is_ascii_alphabetic());
        if letters > 0 && !characters.peek().is_some_and(char::is_ascii_alphabetic) {
            padded.extend(std::iter::repeat_n('ø', (2 * (std::mem::take(&mut letters) + 1)).div_ceil(5)));
        }
    }
    padded.into()
}
