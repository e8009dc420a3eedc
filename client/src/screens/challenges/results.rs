//! Saves a challenge's results as a workbook, in its owner's language.

use bevy::prelude::*;
use flipshift_link::ServerRef;
use flipshift_protocol::{RoomCode, WorkbookLabels, WorkbookQuery};

use crate::{
    net::{Api, Tasks},
    platform,
    screens::toast::Toast,
    ui::{Action, action},
    words::refused,
};

/// Present while the workbook is being fetched, so that a second tap saves no second file.
#[derive(Resource)]
struct Fetching;

pub fn save(world: &World, place: &ServerRef, code: RoomCode) -> Option<Action> {
    let place = place.clone();
    let fetch = action(move |world| {
        let query =
            WorkbookQuery { labels: labels(), utc_offset_minutes: platform::local_day().utc_offset_minutes };
        let api = Api::of(world, &place);
        world.insert_resource(Fetching);
        Tasks::run(world, async move { api.workbook(code, &query).await }, move |world, answer| {
            world.remove_resource::<Fetching>();
            match answer {
                Ok(workbook) => write(world, code, workbook),
                Err(refusal) => report_failure(world, refused(&refusal)),
            }
        });
    });
    (!world.contains_resource::<Fetching>()).then_some(fetch)
}

fn write(world: &World, code: RoomCode, workbook: Vec<u8>) {
    Tasks::run(world, platform::save_file(format!("results-{code}.xlsx"), workbook), |world, saved| {
        match saved {
            Ok(true) => world.insert_resource(Toast::new(t!("results-saved"))),
            Ok(false) => {}
            Err(cause) => report_failure(world, cause),
        }
    });
}

fn report_failure(world: &mut World, cause: String) {
    world.insert_resource(Toast::new(t!("not-saved", cause = cause)).firm());
}

fn labels() -> WorkbookLabels {
    WorkbookLabels {
        date: t!("results-date"),
        rank: t!("results-rank"),
        name: t!("results-name"),
        status: t!("results-status"),
        turns: t!("results-turns"),
        pairs: t!("results-pairs"),
        points: t!("results-points"),
        seconds: t!("results-seconds"),
        finished: t!("results-finished"),
        playing: t!("results-playing"),
        gave_up: t!("results-gave-up"),
        cut_off: t!("results-cut-off"),
        not_started: t!("results-not-started"),
        nameless: t!("entrant-number", number = WorkbookLabels::NUMBER),
    }
}
