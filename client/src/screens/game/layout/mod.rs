//! Divides the window in a game, and fits the board into what is left for it.

mod areas;
mod rects;
#[cfg(test)]
mod tests;

use areas::{Footer, Parts};
pub use areas::{Layout, Panel};

use super::hint;
use crate::{
    board::{self, Geometry},
    screens::{
        prelude::*,
        room::{self, dismissed::DismissedResult},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Layout>()
        .add_systems(Update, arrange.in_set(FrameStep::Arrange).run_if(resource_exists::<BoardAnimator>));
}

/// The layout ignores whatever the player did not ask for, so that no card moves just as it is tapped.
fn arrange(
    animator: Res<BoardAnimator>,
    viewport: Res<Viewport>,
    prefs: Res<Prefs>,
    replay: Option<Res<Replay>>,
    chat: Res<room::chat::Chat>,
    dismissed: Option<Res<DismissedResult>>,
    mut shape: Local<Viewport>,
    mut layout: ResMut<Layout>,
    mut commands: Commands,
) {
    let view = animator.view();
    let (rules, players) = (&view.game.rules, view.contestants().len());
    let has_result = view.phase == Phase::Finished && replay.is_none() && dismissed.is_none();
    let shows_end = dismissed.is_some_and(|it| it.shows_board());
    let chat = chat.is_beside_board && replay.is_none() && !has_result;
    // A phone's keyboard changes only the height, and must not turn the board.
    let pixels_across = |it: &Viewport| (it.size.x * it.pixel_ratio).round();
    if !chat || pixels_across(&shape) != pixels_across(&viewport) {
        *shape = *viewport;
    }
    let shape = Viewport { size: shape.size, ..*viewport };
    let grid = view.board.as_ref().map(|board| board.grid());
    let footer = if replay.is_some() || shows_end {
        Some(Footer::Controls)
    } else if view.game.is_together() {
        Some(Footer::Team)
    } else {
        hint::is_due(&animator, &prefs).then_some(Footer::Hint)
    };
    let parts = Parts {
        players,
        piles: rules.cards().is_some(),
        pad: board::has_shifts(rules) && view.you.is_some() && !shows_end,
        footer,
        chat,
        shapes: grid.map_or([1.0; 2], |grid| Geometry::shapes(grid, rules, &shape)),
    };
    *layout = match has_result {
        true => Layout::of_result(&viewport, players, view.attempt.is_some()),
        false => Layout::new(&viewport, parts),
    };
    if let Some(grid) = grid {
        commands.insert_resource(Geometry::fit(grid, rules, layout.board, layout.centre, &shape));
    }
}
