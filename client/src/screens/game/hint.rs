//! The line that explains a game, until the player has been through what it explains.

use flipshift_protocol::Event;

use crate::{
    board::{self, BoardEvent},
    screens::prelude::*,
    ui::Floats,
};

/// A toast that reaches no further into the hint covers only its edge.
const GRAZE: f32 = 4.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow_game.in_set(FrameStep::React).run_if(resource_exists::<BoardAnimator>));
}

pub fn is_due(animator: &BoardAnimator, prefs: &Prefs) -> bool {
    let Snapshot { you, game, .. } = animator.view();
    you.is_some() && !game.is_gentle() && !prefs.me.explained.contains(game.rules.title())
}

/// A full screen has no other place for a toast, so the words give way to one.
pub fn view(rules: &Rules, area: Rect, floats: &Floats) -> El {
    let title = rules.title();
    let dismiss = edit(move |prefs: &mut Prefs| _ = prefs.me.explained.insert(title.to_owned()));
    let strip = row(8.0).at(area).pad(10.0, 0.0).round(14.0).fill(palette::surface());
    let is_under_toast =
        floats.toast.place().is_some_and(|(_, place)| place.intersect(area).size().min_element() > GRAZE);
    let words = (!is_under_toast).then(|| text(games::hint(rules), SMALL));
    let done = plain_button(t!("got-it"), dismiss);
    if area.height() < 2.0 * CONTROL {
        let words = words.map(|it| it.fit_height(area.height() - 4.0));
        return strip.child(words.unwrap_or_default().grow()).child(done);
    }
    let room = area.size() - Vec2::new(20.0, CONTROL + 16.0);
    strip
        .gap(4.0)
        .centered()
        .style(|node| node.flex_direction = FlexDirection::Column)
        .child(row(0.0).centered().size(room).child(words.map(|it| it.centered().fit_in(room))))
        .child(done)
}

/// The hint goes only between games, as the board takes its space.
fn follow_game(
    mut shown: MessageReader<BoardEvent>,
    animator: Res<BoardAnimator>,
    mut prefs: ResMut<Prefs>,
    mut has_slid: Local<bool>,
    mut commands: Commands,
) {
    let (view, is_due) = (animator.view(), is_due(&animator, &prefs));
    let is_shift = matches!(view.game.rules, Rules::Shift(_));
    for item in shown.read().filter(|_| is_due && is_shift) {
        match *item {
            BoardEvent::Event(Event::Shifted { seat, .. }) => *has_slid |= animator.is_local(seat),
            BoardEvent::Event(Event::Missed { seat, .. })
                if animator.is_local(seat) && board::is_board_full(view) =>
            {
                commands.toast(t!("no-gaps-yet"));
            }
            _ => {}
        }
    }
    if is_due && view.phase == Phase::Finished && (*has_slid || !is_shift) {
        prefs.me.explained.insert(view.game.rules.title().to_owned());
    }
}
