//! What uploading, renaming and removing decks costs.

use std::{
    env,
    io::{Cursor, Write},
};

use flipshift_tests::prelude::*;
use image::{GrayImage, ImageFormat, Rgb, RgbImage, RgbaImage, imageops};
use tokio::task::spawn_blocking;
use zip::{ZipWriter, write::SimpleFileOptions};

use super::{Size, Times, beside_a_game};

async fn server_and_owner() -> (ServerProcess, TempDir, Client) {
    let (server, data) = ServerProcess::fresh(&[]);
    let owner = server.player("Ada").await;
    (server, data, owner)
}

fn encode(picture: impl Into<image::DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// A picture whose valid header claims 32,768 pixels a side.
fn billion_pixels(format: ImageFormat) -> Vec<u8> {
    let mut file = encode(GrayImage::new(32_768, 1), format);
    let (height, bytes): (_, &[u8]) = match format {
        ImageFormat::Png => (20, &[0, 0, 0x80, 0, 8, 0, 0, 0, 0, 0xE1, 0x17, 0xFC, 0xA3]),
        _ => (file.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap() + 5, &[0x80, 0]),
    };
    file[height..height + bytes.len()].copy_from_slice(bytes);
    file
}

fn archive_of(mib: usize, level: i64) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_level(Some(level));
    archive.start_file("h5p.json", options).unwrap();
    (0..mib).for_each(|_| archive.write_all(&vec![b' '; 1 << 20]).unwrap());
    archive.finish().unwrap().into_inner()
}

#[tokio::test]
async fn a_small_file_that_claims_a_billion_pixels_or_unpacks_to_gigabytes_is_refused() {
    bombs(Size::Short).await;
}

/// The time that this gives is that of the slowest refusal.
pub async fn bombs(size: Size) -> Times {
    let (server, _data, owner) = server_and_owner().await;
    let bombs = [
        billion_pixels(ImageFormat::Png),
        billion_pixels(ImageFormat::Jpeg),
        archive_of(size.pick(2, 3000), size.pick(1, 6)),
    ];
    let send_all = async {
        let mut slowest = Duration::ZERO;
        for (bomb, name) in bombs.iter().zip(["PNG", "JPEG", "archive"]) {
            let (upload, began) = (Upload::of(name, bomb), Instant::now());
            let reply = upload.send(server.address, &owner).await;
            println!("{name} of {} bytes: {:.1?}", bomb.len(), began.elapsed());
            slowest = slowest.max(began.elapsed());
            assert_eq!(reply.status, 413, "{}", reply.body);
        }
        slowest
    };
    let (took, times) = beside_a_game(size, &server, 100, send_all).await;
    Times { took, ..times }
}

#[tokio::test]
async fn the_largest_photos_at_once_take_turns() {
    largest_photos(Size::Short).await;
}

pub async fn largest_photos(size: Size) -> Times {
    let (server, _data, owner) = server_and_owner().await;
    let [width, height] = size.pick([816, 612], [8160, 6120]);
    let files = [photo(1, [width, height], None), encode(RgbaImage::new(width, height), ImageFormat::Png)];
    let uploads: Vec<_> = files.iter().cycle().take(8).map(|file| Upload::of("large", file)).collect();
    let all = join_all(uploads.iter().map(|upload| upload.make(server.address, &owner)));
    beside_a_game(size, &server, 300, all).await.1
}

#[tokio::test]
async fn twelve_photos_are_soon_a_deck_of_under_a_megabyte() {
    twelve_photos(Size::Short).await;
}

pub async fn twelve_photos(size: Size) -> Times {
    let (server, _data, owner) = server_and_owner().await;
    let files: Vec<Vec<u8>> = match env::var_os("FLIPSHIFT_PHOTOS").map(fs::read_dir) {
        Some(real) => real.unwrap().take(12).map(|it| fs::read(it.unwrap().path()).unwrap()).collect(),
        None => (0..12).map(|number| photo(number, size.pick([800, 600], [4000, 3000]), None)).collect(),
    };
    let upload = files.iter().fold(Upload::default(), |upload, file| upload.file("IMG.jpg", file));
    println!("12 photos, of {} bytes together", files.iter().map(Vec::len).sum::<usize>());
    let (deck, times) = beside_a_game(size, &server, 300, upload.make(server.address, &owner)).await;
    let mut bytes = server.get(&deck_path(&deck)).await.bytes.len();
    for pair in 0..12 {
        bytes += server.get(&picture_path(&deck, pair)).await.bytes.len();
    }
    println!("a guest downloads {bytes} bytes");
    assert!(deck["most_pairs"] == 12 && bytes < 1_000_000);
    times
}

