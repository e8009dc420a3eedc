//! The results of a challenge as a spreadsheet.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use flipshift_tests::{Reply, prelude::*};

use super::{AT_PAR, class, flip_all, names};

#[tokio::test]
async fn the_spreadsheet_keeps_names_as_text_and_leaves_out_what_is_struck() {
    let (server, mut owner, code) = class().await;
    let odd = ["李明", "=1+1", "@x", "+1", "-2", "Lee, \"Jo\"", "a;=1+1", "Ann-Marie", "Rude", "Cheat"];
    let mut entrants = server.entrants(odd, &code).await;
    flip_all(&mut entrants[0], &AT_PAR).await;
    let strike = |entrant: i64, entry, name| json!({"type": "strike", "challenge": code, "entrant": entrant, "entry": entry, "name": name});
    owner.ask(strike(9, false, true)).await;
    let seen = owner.ask(strike(10, true, false)).await;
    assert_eq!((&seen["entrants"], &seen["standings"][9]["struck"]), (&json!(9), &json!(true)));
    assert_eq!(owner.refusal(strike(11, true, true)).await, "not_allowed");
    assert_eq!(entrants[1].refusal(strike(1, true, true)).await, "not_host");
    assert_eq!(names(&entrants[1].standings(&code).await)[7..], ["Ann-Marie", "Player 9"]);
    assert_eq!(names(&entrants[9].standings(&code).await)[9], "Cheat");

    let reply = owner.results(server.address, &code).await;
    assert_eq!(reply.header("content-type"), Some("text/csv; charset=utf-8"));
    let lines: Vec<&str> = reply.body.split("\r\n").collect();
    assert_eq!(lines[0], "\u{FEFF}rank,name,finished,turns,score,seconds");
    assert_eq!(&lines[1][..18], "1,李明,true,3,2,");
    let cells: Vec<&str> =
        lines[2..10].iter().map(|line| line[1..].strip_suffix(",false,0,0,").unwrap()).collect();
    let escaped = ["'=1+1", "'@x", "'+1", "'-2", r#""Lee, ""Jo""""#, "a;'=1+1", "Ann-Marie", "Player 9"];
    assert_eq!(cells, escaped);
    assert_eq!(lines[10..], [""]);
    assert_eq!(owner.ask(strike(10, false, false)).await["entrants"], 10);
    assert_eq!(entrants[0].results(server.address, &code).await.status, 403);
    assert_eq!(owner.results(server.address, "K7QF2M").await.status, 404);
    assert_eq!(server.status(&format!("/api/challenges/{code}/results.csv")).await, 401);
}

async fn download(server: &TestServer, asker: &Client, code: &str, query: &str) -> Reply {
    let token = asker.authorization();
    get(server.address, &format!("/api/challenges/{code}/results.xlsx?{query}"), &[&token]).await
}

/// The rows of a workbook. Text is in quotes, so that it cannot be taken for a number.
pub fn rows(reply: Reply) -> Vec<String> {
    let mut workbook = Xlsx::new(Cursor::new(reply.bytes)).unwrap();
    let sheet = workbook.sheet_names().remove(0);
    assert!(workbook.worksheet_formula(&sheet).unwrap().used_cells().next().is_none());
    let cell = |cell: &Data| match cell {
        Data::String(text) => format!("'{text}'"),
        Data::DateTime(date) => format!("day {}", date.as_f64()),
        other => other.to_string(),
    };
    let row = |row: &[Data]| row.iter().map(cell).collect::<Vec<_>>().join(" ").trim_end().to_owned();
    workbook.worksheet_range(&sheet).unwrap().rows().map(row).collect()
}

#[tokio::test]
async fn it_has_numbers_a_date_and_the_owner_s_words_and_tells_giving_up_from_being_cut_off() {
    let (server, mut owner, code) = class().await;
    let mut pupils = server.entrants(["=1+1", "李明", "007", "Rude", "Cheat"], &code).await;
    flip_all(&mut pupils[0], &AT_PAR).await;
    flip_all(&mut pupils[1], &AT_PAR[..4]).await;
    flip_all(&mut pupils[2], &AT_PAR[..2]).await;
    pupils[2].ask(bare("resign")).await;
    for (entrant, field) in [(4, "name"), (5, "entry")] {
        owner.ask(json!({"type": "strike", "challenge": code, "entrant": entrant, field: true})).await;
    }
    assert_eq!(rows(download(&server, &owner, &code, "").await)[5], " '李明' 'Playing' 2 1");
    // Half past eleven at night in UTC on 9 January 2030, which a spreadsheet counts as day 47492.
    server.sql("UPDATE entries SET named_at = 1894231800000");
    owner.ask(about("close_challenge", &code)).await;
    let standings = owner.standings(&code).await["standings"].take();
    let seconds = |row: usize| standings[row]["duration_ms"].as_f64().unwrap() / 1000.0;

    let reply = download(&server, &owner, &code, "").await;
    assert!(reply.header("content-disposition").unwrap().contains(&format!("results-{code}.xlsx")));
    let expected = [
        "'Class 4b'",
        "'Date' day 47492",
        "",
        "'Rank' 'Name' 'Status' 'Turns' 'Pairs' 'Seconds'",
        &format!("1 '=1+1' 'Finished' 3 2 {}", seconds(0)),
        " '李明' 'Cut off' 2 1",
        " 'Player 4' 'Not started' 0 0",
        " '007' 'Gave up' 1 0",
    ];
    assert_eq!(rows(reply), expected);

    let french = "rank=Rang&gave_up=A+renonc%C3%A9&nameless=Joueur+%23&name=%3DA1&utc_offset_minutes=60";
    let french = rows(download(&server, &owner, &code, french).await);
    assert_eq!((&*french[1], &french[3][..12]), ("'Date' day 47493", "'Rang' '=A1'"));
    assert_eq!(french[6..], [" 'Joueur 4' 'Not started' 0 0", " '007' 'A renoncé' 1 0"]);

    let too_long = format!("rank={}", "x".repeat(81));
    for (query, named) in
        [("rang=x", "rang"), ("utc_offset_minutes=1e9", "utc_offset_minutes"), (&too_long, "80")]
    {
        let refused = download(&server, &owner, &code, query).await;
        assert!(refused.status == 400 && refused.body.contains(named), "{}", refused.body);
    }
    assert_eq!(download(&server, &pupils[0], &code, "").await.status, 403);
}
