//! The table of a challenge, and hiding a name in it, or striking out or erasing an entry.

use flipshift_protocol::{EntrantNumber, Standing, Strike};

use super::owner;
use crate::{screens::prelude::*, words::challenges};

const ROW: f32 = 52.0;
const RANK: f32 = 30.0;
const PICTURE: f32 = 36.0;
/// From this width on, a row has the result beside the name and not under it.
const ONE_LINE: f32 = 480.0;
const RESULT: f32 = 190.0;

pub fn head(challenge: &Challenge, width: f32) -> El {
    let turnout = note(challenges::turnout(challenge)).fit_in(Vec2::new(width * 0.55, TWO_NOTES));
    // It is as high with two lines as with one, so that the rows never move.
    row(8.0).height(TWO_NOTES).child(heading(t!("standings"), 18.0).grow()).child(turnout)
}

pub fn table(challenge: &Challenge, lists: &mut LiveList, width: f32) -> El {
    let all = &challenge.standings;
    if all.is_empty() {
        return rows::empty(
            icons::FLAG,
            if challenge.open { t!("standings-to-come") } else { t!("standings-none") },
            width,
        );
    }
    let list = lists.list(challenge.code, all.len(), Vec2::new(width, ROW));
    let rows = list.view(&mut |index| {
        let entrant = all[index].entrant;
        let choose = dialog::open(move |query: Res<ServerQuery>, prefs: Res<Prefs>| {
            Some((t!("entrant"), strike_form(&query, &prefs, entrant)?))
        });
        let may_choose = challenge.yours && lists.is_steady(&list, index, entrant);
        line(challenge, index, &all[list.near()], width).on(may_choose.then_some(choose))
    });
    column(8.0).child(rows).child(challenge.yours.then(|| note(t!("choose-a-row"))))
}

/// What a screen reader says of a row.
pub fn label(challenge: &Challenge, standing: &Standing) -> String {
    let rank = standing.rank.map(|rank| format!("{rank}. ")).unwrap_or_default();
    labelled(rank + &challenges::entrant(standing), challenges::progress(challenge, standing))
}

/// A finisher's rank. The first three have it on a medal.
pub fn medal(rank: Option<usize>, side: f32) -> El {
    let (fill, ink) = match rank {
        Some(1) => (palette::accent(), palette::on_accent()),
        Some(2 | 3) => (palette::raised(), palette::text()),
        _ => (Color::NONE, palette::muted()),
    };
    let number = rank.map(|it| text(it.to_string(), (side * 0.56).floor()).bold().color(ink).fit_width(side));
    row(0.0).centered().size(Vec2::splat(side)).round(side).fill(fill).child(number)
}

fn line(challenge: &Challenge, index: usize, neighbours: &[Standing], width: f32) -> El {
    let (standing, is_one_line) = (&challenge.standings[index], width >= ONE_LINE);
    let room = width - 44.0 - RANK - PICTURE - if is_one_line { RESULT + 10.0 } else { 0.0 };
    let name = text(challenges::entrant(standing), BODY).bold().when(standing.struck, El::muted);
    let others = neighbours.iter().map(|it| &it.name);
    let name = name.fit_name(Vec2::new(room, if is_one_line { 40.0 } else { 20.0 }), others);
    let progress = match challenges::deciding_time(challenge, index) {
        Some(time) => tags([challenges::result(&challenge.game, standing), time]),
        None => challenges::progress(challenge, standing),
    };
    let progress = note(progress).when(standing.finished, |it| it.color(palette::text()));
    let words = if is_one_line {
        let result = column(4.0).width(RESULT).style(|node| node.align_items = AlignItems::End);
        let progress = progress.when(standing.finished, El::bold).fit_in(Vec2::new(RESULT, 20.0));
        row(10.0)
            .grow()
            .child(row(0.0).grow().child(name))
            .child(result.child(progress).child(bar(challenge, standing)))
    } else {
        stacked(name, progress.fit_in(Vec2::new(room, 20.0)))
    };
    rows::tile()
        .key(standing.entrant)
        .when(standing.you, rows::outlined)
        .child(medal(standing.rank, RANK))
        .child(avatar(standing, palette::muted(), PICTURE))
        .child(words)
        .means(if challenge.yours { Role::Button } else { Role::Text }, label(challenge, standing))
}

/// How many of the pairs someone who is still playing has found.
fn bar(challenge: &Challenge, standing: &Standing) -> Option<El> {
    let is_playing = challenge.open && standing.turns > 0 && !standing.finished && !standing.gave_up;
    let pairs = challenge.game.rules.cards().filter(|_| is_playing)?.pairs;
    let part =
        |color, share: f32| row(0.0).size(Vec2::new((120.0 * share).round(), 6.0)).round(3.0).fill(color);
    let found = (standing.score as f32 / f32::from(pairs.max(1))).min(1.0);
    Some(part(palette::well(), 1.0).child(part(palette::seat(1), found)))
}

fn strike_form(query: &ServerQuery, prefs: &Prefs, chosen: EntrantNumber) -> Option<El> {
    let challenge = query.challenge()?;
    let standing = challenge.standings.iter().find(|standing| standing.entrant == chosen)?;
    // A strike sets both switches, so it has to build on any that is still on its way.
    let sent = query.pending_requests().iter().rev().find_map(|request| match request {
        ClientMessage::Challenge(ChallengeMessage::Strike(it)) if it.entrant == chosen => Some(it.clone()),
        _ => None,
    });
    let wanted = sent.unwrap_or_else(|| Strike::of(challenge.code, standing));
    let toggle = |label: String, is_on, change: fn(&mut Strike)| {
        let mut strike = wanted.clone();
        change(&mut strike);
        switch(label, is_on, owner::ask(ChallengeMessage::Strike(strike)))
    };
    let erase = dialog::open(move |query: Res<ServerQuery>| confirm_erasure(&query, chosen));
    let form = column(8.0)
        .child(subject(challenge, standing))
        .child(toggle(t!("hide-name"), wanted.name, |strike| strike.name ^= true))
        .child(toggle(t!("strike-entry"), wanted.entry, |strike| strike.entry ^= true))
        .child(note(t!("strike-detail")))
        .child((!prefs.me.is_borrowed()).then(|| plain_button(t!("erase-entry"), erase)))
        .child(button(Tone::Primary, None, t!("done"), dialog::close()).preferred());
    Some(form)
}

/// The entry that a dialog is about.
fn subject(challenge: &Challenge, standing: &Standing) -> El {
    let words = text(label(challenge, standing), BODY).bold().grow();
    row(10.0).child(avatar(standing, palette::muted(), CONTROL)).child(words)
}

fn confirm_erasure(query: &ServerQuery, entrant: EntrantNumber) -> Option<(String, El)> {
    let challenge = query.challenge()?;
    let standing = challenge.standings.iter().find(|standing| standing.entrant == entrant)?;
    let erase = owner::ask(ChallengeMessage::EraseEntry { challenge: challenge.code.into(), entrant });
    let words = sentences([Some(t!("erase-entry-detail")), challenge.open.then(|| t!("erase-entry-again"))]);
    let question = confirm::keep_or(words, t!("erase-entry-verb"), both(dialog::close(), erase));
    Some((t!("erase-entry-title"), column(10.0).child(subject(challenge, standing)).child(question)))
}
