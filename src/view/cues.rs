//! Chooses the sound for each thing that happens on a field.

use bevy::prelude::*;

use super::{Field, hud::countdown_number};
use crate::{
    playfield::{Ending, Happening, Motion},
    rules::Spin,
    tuning::{Cue, Sound},
};

const HIGHEST_COMBO_PITCH: u16 = 12;

fn cue(what: &Happening) -> Option<Cue> {
    let sound = match what {
        Happening::ShapeMoved(moved) => match moved.motion {
            Motion::Shift(_) => Sound::Move,
            Motion::Turn { .. } => Sound::Turn,
            Motion::Gravity | Motion::SoftDrop => return None,
        },
        Happening::ClearScored(clear) if clear.lines > 0 => {
            let is_big = clear.lines >= 4 || clear.spin != Spin::None || clear.perfect;
            let sound = if is_big { Sound::BigClear } else { Sound::Lines };
            return Some(Cue { sound, semitones_up: clear.combo.min(HIGHEST_COMBO_PITCH) });
        }
        Happening::ShapeHeld(_) => Sound::Hold,
        Happening::ShapeDropped(_) => Sound::Drop,
        Happening::ShapeLanded(_) => Sound::Land,
        Happening::LevelUp(_) => Sound::Level,
        Happening::GarbageRose(_) => Sound::Garbage,
        Happening::GameBegan(_) => Sound::Go,
        Happening::GameEnded(ended) if ended.ending == Ending::Completed => Sound::Win,
        Happening::GameEnded(_) => Sound::GameOver,
        _ => return None,
    };
    Some(sound.into())
}

pub(super) fn cue_happenings(mut fields: Query<&mut Field>, mut cues: MessageWriter<Cue>) {
    for mut field in fields.iter_mut().filter(|field| !field.notes.silent) {
        cues.write_batch(field.journal.iter().filter_map(|entry| cue(&entry.what)));
        let number = countdown_number(&field.game);
        if std::mem::replace(&mut field.counted, number) != number && number.is_some() {
            cues.write(Sound::Count.into());
        }
    }
}
