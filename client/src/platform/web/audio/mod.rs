//! Plays clips through Web Audio, and vibrates. A browser allows both only after a click or a key.

mod microphone;

use std::cell::{OnceCell, RefCell};

use bevy::prelude::*;
use js_sys::{Array, Reflect};
pub use microphone::{microphone_fault, record};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, AudioScheduledSourceNode};

use super::page;
use crate::platform::{AudioClip, Track};

thread_local! {
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
    static TRACK: RefCell<Option<AudioScheduledSourceNode>> = const { RefCell::new(None) };
}

pub fn plugin(app: &mut App) {
    for gesture in ["pointerup", "touchend", "keydown"] {
        page::listen(&page::document(), gesture, |_: &web_sys::Event| unlock());
    }
    app.add_systems(PostUpdate, |mut clips: MessageReader<AudioClip>, mut tracks: MessageReader<Track>| {
        clips.read().for_each(play_now);
        tracks.read().last().into_iter().for_each(change_track);
    });
}

/// Whether nothing can be heard until the page has been touched.
pub fn needs_gesture() -> bool {
    CONTEXT.with(|context| context.get().is_none())
}

/// Only one track can wait in a context that is still resuming, so it need not be running.
fn change_track(Track(clip): &Track) {
    _ = TRACK.take().map(|source| source.stop());
    // With an iPhone's switch on silent, Web Audio is heard only in a session for playback.
    set_session(if clip.is_some() { "playback" } else { "auto" });
    let context = CONTEXT.with(|context| context.get().cloned().flatten());
    TRACK.set(context.zip(clip.as_ref()).and_then(|(context, clip)| play(&context, clip).ok()));
}

/// Only Safari has audio sessions.
fn set_session(kind: &str) {
    let session = Reflect::get(&page::window().navigator(), &"audioSession".into());
    if let Some(session) = session.ok().filter(JsValue::is_object) {
        _ = Reflect::set(&session, &"type".into(), &kind.into());
    }
}

/// Phones also suspend the context when they lock, so every gesture tries to resume it.
fn unlock() {
    let context = CONTEXT.with(|context| context.get_or_init(|| AudioContext::new().ok()).clone());
    if let Some(context) = context.filter(|context| context.state() != AudioContextState::Running) {
        _ = context.resume();
    }
}

pub(super) fn play_now(clip: &AudioClip) {
    // A suspended context would queue the clips and later play them all at once.
    let context = CONTEXT.with(|context| context.get().cloned().flatten());
    if let Some(context) = context.filter(|context| context.state() == AudioContextState::Running) {
        _ = play(&context, clip);
    }
}

fn play(
    context: &AudioContext,
    AudioClip { samples, rate }: &AudioClip,
) -> Result<AudioScheduledSourceNode, JsValue> {
    let buffer = context.create_buffer(1, samples.len() as u32, *rate as f32)?;
    buffer.copy_to_channel(samples, 0)?;
    let source = context.create_buffer_source()?;
    source.set_buffer(Some(&buffer));
    source.connect_with_audio_node(&context.destination())?;
    source.start()?;
    Ok(source.into())
}

/// Laptops have the function too, but no motor.
pub fn can_vibrate() -> bool {
    let navigator = page::window().navigator();
    navigator.max_touch_points() > 0 && Reflect::has(&navigator, &"vibrate".into()) == Ok(true)
}

/// `pattern` has milliseconds of vibration and of rest, in turn.
pub fn vibrate(pattern: &[u32]) {
    let navigator = page::window().navigator();
    // A browser logs an error if a page vibrates before it has been touched.
    let was_touched = Reflect::get(&navigator, &"userActivation".into())
        .and_then(|activation| Reflect::get(&activation, &"hasBeenActive".into()));
    if can_vibrate() && was_touched.is_ok_and(|it| it.is_truthy()) {
        navigator.vibrate_with_pattern(&pattern.iter().map(|&it| JsValue::from(it)).collect::<Array>());
    }
}
