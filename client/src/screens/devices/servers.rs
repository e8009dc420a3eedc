//! Each server knows a person by itself, so these screens say which one they are about.

use crate::screens::prelude::*;

const BUTTON_WIDTH: f32 = 110.0;

/// `wanted`, unless the person is unknown there and known elsewhere.
pub fn known(prefs: &Prefs, wanted: &ServerRef) -> ServerRef {
    let places = prefs.places();
    let likeliest = [wanted, &prefs.me.last_played].into_iter().find(|it| places.contains(it));
    likeliest.or(places.first()).unwrap_or(wanted).clone()
}

fn name(place: &ServerRef) -> String {
    match place {
        ServerRef::Own | ServerRef::Device => t!("this-computer"),
        ServerRef::Remote(url) => url.to_string(),
    }
}

/// Names the `current` server, and offers the person's others. A page with one server needs neither.
pub fn chooser(
    prefs: &Prefs,
    current: &ServerRef,
    width: f32,
    open: impl Fn(ServerRef) -> Action + Clone + Send + Sync + 'static,
) -> Option<El> {
    let has_others = prefs.places().iter().any(|it| it != current);
    if platform::IN_BROWSER && !has_others {
        return None;
    }
    let room = if has_others { width - BUTTON_WIDTH - 8.0 } else { width };
    let words = stacked(note(t!("kept-on")), text(name(current), BODY).bold().fit_width(room));
    let current = current.clone();
    let choose = dialog::open(move |prefs: Res<Prefs>, viewport: Res<Viewport>| {
        let each = prefs.places().into_iter().map(|place| {
            let shown = text(name(&place), BODY).bold().fit_width(frame::panel_width(&viewport) - 16.0);
            choices([choice(name(&place), place == current, open(place)).min_height(CONTROL).child(shown)])
        });
        (t!("which-server"), column(8.0).child(note(t!("which-server-detail"))).children(each))
    });
    let change = plain_button(t!("change"), choose).max_width(BUTTON_WIDTH).spoken_as(t!("which-server"));
    Some(row(8.0).child(words).child(has_others.then_some(change)))
}
