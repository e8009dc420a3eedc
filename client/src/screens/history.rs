//! The player's finished games, their record against each friend, and their best results alone.

use std::time::Duration;

use bevy::prelude::*;
use flipshift_protocol::{Best, ClientMessage, GameId, GameSummary, History, Rival, Rules, ServerMessage};

use super::{Screen, browse, counted, frame, go_home, go_to, listed, minutes, picker, replay};
use crate::{
    net::Inquiry,
    platform,
    prefs::{Place, Prefs},
    theme::{icons, palette},
    ui::{El, Role, action, column, edit, row, text, widgets::*},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Games,
    Friends,
    Best,
}

fn question(page: usize) -> ClientMessage {
    ClientMessage::History { page }
}

/// Starts with the server that was last played on.
pub fn open(world: &mut World) {
    let place = world.resource::<Prefs>().last_played.clone();
    go_to(world, Screen::History(Tab::Games));
    Inquiry::ask(world, place, question(0));
}

pub fn view(world: &World, tab: Tab) -> El {
    let width = frame::page_width(world, frame::NARROW) - frame::PANEL_PADDING;
    let inquiry = world.get_resource::<Inquiry>();
    let tabs = [(Tab::Games, "Games"), (Tab::Friends, "Friends"), (Tab::Best, "Best alone")].map(
        |(other, title)| {
            choice(title, tab == other, edit(move |screen: &mut Screen| *screen = Screen::History(other)))
                .child(text(title, BODY).bold().one_line())
        },
    );
    let body = match inquiry.map(|inquiry| (&inquiry.place, &inquiry.answer)) {
        Some((place, Some(Ok(ServerMessage::History(history))))) => list(place, history, tab, width),
        _ => browse::pending(world, "your games"),
    };
    let content = column(12.0)
        .child(frame::title_bar("History", "Back", go_home()))
        .child(inquiry.and_then(|inquiry| servers(world.resource(), &inquiry.place, width)))
        .child(choices(tabs))
        .child(body);
    frame::list_page(world, go_home(), content)
}

/// Each server keeps its own history.
fn servers(prefs: &Prefs, current: &Place, width: f32) -> Option<El> {
    let places = prefs.places();
    let after = places.iter().skip_while(|place| *place != current).nth(1);
    let next = after.or(places.first()).filter(|next| *next != current)?;
    let name = match current {
        Place::Own => "This computer",
        Place::Remote(url) => url.as_str(),
    };
    let words =
        column(0.0).grow().child(note("Played on")).child(text(name, BODY).bold().within(width - 110.0));
    Some(row(8.0).child(words).child(button(
        Tone::Plain,
        None,
        "Next server",
        browse::ask(next, question(0)),
    )))
}

fn list(place: &Place, history: &History, tab: Tab, width: f32) -> El {
    let (rows, empty): (Vec<El>, _) = match tab {
        Tab::Games => (
            history.games.iter().map(|game| finished(place, game, width)).collect(),
            "Finished games appear here, ready to replay.",
        ),
        Tab::Friends => (
            history.rivals.iter().map(|friend| rival(friend, width)).collect(),
            "Finish a game with a friend to start a record.",
        ),
        Tab::Best => (
            history.bests.iter().map(|game| best(place, game, width)).collect(),
            "Finish a game alone to set a best.",
        ),
    };
    let pager = browse::pager(place, history.page, history.pages, question).filter(|_| tab == Tab::Games);
    panel()
        .style(|node| node.row_gap = px(6))
        .child(rows.is_empty().then(|| note(empty).centered()))
        .children(rows)
        .child(pager)
}

fn replayable(place: &Place, game: GameId, title: String, detail: String, width: f32) -> El {
    let place = place.clone();
    two_lines(&title, &detail, width - 56.0)
        .child(icon(icons::PLAY, 20.0, palette::ACCENT))
        .means(Role::Button, format!("Replay: {title}. {detail}"))
        .on(action(move |world| replay::open(world, place.clone(), game, false)))
}

fn finished(place: &Place, game: &GameSummary, width: f32) -> El {
    let (ours, others): (Vec<_>, Vec<_>) = game.players.iter().partition(|player| player.seat == game.you);
    let scores: Vec<String> = ours.iter().chain(&others).map(|player| player.score.to_string()).collect();
    let outcome = match (game.winners.contains(&game.you), game.winners.len()) {
        _ if others.is_empty() && matches!(game.game.rules, Rules::Twenty48(_)) => {
            format!("{} points alone", scores.concat())
        }
        _ if others.is_empty() => format!("{} alone", counted(game.turns, "turn")),
        (won, winners) => {
            let verb = if !won {
                "Lost"
            } else if winners > 1 {
                "Tied"
            } else {
                "Won"
            };
            format!(
                "{verb} {} against {}",
                scores.join("–"),
                listed(others.iter().map(|player| player.name.as_str()))
            )
        }
    };
    let age = platform::since_1970().saturating_sub(Duration::from_secs(game.ended_at));
    replayable(place, game.id, outcome, format!("{} · {}", game.game.rules.title(), ago(age)), width)
}

fn rival(rival: &Rival, width: f32) -> El {
    let record = format!("{} won · {} lost · {} tied", rival.won, rival.lost, rival.tied);
    two_lines(&rival.name, &record, width - 24.0).means(Role::Text, format!("{}: {record}", rival.name))
}

fn best(place: &Place, best: &Best, width: f32) -> El {
    let result = match best.game.rules {
        Rules::Twenty48(_) => counted(best.score, "point"),
        _ => format!("{} in {}", counted(best.turns, "turn"), minutes(best.duration_ms)),
    };
    replayable(
        place,
        best.id,
        result,
        format!("{} · {}", best.game.rules.title(), picker::summary(&best.game)),
        width,
    )
}

fn ago(age: Duration) -> String {
    let units = [(86_400, "day"), (3600, "hour"), (60, "minute")];
    let unit = units.into_iter().find(|&(seconds, _)| age.as_secs() >= seconds);
    unit.map_or("just now".to_owned(), |(seconds, name)| {
        format!("{} ago", counted(age.as_secs() / seconds, name))
    })
}
