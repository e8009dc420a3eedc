//! The wait for a seat, which begins the session.

use std::time::Duration;

use flipshift_protocol::Setup;

use crate::screens::{prelude::*, room};

/// After this long without an opponent, a quick match offers the computer.
const OFFER_BOT_AFTER: Duration = Duration::from_secs(6);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow_session.in_set(FrameStep::Route).run_if(resource_exists::<Connecting>))
        .screen::<Connecting>()
        .view(view)
        .on_enter(begin_session)
        .on_exit(room::close_session)
        .address(|session: Res<RoomSession>| room::address(session.plan()));
}

fn begin_session(screen: Res<Connecting>, prefs: Res<Prefs>, mut commands: Commands) {
    if platform::is_static_site() && plans::needs_server(&screen.plan) {
        commands.run(route::to(NeedsServer));
    } else if !prefs.me.is_signed_out {
        // Someone who has been signed out is first asked how to go on.
        let plan = screen.plan.clone();
        commands.queue(|world: &mut World| RoomSession::begin(world, plan));
    }
}

fn follow_session(session: If<Res<RoomSession>>, mut pacer: ResMut<FramePacer>, mut commands: Commands) {
    let offer_at = session.began + OFFER_BOT_AFTER;
    if session.view().is_some() {
        commands.run(route::to(InRoom));
    } else if matches!(session.plan().goal, Goal::QuickMatch(_)) && now() < offer_at {
        pacer.draw_at(offer_at);
    }
}

fn view(session: Res<RoomSession>, prefs: Res<Prefs>, viewport: Res<Viewport>) -> El {
    let plan = session.plan();
    let (title, detail) = match (&plan.goal, &plan.place) {
        (_, ServerRef::Device) => (t!("starting-game"), None),
        (Goal::Claim(..), _) => (t!("asking-for-seat"), Some(t!("asking-for-seat-detail"))),
        (Goal::QuickMatch(_), _) => (t!("looking-for-opponent"), Some(t!("looking-for-opponent-detail"))),
        (goal, place) if goal.challenge().is_some() => (t!("entering-challenge"), server_line(place)),
        (Goal::Create(_) | Goal::PlayAgain { .. } | Goal::Ask(_), place) => {
            (t!("setting-up-room"), server_line(place))
        }
        (Goal::Join(room) | Goal::JoinUnlessOffline(room) | Goal::Watch(room), place) => {
            (t!("joining-room", room = room.as_str()), server_line(place))
        }
    };
    let cancel = route::back();
    let card = panel()
        .child(heading(title, 21.0).centered())
        .child(detail.map(|detail| note(detail).centered()))
        .child(computer_instead(&session, &prefs))
        .child(plain_button(t!("cancel"), cancel.clone()));
    frame::page(&viewport, 360.0, Some(cancel), card)
}

/// The same game against a bot, for someone whom a quick match has kept waiting.
fn computer_instead(session: &RoomSession, prefs: &Prefs) -> Option<El> {
    let Goal::QuickMatch(mode) = &session.plan().goal else { return None };
    let (game, _) =
        Setup::for_mode(mode).check().ok().filter(|_| now() >= session.began + OFFER_BOT_AFTER)?;
    let plan = plans::against_computer(prefs, &game);
    let wants_key = plan.place == session.plan().place && session.features().create_key;
    let is_allowed = !wants_key || prefs.create_key(&plan.place).is_some();
    is_allowed
        .then(|| button(Tone::Primary, Some(icons::BOT), t!("computer-instead"), connect(plan)).delay_input())
}

fn server_line(place: &ServerRef) -> Option<String> {
    let ServerRef::Remote(url) = place else { return None };
    Some(t!("waiting-for-server", url = url.as_str()))
}
