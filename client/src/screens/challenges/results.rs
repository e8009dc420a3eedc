//! Saves a challenge's results, or all of a teacher's, as a workbook in their language.

use flipshift_protocol::{WorkbookLabels, WorkbookQuery};

use crate::screens::prelude::*;

/// This exists while the workbook is being fetched, so that a second tap saves no second file.
#[derive(Resource)]
pub struct Fetching;

pub fn save(place: &ServerRef, code: RoomCode) -> Action {
    save_workbook(place.clone(), Some(code))
}

pub fn save_sheet(place: &ServerRef) -> Action {
    save_workbook(place.clone(), None)
}

fn save_workbook(place: ServerRef, challenge: Option<RoomCode>) -> Action {
    let write = move |In(answer): In<net::Answer<Vec<u8>>>, tasks: Res<Tasks>, mut commands: Commands| {
        commands.remove_resource::<Fetching>();
        let name =
            format!("results-{}.xlsx", challenge.map_or_else(|| platform::local_day().date, String::from));
        tasks.run(async move { platform::save_file(name, answer.map_err(|it| refused(&it))?).await }, report);
    };
    action(move |http: Http, mut commands: Commands| {
        let (api, utc_offset_minutes) = (http.api(&place), platform::local_day().utc_offset_minutes);
        let query = WorkbookQuery { labels: labels(), utc_offset_minutes };
        let fetch = async move {
            match challenge {
                Some(code) => api.workbook(code, &query).await,
                None => api.sheet_workbook(&query).await,
            }
        };
        commands.insert_resource(Fetching);
        http.tasks.run(fetch, write);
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
        title: t!("all-results"),
        days: t!("pupil-days"),
        known: t!("pupil-known"),
        unfinished: t!("results-unfinished"),
        nameless: t!("entrant-number", number = WorkbookLabels::NUMBER),
    }
}
