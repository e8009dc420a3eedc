//! A line that shows for a moment and needs no answer.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;

use super::frame;
use crate::{
    platform::{FramePacer, FrameStep, now},
    prefs::DamagedProfile,
    theme::{
        Picture,
        fonts::{self, Weight},
        palette,
        text_layout::{self, Break, LINE_HEIGHT},
    },
    ui::{
        Action, Announcement, CopyFailed, El, Floats, Viewport, picture, row, text,
        widgets::{BODY, SMALL},
    },
};

const LIFETIME: Duration = Duration::from_secs(3);
const GAP: f32 = 8.0;
const BORDER: f32 = 2.0;
/// The side of a toast's picture, as a multiple of the font size.
const PICTURE: f32 = 1.3;

#[derive(Clone, Copy)]
struct Form {
    size: f32,
    widest: f32,
    padding: Vec2,
}

/// A toast takes the first of these for which the screen has a free place. The narrow ones fit beside a board.
const FORMS: [Form; 4] = [
    Form { size: BODY, widest: frame::NARROW, padding: Vec2::new(20.0, 10.0) },
    Form { size: SMALL, widest: 600.0, padding: Vec2::new(14.0, 4.0) },
    Form { size: SMALL, widest: 220.0, padding: Vec2::new(12.0, 6.0) },
    Form { size: 13.0, widest: 140.0, padding: Vec2::new(10.0, 6.0) },
];

#[derive(Resource, Clone)]
pub struct Toast {
    words: String,
    picture: Option<Picture>,
    until: Duration,
    /// It stays when a game is dealt.
    pub is_important: bool,
}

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
    app.add_systems(Update, report_failed_copy.in_set(FrameStep::React)).add_systems(
        Update,
        (expire.run_if(resource_exists::<Toast>), ask_for_place).chain().in_set(FrameStep::Arrange),
    );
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

/// The toast's size in each of the [`FORMS`].
fn sizes(toast: &Toast, viewport: &Viewport) -> [Vec2; FORMS.len()] {
    let words = fonts::readable(&toast.words);
    FORMS.map(|Form { size, widest, padding }| {
        let beside = 2.0 * padding + Vec2::X * toast.picture.as_ref().map_or(0.0, |_| PICTURE * size + GAP);
        let ems = (frame::page_width(viewport, widest) - beside.x) / size;
        let lines = text_layout::wrap(&words, Weight::Bold, ems, &Break::anywhere).lines;
        let widths = lines.iter().map(|line| text_layout::wrapped_width(line, Weight::Bold));
        let inner = Vec2::new(widths.fold(0.0, f32::max).min(ems), lines.len() as f32 * LINE_HEIGHT);
        (inner * size + beside).ceil()
    })
}

fn ask_for_place(toast: Option<Res<Toast>>, viewport: Res<Viewport>, mut floats: ResMut<Floats>) {
    match toast {
        Some(toast) if toast.is_changed() || viewport.is_changed() => {
            floats.toast.ask(&sizes(&toast, &viewport))
        }
        Some(_) => {}
        None => floats.toast.ask(&[]),
    }
}

pub fn view(toast: Res<Toast>, floats: Res<Floats>) -> El {
    let Some((form, place)) = floats.toast.place() else { return El::default() };
    let Form { size, padding, .. } = FORMS[form];
    let art = toast.picture.clone().map(|art| picture(art, Vec2::splat((PICTURE * size).floor())));
    let words = text(&toast.words, size).bold().color(palette::table()).centered().decorative();
    let pill = row(GAP).centered().at(place).pad(padding.x - 2.0 * BORDER, 0.0).round(size + 2.0);
    // The table's colours the other way round stand out from cards and panels in every look.
    pill.fill(palette::text()).border(BORDER, palette::table()).child(art).child(words)
}
