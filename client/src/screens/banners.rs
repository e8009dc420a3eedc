//! Notices that stay until what they are about has passed.

use bevy::prelude::*;
use flipshift_link::Health;
use flipshift_protocol::{Phase, RoomMessage, Snapshot};

use super::{
    frame::short_name,
    route::{self, Screen, in_session},
};
use crate::{
    board,
    net::{self, Session},
    platform::Sharing,
    prefs::Prefs,
    theme::{icons, palette},
    ui::{El, action, row, text, widgets::*},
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
    pub fn banner(self, wide: bool, height: Option<f32>) -> El {
        let below = if wide || self.buttons.is_empty() { 0.0 } else { CONTROL + 6.0 };
        let words = text(&self.words, if wide { SMALL } else { 13.0 }).bold().centered();
        let words = match height {
            Some(height) => words.snug(height - below - 4.0),
            None => words,
        };
        let buttons = row(8.0).style(|node| (node.flex_shrink, node.max_width) = (0.0, percent(100)));
        let buttons = (!self.buttons.is_empty()).then(|| buttons.children(self.buttons));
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
        self.banner(false, None).pad(12.0, 8.0)
    }
}

/// The most pressing notice about the room, if there is any.
pub fn notice(world: &World) -> Option<Notice> {
    let session = world.get_resource::<Session>()?;
    let view = session.view()?;
    if world.resource::<Screen>().past().is_some() {
        let back = button(Tone::Primary, None, t!("go-to-game"), route::to(Screen::Room));
        let words = t!("new-game-begun");
        return is_playing(view).then(|| Notice { words, buttons: vec![back] });
    }
    Some(Notice::plain(match session.status().health {
        Health::ServerStopped if view.phase == Phase::Finished => {
            t!("host-gone-after-game")
        }
        Health::ServerStopped => t!("server-stopped"),
        Health::Reconnecting => t!("reconnecting"),
        Health::RetryingMove => t!("retrying-move"),
        Health::Sound => {
            let absence = || absence(view, world.resource());
            return view.you.and_then(|_| {
                claim(session, view).or_else(|| locked(view)).or_else(|| cut_off(world, view, absence()))
            });
        }
    }))
}

/// Whether this device has a seat in a game that is running.
pub fn is_playing(view: &Snapshot) -> bool {
    view.phase == Phase::Playing && view.you.is_some()
}

fn ask(tone: Tone, label: String, message: RoomMessage) -> El {
    button(tone, None, label, in_session(move |session| session.ask(message.clone())))
}

/// With undo, a board that locks waits for its player's word.
fn locked(view: &Snapshot) -> Option<Notice> {
    let is_open = view.game.allows_undo() && view.phase == Phase::Playing;
    view.board.as_ref().filter(|board| is_open && board.is_locked())?;
    let undo = button(Tone::Primary, Some(icons::UNDO), t!("undo"), action(board::undo));
    Some(Notice {
        words: t!("verdict-locked"),
        buttons: vec![undo, ask(Tone::Plain, t!("finish"), RoomMessage::Resign)],
    })
}

fn claim(session: &Session, view: &Snapshot) -> Option<Notice> {
    // While a seat is online, its own player decides.
    let ours = view.seated().filter(|&(seat, owner)| !owner.online || session.is_local(seat));
    let claims = ours.filter_map(|(seat, owner)| Some((seat, owner, owner.claim.as_ref()?)));
    let (seat, owner, asker) = claims.min_by_key(|(_, owner, _)| owner.claim_agreed)?;
    let whose = short_name(&owner.name);
    if owner.claim_agreed {
        return Some(Notice::plain(t!("seat-moves", name = whose)));
    }
    let by = if session.is_local(seat) { seat } else { view.you? };
    let answer = |tone, label: String, accept| {
        button(
            tone,
            None,
            label,
            in_session(move |it| it.request(by, RoomMessage::AnswerClaim { seat, accept })),
        )
    };
    Some(Notice {
        words: t!("seat-asked-for", asker = short_name(asker), name = whose),
        buttons: vec![answer(Tone::Primary, t!("allow"), true), answer(Tone::Plain, t!("decline"), false)],
    })
}

/// While sharing is down, that is the likelier reason why someone is away.
fn cut_off(world: &World, view: &Snapshot, absence: Option<Notice>) -> Option<Notice> {
    let is_missed = view.phase != Phase::Waiting && view.seated().any(|(_, player)| !player.online);
    let words = match net::sharing(world) {
        Sharing::Down { retrying: true, .. } if is_missed => {
            t!("friends-cut-off")
        }
        Sharing::Down { .. } if is_missed => {
            t!("sharing-failed")
        }
        _ => return absence,
    };
    Some(Notice { words, buttons: absence.map(|it| it.buttons).unwrap_or_default() })
}

fn absence(view: &Snapshot, prefs: &Prefs) -> Option<Notice> {
    let mut absent = view.seated().filter(|(_, it)| it.absent && !it.resigned && it.stand_in.is_none());
    let is_awaited = |seat| view.turn.is_none_or(|turn| turn == seat) && view.revealing.is_none();
    let (seat, player) = absent.find(|&(seat, _)| is_awaited(seat))?;
    let remove = ask(Tone::Plain, t!("remove"), RoomMessage::Remove { seat })
        .called(t!("remove-from-game", name = &player.name));
    let stand_in = ask(Tone::Primary, t!("bot-plays"), RoomMessage::StandIn { seat, level: prefs.level });
    Some(Notice {
        words: t!("is-away", name = short_name(&player.name)),
        buttons: (view.phase == Phase::Playing).then_some(stand_in).into_iter().chain([remove]).collect(),
    })
}
