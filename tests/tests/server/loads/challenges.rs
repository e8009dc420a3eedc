//! Crowds in one challenge.

use flipshift_protocol::Phase;
use flipshift_tests::prelude::*;
use tokio::time::timeout_at;

fn rows(challenge: &Value) -> Vec<[&Value; 4]> {
    let rows = challenge["standings"].as_array().unwrap().iter();
    rows.map(|it| [&it["name"], &it["rank"], &it["turns"], &it["score"]]).collect()
}

#[tokio::test]
async fn a_class_of_forty_behind_one_address_loses_no_move_and_no_place_to_a_kill() {
    class_of_forty().await;
}

/// Gives the time that the forty took to enter.
pub async fn class_of_forty() -> Duration {
    let (server, data) = ServerProcess::fresh(&[]);
    let (mut owner, code) =
        server.challenge(json!({"game": {"mode": "shift", "pairs": 3, "reveal_ms": 0}})).await;
    let (names, began): (Vec<_>, _) =
        ((0..40).map(|number| format!("Pupil {number}")).collect(), Instant::now());
    let mut class = join_all(names.iter().map(|name| server.entrant(name, &code))).await;
    let entering = began.elapsed();
    println!("40 entered in {entering:.1?}");
    join_all((0..).zip(&mut class).map(async |(number, pupil)| {
        let mut rng = Rng::with_seed(number);
        while pupil.view().ply < number && pupil.view().phase == Phase::Playing {
            pupil.move_once(&mut rng).await;
        }
    }))
    .await;
    let before = owner.standings(&code).await;
    assert!((1..40).contains(&before["finishers"].as_u64().unwrap()));

    drop(server);
    let server = ServerProcess::start(data.path(), &[]);
    let mut back = server.log_in("Cy", &owner.token).await;
    assert_eq!(rows(&back.standings(&code).await), rows(&before));
    join_all(class.iter().map(async |pupil| {
        let mut again = pupil.again(server.address).await;
        assert_eq!((again.view().ply, &again.view().board), (pupil.view().ply, &pupil.view().board));
        again.finish_attempt(&mut Rng::with_seed(0)).await;
    }))
    .await;
    assert_eq!(back.standings(&code).await["finishers"], 40);
    entering
}

/// Everyone follows the standings and flips twice a second. Gives the bytes of standings that each gets a second,
/// and the 99th percentile of a flip's delay.
pub async fn race(entrants: u64, seconds: u64) -> (f64, Duration) {
    let (server, _data) = ServerProcess::fresh(&["--no-rate-limits"]);
    let (mut owner, code) = server.challenge(json!({"game": memory(18)})).await;
    let (address, code, began) = (server.address, &code, Instant::now());
    let mut crowd = join_all((0..entrants).map(async |number| {
        let mut entrant = Client::entrant(address, &format!("Pupil {number}"), code).await;
        entrant.ask(about("standings", code)).await;
        entrant
    }))
    .await;
    let entering = began.elapsed();
    // The standings that were sent while the crowd entered are not part of the race.
    join_all(crowd.iter_mut().map(Client::catch_up)).await;
    let (start, end) = (Instant::now(), Instant::now() + Duration::from_secs(seconds));
    let play = |(number, entrant): (u64, Client)| {
        tokio::spawn(play_until(entrant, start + PACE * number as u32 / entrants as u32, end))
    };
    let (mut delays, mut bytes) = (Vec::new(), 0);
    for played in join_all((0..).zip(crowd).map(play)).await {
        let (own_delays, own_bytes) = played.unwrap();
        delays.extend(own_delays);
        bytes += own_bytes;
    }
    delays.sort();
    let peak = server.peak_memory_kib() >> 10;
    let (p50, p99) = (delays[delays.len() / 2], delays[delays.len() * 99 / 100]);
    let each = bytes as f64 / entrants as f64 / start.elapsed().as_secs_f64().max(seconds as f64);
    println!(
        "{entrants} entered in {entering:.1?}; {} flips, p50 {p50:.1?}, p99 {p99:.1?}; {each:.0} bytes of standings each a second; peak {peak} MiB",
        delays.len()
    );
    assert_eq!(owner.standings(code).await["entrants"], entrants);
    (each, p99)
}

const PACE: Duration = Duration::from_millis(500);

/// A delay counts from when its flip was due. The standings are only measured, as reading them would cost this
/// process more than sending them costs the server.
async fn play_until(mut entrant: Client, first: Instant, end: Instant) -> (Vec<Duration>, usize) {
    let (mut rng, mut delays, mut bytes) = (Rng::with_seed(0), Vec::new(), 0);
    for due in (0..).map(|number| first + PACE * number).take_while(|&due| due < end) {
        timeout_at(due.into(), entrant.next_beside_standings(&mut bytes)).await.unwrap_err();
        entrant.send_random_move(&mut rng).await;
        assert_eq!(entrant.next_beside_standings(&mut bytes).await["type"], "events");
        delays.push(due.elapsed());
    }
    (delays, bytes)
}

#[tokio::test(flavor = "multi_thread")]
async fn the_standings_traffic_grows_no_faster_than_the_entrants() {
    for entrants in [55, 165] {
        let (bytes, _) = race(entrants, 2).await;
        assert!(bytes < 7000.0, "{bytes} bytes for each of {entrants} entrants");
    }
}
