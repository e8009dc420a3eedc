//! Saves what a server keeps about a person, or erases it.

use super::{account, dialog_of_halves};
use crate::{net::Api, screens::prelude::*};

const FILE_NAME: &str = "flipshift-data.json";

pub fn section(is_free: bool) -> El {
    let save = button(Tone::Plain, Some(icons::FILE), t!("save-my-data"), is_free.then(save));
    panel()
        .gap(8.0)
        .child(heading(t!("your-data"), BODY))
        .child(note(t!("your-data-detail")))
        .child(save)
        .child(plain_button(t!("erase-my-data"), is_free.then(|| dialog::open(confirm_erasing))))
}

fn save() -> Action {
    let call = |api: Api| async move {
        let saved = platform::save_file(FILE_NAME.into(), api.my_data().await?).await;
        saved.map_err(|cause| words::own_refusal(ErrorCode::Unavailable, t!("not-saved", cause = cause)))
    };
    let done = |is_saved| if is_saved { Toast::new(t!("data-saved")).show() } else { action(|| ()) };
    account::request(t!("fetching-data"), call, done, None)
}

/// What becomes of the current person on this device, once `place` no longer knows them here.
pub fn left_here(prefs: &Prefs, place: &ServerRef) -> String {
    match account::is_last_server(prefs, prefs.me.slot, place) {
        true => t!("forgotten-here", name = &prefs.me.name),
        false => t!("kept-elsewhere"),
    }
}

fn confirm_erasing(page: Res<DevicesPage>, prefs: Res<Prefs>, viewport: Res<Viewport>) -> El {
    let (name, words) = (&prefs.me.name, [t!("erasing-data"), t!("data-erased")]);
    let erase = account::sign_out(&prefs, &page.place, words, |api| async move { api.erase().await });
    let part = |title, detail| column(2.0).child(heading(title, BODY)).child(text(detail, SMALL));
    let effects = column(10.0)
        .child(part(t!("erase-goes"), t!("erase-goes-detail")))
        .child(part(t!("erase-stays"), t!("erase-stays-detail")));
    let question = column(10.0).child(text(left_here(&prefs, &page.place), SMALL)).child(confirm::keep_or(
        t!("erase-final"),
        t!("erase-verb"),
        erase,
    ));
    dialog_of_halves(&viewport, t!("erase-person-title", name = frame::short_name(name)), [effects, question])
}
