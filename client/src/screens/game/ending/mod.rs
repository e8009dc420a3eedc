//! The end of a game: the result beside the cards, in the mood of a win, a loss, a tie or a team's success.

mod pairs;
mod particles;
mod standings;

use flipshift_protocol::Points;
pub use pairs::shows_pairs;
use twemoji_assets::svg_twemoji_asset;

use super::{next_steps, rematch};
use crate::{
    board::BoardView,
    screens::{
        challenges, history,
        prelude::*,
        room::{self, chat::ChatView, dismissed},
    },
    words::{Mood, Outcome, matches},
};

/// The reader's best score on a board of this size, after a game of 2048 that could have been one.
fn best_alone(outcome: &Outcome, prefs: &Prefs) -> Option<Points> {
    prefs.me.best.get(&outcome.earned_alone()?.0).copied()
}

pub fn mood(animator: &BoardAnimator, prefs: &Prefs) -> Mood {
    let outcome = animator.outcome();
    outcome.mood(&animator.local_seats, best_alone(&outcome, prefs))
}

/// The seconds since the end, for as long as the ending moves.
pub fn elapsed(animator: &BoardAnimator, prefs: &Prefs) -> Option<f32> {
    let seconds = animator.since_finish().filter(|_| !prefs.me.reduced_motion)?.as_secs_f32();
    let is_cheered = || !matches!(mood(animator, prefs), Mood::Loss | Mood::Quiet);
    (seconds < pairs::SECONDS || seconds < particles::SECONDS && is_cheered()).then_some(seconds)
}

/// A match is celebrated at its end, and not after each game.
fn is_mid_match(view: &Snapshot) -> bool {
    matches::goal(view).is_some() && view.match_winner().is_none()
}

#[derive(SystemParam)]
pub struct ResultView<'w> {
    scene: BoardView<'w>,
    session: Res<'w, RoomSession>,
    banner: room::Banner<'w>,
    chat: ChatView<'w>,
    attempt: challenges::AttemptView<'w>,
}

