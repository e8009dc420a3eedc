//! A challenge for the back of a room: how to get in, who has come, and how far each is.

use flipshift_protocol::Standing;

use super::{owner, page, standings};
use crate::{
    screens::{prelude::*, share},
    words::challenges,
};

const MARGIN: f32 = 20.0;
const GAP: f32 = 6.0;
const HEADER: f32 = 52.0;
/// A row is no lower than this, so that whoever is shown can be read. The rest are counted.
const LOWEST_ROW: f32 = 30.0;
const MAX_COLUMNS: usize = 3;

pub fn keep_time(query: Res<ServerQuery>, mut pacer: ResMut<FramePacer>) {
    query.countdown().into_iter().for_each(|left| pacer.draw_next_second(left));
}

pub fn view(
    page: Res<ChallengePage>,
    query: Res<ServerQuery>,
    invite: share::InviteLink,
    viewport: Res<Viewport>,
) -> Option<El> {
    let challenge = query.challenge().filter(|_| page.projected && viewport.is_wide())?;
    let whole = Rect::from_corners(Vec2::ZERO, viewport.size.floor()).inflate(-MARGIN);
    let side = Rect { max: Vec2::new(whole.min.x + (whole.width() * 0.26).floor(), whole.max.y), ..whole };
    let rest = Rect { min: Vec2::new(side.max.x + MARGIN, whole.min.y), ..whole };
    let table = Rect { min: rest.min + Vec2::Y * (HEADER + 2.0 * GAP), ..rest };
    let back = route::back();
    let close = plain_button(t!("close-challenge"), owner::offer_to_close(&query, challenge));
    let turnout = page::lost_connection(&query).unwrap_or_else(|| challenges::turnout(challenge));
    let header = row(10.0)
        .at(Rect { max: Vec2::new(rest.max.x, rest.min.y + HEADER), ..rest })
        .child(row(0.0).grow().child(heading(turnout, 40.0).fit_height(HEADER)))
        .child(owner::start(&query, challenge).or((challenge.yours && challenge.open).then_some(close)))
        .child(icon_button(Tone::Plain, icons::CLOSE, t!("leave-projector"), back.clone()));
    let body = match query.countdown() {
        Some(left) => {
            let size = 240.0_f32.min(table.height() / 2.0).floor();
            let seconds = heading(left.as_secs_f32().ceil().to_string(), size).color(palette::accent());
            column(0.0).at(table).centered().child(text(t!("get-ready"), 40.0).bold()).child(seconds)
        }
        None => grid(challenge, table),
    };
    let layer = Layer { on_escape: Some(back), ..default() };
    let invitation = invitation(invite.address(), challenge, side);
    Some(El::default().cover().layer(layer).child(invitation).child(header).child(body))
}

fn invitation(server: Option<ServerUrl>, challenge: &Challenge, area: Rect) -> El {
    let width = area.width() - 32.0;
    let caption = |words| text(words, 20.0).muted().centered().fit_in(Vec2::new(width, 40.0));
    let sheet = panel()
        .at(area)
        .centered()
        .child(heading(&challenge.title, 32.0).centered().fit_in(Vec2::new(width, 60.0)))
        .child(caption(challenges::terms(&challenge.game, challenge.par)));
    let Some(server) = server.filter(|_| challenge.open) else {
        let closed = text(t!("final-standings"), 32.0).bold().color(palette::accent()).centered();
        return sheet.child((!challenge.open).then(|| closed.fit_in(Vec2::new(width, 80.0))));
    };
    let (link, code) = (server.challenge(challenge.code), challenge.code.as_str());
    let site = server.as_str().split_once("://").map_or("", |(_, site)| site);
    let size = |words: &str, most: f32| most.min(width / fonts::width(words, Weight::Bold, 1.0)).floor();
    let large_code = text(code, size(code, 72.0)).bold().color(palette::accent()).one_line();
    let qr = Vec2::splat(width.min(area.height() - 340.0));
    sheet
        .child((qr.x >= 100.0).then(|| picture(Picture::Qr(link), qr).means(Role::Text, t!("qr-of-link"))))
        .child(text(site, size(site, 30.0).max(BODY)).bold().centered().width(width))
        .child(caption(t!("choose-join")))
        .child(large_code.spoken_as(t!("code", code = code)))
}

