//! The recorder's dialog. Its one large button stays in place, and does whatever comes next.

use std::sync::Arc;

use super::take::{self, LONGEST, Recorder};
use crate::{
    platform::{Capture, FileKind, Microphone},
    screens::prelude::*,
};

const BARS: u8 = 15;
/// The meter begins this many decibels below the loudest sound.
const METER_RANGE: f32 = 50.0;

pub fn view(recorder: Res<Recorder>, viewport: Res<Viewport>) -> (String, El, El) {
    let (state, has_take) = (recorder.microphone.as_ref().map(Microphone::state), recorder.take.is_some());
    let is_possible = platform::microphone_fault().is_none();
    let stop = edit(|recorder: &mut Recorder| recorder.microphone.iter().for_each(Microphone::stop));
    let (symbol, label, act, status) = match state {
        Some(Capture::Opening) => (icons::MICROPHONE, t!("recorder-start"), None, t!("recorder-opening")),
        Some(Capture::Recording { elapsed, .. }) => {
            let left = LONGEST.saturating_sub(elapsed).as_secs_f32().ceil() as u32;
            (icons::STOP, t!("recorder-stop"), Some(stop), t!("recorder-left", seconds = left))
        }
        Some(_) => (icons::STOP, t!("recorder-stop"), None, String::new()),
        None if has_take => {
            (icons::PLAY, t!("recorder-listen"), Some(action(take::listen)), t!("recorder-done"))
        }
        None => {
            let status = t!("recorder-ready", seconds = LONGEST.as_secs() as u32);
            (icons::MICROPHONE, t!("recorder-start"), Some(action(take::start)), status)
        }
    };
    let level = if let Some(Capture::Recording { level, .. }) = state { Some(level) } else { None };
    let color = if level.is_some() { palette::bad() } else { palette::accent() };
    let side = (viewport.size.y * 0.19).clamp(64.0, 120.0).round();
    let words = match &recorder.trouble {
        Some(trouble) => text(trouble, BODY).color(palette::bad()).centered(),
        None => text(status, BODY).centered().fit_height(CONTROL),
    };
    let content = column(10.0)
        .child(is_possible.then(|| row(0.0).centered().child(round_button(symbol, label, act, color, side))))
        .child(is_possible.then(|| meter(level.unwrap_or(0.0))))
        .child(
            column(0.0)
                .style(|node| node.justify_content = JustifyContent::Center)
                .min_height(CONTROL)
                .child(words),
        );

    let is_idle = recorder.microphone.is_none();
    let footer = if has_take {
        let again = row_button(None, t!("recorder-again"), is_idle.then(|| action(take::start)));
        let keep = is_idle.then(|| Arc::new(take::keep) as Action);
        row(8.0)
            .child(again)
            .child(button(Tone::Primary, Some(icons::CHECK), t!("recorder-keep"), keep).grow())
    } else {
        let tone = if is_possible { Tone::Plain } else { Tone::Primary };
        let release = edit(|recorder: &mut Recorder| recorder.microphone = None);
        let choose = Role::System(SystemAction::Choose(FileKind::Sound));
        button(tone, Some(icons::FILE), t!("recorder-file"), release).role(choose)
    };
    (t!("recorder-title"), content, footer)
}

fn round_button(symbol: icons::Icon, label: String, act: Option<Action>, color: Color, side: f32) -> El {
    let (fill, ink) =
        if act.is_some() { (color, palette::on_accent()) } else { (palette::slot(), palette::muted()) };
    let disc = row(0.0).centered().size(Vec2::splat(side)).round(side).fill(fill);
    column(6.0)
        .centered()
        .pad(16.0, 4.0)
        .round(18.0)
        .child(disc.child(icon(symbol, (side / 4.0).round() * 2.0, ink)))
        .child(text(&label, 20.0).bold().one_line())
        .means(Role::Button, label)
        // It keeps the keyboard's focus while it waits.
        .on(act.unwrap_or_else(|| Arc::new(|_| ())))
        .preferred()
}

fn meter(level: f32) -> El {
    let lit = (1.0 + 20.0 * level.log10() / METER_RANGE) * f32::from(BARS);
    let bar = |index: u8| {
        let color = if f32::from(index) < lit { palette::good() } else { palette::muted().with_alpha(0.25) };
        El::default().size(Vec2::new(8.0, 10.0 + f32::from(index))).round(4.0).fill(color)
    };
    row(5.0).centered().children((0..BARS).map(bar))
}
