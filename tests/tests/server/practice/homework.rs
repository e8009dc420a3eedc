//! Setting homework, joining it, and who sees what.

use flipshift_protocol::WrongPair;

use super::*;
use crate::DAY_MS;

#[tokio::test]
async fn a_teacher_sees_the_class_and_its_hardest_pairs_and_a_pupil_only_themself() {
    let server = TestServer::start().await;
    let ((teacher, deck, mut socket), day) = (teacher_with_deck(&server, 6).await, today());
    let code = teacher.set(&deck, "").await;
    let [zoe, ada, other_ada] = [
        Caller::pupil(server.address, &code, " Zoë ").await,
        Caller::pupil(server.address, &code, "Ada").await,
        Caller::pupil(server.address, &code, "ada").await,
    ];
    for (day, wrong) in [(day, &[1, 4][..]), (day + 1, &[4]), (day + 4, &[4])] {
        ada.round(&deck, day, wrong).await;
    }
    zoe.round(&deck, day, &[4, 5]).await;
    assert_eq!(teacher.class(&code).await, ["Ada 3 5/6", "ada 2 0 0/6", "Zoë 1 0/6"]);
    let seen = teacher.homework(&code).await;
    let wrong = |pair, pupils, times| WrongPair { pair, pupils, times };
    assert_eq!(seen.wrong, [wrong(4, 2, 4), wrong(5, 1, 1), wrong(1, 0, 1)]);
    assert_eq!((seen.pupils[0].effort.last_day, &seen.hardest[..]), (Some(day + 4), &[4, 5, 1, 0][..]));

    let own = zoe.get(&format!("/api/homework/{code}")).await;
    assert!(!own.body.contains("Ada") && !own.body.contains("wrong"), "{}", own.body);
    assert_eq!(zoe.class(&code).await, ["Zoë 1 0/6"]);
    assert!(Caller::new(server.address).await.class(&code).await.is_empty());
    for (method, path) in [("DELETE", ""), ("DELETE", "/pupils/2"), ("PUT", "/until")] {
        let refused = zoe.send(method, &format!("/api/homework/{code}{path}"), json!({"until": day})).await;
        assert_eq!(refusal(refused), (403, "not_teacher".into()));
    }
    other_ada.join(&code, "Ada Maria Fernanda de Oliveira Santos").await;
    assert_eq!(zoe.send("DELETE", &format!("/api/homework/{code}/pupils/1"), "").await.status, 204);
    assert_eq!(teacher.class(&code).await, ["Ada 3 5/6", "Ada Maria Fernanda de Oliveira Santos 0 0/6"]);
    assert_eq!(zoe.join(&code, "Zoë").await.json()["pupils"][0]["number"], 4);
    assert_eq!(teacher.class(&code).await[2], "Zoë 1 0/6");

    let game = json!({"mode": "memory", "pairs": 4, "deck": seen.version, "only": seen.hardest});
    let challenge = socket.challenge(json!({"game": game})).await;
    let mut faces = server.entrant("Kim", &challenge).await.view().faces.clone();
    faces.sort_unstable();
    assert_eq!(faces, [0, 1, 4, 5]);
    assert_eq!(socket.ask(json!({"type": "join", "room": code})).await["reason"], "code_of_homework");
    assert_eq!(fields(&overview(&mut socket).await["homework"][0], ["code", "yours"]), json!([code, true]));
}

