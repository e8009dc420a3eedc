//! The dialog with the game's rules.

use crate::screens::prelude::*;

pub fn view(animator: Res<BoardAnimator>) -> (String, El) {
    let lines = games::rules(animator.view()).into_iter().map(|line| text(line, BODY));
    (games::title(&animator.view().game.rules), column(12.0).children(lines))
}
