//! A person's own page: how they appear, their other devices, and leaving this one.

use super::{backup, editor, removal};
use crate::{prefs::Person, screens::prelude::*};

/// The row that leads to a person's page.
pub fn summary(person: &Person, width: f32, open: Action) -> El {
    let detail = match loan(person) {
        Some(until) => until,
        None if platform::is_static_site() => t!("person-page-detail-static"),
        None => t!("person-page-detail"),
    };
    entry()
        .child(avatar(person, palette::accent(), 40.0))
        .child(name_and_note(&person.name, &detail, width - 104.0))
        .child(icon(icons::FORWARD, 20.0, palette::accent()))
        .means(Role::Button, t!("person-page-label", name = &person.name, detail = detail))
        .on(open)
}

/// Until when the person is on a borrowed device. A loan is shorter than a day, so the time says it all.
fn loan(person: &Person) -> Option<String> {
    let offset = i64::from(platform::local_day().utc_offset_minutes);
    let minute = (person.borrowed_until? / 60).saturating_add_signed(offset) % (24 * 60);
    Some(t!("person-borrowed-until", time = format!("{:02}:{:02}", minute / 60, minute % 60)))
}

pub fn view(
    screen: Res<PersonPage>,
    prefs: Res<Prefs>,
    working: Option<Res<backup::Working>>,
    viewport: Res<Viewport>,
) -> El {
    let person = prefs.person(screen.slot).unwrap_or(&prefs.me);
    let is_at_home = person.slot == prefs.me.slot && !person.is_borrowed();
    let panes = if is_at_home { Panes::new(&viewport, 0.4) } else { Panes::stacked(&viewport) };
    let room = Vec2::new(panes.first - frame::PANEL_PADDING, 58.0);
    let change = button(Tone::Plain, Some(icons::PENCIL), t!("person-edit"), editor::edit_person(person));
    let looks = column(8.0)
        .centered()
        .child(avatar(person, palette::accent(), if viewport.is_short() { 72.0 } else { 112.0 }))
        .child(heading(&person.name, 24.0).centered().fit_name(room, [&person.name]));
    let card = panel().child(looks).child(match loan(person) {
        Some(until) => column(6.0)
            .child(text(until, BODY).bold().color(palette::accent()).centered())
            .child(note(t!("person-borrowed-detail")).centered()),
        None => change,
    });
    let has_devices = is_at_home && !platform::is_static_site();
    let rest = column(12.0)
        .child(has_devices.then(|| devices(&prefs, screen.clone().into())))
        .child((is_at_home && platform::IN_BROWSER).then(|| backup::section(working.as_deref())))
        .child(removal::opener(person));
    let top = frame::title_bar(t!("person-page-title"), t!("back"), route::back());
    panes.page(&viewport, route::back(), top, [card, rest].map(Pane::new))
}

fn devices(prefs: &Prefs, from: Route) -> El {
    let place = prefs.place_for_rooms();
    let pair = route::to(UseOnAnotherDevice { place: place.clone(), from: from.clone() });
    let manage = route::to(DevicesPage { place, from });
    let manage = button(Tone::Plain, Some(icons::SHIELD), t!("person-devices"), manage);
    panel()
        .gap(8.0)
        .child(button(Tone::Plain, Some(icons::PHONE), t!("person-use-elsewhere"), pair))
        .child((!prefs.places().is_empty()).then_some(manage))
}
