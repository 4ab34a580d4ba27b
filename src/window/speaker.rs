//! Plays `AudioPlayer`s on the sound device, and finds the device again after it was unplugged.
//!
//! It stands in for Bevy's `AudioPlugin`, whose output is opened once and cannot be reached or reopened.

use std::{
    io::Cursor,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use bevy::{
    audio::{Decodable, PlaybackMode},
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};
use rodio::{
    ChannelCount, Decoder, DeviceSinkBuilder, MixerDeviceSink, Player, Sample, SampleRate, Source,
    cpal::{
        self, StreamError,
        traits::{DeviceTrait, HostTrait},
    },
    mixer::{self, Mixer},
};

use crate::shell::Notices;
use crate::text::say;

const NOTICE_NAME: &str = "sound device";
/// How often the device is looked for while there is none.
const RETRY_TIME: Duration = Duration::from_secs(2);
/// See [`AtSpeed`]. Every usual rate is a multiple of this many hertz.
const RATE_STEP: u32 = 25;

pub(super) fn plugin(app: &mut App) {
    let first_try =
        IoTaskPool::get().spawn(async { Output::on_default_device().or_else(Output::on_any_device) });
    app.insert_resource(Speaker::Opening(first_try));
    app.add_systems(PostUpdate, (follow_device, start_sounds, despawn_finished_sounds).chain());
}

#[derive(Resource)]
enum Speaker {
    Opening(Task<Option<Output>>),
    Open(Output),
    Missing { retry_at: Duration },
}

struct Output {
    sink: MixerDeviceSink,
    has_failed: Arc<AtomicBool>,
}

impl Output {
    fn on_default_device() -> Option<Self> {
        silence_alsa();
        Self::on(cpal::default_host().default_output_device()?)
    }

    fn on_any_device() -> Option<Self> {
        let is_real = |device: &cpal::Device| {
            device.description().is_ok_and(|about| about.driver().is_some_and(|driver| driver != "null"))
        };
        cpal::default_host().output_devices().ok()?.filter(is_real).find_map(Self::on)
    }

    fn on(device: cpal::Device) -> Option<Self> {
        let has_failed = Arc::new(AtomicBool::new(false));
        let failed = has_failed.clone();
        let note_failure = move |error| {
            if error != StreamError::BufferUnderrun && !failed.swap(true, Ordering::Relaxed) {
                silence_alsa();
            }
        };
        let builder = DeviceSinkBuilder::from_device(device).ok()?.with_error_callback(note_failure);
        let mut sink = builder.open_sink_or_fallback().ok()?;
        sink.log_on_drop(false);
        Some(Self { sink, has_failed })
    }
}

/// From now on, on this thread. ALSA writes to standard error at every try of a device that is gone.
fn silence_alsa() {
    #[cfg(target_os = "linux")]
    alsa::Output::local_error_handler().ok();
}

fn follow_device(
    time: Res<Time<Real>>,
    playing: Query<Entity, With<AudioSink>>,
    mut speaker: ResMut<Speaker>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let missing = Speaker::Missing { retry_at: time.elapsed() + RETRY_TIME };
    match &mut *speaker {
        Speaker::Opening(task) => match check_ready(task) {
            Some(Some(output)) => {
                notices.mended(NOTICE_NAME);
                *speaker = Speaker::Open(output);
            }
            Some(None) => *speaker = missing,
            None => {}
        },
        Speaker::Open(output) if output.has_failed.load(Ordering::Relaxed) => {
            notices.broken(NOTICE_NAME, say!("notice-no-speaker"));
            for entity in &playing {
                commands.entity(entity).remove::<AudioSink>();
            }
            *speaker = missing;
        }
        Speaker::Missing { retry_at } if time.elapsed() >= *retry_at => {
            *speaker = Speaker::Opening(IoTaskPool::get().spawn(async { Output::on_default_device() }));
        }
        Speaker::Open(_) | Speaker::Missing { .. } => {}
    }
}

fn start_sounds(
    speaker: Res<Speaker>,
    sources: Res<Assets<AudioSource>>,
    waiting: Query<(Entity, Ref<AudioPlayer>, &PlaybackSettings), Without<AudioSink>>,
    mut commands: Commands,
) {
    let Speaker::Open(output) = &*speaker else { return };
    if waiting.is_empty() {
        return;
    }
    let format = output.sink.config();
    // The layers of a piece join the device's mixer as one, so that none can start a buffer later than another.
    let (loops, loops_together) = mixer::mixer(format.channel_count(), format.sample_rate());
    let mut has_loops = false;
    for (entity, sound, settings) in &waiting {
        let Some(source) = sources.get(&sound.0) else { continue };
        let player = if matches!(settings.mode, PlaybackMode::Loop) {
            // It is decoded anew each time round. `repeat_infinite` would keep all of its samples.
            let decoder = Decoder::builder().with_byte_len(source.bytes.len() as u64);
            let Ok(samples) = decoder.with_data(Cursor::new(source.clone())).build_looped() else { continue };
            has_loops = true;
            start(samples, settings, &loops)
        } else if sound.is_added() {
            start(source.decoder(), settings, output.sink.mixer())
        } else {
            // An effect from a time without a device would come too late to mean anything.
            commands.entity(entity).despawn();
            continue;
        };
        commands.entity(entity).insert(AudioSink::new(player));
    }
    if has_loops {
        output.sink.mixer().add(loops_together);
    }
}

fn start(samples: impl Source + Send + 'static, settings: &PlaybackSettings, mixer: &Mixer) -> Player {
    let (player, output) = Player::new();
    player.set_volume(settings.volume.to_linear());
    player.append(AtSpeed { source: samples, speed: settings.speed });
    mixer.add(output);
    player
}

fn despawn_finished_sounds(sounds: Query<(Entity, &AudioSink)>, mut commands: Commands) {
    for (entity, sink) in &sounds {
        if sink.empty() {
            commands.entity(entity).despawn();
        }
    }
}

/// A sound played faster or slower, at a round sample rate.
///
/// rodio's resampler multiplies the sound's rate by the device's, each divided by what they have in
/// common. With an odd rate that overflows, and all sound stops.
struct AtSpeed<S> {
    source: S,
    speed: f32,
}

impl<S: Source> Iterator for AtSpeed<S> {
    type Item = Sample;

    fn next(&mut self) -> Option<Sample> {
        self.source.next()
    }
}

impl<S: Source> Source for AtSpeed<S> {
    fn sample_rate(&self) -> SampleRate {
        let steps = (self.source.sample_rate().get() as f32 * self.speed / RATE_STEP as f32).round() as u32;
        SampleRate::new(steps.saturating_mul(RATE_STEP)).unwrap_or(SampleRate::MIN)
    }

    fn channels(&self) -> ChannelCount {
        self.source.channels()
    }

    fn current_span_len(&self) -> Option<usize> {
        self.source.current_span_len()
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
