//! The labels for a spreadsheet of results. The client sends them, since the server knows only English.

use serde::{Deserialize, Serialize};
use serde_json::Map;
use url::form_urlencoded;

use crate::{ErrorCode, Problem};

/// The query of `results.xlsx`. Whatever it leaves out is in English, or in UTC.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WorkbookQuery {
    pub labels: WorkbookLabels,
    /// How far the reader's clock is ahead of UTC, which decides the date.
    pub utc_offset_minutes: i16,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct WorkbookLabels {
    pub date: String,
    pub rank: String,
    pub name: String,
    pub status: String,
    pub turns: String,
    pub pairs: String,
    pub points: String,
    pub seconds: String,
    pub finished: String,
    pub playing: String,
    pub gave_up: String,
    pub cut_off: String,
    pub not_started: String,
    /// The next four are for the sheet of all results.
    pub title: String,
    pub days: String,
    pub known: String,
    pub unfinished: String,
    /// Stands in for a hidden name, with [`NUMBER`](Self::NUMBER) where the entrant's number goes.
    pub nameless: String,
}

impl WorkbookLabels {
    pub const NUMBER: &str = "#";
    pub const MAX_CHARACTERS: usize = 80;
}

impl Default for WorkbookLabels {
    fn default() -> Self {
        Self {
            date: "Date".into(),
            rank: "Rank".into(),
            name: "Name".into(),
            status: "Status".into(),
            turns: "Turns".into(),
            pairs: "Pairs".into(),
            points: "Points".into(),
            seconds: "Seconds".into(),
            finished: "Finished".into(),
            playing: "Playing".into(),
            gave_up: "Gave up".into(),
            cut_off: "Cut off".into(),
            not_started: "Not started".into(),
            title: "All results".into(),
            days: "Days".into(),
            known: "Known".into(),
            unfinished: "Unfinished".into(),
            nameless: "Player #".into(),
        }
    }
}

const OFFSET: &str = "utc_offset_minutes";
const MAX_OFFSET: i16 = 24 * 60;

impl WorkbookQuery {
    pub fn parse(query: &str) -> Result<Self, Problem> {
        let bad = |text| Problem::bad_request(ErrorCode::BadMessage, text);
        let max = WorkbookLabels::MAX_CHARACTERS;
        let (mut labels, mut utc_offset_minutes) = (Map::new(), 0);
        for (name, value) in form_urlencoded::parse(query.as_bytes()) {
            if name == OFFSET {
                let minutes = value.parse().ok().filter(|it| (-MAX_OFFSET..=MAX_OFFSET).contains(it));
                utc_offset_minutes = minutes.ok_or_else(|| {
                    bad(format!("{OFFSET} must be a whole number from -{MAX_OFFSET} to {MAX_OFFSET}."))
                })?;
            } else if value.chars().count() > max {
                return Err(bad(format!("A label has at most {max} characters.")));
            } else {
                labels.insert(name.into(), value.into());
            }
        }
        let labels = serde_json::from_value(labels.into())
            .map_err(|cause| bad(format!("The query has an {cause}.")))?;
        Ok(Self { labels, utc_offset_minutes })
    }

    pub fn encoded(&self) -> String {
        let labels = serde_json::to_value(&self.labels).expect("labels are texts");
        let labels = labels.as_object().into_iter().flatten();
        form_urlencoded::Serializer::new(String::new())
            .extend_pairs(labels.filter_map(|(name, label)| Some((name, label.as_str()?))))
            .append_pair(OFFSET, &self.utc_offset_minutes.to_string())
            .finish()
    }
}
