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
    let wanted = if people.len() < 6 { frame::NARROW } else { tiles::PAGE_WIDTH };
    let width = frame::page_width(&viewport, wanted);
    let title = if people.len() > 1 { t!("who-is-playing") } else { t!("people-here") };
    let own_page = route::to(PersonPage { slot: prefs.me.slot, from: from.clone() });
    let pair = route::to(PairWithCode { place: prefs.place_for_rooms(), code: None, from });
    let content = column(12.0)
        .child(tiles::who_plays(&people, width, route::to(screen.then.clone())))
        .child((!prefs.me.is_signed_out).then(|| page::summary(&prefs.me, width, own_page)))
        .child(match platform::is_static_site() {
            true => backup::restore_button(Tone::Quiet, working.as_deref()),
            false => button(Tone::Quiet, Some(icons::PHONE), t!("person-from-elsewhere"), pair),
        });
    let top = frame::title_bar(title, t!("back"), route::back());
    frame::reading_page_of_width(&viewport, wanted, route::back(), top, content)
}
