//! A teacher's sheet for many pupils.

use flipshift_protocol::Sheet;
use flipshift_tests::{practice::*, prelude::*, sql};
use tempfile::TempDir;

pub struct School {
    teacher: Caller,
    _server: (ServerProcess, TempDir),
}

impl School {
    /// How long the sheet takes, in the form that has this file ending.
    pub async fn time_sheet(&self, ending: &str) -> Duration {
        let began = Instant::now();
        assert_eq!(self.teacher.get(&format!("/api/me/results{ending}")).await.status, 200);
        began.elapsed()
    }
}

/// Every pupil has a result in every lesson. Half are homework.
pub async fn school_of(pupils: usize, lessons: usize) -> School {
    let (server, data) = ServerProcess::fresh(&["--no-rate-limits"]);
    let (mut owner, deck) = server.deck(Upload::words(20)).await;
    let (teacher, mut first) = (Caller::of(server.address, &owner), server.player("Pupil").await);
    for lesson in 0..lessons / 2 {
        let title = format!("Lesson {lesson}");
        Caller::of(server.address, &first).join(&teacher.set(deck_id(&deck), &title).await, "Pupil").await;
        first.enter(&owner.challenge(json!({"game": quick_memory(), "title": title})).await).await;
        first.finish_attempt(&mut Rng::with_seed(0)).await;
    }
    Caller::of(server.address, &first).round(deck_id(&deck), today(), &[0, 1, 2]).await;

    // The others are copies of the first, who take part lesson by lesson.
    // Ten times as many would be past one lesson's limit, which no reader checks.
    let (config, id) = (Config::new(data.path().into()), "CAST(printf('%016d', i) AS BLOB)");
    let numbers =
        format!("WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < {pupils})");
    let entry = "room, streak, struck, name_struck, stage, began, changes, replace(progress, 'Pupil', 'Pupil ' || i), named_at";
    sql(
        &config,
        &format!(
            "{numbers} INSERT INTO entries SELECT challenge, {id}, i, {entry} FROM entries CROSS JOIN n"
        ),
    );
    let pupil = "name || ' ' || i, joined_at, version, changes, effort, wrong";
    sql(
        &config,
        &format!("{numbers} INSERT INTO pupils SELECT homework, {id}, i, {pupil} FROM pupils CROSS JOIN n"),
    );

    let sheet: Sheet = teacher.get("/api/me/results").await.parse();
    assert_eq!((sheet.pupils.len(), sheet.lessons.len()), (pupils, lessons));
    assert!(sheet.pupils.iter().all(|it| it.results.len() == lessons));
    School { teacher, _server: (server, data) }
}

#[tokio::test]
async fn a_sheet_has_every_result_of_every_pupil() {
    let school = school_of(30, 4).await;
    for ending in [".csv", ".xlsx"] {
        school.time_sheet(ending).await;
    }
}