#[tokio::test]
async fn an_edit_reaches_open_homework_and_the_results_of_closed_homework_stand() {
    let server = TestServer::start().await;
    let ((teacher, deck, socket), day) = (teacher_with_deck(&server, 4).await, today());
    let code = teacher.set(&deck, "Week 1").await;
    server.sql("UPDATE homework SET first_day = first_day - 10");
    let ada = Caller::pupil(server.address, &code, "Ada").await;
    for day in [day - 10, day - 9] {
        ada.round(&deck, day, &[]).await;
    }
    edit(&server, &socket, &deck, &words(5).replace("word 0", "zero")).await;
    assert_eq!(teacher.class(&code).await, ["Ada 2 3/5"]);
    assert_eq!(teacher.get(&format!("/api/decks/{deck}/uses")).await.json()["homework"], 1);

    let offline = answers_to(&ada.practice(&deck, day - 6).await, &[1]);
    let until = async |until| {
        teacher.send("PUT", &format!("/api/homework/{code}/until"), json!({"until": until})).await
    };
    assert_eq!(until(day - 5).await.json()["open"], false);
    assert_eq!(refusal(until(day - 11).await), (422, "homework_date".into()));
    assert_eq!(
        refusal(Caller::new(server.address).await.join(&code, "Late").await),
        (403, "homework_closed".into())
    );
    // What was done in time counts when it arrives, and what is done later never does.
    ada.send_answers(&deck, &offline).await;
    assert_eq!(teacher.class(&code).await, ["Ada 3 2/5"]);
    edit(&server, &socket, &deck, "a,b\nc,d").await;
    ada.round(&deck, day, &[]).await;
    assert_eq!(teacher.class(&code).await, ["Ada 3 2/5"]);
    assert_eq!(teacher.send("DELETE", &format!("/api/decks/{deck}"), "").await.status, 204);
    assert_eq!(
        (teacher.class(&code).await, teacher.homework(&code).await.version),
        (vec!["Ada 3 2/5".into()], None)
    );
}

