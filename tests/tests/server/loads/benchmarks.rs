//! Each load at its full size, with the times that it must keep to on a quiet machine.

use flipshift_tests::prelude::*;

use super::{Size::Full, Times, challenges, decks, people, rooms, shares};

const MAX_FLIP_P99: Duration = Duration::from_millis(50);

/// Runs a load, asserts that it held up no other game, and gives the time that it took.
async fn run(name: &str, load: impl Future<Output = Times>) -> Duration {
    println!("{name}:");
    let times = load.await;
    assert!(times.flip_p99 < MAX_FLIP_P99, "{times:?}");
    times.took
}

#[tokio::test]
#[ignore = "a benchmark: scripts/soak neighbours"]
async fn benchmark_rooms() {
    run("60 sockets, one record", rooms::one_record_for_sixty(Full)).await;
    run("60 sockets, as many records", rooms::many_records(Full)).await;
    run("60 downloads", rooms::unread_downloads(Full)).await;
    run("400 refused records", rooms::refused_records(Full)).await;
    run("20 games of 199,990 actions", rooms::waking_long_games(Full)).await;
    run("a chat flood", rooms::chat_flood(Full)).await;
}

#[tokio::test]
#[ignore = "a benchmark: scripts/soak decks"]
async fn benchmark_decks() {
    assert!(run("three bombs", decks::bombs(Full)).await < Duration::from_secs(1));
    assert!(run("12 photos", decks::twelve_photos(Full)).await < Duration::from_secs(5));
    run("8 photos of 50 megapixels at once", decks::largest_photos(Full)).await;
    run("removing decks", decks::removals(Full)).await;
    decks::renames(Full).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "a benchmark: scripts/soak challenges"]
async fn benchmark_challenges() {
    assert!(challenges::class_of_forty().await < Duration::from_secs(5));
    let ((few, few_p99), (many, many_p99)) =
        (challenges::race(100, 20).await, challenges::race(1000, 20).await);
    assert!(few_p99.max(many_p99) < MAX_FLIP_P99);
    assert!(many < 1.1 * few, "{few} and {many} bytes for each entrant");
}

#[tokio::test]
#[ignore = "a benchmark: scripts/soak shares"]
async fn benchmark_shares() {
    let took = run("a client that stalls", shares::photos_beside_a_staller(Full)).await;
    assert!(took < Duration::from_secs(5));
    shares::hall(Full).await;
}

#[tokio::test]
#[ignore = "a benchmark: scripts/soak people"]
async fn benchmark_people() {
    let (few, many) = (people::home_after(10).await, people::home_after(10_000).await);
    assert!(many < 2 * few, "{few:?} and {many:?}");
}

#[tokio::test]
#[ignore = "a benchmark, in scripts/soak"]
async fn benchmark_sheet() {
    const RUNS: usize = 21;
    let schools = [super::sheet::school_of(300, 30).await, super::sheet::school_of(3000, 30).await];
    for (form, ending) in [("JSON", ""), ("CSV", ".csv"), ("a workbook", ".xlsx")] {
        // They take turns, so that a busy machine slows both alike.
        let mut times = [Vec::new(), Vec::new()];
        for _ in 0..RUNS {
            for (school, times) in schools.iter().zip(&mut times) {
                times.push(school.time_sheet(ending).await);
            }
        }
        let [few, many] = times.map(|mut times| *times.select_nth_unstable(RUNS / 2).1);
        let ratio = many.div_duration_f64(few);
        println!("As {form}, 300 pupils take {few:.0?} and 3,000 take {many:.0?}, {ratio:.1} times as long");
        assert!(few < Duration::from_secs(1));
    }
}
