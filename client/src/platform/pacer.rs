//! Schedules the next frame. Frames are drawn on demand, so an idle window costs nothing.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};
use tokio::sync::oneshot;

use super::{Waker, now, sleep, spawn};

pub fn plugin(app: &mut App) {
    app.init_resource::<FramePacer>().add_systems(Last, schedule_next_frame);
}

/// Collects this frame's requests for the next one.
#[derive(Resource, Default)]
pub struct FramePacer {
    wanted: Option<Duration>,
    /// The timer for the next frame. Dropping its sender cancels it.
    timer: Option<(Duration, oneshot::Sender<()>)>,
}

impl FramePacer {
    pub fn draw_at(&mut self, time: Duration) {
        self.wanted = Some(self.wanted.map_or(time, |wanted| wanted.min(time)));
    }

    pub fn draw_again(&mut self) {
        self.draw_at(Duration::ZERO);
    }

    /// Asks for the frame in which a clock with this much time `left` shows its next second.
    pub fn draw_next_second(&mut self, left: Duration) {
        self.draw_at(now() + Duration::from_nanos(left.subsec_nanos().into()));
    }

    /// Whether nothing has asked for an immediate next frame.
    pub fn is_still(&self) -> bool {
        self.wanted.is_none_or(|wanted| wanted > now())
    }
}

fn schedule_next_frame(
    mut pacer: ResMut<FramePacer>,
    waker: Res<Waker>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let wanted = pacer.wanted.take();
    pacer.timer.take_if(|(time, _)| Some(*time) != wanted);
    let Some(wanted) = wanted else { return };
    if wanted <= now() {
        redraw.write(RequestRedraw);
    } else if pacer.timer.is_none() {
        let ((keep, cancelled), waker) = (oneshot::channel(), waker.clone());
        pacer.timer = Some((wanted, keep));
        let wake = async move {
            // Timers may round down, and a frame that came early would not set a new timer.
            while let Some(wait) = wanted.checked_sub(now()) {
                sleep(wait).await;
            }
            waker.wake();
        };
        spawn(async move {
            tokio::select! {
                () = wake => {}
                _ = cancelled => {}
            }
        });
    }
}
