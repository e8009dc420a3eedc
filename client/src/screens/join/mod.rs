//! The way to a seat: a link or a code, the player's name, the wait, and what to do when there is none.

mod connecting;
mod failure;
mod links;
mod name_prompt;
mod needs_server;
mod room_full;

pub use failure::{JoinFailure, ask_for_key};
use links::Links;
pub use links::{follow_visits, place_of};

use crate::{
    platform::Clipboard,
    screens::{prelude::*, server_features::ServerFeatures},
};

/// What is in the box. It outlives a failed attempt, so that a typo can be corrected.
#[derive(Resource, Default)]
struct TypedLink(Form);

/// A button's label and its action.
type NextStep = (String, Action);

/// A title, an explanation, and the next steps.
type Advice = (String, String, Vec<NextStep>);

pub fn plugin(app: &mut App) {
    app.init_resource::<TypedLink>()
        .add_plugins((connecting::plugin, name_prompt::plugin))
        // The systems that follow the network must see the screen that a link or Back has led to.
        .add_systems(Update, follow_visits.after(FrameStep::Act).before(FrameStep::Route));
}

pub fn rest(app: &mut App) {
    app.add_plugins((needs_server::plugin, failure::plugin))
        .add_systems(Update, want_features.in_set(FrameStep::Arrange).run_if(resource_exists::<JoinByLink>))
        .screen::<JoinByLink>()
        .view(view);
}

/// The server's welcome, which says whether it has a lobby, comes with its lists.
fn want_features(mut lists: ResMut<ServerLists>) {
    lists.want();
}

fn view(
    typed: Res<TypedLink>,
    prefs: Res<Prefs>,
    features: Res<ServerFeatures>,
    viewport: Res<Viewport>,
) -> El {
    let TypedLink(typed) = &*typed;
    let join = action(|typed: Res<TypedLink>, mut links: Links| links.join(&typed.0.text));
    let paste = button(Tone::Plain, Some(icons::COPY), t!("paste"), action(join_from_clipboard));
    let on_change = edit_with(|typed: &mut TypedLink, text| typed.0 = Form::new(text));
    let entry = field(t!("invitation"), &typed.text, t!("link-or-code"), on_change);
    let verb = if links::is_for_pairing(&typed.text) { t!("sign-in") } else { t!("join-the-game") };
    let buttons = row(8.0)
        .child((!platform::IN_BROWSER).then(|| paste.grow()))
        .child(button(Tone::Primary, None, verb, join.clone()).grow());
    let form = panel()
        .child(text(t!("reason-no_invitation"), BODY))
        .child(entry.on(join).preferred())
        .child(typed.problem.as_ref().map(problem))
        .child(buttons)
        .child((!platform::is_static_site()).then(|| note(t!("join-takes-pairing"))));
    let lobby = button(Tone::Plain, Some(icons::GLOBE), t!("find-a-game"), route::to(Lobby { page: 0 }));
    let content = column(12.0)
        .child(frame::title_bar(t!("join-a-game"), t!("back"), route::home()))
        // The box stays on a static site, for a challenge's link and for a link to another site.
        .child(platform::is_static_site().then(|| needs_server::way_to_server(&prefs, &viewport)))
        .child(form)
        .child((features.has_lobby(&prefs) && !platform::is_static_site()).then_some(lobby));
    frame::list_page(&viewport, route::home(), content)
}

fn join_from_clipboard(mut clipboard: ResMut<Clipboard>, mut typed: ResMut<TypedLink>, mut links: Links) {
    match platform::paste(&mut clipboard) {
        Some(text) => links.join(&text),
        None => typed.0.problem = Some(t!("clipboard-no-invitation")),
    }
}
