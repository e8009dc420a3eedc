//! Makes a card's picture from a photo: upright, small, and with nothing in it but pixels.

use std::io::Cursor;

use flipshift_protocol::PictureFile;
use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, Rgb, RgbImage,
    codecs::jpeg::JpegEncoder, imageops::FilterType, metadata::Orientation,
};

use crate::{Excess, Flaw};

/// A camera that is sold as 50 megapixels has up to this many.
const MOST_PIXELS: u64 = 52_000_000;
/// Enough for that many pixels with transparency.
const MOST_DECODED_MIB: u64 = 200;
/// Of all the pictures in one file. It bounds how long a file keeps others waiting.
const MOST_MEGAPIXELS_A_FILE: u64 = 600;
const LONGEST_SIDE: u32 = 560;
/// Twelve are then well under a megabyte.
const WANTED_BYTES: usize = 72_000;
/// Tried in turn, until the picture is that small.
const QUALITIES: [u8; 6] = [82, 70, 55, 40, 25, 10];

pub fn format_of(bytes: &[u8]) -> Option<ImageFormat> {
    use ImageFormat::{Gif, Jpeg, Png, WebP};
    // Not whatever is guessed: a list that begins with BMW is no bitmap.
    image::guess_format(bytes).ok().filter(|format| [Gif, Jpeg, Png, WebP].contains(format))
}

/// Develops the pictures of one file, and counts the work.
#[derive(Default)]
pub struct Darkroom {
    pixels: u64,
}

impl Darkroom {
    pub fn develop(&mut self, bytes: &[u8]) -> Result<PictureFile, Flaw> {
        let (photo, orientation) = self.decode(bytes)?;
        Ok(encode(&fitted(photo, orientation)))
    }

    /// Leaves a picture that was developed here as it is, so that saving a deck again never blurs it.
    pub fn develop_again(&mut self, picture: &PictureFile) -> Result<PictureFile, Flaw> {
        let (photo, orientation) = self.decode(picture.bytes())?;
        let is_small =
            photo.width().max(photo.height()) <= LONGEST_SIDE && picture.bytes().len() <= WANTED_BYTES;
        if is_small && is_bare(picture.bytes(), photo.width(), photo.height()) {
            return Ok(picture.clone());
        }
        Ok(encode(&fitted(photo, orientation)))
    }

    fn decode(&mut self, bytes: &[u8]) -> Result<(DynamicImage, Orientation), Flaw> {
        let mut reader = ImageReader::with_format(Cursor::new(bytes), format_of(bytes).ok_or(Flaw::Unknown)?);
        let mut limits = Limits::default();
        limits.max_alloc = Some(MOST_DECODED_MIB << 20);
        reader.limits(limits.clone());
        let mut decoder = reader.into_decoder()?;
        let (width, height) = decoder.dimensions();
        let pixels = u64::from(width) * u64::from(height);
        if pixels > MOST_PIXELS {
            return Err(Excess::Pixels(width, height).into());
        }
        if pixels == 0 {
            return Err(Flaw::DamagedPicture("it has no pixels".into()));
        }
        self.pixels += pixels;
        if self.pixels > MOST_MEGAPIXELS_A_FILE * 1_000_000 {
            return Err(Excess::AllPixels(MOST_MEGAPIXELS_A_FILE).into());
        }
        limits.reserve(decoder.total_bytes())?;
        decoder.set_limits(limits)?;
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        Ok((DynamicImage::from_decoder(decoder)?, orientation))
    }
}

impl From<ImageError> for Flaw {
    fn from(cause: ImageError) -> Self {
        match cause {
            ImageError::Limits(_) => Excess::Memory(MOST_DECODED_MIB).into(),
            cause => Self::DamagedPicture(crate::card::shortened(&cause.to_string(), 100)),
        }
    }
}

fn fitted(photo: DynamicImage, orientation: Orientation) -> RgbImage {
    // Averaging is quick and a little coarse, so a real filter makes the last step.
    let fits = |photo: &DynamicImage, side| photo.width().max(photo.height()) <= side;
    let rough = 2 * LONGEST_SIDE;
    let photo = if fits(&photo, rough) { photo } else { photo.thumbnail(rough, rough) };
    let mut photo = DynamicImage::from(on_white(photo));
    if !fits(&photo, LONGEST_SIDE) {
        photo = photo.resize(LONGEST_SIDE, LONGEST_SIDE, FilterType::CatmullRom);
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
    JpegEncoder::new_with_quality(&mut bytes, quality)
        .encode_image(pixels)
        .expect("a small picture fits a JPEG");
    bytes
}

fn encode(pixels: &RgbImage) -> PictureFile {
    let mut bytes = Vec::new();
    for quality in QUALITIES {
        bytes = jpeg(pixels, quality);
        if bytes.len() <= WANTED_BYTES {
            break;
        }
    }
    PictureFile::new(bytes)
}

/// Whether it is the very header that [`encode`] writes, and after that only pixels.
fn is_bare(bytes: &[u8], width: u32, height: u32) -> bool {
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
