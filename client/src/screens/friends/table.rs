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

const GAP: f32 = 10.0;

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
    let columns = if viewport.is_wide() && viewport.is_short() { 2.0 } else { 1.0 };
    let width = frame::page_width(&viewport, columns * (frame::NARROW + GAP) - GAP);
    let inner = (width + GAP) / columns - GAP - frame::PANEL_PADDING;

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
    let body = match columns > 1.0 {
        true => row(GAP)
            .style(|node| node.align_items = AlignItems::Start)
            .child(column(GAP).grow().child(people))
            .child(column(GAP).grow().child(game).child(invitation)),
        false => column(GAP).child(people).child(game).child(invitation),
    };
    // Going Home keeps the seat, and so the table.
    let top = frame::title_bar(t!("waiting-for", names = name), t!("home"), route::home());
    let content = column(GAP).child(top.child(chat.opener(Tone::Plain))).child(banner.in_flow()).child(body);
    // Nothing moves when the friend comes and the invitation goes.
    let height = (viewport.size.y - 24.0).min(616.0);
    Some(frame::page(&viewport, width, Some(route::home()), content.min_height(height)))
}
