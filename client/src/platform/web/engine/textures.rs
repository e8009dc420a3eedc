//! Has the browser paint bitmaps, and keeps each as a texture for as long as Bevy keeps its image.

use std::cell::RefCell;

use bevy::{platform::collections::HashMap, prelude::*};
use web_sys::{WebGl2RenderingContext as Gl, WebGlTexture};

use super::gl;
use crate::platform::{Bitmap, Sketch, Waker, web::canvas};

thread_local! {
    static STORE: RefCell<Option<Store>> = const { RefCell::new(None) };
}

struct Store {
    gl: Gl,
    waker: Waker,
    images: HashMap<AssetId<Image>, State>,
}

enum State {
    /// It is painted when first needed, so that most of a long list costs nothing.
    Unpainted(Bitmap),
    /// The browser is reading an SVG, between frames.
    Loading { stand_in: Option<Handle<Image>>, is_awaited: bool },
    /// WebGL returns no texture once the context is lost. `loader.js` reports that loss.
    Painted(Texture, Option<WebGlTexture>),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Texture {
    pub image: AssetId<Image>,
    pub width: f32,
    /// See [`Sketch::Strokes`].
    pub thickening: f32,
}

/// What there is to draw for an image.
#[derive(Default)]
pub(super) struct Found {
    /// While the image is loading, this is its stand-in, if it has one.
    pub texture: Option<Texture>,
    /// A frame is asked for when it has loaded.
    pub is_loading: bool,
}

pub(super) fn install(gl: Gl, waker: Waker) {
    STORE.set(Some(Store { gl, waker, images: HashMap::new() }));
}

fn with_store<T>(work: impl FnOnce(&mut Store) -> T) -> T {
    STORE.with_borrow_mut(|store| work(store.as_mut().expect("the engine is installed first")))
}

/// Until the bitmap is painted, the `stand_in` is drawn in its place.
pub fn add(bitmap: Bitmap, stand_in: Option<Handle<Image>>, images: &mut Assets<Image>) -> Handle<Image> {
    let handle = images.add(Image::default_uninit());
    let (image, size) = (handle.id(), bitmap.size);
    let state = if let Some(Sketch::Svg(svg)) = bitmap.sketch {
        wasm_bindgen_futures::spawn_local(async move {
            let bitmap = canvas::load_svg(&svg, size).await;
            with_store(|store| {
                let Some(&State::Loading { is_awaited, .. }) = store.images.get(&image) else { return };
                store.images.insert(image, paint(&store.gl, image, &bitmap));
                if is_awaited {
                    store.waker.wake();
                }
            });
        });
        State::Loading { stand_in, is_awaited: false }
    } else {
        State::Unpainted(bitmap)
    };
    with_store(|store| _ = store.images.insert(image, state));
    handle
}

/// Paints the image now if it can, and says whether there is something to draw for it.
pub fn prepare(image: AssetId<Image>) -> bool {
    with_store(|store| store.find(image, false).texture.is_some())
}

pub(super) fn find(image: AssetId<Image>) -> Found {
    with_store(|store| store.find(image, true))
}

/// Binds the texture to the active unit.
pub(super) fn bind(texture: Texture) {
    with_store(|store| {
        if let Some(State::Painted(_, texture)) = store.images.get(&texture.image) {
            store.gl.bind_texture(Gl::TEXTURE_2D, texture.as_ref());
        }
    });
}

pub(super) fn free_unused(images: &Assets<Image>) {
    with_store(|store| {
        for (_, state) in store.images.extract_if(|&image, _| !images.contains(image)) {
            if let State::Painted(_, texture) = state {
                store.gl.delete_texture(texture.as_ref());
            }
        }
    });
}

impl Store {
    fn find(&mut self, mut image: AssetId<Image>, is_in_sight: bool) -> Found {
        let mut found = Found::default();
        while let Some(state) = self.images.get_mut(&image) {
            match state {
                State::Unpainted(bitmap) => *state = paint(&self.gl, image, bitmap),
                State::Painted(texture, _) => return Found { texture: Some(*texture), ..found },
                State::Loading { stand_in, is_awaited } => {
                    *is_awaited |= is_in_sight;
                    found.is_loading = true;
                    let Some(stand_in) = stand_in else { break };
                    image = stand_in.id();
                }
            }
        }
        found
    }
}

/// A canvas goes straight to its texture. Reading it would be slow, and some browsers forbid that.
fn paint(gl: &Gl, image: AssetId<Image>, bitmap: &Bitmap) -> State {
    let (texture, thickening) = match &bitmap.sketch {
        Some(Sketch::Strokes { draw, thickening }) => {
            (canvas::scratch(bitmap.size, &**draw).and_then(|it| gl::texture_of_canvas(gl, &it)), *thickening)
        }
        _ => (gl::texture(gl, gl::PICTURE_UNITS[0], bitmap.size, Some(&bitmap.pixels)), 0.0),
    };
    State::Painted(Texture { image, width: bitmap.size.x as f32, thickening }, texture)
}
