//! Has a new room's deck copied to the device, or uploaded to the server, before the room is made there.

use std::time::Duration;

use flipshift_page_messages::{DeviceDeck, DeviceDecks, UploadState};

use super::uploads;
use crate::{
    net::{DeckSource, DeviceSync, Reach},
    screens::{prelude::*, setup, share::CopyWhenReady},
};

const LOOK_EVERY: Duration = Duration::from_millis(400);

#[derive(Resource)]
struct Progress {
    look: Request<DeviceDecks>,
    has_looked: bool,
    /// The device has been asked to copy or upload the deck.
    has_asked: bool,
    /// That had ended when the look began, so a deck that it does not find is not coming.
    is_last_look: bool,
    /// The deck that the server lacks.
    unsent: Option<DeviceDeck>,
    copies_invitation: bool,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, work.in_set(FrameStep::Route).run_if(resource_exists::<Progress>))
        .screen::<DeckWait>()
        .view(view)
        .on_enter(|wait: Res<DeckWait>, mut commands: Commands| {
            commands.insert_resource(Progress {
                look: look_for(wait.deck),
                has_looked: false,
                has_asked: false,
                is_last_look: false,
                unsent: None,
                copies_invitation: false,
            })
        })
        .on_exit(|mut commands: Commands| commands.remove_resource::<Progress>());
}

fn look_for(deck: DeckId) -> Request<DeviceDecks> {
    Request::new(&ServerRef::Device, move |api| async move { api.device_decks(vec![deck]).await })
}

fn work(
    wait: Res<DeckWait>,
    mut progress: ResMut<Progress>,
    mut sync: ResMut<DeviceSync>,
    reach: Res<Reach>,
    invitation: Option<Res<CopyWhenReady>>,
    mut http: Http,
    mut commands: Commands,
) {
    progress.copies_invitation |= invitation.is_some();
    let list = match progress.look.poll(&mut http) {
        Some(answer) => answer.unwrap_or_default(),
        None if progress.look.last_error.is_none() => return,
        // The host in the page does not start.
        None => return commands.run(on_the_server()),
    };
    let (deck, is_for_here) = (wait.deck, wait.plan.place == ServerRef::Device);
    let is_offline = reach.is_offline(&ServerRef::Own);
    let can_copy = DeckSource::for_person(&http.prefs, &server_of(&wait, &http.prefs)).has_device();
    match list.find(deck) {
        Some(found) if is_for_here || found.state == UploadState::Sent => {
            let latest = found.summary.id;
            return commands.run(go_on(None, move |cards| cards.deck = Some(latest)));
        }
        Some(found) => progress.unsent = Some(found.clone()),
        None if !is_for_here || !can_copy || progress.is_last_look && !is_offline => {
            return commands.run(on_the_server());
        }
        None if !progress.has_looked => {
            commands.run(edit(move |prefs: &mut Prefs| prefs.me.note_played_deck(deck)))
        }
        None => {}
    }
    progress.has_looked = true;
    // It is asked again once the server is back.
    if !std::mem::replace(&mut progress.has_asked, !is_offline) && !is_offline {
        sync.request();
    }
    progress.is_last_look = progress.has_asked && !sync.is_busy();
    progress.look = look_for(deck).after(LOOK_EVERY);
    http.pacer.draw_again();
}

/// The server that has the deck, or is to get it.
fn server_of(wait: &DeckWait, prefs: &Prefs) -> ServerRef {
    let is_chosen = wait.plan.place == ServerRef::Device && prefs.me.game.deck() == Some(wait.deck);
    if is_chosen { prefs.me.deck_place.clone() } else { ServerRef::Own }
}

fn on_the_server() -> Action {
    action(|wait: Res<DeckWait>, prefs: Res<Prefs>, mut commands: Commands| {
        commands.run(go_on(Some(server_of(&wait, &prefs)), |_| {}))
    })
}

/// Makes the room, at another `place` if one is given.
fn go_on(
    place: Option<ServerRef>,
    change: impl Fn(&mut CardRules) + Clone + Send + Sync + 'static,
) -> Action {
    action(move |wait: Res<DeckWait>, progress: Res<Progress>, mut commands: Commands| {
        let mut plan = wait.plan.clone();
        if let Goal::Create(setup) = &mut plan.goal
            && let Ok((mut game, seats)) = setup.check()
        {
            game.rules.cards_mut().into_iter().for_each(&change);
            if game.deck() != Some(wait.deck) {
                *setup = plans::setup(&game, seats);
            }
        }
        plan.place = place.clone().unwrap_or(plan.place);
        commands.run(route::to(Connecting { plan, from: wait.from.clone() }));
        if progress.copies_invitation {
            commands.insert_resource(CopyWhenReady);
        }
    })
}

fn view(state: Res<Progress>, reach: Res<Reach>, viewport: Res<Viewport>) -> El {
    let is_offline = reach.is_offline(&ServerRef::Own);
    let without = || plain_button(t!("deck-usual-pictures"), go_on(None, setup::presets::remove_deck));
    let (title, detail, instead) = match &state.unsent {
        Some(deck) if is_offline || deck.state != UploadState::Pending => {
            (t!("deck-not-uploaded-title"), Some(setup::cards::why_unsent(deck)), (!is_offline).then(without))
        }
        Some(deck) => (t!("deck-uploading"), Some(deck.summary.title.clone()), Some(without())),
        None if is_offline && state.has_looked => {
            (t!("deck-not-here-title"), Some(t!("deck-not-here")), Some(without()))
        }
        None if state.has_asked => {
            let on_server = plain_button(t!("deck-play-online"), on_the_server());
            (t!("deck-copying"), Some(t!("deck-copying-detail")), Some(on_server))
        }
        None => (t!("setting-up-room"), None, None),
    };
    let refusal = state.unsent.as_ref().filter(|_| !is_offline).and_then(uploads::refusal);
    let card = panel()
        .child(heading(title, 21.0).centered())
        .child(refusal.or(detail.map(|detail| text(detail, BODY).centered())))
        .child(instead.map(El::delay_input))
        .child(plain_button(t!("cancel"), route::back()));
    frame::page(&viewport, 360.0, Some(route::back()), card)
}
