//! What uploads cost the real server, and a game next door. `scripts/soak decks` runs these at full size.

use std::{
    env, fs,
    io::{Cursor, Write},
    time::{Duration, Instant},
};

use flipshift_tests::{Client, ServerProcess, Upload, get, photo, words};
use futures_util::future::join_all;
use image::{GrayImage, ImageFormat, RgbaImage};
use tempfile::{TempDir, tempdir};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{
    decks::path,
    neighbours::{judge_within, size},
};

async fn server() -> (ServerProcess, TempDir, Client) {
    let data = tempdir().unwrap();
    let server = ServerProcess::start(data.path(), &[]);
    let owner = Client::named(server.address, "Ada").await;
    (server, data, owner)
}

async fn timed<T>(what: &str, limit: Duration, work: impl Future<Output = T>) -> T {
    let start = Instant::now();
    let done = work.await;
    println!("{what}: {:.1?}", start.elapsed());
    assert!(start.elapsed() < size(Duration::MAX, limit));
    done
}

fn saved(picture: impl Into<image::DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// A sound header that claims 32,768 pixels a side.
fn billion_pixels(format: ImageFormat) -> Vec<u8> {
    let mut file = saved(GrayImage::new(32_768, 1), format);
    let (height, bytes): (_, &[u8]) = match format {
        ImageFormat::Png => (20, &[0, 0, 0x80, 0, 8, 0, 0, 0, 0, 0xE1, 0x17, 0xFC, 0xA3]),
        _ => (file.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap() + 5, &[0x80, 0]),
    };
    file[height..height + bytes.len()].copy_from_slice(bytes);
    file
}

fn archive_of(mib: usize) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_level(Some(size(1, 6)));
    archive.start_file("h5p.json", options).unwrap();
    (0..mib).for_each(|_| archive.write_all(&vec![b' '; 1 << 20]).unwrap());
    archive.finish().unwrap().into_inner()
}

#[tokio::test]
async fn a_small_file_that_claims_a_billion_pixels_or_unpacks_to_gigabytes_is_refused() {
    let (server, _data, owner) = server().await;
    let bombs =
        [billion_pixels(ImageFormat::Png), billion_pixels(ImageFormat::Jpeg), archive_of(size(2, 3000))];
    let send_all = async {
        for (bomb, name) in bombs.iter().zip(["PNG", "JPEG", "archive"]) {
            let (upload, what) = (Upload::of(name, bomb), format!("{name} of {} bytes", bomb.len()));
            let reply = timed(&what, Duration::from_secs(1), upload.send(server.address, &owner)).await;
            assert_eq!(reply.status, 413, "{}", reply.body);
        }
    };
    judge_within(100, "three bombs", &server, send_all).await;
}

#[tokio::test]
async fn the_largest_photos_at_once_take_turns() {
    let (server, _data, owner) = server().await;
    let [width, height] = size([816, 612], [8160, 6120]);
    let files = [photo(1, [width, height], None), saved(RgbaImage::new(width, height), ImageFormat::Png)];
    let uploads: Vec<_> = files.iter().cycle().take(8).map(|file| Upload::of("large", file)).collect();
    let all = join_all(uploads.iter().map(|upload| upload.make(server.address, &owner)));
    judge_within(300, "8 photos of 50 megapixels at once", &server, timed("all 8", Duration::MAX, all)).await;
}

#[tokio::test]
async fn twelve_photos_are_soon_a_deck_of_under_a_megabyte() {
    let (server, _data, owner) = server().await;
    let files: Vec<Vec<u8>> = match env::var_os("FLIPSHIFT_PHOTOS") {
        Some(real) => {
            fs::read_dir(real).unwrap().take(12).map(|it| fs::read(it.unwrap().path()).unwrap()).collect()
        }
        None => (0..12).map(|number| photo(number, size([800, 600], [4000, 3000]), None)).collect(),
    };
    let upload = files.iter().fold(Upload::default(), |upload, file| upload.file("IMG.jpg", file));
    let what = format!("12 photos, of {} bytes together", files.iter().map(Vec::len).sum::<usize>());
    let make = timed(&what, Duration::from_secs(5), upload.make(server.address, &owner));
    let deck = judge_within(300, "12 photos", &server, make).await;
    let mut bytes = get(server.address, &path(&deck), &[]).await.bytes.len();
    for pair in deck["pairs"].as_array().unwrap() {
        bytes += get(server.address, &format!("/{}", pair["a"]["picture"].as_str().unwrap()), &[])
            .await
            .bytes
            .len();
    }
    println!("a guest downloads {bytes} bytes");
    assert!(deck["most_pairs"] == 12 && bytes < 1_000_000);
}

#[tokio::test]
#[ignore = "a measurement"]
async fn ten_times_a_list_costs_no_more_than_ten_times_as_much() {
    let (server, _data, owner) = server().await;
    let mut medians = Vec::new();
    for rows in [100, 1000] {
        let (upload, mut times) = (Upload::of("list.csv", words(rows)), Vec::new());
        for _ in 0..41 {
            let start = Instant::now();
            assert_eq!(upload.send(server.address, &owner).await.status, 201);
            times.push(start.elapsed());
        }
        times.sort();
        println!("{rows} rows: median {:.1?}", times[20]);
        medians.push(times[20]);
    }
    assert!(medians[1] <= 10 * medians[0]);
}