fn grid(challenge: &Challenge, area: Rect) -> El {
    // Those who are struck out come last.
    let rows = &challenge.standings[..challenge.standings.partition_point(|standing| !standing.struck)];
    let most_a_column = (((area.height() + GAP) / (LOWEST_ROW + GAP)) as usize).max(1);
    let columns = rows.len().div_ceil(most_a_column.min(12)).clamp(1, MAX_COLUMNS);
    let places = (columns * most_a_column).min(rows.len());
    let shown = if places < challenge.entrants { places.saturating_sub(1) } else { places };
    let per_column = places.div_ceil(columns).max(1);
    let cell = (area.size() + GAP) / Vec2::new(columns as f32, per_column as f32) - GAP;
    let size = cell.with_y(cell.y.min(92.0)).floor();
    let place = |index: usize| {
        let corner =
            area.min + Vec2::new((index / per_column) as f32, (index % per_column) as f32) * (size + GAP);
        Rect::from_corners(corner, corner + size)
    };
    let best = rows.iter().map(|standing| standing.score).max().unwrap_or(0);
    let goal = challenge.game.rules.cards().map_or(best, |cards| cards.pairs.into()).max(1);
    let lines = rows[..shown].iter().enumerate();
    let lines = lines.map(|(index, it)| {
        line(challenge, &rows[..shown], index, it.score as f32 / goal as f32, place(index))
    });
    let more = (shown < challenge.entrants).then(|| {
        let words = text(t!("and-more", count = challenge.entrants - shown), 20.0).muted().one_line();
        row(0.0).at(place(shown)).centered().child(words)
    });
    El::default().cover().children(lines).child(more)
}

fn line(challenge: &Challenge, shown: &[Standing], index: usize, share: f32, area: Rect) -> El {
    let (standing, width) = (&shown[index], area.width());
    // A finisher's bar would say nothing, and its space holds the time that breaks a tie.
    let time = challenges::deciding_time(challenge, index);
    let bar = if time.is_some() { 0.0 } else { (area.height() * 0.14).clamp(5.0, 10.0).floor() };
    let (height, size) =
        (area.height() - bar - 2.0, (area.height() * 0.5).min(width / 15.0).min(44.0).floor());
    let has_room = width > 24.0 * size;
    let details = match (challenge.game.rules.cards(), time) {
        (_, Some(time)) if has_room => vec![tags([challenges::result(&challenge.game, standing), time])],
        (_, Some(time)) => vec![challenges::result(&challenge.game, standing), time],
        _ if has_room || standing.gave_up => vec![challenges::progress(challenge, standing)],
        _ if standing.turns == 0 => Vec::new(),
        (Some(cards), _) => vec![format!("{}/{}", standing.score, cards.pairs)],
        (None, _) => vec![standing.score.to_string()],
    };
    let color = if standing.finished { palette::good() } else { palette::seat(1) };
    let detail_size = (size * 0.8).min(height / (1.25 * details.len().max(1) as f32)).floor();
    let portrait = (area.height() * 0.7).min(size * 1.6).min(64.0).floor();
    let medal = standing.rank.map(|rank| standings::medal(Some(rank), portrait));
    let taken = details.iter().map(|it| fonts::width(it, Weight::Bold, detail_size)).fold(0.0, f32::max)
        + (portrait + GAP) * if medal.is_some() { 2.0 } else { 1.0 };
    let room = Vec2::new(width - taken - 3.0 * GAP - 4.0, height).floor();
    // At this size, each name that the game suggests is whole.
    let name = text(challenges::entrant(standing), size.min(room.x / 6.2).floor()).bold();
    let name = name.fit_name(room, shown.iter().map(|it| &it.name));
    let details = details.into_iter().map(|it| text(it, detail_size).bold().color(color).one_line());
    let track = Rect::new(10.0, area.height() - bar - 3.0, width - 10.0, area.height() - 3.0);
    let done = Rect { max: Vec2::new(track.min.x + (track.width() * share).floor(), track.max.y), ..track };
    let part = |rect, color| El::default().at(rect).round(bar / 2.0).fill(color);
    row(GAP)
        .key(standing.entrant)
        .at(area)
        .round(10.0)
        .fill(palette::surface())
        .style(|node| node.padding = UiRect::new(px(GAP), px(GAP + 2.0), px(0), px(bar)))
        .child(medal)
        .child(avatar(standing, palette::muted(), portrait))
        .child(row(0.0).grow().child(name))
        .child(column(0.0).style(|node| node.align_items = AlignItems::End).children(details))
        .child((bar > 0.0).then(|| part(track, palette::well())))
        .child((bar > 0.0 && share > 0.0).then(|| part(done, color)))
        .means(Role::Text, standings::label(challenge, standing))
}