#[tokio::test]
#[ignore = "a benchmark: scripts/soak decks"]
async fn benchmark_ten_times_a_list_costs_no_more_than_ten_times_as_much() {
    let (server, _data, owner) = server_and_owner().await;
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

/// A picture of noise, which stays as large as a stored picture can be.
fn noise(seed: u64, side: u32) -> Vec<u8> {
    let mut rng = Rng::with_seed(seed);
    let blocks = RgbImage::from_fn(side / 4, side / 4, |_, _| Rgb([(); 3].map(|()| rng.u8(..))));
    encode(imageops::resize(&blocks, side, side, imageops::Nearest), ImageFormat::Png)
}

fn noisy_deck(photos: u64, size: Size) -> Upload {
    (0..photos)
        .fold(Upload::default(), |upload, number| upload.file("IMG.png", noise(number, size.pick(96, 560))))
}

fn bytes_in(folder: &Path) -> u64 {
    fs::read_dir(folder).unwrap().map(|file| file.unwrap().metadata().unwrap().len()).sum()
}

#[tokio::test]
async fn renaming_a_played_deck_stores_none_of_its_photos_again() {
    renames(Size::Short).await;
}

pub async fn renames(size: Size) {
    let (server, data, owner) = server_and_owner().await;
    let (photos, renames) = size.pick((12, 20), (100, 300));
    let deck = noisy_deck(photos, size).make(server.address, &owner).await;
    let restart = |server: ServerProcess| {
        assert!(server.stop_with("TERM").success());
        (bytes_in(data.path()), ServerProcess::start(data.path(), &["--no-rate-limits"]))
    };
    let (before, server) = restart(server);
    let mut player = server.player("Bo").await;
    let game = json!({"mode": "memory", "deck": deck["id"], "pairs": photos.min(50)});
    for number in 0..renames {
        assert_eq!(player.ask(json!({"type": "create", "game": game, "seats": 1})).await["phase"], "playing");
        player.ask(bare("resign")).await;
        let rename = Upload::default().replacing(&deck).field("title", &format!("Take {number}"));
        rename.make(server.address, &owner).await;
    }
    let (running, (stopped, _server)) = (bytes_in(data.path()), restart(server));
    let [running, stopped] = [running, stopped].map(|bytes| bytes.saturating_sub(before));
    println!(
        "{renames} games and renames of {photos} photos in {before} bytes add {stopped} bytes, and {running} with the log"
    );
    assert!(stopped < size.pick(before / 2, 20 << 20) && running < 20 << 20);
}

#[tokio::test]
async fn removing_decks_holds_up_no_game_and_frees_their_space() {
    removals(Size::Short).await;
}

pub async fn removals(size: Size) -> Times {
    let (server, data) = ServerProcess::fresh(&["--no-rate-limits"]);
    let (_owner, deck) = server.deck(noisy_deck(size.pick(30, 100), size)).await;
    let copy = Upload::of("copy", server.get(&format!("{}/export", deck_path(&deck))).await.bytes);
    // Each has an owner of its own, so that none shares a picture.
    let store_a_copy = async || copy.make(server.address, &server.player("Bo").await).await;
    let (database, mut decks) = (data.path().join("flipshift.db"), Vec::new());
    let stored_mib = || fs::metadata(&database).unwrap().len() >> 20;
    while decks.len() < 2 || stored_mib() < size.pick(0, 510) {
        decks.push(store_a_copy().await);
    }
    let (before, folder, count) = (bytes_in(data.path()), data.path().to_owned(), decks.len());
    let remove_all = spawn_blocking(move || {
        let remove = |deck| {
            run_command(server_command(&folder).args(["remove-deck", deck_id(deck)])).unwrap();
            bytes_in(&folder)
        };
        decks.iter().map(remove).max().unwrap()
    });
    println!("removing {count} decks of {} MiB", stored_mib());
    let (peak, times) = beside_a_game(size, &server, 300, async { remove_all.await.unwrap() }).await;
    for _ in 0..count {
        store_a_copy().await;
    }
    let after = bytes_in(data.path());
    println!("on disk: {before} bytes before, at most {peak} meanwhile, {after} with as many decks again");
    assert!(peak.max(after) < before + (16 << 20));
    times
}
