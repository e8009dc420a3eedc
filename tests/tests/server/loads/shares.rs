//! Fair shares under load, with the default limits.

use flipshift_tests::{begin_download, begin_upload, get_over, prelude::*, status_from};
use futures_util::{StreamExt, stream::FuturesUnordered};
use tokio::{io::AsyncWriteExt, net::TcpStream};

use super::{Size, Times, beside_a_game};
use crate::decks::long_list;

fn twelve_photos(size: [u32; 2]) -> Upload {
    (0..12).fold(Upload::default(), |upload, number| upload.file("IMG.jpg", photo(number, size, None)))
}

#[tokio::test]
async fn while_one_client_stalls_uploads_and_downloads_another_saves_twelve_photos() {
    photos_beside_a_staller(Size::Short).await;
}

pub async fn photos_beside_a_staller(size: Size) -> Times {
    let photos = twelve_photos(size.pick([400, 300], [4000, 3000]));
    let (server, _data) = ServerProcess::fresh(&[]);
    let [eve, ada] = server.players(["Eve", "Ada"]).await;
    let export = deck_path(&long_list().make(server.address, &eve).await) + "/export";
    let [as_eve, as_ada] = [&eve, &ada].map(Client::authorization);

    let mut unread = Vec::new();
    loop {
        match begin_download(server.address, &export, &[&as_eve]).await {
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

    println!("12 photos, beside {} unread exports and 90 MiB of stalled uploads", unread.len());
    let (_, times) = beside_a_game(size, &server, 400, photos.make(server.address, &ada)).await;
    assert_eq!(get(server.address, &export, &[&as_ada]).await.status, 200);
    times
}

#[tokio::test]
async fn a_hall_of_300_behind_one_address_opens_a_challenge_with_photos() {
    hall(Size::Short).await;
}

pub async fn hall(size: Size) {
    const HALL: usize = 300;
    const CONNECTIONS_OF_A_BROWSER: usize = 6;

    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let (server, _data) = ServerProcess::fresh(&[]);
    let (address, mut teacher) = (server.address, server.player("Ada").await);
    let deck = twelve_photos([160, 120]).make(address, &teacher).await;
    let game = json!({"mode": "memory", "pairs": 2, "reveal_ms": 0, "deck": deck["id"]});
    let (code, began) = (teacher.challenge(json!({"game": game})).await, Instant::now());

    let pupil = async |number| {
        let mut pupil = address.player(&format!("Pupil {number}")).await;
        assert_eq!(pupil.join("XXXXXX").await["code"], "no_such_room");
        assert_eq!(pupil.standings(&code).await["type"], "challenge");
        assert_eq!(pupil.enter(&code).await["type"], "snapshot");
        assert_eq!(address.get(&deck_path(&deck)).await.status, 200);
        pupil
    };
    let mut pupils = join_all((0..HALL).map(pupil)).await;
    // All are open before any asks, as on a slow link.
    let streams = join_all((0..HALL * CONNECTIONS_OF_A_BROWSER).map(|_| TcpStream::connect(address))).await;
    let fetch = async |(index, stream): (usize, std::io::Result<TcpStream>)| {
        let picture = picture_path(&deck, index % 12);
        assert_eq!(get_over(stream.unwrap(), "test", &picture, &[]).await.status, 200);
    };
    join_all(streams.into_iter().enumerate().map(fetch)).await;
    println!("All {HALL} were in, with their pictures, after {:.1?}.", began.elapsed());

    let play = async |pupil: &mut Client| pupil.finish_attempt(&mut Rng::with_seed(0)).await;
    join_all(pupils.iter_mut().take(size.pick(10, HALL)).map(play)).await;
    assert_eq!(teacher.results(address, &code).await.body.matches("Pupil").count(), HALL);
}
