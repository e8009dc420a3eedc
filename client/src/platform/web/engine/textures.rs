//! Has the browser paint bitmaps, and keeps each as a texture for as long as anything holds it.
//!
//! Bevy's images would do the same, but need its asset server, which is a large download.

use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use web_sys::{WebGl2RenderingContext as Gl, WebGlTexture};

use super::gl;
use crate::platform::{Bitmap, Sketch, Waker, lock, web::canvas};

#[derive(Resource)]
pub struct Textures {
    pub(super) gl: Gl,
    pub(super) waker: Waker,
}

/// Clones share one picture, and textures are equal only if they do. The default is no picture.
#[derive(Clone, Default)]
pub struct Texture(Option<Arc<Mutex<State>>>);

impl PartialEq for Texture {
    fn eq(&self, other: &Self) -> bool {
        self.0.as_ref().map(Arc::as_ptr) == other.0.as_ref().map(Arc::as_ptr)
    }
}

enum State {
    /// It is painted when first needed, so that most of a long list costs nothing.
    Unpainted(Bitmap),
    /// The browser is reading an SVG, between frames.
    Loading {
        stand_in: Texture,
        is_awaited: bool,
    },
    Painted(Arc<Painted>),
}

pub(super) struct Painted {
    gl: Gl,
    /// WebGL returns no texture once the context is lost. `loader.js` reports that loss.
    pub texture: Option<WebGlTexture>,
    pub width: f32,
    /// See [`Sketch::Strokes`].
    pub thickening: f32,
}

impl PartialEq for Painted {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Drop for Painted {
    fn drop(&mut self) {
        self.gl.delete_texture(self.texture.as_ref());
    }
}

/// What there is to draw for a texture.
#[derive(Default)]
pub(super) struct Found {
    /// While the texture is loading, this is its stand-in, if it has one.
    pub painted: Option<Arc<Painted>>,
    pub is_loading: bool,
}

impl Texture {
    /// If it `is_in_sight` and still loading, a frame is asked for when it has loaded.
    pub(super) fn find(&self, gl: &Gl, is_in_sight: bool) -> Found {
        let Some(mut state) = self.0.as_deref().map(lock) else { return Found::default() };
        let painted = match &mut *state {
            State::Painted(painted) => return Found { painted: Some(painted.clone()), is_loading: false },
            State::Loading { stand_in, is_awaited } => {
                *is_awaited |= is_in_sight;
                return Found { is_loading: true, ..stand_in.find(gl, is_in_sight) };
            }
            State::Unpainted(bitmap) => paint(gl, bitmap),
        };
        *state = State::Painted(painted.clone());
        Found { painted: Some(painted), is_loading: false }
    }
}

/// Until the bitmap is painted, the `stand_in` is drawn in its place.
pub fn add(bitmap: Bitmap, stand_in: Option<Texture>, textures: &mut Textures) -> Texture {
    let Some(Sketch::Svg(svg)) = bitmap.sketch else {
        return Texture(Some(Arc::new(Mutex::new(State::Unpainted(bitmap)))));
    };
    let state =
        Arc::new(Mutex::new(State::Loading { stand_in: stand_in.unwrap_or_default(), is_awaited: false }));
    let (wanted, gl, waker) = (Arc::downgrade(&state), textures.gl.clone(), textures.waker.clone());
    wasm_bindgen_futures::spawn_local(async move {
        let bitmap = canvas::load_svg(&svg, bitmap.size).await;
        let Some(state) = wanted.upgrade() else { return };
        let before = std::mem::replace(&mut *lock(&state), State::Painted(paint(&gl, &bitmap)));
        if matches!(before, State::Loading { is_awaited: true, .. }) {
            waker.wake();
        }
    });
    Texture(Some(state))
}

/// Paints the texture now if it can, and says whether there is something to draw for it.
pub fn prepare(texture: &Texture, textures: &Textures) -> bool {
    texture.find(&textures.gl, false).painted.is_some()
}

/// Whether a clone of it exists.
pub fn is_shared(texture: &Texture) -> bool {
    texture.0.as_ref().is_some_and(|state| Arc::strong_count(state) > 1)
}

/// A canvas goes straight to its texture. Reading it would be slow, and some browsers forbid that.
fn paint(gl: &Gl, bitmap: &Bitmap) -> Arc<Painted> {
    let (texture, thickening) = match &bitmap.sketch {
        Some(Sketch::Strokes { draw, thickening }) => {
            (canvas::scratch(bitmap.size, &**draw).and_then(|it| gl::texture_of_canvas(gl, &it)), *thickening)
        }
        _ => (gl::texture(gl, gl::PICTURE_UNITS[0], bitmap.size, Some(&bitmap.pixels)), 0.0),
    };
    Arc::new(Painted { gl: gl.clone(), texture, width: bitmap.size.x as f32, thickening })
}
