//! Asks for a pair's other side, and shows the answer at once.

use std::time::Duration;

use flipshift_protocol::{PairIndex, PracticeAnswer, Question};

use super::{
    round::{GAP, RoundView, edit_round, question},
    voice,
};
use crate::{board::Speaker, prefs::UnsentAnswer, screens::prelude::*};

/// A right answer stays in sight this long. A wrong one stays until the player has seen enough.
const RIGHT_SHOWN_FOR: Duration = Duration::from_millis(1300);
/// A pair that is missed comes again in the same round, until it has been asked this often.
const MAX_TRIES: usize = 3;

/// When a right answer gives way to the next question.
#[derive(Resource, Default)]
pub struct AdvanceAt(Duration);

pub fn view(view: RoundView) -> Option<El> {
    let round = view.prefs.me.practice.round.as_ref()?;
    let (question, room) = (question(round)?, view.room());
    let is_stacked = room.y > 0.7 * room.x;
    let first = if is_stacked { room * Vec2::new(1.0, 0.36) } else { room * Vec2::new(0.34, 1.0) }.floor();
    let apart = 2.0 * GAP;
    let rest =
        room - if is_stacked { Vec2::new(0.0, first.y + apart) } else { Vec2::new(first.x + apart, 0.0) };
    let shown = voice::audible_card(&view, question.pair, question.shown, first);
    let cell = ((rest - GAP) / 2.0).min(Vec2::new(290.0, 200.0)).floor();
    let choice = |&pair: &PairIndex| choice(&view, question, pair, round.chosen, cell);
    let rows = question.choices.chunks(2).map(|two| row(GAP).centered().children(two.iter().map(choice)));
    // A tap that was meant for the last question must not answer this one.
    let choices = column(GAP).key(round.asked).delay_input().children(rows);
    let body = if is_stacked { column(apart) } else { row(apart) }.centered().child(shown).child(choices);

    let footer = row(GAP).centered().child(round.chosen.map(|chosen| {
        let is_right = chosen == question.pair;
        let (words, color) = if is_right {
            (t!("recall-right"), palette::good())
        } else {
            (t!("recall-wrong"), palette::bad())
        };
        let words = text(words, 19.0).bold().color(color).centered().fit_height(view.footer_height());
        let next = view.next_button(t!("next-card"), next(round.asked)).delay_input();
        row(GAP).child(words.grow()).child(next.grow()).grow().max_width(600.0)
    }));
    let done = round.asked + usize::from(round.chosen.is_some());
    Some(view.frame(t!("recall-question"), [done, round.order.len()], body, footer))
}

fn choice(
    view: &RoundView,
    question: &Question,
    pair: PairIndex,
    chosen: Option<PairIndex>,
    cell: Vec2,
) -> El {
    let (side, is_right) = (question.shown.other(), pair == question.pair);
    let (art, listen) = (view.art(pair, side), voice::listen_button(view, pair, side));
    // Beside a narrow card, the button would leave no room for a word.
    let is_below = listen.is_some() && cell.y > 0.7 * cell.x;
    let taken = if listen.is_none() {
        Vec2::ZERO
    } else if is_below {
        Vec2::Y
    } else {
        Vec2::X
    } * (CONTROL + 2.0);
    let card = view.card(&art, cell - taken);
    let verdict = |color, symbol, words: String, card: El| {
        let badge = row(0.0).centered().at(Rect::new(-8.0, -8.0, 20.0, 20.0)).round(14.0).fill(color);
        let card = card.border(4.0, color).child(badge.child(icon(symbol, 20.0, palette::on_accent())));
        card.means(Role::Text, labelled(words, &art.name))
    };
    let card = match chosen {
        None => card.means(Role::Button, &art.name).on(choose(pair)),
        Some(_) if is_right => verdict(palette::good(), icons::CHECK, t!("choice-right"), card),
        Some(chosen) if chosen == pair => verdict(palette::bad(), icons::CLOSE, t!("choice-wrong"), card),
        Some(_) => card.child(El::default().cover().round(14.0).fill(palette::CARD.with_alpha(0.6))),
    };
    if is_below { column(2.0) } else { row(2.0) }.centered().size(cell).child(card).child(listen)
}

/// Only the first try at each pair is an answer. A later one has just seen the solution.
fn choose(pair: PairIndex) -> Action {
    action(move |mut prefs: ResMut<Prefs>, mut advance: ResMut<AdvanceAt>, mut commands: Commands| {
        let practice = &mut prefs.me.practice;
        let Some(round) = practice.round.as_mut().filter(|it| it.chosen.is_none()) else { return };
        let Some(&Question { pair: wanted, answer, .. }) = question(round) else { return };
        let (right, index) = (pair == wanted, round.order[round.asked]);
        round.chosen = Some(pair);
        if round.asked < round.round.questions.len() {
            let answer = PracticeAnswer { right, day: platform::today(), ..answer };
            practice.unsent.push(UnsentAnswer { host: round.host.clone(), deck: round.link, answer });
            round.right += usize::from(right);
        }
        if !right && round.order.iter().filter(|&&it| it == index).count() < MAX_TRIES {
            round.order.push(index);
        }
        advance.0 = now() + RIGHT_SHOWN_FOR;
        commands.write_message(if right { Sound::Pair { run: 1, is_local: true } } else { Sound::Miss });
    })
}

fn next(asked: usize) -> Action {
    edit_round(move |round| (round.asked, round.chosen) = (asked + 1, None))
}

pub fn advance(
    prefs: Res<Prefs>,
    (advance, speaker): (Res<AdvanceAt>, Res<Speaker>),
    mut pacer: ResMut<FramePacer>,
    mut commands: Commands,
) {
    let Some(round) = &prefs.me.practice.round else { return };
    if question(round).is_none_or(|question| round.chosen != Some(question.pair)) || speaker.has_clip() {
        return;
    }
    if now() < advance.0 {
        pacer.draw_at(advance.0);
    } else {
        commands.run(next(round.asked));
        pacer.draw_again();
    }
}
