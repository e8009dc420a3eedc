//! A line that shows for a moment and needs no answer.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;

use super::frame;
use crate::{
    platform::{FramePacer, FrameStep, now},
    prefs::DamagedProfile,
    theme::{Picture, palette},
    ui::{Action, Announcement, CopyFailed, El, Viewport, column, picture, row, text, widgets::BODY},
};

const LIFETIME: Duration = Duration::from_secs(3);

#[derive(Resource, Clone)]
pub struct Toast {
    words: String,
    picture: Option<Picture>,
    until: Duration,
    /// It stays when a game is dealt.
    pub is_important: bool,
}

/// A toast is at the top, where it hides a heading at worst, unless something there must be read.
#[derive(Resource, Default)]
pub struct ToastAtBottom(pub bool);

impl Toast {
    pub fn new(words: impl Into<String>) -> Self {
        Self { words: words.into(), picture: None, until: now() + LIFETIME, is_important: false }
    }

    pub fn important(self) -> Self {
        Self { is_important: true, ..self }
    }

    pub fn with(self, picture: Option<Picture>) -> Self {
        Self { picture, ..self }
    }

    /// The action that shows it. Its time begins when the action runs, which can be long after it was made.
    pub fn show(self) -> Action {
        Arc::new(move |world| world.insert_resource(Self { until: now() + LIFETIME, ..self.clone() }))
    }
}

pub trait ShowToast {
    fn toast(&mut self, words: String);
}

impl ShowToast for Commands<'_, '_> {
    fn toast(&mut self, words: String) {
        self.insert_resource(Toast::new(words));
    }
}

pub fn plugin(app: &mut App) {
    if app.world().contains_resource::<DamagedProfile>() {
        app.add_systems(Startup, |mut commands: Commands| commands.toast(t!("settings-set-aside")));
    }
    app.init_resource::<ToastAtBottom>()
        .add_systems(Update, report_failed_copy.in_set(FrameStep::React))
        .add_systems(Update, expire.in_set(FrameStep::Arrange).run_if(resource_exists::<Toast>));
}

fn report_failed_copy(mut failures: MessageReader<CopyFailed>, mut commands: Commands) {
    if failures.read().count() > 0 {
        commands.toast(t!("copy-failed"));
    }
}

fn expire(
    toast: Res<Toast>,
    mut pacer: ResMut<FramePacer>,
    mut announcements: MessageWriter<Announcement>,
    mut commands: Commands,
) {
    if toast.is_changed() {
        announcements.write(Announcement(toast.words.clone()));
    }
    if now() < toast.until {
        pacer.draw_at(toast.until);
    } else {
        commands.remove_resource::<Toast>();
    }
}

pub fn view(toast: Res<Toast>, at_bottom: Res<ToastAtBottom>, viewport: Res<Viewport>) -> El {
    let art = toast.picture.clone().map(|art| picture(art, Vec2::splat(24.0)));
    let words = text(&toast.words, BODY).bold().color(palette::INK).centered().decorative();
    let widths = (px(240), px(frame::page_width(&viewport, frame::NARROW)));
    let pill =
        row(8.0).centered().pad(16.0, 8.0).round(20.0).fill(palette::CARD).border(2.0, palette::well());
    let pill = pill.style(|node| (node.min_width, node.max_width) = widths).child(art).child(words);
    let edge = if at_bottom.0 { JustifyContent::End } else { JustifyContent::Start };
    let place = |node: &mut Node| (node.align_items, node.justify_content) = (AlignItems::Center, edge);
    column(0.0).cover().pad(0.0, 8.0).style(place).child(pill)
}
