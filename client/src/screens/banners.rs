//! Notices that stay until what they are about has passed.

use bevy::prelude::*;
use flipshift_link::Health;
use flipshift_protocol::{ClientMessage, Phase, Snapshot};

use super::{
    frame::short_name,
    route::{self, Screen, in_session},
};
use crate::{
    net::{self, Session},
    platform::Sharing,
    prefs::Prefs,
    theme::palette,
    ui::{El, row, text, widgets::*},
};

pub struct Notice {
    words: String,
    pub buttons: Vec<El>,
}

impl Notice {
    fn plain(words: impl Into<String>) -> Self {
        Self { words: words.into(), buttons: Vec::new() }
    }

    /// Its buttons stand beside its words if they fit, and otherwise below them.
    pub fn banner(self, wide: bool) -> El {
        let words = text(&self.words, if wide { SMALL } else { 13.0 }).bold().centered();
        let buttons = (!self.buttons.is_empty()).then(|| row(8.0).children(self.buttons));
        row(if wide { 12.0 } else { 6.0 })
            .key(&self.words)
            .sudden()
            .centered()
            .round(14.0)
            .fill(palette::WELL)
            .border(2.0, palette::ACCENT)
            .pad(8.0, 0.0)
            .when(!wide, |banner| banner.style(|node| node.flex_direction = FlexDirection::Column))
            .child(words)
            .child(buttons)
    }

    /// For a page or a sheet, which makes room for it.
    pub fn in_flow(self) -> El {
        self.banner(false).pad(12.0, 8.0)
    }
}

/// The most pressing notice about the room, if there is any.
pub fn notice(world: &World) -> Option<Notice> {
    let session = world.get_resource::<Session>()?;
    let view = session.view()?;
    if world.resource::<Screen>().past().is_some() {
        let back = button(Tone::Primary, None, "Go to the game", route::to(Screen::Room));
        let words = "A new game has begun in your room.".to_owned();
        return is_playing(view).then(|| Notice { words, buttons: vec![back] });
    }
    Some(Notice::plain(match session.status().health {
        Health::ServerStopped if view.phase == Phase::Finished => {
            "The host has closed Flipshift or stopped the server. This result stays, but a rematch and chat have to wait. Reconnecting…"
        }
        Health::ServerStopped => "The host's server has stopped. Your game is safe. Reconnecting…",
        Health::Reconnecting => "Connection lost. Your game is safe. Reconnecting…",
        Health::RetryingMove => "The server cannot take moves just now. Trying again…",
        Health::Sound => {
            let absence = || absence(view, world.resource());
            return view.you.and_then(|_| claim(view).or_else(|| cut_off(world, view, absence())));
        }
    }))
}

/// Whether this device has a seat in a game that is running.
pub fn is_playing(view: &Snapshot) -> bool {
    view.phase == Phase::Playing && view.you.is_some()
}

fn ask(tone: Tone, label: &str, message: ClientMessage) -> El {
    button(tone, None, label, in_session(move |session| session.ask(message.clone())))
}

fn claim(view: &Snapshot) -> Option<Notice> {
    let claims = view.seated().filter_map(|(seat, owner)| Some((seat, owner, owner.claim.as_ref()?)));
    let (seat, owner, asker) = claims.min_by_key(|(_, owner, _)| owner.claim_agreed)?;
    let whose = short_name(&owner.name);
    if owner.claim_agreed {
        return Some(Notice::plain(format!("{whose}'s seat moves to the other device in a few seconds.")));
    }
    let answer = |tone, label, accept| ask(tone, label, ClientMessage::AnswerClaim { seat, accept });
    Some(Notice {
        words: format!("{} asks for {whose}'s seat from another device.", short_name(asker)),
        buttons: vec![answer(Tone::Primary, "Allow", true), answer(Tone::Plain, "Decline", false)],
    })
}

/// While sharing is down, that is the likelier reason why someone is away.
fn cut_off(world: &World, view: &Snapshot, absence: Option<Notice>) -> Option<Notice> {
    let is_missed = view.phase != Phase::Waiting && view.seated().any(|(_, player)| !player.online);
    let words = match net::sharing(world) {
        Sharing::Down { retrying: true, .. } if is_missed => {
            "Friends elsewhere are cut off. Your game is safe. Reconnecting…"
        }
        Sharing::Down { .. } if is_missed => {
            "Sharing has failed, so friends elsewhere are cut off. Your game is safe."
        }
        _ => return absence,
    };
    Some(Notice { words: words.into(), buttons: absence.map(|it| it.buttons).unwrap_or_default() })
}

fn absence(view: &Snapshot, prefs: &Prefs) -> Option<Notice> {
    let mut absent = view.seated().filter(|(_, it)| it.absent && !it.resigned && it.stand_in.is_none());
    let is_awaited = |seat| view.turn.is_none_or(|turn| turn == seat) && view.revealing.is_none();
    let (seat, player) = absent.find(|&(seat, _)| is_awaited(seat))?;
    let remove = ask(Tone::Plain, "Remove", ClientMessage::Remove { seat })
        .called(format!("Remove {} from the game", player.name));
    let stand_in = ask(Tone::Primary, "Bot plays", ClientMessage::StandIn { seat, level: prefs.level });
    Some(Notice {
        words: format!("{} is away. The game can wait, even for days.", short_name(&player.name)),
        buttons: (view.phase == Phase::Playing).then_some(stand_in).into_iter().chain([remove]).collect(),
    })
}
