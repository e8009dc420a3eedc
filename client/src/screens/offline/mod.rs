//! What a page does about having its own host, and about a server that comes and goes.

mod handover;

use flipshift_link::End;
use flipshift_page_messages::StorageTrouble;

use crate::{
    net::{DeviceSync, Reach},
    platform::{DeviceHost, UnsavedChanges},
    screens::{join::JoinFailure, prelude::*},
};

pub fn plugin(app: &mut App) {
    let follow = (begin_sync, try_again_on_return, warn_of_storage, handover::tell);
    app.add_systems(Update, follow.in_set(FrameStep::React).run_if(|| platform::IN_BROWSER))
        .add_systems(PostUpdate, allow_update.run_if(|| platform::IN_BROWSER));
}

/// Someone who has come by an invitation gets their board first.
fn begin_sync(current: Res<route::Current>, session: Option<Res<RoomSession>>, mut sync: ResMut<DeviceSync>) {
    let is_playing = session.is_some_and(|session| {
        session.plan().place == ServerRef::Device
            || session.view().is_some_and(|it| it.phase != Phase::Waiting)
    });
    let here = &current.0;
    if is_playing
        || here.is::<Home>()
        || here.is::<DeckPage>()
        || here.is::<RecordPage>()
        || here.is::<PracticePage>()
    {
        sync.begin();
    }
}

/// Goes on with whatever the server was missed for, unless that would make a room for someone who has looked away.
fn try_again_on_return(
    mut returns: Local<u64>,
    reach: Res<Reach>,
    query: Option<Res<ServerQuery>>,
    failure: Option<Res<JoinFailure>>,
    open: Option<Res<OpenDialog>>,
    mut commands: Commands,
) {
    if std::mem::replace(&mut *returns, reach.returns()) == reach.returns() || open.is_some() {
        return;
    }
    if query.is_some_and(|query| matches!(query.answer, Some(Err(End::Unreachable(_))))) {
        commands.run(route::reload());
    } else if let Some(JoinFailure { plan, end: End::Unreachable(_) }) = failure.as_deref()
        && plan.room().is_some()
    {
        commands.run(connect(plan.clone()));
    }
}

/// Home goes on saying it. In a game it is said once in each room.
fn warn_of_storage(
    mut told: Local<Option<(RoomCode, StorageTrouble)>>,
    session: Option<Res<RoomSession>>,
    mut commands: Commands,
) {
    let room = session.filter(|it| it.plan().place == ServerRef::Device).and_then(|it| Some(it.view()?.room));
    let trouble = room.zip(DeviceHost::storage().trouble);
    if std::mem::replace(&mut *told, trouble) != trouble
        && let Some((_, trouble)) = trouble
    {
        commands.insert_resource(Toast::new(words::not_kept(trouble)).important());
    }
}

/// A reload for a new version must lose nothing, and that includes what is only in memory.
fn allow_update(
    home: Option<Res<Home>>,
    open: Option<Res<OpenDialog>>,
    unsaved: Res<UnsavedChanges>,
    sync: Res<DeviceSync>,
    hosting: Hosting,
) {
    let storage = DeviceHost::storage();
    let is_kept = !unsaved.0 && storage.unsaved_games + storage.unsaved_decks == 0;
    // Home has one socket, for its lists. Any other is at work, or waits for a challenge to start.
    let is_idle = !sync.is_busy() && hosting.own_sockets() <= 1;
    platform::allow_update(home.is_some() && open.is_none() && is_kept && is_idle);
}
