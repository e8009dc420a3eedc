//! A person's answers on a server.

use flipshift_protocol::{PracticeAnswer, PracticeList};

use super::*;

#[tokio::test]
async fn an_answer_counts_once_is_its_person_s_alone_and_outlasts_a_restart_and_an_edit() {
    let server = TestServer::start().await;
    let ((ada, deck, mut socket), day) = (teacher_with_deck(&server, 4).await, today());
    let first = ada.round(&deck, day - 1, &[3]).await;
    let phone = Caller::of(server.address, &add_device(server.address, &mut socket, false).await);
    let again = join_all([&ada, &phone].map(|device| device.send_answers(&deck, &first))).await;
    assert!(again.iter().all(|it| it.status == 204));
    phone.round(&deck, day, &[]).await;
    assert_eq!(Caller::new(server.address).await.practice(&deck, day).await.progress.met, 0);
    edit(&server, &socket, &deck, "neuf,new\nWord 2,Mot 2\nmot 1,other\nmot 3,word 3\nmot 0,word 0").await;

    let server = server.restart().await;
    let ada = Caller { server: server.address, ..ada };
    let practice = ada.practice(&deck, day).await;
    assert_eq!(
        (practice.boxes, practice.days),
        (vec![None, Some(2), None, Some(1), Some(2)], vec![day - 1, day])
    );
    assert_eq!(practice.round.new, [0, 2]);
    let PracticeList { decks } = ada.get(&format!("/api/practice?today={}", day + 1)).await.parse();
    assert_eq!(Vec::from_iter(decks.iter().map(|it| (it.pairs, it.known, it.due))), [(5, 2, 1)]);
    assert_eq!(ada.get("/api/answers").await.json()["decks"][0]["answers"], 8);
    assert_eq!(ada.get(&format!("/api/answers/{deck}")).await.json()["answers"][0], json!(first[0]));
}

#[tokio::test]
async fn a_ready_deck_can_be_practised_and_its_pictures_are_the_choices() {
    let server = TestServer::start().await;
    let (ada, ready) = (Caller::new(server.address).await, server.get("/api/decks/ready").await.json());
    let counting = deck_id(&ready["decks"][0]);
    let (deck, practice) =
        (server.get(&format!("/api/decks/{counting}")).await.json(), ada.practice(counting, today()).await);
    for question in &practice.round.questions {
        assert!(
            deck["pairs"][usize::from(question.pair)][text(&json!(question.shown.other()))]["picture"]
                .is_string()
        );
    }
    ada.round(counting, today(), &[]).await;
    assert_eq!(ada.practice(counting, today()).await.progress.met, 5);
}

#[tokio::test]
async fn answers_are_in_a_person_s_data_and_go_with_the_person_or_the_deck() {
    let server = TestServer::start().await;
    let (teacher, deck, _) = teacher_with_deck(&server, 4).await;
    let code = teacher.set(&deck, "Week 1").await;
    let [ada, bo] = [
        Caller::pupil(server.address, &code, "Ada Real").await,
        Caller::pupil(server.address, &code, "Bo").await,
    ];
    let (given, _) = tokio::join!(ada.round(&deck, today(), &[0]), bo.round(&deck, today(), &[]));
    let data = ada.get("/api/me").await;
    assert_eq!(data.json()["practice"][0]["answers"], json!(given));
    assert_eq!(fields(&data.json()["homework"][0], ["title", "name"]), json!(["Week 1", "Ada Real"]));
    assert!(data.json()["homework"][0]["effort"]["days"] == 1 && !data.body.contains("\"Bo\""));

    assert_eq!(ada.send("DELETE", "/api/me", "").await.status, 204);
    assert_eq!((server.count("answers"), teacher.class(&code).await), (4, vec!["Bo 1 0/4".to_owned()]));
    assert_eq!(teacher.send("DELETE", "/api/me", "").await.status, 204);
    assert_eq!((server.count("homework"), server.count("pupils")), (0, 0));
    assert_eq!(refusal(bo.send_answers(&deck, &given).await), (404, "deck_deleted".into()));
    assert_eq!((bo.get("/api/answers").await.json(), server.count("answers")), (json!({"decks": []}), 0));
}

#[tokio::test]
async fn bad_answers_are_refused_whole_with_the_cause_and_a_deck_s_answers_have_a_limit() {
    let server = TestServer::unlimited().await;
    let (ada, deck, _) = teacher_with_deck(&server, 4).await;
    let (good, path) =
        (answers_to(&ada.practice(&deck, today()).await, &[])[0], format!("/api/answers/{deck}"));
    for (body, status, cause) in [
        (json!({"answers": [good, PracticeAnswer { at: u64::MAX, ..good }]}), 400, "Answer 1 "),
        (json!({"answers": [PracticeAnswer { day: i64::MIN, ..good }]}), 400, "Answer 0 "),
        (json!({"answers": [{"id": 1}]}), 400, "missing field `pair`"),
        (json!({"answers": vec![good; 501]}), 413, "at most 500"),
        (json!({"answers": [], "note": "x".repeat(200_000)}), 413, "131072 bytes"),
    ] {
        let reply = ada.send("POST", &path, body).await;
        assert_eq!(reply.status, status, "{}", reply.body);
        assert_contains(&text(&reply.json()["message"]), cause);
    }
    assert_eq!(ada.get(&format!("/api/practice/{deck}?today=9223372036854775807")).await.status, 400);
    assert_eq!(
        (ada.get("/api/practice/none").await.status, server.status("/api/practice").await),
        (404, 401)
    );
    assert_eq!(server.count("answers"), 0);

    let last = PracticeAnswer { at: PracticeAnswer::MAX_NUMBER, day: *PracticeAnswer::DAYS.end(), ..good };
    assert_eq!(
        ada.send("POST", &path, json!({"answers": [last, last], "today": i64::MAX})).await.status,
        204
    );
    ada.round(&deck, today(), &[]).await;
    let numbers = "n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 49995)";
    let copies = format!(
        "SELECT player, deck, 1000000000 + i, pair, 0, 0, 1, NULL FROM n, answers WHERE id = {}",
        last.id
    );
    server.sql(&format!("WITH RECURSIVE {numbers} INSERT INTO answers {copies}"));
    let refused = ada.send_answers(&deck, &[PracticeAnswer { id: 1, ..good }]).await;
    assert_eq!(refusal(refused), (413, "too_much_practice".into()));
}
