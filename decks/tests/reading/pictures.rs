//! Photos, and the pictures in an exported deck.

use std::io::Cursor;

use flipshift_decks::{DeckBuilder, read};
use flipshift_protocol::{Card, DeckFile, ListChoices, MediaFile, Pair, Problem};
use image::{
    DynamicImage, ExtendedColorType, ImageEncoder, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage,
    codecs::jpeg::JpegEncoder,
};

use crate::deck;

const RED: [u8; 3] = [255, 0, 0];
const GREEN: [u8; 3] = [0, 255, 0];
const BLUE: [u8; 3] = [0, 0, 255];
const WHITE: [u8; 3] = [255; 3];
const CORNERS: [[u8; 3]; 4] = [RED, GREEN, BLUE, WHITE];
const SECRET: &[u8] = b"at 52.5163N 13.3777E";

/// Red and green above blue and white.
fn quarters(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, y| {
        Rgb([[RED, GREEN], [BLUE, WHITE]][(2 * y / height) as usize][(2 * x / width) as usize])
    })
}

pub fn saved(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// A JPEG with an orientation, and a GPS directory that holds [`SECRET`].
fn from_a_camera(sensor: &RgbImage, orientation: u8) -> Vec<u8> {
    let first = [
        b"II*\0\x08\0\0\0\x02\0\x12\x01\x03\0\x01\0\0\0",
        &[orientation][..],
        b"\0\0\0\x25\x88\x04\0\x01\0\0\0\x26\0\0\0\0\0\0\0",
    ];
    let gps = [&b"\x01\0\x1c\0\x07\0\x14\0\0\0\x38\0\0\0\0\0\0\0"[..], SECRET];
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new(&mut file);
    encoder.set_exif_metadata([first.concat(), gps.concat()].concat()).unwrap();
    encoder.write_image(sensor, sensor.width(), sensor.height(), ExtendedColorType::Rgb8).unwrap();
    file
}

fn card_picture(file: impl AsRef<[u8]>) -> MediaFile {
    deck(file).unwrap().deck.pairs.remove(0).a.picture.unwrap()
}

fn size_and_corners(picture: &MediaFile) -> ((u32, u32), [[u8; 3]; 4]) {
    let pixels = image::load_from_memory_with_format(picture.bytes(), ImageFormat::Jpeg).unwrap().into_rgb8();
    let pure = |channel: u8| if channel > 127 { 255 } else { 0 };
    let at = |(x, y)| pixels.get_pixel(pixels.width() * x / 4, pixels.height() * y / 4).0.map(pure);
    (pixels.dimensions(), [(1, 1), (3, 1), (1, 3), (3, 3)].map(at))
}

fn has(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

#[test]
fn a_photo_comes_back_upright_and_without_its_place_in_all_eight_orientations() {
    // Where the EXIF standard says that the stored rows and columns begin.
    let upright = quarters(800, 600);
    let stored: [fn(u32, u32) -> (u32, u32); 8] = [
        |x, y| (x, y),
        |x, y| (799 - x, y),
        |x, y| (799 - x, 599 - y),
        |x, y| (x, 599 - y),
        |x, y| (y, x),
        |x, y| (799 - y, x),
        |x, y| (799 - y, 599 - x),
        |x, y| (y, 599 - x),
    ];
    for (orientation, seen_at) in (1..).zip(stored) {
        let (width, height) = if orientation > 4 { (600, 800) } else { (800, 600) };
        let photo =
            from_a_camera(&RgbImage::from_fn(width, height, |x, y| upright[seen_at(x, y)]), orientation);
        let picture = card_picture(&photo);
        assert_eq!(size_and_corners(&picture), ((560, 420), CORNERS), "orientation {orientation}");
        assert!(has(&photo, SECRET) && !has(picture.bytes(), SECRET) && !has(picture.bytes(), b"Exif"));
    }
}

#[test]
fn every_format_is_read_and_what_is_clear_becomes_white() {
    for format in [ImageFormat::Png, ImageFormat::WebP, ImageFormat::Gif] {
        let opaque = quarters(64, 48);
        let clear = RgbaImage::from_fn(64, 48, |x, y| match opaque[(x, y)].0 {
            WHITE => Rgba([0; 4]),
            [red, green, blue] => Rgba([red, green, blue, 255]),
        });
        assert_eq!(size_and_corners(&card_picture(saved(clear, format))), ((64, 48), CORNERS), "{format:?}");
    }
    assert_eq!(size_and_corners(&card_picture(saved(quarters(4000, 2), ImageFormat::Png))).0, (560, 1));
}

#[test]
fn a_large_photo_is_decoded_small_in_colour_or_in_grey() {
    for size @ (width, height) in [(1201, 901), (2403, 1801), (4601, 301)] {
        let photo = DynamicImage::from(quarters(width, height));
        let (shown, corners) = size_and_corners(&card_picture(saved(photo.clone(), ImageFormat::Jpeg)));
        assert_eq!((shown.0, corners), (560, CORNERS), "{size:?}");
        let grey = card_picture(saved(photo.into_luma8(), ImageFormat::Jpeg));
        assert_eq!(size_and_corners(&grey).1, [[0; 3], WHITE, [0; 3], WHITE], "{size:?}");
    }
}

#[test]
fn even_pure_noise_makes_a_picture_of_which_twelve_are_under_a_megabyte() {
    let mut rng = fastrand::Rng::with_seed(1);
    let noise = RgbImage::from_fn(560, 560, |_, _| Rgb([(); 3].map(|()| rng.u8(..))));
    assert!(12 * card_picture(saved(noise, ImageFormat::Png)).bytes().len() < 900_000);
}

#[test]
fn a_picture_that_claims_too_much_or_cannot_be_read_is_refused_with_its_cause() {
    let mut jpeg = saved(quarters(8, 8), ImageFormat::Jpeg);
    let size = jpeg.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap() + 5;
    jpeg[size..size + 4].copy_from_slice(&[0x80, 0, 0x80, 0]);
    let mut gif = saved(quarters(8, 8), ImageFormat::Gif);
    gif[6..10].copy_from_slice(&[0, 0x80, 0, 0x80]);
    for claim in [jpeg, gif] {
        assert_eq!(deck(claim), Err(Problem::TooManyPixels { width: 32_768, height: 32_768 }));
    }
    // A lossless WebP of 49 megapixels, which its decoder would hold twice.
    let mut webp = saved(quarters(8, 8), ImageFormat::WebP);
    webp[21..25].copy_from_slice(&(6999_u32 | 6999 << 14).to_le_bytes());
    assert_eq!(deck(webp), Err(Problem::TooMuchMemory { most: 256 }));
    assert_eq!(deck(b"\0\0\0\x18ftypheic\0\0\0\0"), Err(Problem::FileHeic));
    assert_eq!(deck(b"\0\0\0\x18ftypmp42\0\0\0\0"), Err(Problem::FileUnknown));
    let png = saved(quarters(64, 48), ImageFormat::Png);
    assert!(matches!(deck(&png[..60]), Err(Problem::PictureDamaged { .. })));
}

#[test]
fn a_photo_s_name_is_only_suggested_and_a_bad_file_costs_only_itself() {
    let (photo, mut builder) = (saved(quarters(8, 8), ImageFormat::Png), DeckBuilder::default());
    for name in [
        "Oma_und_Rex.jpg",
        "IMG_2041.JPG",
        "PXL_20240101_1200.MP.jpg",
        "WhatsApp Image 2024-01-01 at 10.00.jpeg",
        "list.csv",
    ] {
        builder.add(name, read(name, &photo, &ListChoices::default()));
        builder.add("bad.png", read("bad.png", b"", &ListChoices::default()));
    }
    let made = builder.finish("").unwrap();
    assert_eq!((&*made.deck.title, crate::texts(&made)), ("Photos", vec![[""; 2]; 5]));
    assert!(!made.deck.to_json().contains("Oma"));
    let suggested: Vec<_> = made.suggestions.iter().map(|it| (it.pair, &*it.text)).collect();
    assert_eq!(suggested, [(0, "Oma und Rex"), (4, "list")]);
    assert_eq!(made.notes, ["bad.png was left out. It is empty."; 5]);
}

#[test]
fn an_export_imports_to_an_equal_deck_and_smuggles_nothing_in() {
    let with = |picture: MediaFile| {
        let pair = Pair { a: Card::new(Some(picture), "Rex".into()), b: Card::new(None, "犬".into()) };
        DeckFile::new("Pets".into(), vec![pair.clone(), Pair::twins(pair.a)])
    };
    let own = card_picture(saved(quarters(800, 600), ImageFormat::Png));
    assert_eq!(deck(with(own.clone()).to_json()).unwrap().deck, with(own.clone()));

    let (start, rest) = own.bytes().split_at(20);
    let comment = [start, &[0xFF, 0xFE, 0, 22], SECRET, rest].concat();
    let trailer = [own.bytes(), SECRET, &[0xFF, 0xD9]].concat();
    for forged in [comment, trailer, from_a_camera(&quarters(64, 48), 1)] {
        assert!(!has(card_picture(with(MediaFile::new(forged)).to_json()).bytes(), SECRET));
    }
    let newer = with(own).to_json().replace("\"flipshift_deck\":1", "\"flipshift_deck\":2");
    assert!(deck(newer).unwrap_err().to_string().contains("a newer Flipshift"));
}
