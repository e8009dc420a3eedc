//! Decodes pictures within a bound on memory, which is checked against a file's header first.

use std::io::Cursor;

use flipshift_protocol::Problem;
use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, RgbImage, metadata::Orientation,
};
use image_webp::WebPDecoder;
use zune_jpeg::{
    JpegDecoder, SampleRatios,
    zune_core::{
        bytestream::ZCursor,
        colorspace::ColorSpace,
        options::{DecoderOptions, JpegScale},
    },
};

use crate::card;

/// A camera that is sold as 50 megapixels has up to this many.
const MAX_PIXELS: u64 = 52_000_000;
const MAX_MIB: u64 = 256;
/// The limit for all the pictures in one file. It bounds how long a file keeps others waiting.
const MAX_MEGAPIXELS_PER_FILE: u64 = 600;

pub fn format_of(bytes: &[u8]) -> Option<ImageFormat> {
    use ImageFormat::{Gif, Jpeg, Png, WebP};
    // Other guesses are ignored, because a list that begins with BMW is no bitmap.
    image::guess_format(bytes).ok().filter(|format| [Gif, Jpeg, Png, WebP].contains(format))
}

/// Why a file that is no text and no picture of those formats is not read.
pub fn unsupported_format(bytes: &[u8]) -> Problem {
    let start = &bytes[..bytes.len().min(1024)];
    let is_svg = start.windows(4).any(|it| it == b"<svg") && !start.windows(5).any(|it| it == b"<html");
    let name = match bytes {
        [b'8', b'B', b'P', b'S', ..] => Some("psd"),
        [0xFF, 0x0A, ..] | [0, 0, 0, 12, b'J', b'X', b'L', ..] => Some("jxl"),
        _ if is_svg => Some("svg"),
        _ => image::guess_format(bytes).ok().and_then(|format| format.extensions_str().first().copied()),
    };
    name.map_or(Problem::FileUnknown, |name| Problem::FileOtherPicture { format: name.to_uppercase() })
}

/// Decodes the pictures of one file, and counts the work.
#[derive(Default)]
pub struct Decoder {
    pixels: u64,
}

impl Decoder {
    /// A JPEG is scaled down while it is decoded, as long as its longer side stays over `enough`.
    pub fn decode(&mut self, bytes: &[u8], enough: u32) -> Result<(DynamicImage, Orientation), Problem> {
        let format = format_of(bytes).ok_or_else(|| unsupported_format(bytes))?;
        let (mut reader, mut limits) =
            (ImageReader::with_format(Cursor::new(bytes), format), Limits::default());
        limits.max_alloc = Some(MAX_MIB << 20);
        reader.limits(limits.clone());
        let mut decoder = reader.into_decoder().map_err(failed)?;
        let (width, height) = decoder.dimensions();
        let pixels = self.count(width, height)?;
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        if format == ImageFormat::Jpeg {
            drop(decoder);
            return Ok((jpeg(bytes, [width, height], enough)?.into(), orientation));
        }
        // Decoders keep a few rows beside the picture, which counts if it is very wide.
        let rows = 4 * decoder.total_bytes() / u64::from(height);
        let (usual, is_webp) = (decoder.total_bytes() + rows, format == ImageFormat::WebP);
        require_memory(if is_webp { pixels * webp_bytes_per_pixel(bytes)? } else { usual })?;
        limits.reserve(decoder.total_bytes()).map_err(failed)?;
        decoder.set_limits(limits).map_err(failed)?;
        Ok((DynamicImage::from_decoder(decoder).map_err(failed)?, orientation))
    }

    fn count(&mut self, width: u32, height: u32) -> Result<u64, Problem> {
        let pixels = u64::from(width) * u64::from(height);
        match pixels {
            0 => return Err(damaged("it has no pixels")),
            1..=MAX_PIXELS => self.pixels += pixels,
            _ => return Err(Problem::TooManyPixels { width, height }),
        }
        if self.pixels > MAX_MEGAPIXELS_PER_FILE * 1_000_000 {
            return Err(Problem::TooManyPixelsTogether { most: MAX_MEGAPIXELS_PER_FILE });
        }
        Ok(pixels)
    }
}

fn require_memory(bytes: u64) -> Result<(), Problem> {
    if bytes > MAX_MIB << 20 { Err(Problem::TooMuchMemory { most: MAX_MIB }) } else { Ok(()) }
}

/// The memory that a WebP takes to decode, as measured. Its decoder heeds no limit.
fn webp_bytes_per_pixel(bytes: &[u8]) -> Result<u64, Problem> {
    let mut header = WebPDecoder::new(Cursor::new(bytes)).map_err(damaged)?;
    Ok(match (header.is_lossy(), header.has_alpha()) {
        _ if header.is_animated() => 20,
        (true, true) => 11,
        (false, false) => 7,
        _ => 5,
    })
}

/// Decodes a JPEG without `image`, which cannot make the decoder skip detail that no card shows.
fn jpeg(bytes: &[u8], size: [u32; 2], enough: u32) -> Result<RgbImage, Problem> {
    let scales = [(8, JpegScale::Eighth), (4, JpegScale::Quarter), (2, JpegScale::Half)];
    let scale = scales.into_iter().find(|(divisor, _)| size[0].max(size[1]) / divisor > enough);
    let options =
        DecoderOptions::default().set_strict_mode(false).set_max_width(usize::MAX).set_max_height(usize::MAX);
    let options =
        options.jpeg_set_out_colorspace(ColorSpace::RGB).jpeg_set_scale(scale.map(|(_, scale)| scale));
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(damaged)?;
    let info = decoder.info().ok_or_else(|| unsupported_format(bytes))?;
    // A progressive file is held whole until its last pass, at two bytes a sample.
    let bytes_per_pixel = match info.sample_ratio {
        _ if !info.sof.is_progressive() => 0,
        SampleRatios::HV if info.components == 3 => 3,
        SampleRatios::H | SampleRatios::V if info.components == 3 => 4,
        _ => 2 * u64::from(info.components),
    };
    require_memory(bytes_per_pixel * u64::from(size[0]) * u64::from(size[1]))?;
    let [width, height] = size.map(|side| side.div_ceil(scale.map_or(1, |(divisor, _)| divisor)));
    RgbImage::from_raw(width, height, decoder.decode().map_err(damaged)?)
        .ok_or_else(|| damaged("it is cut short"))
}

fn damaged(cause: impl ToString) -> Problem {
    Problem::PictureDamaged { detail: card::shortened(&cause.to_string(), 100) }
}

fn failed(cause: ImageError) -> Problem {
    match cause {
        ImageError::Limits(_) => Problem::TooMuchMemory { most: MAX_MIB },
        other => damaged(other),
    }
}
