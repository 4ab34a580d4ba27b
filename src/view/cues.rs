//! Chooses the sound for each thing that happens on a field.

use bevy::prelude::*;

use super::{field::Field, readouts::countdown_number};
use crate::{
    assets::{Cue, Sound},
    playfield::{Ending, Happening, Motion},
    rules::Spin,
};

const HIGHEST_COMBO_PITCH: u16 = 12;

pub(super) fn cue_happenings(mut fields: Query<&mut Field>, mut cues: MessageWriter<Cue>) {
    for mut field in &mut fields {
        if field.notes.is_silent {
            continue;
        }
        cues.write_batch(field.journal.iter().filter_map(|entry| cue_for(&entry.what, &field)));
        if field.new_level.is_some() {
            cues.write(Sound::Level.into());
        }
        let number = countdown_number(&field.game);
        if number.is_some() && number != field.last_count {
            cues.write(Sound::Count.into());
        }
        field.last_count = number;
    }
}

fn cue_for(happening: &Happening, field: &Field) -> Option<Cue> {
    let sound = match happening {
        Happening::ShapeMoved(moved) => match moved.motion {
            Motion::Shift(_) => Sound::Move,
            Motion::Turn { .. } => Sound::Turn,
            Motion::Gravity | Motion::SoftDrop => return None,
        },
        Happening::ClearScored(clear) if clear.lines > 0 => {
            let clear = field.paid_part_of(clear);
            let is_big = clear.lines >= 4 || clear.spin != Spin::None || clear.perfect;
            let sound = if is_big { Sound::BigClear } else { Sound::Lines };
            return Some(Cue { sound, semitones_up: clear.combo.min(HIGHEST_COMBO_PITCH) });
        }
        Happening::ShapeHeld(_) => Sound::Hold,
        Happening::ShapeDropped(_) => Sound::Drop,
        Happening::ShapeLanded(_) => Sound::Land,
        Happening::GarbageRose(_) => Sound::Garbage,
        Happening::GameBegan(_) => Sound::Go,
        Happening::GameEnded(ended) if ended.ending == Ending::Completed => Sound::Win,
        Happening::GameEnded(_) => Sound::GameOver,
        _ => return None,
    };
    Some(sound.into())
}
