//! The player's finished games, their record against each friend, and their best results alone.

mod listing;
mod merge;
mod record;
pub mod replay;
pub mod review;

use std::time::Duration;

use flipshift_protocol::{Best, Ending, GameId, GameSummary, PeopleMessage, PlayerResult};
use listing::{Listing, Listings, PER_PAGE};
use merge::{Listed, Sources};
pub use record::{GameLink, after_reading};

use crate::{
    net::Reach,
    screens::{friends, pending, prelude::*},
    words::{Outcome, ago, minutes},
};

#[derive(Resource, Clone)]
pub struct HistoryPage {
    place: ServerRef,
    tab: Tab,
    page: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Games,
    Friends,
    Best,
}

impl HistoryPage {
    /// Starts with the server that was last played on. A page has only one.
    pub fn first(prefs: &Prefs) -> Self {
        let place = if platform::IN_BROWSER { prefs.place_for_rooms() } else { prefs.me.last_played.clone() };
        Self { place, tab: Tab::Games, page: 0 }
    }
}

impl Screen for HistoryPage {
    fn query(&self, _: &Prefs) -> Option<(ServerRef, ClientMessage)> {
        (self.tab == Tab::Friends)
            .then(|| (self.place.clone(), PeopleMessage::People { hidden: false }.into()))
    }
}

pub fn plugin(app: &mut App) {
    app.screen::<RecordPage>().view(review::view);
    app.add_plugins(record::plugin)
        .add_systems(Update, follow_listings.in_set(FrameStep::Arrange))
        .screen::<HistoryPage>()
        .view(view)
        .on_enter(open_listings);
}

fn open_listings(shown: Res<HistoryPage>, mut commands: Commands) {
    let place = shown.place.clone();
    commands.queue(move |world: &mut World| listing::open(world, &place));
}

fn follow_listings(world: &mut World) {
    match world.get_resource::<HistoryPage>().map(|shown| shown.page) {
        Some(page) => listing::follow(world, page),
        None if world.contains_resource::<RecordPage>() => {}
        None => _ = world.remove_resource::<Listings>(),
    }
}

fn view(
    shown: Res<HistoryPage>,
    query: Option<Res<ServerQuery>>,
    listings: Res<Listings>,
    reach: Res<Reach>,
    prefs: Res<Prefs>,
    viewport: Res<Viewport>,
) -> El {
    let width = frame::panel_width(&viewport);
    let tabs =
        [(Tab::Games, t!("tab-games")), (Tab::Friends, t!("tab-friends")), (Tab::Best, t!("tab-best"))];
    let tabs = tabs.map(|(tab, title)| {
        let open = route::to(HistoryPage { tab, ..shown.clone() });
        choice(&title, tab == shown.tab, open).child(frame::choice_label(title, BODY, CONTROL - 4.0))
    });
    let people = |list: El| {
        // Once the only friend is hidden, Home has no way to the list that brings them back.
        let all = button(Tone::Quiet, Some(icons::FRIENDS), t!("home-all-friends"), route::to(AllFriends));
        column(8.0).child(list).child(all)
    };
    let body = match (shown.tab, query.as_deref().and_then(ServerQuery::message)) {
        (Tab::Friends, Some(ServerMessage::People { people: all })) => {
            people(friends::entries(&prefs, all.iter().map(|friend| (&shown.place, friend)), width))
        }
        (Tab::Friends, _) if reach.is_offline(&shown.place) => {
            people(friends::entries(&prefs, prefs.friends().map(|it| (&it.place, &it.friend)), width))
        }
        (Tab::Friends, _) => pending::view(query.as_deref(), t!("fetching-games")),
        _ => match listings.shown.sources(shown.page) {
            Ok(sources) => list(&prefs, &shown, &listings.shown, &sources),
            Err(query) => pending::view(Some(query), t!("fetching-games")),
        },
    };
    let content = column(12.0)
        .child(frame::title_bar(t!("history"), t!("back"), route::home()))
        .child(servers(&prefs, &shown, width))
        .child(choices(tabs))
        .child(body);
    frame::list_page(&viewport, route::home(), content)
}

