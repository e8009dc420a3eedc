//! A line that shows for a moment and needs no answer.

use std::time::Duration;

use bevy::prelude::*;
use flipshift_protocol::{Event, Exit, Phase, Snapshot};

use super::{banners, frame};
use crate::{
    board::{Shown, Stage},
    platform::{Pace, Step, now},
    prefs::Damaged,
    theme::{Picture, palette},
    ui::{Announcement, CopyFailed, El, column, picture, row, text, widgets::BODY},
    words,
};

const LIFETIME: Duration = Duration::from_secs(3);

#[derive(Resource)]
pub struct Toast {
    words: String,
    picture: Option<Picture>,
    until: Duration,
    /// It stays when a game is dealt.
    firm: bool,
}

impl Toast {
    pub fn new(words: impl Into<String>) -> Self {
        Self { words: words.into(), picture: None, until: now() + LIFETIME, firm: false }
    }

    pub fn firm(self) -> Self {
        Self { firm: true, ..self }
    }

    pub fn with(self, picture: Option<Picture>) -> Self {
        Self { picture, ..self }
    }
}

pub fn plugin(app: &mut App) {
    if app.world().contains_resource::<Damaged>() {
        app.add_systems(Startup, |mut commands: Commands| {
            commands.insert_resource(Toast::new(t!("settings-set-aside")))
        });
    }
    let remark = remark_on_events.run_if(resource_exists::<Stage>);
    app.add_systems(Update, (report_failed_copy, remark).in_set(Step::React))
        .add_systems(Update, expire.in_set(Step::Arrange).run_if(resource_exists::<Toast>));
}

fn report_failed_copy(mut failures: MessageReader<CopyFailed>, mut commands: Commands) {
    if failures.read().count() > 0 {
        commands.insert_resource(Toast::new(t!("copy-failed")));
    }
}

fn remark_on_events(
    mut shown: MessageReader<Shown>,
    stage: Res<Stage>,
    toast: Option<Res<Toast>>,
    mut commands: Commands,
) {
    let other = |seat| (!stage.is_you(seat)).then(|| stage.name(seat));
    let remark = |item: &Shown| match *item {
        Shown::Seating { ref name, joined: false } if was_removed(stage.view(), name) => {
            Some(words::exit(Some(name), Exit::Removed))
        }
        Shown::Seating { ref name, joined: true } => Some(t!("joined", name = name)),
        Shown::Seating { ref name, joined: false } => Some(t!("has-left", name = name)),
        Shown::Event(Event::Reached { seat, points }) => Some(match other(seat) {
            Some(name) => t!("reached", name = name, points = points),
            None => t!("reached-you", points = points),
        }),
        Shown::Event(Event::TimedOut { seat }) => Some(match other(seat) {
            Some(name) => t!("missed-turn", name = name),
            None => t!("missed-turn-you"),
        }),
        // A result says it for itself.
        Shown::Event(Event::Resigned { seat }) if stage.view().phase != Phase::Finished => {
            let exit = stage.view().lineup.iter().find(|it| it.seat == seat).and_then(|it| it.exit());
            let name = stage.view().seat(seat).map(|it| it.name.as_str())?;
            Some(words::exit((!stage.is_you(seat)).then_some(name), exit.unwrap_or(Exit::Resigned)))
        }
        _ => None,
    };
    for item in shown.read() {
        match remark(item) {
            Some(words) => commands.insert_resource(Toast::new(words)),
            // Nothing should hide whose turn is first.
            None if *item == Shown::Deal && toast.as_ref().is_none_or(|toast| !toast.firm) => {
                commands.remove_resource::<Toast>()
            }
            None => {}
        }
    }
}

fn was_removed(view: &Snapshot, name: &String) -> bool {
    view.barred.contains(name) || view.lineup.iter().any(|player| player.name == *name && player.removed)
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

/// At the top, where it hides a heading at worst, unless a banner is there to be read.
pub fn view(world: &World) -> Option<El> {
    let toast = world.get_resource::<Toast>()?;
    let art = toast.picture.clone().map(|art| picture(art, Vec2::splat(24.0)));
    let words = text(&toast.words, BODY).bold().color(palette::INK).centered().decorative();
    let pill = row(8.0)
        .pad(16.0, 8.0)
        .round(20.0)
        .fill(palette::CARD)
        .border(2.0, palette::WELL)
        .child(art)
        .child(words);
    let pill = pill.centered().style(|node| {
        (node.min_width, node.max_width) = (px(240), px(frame::page_width(world, frame::NARROW)))
    });
    let edge = if banners::notice(world).is_some() { JustifyContent::End } else { JustifyContent::Start };
    let place = |node: &mut Node| (node.align_items, node.justify_content) = (AlignItems::Center, edge);
    Some(column(0.0).cover().pad(0.0, 8.0).style(place).child(pill))
}
