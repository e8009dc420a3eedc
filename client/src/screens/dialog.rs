//! Which dialog is open over the screen, if any. It closes when what it is about has passed.

use bevy::prelude::*;
use flipshift_protocol::{Phase, SeatIndex, Side, Snapshot};

use crate::{
    board::Stage,
    net::{Inquiry, Session},
    platform::Step,
    prefs::{self, Prefs},
    ui::{Action, action},
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Dialog {
    Settings,
    Name,
    Language,
    Server,
    Quit,
    Menu,
    Rules,
    Game,
    /// Another game for those who are here.
    NextGame,
    AddPlayer,
    Qr,
    Elsewhere,
    OtherWays,
    Addresses,
    Resign,
    /// Whether to give up a game of 2048 for a new one.
    NewGame,
    Leave,
    Key,
    AddBot,
    Options,
    Chat,
    /// What a seat has won.
    Pairs(SeatIndex),
    /// One card of a deck, enlarged.
    Card,
    Pair,
    ListQuestion,
    DiscardDeck,
    /// A question before a deck is saved.
    SaveDeck,
    /// The language in which one side of a deck's cards is spoken.
    SpokenIn(Side),
    RenameDeck,
    DeleteDeck,
    /// One row of a challenge's standings, for its owner.
    Entrant,
    CloseChallenge,
}

impl Dialog {
    pub fn is_about_a_deck(self) -> bool {
        use Dialog::*;
        matches!(self, Pair | ListQuestion | DiscardDeck | SaveDeck | SpokenIn(_) | RenameDeck | DeleteDeck)
    }
}

#[derive(Resource)]
pub struct Open {
    pub dialog: Dialog,
    /// What is being typed into its form. Nothing is kept until it is valid.
    pub draft: String,
    pub problem: Option<String>,
    /// Its request has gone to the server.
    pub sent: bool,
    /// The switch that guards its way out is on.
    pub is_sure: bool,
    /// The room's round and phase when it opened.
    moment: Option<(u32, Phase)>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, close_outdated.in_set(Step::React).run_if(resource_exists::<Open>));
}

pub fn show(world: &mut World, dialog: Dialog) {
    let prefs = world.resource::<Prefs>();
    let draft = match dialog {
        Dialog::Name => Some(prefs.name.clone()),
        Dialog::AddPlayer => Some(prefs::suggest_name()),
        Dialog::Server => prefs.server.clone().map(String::from),
        Dialog::OtherWays => prefs.public_url.clone().map(String::from),
        _ => None,
    };
    let moment = world.get_resource::<Stage>().map(|stage| moment_of(stage.view()));
    world.insert_resource(Open {
        dialog,
        draft: draft.unwrap_or_default(),
        problem: None,
        sent: false,
        is_sure: false,
        moment,
    });
}

pub fn open(dialog: Dialog) -> Action {
    action(move |world| show(world, dialog))
}

pub fn close(world: &mut World) {
    world.remove_resource::<Open>();
}

fn moment_of(view: &Snapshot) -> (u32, Phase) {
    (view.round, view.phase)
}

fn close_outdated(
    open: Res<Open>,
    stage: Option<Res<Stage>>,
    session: Option<Res<Session>>,
    inquiry: Option<Res<Inquiry>>,
    mut commands: Commands,
) {
    let stays = match (open.dialog, stage.zip(session)) {
        (
            Dialog::Settings
            | Dialog::Name
            | Dialog::Language
            | Dialog::Server
            | Dialog::Quit
            | Dialog::Key
            | Dialog::Card,
            _,
        ) => true,
        (dialog, _) if dialog.is_about_a_deck() => true,
        (_, Some((stage, session))) => open.suits(&stage, &session),
        (_, None) => inquiry.is_some_and(|inquiry| inquiry.challenge().is_some()),
    };
    if !stays {
        commands.remove_resource::<Open>();
    }
}

impl Open {
    fn suits(&self, stage: &Stage, session: &Session) -> bool {
        let view = stage.view();
        let unchanged = self.moment == Some(moment_of(view));
        let (is_host, has_free_seat) = (stage.is_local(view.host), view.seats.contains(&None));
        match self.dialog {
            Dialog::Rules => true,
            Dialog::Pairs(seat) => unchanged && view.seat(seat).is_some(),
            Dialog::Chat => session.has_chat(),
            Dialog::Options => is_host,
            Dialog::Game => unchanged && is_host,
            // It covers the moment between the new settings and their game.
            Dialog::NextGame => is_host && self.moment.is_some_and(|(round, _)| round == view.round),
            Dialog::AddBot => unchanged && is_host && has_free_seat,
            Dialog::AddPlayer => unchanged && has_free_seat,
            Dialog::Resign => unchanged && stage.local_players().any(|(_, player)| !player.resigned),
            _ => unchanged,
        }
    }
}
