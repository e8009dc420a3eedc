//! A teacher's sheet for many pupils.

use flipshift_protocol::Sheet;
use flipshift_tests::{practice::*, prelude::*, sql};

/// Gives the median time of each form of a sheet, on which every pupil has a result in every lesson. Half are homework.
pub async fn sheet_of(pupils: usize, lessons: usize) -> [Duration; 3] {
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

    // The others are copies of the first. Ten times as many would be past one lesson's limit, which no reader checks.
    let (config, id) = (Config::new(data.path().into()), "CAST(printf('%016d', i) AS BLOB)");
    let numbers =
        format!("WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < {pupils})");
    let entry = "room, streak, struck, name_struck, stage, began, changes, replace(progress, 'Pupil', 'Pupil ' || i), named_at";
    sql(
        &config,
        &format!("{numbers} INSERT INTO entries SELECT challenge, {id}, i, {entry} FROM n, entries"),
    );
    let pupil = "name || ' ' || i, joined_at, version, changes, effort, wrong";
    sql(&config, &format!("{numbers} INSERT INTO pupils SELECT homework, {id}, i, {pupil} FROM n, pupils"));

    let sheet: Sheet = teacher.get("/api/me/results").await.parse();
    assert_eq!((sheet.pupils.len(), sheet.lessons.len()), (pupils, lessons));
    assert!(sheet.pupils.iter().all(|it| it.results.len() == lessons));
    let mut medians = [Duration::ZERO; 3];
    for (median, ending) in medians.iter_mut().zip(["", ".csv", ".xlsx"]) {
        let mut times = Vec::new();
        for _ in 0..5 {
            let began = Instant::now();
            assert_eq!(teacher.get(&format!("/api/me/results{ending}")).await.status, 200);
            times.push(began.elapsed());
        }
        times.sort();
        *median = times[2];
    }
    println!("{pupils} pupils and {lessons} lessons take {medians:.0?} as JSON, CSV and a workbook");
    medians
}

#[tokio::test]
async fn a_sheet_has_every_result_of_every_pupil() {
    sheet_of(30, 4).await;
}
