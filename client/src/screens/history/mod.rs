//! The player's finished games, their record against each friend, and their best results alone.

mod record;
pub mod replay;
pub mod review;

use std::time::Duration;

use flipshift_protocol::{
    Best, Ending, GameId, GameSummary, History, HistoryMessage, PeopleMessage, PlayerResult,
};
pub use record::{GameLink, after_reading};

use crate::{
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
    /// Starts with the server that was last played on.
    pub fn first(prefs: &Prefs) -> Self {
        Self { place: prefs.me.last_played.clone(), tab: Tab::Games, page: 0 }
    }
}

impl Screen for HistoryPage {
    fn query(&self, _: &Prefs) -> Option<(ServerRef, ClientMessage)> {
        let question = match self.tab {
            Tab::Friends => PeopleMessage::People { hidden: false }.into(),
            Tab::Games | Tab::Best => HistoryMessage::Results { page: self.page }.into(),
        };
        Some((self.place.clone(), question))
    }
}

pub fn plugin(app: &mut App) {
    app.screen::<RecordPage>().view(review::view);
    app.add_plugins(record::plugin).screen::<HistoryPage>().view(view);
}

fn view(
    shown: Res<HistoryPage>,
    query: Option<Res<ServerQuery>>,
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
    let body = match query.as_deref().and_then(ServerQuery::message) {
        Some(ServerMessage::Results(it)) => list(&prefs, &shown, &it.history, &it.endings),
        Some(ServerMessage::People { people }) => {
            let list = friends::entries(&prefs, people.iter().map(|friend| (&shown.place, friend)), width);
            // Once the only friend is hidden, Home has no way to the list that brings them back.
            let all =
                button(Tone::Quiet, Some(icons::FRIENDS), t!("home-all-friends"), route::to(AllFriends));
            column(8.0).child(list).child(all)
        }
        _ => pending::view(query.as_deref(), t!("fetching-games")),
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

fn list(prefs: &Prefs, shown: &HistoryPage, history: &History, endings: &[Ending]) -> El {
    let (place, tab) = (&shown.place, shown.tab);
    let again = |entry: El, game: &Settings, players: &[PlayerResult], you| {
        let label =
            labelled(t!("play-again"), format!("{}, {}", games::title(&game.rules), games::summary(game)));
        let start = connect(plans::rematch(prefs, place.clone(), game, players, you));
        row(6.0).child(entry.grow()).child(icon_button(Tone::Plain, icons::REPEAT, &label, start))
    };
    let games = history.games.iter().zip(endings);
    let games = games.map(|(it, end)| again(finished(place, it, end), &it.game, &it.players, it.you));
    let bests = history.bests.iter().map(|it| again(best(place, it), &it.game, &[], 0));
    let (rows, empty): (Vec<El>, _) = match tab {
        Tab::Games => (games.collect(), t!("no-games")),
        _ => (bests.collect(), t!("no-bests")),
    };
    let at_page = |page| route::to(HistoryPage { page, ..shown.clone() });
    let pager = frame::pager(history.page, history.pages, at_page).filter(|_| tab == Tab::Games);
    panel().gap(6.0).child(rows.is_empty().then(|| note(empty).centered())).children(rows).child(pager)
}

fn replayable(place: &ServerRef, game: GameId, title: String, detail: String) -> El {
    entry()
        .child(stacked(text(&title, BODY).bold(), note(&detail)))
        .child(icon(icons::PLAY, 20.0, palette::ACCENT))
        .means(Role::Button, t!("replay-label", title = title, detail = detail))
        .on(open_record(place.clone(), game, RecordPart::Replay))
}

fn finished(place: &ServerRef, game: &GameSummary, ending: &Ending) -> El {
    let outcome = Outcome::of_history(game, ending).headline();
    let age = platform::unix_time().saturating_sub(Duration::from_secs(game.ended_at));
    replayable(place, game.id, outcome, tags([games::title(&game.game.rules), ago(age)]))
}

fn best(place: &ServerRef, best: &Best) -> El {
    let result = match best.game.rules {
        Rules::Twenty48(_) => t!("points", points = best.score),
        _ => t!("best-turns", turns = best.turns, time = minutes(best.duration_ms)),
    };
    replayable(place, best.id, result, tags([games::title(&best.game.rules), games::summary(&best.game)]))
}
