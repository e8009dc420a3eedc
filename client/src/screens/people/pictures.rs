//! Choosing one of the animals.

use flipshift_protocol::Avatar;

use crate::{screens::prelude::*, theme::avatars};

const GAP: f32 = 4.0;

/// The width that a dialog with a [`grid`] asks for, and what its content gets.
pub fn dialog_widths(viewport: &Viewport) -> (f32, f32) {
    let wanted = if viewport.is_landscape() { 640.0 } else { frame::NARROW };
    (wanted, frame::page_width(viewport, wanted) - frame::PANEL_PADDING)
}

/// The animals that this person may take, or that a new one may.
pub fn grid(
    prefs: &Prefs,
    slot: Option<PlayerSlot>,
    chosen: Avatar,
    width: f32,
    choose: impl Fn(Avatar) -> Action,
) -> El {
    let columns = ((width + GAP) / (CONTROL + GAP)).floor().max(1.0);
    let side = ((width + GAP) / columns - GAP).floor();
    let animal = |it: Avatar| {
        let (ring, size) =
            if it == chosen { (palette::accent(), side) } else { (palette::muted(), side - 6.0) };
        let cell = row(0.0).key(it.0).centered().size(Vec2::splat(side)).round(side);
        cell.child(avatar(it, ring, size)).means(Role::Choice(it == chosen), avatars::name(it)).on(choose(it))
    };
    row(GAP).style(|node| node.flex_wrap = FlexWrap::Wrap).children(prefs.pictures_for(slot).map(animal))
}

/// Puts the current person's picture beside the `field` for their name. A tap on it offers the others.
pub fn beside_name(prefs: &Prefs, field: El) -> El {
    let badge = row(0.0).centered().at(Rect::new(42.0, 42.0, 64.0, 64.0)).round(11.0).fill(palette::raised());
    let opener = El::default()
        .size(Vec2::splat(64.0))
        .round(32.0)
        .child(avatar(&prefs.me, palette::accent(), 64.0))
        .child(badge.child(icon(icons::PENCIL, 14.0, palette::text())))
        .means(Role::Button, t!("picture-change", animal = avatars::name(prefs.me.picture)))
        .on(dialog::open(view));
    row(12.0).child(opener).child(field.grow())
}

fn view(prefs: Res<Prefs>, viewport: Res<Viewport>) -> El {
    let (wanted, width) = dialog_widths(&viewport);
    let choose = |it| both(edit(move |prefs: &mut Prefs| prefs.choose_picture(it)), dialog::close());
    let all = grid(&prefs, Some(prefs.me.slot), prefs.me.picture, width, choose);
    frame::dialog_of_width(&viewport, wanted, t!("picture-title"), dialog::close(), all.delay_input(), None)
}
