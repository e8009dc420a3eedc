//! In a page, most screens are in a second module. An invited guest's board does not wait for it.

use std::time::Duration;

use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::{
    prelude::*,
    shell::{self, MissingScreens},
};
use crate::platform::LatePlugin;

/// Until then, a guest's first board has the link and the processor to itself.
const FETCH_AFTER: Duration = Duration::from_secs(1);
const RETRY_AFTER: Duration = Duration::from_secs(2);

#[derive(Resource)]
struct Download {
    /// When to ask for it, unless that is under way or done.
    due: Option<Duration>,
    has_failed: bool,
}

/// Whatever only this leads to is moved to `screens.wasm` by `web-tool`.
#[wasm_split(screens, fallible)]
fn fetch() -> Result<fn(&mut App), SplitLoaderError> {
    Ok(|app| shell::add_missing(app, super::rest))
}

pub fn run(mut app: App) -> AppExit {
    app.add_plugins(super::first).insert_resource(MissingScreens::new(view));
    app.insert_resource(Download { due: Some(now() + FETCH_AFTER), has_failed: false });
    app.add_systems(Update, follow.after(FrameStep::Draw).run_if(resource_exists::<MissingScreens>));
    if platform::is_invited() {
        return super::start(app);
    }
    // The loader has fetched both modules, so this takes no time.
    platform::spawn(async {
        fetch().await.into_iter().for_each(|rest| rest(&mut app));
        super::start(app);
    });
    AppExit::Success
}

fn follow(
    missing: Res<MissingScreens>,
    mut download: ResMut<Download>,
    late: Option<ResMut<LatePlugin>>,
    tasks: Res<Tasks>,
    mut pacer: ResMut<FramePacer>,
) {
    late.into_iter().for_each(|mut late| late.is_urgent = missing.is_awaited);
    let Some(due) = download.due else { return };
    if now() < due && (download.has_failed || !missing.is_awaited) {
        return pacer.draw_at(due);
    }
    download.due = None;
    let receive =
        |In(fetched): In<Option<_>>, mut download: ResMut<Download>, mut commands: Commands| match fetched {
            Some(add) => commands.insert_resource(LatePlugin { add, is_urgent: false }),
            None => *download = Download { due: Some(now() + RETRY_AFTER), has_failed: true },
        };
    tasks.run(async { fetch().await.ok() }, receive);
}

fn view(download: Res<Download>, viewport: Res<Viewport>) -> El {
    // After an update of the server, only a new page can get its files.
    let reload = plain_button(t!("page-reload"), action(platform::reload));
    let card = panel()
        .child(text(t!("page-loading"), BODY).centered())
        .child(download.has_failed.then(|| problem(t!("connection-lost")).centered()))
        .child(download.has_failed.then_some(reload));
    frame::page(&viewport, 360.0, None, card)
}