/// Each server keeps its own history, so this names the server and steps to the next.
fn servers(prefs: &Prefs, shown: &HistoryPage, width: f32) -> Option<El> {
    let (places, current) = (prefs.places(), &shown.place);
    let after = places.iter().skip_while(|place| *place != current).nth(1);
    let next = after.or(places.first()).filter(|next| *next != current)?;
    let name = match current {
        ServerRef::Own | ServerRef::Device => t!("this-computer"),
        ServerRef::Remote(url) => url.to_string(),
    };
    let words = stacked(note(t!("played-on")), text(name, BODY).bold().fit_width(width - 130.0));
    let next = route::to(HistoryPage { place: next.clone(), tab: shown.tab, page: 0 });
    let next = plain_button(t!("next-server"), next).max_width(130.0);
    Some(row(8.0).child(words).child(next))
}

fn list(prefs: &Prefs, shown: &HistoryPage, listing: &Listing, sources: &Sources) -> El {
    let again = |entry: El, is_on_server, game: &Settings, players: &[PlayerResult], you| {
        let label =
            labelled(t!("play-again"), format!("{}, {}", games::title(&game.rules), games::summary(game)));
        let place = if is_on_server { shown.place.clone() } else { ServerRef::Device };
        let start = connect(plans::rematch(prefs, place, game, players, you));
        row(6.0).child(entry.grow()).child(icon_button(Tone::Plain, icons::REPEAT, &label, start))
    };
    // The device's copy opens at once, and with no network.
    let replay = |here: Option<GameId>, id| {
        let (place, id) = here.map_or((shown.place.clone(), id), |id| (ServerRef::Device, id));
        open_record(place, id, RecordPart::Replay)
    };
    let origin = |is_on_server, on_device: bool| match is_on_server {
        true => on_device.then(|| t!("played-on-device")),
        false => sources.server.map(|_| t!("only-on-device")),
    };
    let of_game = |&Listed { item: (it, ending), is_on_server, here }: &Listed<&(GameSummary, Ending)>| {
        let entry = finished(it, ending, origin(is_on_server, it.on_device)).on(replay(here, it.id));
        again(entry, is_on_server, &it.game, &it.players, it.you).key(here.unwrap_or(it.id))
    };
    let of_best = |&Listed { item: it, is_on_server, here }: &Listed<&Best>| {
        let entry = best(it, origin(is_on_server, it.on_device)).on(replay(here, it.id));
        again(entry, is_on_server, &it.game, &[], 0)
    };
    let (rows, empty, pager): (Vec<El>, _, _) = if shown.tab == Tab::Games {
        let games = sources.games();
        let pages = games.len().saturating_add(sources.unread).div_ceil(PER_PAGE).max(1);
        let page = shown.page.min(pages - 1);
        let pager = frame::pager(page, pages, |page| route::to(HistoryPage { page, ..shown.clone() }));
        (games.iter().skip(page * PER_PAGE).take(PER_PAGE).map(of_game).collect(), t!("no-games"), pager)
    } else {
        (sources.bests().iter().map(of_best).collect(), t!("no-bests"), None)
    };
    panel()
        .gap(6.0)
        .child(listing.lacks_server().then(|| note(t!("history-offline")).centered()))
        .child(rows.is_empty().then(|| note(empty).centered()))
        .children(rows)
        .child(pager)
}

fn replayable(title: String, detail: String, origin: Option<String>) -> El {
    let words = stacked(text(&title, BODY).bold(), note(&detail)).child(origin.as_ref().map(note));
    let detail = tags([Some(detail), origin]);
    entry()
        .child(words)
        .child(icon(icons::PLAY, 20.0, palette::accent()))
        .means(Role::Button, t!("replay-label", title = title, detail = detail))
}

fn finished(game: &GameSummary, ending: &Ending, origin: Option<String>) -> El {
    let outcome = Outcome::of_history(game, ending).headline();
    let age = platform::unix_time().saturating_sub(Duration::from_secs(game.ended_at));
    replayable(outcome, tags([games::title(&game.game.rules), ago(age)]), origin)
}

fn best(best: &Best, origin: Option<String>) -> El {
    let result = match best.game.rules {
        Rules::Twenty48(_) => t!("points", points = best.score),
        _ => t!("best-turns", turns = best.turns, time = minutes(best.duration_ms)),
    };
    replayable(result, tags([games::title(&best.game.rules), games::summary(&best.game)]), origin)
}
