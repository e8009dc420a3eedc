//! Has the browser decode and shrink pictures. It turns them upright, and on an iPhone reads HEIC.

use bevy::prelude::*;
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, ImageBitmap, Url};

use super::{canvas, page};
use crate::platform::Bitmap;

/// This is twice the size that the server keeps, so that the server's filter does the final scaling.
const SIDE_TO_SEND: f32 = 1120.0;
const QUALITY_TO_SEND: f64 = 0.85;

pub fn blob_of(bytes: &[u8]) -> Option<Blob> {
    Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes))).ok()
}

/// Draws a picture on white, at the size to send.
async fn drawn(file: &Blob) -> Option<CanvasRenderingContext2d> {
    let url = Url::create_object_url_with_blob(file).ok()?;
    let image = canvas::load_image(&url).await;
    _ = Url::revoke_object_url(&url);
    let image = image.filter(|image| image.natural_width().min(image.natural_height()) > 0)?;
    let natural = UVec2::new(image.natural_width(), image.natural_height()).as_vec2();
    let size = (natural * (SIDE_TO_SEND / natural.max_element()).min(1.0)).round().max(Vec2::ONE).as_uvec2();
    let (context, [width, height]) = (canvas::create(size), size.to_array().map(f64::from));
    canvas::smooth(&context);
    context.set_fill_style_str("white");
    context.fill_rect(0.0, 0.0, width, height);
    context.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height).ok()?;
    Some(context)
}

/// The browser decodes it on another thread, and keeps its pixels.
pub async fn decode_photo(jpeg: Vec<u8>) -> Option<Bitmap> {
    let decoding = page::window().create_image_bitmap_with_blob(&blob_of(&jpeg)?).ok()?;
    let photo: ImageBitmap = JsFuture::from(decoding).await.ok()?.unchecked_into();
    let size = Bitmap::within_limits(UVec2::new(photo.width(), photo.height()));
    let [width, height] = size.to_array().map(f64::from);
    Some(Bitmap::sketched(size, 0.0, move |context| {
        canvas::smooth(context);
        _ = context.draw_image_with_image_bitmap_and_dw_and_dh(&photo, 0.0, 0.0, width, height);
    }))
}

/// Returns `None` if the browser cannot decode the file as a picture, or does not let canvases be read.
pub async fn shrunk(file: &Blob) -> Option<Blob> {
    if !canvas::can_be_read() {
        return None;
    }
    let context = drawn(file).await?;
    let element = context.canvas()?;
    let encoded = Promise::new(&mut |resolve, reject| {
        let quality = QUALITY_TO_SEND.into();
        if element.to_blob_with_type_and_encoder_options(&resolve, "image/jpeg", &quality).is_err() {
            _ = reject.call0(&JsValue::NULL);
        }
    });
    let encoded = JsFuture::from(encoded).await;
    // Safari counts a canvas against its memory until it is emptied.
    canvas::resize(&context, UVec2::ONE);
    encoded.ok()?.dyn_into().ok()
}
