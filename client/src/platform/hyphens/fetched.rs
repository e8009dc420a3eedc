//! The page fetches a language's patterns when one of its words first fails to fit.

use std::{cell::RefCell, time::Duration};

use bevy::prelude::*;
use js_sys::{Function, Promise, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

use super::{FEWEST_LETTERS, code_of, trie};
use crate::platform::{inbox, now, page, spawn};

const RETRY_AFTER: Duration = Duration::from_secs(60);

enum Patterns {
    Fetching,
    Failed { at: Duration },
    Here(Vec<u8>),
}

thread_local! {
    /// A language's last entry counts.
    static PATTERNS: RefCell<Vec<(String, Patterns)>> = RefCell::default();
}

fn with_patterns<T>(code: &str, read: impl FnOnce(Option<&Patterns>) -> T) -> T {
    PATTERNS.with_borrow(|all| read(all.iter().rfind(|it| it.0 == code).map(|it| &it.1)))
}

/// The byte offsets at which `word` may be broken. There are none until the language's patterns are here.
pub fn syllable_starts(word: &str, tag: &str) -> Vec<usize> {
    let mut starts = with_patterns(&code_of(tag), |patterns| match patterns {
        Some(Patterns::Here(trie)) => trie::syllable_starts(trie, word),
        _ => Vec::new(),
    });
    let letters = |part: Option<&str>| part.map_or(0, |it| it.chars().count());
    let (before, after) = FEWEST_LETTERS;
    starts.retain(|&at| letters(word.get(..at)) >= before && letters(word.get(at..)) >= after);
    starts
}

pub fn fetch(tag: &str) {
    let code = code_of(tag);
    let is_due = with_patterns(&code, |patterns| match patterns {
        Some(Patterns::Failed { at }) => now() > *at + RETRY_AFTER,
        other => other.is_none(),
    });
    if is_due {
        let index = PATTERNS.with_borrow(Vec::len);
        PATTERNS.with_borrow_mut(|all| all.push((code.clone(), Patterns::Fetching)));
        spawn(async move {
            let fetched = download(&code).await.map_or(Patterns::Failed { at: now() }, Patterns::Here);
            PATTERNS.with_borrow_mut(|all| all[index].1 = fetched);
            inbox::post(|_: &mut World| ());
        });
    }
}

async fn download(code: &str) -> Result<Vec<u8>, JsValue> {
    let lazy_asset: Function = Reflect::get(&page::window(), &"lazyAsset".into())?.unchecked_into();
    let fetching = lazy_asset.call1(&JsValue::NULL, &format!("hyphens-{code}.bin").into())?;
    let file: Blob = JsFuture::from(fetching.unchecked_into::<Promise>()).await?.unchecked_into();
    Ok(Uint8Array::new(&JsFuture::from(file.array_buffer()).await?).to_vec())
}

/// It grows when patterns arrive, after which text must be laid out again.
pub fn revision() -> usize {
    PATTERNS.with_borrow(|all| all.iter().filter(|it| matches!(it.1, Patterns::Here(_))).count())
}

pub fn is_fetching() -> bool {
    PATTERNS.with_borrow(|all| all.iter().any(|it| matches!(it.1, Patterns::Fetching)))
}