impl ResultView<'_> {
    /// Draws the result in `area`. Where the pairs are shown, they lie on the `table`.
    pub fn view(&self, area: Rect, table: Rect) -> El {
        let BoardView { animator, prefs, viewport, .. } = &self.scene;
        let (view, outcome) = (animator.view(), animator.outcome());
        let mood = outcome.mood(&animator.local_seats, best_alone(&outcome, prefs));
        let seconds = elapsed(animator, prefs);
        let see_board = dismissed::see_board(view.round);

        let dismiss = icon_button(Tone::Quiet, icons::CLOSE, t!("see-board"), see_board.clone())
            .style(|it| (it.position_type, it.right, it.top) = (PositionType::Absolute, px(4), px(4)));
        let corner = Rect::from_corners(Vec2::splat(4.0), Vec2::splat(4.0 + CONTROL));
        let chat = self.chat.opener(Tone::Quiet).map(|chat| chat.at(corner));
        let body = self.body(&outcome, mood, seconds, area.size()).child(chat).child(dismiss);
        let (way_in, justify) = match viewport.is_landscape() {
            true => (Vec2::X, JustifyContent::Center),
            false => (Vec2::Y, JustifyContent::End),
        };
        let left = seconds.map_or(0.0, |it| 1.0 - EaseFunction::CubicOut.sample_clamped(it / 0.3));
        let sheet = column(0.0)
            .round(20.0)
            .fill(palette::surface())
            .style(|node| node.max_height = px(area.height()))
            .transform(way_in * left * 60.0, Vec2::ONE, 0.0)
            .child(scrolling(body));

        let colors: Vec<_> = outcome.winners().iter().map(|player| palette::seat(player.seat)).collect();
        let cheer = seconds.filter(|_| !is_mid_match(view));
        El::default()
            .cover()
            .layer(Layer { on_escape: Some(see_board), ..default() })
            .delay_input()
            .child(column(0.0).at(area).style(|node| node.justify_content = justify).child(sheet))
            .child(shows_pairs(view).then(|| pairs::view(&self.scene, &outcome.lineup, mood, seconds, table)))
            .child(cheer.and_then(|seconds| particles::view(mood, &colors, seconds, viewport.size)))
    }

    fn body(&self, outcome: &Outcome, mood: Mood, seconds: Option<f32>, room: Vec2) -> El {
        const PADDING: f32 = 12.0;
        let (view, session) = (self.scene.animator.view(), &self.session);
        let (width, rows) = (room.x - 2.0 * PADDING, 48.0 * outcome.lineup.len() as f32);
        let has_space = room.y >= 420.0 + rows;
        // A deal that checks out is told in the review.
        let unfair = session.status().deal.as_ref().filter(|verdict| verdict.is_err()).map(|verdict| {
            let warning = history::review::fairness(verdict, &view.game.rules);
            warning.pad(10.0, 8.0).round(12.0).fill(palette::well()).border(2.0, palette::bad())
        });
        let standings = outcome.lineup.iter().map(|player| standings::row_of(view, player, width));
        let table = (outcome.lineup.len() > 1).then(|| column(4.0).children(standings));
        // A long table would push the next game out of sight.
        let (table_above, table_below) = if room.y >= 190.0 + rows { (table, None) } else { (None, table) };
        column(8.0)
            .pad(PADDING, if has_space { 16.0 } else { 8.0 })
            .child(self.top(outcome, mood, seconds, width, has_space))
            .child(unfair)
            .child(table_above)
            .child(standings::newcomers(view, session))
            .child(self.banner.in_flow())
            .child(match &view.attempt {
                Some(attempt) => self.attempt.next_steps(view, attempt),
                None => rematch::in_result(view, session, has_space),
            })
            .child(table_below)
            .child(next_steps::others(view, session))
    }

    /// The winners' pictures, the heading, and how the game went.
    fn top(&self, outcome: &Outcome, mood: Mood, seconds: Option<f32>, width: f32, has_space: bool) -> El {
        let (animator, prefs) = (&self.scene.animator, &self.scene.prefs);
        let view = animator.view();
        // The buttons in the corners take their share of the first line.
        let between = width - 2.0 * (CONTROL - 6.0);
        let (side, widest) = if has_space { (84.0, between) } else { (40.0, 72.0) };
        let (pictures, taken) = winners(view, outcome, mood, side, widest);
        let curve = if mood == Mood::Loss { EaseFunction::CubicOut } else { EaseFunction::BackOut };
        let grown = seconds.map_or(1.0, |it| curve.sample_clamped(it / 0.6).max(0.01));
        let pictures = pictures.transform(Vec2::ZERO, Vec2::splat(grown), 0.0);
        let color = match mood {
            Mood::Win => palette::accent(),
            Mood::Team => palette::good(),
            Mood::Loss | Mood::Tie | Mood::Quiet => palette::text(),
        };
        let verdict = heading(outcome.verdict(), if has_space { 32.0 } else { 24.0 }).color(color).centered();
        let title = match has_space {
            true => column(4.0).centered().child(pictures).child(verdict.fit_in(Vec2::new(width, 78.0))),
            false => {
                let verdict = verdict.fit_in(Vec2::new(between - taken - 8.0, 52.0));
                row(8.0).centered().min_height(CONTROL).child(pictures).child(verdict)
            }
        };
        let has_played_on = outcome.lineup.iter().any(|it| animator.is_local(it.seat) && it.exit().is_none());
        let comfort = (mood == Mood::Loss && has_played_on).then(|| t!("well-played"));
        let summary = outcome.summary(best_alone(outcome, prefs).or(prefs.me.team_best(view)));
        let standing = |words| text(words, BODY).bold().color(palette::accent()).centered();
        column(2.0)
            .centered()
            .child(title)
            .child(outcome.match_standing.as_ref().map(standing))
            .child(note(sentences([comfort, Some(summary)])).centered())
    }
}

/// The winners' pictures with a sign for the kind of ending, and their width, which is at most `widest`.
fn winners(view: &Snapshot, outcome: &Outcome, mood: Mood, side: f32, widest: f32) -> (El, f32) {
    let sign = match mood {
        Mood::Quiet => return (picture(Picture::emoji(svg_twemoji_asset!("🏁")), Vec2::splat(side)), side),
        Mood::Team => svg_twemoji_asset!("🎉"),
        Mood::Tie => svg_twemoji_asset!("🤝"),
        Mood::Loss => svg_twemoji_asset!("👏"),
        Mood::Win if is_mid_match(view) => svg_twemoji_asset!("⭐"),
        Mood::Win => svg_twemoji_asset!("🏆"),
    };
    let (sign_side, overhang) = ((side * 0.55).round(), (side * 0.22).round());
    let (pictures, width) = rematch::portraits(&outcome.winners(), side, widest - overhang);
    let size = Vec2::new(width + overhang, side);
    let sign =
        picture(Picture::emoji(sign), Vec2::splat(sign_side)).at(Rect::from_corners(size - sign_side, size));
    (El::default().size(size).child(pictures).child(sign), size.x)
}
