//! The player's finished games, their record against each friend, and their best results alone.

use std::time::Duration;

use bevy::prelude::*;
use flipshift_link::Place;
use flipshift_protocol::{
    Best, Ending, GameId, GameSummary, History, PlayerResult, Rival, Rules, ServerMessage, Settings,
};

use super::{
    browse, frame,
    route::{self, HistoryPage, Part, Screen, Tab, go_home},
};
use crate::{
    net::{Inquiry, plans},
    platform,
    prefs::Prefs,
    theme::{icons, palette},
    ui::{El, Role, action, column, row, text, widgets::*},
    words::{Outcome, ago, games, labelled, minutes, tags},
};

/// Starts with the server that was last played on.
pub fn first_page(prefs: &Prefs) -> Screen {
    Screen::History(HistoryPage { place: prefs.last_played.clone(), tab: Tab::Games, page: 0 })
}

pub fn view(world: &World, shown: &HistoryPage) -> El {
    let width = frame::page_width(world, frame::NARROW) - frame::PANEL_PADDING;
    let tabs =
        [(Tab::Games, t!("tab-games")), (Tab::Friends, t!("tab-friends")), (Tab::Best, t!("tab-best"))].map(
            |(tab, title)| {
                choice(
                    &title,
                    tab == shown.tab,
                    route::to(Screen::History(HistoryPage { tab, ..shown.clone() })),
                )
                .child(text(title, BODY).bold().centered().snug(CONTROL - 4.0))
            },
        );
    let body = match world.get_resource::<Inquiry>().and_then(|inquiry| inquiry.answer.as_ref()) {
        Some(Ok(ServerMessage::Results(results))) => {
            list(world.resource(), shown, &results.history, &results.endings, width)
        }
        _ => browse::pending(world, t!("fetching-games")),
    };
    let content = column(12.0)
        .child(frame::title_bar(t!("history"), t!("back"), go_home()))
        .child(servers(world.resource(), shown, width))
        .child(choices(tabs))
        .child(body);
    frame::list_page(world, go_home(), content)
}

/// Each server keeps its own history.
fn servers(prefs: &Prefs, shown: &HistoryPage, width: f32) -> Option<El> {
    let (places, current) = (prefs.identities.places(), &shown.place);
    let after = places.iter().skip_while(|place| *place != current).nth(1);
    let next = after.or(places.first()).filter(|next| *next != current)?;
    let name = match current {
        Place::Own => t!("this-computer"),
        Place::Remote(url) => url.to_string(),
    };
    let words =
        column(0.0).grow().child(note(t!("played-on"))).child(text(name, BODY).bold().within(width - 130.0));
    Some(
        row(8.0).child(words).child(
            button(
                Tone::Plain,
                None,
                t!("next-server"),
                route::to(Screen::History(HistoryPage { place: next.clone(), tab: shown.tab, page: 0 })),
            )
            .style(|node| node.max_width = px(130)),
        ),
    )
}

fn list(prefs: &Prefs, shown: &HistoryPage, history: &History, endings: &[Ending], width: f32) -> El {
    let (place, tab) = (&shown.place, shown.tab);
    let again = |entry: El, game: &Settings, players: &[PlayerResult], you| {
        let label =
            labelled(t!("play-again"), format!("{}, {}", games::title(&game.rules), games::summary(game)));
        let start = route::begin(plans::like(prefs, place.clone(), game, players, you));
        row(6.0).child(entry.grow()).child(icon_button(Tone::Plain, icons::REPEAT, &label, start))
    };
    let (rows, empty): (Vec<El>, _) = match tab {
        Tab::Games => (
            history
                .games
                .iter()
                .map(|it| again(finished(place, it, endings), &it.game, &it.players, it.you))
                .collect(),
            t!("no-games"),
        ),
        Tab::Friends => {
            (history.rivals.iter().map(|friend| rival(friend, width)).collect(), t!("no-friends"))
        }
        Tab::Best => (
            history.bests.iter().map(|it| again(best(place, it), &it.game, &[], 0)).collect(),
            t!("no-bests"),
        ),
    };
    let at_page = |page| Screen::History(HistoryPage { page, ..shown.clone() });
    let pager = browse::pager(history.page, history.pages, at_page).filter(|_| tab == Tab::Games);
    panel()
        .style(|node| node.row_gap = px(6))
        .child(rows.is_empty().then(|| note(empty).centered()))
        .children(rows)
        .child(pager)
}

fn replayable(place: &Place, game: GameId, title: String, detail: String) -> El {
    let place = place.clone();
    entry()
        .child(column(0.0).grow().child(text(&title, BODY).bold()).child(note(&detail)))
        .child(icon(icons::PLAY, 20.0, palette::ACCENT))
        .means(Role::Button, t!("replay-label", title = title, detail = detail))
        .on(action(move |world| route::look_back(world, place.clone(), game, Part::Replay)))
}

fn finished(place: &Place, game: &GameSummary, endings: &[Ending]) -> El {
    let outcome = Outcome::of_history(game, endings.iter().find(|ending| ending.id == game.id)).headline();
    let age = platform::since_1970().saturating_sub(Duration::from_secs(game.ended_at));
    replayable(place, game.id, outcome, tags([games::title(&game.game.rules), ago(age)]))
}

fn rival(rival: &Rival, width: f32) -> El {
    let record = t!("record-against", won = rival.won, lost = rival.lost, tied = rival.tied);
    two_lines(&rival.name, &record, width - 24.0).means(Role::Text, labelled(&rival.name, &record))
}

fn best(place: &Place, best: &Best) -> El {
    let result = match best.game.rules {
        Rules::Twenty48(_) => t!("points", points = best.score),
        _ => t!("best-turns", turns = best.turns, time = minutes(best.duration_ms)),
    };
    replayable(place, best.id, result, tags([games::title(&best.game.rules), games::summary(&best.game)]))
}
