//! Homework across nodes.

use flipshift_tests::practice::*;

use crate::support::*;

#[tokio::test]
async fn pupils_who_join_and_answer_on_two_nodes_at_once_are_each_counted_once_on_both() {
    let cluster = Cluster::<2>::start(&[]).await;
    let nodes = cluster.addresses();
    let (owner, deck) = nodes[0].deck(Upload::words(4)).await;
    let (teacher, deck) = (Caller::of(nodes[0], &owner), deck_id(&deck));
    let code = teacher.set(deck, "Week 1").await;
    join_all((10..22).map(async |number| {
        let pupil = Caller::new(nodes[number % 2]).await;
        let (devices, name) =
            (nodes.map(|server| Caller { server, ..pupil.clone() }), format!("Kim {number}"));
        join_all(devices.iter().map(|device| device.join(&code, &name))).await;
        for day in [today(), today() + 1] {
            let answers = answers_to(&pupil.practice(deck, day).await, &[2]);
            let halves = devices.iter().zip([&answers[..3], &answers[1..]]);
            let replies = join_all(halves.map(|(device, half)| device.send_answers(deck, half))).await;
            assert!(replies.iter().all(|it| it.status == 204), "{replies:?}");
        }
    }))
    .await;
    for server in nodes {
        let teacher = Caller { server, ..teacher.clone() };
        assert_eq!(teacher.class(&code).await, Vec::from_iter((10..22).map(|it| format!("Kim {it} 2 3/4"))));
        assert_eq!(teacher.homework(&code).await.wrong[0].times, 24);
        assert_eq!(teacher.get("/api/me/results.csv").await.body.lines().count(), 13);
    }
}
