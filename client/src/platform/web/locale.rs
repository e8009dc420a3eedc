//! Installs the language that `language.js` has fetched.

use std::cell::Cell;

use bevy::prelude::*;
use js_sys::{Array, Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

use super::{inbox, page};
use crate::{
    language::{self, PADDED},
    platform::LanguageFailed,
};

thread_local! {
    /// Counts the player's choices, so that a slow fetch cannot override a later choice.
    static CHOICES: Cell<u32> = const { Cell::new(0) };
}

fn from_loader(name: &str) -> JsValue {
    Reflect::get(&page::window(), &name.into()).unwrap_or_default()
}

fn install(fetched: &JsValue, chosen: Option<&str>) -> Option<()> {
    let fetched: &Array = fetched.dyn_ref()?;
    let tag = fetched.get(0).as_string()?;
    language::install(chosen.filter(|&it| it == PADDED).unwrap_or(&tag), fetched.get(1).as_string()?);
    Some(())
}

/// Installs the language that `loader.js` has already fetched for the player's choice.
pub fn use_first_language(chosen: Option<&str>) {
    install(&from_loader("firstLanguage"), chosen);
}

/// Switches to the `chosen` language, or to the device's if that is `None`.
pub fn use_language(chosen: Option<String>) {
    let fetch: Function = from_loader("useLanguage").unchecked_into();
    let Ok(fetching) = fetch.call1(&JsValue::NULL, &chosen.as_deref().into()) else { return };
    let choice = CHOICES.get() + 1;
    CHOICES.set(choice);
    super::spawn(async move {
        let fetched = JsFuture::from(fetching.unchecked_into::<Promise>()).await;
        if CHOICES.get() != choice {
            return;
        }
        language::set_loading(false);
        match fetched.ok().and_then(|fetched| install(&fetched, chosen.as_deref())) {
            Some(()) => inbox::post(|_: &mut World| ()),
            None => inbox::send(LanguageFailed),
        }
    });
}
