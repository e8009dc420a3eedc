//! One challenge across nodes.

use flipshift_protocol::Phase;
use flipshift_tests::legal_move;

use crate::support::*;

#[tokio::test]
async fn attempts_that_end_as_another_node_closes_have_one_outcome_in_the_standings_and_the_histories() {
    let cluster = Cluster::<2>::start(&[]).await;
    let nodes = cluster.addresses();
    let mut owner = nodes[1].player("Cy").await;
    let code = owner.challenge(json!({"game": quick_memory()})).await;
    let mut class = join_all((0..12).map(|_| Client::entrant(nodes[0], "Kim", &code))).await;
    let mut rng = Rng::with_seed(0);
    for pupil in &mut class {
        while pupil.view().seat(0).unwrap().score == 0 || pupil.view().ply % 2 == 0 {
            pupil.move_once(&mut rng).await;
        }
    }
    let last_move = async |pupil: &mut Client| {
        if let Some(last) = legal_move(pupil.view(), &mut Rng::with_seed(0)) {
            pupil.send(last.to_json()).await;
        }
        while pupil.view().phase != Phase::Finished {
            pupil.next().await;
        }
    };
    // The first ends before the close, and the last four after it. The others race it.
    let (racing, late) = class.split_at_mut(8);
    last_move(&mut racing[0]).await;
    let close = owner.ask(about("close_challenge", &code));
    let (closed, _) = tokio::join!(close, join_all(racing.iter_mut().map(last_move)));
    join_all(late.iter_mut().map(last_move)).await;

    let mut finishers = 0;
    for pupil in &mut class {
        let has_cleared = json!(pupil.view().reason) == "cleared";
        let bests = pupil.ask_until(bare("results"), |it| it["type"] == "results").await["bests"].take();
        let seen = pupil.standings(&code).await;
        let own = seen["standings"].as_array().unwrap().iter().find(|row| row["you"] == true).unwrap();
        assert_eq!(own["finished"], has_cleared);
        assert_eq!(bests.as_array().unwrap().len(), usize::from(has_cleared));
        finishers += usize::from(has_cleared);
    }
    assert!(closed["finishers"] == finishers && (1..=8).contains(&finishers), "{closed}");
}

#[tokio::test]
async fn a_race_is_started_followed_and_closed_across_nodes_and_outlives_one_of_them() {
    let mut cluster = Cluster::<2>::start(&[]).await;
    let nodes = cluster.addresses();
    let mut owner = nodes[1].player("Cy").await;
    let code = owner.challenge(json!({"game": memory(3), "hold": true})).await;
    let mut class = join_all((0..20).map(|number| Client::entrant(nodes[number % 2], "Kim", &code))).await;
    let seen = owner.ask(about("start_challenge", &code)).await;
    assert_eq!((&seen["entrants"], &seen["standings"][19]["name"]), (&json!(20), &json!("Kim 20")));
    join_all(class.iter_mut().map(async |pupil| pupil.move_once(&mut Rng::with_seed(0)).await)).await;
    owner.standings(&code).await;
    class[0].finish_attempt(&mut Rng::with_seed(0)).await;
    owner.until(|it| it["finishers"] == 1).await;

    // Entering again through the other node is relayed to the room, and after a kill takes it over.
    let [doomed, other_node] = &mut cluster.nodes;
    let enter_at = async |pupil: &Client| {
        let mut again = other_node.log_in("Kim", &pupil.token).await;
        assert_eq!(again.enter(&code).await["ply"], pupil.view().ply);
        again
    };
    enter_at(&class[2]).await;
    doomed.kill();
    enter_at(&class[4]).await.finish_attempt(&mut Rng::with_seed(0)).await;
    doomed.start().await;
    let mut elsewhere = doomed.log_in("Cy", &owner.token).await;
    assert_eq!(elsewhere.ask(about("close_challenge", &code)).await["finishers"], 2);
    assert_eq!(class[1].next().await["events"][0]["reason"], "closed");
    assert_eq!(class[1].view().phase, Phase::Finished);
    assert_eq!(elsewhere.results(nodes[0], &code).await.body.lines().count(), 21);

    let mut other = nodes[1].player("Di").await;
    let (here, there) = tokio::join!(elsewhere.ask(bare("today")), other.ask(bare("today")));
    assert!(here["code"].is_string() && here["code"] == there["code"]);
}
