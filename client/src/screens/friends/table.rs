//! The wait for a friend at the table that two people share. It takes the place of a waiting room or an old result.

use super::score::{self, Opponent};
use crate::{
    screens::{
        prelude::*,
        room::{self, chat::ChatView},
        share,
    },
    words::matches,
};

pub fn view(
    animator: Res<BoardAnimator>,
    session: Res<RoomSession>,
    mut lists: ResMut<ServerLists>,
    prefs: Res<Prefs>,
    cache: Res<DeckCache>,
    viewport: Res<Viewport>,
    invite: share::InviteLink,
    banner: room::Banner,
    chat: ChatView,
) -> Option<El> {
    let view = animator.view();
    let (friend, you) = (session.awaited_friend(view)?, view.you?);
    // The list has the score, and drops a friend who is erased meanwhile.
    lists.want();
    let place = &session.plan().place;
    let listed =
        prefs.friends().find(|it| it.place == *place && it.friend.id == friend.id).map(|it| &it.friend);
    let panes = Panes::new(&viewport, 0.5);
    let inner = panes.first.min(panes.second) - frame::PANEL_PADDING;

    let seated = view.seated().find(|&(seat, it)| seat != you && it.bot.is_none());
    let their_seat = seated.map_or(usize::from(you == 0), |(seat, _)| seat);
    let two = [
        Opponent { name: &prefs.me.name, portrait: (&prefs.me).into(), ring: palette::seat(you) },
        Opponent { name: &friend.name, portrait: friend.into(), ring: palette::seat(their_seat) },
    ];
    let (name, is_here) = (frame::short_name(&friend.name), seated.is_some_and(|(_, it)| it.online));
    let news = match listed {
        _ if is_here => t!("table-friend-is-here", name = &name),
        Some(_) => t!("table-seen-on-home", name = &name),
        None => t!("table-not-listed", name = &name),
    };
    let is_mid_match = view.match_winner().is_none() && view.seated().any(|(_, it)| it.match_wins > 0);
    let standing = matches::standing(view, Some(you)).filter(|_| is_mid_match);
    let people = panel()
        .gap(8.0)
        .child(score::versus(two, listed.map(|it| it.tally), inner))
        .child(
            standing.map(|words| text(words, SMALL).bold().color(palette::accent()).centered().width(inner)),
        )
        .child(text(news, 15.0).centered().width(inner));
    let game = room::game_summary(&cache, view, session.is_local(view.host), inner);
    let invitation = (!is_here).then(|| invite.reminder(t!("table-send-link", name = &name), inner));
    // Going Home keeps the seat, and so the table.
    let top = frame::title_bar(t!("waiting-for", names = name), t!("home"), route::home());
    let top = column(8.0).child(top.child(chat.opener(Tone::Plain))).child(banner.in_flow());
    let next = column(panes::GAP).child(game).child(invitation);
    Some(panes.page(&viewport, route::home(), top, [Pane::new(people), Pane::new(next)]))
}