#[tokio::test]
async fn a_pupil_whose_clock_is_years_out_gets_their_days_and_a_report_that_a_crash_left_stale_is_remade() {
    let server = TestServer::start().await;
    let (teacher, deck, _) = teacher_with_deck(&server, 4).await;
    let code = teacher.set(&deck, "Week 1").await;
    server.sql("UPDATE homework SET first_day = first_day - 5");
    for (name, wrong_day) in [("Ada", 3), ("Bo", today() + 4000)] {
        let pupil = Caller::pupil(server.address, &code, name).await;
        let mut answers = answers_to(&pupil.practice(&deck, wrong_day - 2).await, &[]);
        answers.extend(answers_to(&pupil.practice(&deck, wrong_day).await, &[]));
        answers.iter_mut().skip(4).for_each(|it| it.at += 1000);
        pupil
            .send("POST", &format!("/api/answers/{deck}"), json!({"answers": answers, "today": wrong_day}))
            .await;
    }
    assert_eq!(teacher.class(&code).await, ["Ada 2 4/4", "Bo 2 4/4"]);
    server.sql(r#"UPDATE pupils SET version = NULL, effort = '{"days":0,"known":0,"pairs":0}'"#);
    assert_eq!(teacher.class(&code).await, ["Ada 2 4/4", "Bo 2 4/4"]);
    assert_eq!(server.count("pupils WHERE version IS NULL"), 0);
}

#[tokio::test]
async fn setting_it_needs_the_server_s_key_and_doing_it_does_not() {
    let server = TestServer::with(|config| config.create_key = Some("sesame".into())).await;
    let (mut socket, key) = (server.player("Cy").await, json!({"key": "sesame", "request": "r1"}));
    let deck = Upload::words(4).field("key", "sesame").make(server.address, &socket).await;
    let (teacher, deck) = (Caller::of(server.address, &socket), deck_id(&deck));
    assert_eq!(refusal(teacher.try_to_set(deck, json!({})).await), (403, "key_needed".into()));
    let made = join_all([(); 3].map(|()| teacher.try_to_set(deck, key.clone()))).await;
    assert!(
        made.iter().all(|it| it.status == 201 && it.body == made[0].body) && server.count("homework") == 1
    );

    let (code, ada) = (text(&made[0].json()["code"]), Caller::new(server.address).await);
    let answers = answers_to(&ada.practice(deck, today()).await, &[]);
    assert_eq!(refusal(ada.send_answers(deck, &answers).await), (403, "key_needed".into()));
    ada.join(&code, "Ada").await;
    assert_eq!(ada.send_answers(deck, &answers).await.status, 204);

    let borrowed = Caller::of(server.address, &add_device(server.address, &mut socket, true).await);
    assert_eq!(borrowed.class(&code).await, ["Ada 1 0/4"]);
    for (method, path) in [("DELETE", &*format!("/api/homework/{code}")), ("GET", "/api/me/results.csv")] {
        assert_eq!(refusal(borrowed.send(method, path, "").await), (403, "borrowed".into()));
    }
    assert_eq!(teacher.send("DELETE", &format!("/api/homework/{code}"), "").await.status, 204);
    assert_eq!((server.count("pupils"), ada.practice(deck, today()).await.progress.met), (0, 4));
}

#[tokio::test]
async fn bad_terms_and_names_are_refused_with_the_cause_and_homework_fills_up() {
    let server = TestServer::start().await;
    let (teacher, deck, socket) = teacher_with_deck(&server, 4).await;
    let alike = Upload::of("a.csv", "big,gross\ntall,gross").make(server.address, &socket).await;
    for (more, reason) in [
        (json!({"until": today() - 2}), "homework_date"),
        (json!({"until": i64::MAX}), "homework_date"),
        (json!({"title": "x".repeat(81)}), "title_too_long"),
        (json!({"deck": alike["id"]}), "deck_too_small_to_practise"),
        (json!({"deck": "0".repeat(32)}), "no_such_deck"),
    ] {
        assert_eq!(refusal(teacher.try_to_set(&deck, more).await).1, reason);
    }
    let (code, ada) = (teacher.set(&deck, "Week 1").await, Caller::new(server.address).await);
    for (name, reason) in
        [(" ", "name_blank"), ("A\0da", "name_control"), (&*"a".repeat(61), "name_too_long")]
    {
        assert_eq!(refusal(ada.join(&code, name).await), (422, reason.into()));
    }
    assert_eq!(refusal(ada.join("K7QF2M", "Ada").await), (404, "no_such_homework".into()));

    ada.join(&code.to_lowercase(), "Ada").await;
    let id = if server.has_sqlite() {
        "CAST(printf('%016d', i) AS BLOB)"
    } else {
        "decode(lpad(i::text, 32, 'e'), 'hex')"
    };
    let numbers = "n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 1000)";
    let copies =
        format!("SELECT homework, {id}, i, name, joined_at, version, changes, effort, wrong FROM n, pupils");
    server.sql(&format!("WITH RECURSIVE {numbers} INSERT INTO pupils {copies}"));
    assert_eq!(refusal(teacher.join(&code, "Cy").await), (409, "homework_full".into()));
    assert_eq!(ada.join(&code, "Ada L").await.json()["name"], "Ada L");
}

#[tokio::test]
async fn a_class_of_forty_behind_one_address_meets_no_limit() {
    let server = TestServer::start().await;
    let (teacher, deck, _) = teacher_with_deck(&server, 20).await;
    let code = teacher.set(&deck, "Week 1").await;
    join_all((0..40).map(async |number| {
        let pupil = Caller::pupil(server.address, &code, &format!("Pupil {number}")).await;
        for _ in 0..3 {
            // A client sends each answer as it is given.
            for answer in answers_to(&pupil.practice(&deck, today()).await, &[number % 20]) {
                assert_eq!(pupil.send_answers(&deck, &[answer]).await.status, 204);
            }
        }
    }))
    .await;
    let mut numbers =
        Vec::from_iter(teacher.homework(&code).await.pupils.iter().map(|it| (it.number, it.effort.days)));
    numbers.sort_unstable();
    assert_eq!((numbers, server.count("answers")), (Vec::from_iter((1..=40).map(|it| (it, 1))), 40 * 18));
}

#[tokio::test]
async fn it_is_kept_for_a_year_after_its_last_day() {
    let server = TestServer::start().await;
    let (teacher, deck, _) = teacher_with_deck(&server, 4).await;
    let code = teacher.set(&deck, "Week 1").await;
    Caller::pupil(server.address, &code, "Ada").await.round(&deck, today(), &[]).await;
    for (days, kept) in [(14 + 365, 1), (4, 0)] {
        server.sql(&format!("UPDATE homework SET ends_at = ends_at - {}", days * DAY_MS));
        server.sweep().await;
        assert_eq!(
            [server.count("homework"), server.count("pupils"), server.count("answers")],
            [kept, kept, 4]
        );
    }
}
