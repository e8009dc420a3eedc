//! Draws the dialog that is open.

use bevy::prelude::*;
use flipshift_protocol::Phase;

use super::{
    challenges, chat, company, decks,
    dialog::{Dialog, Open, close, open},
    elsewhere, forms, frame, invitation, leaving, picker, pile,
    route::{self, go_home},
    rules, settings, table_cards, waiting,
};
use crate::{
    board::Stage,
    net::{self, Session},
    theme::icons,
    ui::{Action, El, action, column, row, widgets::*},
};

pub fn view(world: &World) -> Option<El> {
    let state = world.get_resource::<Open>()?;
    let (stage, session) = (world.get_resource::<Stage>(), world.get_resource::<Session>());
    let room = stage.map(Stage::view);
    let width = frame::page_width(world, frame::NARROW) - frame::PANEL_PADDING;
    let title;
    let (title, content) = match state.dialog {
        Dialog::Key => ("Key for new rooms", forms::KEY.view(state)),
        Dialog::AddBot => ("Add a bot", company::add_bot(world.resource())),
        Dialog::Options => ("Room options", company::options(session?, width)?),
        Dialog::Chat => return Some(chat::dialog(world).key(state.dialog)),
        Dialog::Pairs(seat) => {
            title = format!("{}'s pairs", frame::short_name(&room?.seat(seat)?.name));
            (title.as_str(), pile::spread(world, seat, width)?)
        }
        Dialog::Settings => ("Settings", settings::view(world, width)),
        Dialog::Name => ("Change name", forms::NAME.view(state)),
        Dialog::Server => ("Server for new rooms", forms::SERVER.view(state)),
        Dialog::AddPlayer => ("Another player here", forms::ADD_PLAYER.view(state)),
        Dialog::Qr => ("Scan to join", invitation::qr(world)),
        Dialog::Elsewhere if net::is_hosting(world) => ("Friend elsewhere?", elsewhere::consent(world)),
        Dialog::Elsewhere => ("Friend elsewhere?", elsewhere::advice()),
        Dialog::OtherWays => ("Other ways", elsewhere::other_ways(world, state)),
        Dialog::Addresses => ("Address in the link", invitation::addresses(world, width)),
        Dialog::Game => (
            "Choose the game",
            waiting::game_picker(world)?.child(button(Tone::Primary, None, "Done", action(close))),
        ),
        Dialog::NextGame => ("Choose the next game", picker::next_game(world, room?, state.sent)),
        Dialog::Rules => (room?.game.rules.title(), rules::view(&room?.game, room?.seated().count() == 1)),
        Dialog::Menu => ("Menu", menu(stage?)),
        Dialog::Resign => leaving::resign(stage?),
        Dialog::Leave => leaving::leave(stage?, session?),
        Dialog::Quit => ("Close Flipshift?", leaving::quit(world)),
        Dialog::Card => ("The card", table_cards::enlarged(world, width)?),
        Dialog::Entrant | Dialog::CloseChallenge => challenges::dialog(world, state.dialog)?,
        Dialog::Pair
        | Dialog::ListQuestion
        | Dialog::PasteList
        | Dialog::DiscardDeck
        | Dialog::RenameDeck
        | Dialog::DeleteDeck => decks::dialog(world, state)?,
    };
    Some(frame::dialog(world, title, Some(action(close)), content).key(state.dialog))
}

fn menu(stage: &Stage) -> El {
    let plain = |label, act: Action| button(Tone::Plain, None, label, act);
    let can_resign =
        stage.view().phase == Phase::Playing && stage.local_players().any(|(_, player)| !player.resigned);
    let is_attempt = stage.view().attempt.is_some();
    let ways_out = match stage.local_seats.is_empty() {
        _ if is_attempt => column(8.0)
            .child(
                row(8.0)
                    .child(plain("Finish later", go_home()).grow())
                    .child(plain("Give up", open(Dialog::Resign)).grow()),
            )
            .child(note("From your first move, your time runs on while you are away.").centered()),
        true => plain("Stop watching", action(route::leave)),
        false => column(8.0).child(plain("Finish later", go_home())).child(
            row(8.0)
                .child(can_resign.then(|| plain("Resign", open(Dialog::Resign)).grow()))
                .child(plain("Leave", open(Dialog::Leave)).grow()),
        ),
    };
    column(8.0)
        .child(button(Tone::Primary, Some(icons::PLAY), "Back to the game", action(close)).preferred())
        .child(plain("Rules", open(Dialog::Rules)))
        .child(plain("Settings", open(Dialog::Settings)))
        .child(
            (stage.is_local(stage.view().host) && !is_attempt)
                .then(|| plain("Room options", open(Dialog::Options))),
        )
        .child(ways_out)
}
