//! The end of a game: who won, the series, the rematch, and confetti.

use std::{cmp::Reverse, time::Duration};

use bevy::prelude::*;
use flipshift_protocol::{ClientMessage, EndReason, Rules, Seat, SeatIndex, Setup, Snapshot};
use twemoji_assets::svg_twemoji_asset;

use super::{banners, chat, counted, frame, in_session, listed, minutes, replay, review, waiting};
use crate::{
    board::Stage,
    net::Session,
    prefs::Prefs,
    theme::{Picture, icons, palette},
    ui::{El, Role, Viewport, action, column, picture, row, text, widgets::*},
};

const CONFETTI_TIME: Duration = Duration::from_millis(2800);
const CONFETTI_PIECES: usize = 70;

pub fn view(world: &World) -> El {
    let (stage, session, viewport) =
        (world.resource::<Stage>(), world.resource::<Session>(), world.resource::<Viewport>());
    let view = stage.view();
    let width = frame::page_width(world, frame::NARROW) - frame::PANEL_PADDING;
    let winners = view.winners.as_deref().unwrap_or_default();
    let emblem = match winners {
        [] => svg_twemoji_asset!("🏁"),
        [_] => svg_twemoji_asset!("🏆"),
        _ => svg_twemoji_asset!("🤝"),
    };
    let has_space = !viewport.is_short() && viewport.size.y > 480.0 + 50.0 * view.seated().count() as f32;
    let top = column(4.0)
        .centered()
        .child(has_space.then(|| picture(Picture::emoji(emblem), Vec2::splat(72.0))))
        .child(heading(verdict(stage, winners), 28.0).centered())
        .child(note(summary(view, world.resource())).centered());
    let mut players: Vec<_> = view.seated().collect();
    players.sort_by_key(|&(seat, player)| (!winners.contains(&seat), player.resigned, Reverse(player.score)));
    let table = column(4.0).children(
        players.into_iter().map(|(seat, player)| standing(seat, player, winners.contains(&seat), width)),
    );
    let body = column(8.0)
        .pad(16.0, 12.0)
        .child(top)
        .child((view.seats.len() > 1).then_some(table))
        .child(banners::notice(world))
        .child(next_steps(view, session))
        .child(looking_back(world, view, session))
        .child(session.deal.verdict().map(|verdict| review::fairness(&verdict, &view.game.rules)));
    let confetti =
        confetti_time(stage, world.resource()).map(|time| confetti(time.as_secs_f32(), viewport.size));
    El::default().cover().child(frame::sheet(world, None, column(0.0).child(scrolling(body)))).child(confetti)
}

fn verdict(stage: &Stage, winners: &[SeatIndex]) -> String {
    let view = stage.view();
    let alone = view.seats.len() == 1;
    match winners {
        [] => "Game over".to_owned(),
        _ if alone && view.reason == Some(EndReason::Locked) => "No more moves".to_owned(),
        _ if alone => "All pairs found!".to_owned(),
        &[winner] if stage.is_you(winner) => "You win!".to_owned(),
        &[winner] => format!("{} wins!", view.seat(winner).map_or("Nobody", |seat| &seat.name)),
        _ => "It's a tie!".to_owned(),
    }
}

fn summary(view: &Snapshot, prefs: &Prefs) -> String {
    let time = minutes(view.duration_ms.unwrap_or_default());
    match (&view.game.rules, &view.seats[..]) {
        (Rules::Twenty48(tiles), [Some(player)]) if view.you.is_some() => {
            let best = prefs.best.get(&tiles.size).filter(|&&best| best > player.score);
            let best = best.map_or("Your best yet!".to_owned(), |best| format!("Your best is {best}."));
            format!("{} in {}. {best}", counted(player.score, "point"), counted(view.turns, "move"))
        }
        (_, [_, _, ..]) if view.reason == Some(EndReason::Resigned) => {
            "The others resigned or left.".to_owned()
        }
        (Rules::Twenty48(_), _) => format!("{} in {time}", counted(view.turns, "move")),
        _ => format!("{} in {time}", counted(view.turns, "turn")),
    }
}

