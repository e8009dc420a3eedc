//! A static site has no server to bring two devices together, so it leads to the page of one that has been named.

use crate::screens::prelude::*;

pub fn plugin(app: &mut App) {
    app.screen::<NeedsServer>().view(view);
}

fn view(prefs: Res<Prefs>, viewport: Res<Viewport>) -> El {
    let content = column(12.0)
        .child(frame::title_bar(t!("play-a-friend"), t!("back"), route::home()))
        .child(way_to_server(&prefs, &viewport));
    frame::list_page(&viewport, route::home(), content)
}

/// The player's choice comes before the site owner's.
pub(super) fn way_to_server(prefs: &Prefs, viewport: &Viewport) -> El {
    let save = |form: Res<Form>, mut prefs: ResMut<Prefs>| form.address().map(|url| prefs.named_server = url);
    let words = || [t!("name-server-caption"), "https://example.org".into(), t!("save")];
    let form = move |form: Res<Form>| (t!("name-server"), form.view(words(), save));
    let name_one = Dialog::new(form).with(Form::of_address(&prefs.named_server)).open();
    let card = panel().child(text(t!("needs-server-detail"), BODY));
    let Some(server) = prefs.named_server.clone().or_else(platform::named_server) else {
        return card.child(button(Tone::Primary, None, t!("name-server"), name_one));
    };
    let address = note(server.as_str()).fit_width(frame::panel_width(viewport));
    let go = action(move || _ = platform::locate(&server, &format!("{server}/")));
    card.child(button(Tone::Primary, Some(icons::GLOBE), t!("go-to-server"), go))
        .child(row(0.0).centered().child(address))
        .child(button(Tone::Quiet, None, t!("name-other-server"), name_one))
}
