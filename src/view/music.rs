//! Plays the music. A game has a piece in layers, which come in as the level rises and while the stack is high.

use bevy::{audio::Volume, prelude::*};

use super::{audio::loudness, field::Field, readouts::Readouts, scenery::levels_gained};
use crate::{
    assets::{Look, Piece, Sound, Sounds},
    input::WindowIsLeft,
    rules::{Levels, ModeValues, Ranking},
    shell::{Activity, Screen},
    storage::Settings,
};

const FADE_SECONDS: f32 = 0.6;
/// The level's layer is at its loudest after this many levels, or where there are none, after this long.
const LEVELS_TO_FULL: f32 = 4.0;
const MS_TO_FULL: f32 = 45_000.0;

#[derive(Clone, Copy, PartialEq)]
enum Layer {
    Base,
    Level,
    Danger,
}

#[derive(Component)]
pub(super) struct Music {
    layer: Layer,
    /// From 0 to 1.
    gain: f32,
}

/// In the order of the theme's list: for a long game, for a race and for a match.
fn piece_for<'a>(mode: &ModeValues, look: &'a Look) -> Option<&'a Piece> {
    let index = match mode.ranking() {
        _ if mode.is_match() => 2,
        Ranking::Time | Ranking::Survival => 1,
        Ranking::Score if mode.levels == Levels::Steady => 1,
        Ranking::Score | Ranking::None => 0,
    };
    look.music.get(index % look.music.len().max(1))
}

pub(super) fn choose_music(
    mut loads: MessageReader<AssetEvent<AudioSource>>,
    playing: Query<(Entity, &Music, &AudioPlayer)>,
    fields: Query<&Field>,
    screen: Res<State<Screen>>,
    look: Res<Look>,
    sounds: Res<Sounds>,
    sources: Res<Assets<AudioSource>>,
    settings: Res<Settings>,
    mut mode: Local<Option<ModeValues>>,
    mut commands: Commands,
) {
    // The game's piece plays on while its settings are open.
    let own_mode = fields.iter().find(|field| field.notes.is_own_game).map(|field| &*field.game.terms.mode);
    if *screen != Screen::Settings && mode.as_ref() != own_mode {
        *mode = own_mode.cloned();
    }
    let mut wanted = Vec::new();
    if let Some(piece) = mode.as_ref().and_then(|mode| piece_for(mode, &look)) {
        wanted.push((Layer::Base, &piece.base));
        wanted.extend(piece.level.as_ref().map(|track| (Layer::Level, track)));
        wanted.extend(piece.danger.as_ref().map(|track| (Layer::Danger, track)));
    } else {
        wanted.push((Layer::Base, look.sound(Sound::Music, &sounds, &sources)));
    }
    wanted.retain(|&(_, track)| settings.music_volume > 0 && sources.contains(track));

    let loads: Vec<_> = loads.read().collect();
    let is_playing = |&(layer, track): &(Layer, &Handle<AudioSource>)| {
        let was_reloaded = loads.iter().any(|event| event.is_loaded_with_dependencies(track));
        !was_reloaded && playing.iter().any(|(_, music, player)| music.layer == layer && player.0 == *track)
    };
    if playing.count() == wanted.len() && wanted.iter().all(is_playing) {
        return;
    }
    // Layers keep time with each other only if they start together.
    for (entity, ..) in &playing {
        commands.entity(entity).despawn();
    }
    for (layer, track) in wanted {
        let music = Music { layer, gain: if layer == Layer::Base { 1.0 } else { 0.0 } };
        commands.spawn((Name::new("Music"), music, AudioPlayer(track.clone()), PlaybackSettings::LOOP));
    }
}

/// All of it fades out while the player is in another window.
pub(super) fn mix_music(
    mut layers: Query<(&mut Music, &mut PlaybackSettings, Option<&mut AudioSink>)>,
    fields: Query<(&Field, &Readouts)>,
    is_left: Res<WindowIsLeft>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut activity: ResMut<Activity>,
) {
    let own_field = fields.iter().find(|(field, _)| field.notes.is_own_game && !field.game.phase.is_over());
    for (mut music, mut playback, sink) in &mut layers {
        let target = match (music.layer, own_field) {
            _ if **is_left => 0.0,
            (Layer::Base, _) => 1.0,
            (_, None) => 0.0,
            (Layer::Level, Some((field, readouts))) => intensity(field, readouts),
            (Layer::Danger, Some((field, _))) => f32::from(field.is_in_danger()),
        };
        if music.gain != target {
            // The frame after a sleep is long, and must not skip the fade.
            let step = (time.delta_secs() / FADE_SECONDS).min(0.2);
            music.gain = target.clamp(music.gain - step, music.gain + step);
            activity.keep_awake();
        }
        let volume = loudness(settings.music_volume) * Volume::Linear(music.gain);
        if playback.volume != volume {
            playback.volume = volume;
            if let Some(mut sink) = sink {
                sink.set_volume(volume);
            }
        }
    }
}

fn intensity(field: &Field, readouts: &Readouts) -> f32 {
    let game = &field.game;
    let share = match &readouts.progress {
        _ if game.terms.mode.levels == Levels::Earned => levels_gained(game) as f32 / LEVELS_TO_FULL,
        Some(progress) => 2.0 * progress.share,
        None if game.terms.mode.tools.is_empty() => game.clock.ms as f32 / MS_TO_FULL,
        None => 0.0,
    };
    share.clamp(0.0, 1.0)
}
