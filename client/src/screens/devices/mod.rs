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
