//! The table of a challenge, and hiding a name in it, or striking out or erasing an entry.

use flipshift_protocol::{EntrantNumber, Standing, Strike};

use super::owner;
use crate::{screens::prelude::*, words::challenges};

/// One page holds the first fifty rows and the reader's own.
const ROWS_A_PAGE: usize = Challenge::ROWS_SHOWN + 1;

/// The challenge whose table was last paged through, and the page that it is on.
#[derive(Resource, Default)]
pub struct StandingsPage(Option<(RoomCode, usize)>);

pub fn view(shown: &StandingsPage, challenge: &Challenge, width: f32) -> El {
    let code = challenge.code;
    let page = shown.0.filter(|it| it.0 == code).map_or(0, |it| it.1);
    let turn_to = |page| edit(move |shown: &mut StandingsPage| shown.0 = Some((code, page)));
    let (rows, pager) = frame::paged(&challenge.standings, ROWS_A_PAGE, page, turn_to);
    let hint = challenge.yours && !challenge.standings.is_empty();
    let turnout = note(challenges::turnout(challenge)).fit_in(Vec2::new(width * 0.55, TWO_NOTES));
    panel()
        .gap(6.0)
        .child(row(8.0).child(heading(t!("standings"), BODY).grow()).child(turnout))
        .children(rows.map(|(_, standing)| line(challenge, standing, width)))
        .child(pager)
        .child(hint.then(|| note(t!("choose-a-row"))))
}

/// What a screen reader says of a row.
pub fn label(challenge: &Challenge, standing: &Standing) -> String {
    let rank = standing.rank.map(|rank| format!("{rank}. ")).unwrap_or_default();
    labelled(rank + &challenges::entrant(standing), challenges::progress(challenge, standing))
}

fn line(challenge: &Challenge, standing: &Standing, width: f32) -> El {
    const RANK: f32 = 26.0;
    let (progress, entrant) = (challenges::progress(challenge, standing), standing.entrant);
    const PICTURE: f32 = 36.0;
    let room = width - 48.0 - RANK - PICTURE;
    let rank = standing
        .rank
        .map(|rank| text(rank.to_string(), BODY).bold().color(palette::accent()).fit_width(RANK));
    let name =
        text(challenges::entrant(standing), BODY).bold().when(standing.struck, El::muted).fit_width(room);
    let progress = note(progress).when(standing.finished, |it| it.color(palette::text())).fit_width(room);
    let choose = dialog::open(move |query: Res<ServerQuery>, prefs: Res<Prefs>| {
        Some((t!("entrant"), strike_form(&query, &prefs, entrant)?))
    });
    entry()
        .pad(12.0, 2.0)
        .key(entrant)
        .border(2.0, if standing.you { palette::accent() } else { Color::NONE })
        .child(row(0.0).size(Vec2::splat(RANK)).child(rank))
        .child(avatar(standing, palette::muted(), PICTURE))
        .child(stacked(name, progress))
        .means(if challenge.yours { Role::Button } else { Role::Text }, label(challenge, standing))
        .on(challenge.yours.then_some(choose))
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
