//! The page's fonts and spellings. `fonts.js` loads the fonts before the game starts. The spellings are fetched when
//! first needed, which on most devices is never.

use std::{cell::Cell, sync::OnceLock, time::Duration};

use super::subset::CHARACTERS;
use crate::platform::{self, inbox};

const RETRY_AFTER: Duration = Duration::from_secs(5);

/// The spelling of each code point.
static SPELLINGS: OnceLock<Vec<&str>> = OnceLock::new();

thread_local! {
    static IS_FETCHING: Cell<bool> = const { Cell::new(false) };
}

pub fn has(character: char) -> bool {
    CHARACTERS.iter().any(|range| range.contains(&character))
}

/// Gives `None` until the spellings have arrived. The screen is then drawn again.
pub fn spelling(character: char) -> Option<&'static str> {
    if SPELLINGS.get().is_none() && !IS_FETCHING.replace(true) {
        platform::spawn(fetch_spellings());
    }
    SPELLINGS.get()?.get(character as usize).copied()
}

async fn fetch_spellings() {
    match platform::lazy_text("spellings.txt").await {
        Some(text) => _ = SPELLINGS.set(text.leak().lines().collect()),
        None => platform::sleep(RETRY_AFTER).await,
    }
    IS_FETCHING.set(false);
    inbox::post(|_| ());
}
