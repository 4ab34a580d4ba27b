//! Plays the sound effects.

use std::{cmp::Reverse, time::Duration};

use bevy::{audio::Volume, prelude::*};

use crate::{
    assets::{Cue, Look, Sounds},
    shell::SceneCut,
    storage::Settings,
};

const MOST_VOICES: usize = 12;
/// Without a sound device nothing ever finishes, so a voice is also removed by age.
const LONGEST_VOICE: Duration = Duration::from_secs(6);

/// A sound effect that is playing.
#[derive(Component)]
pub(super) struct Voice {
    started: Duration,
}

/// Squared, so that the steps sound even.
pub(super) fn loudness(percent: u16) -> Volume {
    Volume::Linear((f32::from(percent) / 100.0).powi(2))
}

pub(super) fn play_effects(
    mut cues: MessageReader<Cue>,
    mut cuts: MessageReader<SceneCut>,
    voices: Query<(Entity, &Voice)>,
    sounds: Res<Sounds>,
    look: Res<Look>,
    sources: Res<Assets<AudioSource>>,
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
            AudioPlayer(look.sound(cue.sound, &sounds, &sources).clone()),
            PlaybackSettings::DESPAWN.with_volume(loudness(settings.effects_volume)).with_speed(speed),
        ));
    }
}
