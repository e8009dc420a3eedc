//! Asks who is playing, and leads to all else that is about this device's people.

use super::{backup, page, tiles};
use crate::screens::prelude::*;

pub fn view(
    screen: Res<ChoosePerson>,
    prefs: Res<Prefs>,
    working: Option<Res<backup::Working>>,
    viewport: Res<Viewport>,
) -> El {
    let (people, from) = (tiles::everyone(&prefs), Route::from(screen.clone()));
    let panes = Panes::new(&viewport, 0.68);
    let title = if people.len() > 1 { t!("who-is-playing") } else { t!("people-here") };
    let own_page = route::to(PersonPage { slot: prefs.me.slot, from: from.clone() });
    let pair = route::to(PairWithCode { place: prefs.place_for_rooms(), code: None, from });
    let tiles = tiles::who_plays(&people, panes.first, route::to(screen.then.clone()));
    let rest = column(12.0)
        .child((!prefs.me.is_signed_out).then(|| page::summary(&prefs.me, panes.second, own_page)))
        .child(match platform::is_static_site() {
            true => backup::restore_button(Tone::Quiet, working.as_deref()),
            false => button(Tone::Quiet, Some(icons::PHONE), t!("person-from-elsewhere"), pair),
        });
    let top = frame::title_bar(title, t!("back"), route::back());
    panes.page(&viewport, route::back(), top, [tiles, rest].map(Pane::new))
}
