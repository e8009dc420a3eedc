//! Reading the tables of an export.

use flipshift_engine::record::RoomRecord;
use serde_json::{Value, json};

/// The rows of one table.
pub fn exported_rows(export: &str, table: &str) -> Vec<Value> {
    let from = export.lines().skip_while(|line| !line.ends_with(&format!(r#""table":"{table}"}}"#))).skip(1);
    from.take_while(|line| line.starts_with('[')).map(parse).collect()
}

/// Asserts that an export in the newest format has every value of an export of format 1.
#[track_caller]
pub fn assert_keeps_format_1(old: &str, new: &str) {
    let columns = |export, table, kept: &[usize]| {
        let pick = |row: &Value| Vec::from_iter(kept.iter().map(|&column| row[column].clone()));
        Vec::from_iter(exported_rows(export, table).iter().map(pick))
    };
    assert_eq!(new.lines().next().map(parse), Some(json!({"flipshift_export": 4})));
    assert_eq!(columns(new, "devices", &[0, 1, 4]), columns(old, "players", &[0, 1, 2]));
    for table in ["rooms", "games", "actions", "history", "rivals", "bests"] {
        let (before, after) = (exported_rows(old, table), exported_rows(new, table));
        assert_eq!(before.len(), after.len(), "{table}");
        for (before, after) in before.iter().zip(&after) {
            for (column, value) in before.as_array().expect("a row is an array").iter().enumerate() {
                if (table, column) == ("rooms", 1) {
                    let record = |json: &Value| serde_json::from_str(json.as_str().unwrap()).unwrap();
                    let (before, after): (RoomRecord, RoomRecord) = (record(value), record(&after[1]));
                    assert_eq!(RoomRecord { pair: None, ..after }, before);
                } else {
                    assert_eq!(&after[column], value, "{table}");
                }
            }
        }
    }
}

fn parse(line: &str) -> Value {
    serde_json::from_str(line).expect("an export has JSON")
}
