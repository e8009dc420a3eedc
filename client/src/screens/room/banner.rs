//! The banner that stays while something about the room needs attention.

use crate::{
    board,
    platform::ShareStatus,
    screens::{prelude::*, room},
};

pub struct BannerContent {
    words: String,
    pub buttons: Vec<El>,
}

impl BannerContent {
    fn plain(words: impl Into<String>) -> Self {
        Self { words: words.into(), buttons: Vec::new() }
    }

    /// Its buttons stand beside its words if they fit, and otherwise below them.
    pub fn view(self, wide: bool, height: Option<f32>) -> El {
        let below = if wide || self.buttons.is_empty() { 0.0 } else { CONTROL + 6.0 };
        let words = text(&self.words, if wide { SMALL } else { 13.0 }).bold().centered();
        let words = height.into_iter().fold(words, |words, height| words.fit_height(height - below - 4.0));
        let buttons = row(8.0).style(|node| (node.flex_shrink, node.max_width) = (0.0, percent(100)));
        let buttons = (!self.buttons.is_empty()).then(|| buttons.children(self.buttons));
        row(if wide { 12.0 } else { 6.0 })
            .key(&self.words)
            .delay_input()
            .centered()
            .round(14.0)
            .fill(palette::well())
            .border(2.0, palette::accent())
            .pad(8.0, 0.0)
            .when(!wide, |banner| banner.style(|node| node.flex_direction = FlexDirection::Column))
            .child(words)
            .child(buttons)
    }
}

#[derive(SystemParam)]
pub struct Banner<'w> {
    session: Option<Res<'w, RoomSession>>,
    record: Option<Res<'w, RecordPage>>,
    prefs: Res<'w, Prefs>,
    hosting: Hosting<'w>,
}

impl Banner<'_> {
    /// The banner as a child of a page or a sheet, which makes room for it.
    pub fn in_flow(&self) -> Option<El> {
        Some(self.content()?.view(false, None).pad(12.0, 8.0))
    }

    /// The most pressing thing to say about the room, if there is any.
    pub fn content(&self) -> Option<BannerContent> {
        let session = self.session.as_ref()?;
        let view = session.view()?;
        if self.record.is_some() {
            let back = button(Tone::Primary, None, t!("go-to-game"), route::to(InRoom));
            let words = t!("new-game-begun");
            return is_playing(view).then(|| BannerContent { words, buttons: vec![back] });
        }
        Some(BannerContent::plain(match session.status().health {
            health if health != Health::Healthy && !room::is_networked(session) => t!("device-host-busy"),
            Health::ServerStopped if view.phase == Phase::Finished => t!("host-gone-after-game"),
            Health::ServerStopped => t!("server-stopped"),
            Health::Reconnecting => t!("reconnecting"),
            Health::RetryingMove => t!("retrying-move"),
            Health::Healthy => {
                view.you?;
                // At a shared table, the whole screen says that the friend is away.
                let absence = absence(view, &self.prefs).filter(|_| session.awaited_friend(view).is_none());
                let sharing = || cut_off(self.hosting.share_status(), view, absence);
                return claim(session, view).or_else(|| locked(view)).or_else(sharing);
            }
        }))
    }
}

/// Whether this device has a seat in a game that is running.
pub fn is_playing(view: &Snapshot) -> bool {
    view.phase == Phase::Playing && view.you.is_some()
}

/// With undo, a locked board waits for its player to undo or to finish.
fn locked(view: &Snapshot) -> Option<BannerContent> {
    let is_open = view.game.allows_undo() && view.phase == Phase::Playing;
    view.board.as_ref().filter(|board| is_open && board.is_locked())?;
    let undo = button(Tone::Primary, Some(icons::UNDO), t!("undo"), board::undo());
    let finish = plain_button(t!("finish"), room::ask(RoomMessage::Resign));
    Some(BannerContent { words: t!("verdict-locked"), buttons: vec![undo, finish] })
}

fn claim(session: &RoomSession, view: &Snapshot) -> Option<BannerContent> {
    // While a seat is online, its own player decides.
    let ours = view.seated().filter(|&(seat, owner)| !owner.online || session.is_local(seat));
    let claims = ours.filter_map(|(seat, owner)| Some((seat, owner, owner.claim.as_ref()?)));
    let (seat, owner, asker) = claims.min_by_key(|(_, owner, _)| owner.claim_agreed)?;
    let whose = frame::short_name(&owner.name);
    if owner.claim_agreed {
        return Some(BannerContent::plain(t!("seat-moves", name = whose)));
    }
    let by = if session.is_local(seat) { seat } else { view.you? };
    let answer = |tone, label: String, accept| {
        let send = room::in_session(move |it| it.request(by, RoomMessage::AnswerClaim { seat, accept }));
        button(tone, None, label, send)
    };
    Some(BannerContent {
        words: t!("seat-asked-for", asker = frame::short_name(asker), name = whose),
        buttons: vec![answer(Tone::Primary, t!("allow"), true), answer(Tone::Plain, t!("decline"), false)],
    })
}

/// While sharing is down, that is the likelier reason why someone is away.
fn cut_off(sharing: ShareStatus, view: &Snapshot, absence: Option<BannerContent>) -> Option<BannerContent> {
    let is_missed = view.phase != Phase::Waiting && view.seated().any(|(_, player)| !player.online);
    let words = match sharing {
        ShareStatus::Down { retrying: true, .. } if is_missed => t!("friends-cut-off"),
        ShareStatus::Down { .. } if is_missed => t!("sharing-failed"),
        _ => return absence,
    };
    Some(BannerContent { words, buttons: absence.map(|it| it.buttons).unwrap_or_default() })
}

fn absence(view: &Snapshot, prefs: &Prefs) -> Option<BannerContent> {
    let mut absent = view.seated().filter(|(_, it)| it.absent && !it.resigned && it.stand_in.is_none());
    let is_awaited = |seat| view.turn.is_none_or(|turn| turn == seat) && view.revealing.is_none();
    let (seat, player) = absent.find(|&(seat, _)| is_awaited(seat))?;
    let remove = plain_button(t!("remove"), room::ask(RoomMessage::Remove { seat }))
        .spoken_as(t!("remove-from-game", name = &player.name));
    let stand_in = room::ask(RoomMessage::StandIn { seat, level: prefs.me.level });
    let stand_in = button(Tone::Primary, None, t!("bot-plays"), stand_in);
    Some(BannerContent {
        words: t!("is-away", name = frame::short_name(&player.name)),
        buttons: (view.phase == Phase::Playing).then_some(stand_in).into_iter().chain([remove]).collect(),
    })
}
