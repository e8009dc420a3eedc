//! The page with a person's devices, their recovery key and their data.

use std::time::Duration;

use flipshift_protocol::{Device, DeviceList};

use super::{
    account::{self, Account},
    data, device_name, offline, recovery_key, servers,
};
use crate::{net::Api, platform::unix_time, screens::prelude::*};

const REMOVE_WIDTH: f32 = 100.0;

pub fn plugin(app: &mut App) {
    app.screen::<DevicesPage>().view(view);
}

fn view(
    page: Res<DevicesPage>,
    account: Res<Account>,
    prefs: Res<Prefs>,
    reach: Res<net::Reach>,
    viewport: Res<Viewport>,
) -> El {
    let list =
        account.list.as_ref().and_then(|it| it.as_ref().ok()).filter(|_| prefs.token(&page.place).is_some());
    let panes = if list.is_some() { Panes::new(&viewport, 0.55) } else { Panes::stacked(&viewport) };
    let width = panes.width();
    let mut offline = offline::notice(&reach, &page.place);
    let is_free = account.waiting.is_none() && offline.is_none();
    let body = match &account.list {
        _ if prefs.token(&page.place).is_none() => panel().child(text(t!("nothing-kept"), BODY)),
        None if offline.is_some() => panel().child(offline.take()),
        None => panel().child(text(t!("fetching-devices"), BODY).muted().centered()),
        Some(Err(refusal)) => panel().child(text(refused(refusal), BODY)).child(button(
            Tone::Primary,
            None,
            t!("home"),
            route::home(),
        )),
        Some(Ok(list)) => devices(&page, &prefs, list, panes.first - frame::PANEL_PADDING, is_free),
    };
    // The server in this window would be lost along with its key.
    let key =
        list.filter(|_| !net::is_embedded(&page.place)).map(|list| recovery_key::section(list, is_free));
    let rest = column(10.0).child(key).child(list.map(|_| data::section(is_free)));
    let from = page.from.clone();
    let open = move |place| route::to(DevicesPage { place, from: from.clone() });
    let trouble = account.problem.as_ref().map(problem).or(offline).or(account.last_error().map(problem));
    let top = column(8.0)
        .child(frame::title_bar(t!("devices-title"), t!("back"), route::back()))
        .child(account.waiting.as_ref().map(|words| note(words).width(width)))
        .child(trouble.map(|words| words.width(width)));
    let content = column(10.0).child(servers::chooser(&prefs, &page.place, panes.first, open)).child(body);
    panes.page(&viewport, route::back(), top, [content, rest].map(Pane::new))
}

fn devices(page: &DevicesPage, prefs: &Prefs, list: &DeviceList, width: f32, is_free: bool) -> El {
    // Without its last device, an account could be neither used nor erased: the key ends with it.
    let has_other_own = list.devices.iter().any(|it| !it.this && it.borrowed_until.is_none());
    // The window that keeps the account would shut out the other devices too.
    let may_leave = has_other_own && !net::is_embedded(&page.place);
    let line = |device: &Device| {
        let (name, may_go) = (device_name(&device.name), !device.this || may_leave);
        let ask = is_free.then(|| confirm_removal(device.clone(), list.has_recovery_key));
        let remove = plain_button(t!("device-remove"), ask).pad(6.0, 0.0).width(REMOVE_WIDTH);
        let remove = remove.spoken_as(labelled(t!("device-remove"), tags([name.clone(), about(device)])));
        let room = width - 28.0 - if may_go { REMOVE_WIDTH + 10.0 } else { 0.0 };
        let title =
            text(&name, BODY).bold().fit_name(Vec2::new(room, 40.0), list.devices.iter().map(|it| &it.name));
        entry()
            .child(stacked(title, note(about(device)).fit_in(Vec2::new(room, TWO_NOTES))))
            .key(&device.id)
            .delay_input()
            .border(2.0, if device.this { palette::accent() } else { Color::NONE })
            .child(may_go.then_some(remove))
    };
    let (this, others): (Vec<_>, Vec<_>) = list.devices.iter().partition(|it| it.this);
    let add = route::to(UseOnAnotherDevice { place: page.place.clone(), from: page.clone().into() });
    let has_room = list.devices.len() < Device::MAX_PER_PLAYER;
    let owner = heading(t!("devices-of", name = &prefs.me.name), BODY).grow().fit_height(CONTROL);
    panel()
        .gap(8.0)
        .child(row(10.0).child(avatar(&prefs.me, palette::accent(), 36.0)).child(owner))
        .child(column(8.0).children(this.into_iter().chain(others).map(line)))
        .child(
            has_room
                .then(|| button(Tone::Plain, Some(icons::PLUS), t!("add-device"), is_free.then_some(add))),
        )
}

fn about(device: &Device) -> String {
    let time = unix_time().as_secs();
    match device.borrowed_until {
        _ if device.this => t!("this-device"),
        // A minute's grace keeps a slow clock from adding an hour.
        Some(until) => t!("device-borrowed", count = until.saturating_sub(time + 60).div_ceil(3600).max(1)),
        None => {
            t!("device-added", when = words::ago(Duration::from_secs(time.saturating_sub(device.added_at))))
        }
    }
}

fn confirm_removal(device: Device, has_key: bool) -> Action {
    dialog::open(move |page: Res<DevicesPage>, prefs: Res<Prefs>| {
        let (id, name, me) = (device.id.clone(), device_name(&device.name), &prefs.me.name);
        let call = move |api: Api| {
            let id = id.clone();
            async move { api.revoke(&id).await }
        };
        let (waiting, removed) = (t!("removing-device"), t!("device-removed"));
        let (consequence, remove) = if device.this {
            let consequence =
                sentences([t!("remove-this-detail", name = me), data::left_here(&prefs, &page.place)]);
            (consequence, account::sign_out(&prefs, &page.place, [waiting, removed], call))
        } else {
            let done = move |()| Toast::new(&removed).show();
            (
                t!("remove-device-detail", device = name, name = me),
                account::request(waiting, call, done, None),
            )
        };
        let key = (has_key && device.borrowed_until.is_none()).then(|| t!("remove-device-key"));
        let consequence = sentences([Some(consequence), key]);
        (t!("remove-device-title"), confirm::keep_or(consequence, t!("device-remove"), remove))
    })
}
