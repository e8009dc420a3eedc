//! Draws the dialog that is open.

use bevy::prelude::*;
use flipshift_protocol::Phase;

use super::{
    aside, challenges, chat, company, decks,
    dialog::{Dialog, Open, close, open},
    elsewhere, forms, frame, invitation, languages, leaving, picker, pile,
    route::{self, go_home},
    rules, settings, table_cards, waiting,
};
use crate::{
    board::Stage,
    net::{self, Session},
    theme::icons,
    ui::{Action, El, action, column, row, widgets::*},
    words::games,
};

pub fn view(world: &World) -> Option<El> {
    let state = world.get_resource::<Open>()?;
    let (stage, session) = (world.get_resource::<Stage>(), world.get_resource::<Session>());
    let room = stage.map(Stage::view);
    let width = frame::page_width(world, frame::NARROW) - frame::PANEL_PADDING;
    let (title, content) = match state.dialog {
        Dialog::Key => (t!("key-for-rooms"), forms::KEY.view(state)),
        Dialog::AddBot => (t!("add-a-bot"), company::add_bot(world.resource())),
        Dialog::Options => (t!("room-options"), company::options(session?, width)?),
        Dialog::Chat => return Some(chat::dialog(world).key(state.dialog)),
        Dialog::Pairs(seat) => (
            t!("pairs-of", name = frame::short_name(&room?.seat(seat)?.name)),
            pile::spread(world, seat, width)?,
        ),
        Dialog::Settings => (t!("settings"), settings::view(world, width)),
        Dialog::Name => (t!("change-name"), forms::NAME.view(state)),
        Dialog::Language => (t!("language"), languages::view(world.resource())),
        Dialog::Server => (t!("server-for-rooms"), forms::SERVER.view(state)),
        Dialog::AddPlayer => (t!("another-player-here"), forms::ADD_PLAYER.view(state)),
        Dialog::Qr => (t!("scan-to-join"), invitation::qr(world)),
        Dialog::Elsewhere if net::is_hosting(world) => (t!("friend-elsewhere"), elsewhere::consent(world)),
        Dialog::Elsewhere => (t!("friend-elsewhere"), elsewhere::advice()),
        Dialog::OtherWays => (t!("other-ways"), elsewhere::other_ways(world, state)),
        Dialog::Addresses => (t!("address-in-link"), invitation::addresses(world, width)),
        Dialog::Game => (
            t!("choose-the-game"),
            waiting::game_picker(world)?.child(button(Tone::Primary, None, t!("done"), action(close))),
        ),
        Dialog::NextGame => (t!("choose-next-game"), picker::next_game(world, room?, state.sent)?),
        Dialog::Rules => (games::title(&room?.game.rules), rules::view(room?)),
        Dialog::Menu => (t!("menu"), menu(stage?)),
        Dialog::NewGame => (t!("new-game-title"), aside::confirm_new_game(room?)),
        Dialog::Resign => leaving::resign(stage?, state),
        Dialog::Leave => leaving::leave(stage?, session?, state),
        Dialog::Quit => (t!("quit-title"), leaving::quit(world)),
        Dialog::Card => (t!("the-card"), table_cards::enlarged(world, width)?),
        Dialog::Entrant | Dialog::CloseChallenge => challenges::dialog(world, state.dialog)?,
        Dialog::Pair
        | Dialog::ListQuestion
        | Dialog::DiscardDeck
        | Dialog::SaveDeck
        | Dialog::SpokenIn(_)
        | Dialog::RenameDeck
        | Dialog::DeleteDeck => decks::dialog(world, state)?,
    };
    Some(frame::dialog(world, title, Some(action(close)), content).key(state.dialog))
}

fn menu(stage: &Stage) -> El {
    let plain = |label: String, act: Action| button(Tone::Plain, None, label, act);
    let can_resign =
        stage.view().phase == Phase::Playing && stage.local_players().any(|(_, player)| !player.resigned);
    let is_attempt = stage.view().attempt.is_some();
    let ways_out = match stage.local_seats.is_empty() {
        _ if is_attempt => column(8.0)
            .child(
                row(8.0)
                    .child(plain(t!("finish-later"), go_home()).grow())
                    .child(plain(t!("give-up"), open(Dialog::Resign)).grow()),
            )
            .child(note(t!("time-runs-on")).centered()),
        true => plain(t!("stop-watching"), action(route::leave)),
        // For a small child it is behind the same switch as leaving.
        false => column(8.0)
            .child((!stage.view().game.is_gentle()).then(|| plain(t!("finish-later"), go_home())))
            .child(
                row(8.0)
                    .child(can_resign.then(|| plain(t!("resign"), open(Dialog::Resign)).grow()))
                    .child(plain(t!("leave"), open(Dialog::Leave)).grow()),
            ),
    };
    column(8.0)
        .child(button(Tone::Primary, Some(icons::PLAY), t!("back-to-game"), action(close)).preferred())
        .child(plain(t!("rules"), open(Dialog::Rules)))
        .child(plain(t!("settings"), open(Dialog::Settings)))
        .child(
            (stage.is_local(stage.view().host) && !is_attempt)
                .then(|| plain(t!("room-options"), open(Dialog::Options))),
        )
        .child(ways_out)
}
