//! The question before something that cannot be undone.

use super::dialog;
use crate::{
    theme::icons,
    ui::{Action, El, column, row, text, widgets::*},
};

/// `guard` is a switch that stands above the buttons. The second tap of a double tap does not reach `act`.
pub fn view(consequence: String, guard: Option<El>, cancel: El, verb: String, act: Option<Action>) -> El {
    let go_ahead = button(Tone::Danger, None, verb, act).delay_input();
    let buttons = row(8.0).child(cancel.grow()).child(go_ahead.grow());
    column(10.0).child(text(consequence, BODY)).child(guard).child(buttons)
}

pub fn stay() -> El {
    button(Tone::Primary, Some(icons::PLAY), t!("stay"), dialog::close()).preferred()
}

/// Asks before leaving something.
pub fn stay_or(consequence: String, verb: String, act: Action) -> El {
    view(consequence, None, stay(), verb, Some(act))
}

/// Asks before deleting something.
pub fn keep_or(consequence: String, verb: String, act: Action) -> El {
    let keep = button(Tone::Primary, None, t!("keep"), dialog::close()).preferred();
    view(consequence, None, keep, verb, Some(act))
}
