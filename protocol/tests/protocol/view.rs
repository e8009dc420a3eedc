use flipshift_protocol::{ErrorCode, Event, Grid, OutOfSync, Rules, ServerMessage, Snapshot};

/// It has only the fields that have no default.
const CORE_SNAPSHOT: &str = r#"{"type":"snapshot","room":"K7QF2M","seq":7,"phase":"playing","you":0,"host":0,
    "game":{"mode":"memory","pairs":2},"seats":[{"name":"Ada","online":true,"score":0}],"turn":0,
    "expects":"flip","ply":1,"winners":null,"board":{"cols":2,"rows":2,"cells":[{"face":1},{},{},{}]}}"#;

fn snapshot(text: &str) -> Snapshot {
    match ServerMessage::parse(text).unwrap() {
        ServerMessage::Snapshot(view) => *view,
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_grid_is_nearly_square() {
    let grids = [2, 3, 10, 18, 50].map(Grid::for_pairs).map(|grid| (grid.cols, grid.rows));
    assert_eq!(grids, [(2, 2), (2, 3), (4, 5), (6, 6), (10, 10)]);
}

#[test]
fn what_a_later_version_adds_still_parses() {
    assert_eq!(ServerMessage::parse(r#"{"type":"gift","text":"hi"}"#).unwrap(), ServerMessage::Unknown);
    let events = ServerMessage::parse(r#"{"type":"events","seq":8,"events":[{"event":"waved"}],"x":1}"#);
    assert_eq!(events.unwrap(), ServerMessage::Events { seq: 8, events: vec![Event::Unknown] });
    let error = ServerMessage::parse(r#"{"type":"error","code":"muted","message":"Hush."}"#).unwrap();
    assert!(matches!(error, ServerMessage::Error(refusal) if refusal.code == ErrorCode::Unknown));
    assert_eq!(snapshot(&CORE_SNAPSHOT.replace("memory", "chess")).game.rules, Rules::Unknown);
}

#[test]
fn a_gap_in_seq_or_an_event_that_does_not_fit_is_noticed() {
    let mut view = snapshot(CORE_SNAPSHOT);
    let flip = |cell| [Event::Flipped { seat: 0, cell, face: 1 }];
    assert_eq!(view.apply(9, &flip(3)), Err(OutOfSync));
    assert_eq!(view.apply(8, &flip(4)), Err(OutOfSync));
    assert_eq!(view.apply(8, &flip(3)), Ok(()));
    assert_eq!((view.seq, view.ply, view.turn, view.revealing), (8, 2, None, Some(0)));
}

#[test]
fn a_board_with_the_wrong_number_of_cells_is_refused() {
    assert!(ServerMessage::parse(&CORE_SNAPSHOT.replace(r#""rows":2"#, r#""rows":3"#)).is_err());
}
