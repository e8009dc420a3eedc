//! The header and the controls of a replay.

use flipshift_protocol::Direction;

use super::{
    record::{self, GameLink},
    review,
};
use crate::{board::BoardView, screens::prelude::*, words::link_copied};

pub fn layer() -> Layer {
    let step =
        |dir, _| edit(move |it: &mut Replay| it.step(matches!(dir, Direction::Right | Direction::Down)));
    Layer { on_escape: Some(route::back()), on_direction: Some(step) }
}

pub fn header(scene: &BoardView, replay: &Replay, link: &GameLink, area: Rect) -> El {
    let share = link.0.clone().map(|(link, reach)| {
        let say = Toast::new(link_copied(reach)).show();
        icon_button(Tone::Quiet, icons::LINK, t!("copy-replay-link"), say)
            .role(Role::System(SystemAction::Copy(link)))
    });
    let review = both(edit(Replay::pause), record::turn_to(RecordPart::Review));
    row(4.0)
        .at(area)
        .child(close_button())
        .child(title(scene, replay, area.width() - 200.0).grow())
        .child(share)
        .child(plain_button(t!("review"), review).max_width(100.0))
}

/// Names the turn and the pair while one that was missed is pointed out.
fn title(scene: &BoardView, replay: &Replay, width: f32) -> El {
    let view = scene.animator.view();
    let Some((missed, _)) = replay.pointed(view) else {
        let title = heading(t!("replay"), 24.0).fit_height(CONTROL);
        return deal_check(replay, width).unwrap_or(title);
    };
    let pair = scene.faces().mention(missed.face);
    let (name, turn) = (scene.animator.name(missed.seat), missed.turn);
    column(0.0)
        .child(heading(t!("turn-of-number", turn = turn, name = &name), BODY).fit_width(width))
        .child(note(&pair).color(palette::accent()).fit_width(width))
        .means(Role::Heading, t!("missed-in-turn", turn = turn, name = name, pair = pair))
}

/// The title with the check of the deal under it, for 2048, whose result leads to no review.
fn deal_check(replay: &Replay, width: f32) -> Option<El> {
    let rules = &replay.record.opening.game.rules;
    let verdict = replay.verdict.as_ref().filter(|_| rules.cards().is_none())?;
    let (symbol, color) = review::fairness_sign(verdict);
    let words = if verdict.is_ok() { t!("deal-is-fair") } else { t!("deal-is-unfair") };
    let check =
        row(4.0).child(icon(symbol, 16.0, color)).child(note(words).color(color).fit_width(width - 20.0));
    let title = column(0.0).child(heading(t!("replay"), 18.0).fit_width(width));
    Some(title.child(check.means(Role::Text, review::fairness_words(verdict, rules))))
}

pub fn close_button() -> El {
    icon_button(Tone::Quiet, icons::BACK, t!("close-replay"), route::back())
}

pub fn controls(replay: &Replay, area: Rect) -> El {
    let (position, length) = (replay.position(), replay.length());
    let toggle = match replay.is_playing() {
        true => icon_button(Tone::Primary, icons::PAUSE, t!("pause"), edit(Replay::pause)),
        false => icon_button(Tone::Primary, icons::PLAY, t!("play-replay"), edit(Replay::play)),
    };
    let scrub =
        edit_with(move |it: &mut Replay, share: f32| it.seek((share * length as f32).round() as usize));
    let step = |forward, can: bool| can.then(|| edit(move |replay: &mut Replay| replay.step(forward)));
    let share = position as f32 / length.max(1) as f32;
    let show_all = replay.record.opening.game.rules.cards().map(|_| {
        let tone = if replay.shows_all { Tone::Primary } else { Tone::Plain };
        let flip = edit(|replay: &mut Replay| replay.shows_all ^= true);
        icon_button(tone, icons::EYE, t!("show-all-faces"), flip).role(Role::Switch(replay.shows_all))
    });
    row(4.0)
        .at(area)
        .pad(8.0, 0.0)
        .round(14.0)
        .fill(palette::surface())
        .child(icon_button(Tone::Plain, icons::BACK, t!("step-back"), step(false, position > 0)))
        .child(toggle.preferred())
        .child(icon_button(Tone::Plain, icons::FORWARD, t!("step-forward"), step(true, position < length)))
        .child(slider(t!("step-of", step = position, steps = length), share, scrub).grow())
        .child(show_all)
}
