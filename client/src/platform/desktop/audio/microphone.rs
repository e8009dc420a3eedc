//! Records from the system's default microphone, on a thread of its own, since opening a device can take long.

use std::{
    sync::mpsc::{self, Sender},
    thread,
    time::{Duration, Instant},
};

use cpal::{
    Device, FromSample, SampleFormat, SizedSample, Stream, StreamConfig,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};

use crate::platform::{AudioClip, CaptureReport, METER_STEP, Microphone, MicrophoneFault, peak};

/// A microphone that sends nothing for this long has been unplugged.
const SILENT_FOR: Duration = Duration::from_secs(3);

/// Only opening a microphone tells whether it works.
pub fn microphone_fault() -> Option<MicrophoneFault> {
    None
}

pub fn record(longest: Duration) -> Microphone {
    Microphone::new(|report| {
        thread::spawn(move || {
            let outcome = capture(&report, longest);
            report.end(outcome);
        });
    })
}

fn capture(report: &CaptureReport, longest: Duration) -> Result<AudioClip, MicrophoneFault> {
    let device = cpal::default_host().default_input_device().ok_or(MicrophoneFault::Missing)?;
    // ALSA names a default device even where there is none.
    let config = device.default_input_config().map_err(|_| MicrophoneFault::Missing)?;
    let open = match config.sample_format() {
        SampleFormat::F32 => open::<f32>,
        SampleFormat::I16 => open::<i16>,
        SampleFormat::I24 => open::<cpal::I24>,
        SampleFormat::I32 => open::<i32>,
        SampleFormat::U8 => open::<u8>,
        SampleFormat::U16 => open::<u16>,
        _ => return Err(MicrophoneFault::Failed),
    };
    let (sender, arrivals) = mpsc::channel();
    let _stream = open(&device, &config.config(), sender).ok_or(MicrophoneFault::Failed)?;

    let mut clip = AudioClip { samples: Vec::new(), rate: config.sample_rate() };
    let most = clip.rate as usize * longest.as_secs() as usize;
    let (mut level, mut heard_at) = (0.0, Instant::now());
    while report.progress(level, clip.duration())
        && clip.samples.len() < most
        && heard_at.elapsed() < SILENT_FOR
    {
        thread::sleep(METER_STEP);
        let before = clip.samples.len();
        clip.samples.extend(arrivals.try_iter().flatten().take(most - before));
        if clip.samples.len() > before {
            (level, heard_at) = (peak(&clip.samples[before..]), Instant::now());
        }
    }
    Ok(clip)
}

/// Sends what the device hears, mixed to mono, until the stream is dropped.
fn open<T: SizedSample>(device: &Device, config: &StreamConfig, sender: Sender<Vec<f32>>) -> Option<Stream>
where
    f32: FromSample<T>,
{
    let channels = config.channels.max(1);
    let mix =
        move |frame: &[T]| frame.iter().map(|it| it.to_sample::<f32>()).sum::<f32>() / f32::from(channels);
    let receive = move |data: &[T], _: &_| _ = sender.send(data.chunks(channels.into()).map(mix).collect());
    let stream = device.build_input_stream(config, receive, drop, None).ok()?;
    stream.play().is_ok().then_some(stream)
}
