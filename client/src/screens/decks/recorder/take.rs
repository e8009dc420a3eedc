//! The recorder's state, from asking for the microphone to a recording that can be kept.

use std::{sync::Arc, time::Duration};

use flipshift_protocol::{Clip, recording_file};

use crate::{
    board::Speaker,
    platform::{AudioClip, Capture, METER_STEP, Microphone, MicrophoneFault, peak},
    screens::prelude::*,
};

pub const LONGEST: Duration = Duration::from_secs(Clip::MAX_SECONDS as u64);
/// A muted microphone hisses below this. That is also what macOS gives to a program that it has refused.
const SILENCE: f32 = 0.001;
/// A recording is brought to this peak, so that it sounds about as loud as its card will.
const PEAK: f32 = 0.8;

type OnRecorded = Arc<dyn Fn(&mut World, Vec<u8>) + Send + Sync>;

#[derive(Resource, Clone)]
pub struct Recorder {
    on_recorded: OnRecorded,
    /// This exists while a recording is under way.
    pub microphone: Option<Microphone>,
    /// The last good recording. A later try that fails leaves it.
    pub take: Option<AudioClip>,
    pub trouble: Option<String>,
}

impl Recorder {
    pub fn new(on_recorded: OnRecorded) -> Self {
        Self { on_recorded, microphone: None, take: None, trouble: platform::microphone_fault().map(explain) }
    }

    fn accept(&mut self, outcome: Result<AudioClip, MicrophoneFault>) {
        self.microphone = None;
        match outcome.map(|clip| (peak(&clip.samples), clip)) {
            Err(fault) => self.trouble = Some(explain(fault)),
            Ok((..SILENCE, _)) => self.trouble = Some(t!("microphone-silent")),
            Ok((loudest, mut clip)) => {
                // The gain is limited, so that the hum of an empty room does not become a roar.
                let gain = (PEAK / loudest).min(8.0);
                clip.samples.iter_mut().for_each(|sample| *sample *= gain);
                self.take = Some(clip);
            }
        }
    }
}

fn explain(fault: MicrophoneFault) -> String {
    match fault {
        MicrophoneFault::Insecure => t!("microphone-insecure"),
        MicrophoneFault::Missing => t!("microphone-missing"),
        MicrophoneFault::Refused => t!("microphone-refused"),
        MicrophoneFault::Failed => t!("microphone-failed"),
    }
}

pub fn start(mut recorder: ResMut<Recorder>, mut speaker: ResMut<Speaker>) {
    speaker.stop();
    (recorder.microphone, recorder.trouble) = (Some(platform::record(LONGEST)), None);
}

pub fn listen(recorder: Res<Recorder>, mut speaker: ResMut<Speaker>) {
    speaker.stop();
    recorder.take.iter().for_each(|take| speaker.play(take.clone()));
}

pub fn keep(world: &mut World) {
    if let Some(Recorder { on_recorded, take: Some(take), .. }) = world.get_resource().cloned() {
        on_recorded(world, recording_file(&take.samples, take.rate));
        dialog::close()(world);
    }
}

pub fn follow(
    mut recorder: ResMut<Recorder>,
    mut pacer: ResMut<FramePacer>,
    mut announcements: MessageWriter<Announcement>,
) {
    match recorder.microphone.as_ref().map(Microphone::state) {
        Some(Capture::Ended(outcome)) => {
            recorder.accept(outcome);
            announcements
                .write(Announcement(recorder.trouble.clone().unwrap_or_else(|| t!("recorder-done"))));
        }
        Some(_) => pacer.draw_at(now() + METER_STEP),
        None => {}
    }
}
