//! One person on several devices: pairing, the list of devices, the recovery key, and their data.

mod account;
mod data;
mod offer;
mod offline;
mod page;
mod pair;
mod recover;
mod recovery_key;
mod servers;
mod sign_in;

use crate::screens::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((offer::plugin, pair::plugin, recover::plugin, account::plugin, page::plugin));
}

/// A long dialog, whose halves stand side by side on a landscape window.
fn dialog_of_halves(viewport: &Viewport, title: String, halves: [El; 2]) -> El {
    const WIDE: f32 = 760.0;
    const GAP: f32 = 16.0;
    let (width, content) = if viewport.is_landscape() {
        let half = ((frame::page_width(viewport, WIDE) - frame::PANEL_PADDING - GAP) / 2.0).floor();
        let side_by_side = row(GAP).style(|node| node.align_items = AlignItems::Start);
        (WIDE, side_by_side.children(halves.map(|it| it.width(half))))
    } else {
        (frame::NARROW, column(10.0).children(halves))
    };
    frame::dialog_of_width(viewport, width, title, dialog::close(), content, None)
}

/// A box that sets off something to be read and typed elsewhere.
fn well() -> El {
    column(2.0).centered().pad(12.0, 8.0).round(10.0).fill(palette::well())
}

/// A group of a code or a key. A screen reader spells it.
fn code_text(code: &str, size: f32) -> El {
    let spelled: Vec<String> = code.chars().map(String::from).collect();
    text(code, size).bold().color(palette::accent()).one_line().spoken_as(spelled.join(" "))
}

/// A device may have given no name.
fn device_name(name: &str) -> String {
    if name.is_empty() { t!("unnamed-device") } else { name.to_owned() }
}
