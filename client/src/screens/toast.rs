//! A line that shows for a moment and needs no answer.

use std::time::Duration;

use bevy::prelude::*;
use flipshift_protocol::Event;

use super::frame;
use crate::{
    Step,
    board::{Shown, Stage},
    clock::{Pace, now},
    theme::{Picture, palette},
    ui::{Announcement, El, column, picture, row, text, widgets::BODY},
};

const LIFETIME: Duration = Duration::from_secs(3);

#[derive(Resource)]
pub struct Toast {
    words: String,
    picture: Option<Picture>,
    until: Duration,
}

impl Toast {
    pub fn new(words: impl Into<String>) -> Self {
        Self { words: words.into(), picture: None, until: now() + LIFETIME }
    }

    pub fn with(self, picture: Option<Picture>) -> Self {
        Self { picture, ..self }
    }
}

pub fn plugin(app: &mut App) {
    let remark = remark_on_events.run_if(resource_exists::<Stage>);
    app.add_systems(Update, (remark, expire.run_if(resource_exists::<Toast>)).chain().in_set(Step::React));
}

fn remark_on_events(mut shown: MessageReader<Shown>, stage: Res<Stage>, mut commands: Commands) {
    let who = |seat| match stage.view().seat(seat) {
        _ if stage.is_you(seat) => Some("You"),
        player => player.map(|player| player.name.as_str()),
    };
    let remark = |item: &Shown| match *item {
        Shown::Seating { ref name, joined } => {
            Some(format!("{name} {}", if joined { "joined" } else { "left" }))
        }
        Shown::Event(Event::Reached { seat, points }) => {
            Some(format!("{} made {points}! Play goes on.", who(seat)?))
        }
        Shown::Event(Event::TimedOut { seat }) => Some(format!("{} ran out of time", who(seat)?)),
        Shown::Event(Event::Resigned { seat }) => Some(format!("{} resigned", who(seat)?)),
        _ => None,
    };
    for item in shown.read() {
        match remark(item) {
            Some(words) => commands.insert_resource(Toast::new(words)),
            // Nothing should hide whose turn is first.
            None if *item == Shown::Deal => commands.remove_resource::<Toast>(),
            None => {}
        }
    }
}

fn expire(
    toast: Res<Toast>,
    mut pace: ResMut<Pace>,
    mut announcements: MessageWriter<Announcement>,
    mut commands: Commands,
) {
    if toast.is_changed() {
        announcements.write(Announcement(toast.words.clone()));
    }
    if now() < toast.until {
        pace.draw_at(toast.until);
    } else {
        commands.remove_resource::<Toast>();
    }
}

/// At the top, where it hides a heading at worst, and never a card or a button.
pub fn view(world: &World) -> Option<El> {
    let toast = world.get_resource::<Toast>()?;
    let art = toast.picture.clone().map(|art| picture(art, Vec2::splat(24.0)));
    let words = text(&toast.words, BODY).bold().color(palette::INK).centered().decorative();
    let pill = row(8.0).pad(18.0, 10.0).round(20.0).fill(palette::CARD).lift(4.0).child(art).child(words);
    let pill = pill.centered().style(|node| {
        (node.min_width, node.max_width) = (px(240), px(frame::page_width(world, frame::NARROW)))
    });
    Some(column(0.0).cover().pad(0.0, 8.0).style(|node| node.align_items = AlignItems::Center).child(pill))
}
