//! Makes a card's picture from a photo: upright, small, and with nothing in it but pixels.

use flipshift_protocol::{MediaFile, Problem};
use image::{
    DynamicImage, Rgb, RgbImage, codecs::jpeg::JpegEncoder, imageops::FilterType, metadata::Orientation,
};

use crate::decoding::Decoder;

pub const MAX_SIDE: u32 = 560;
/// Twelve pictures of this size are then well under a megabyte.
const TARGET_BYTES: usize = 72_000;
/// These JPEG qualities are tried in turn, until the picture fits [`TARGET_BYTES`].
const QUALITIES: [u8; 6] = [82, 70, 55, 40, 25, 10];

/// Makes the thumbnails of one file.
#[derive(Default)]
pub struct Thumbnailer(Decoder);

impl Thumbnailer {
    pub fn make(&mut self, bytes: &[u8]) -> Result<MediaFile, Problem> {
        let (photo, orientation) = self.0.decode(bytes, MAX_SIDE)?;
        Ok(encode(&fitted(photo, orientation)))
    }

    /// Leaves a picture that was made here as it is, so that saving a deck again never blurs it.
    pub fn make_again(&mut self, picture: &MediaFile) -> Result<MediaFile, Problem> {
        let (photo, orientation) = self.0.decode(picture.bytes(), MAX_SIDE)?;
        let is_small = photo.width().max(photo.height()) <= MAX_SIDE && picture.bytes().len() <= TARGET_BYTES;
        let is_own = is_small && has_no_metadata(picture.bytes(), photo.width(), photo.height());
        Ok(if is_own { picture.clone() } else { encode(&fitted(photo, orientation)) })
    }
}

fn fitted(photo: DynamicImage, orientation: Orientation) -> RgbImage {
    // Averaging is quick and a little coarse, so a real filter makes the last step.
    let fits = |photo: &DynamicImage, side| photo.width().max(photo.height()) <= side;
    let rough = 2 * MAX_SIDE;
    let photo = if fits(&photo, rough) { photo } else { photo.thumbnail(rough, rough) };
    let mut photo = DynamicImage::from(on_white(photo));
    if !fits(&photo, MAX_SIDE) {
        photo = photo.resize(MAX_SIDE, MAX_SIDE, FilterType::CatmullRom);
    }
    photo.apply_orientation(orientation);
    photo.into_rgb8()
}

fn on_white(photo: DynamicImage) -> RgbImage {
    if !photo.has_alpha() {
        return photo.into_rgb8();
    }
    let clear = photo.into_rgba8();
    RgbImage::from_fn(clear.width(), clear.height(), |x, y| {
        let [red, green, blue, alpha] = clear.get_pixel(x, y).0.map(u16::from);
        Rgb([red, green, blue].map(|value| (255 - (255 - value) * alpha / 255) as u8))
    })
}

fn jpeg(pixels: &RgbImage, quality: u8) -> Vec<u8> {
    let mut bytes = Vec::new();
    let written = JpegEncoder::new_with_quality(&mut bytes, quality).encode_image(pixels);
    written.expect("a small picture fits a JPEG");
    bytes
}

pub fn encode(pixels: &RgbImage) -> MediaFile {
    let mut bytes = Vec::new();
    for quality in QUALITIES {
        bytes = jpeg(pixels, quality);
        if bytes.len() <= TARGET_BYTES {
            break;
        }
    }
    MediaFile::new(bytes)
}

/// Whether it is the very header that [`encode`] writes, and after that only pixels.
fn has_no_metadata(bytes: &[u8], width: u32, height: u32) -> bool {
    const FRAME: [u8; 2] = [0xFF, 0xC0];
    const SCAN: [u8; 2] = [0xFF, 0xDA];
    const SCAN_HEADER_BYTES: usize = 14;
    const END: [u8; 2] = [0xFF, 0xD9];
    let header = |quality| {
        let mut header = jpeg(&RgbImage::new(1, 1), quality);
        let size = header.windows(2).position(|marker| marker == FRAME)? + 5;
        header
            .splice(size..size + 4, [height, width].into_iter().flat_map(|side| (side as u16).to_be_bytes()));
        header.truncate(header.windows(2).rposition(|marker| marker == SCAN)? + SCAN_HEADER_BYTES);
        Some(header)
    };
    let scan =
        QUALITIES.into_iter().find_map(|quality| bytes.strip_prefix(&*header(quality)?)?.strip_suffix(&END));
    scan.is_some_and(|scan| scan.windows(2).all(|pair| pair[0] != 0xFF || pair[1] == 0))
}
