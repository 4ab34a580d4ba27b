//! Plays the sound effects and the music.

use std::{cmp::Reverse, time::Duration};

use bevy::{audio::Volume, prelude::*};

use crate::{
    assets::{Cue, Sound, Sounds},
    input::WindowIsLeft,
    shell::{Activity, SceneCut},
    storage::Settings,
};

const FADE_SECONDS: f32 = 0.6;
const MOST_VOICES: usize = 12;
/// Without a sound device nothing ever finishes, so a voice is also removed by age.
const LONGEST_VOICE: Duration = Duration::from_secs(6);

/// A sound effect that is playing.
#[derive(Component)]
pub(super) struct Voice {
    started: Duration,
}

#[derive(Component)]
pub(super) struct Music;

/// Squared, so that the steps sound even.
fn loudness(percent: u16) -> Volume {
    Volume::Linear((f32::from(percent) / 100.0).powi(2))
}

pub(super) fn play_effects(
    mut cues: MessageReader<Cue>,
    mut cuts: MessageReader<SceneCut>,
    voices: Query<(Entity, &Voice)>,
    sounds: Res<Sounds>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    let is_muted = settings.effects_volume == 0;
    let mut wanted: Vec<Cue> = cues.read().copied().filter(|_| !is_muted).collect();
    wanted.sort_by_key(|cue| cue.sound);
    wanted.dedup_by_key(|cue| cue.sound);
    wanted.truncate(MOST_VOICES);

    let was_cut = cuts.read().count() > 0;
    let voices_to_keep = if was_cut || is_muted { 0 } else { MOST_VOICES - wanted.len() };
    let newest_first = voices.iter().sort_by_key::<&Voice, _>(|voice| Reverse(voice.started));
    for (index, (entity, voice)) in newest_first.enumerate() {
        if index >= voices_to_keep || time.elapsed() > voice.started + LONGEST_VOICE {
            commands.entity(entity).despawn();
        }
    }
    for cue in wanted {
        let speed = (f32::from(cue.semitones_up) / 12.0).exp2();
        commands.spawn((
            Voice { started: time.elapsed() },
            AudioPlayer(sounds.get(cue.sound).clone()),
            PlaybackSettings::DESPAWN.with_volume(loudness(settings.effects_volume)).with_speed(speed),
        ));
    }
}

pub(super) fn play_music(
    mut loads: MessageReader<AssetEvent<AudioSource>>,
    music: Option<Single<Entity, With<Music>>>,
    sounds: Res<Sounds>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let track = sounds.get(Sound::Music);
    let is_new_track = loads.read().filter(|event| event.is_loaded_with_dependencies(track)).count() > 0;
    let is_wanted = settings.music_volume > 0;
    if let Some(playing) = music {
        if is_wanted && !is_new_track {
            return;
        }
        commands.entity(*playing).despawn();
    }
    if is_wanted {
        commands.spawn((Name::new("Music"), Music, AudioPlayer(track.clone()), PlaybackSettings::LOOP));
    }
}

/// The music fades out while the player is in another window, and in again when they are back.
pub(super) fn set_music_volume(
    mut music: Query<(&mut PlaybackSettings, Option<&mut AudioSink>), With<Music>>,
    is_left: Res<WindowIsLeft>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut faded: Local<f32>,
    mut activity: ResMut<Activity>,
) {
    let target = if **is_left { 1.0 } else { 0.0 };
    if *faded != target {
        // The frame after a sleep is long, and must not skip the fade.
        let step = (time.delta_secs() / FADE_SECONDS).min(0.2);
        *faded += (target - *faded).clamp(-step, step);
        activity.keep_awake();
    }
    let volume = loudness(settings.music_volume) * Volume::Linear(1.0 - *faded);
    for (mut playback, sink) in &mut music {
        if playback.volume != volume {
            playback.volume = volume;
            if let Some(mut sink) = sink {
                sink.set_volume(volume);
            }
        }
    }
}
