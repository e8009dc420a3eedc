//! Files to make decks from, and the request that sends them.

use std::{f32::consts::TAU, net::SocketAddr};

use flipshift_protocol::recording_file;
use image::{ExtendedColorType, ImageEncoder, Rgb, RgbImage, codecs::jpeg::JpegEncoder};
use serde_json::Value;

use crate::{Client, Reply, request};

const BOUNDARY: &str = "c0ffee-c0ffee";

/// A multipart form.
#[derive(Clone, Default)]
pub struct Upload(Vec<u8>);

impl Upload {
    pub fn of(name: &str, file: impl AsRef<[u8]>) -> Self {
        Self::default().file(name, file)
    }

    /// A file with a list of [`words`].
    pub fn words(pairs: usize) -> Self {
        Self::of("a.csv", words(pairs))
    }

    pub fn file(self, name: &str, file: impl AsRef<[u8]>) -> Self {
        self.part(&format!("name=\"file\"; filename=\"{name}\""), file.as_ref())
    }

    pub fn field(self, name: &str, value: &str) -> Self {
        self.part(&format!("name=\"{name}\""), value.as_bytes())
    }

    /// Makes this the next version of `deck`.
    pub fn replacing(self, deck: &Value) -> Self {
        self.field("replaces", deck_id(deck))
    }

    fn part(mut self, names: &str, content: &[u8]) -> Self {
        let head = format!("--{BOUNDARY}\r\nContent-Disposition: form-data; {names}\r\n\r\n");
        self.0.extend([head.as_bytes(), content, b"\r\n"].concat());
        self
    }

    pub async fn to(&self, server: SocketAddr, path: &str, token: &str) -> Reply {
        let kind = format!("content-type: multipart/form-data; boundary={BOUNDARY}");
        let body = [&self.0, format!("--{BOUNDARY}--\r\n").as_bytes()].concat();
        request(server, "POST", path, &[&kind, &format!("authorization: Bearer {token}")], body).await
    }

    pub async fn send(&self, server: SocketAddr, owner: &Client) -> Reply {
        self.to(server, "/api/decks", &owner.token).await
    }

    /// Uploads the form, which must succeed, and gives the deck.
    pub async fn make(&self, server: SocketAddr, owner: &Client) -> Value {
        let reply = self.send(server, owner).await;
        assert_eq!(reply.status, 201, "{}", reply.body);
        reply.json()
    }
}

pub fn deck_id(deck: &Value) -> &str {
    deck["id"].as_str().expect("a deck has an id")
}

pub fn deck_path(deck: &Value) -> String {
    format!("/api/decks/{}", deck_id(deck))
}

/// The path of the picture on the first side of a pair.
pub fn picture_path(deck: &Value, pair: usize) -> String {
    format!("/{}", deck["pairs"][pair]["a"]["picture"].as_str().expect("the pair has a picture"))
}

/// The path of the clip on the first side of a pair.
pub fn sound_path(deck: &Value, pair: usize) -> String {
    format!("/{}", deck["pairs"][pair]["a"]["sound"].as_str().expect("the pair has a clip"))
}

/// A WAV file of a tone of 300 Hz, and 50 Hz more for each `number`.
pub fn recording(number: u32, seconds: f32) -> Vec<u8> {
    const RATE: u32 = 8000;
    let at = |index: u32| (TAU * (index * (300 + 50 * number) % RATE) as f32 / RATE as f32).sin() / 2.0;
    recording_file(&Vec::from_iter((0..(seconds * RATE as f32) as u32).map(at)), RATE)
}

/// An upload of tiny photos that all differ.
pub fn photos(count: u32) -> Upload {
    (0..count).fold(Upload::default(), |form, number| form.file("IMG_1.jpg", photo(number, [40, 30], None)))
}

/// A list whose pairs are `mot 0` and `word 0`, and so on.
pub fn words(pairs: usize) -> String {
    (0..pairs).map(|pair| format!("mot {pair},word {pair}\n")).collect()
}

/// A JPEG of a disc on a slope of colour, which differs with `number`. `exif` is a TIFF structure.
pub fn photo(number: u32, [width, height]: [u32; 2], exif: Option<Vec<u8>>) -> Vec<u8> {
    let colour = |hue: u32| {
        [0, 1, 2].map(|channel| (127.0 + 127.0 * (hue as f32 * 2.4 + channel as f32 * 2.1).cos()) as u32)
    };
    let (ground, disc) = (colour(number), colour(number + 17));
    let (centre, radius) = ([width / 2, height * (1 + number % 3) / 4], width.min(height) / (3 + number % 4));
    let pixels = RgbImage::from_fn(width, height, |x, y| {
        let is_inside = x.abs_diff(centre[0]).pow(2) + y.abs_diff(centre[1]).pow(2) < radius.pow(2);
        let shade = |value| value * (height + y) / (2 * height);
        Rgb(if is_inside { disc } else { ground.map(shade) }.map(|value| value as u8))
    });
    let mut jpeg = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut jpeg, 90);
    exif.into_iter().for_each(|exif| encoder.set_exif_metadata(exif).expect("a JPEG takes it"));
    encoder.write_image(&pixels, width, height, ExtendedColorType::Rgb8).expect("it fits a JPEG");
    jpeg
}