fn standing(seat: SeatIndex, player: &Seat, won: bool, width: f32) -> El {
    let states = [
        (!player.online, "Offline"),
        (player.rematch && player.bot.is_none(), "Wants a rematch"),
        (player.resigned, "Resigned"),
    ];
    let state = states.into_iter().find(|&(applies, _)| applies).map(|(_, state)| format!(" · {state}"));
    let series = format!("{}{}", counted(player.wins.into(), "win"), state.unwrap_or_default());
    let room = width - 76.0 - 14.0 * player.score.to_string().len() as f32;
    let words = column(0.0).grow().child(text(&player.name, BODY).bold().within(room));
    row(10.0)
        .pad(10.0, 5.0)
        .round(12.0)
        .fill(if won { palette::RAISED } else { palette::SLOT })
        .child(frame::avatar(seat, &player.name, 32.0, false))
        .child(words.child(note(&series).when(player.rematch, |line| line.color(palette::GOOD)).within(room)))
        .child(text(player.score.to_string(), 24.0).bold().color(palette::seat(seat)).one_line())
        .means(Role::Text, format!("{}: score {}. {series}", player.name, player.score))
}

fn next_steps(view: &Snapshot, session: &Session) -> El {
    let undecided: Vec<_> =
        view.seated().filter(|(_, player)| !player.rematch && player.bot.is_none()).collect();
    let asked = undecided.iter().all(|&(seat, _)| !session.is_local(seat));
    let ask = in_session(|session| {
        session.local_seats().for_each(|seat| session.request(seat, ClientMessage::Rematch))
    });
    let label = match (view.seats.len(), view.seated().count()) {
        (1, _) => "Play again",
        (_, 1) => "Invite someone new",
        _ => "Rematch",
    };
    let waits = format!("Waiting for {}…", listed(undecided.iter().map(|(_, player)| player.name.as_str())));
    let setup = Setup::new(&view.game, view.seats.len());
    let change = in_session(move |session| session.ask(ClientMessage::Configure(setup.clone())));
    let others = row(8.0)
        .child(session.is_local(view.host).then(|| button(Tone::Plain, None, "Change game", change).grow()))
        .child(button(Tone::Plain, None, "Leave", action(waiting::leave)).grow());
    column(8.0)
        .child(
            view.you.map(|_| {
                button(Tone::Primary, Some(icons::REPEAT), label, (!asked).then_some(ask)).preferred()
            }),
        )
        .child((asked && !undecided.is_empty()).then(|| note(waits).centered()))
        .child(others)
}

fn looking_back(world: &World, view: &Snapshot, session: &Session) -> Option<El> {
    let game = view.game_id?;
    let open = |symbol, label, with_review| {
        let place = session.plan.place.clone();
        button(
            Tone::Quiet,
            Some(symbol),
            label,
            action(move |world| replay::open(world, place.clone(), game, with_review)),
        )
        .grow()
    };
    let has_cards = !matches!(view.game.rules, Rules::Twenty48(_));
    Some(
        row(4.0)
            .child(open(icons::PLAY, "Replay", false))
            .child(has_cards.then(|| open(icons::EYE, "Review", true)))
            .child(chat::opener(world, Tone::Quiet)),
    )
}

/// How long the confetti has been falling, while it does.
pub fn confetti_time(stage: &Stage, prefs: &Prefs) -> Option<Duration> {
    let has_winner = stage.view().winners.as_ref().is_some_and(|winners| !winners.is_empty());
    stage.since_finish().filter(|&time| time < CONFETTI_TIME && has_winner && !prefs.reduced_motion)
}

fn confetti(seconds: f32, window: Vec2) -> El {
    // The same seed each frame makes every piece a function of the time alone.
    let mut random = fastrand::Rng::with_seed(0);
    let piece = |index: usize| {
        let [across, delay, speed, spin] = [(); 4].map(|()| random.f32());
        let fallen = (seconds / CONFETTI_TIME.as_secs_f32() - delay * 0.35) * (1.6 + speed * 0.8);
        let sway = (seconds * 4.0 + spin * 9.0).sin();
        let place = Vec2::new(across * window.x + sway * 18.0, fallen * window.y - 20.0);
        let paper = El::default().at(Rect::new(0.0, 0.0, 9.0, 14.0)).round(2.0).fill(palette::seat(index));
        paper.transform(place, Vec2::new(1.0, sway.abs().max(0.3)), seconds * (spin - 0.5) * 12.0)
    };
    El::default().cover().children((0..CONFETTI_PIECES).map(piece))
}
