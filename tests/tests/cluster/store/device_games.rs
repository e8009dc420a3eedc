//! The games that devices hand over, on two nodes and through an export.

use flipshift_tests::{device_games::*, players::*};

use crate::support::*;

#[tokio::test]
async fn games_sent_to_two_nodes_at_once_each_count_once_and_in_the_order_that_they_ended() {
    let cluster = Cluster::<2>::start(&[]).await;
    let nodes = cluster.addresses();
    let [ada, bo] = nodes[0].players(["Ada", "Bo"]).await;
    let games = [3, 9, 1, 7, 5, 2, 8, 4].map(|number| won([&ada, &bo], number, 1000 * number));
    let send_twice = async |game: &Value| {
        let (here, there) = tokio::join!(send_game(nodes[0], &ada, game), send_game(nodes[1], &bo, game));
        assert_eq!((here.status + there.status, here.json()), (200 + 201, there.json()));
    };
    join_all(games.iter().map(send_twice)).await;
    for player in [&ada, &bo] {
        let me = nodes[1].signed("GET", "/api/me", player).await.json();
        assert_eq!(column(&me["games"], "ended_at"), json!([1000, 2000, 3000, 4000, 5000, 7000, 8000, 9000]));
    }
}

#[tokio::test]
async fn an_imported_store_still_knows_the_games_that_it_was_sent_and_the_decks_that_were_deleted() {
    let (data, postgres) = (tempdir().unwrap(), Postgres::start());
    let old = start_server(as_store(&data));
    let (ada, deck) = old.deck(Upload::words(2)).await;
    let game = played(json!({"mode": "2048", "size": 3}), &[&ada], 0);
    let id = hand_over(old.address, &ada, &game).await;
    old.signed("DELETE", &deck_path(&deck), &ada).await;

    import(&postgres.url(), &export(as_store(&data))).unwrap();
    let new = start_server(&postgres.url());
    let again = send_game(new.address, &ada, &game).await;
    assert_eq!((again.status, again.json()), (200, json!({"id": id})));
    assert_eq!(new.record(id).await.body, old.record(id).await.body);
    assert_eq!(new.get(&deck_path(&deck)).await.json()["reason"], "deck_deleted");
}
