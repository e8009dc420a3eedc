//! All of a teacher's results on one sheet.

use flipshift_protocol::Sheet;

use super::*;
use crate::challenges::workbook_rows;

#[tokio::test]
async fn each_person_is_one_row_under_any_name_and_names_stay_text() {
    let server = TestServer::unlimited().await;
    let (teacher, deck, mut socket) = teacher_with_deck(&server, 4).await;
    assert_eq!(teacher.get("/api/me/results.csv").await.body, "\u{FEFF}name\r\n");
    let first = socket.challenge(json!({"game": quick_memory(), "title": "=Quiz"})).await;
    let [mut otter, mut bo, _rude, _cheat] =
        server.entrants(["Clever Otter", "Bo", "Rude", "Cheat"], &first).await;
    for (entrant, entry) in [(3, false), (4, true)] {
        socket.ask(json!({"type": "strike", "challenge": first, "entrant": entrant, "entry": entry, "name": true})).await;
    }
    for player in [&mut otter, &mut bo] {
        player.finish_attempt(&mut Rng::with_seed(0)).await;
    }
    let turns = otter.view().turns;
    let homework = teacher.set(&deck, "Week 1").await;
    let ada = Caller::of(server.address, &otter);
    ada.join(&homework, "Ada Lovelace").await;
    ada.round(&deck, today(), &[0]).await;
    ada.round(&deck, today() + 1, &[]).await;
    Caller::pupil(server.address, &homework, "=HYPERLINK(\"x\");@y").await;
    Caller::pupil(server.address, &homework, "007").await;
    let second = socket.challenge(json!({"game": {"mode": "2048"}, "title": "Tiles"})).await;
    server.log_in("Robert", &bo.token).await.enter(&second).await;
    server.log_in("Swift Fox", &otter.token).await.enter(&second).await;
    server.entrant("robert", &second).await;
    // Two that are made within a millisecond have no order.
    server.sql(&format!(
        "UPDATE challenges SET created_at = created_at + CASE WHEN code = '{first}' THEN -1 ELSE 1 END"
    ));
    server.challenge(json!({"game": quick_memory()})).await;

    let csv = teacher.get("/api/me/results.csv").await;
    assert_eq!(csv.header("content-type"), Some("text/csv; charset=utf-8"));
    let header = format!(
        "name,'=Quiz ({first}) turns,Week 1 ({homework}) days,Week 1 ({homework}) known,Tiles ({second}) points"
    );
    let expected = [
        &*format!("\u{FEFF}{header}"),
        "007,,0,0,",
        r#""'=HYPERLINK(""x"");'@y",,0,0,"#,
        &format!("Ada Lovelace,{turns},2,3,unfinished"),
        &format!("Robert,{turns},,,unfinished"),
        "robert 2,,,,unfinished",
        "Player 3,unfinished,,,",
    ];
    assert_eq!(Vec::from_iter(csv.body.lines()), expected);

    let rows = workbook_rows(teacher.get("/api/me/results.xlsx?known=Gelernt&nameless=Kind%20%23").await);
    assert_eq!(rows[0], "'All results' '=Quiz' 'Week 1'  'Tiles'");
    assert_eq!(
        rows[2..6],
        [
            "'Name' 'Turns' 'Days' 'Gelernt' 'Points'",
            "'007'  0 0",
            "'=HYPERLINK(\"x\");@y'  0 0",
            &format!("'Ada Lovelace' {turns} 2 3 'Unfinished'"),
        ]
    );
    assert_eq!(rows[8], "'Kind 3' 'Unfinished'");
    assert!(ada.get("/api/me/results").await.parse::<Sheet>().pupils.is_empty());
    assert_eq!(server.status("/api/me/results.csv").await, 401);
}
