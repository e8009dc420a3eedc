//! Fair shares under load, with the real server's defaults. `scripts/soak shares` runs these at full size.

use std::time::{Duration, Instant};

use fastrand::Rng;
use flipshift_tests::{Client, ServerProcess, Upload, get, get_over, photo};
use futures_util::{StreamExt, future::join_all, stream::FuturesUnordered};
use serde_json::json;
use tempfile::tempdir;
use tokio::{io::AsyncWriteExt, net::TcpStream};

use crate::{
    neighbours::{judge_within, size},
    shares::{begin_download, begin_upload, long_list, status_from},
};

fn photos(size: [u32; 2]) -> Upload {
    (0..12).fold(Upload::default(), |upload, number| upload.file("IMG.jpg", photo(number, size, None)))
}

#[tokio::test]
async fn while_one_client_stalls_uploads_and_downloads_another_saves_twelve_photos() {
    let (data, photos) = (tempdir().unwrap(), photos(size([400, 300], [4000, 3000])));
    let server = ServerProcess::start(data.path(), &[]);
    let (eve, ada) = (Client::named(server.address, "Eve").await, Client::named(server.address, "Ada").await);
    let export =
        format!("/api/decks/{}/export", long_list().make(server.address, &eve).await["id"].as_str().unwrap());
    let [as_eve, as_ada] = [&eve, &ada].map(|it| format!("authorization: Bearer {}", it.token));

    let mut unread = Vec::new();
    loop {
        match begin_download(server.address, &export, &format!("{as_eve}\r\n")).await {
            (200, stream) if unread.len() < 200 => unread.push(stream),
            (status, _) => break assert_eq!(status, 429),
        }
    }
    let (mut stalled, file) = (Vec::new(), vec![b'a'; 45 << 20]);
    for _ in 0..3 {
        let mut upload = begin_upload(server.address, &eve.token).await;
        upload.write_all(&file).await.ok();
        stalled.push(upload);
    }
    let mut answers: FuturesUnordered<_> = stalled.iter_mut().map(status_from).collect();
    assert_eq!(answers.next().await, Some(429));

    let save = async {
        let began = Instant::now();
        photos.make(server.address, &ada).await;
        began.elapsed()
    };
    let took = judge_within(400, "stalled uploads and downloads", &server, save).await;
    println!(
        "Beside {} unread exports and 90 MiB of stalled uploads, 12 photos took {took:.1?}.",
        unread.len()
    );
    assert!(took < size(Duration::MAX, Duration::from_secs(5)));
    assert_eq!(get(server.address, &export, &[&as_ada]).await.status, 200);
}

#[tokio::test]
async fn a_hall_of_300_behind_one_address_opens_a_challenge_with_photos() {
    const HALL: usize = 300;
    const CONNECTIONS_OF_A_BROWSER: usize = 6;

    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let data = tempdir().unwrap();
    let server = ServerProcess::start(data.path(), &[]);
    let (address, mut teacher) = (server.address, Client::named(server.address, "Ada").await);
    let deck = photos([160, 120]).make(address, &teacher).await;
    let game = json!({"mode": "memory", "pairs": 2, "reveal_ms": 0, "deck": deck["id"]});
    let (code, began) = (teacher.challenge(json!({"game": game})).await, Instant::now());

    let pupil = async |number| {
        let mut pupil = Client::named(address, &format!("Pupil {number}")).await;
        assert_eq!(pupil.join("XXXXXX").await["code"], "no_such_room");
        assert_eq!(pupil.standings(&code).await["type"], "challenge");
        assert_eq!(pupil.enter(&code).await["type"], "snapshot");
        assert_eq!(get(address, &crate::decks::path(&deck), &[]).await.status, 200);
        pupil
    };
    let mut pupils = join_all((0..HALL).map(pupil)).await;
    // All are open before any asks, as on a slow link.
    let streams = join_all((0..HALL * CONNECTIONS_OF_A_BROWSER).map(|_| TcpStream::connect(address))).await;
    let fetch = async |(index, stream): (usize, std::io::Result<TcpStream>)| {
        let picture = format!("/{}", deck["pairs"][index % 12]["a"]["picture"].as_str().unwrap());
        assert_eq!(get_over(stream.unwrap(), "test", &picture, &[]).await.status, 200);
    };
    join_all(streams.into_iter().enumerate().map(fetch)).await;
    println!("All {HALL} were in, with their pictures, after {:.1?}.", began.elapsed());

    let play = async |pupil: &mut Client| pupil.finish_attempt(&mut Rng::with_seed(0)).await;
    join_all(pupils.iter_mut().take(size(10, HALL)).map(play)).await;
    assert_eq!(teacher.results(address, &code).await.body.matches("Pupil").count(), HALL);
}
