use flipshift_protocol::{DealCheck, GameId, Invitation, Record, Review, Seed, ServerUrl, find_replay_link};
use serde_json::json;

#[test]
fn the_link_to_a_replay_is_found_in_pasted_text() {
    let (server, game): (ServerUrl, _) = ("https://example.org/games".parse().unwrap(), GameId([0xAB; 16]));
    let link = server.replay(game);
    assert_eq!(link, format!("https://example.org/games/g/{}", "ab".repeat(16)));
    let sentence = format!("See https://example.com/a and ({link}?from=chat)!");
    for text in [link.clone(), sentence, format!("{link}/.")] {
        assert_eq!(find_replay_link(&text), Some((server.clone(), game)));
    }
    for text in ["", &link[..link.len() - 1], &game.to_string(), "https://example.org/r/K7QF2M"] {
        assert!(find_replay_link(text).is_none(), "{text}");
    }
    assert!(link.parse::<Invitation>().is_err());
}

#[test]
fn a_record_that_makes_no_sense_is_reviewed_and_checked_without_a_panic() {
    let (seed, far) = (Seed::new([0; 32]), usize::MAX);
    let events = json!([
        {"event": "spawned", "cell": 0, "points": 3},
        {"event": "flipped", "seat": far, "cell": 0, "face": 255},
        {"event": "flipped", "seat": far, "cell": far, "face": 255},
        {"event": "matched", "seat": 0, "cells": [far, far]},
        {"event": "scored", "seat": far, "score": u64::MAX},
        {"event": "shifted", "seat": 0, "dir": "up", "moves": [{"from": 0, "to": far}], "merges": []},
    ]);
    for mode in ["memory", "shift", "2048", "chess"] {
        let record: Record = serde_json::from_value(json!({
            "id": GameId([0; 16]), "rules_version": 1, "commitment": seed.commitment(), "seed": seed.reveal(),
            "ended_at": 0, "players": [], "winners": [far], "steps": [{"at_ms": 0, "events": events}],
            "opening": {
                "room": "K7QF2M", "seq": 0, "phase": "playing", "host": far, "game": {"mode": mode, "pairs": 0},
                "seats": [], "ply": u64::MAX, "turns": u64::MAX, "commitment": seed.commitment(),
                "board": {"cols": 1, "rows": 1, "cells": [{}]},
            },
        }))
        .unwrap();
        assert!(Review::of(&record).is_none_or(|review| review.players.is_empty()));
        assert!(matches!(DealCheck::of(&record).verdict(), Some(Err(_) | Ok(0))));
    }
}
