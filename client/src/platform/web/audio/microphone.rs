//! Records with the browser's own recorder. Each browser has its own format for that, so it also does the decoding.

use std::time::Duration;

use gloo_events::EventListener;
use js_sys::{JSON, Promise, Reflect};
use tokio::sync::oneshot;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    AudioBuffer, AudioContext, BlobEvent, MediaRecorder, MediaStream, MediaStreamTrack, OfflineAudioContext,
};

use crate::platform::{
    AudioClip, CaptureReport, METER_STEP, Microphone, MicrophoneFault, now, peak,
    web::{page, sleep},
};

const RATE: u32 = 48_000;
/// What browsers do to sound for calls would take a bark or a note for noise.
const CONSTRAINTS: &str = r#"{"audio":{"echoCancellation":false,"noiseSuppression":false}}"#;

/// Why no recording can work here, if that is known without asking the person.
pub fn microphone_fault() -> Option<MicrophoneFault> {
    (!page::window().is_secure_context()).then_some(MicrophoneFault::Insecure)
}

pub fn record(longest: Duration) -> Microphone {
    Microphone::new(|report| {
        spawn_local(async move {
            let outcome = capture(&report, longest).await;
            report.end(outcome.map_err(|error| fault_of(&error)));
        });
    })
}

fn fault_of(error: &JsValue) -> MicrophoneFault {
    match Reflect::get(error, &"name".into()).ok().and_then(|name| name.as_string()).as_deref() {
        Some("NotAllowedError" | "SecurityError") => MicrophoneFault::Refused,
        Some("NotFoundError" | "OverconstrainedError") => MicrophoneFault::Missing,
        _ => MicrophoneFault::Failed,
    }
}

async fn resolved<T: JsCast>(promise: Promise) -> Result<T, JsValue> {
    JsFuture::from(promise).await.map(JsCast::unchecked_into)
}

/// Releases the microphone when it is dropped.
struct Open {
    stream: MediaStream,
    meter: Option<AudioContext>,
}

impl Drop for Open {
    fn drop(&mut self) {
        self.stream.get_tracks().iter().for_each(|track| track.unchecked_into::<MediaStreamTrack>().stop());
        _ = self.meter.as_ref().map(AudioContext::close);
    }
}

async fn capture(report: &CaptureReport, longest: Duration) -> Result<AudioClip, JsValue> {
    // Safari refuses the microphone to a page whose session is only for playback.
    super::set_session("auto");
    let devices = page::window().navigator().media_devices()?;
    let asked = devices.get_user_media_with_constraints(JSON::parse(CONSTRAINTS)?.unchecked_ref())?;
    let mut open = Open { stream: resolved(asked).await?, meter: None };

    // A microphone can change a phone's sample rate, so the meter has a context that is made after it.
    let meter = open.meter.insert(AudioContext::new()?);
    let (analyser, source) = (meter.create_analyser()?, meter.create_media_stream_source(&open.stream)?);
    source.connect_with_audio_node(&analyser)?;

    let recorder = MediaRecorder::new_with_media_stream(&open.stream)?;
    let (sender, recorded) = oneshot::channel();
    let _listener = EventListener::once(&recorder, "dataavailable", |event| {
        _ = sender.send(event.unchecked_ref::<BlobEvent>().data());
    });
    recorder.start()?;
    let (start, mut latest) = (now(), vec![0.0; analyser.fft_size() as usize]);
    while report.progress(peak(&latest), now() - start)
        && now() - start < longest
        && open.stream.active()
        && !page::document().hidden()
    {
        sleep(METER_STEP).await;
        analyser.get_float_time_domain_data(&mut latest);
    }
    // It has stopped by itself if the microphone was unplugged.
    _ = recorder.stop();
    drop(open);

    let file = recorded.await.ok().flatten().ok_or(JsValue::NULL)?;
    let decoder =
        OfflineAudioContext::new_with_number_of_channels_and_length_and_sample_rate(1, 1, RATE as f32)?;
    let decoding = decoder.decode_audio_data(&resolved(file.array_buffer()).await?)?;
    // A recording that was stopped at once has nothing to decode.
    let Ok(sound) = resolved::<AudioBuffer>(decoding).await else {
        return Ok(AudioClip { samples: Vec::new(), rate: RATE });
    };
    // One microphone may be on either channel of a stereo input.
    let mut samples = vec![0.0; sound.length().min(RATE * longest.as_secs() as u32) as usize];
    for channel in 0..sound.number_of_channels() {
        for (mixed, sample) in samples.iter_mut().zip(sound.get_channel_data(channel)?) {
            *mixed += sample / sound.number_of_channels() as f32;
        }
    }
    Ok(AudioClip { samples, rate: RATE })
}
