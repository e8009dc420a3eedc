//! A player's panel in a game: their plate, and under it the pairs that they have won.

pub mod marks;
mod plate;

use std::f32::consts::PI;

use flipshift_protocol::{Contestant, Seat};
use plate::Plate;

use super::{
    layout::Panel,
    pile::{self, Pile},
};
use crate::{
    board::{BoardView, active_seat},
    screens::prelude::*,
    words::matches,
};

pub fn view(scene: &BoardView, players: &[Contestant], panels: &[Panel]) -> El {
    let names: Vec<_> = players.iter().map(|player| words::player(&player.name)).collect();
    El::default()
        .cover()
        .children(players.iter().zip(panels).map(|(it, &panel)| one(scene, it, panel, &names)))
}

/// Where a seat's latest pair flies to.
pub fn landing_place(scene: &BoardView, seat: SeatIndex, panel: Panel) -> Vec2 {
    let Some(area) = panel.pile else { return panel.plate.center() };
    let pile = pile_in(scene, area.size());
    let count = scene.animator.view().seat(seat).map_or(1, |it| it.won.len()).clamp(1, pile.capacity());
    area.min + pile.place(count - 1, count).center()
}

/// The pile has room for somewhat more than an equal share of the pairs.
fn pile_in(scene: &BoardView, area: Vec2) -> Pile {
    let view = scene.animator.view();
    let pairs = view.game.rules.cards().map_or(0, |cards| usize::from(cards.pairs));
    let players = if view.lineup.is_empty() { view.seated().count() } else { view.lineup.len() };
    Pile::new(scene.faces(), area, (3 * pairs).div_ceil(2 * players.max(1)).min(pairs))
}

fn one(scene: &BoardView, player: &Contestant, panel: Panel, names: &[String]) -> El {
    let (animator, faces) = (&scene.animator, scene.faces());
    let (view, index) = (animator.view(), player.seat);
    let mut departed = Seat::new(player.name.clone());
    (departed.score, departed.resigned) = (player.score, true);
    let seat = view.seat(index).filter(|_| !player.left).unwrap_or(&departed);

    let effect = animator.runs.latest.filter(|it| it.seat == index);
    let in_the_air = usize::from(effect.is_some_and(|it| it.landed().is_none()));
    let landed = &seat.won[..seat.won.len().saturating_sub(in_the_air)];
    let landing = effect.and_then(|it| it.landed()).unwrap_or(1.0);
    let last_scale = 0.4_f32.lerp(1.0, EaseFunction::BackOut.sample_clamped(landing));
    let swell =
        effect.map_or(0.0, |it| (it.progress() * PI).sin() * (0.15 + 0.07 * f32::from(it.run.min(5))));
    let pairs = |area: Vec2| {
        pile_in(scene, area).view(faces, &scene.viewport, landed, palette::seat(index), last_scale)
    };
    // Words could not be read on a plate.
    let has_pairs_on_plate = panel.pile.is_none() && !landed.is_empty() && !faces.has_deck();

    let (state, is_pressing) = state(scene, player, seat);
    let plate = Plate {
        view,
        player,
        seat,
        names,
        is_lit: active_seat(view) == Some(index),
        state: &state,
        is_pressing,
        score_scale: 1.0 + swell,
        pairs: if has_pairs_on_plate { Some(&pairs) } else { None },
    };
    let plate = plate.view(panel.plate.size());

    let head_start = view.game.head_start.filter(|it| it.seat == index);
    let state = tags([
        head_start.map(|it| marks::badge_label(&view.game.rules, it.score)),
        (!state.is_empty()).then_some(state),
        matches::goal(view).map(|it| matches::progress(seat.match_wins, it)),
    ]);
    let amount = games::score(&view.game.rules, seat.score);
    let label = t!("panel-label", name = words::player(&seat.name), score = amount, state = state);

    // The control reaches as far down as the pairs do.
    let mut reach = panel.plate;
    if let Some(area) = panel.pile.filter(|_| !landed.is_empty()) {
        let pile = pile_in(scene, area.size());
        let count = landed.len().min(pile.capacity());
        reach.max.y = (area.min.y + pile.place(count - 1, count).max.y).min(area.max.y);
    }
    let from_corner = |area: Rect| Rect { min: area.min - reach.min, max: area.max - reach.min };
    let whole = column(0.0)
        .key(index)
        .at(reach)
        .round(14.0)
        .child(plate)
        .child(panel.pile.map(|area| pairs(area.size()).at(from_corner(area))))
        .means(Role::Text, label.trim_end());
    whole.when(!seat.won.is_empty(), |whole| whole.role(Role::Button).on(open_pairs(index)))
}

/// What to say under the name, and whether it must not be missed.
fn state(scene: &BoardView, player: &Contestant, seat: &Seat) -> (String, bool) {
    let (animator, view) = (&scene.animator, scene.animator.view());
    let offline = || match seat.stand_in {
        Some(_) => t!("bot-stands-in"),
        None if seat.unseen => t!("not-here-yet"),
        None => t!("offline"),
    };
    let time_left = animator.time_left().filter(|_| view.turn == Some(player.seat));
    let pressing = [
        words::whereabouts(player),
        (!seat.online).then(offline),
        time_left.map(|left| t!("seconds-left", count = left.as_secs_f32().ceil())),
    ];
    if pressing.iter().any(Option::is_some) {
        return (tags(pressing), true);
    }
    let run = animator.runs.of(player.seat);
    if run > 1 && active_seat(view) == Some(player.seat) {
        return (t!("in-a-row", count = run), false);
    }
    let is_solo = view.seats.len() == 1 && view.you.is_some();
    let best = match &view.game.rules {
        Rules::Twenty48(it) if is_solo && it.minutes.is_none() && !it.undo => {
            scene.prefs.me.best.get(&it.size)
        }
        _ => None,
    };
    let is_you = animator.is_you(player.seat) && view.seats.len() > 1;
    let usual = [
        seat.bot.map(games::bot).or_else(|| is_you.then(|| t!("you"))),
        words::series(seat).filter(|_| view.seats.len() > 1 && matches::goal(view).is_none()),
        best.map(|best| t!("best-score", score = *best)),
    ];
    (tags(usual), false)
}

fn open_pairs(seat: SeatIndex) -> Action {
    let open = dialog::open_for_phase(move |scene: BoardView| {
        let player = scene.animator.view().seat(seat)?;
        let title = t!("pairs-of", name = frame::short_name(&player.name));
        Some((title, pile::spread(scene.faces(), &scene.viewport, &player.won)))
    });
    both(edit(Replay::pause), open)
}
