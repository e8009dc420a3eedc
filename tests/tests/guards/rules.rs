//! Games that were played under each version of the rules still replay, event for event.

use std::fs;

use flipshift_engine::games::RulesVersion;
use flipshift_protocol::Record;
use flipshift_server::verify;
use flipshift_tests::MODES;

fn records(version: u32) -> Option<Vec<Record>> {
    let json = fs::read(format!("{}/fixtures/rules-{version}.json", env!("CARGO_MANIFEST_DIR"))).ok()?;
    Some(serde_json::from_slice(&json).unwrap())
}

#[test]
fn every_version_has_games_that_replay_and_every_game_its_version() {
    let stored: Vec<Vec<Record>> = (1..).map_while(records).collect();
    for (version, records) in (1..).zip(&stored) {
        let modes: Vec<&str> = records.iter().map(|record| record.opening.game.rules.mode()).collect();
        assert_eq!(modes[..3], MODES);
        for record in records {
            assert_eq!(record.rules_version, version);
            verify(record).unwrap_or_else(|flaw| panic!("version {version}: {flaw}"));
        }
    }
    assert_eq!(stored.len(), RulesVersion::ALL.len(), "a version of the rules needs its `rules-N.json`");
}
