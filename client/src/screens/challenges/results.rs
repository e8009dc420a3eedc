//! Saves a challenge's results as a workbook, in its owner's language.

use flipshift_protocol::{WorkbookLabels, WorkbookQuery};

use crate::screens::prelude::*;

/// This exists while the workbook is being fetched, so that a second tap saves no second file.
#[derive(Resource)]
pub struct Fetching;

pub fn save(code: RoomCode) -> Action {
    let write = move |In(answer): In<Result<Vec<u8>, String>>, tasks: Res<Tasks>, mut commands: Commands| {
        commands.remove_resource::<Fetching>();
        tasks.run(async move { platform::save_file(format!("results-{code}.xlsx"), answer?).await }, report);
    };
    action(move |page: Res<ChallengePage>, http: Http, mut commands: Commands| {
        let (api, utc_offset_minutes) = (http.api(&page.place), platform::local_day().utc_offset_minutes);
        let query = WorkbookQuery { labels: labels(), utc_offset_minutes };
        commands.insert_resource(Fetching);
        http.tasks.run(async move { api.workbook(code, &query).await.map_err(|it| refused(&it)) }, write);
    })
}

fn report(In(saved): In<Result<bool, String>>, mut commands: Commands) {
    match saved {
        Ok(true) => commands.toast(t!("results-saved")),
        Ok(false) => {}
        Err(cause) => commands.insert_resource(Toast::new(t!("not-saved", cause = cause)).important()),
    }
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
