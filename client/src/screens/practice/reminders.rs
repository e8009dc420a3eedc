//! Keeps the profile's list of practised decks current, from which Home says what is due.

use std::collections::BTreeMap;

use flipshift_protocol::PracticeList;

use crate::{
    net::{DeckSource, DeviceSync, Fetched},
    screens::prelude::*,
};

/// For each server, this depends on the person's latest answer, and on how many exchanges have ended.
#[derive(Resource, Default)]
struct Lists(BTreeMap<ServerRef, Fetched<(Option<u64>, u64), PracticeList>>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Lists>()
        .add_systems(Update, fetch.in_set(FrameStep::React).run_if(resource_exists::<Home>))
        .screen::<Home>()
        .on_enter(|mut lists: ResMut<Lists>| *lists = default());
}

fn fetch(
    mut lists: ResMut<Lists>,
    (servers, sync): (Res<ServerLists>, Res<DeviceSync>),
    mut http: Http,
    mut commands: Commands,
) {
    for place in http.prefs.listed_places() {
        let host = DeckSource::for_person(&http.prefs, &place).first();
        let Some(latest) = servers.practised_at(&host) else { continue };
        let has_any = latest.is_some() || servers.practised_at(&place).flatten().is_some();
        let ask = || Request::new(&host, |api| async move { api.practice_list().await });
        let list = lists.0.entry(place.clone()).or_default();
        if (has_any || http.prefs.me.practice.has_decks_at(&place))
            && list.follow((latest, sync.runs()), &mut http, ask)
            && let Some(all) = list.value().map(|it| it.decks.clone())
        {
            commands.run(edit(move |prefs: &mut Prefs| prefs.me.practice.keep_all_progress(&place, &all)));
        }
    }
}
