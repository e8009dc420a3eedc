//! Keeps the address bar and the Back button in step with the screen.
//!
//! The history holds Home and at most one entry above it. In a room that entry's address is the
//! invitation, so a reload returns to the seat.

use bevy::prelude::*;
use flipshift_protocol::Invitation;
use wasm_bindgen::JsValue;

use super::{inbox, page};
use crate::{
    Step,
    net::Session,
    screens::{self, Dialog, Screen, Viewing},
};

#[derive(Resource, Default)]
struct Trail {
    /// The address of the entry above Home, while that is the current one.
    above_home: Option<String>,
    /// We went back ourselves, and the browser has yet to say so.
    rewinding: bool,
}

pub fn plugin(app: &mut App) {
    page::listen(&page::window(), "popstate", |_: &web_sys::Event| inbox::post(follow_browser));
    app.init_resource::<Trail>()
        .add_systems(Startup, open_address)
        .add_systems(Update, lead_browser.after(Step::React));
}

fn address() -> String {
    page::window().location().href().unwrap_or_default()
}

fn home() -> String {
    page::document().base_uri().ok().flatten().unwrap_or_default()
}

fn is_above_home() -> bool {
    page::window().history().and_then(|history| history.state()).is_ok_and(|state| state.is_truthy())
}

fn open_address(world: &mut World) {
    let address = address();
    world.resource_mut::<Trail>().above_home = is_above_home().then(|| address.clone());
    if !is_above_home() {
        _ = page::window()
            .history()
            .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&home())));
    }
    // Even a mistyped code goes to the Join box, which says what is wrong with it.
    if let Some(rest) = address.strip_prefix(&format!("{}r/", home())) {
        let code =
            address.parse::<Invitation>().map_or(rest.to_owned(), |invitation| invitation.room.to_string());
        screens::follow_invitation(world, &code);
    } else if address.starts_with(&format!("{}g/", home())) {
        screens::follow_invitation(world, &address);
    }
}

fn follow_browser(world: &mut World) {
    let was_ours = std::mem::take(&mut *world.resource_mut::<Trail>()).rewinding;
    if is_above_home() {
        open_address(world);
    } else if !was_ours {
        screens::go_back(world);
    }
}

fn lead_browser(
    mut trail: ResMut<Trail>,
    screen: Res<Screen>,
    session: Option<Res<Session>>,
    dialog: Option<Res<Dialog>>,
    viewing: Option<Res<Viewing>>,
) {
    let is_home =
        matches!(*screen, Screen::Home) && session.is_none() && dialog.is_none() && viewing.is_none();
    let room = session.and_then(|session| session.plan.room()).map(|room| format!("r/{room}"));
    let path = room.or(viewing.map(|viewing| format!("g/{}", viewing.game))).unwrap_or_default();
    let wanted = (!is_home).then(|| home() + &path);
    let Some(history) =
        page::window().history().ok().filter(|_| !trail.rewinding && wanted != trail.above_home)
    else {
        return;
    };
    _ = match (&wanted, &trail.above_home) {
        (Some(url), None) => history.push_state_with_url(&JsValue::TRUE, "", Some(url)),
        (Some(url), Some(_)) => history.replace_state_with_url(&JsValue::TRUE, "", Some(url)),
        (None, _) => history.back(),
    };
    *trail = Trail { rewinding: wanted.is_none(), above_home: wanted };
}
