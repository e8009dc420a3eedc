//! The manual agrees with the server.

use flipshift_engine::record::DeviceGame;
use flipshift_protocol::{ClientMessage, Event, GameId, JoinMessage, RoomMessage, ServerMessage};
use flipshift_tests::prelude::*;

const PROTOCOL: &str = include_str!("../../../../docs/protocol.md");

const CHALLENGES: &str = include_str!("../../../../docs/challenges.md");

const PEOPLE: &str = include_str!("../../../../docs/people.md");

const HOSTING: &str = include_str!("../../../../docs/hosting.md");

/// Every object in the pages, whether in a code block or between backticks.
fn examples() -> Vec<Value> {
    let spans = [PROTOCOL, CHALLENGES, PEOPLE].into_iter().flat_map(|page| page.split('`'));
    let code = spans.map(|span| span.trim_start_matches("json").trim()).filter(|it| it.starts_with('{'));
    code.flat_map(|it| serde_json::Deserializer::from_str(it).into_iter().map(Result::unwrap)).collect()
}

#[test]
fn every_example_in_the_protocol_page_parses_and_loses_nothing() {
    let examples = examples();
    assert!(examples.len() > 40, "only {} examples were found", examples.len());
    for example in examples {
        let text = example.to_string();
        // Some types, such as `chat`, go both ways. The server's is the one with more fields.
        let again = if example.get("event").is_some() {
            serde_json::to_value(serde_json::from_str::<Event>(&text).unwrap())
        } else if example.get("actions").is_some() {
            let game: DeviceGame = serde_json::from_str(&text).unwrap();
            game.replay(GameId([0; 16])).unwrap();
            serde_json::to_value(game)
        } else if example.get("type").is_none() {
            serde_json::to_value(serde_json::from_str::<flipshift_protocol::Piece>(&text).unwrap())
        } else if let Some(message) = ClientMessage::parse(&text).ok().filter(|it| json!(it) == example) {
            if let ClientMessage::Join(JoinMessage::Create(setup))
            | ClientMessage::Room(RoomMessage::Configure(setup)) = &message
            {
                setup.check().unwrap();
            }
            serde_json::to_value(message)
        } else {
            serde_json::to_value(ServerMessage::parse(&text).unwrap())
        };
        assert_eq!(again.unwrap(), example);
    }
}

#[test]
fn every_flag_has_a_variable_and_is_in_the_hosting_page_with_its_default() {
    let help = run_command(server_command("unused".as_ref()).arg("--help")).unwrap();
    let flags: Vec<&str> = help.split("\n      --").skip(1).collect();
    assert!(flags.len() >= 15, "{help}");
    for entry in flags {
        let words: Vec<&str> = entry.split_whitespace().collect();
        let variable = format!("FLIPSHIFT_{}", words[0].to_uppercase().replace('-', "_"));
        assert!(entry.contains(&variable), "{entry}");
        let row = HOSTING.lines().find(|line| line.starts_with(&format!("| `--{}", words[0])));
        let row = row.unwrap_or_else(|| panic!("--{} is not documented", words[0])).replace(',', "");
        let default = words.iter().skip_while(|word| **word != "[default:").nth(1);
        if let Some(number) = default.and_then(|word| word.strip_suffix(']')) {
            assert!(row.contains(&format!("| {number} |")), "{row}");
        }
    }
}
