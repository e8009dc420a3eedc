//! The player's finished games, their record against each friend, and their best results alone.

mod listing;
mod merge;
mod record;
pub mod replay;
pub mod review;
mod table;

use flipshift_protocol::PeopleMessage;
use listing::{Listing, Listings, Rows};
pub use record::{GameLink, after_reading};
use table::Table;

use crate::{
    net::{DeviceSync, Reach},
    screens::{friends, join, pending, prelude::*},
};

#[derive(Resource, Clone)]
pub struct HistoryPage {
    place: ServerRef,
    tab: Tab,
}

#[derive(Clone, Copy, PartialEq, Hash)]
enum Tab {
    Games,
    Friends,
    Best,
}

impl HistoryPage {
    /// Starts with the server that was last played on. A page has only one.
    pub fn first(prefs: &Prefs) -> Self {
        let place = if platform::IN_BROWSER { prefs.place_for_rooms() } else { prefs.me.last_played.clone() };
        Self { place, tab: Tab::Games }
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
    if world.contains_resource::<HistoryPage>() {
        listing::follow(world);
    } else if !world.contains_resource::<RecordPage>() {
        world.remove_resource::<Listings>();
    }
}

fn view(
    shown: Res<HistoryPage>,
    query: Option<Res<ServerQuery>>,
    mut listings: ResMut<Listings>,
    mut lists: LiveList,
    (reach, sync): (Res<Reach>, Res<DeviceSync>),
    prefs: Res<Prefs>,
    viewport: Res<Viewport>,
) -> El {
    let (width, place) = (Panes::new(&viewport, 0.5).width(), &shown.place);
    let table = Table { prefs: &prefs, place, width };
    let subject = (if let ServerRef::Remote(url) = place { Some(url.as_str()) } else { None }, shown.tab);
    let Listings { shown: listing, wanted, .. } = &mut *listings;
    let pane = match (shown.tab, listing.rows()) {
        (Tab::Friends, _) => Pane::new(people(&prefs, place, query.as_deref(), &reach, &mut lists, width)),
        (_, Err(query)) => Pane::new(pending::view(Some(query), t!("fetching-games"))),
        (Tab::Games, Ok(rows)) if rows.games.is_empty() => {
            Pane::new(rows::empty(icons::CLOCK, t!("no-games"), width))
        }
        (Tab::Games, Ok(rows)) => {
            let list = lists.list(subject, rows.games.len(), table.row_size());
            *wanted = list.near().end + listing::READ_AHEAD;
            let games = list.view(&mut |index| {
                let game = &rows.games[index];
                table.game(game, rows, lists.is_steady(&list, index, game.here.unwrap_or(game.item.0.id)))
            });
            let more = listing.unread().map(|query| pending::view(Some(query), t!("fetching-games")));
            Pane::new(column(6.0).child(games).child(more)).head(table.header())
        }
        (Tab::Best, Ok(rows)) if rows.bests.is_empty() => {
            Pane::new(rows::empty(icons::FLAG, t!("no-bests"), width))
        }
        (Tab::Best, Ok(rows)) => {
            let list = lists.list(subject, rows.bests.len(), table.row_size());
            Pane::new(list.view(&mut |index| {
                let best = &rows.bests[index];
                table.best(best, rows, lists.is_steady(&list, index, best.here.unwrap_or(best.item.id)))
            }))
        }
    };
    let rows = listing.rows().ok().filter(|_| shown.tab != Tab::Friends);
    let foot = rows.and_then(|rows| what_is_missing(listing, rows, &sync, place));
    let (bar, tabs) = (frame::title_bar(t!("history"), t!("back"), route::home()), tabs(&shown));
    let top = match viewport.is_landscape() {
        true => column(6.0).child(bar.child(tabs.width((width * 0.6).min(480.0).floor()))),
        false => column(8.0).child(bar).child(tabs),
    };
    let top = top.child(servers(&prefs, &shown, width));
    pane.foot(foot).about(subject).page(&viewport, width, route::home(), top)
}

fn tabs(shown: &HistoryPage) -> El {
    let tabs =
        [(Tab::Games, t!("tab-games")), (Tab::Friends, t!("tab-friends")), (Tab::Best, t!("tab-best"))];
    choices(tabs.map(|(tab, title)| {
        short_choice(title, tab == shown.tab, route::to(HistoryPage { tab, ..shown.clone() }))
    }))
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
    let words = stacked(note(t!("played-on")), text(name, BODY).bold().fit_width(width - 140.0));
    let next = route::to(HistoryPage { place: next.clone(), tab: shown.tab });
    Some(row(8.0).child(words).child(plain_button(t!("next-server"), next).max_width(130.0)))
}

fn people(
    prefs: &Prefs,
    place: &ServerRef,
    query: Option<&ServerQuery>,
    reach: &Reach,
    lists: &mut LiveList,
    width: f32,
) -> El {
    let all: Vec<_> = match query.and_then(ServerQuery::message) {
        Some(ServerMessage::People { people }) => people.iter().map(|friend| (place, friend)).collect(),
        _ if reach.is_offline(place) => prefs.friends().map(|it| (&it.place, &it.friend)).collect(),
        _ => return pending::view(query, t!("fetching-games")),
    };
    // Once the only friend is hidden, Home has no way to the list that brings them back.
    let more = button(Tone::Quiet, Some(icons::FRIENDS), t!("home-all-friends"), route::to(AllFriends));
    column(8.0).child(friends::entries(prefs, &all, lists, width)).child(more)
}

/// Says why the server's games are not listed, or why it lacks some of the device's.
fn what_is_missing(listing: &Listing, rows: &Rows, sync: &DeviceSync, place: &ServerRef) -> Option<El> {
    if listing.lacks_server() {
        return Some(note(t!("history-offline")).centered());
    }
    let stopped = sync.report()?.stopped.as_ref().filter(|_| rows.has_unsent)?;
    let (words, remedy) = match stopped.code {
        ErrorCode::KeyNeeded => {
            let ask = plain_button(t!("enter-key"), join::ask_for_key(place.clone(), dialog::close()));
            (t!("history-needs-key"), Some(ask.max_width(130.0)))
        }
        ErrorCode::NotAllowed => (t!("history-of-guest"), None),
        _ => return None,
    };
    Some(row(8.0).child(note(words).grow()).child(remedy))
}
