//! Plays the sound effects and the music.

use std::time::Duration;

use bevy::{audio::Volume, prelude::*};

use crate::{
    shell::SceneCut,
    storage::Settings,
    tuning::{Cue, Sound, Sounds},
};

const MOST_VOICES: usize = 12;
/// Without a sound device nothing ever finishes, so a voice is also removed by age.
const LONGEST_VOICE: Duration = Duration::from_secs(6);

/// A sound effect, and when it started.
#[derive(Component)]
pub(super) struct Voice(Duration);

#[derive(Component)]
pub(super) struct Music;

/// Squared, so that the steps sound even.
fn loudness(percent: u16) -> Volume {
    Volume::Linear((f32::from(percent) / 100.0).powi(2))
}

pub(super) fn play_effects(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    mut cuts: MessageReader<SceneCut>,
    voices: Query<(Entity, &Voice)>,
    (sounds, settings, time): (Res<Sounds>, Res<Settings>, Res<Time<Real>>),
) {
    let mut wanted: Vec<Cue> = cues.read().copied().filter(|_| settings.effects_volume > 0).collect();
    wanted.sort_by_key(|cue| cue.sound);
    wanted.dedup_by_key(|cue| cue.sound);
    wanted.truncate(MOST_VOICES);

    let silenced = cuts.read().count() > 0 || settings.effects_volume == 0;
    let room = if silenced { 0 } else { MOST_VOICES - wanted.len() };
    let mut newest_first: Vec<_> = voices.iter().collect();
    newest_first.sort_by_key(|(_, voice)| std::cmp::Reverse(voice.0));
    for (index, (entity, voice)) in newest_first.into_iter().enumerate() {
        if index >= room || time.elapsed() > voice.0 + LONGEST_VOICE {
            commands.entity(entity).despawn();
        }
    }
    for cue in wanted {
        let speed = (f32::from(cue.semitones_up) / 12.0).exp2();
        let playback =
            PlaybackSettings::DESPAWN.with_volume(loudness(settings.effects_volume)).with_speed(speed);
        commands.spawn((Voice(time.elapsed()), AudioPlayer(sounds.get(cue.sound)), playback));
    }
}

pub(super) fn play_music(
    mut commands: Commands,
    music: Option<Single<(Entity, &AudioPlayer), With<Music>>>,
    mut sinks: Query<&mut AudioSink, With<Music>>,
    sounds: Res<Sounds>,
    settings: Res<Settings>,
) {
    let volume = loudness(settings.music_volume);
    let wanted = (settings.music_volume > 0).then(|| sounds.get(Sound::Music));
    match (music.map(Single::into_inner), wanted) {
        (Some((entity, playing)), wanted) if Some(&playing.0) != wanted.as_ref() => {
            commands.entity(entity).despawn()
        }
        (None, Some(track)) => {
            commands.spawn((Music, AudioPlayer(track), PlaybackSettings::LOOP.with_volume(volume)));
        }
        _ if settings.is_changed() => sinks.iter_mut().for_each(|mut sink| sink.set_volume(volume)),
        _ => {}
    }
}
