//! What Home asks for, after few games and after many.

use flipshift_tests::{players::*, prelude::*};

const FRIENDS: usize = 5;

/// Has Ada win so many games against her friends. Gives the median time of her list, overview and one rivalry.
pub async fn home_after(games: usize) -> Duration {
    let (server, _data) = ServerProcess::fresh(&["--no-rate-limits"]);
    let mut ada = server.player("Ada").await;
    for _ in 0..FRIENDS {
        let mut friend = server.player("Bo").await;
        beat(&mut ada, &mut friend).await;
        for _ in 1..games / FRIENDS {
            rematch(&mut ada, &mut friend).await;
            win(&mut ada, &mut friend).await;
        }
    }
    assert_eq!(column(&people(&mut ada).await, "won"), json!(vec![games / FRIENDS; FRIENDS]));
    assert_eq!(overview(&mut ada).await["finished_games"], games);

    let page = json!({"type": "rivalry", "with": latest_friend(&mut ada).await});
    let (mut home, mut times) = (server.log_in("Ada", &ada.token).await, Vec::new());
    for _ in 0..101 {
        let began = Instant::now();
        for question in [&bare("people"), &bare("overview"), &page] {
            assert_eq!(home.ask(question).await["type"], question["type"]);
        }
        times.push(began.elapsed());
    }
    times.sort();
    let median = times[times.len() / 2];
    println!("after {games} games, Home's three answers take {median:.1?}");
    median
}

#[tokio::test]
async fn home_counts_every_game_against_every_friend() {
    home_after(60).await;
}
