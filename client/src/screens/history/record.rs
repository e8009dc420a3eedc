//! The screen of one finished game. It fetches the record that the replay and the review show.

use flipshift_page_messages::Handover;
use flipshift_protocol::{GameId, HistoryMessage, Reach};

use crate::{
    net::DeviceSync,
    platform::{DeviceHost, OwnServer},
    screens::{pending, prelude::*, room},
};

/// The link to the game that is shown, and who can open it.
#[derive(Resource)]
pub struct GameLink(pub Option<(String, Reach)>);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, take_record.run_if(not(resource_exists::<Replay>)).in_set(FrameStep::Route))
        .add_systems(Update, (announce_new_game, find_link).in_set(FrameStep::React))
        .screen::<RecordPage>()
        .view(loading)
        .on_enter(ask_for_record)
        .on_exit(close_replay)
        .on_exit(room::close_session)
        .address(|page: Res<RecordPage>| {
            let start = if page.place == ServerRef::Device { "#" } else { "" };
            format!("{start}g/{}{}", page.game, if page.part == RecordPart::Review { REVIEW } else { "" })
        });
}

/// Goes from the replay to the review, or the other way.
pub(super) fn turn_to(part: RecordPart) -> Action {
    action(move |page: Res<RecordPage>, mut commands: Commands| {
        if page.part != part {
            commands.run(route::to(page.other_part()));
        }
    })
}

/// Goes to a screen that nobody asked for. Whoever is reading a record finds that screen on closing it.
pub fn after_reading(next: Route) -> Action {
    action(move |page: Option<ResMut<RecordPage>>, mut commands: Commands| match page {
        Some(mut page) => page.from = next.clone(),
        None => commands.run(route::to(next.clone())),
    })
}

fn ask_for_record(page: Res<RecordPage>, replay: Option<Res<Replay>>, mut commands: Commands) {
    if replay.is_none() {
        commands.run(ServerQuery::ask(page.place.clone(), HistoryMessage::Record { id: page.game }));
    }
}

/// Gives the board back to the room, unless the next screen shows the same game.
fn close_replay(
    replay: Res<Replay>,
    next: Option<Res<RecordPage>>,
    session: Option<ResMut<RoomSession>>,
    mut commands: Commands,
) {
    if next.is_none_or(|next| next.game != replay.record.id) {
        commands.remove_resource::<Replay>();
        commands.remove_resource::<BoardAnimator>();
        session.into_iter().for_each(|mut session| session.resend_snapshot());
    }
}

fn take_record(page: If<Res<RecordPage>>, hosting: Hosting, mut commands: Commands) {
    // The session's copy outlasts its server.
    let kept = hosting.session.as_ref().and_then(|session| {
        let record = session.status().record.as_deref().filter(|record| record.id == page.game)?;
        Some((Replay::new(record.clone()), hosting.session_address()))
    });
    let fetched = || match hosting.query.as_ref()?.message()? {
        ServerMessage::Record(record) if record.id == page.game => {
            Some((Replay::new((**record).clone()), hosting.query_address()))
        }
        // Its challenge is still open, so a link to it would show nobody anything.
        ServerMessage::Review(own) if own.id == page.game => Some((Replay::unchecked((**own).clone()), None)),
        _ => None,
    };
    let Some((mut replay, address)) = kept.or_else(fetched) else { return };
    if page.part == RecordPart::Replay {
        replay.play();
    }
    commands.insert_resource(GameLink(address.map(|url| (url.replay(page.game), url.reach()))));
    commands.insert_resource(replay);
    commands.remove_resource::<ServerQuery>();
}

/// A game of the device has a link once the server has taken it, which any run may have brought about.
fn find_link(
    mut asked: Local<Option<(GameId, u64)>>,
    page: Option<Res<RecordPage>>,
    replay: Option<Res<Replay>>,
    sync: Res<DeviceSync>,
    server: Res<OwnServer>,
    tasks: Res<Tasks>,
) {
    let is_handed_over =
        |page: &Res<RecordPage>| page.place == ServerRef::Device && !platform::is_static_site();
    let wanted = page.filter(|it| is_handed_over(it) && replay.is_some()).map(|it| (it.game, sync.runs()));
    let is_new = std::mem::replace(&mut *asked, wanted) != wanted;
    let Some((game, _)) = wanted.filter(|_| is_new) else { return };
    let server = server.clone();
    let find = async move {
        let Handover::Sent(id) = DeviceHost::handovers(&[game]).await.ok()?.pop()? else { return None };
        server.address(false).await.ok().map(|url| (url.replay(id), url.reach()))
    };
    let show =
        move |In(found): In<Option<(String, Reach)>>, page: Res<RecordPage>, mut link: ResMut<GameLink>| {
            if page.game == game {
                link.0 = found;
            }
        };
    tasks.run(find, show);
}

/// The board shows the record and not the room, so this tells the reader when a game there wants them.
fn announce_new_game(
    page: Option<Res<RecordPage>>,
    session: Option<Res<RoomSession>>,
    mut was_our_turn: Local<Option<bool>>,
    mut sounds: MessageWriter<Sound>,
    mut announcements: MessageWriter<Announcement>,
) {
    let session = session.filter(|_| page.is_some());
    let our_turn = session.and_then(|session| {
        let view = session.view().filter(|view| room::is_playing(view))?;
        Some(view.turn.is_some_and(|seat| session.is_local(seat)))
    });
    let words = match (std::mem::replace(&mut *was_our_turn, our_turn), our_turn) {
        (None, Some(_)) => t!("new-game-begun"),
        (Some(false), Some(true)) => t!("say-your-turn-in-new-game"),
        _ => return,
    };
    sounds.write(Sound::YourTurn);
    announcements.write(Announcement(words));
}

fn loading(
    page: Res<RecordPage>,
    replay: Option<Res<Replay>>,
    query: Option<Res<ServerQuery>>,
    banner: room::Banner,
    viewport: Res<Viewport>,
) -> Option<El> {
    replay.is_none().then(|| {
        let title = if page.part == RecordPart::Replay { t!("replay") } else { t!("review") };
        let content = column(12.0)
            .child(frame::title_bar(title, t!("back"), route::back()))
            .child(banner.in_flow())
            .child(pending::view(query.as_deref(), t!("fetching-game")));
        frame::page(&viewport, frame::NARROW, Some(route::back()), content)
    })
}
