//! Chooses the sounds for each thing that happens on a field.

use bevy::prelude::*;

use super::{
    field::{Field, paid_part_of},
    readouts::countdown_number,
};
use crate::{
    assets::{Cue, Sound},
    playfield::{Ending, Happening, Input, Motion},
    rules::{Clear, Spin},
};

const HIGHEST_COMBO_PITCH: u16 = 12;
/// A stack that hovers at the line does not sound the alarm more often than this.
const QUIET_TICKS: u32 = 4000;

/// What a field has sounded already.
#[derive(Component, Default)]
pub(super) struct Sounded {
    count: Option<u16>,
    /// The last tick at which the stack was in danger.
    danger: Option<u32>,
}

pub(super) fn cue_happenings(mut fields: Query<(&Field, &mut Sounded)>, mut cues: MessageWriter<Cue>) {
    for (field, mut sounded) in &mut fields {
        if field.notes.is_silent {
            continue;
        }
        for entry in &field.journal {
            if let Happening::ClearScored(clear) = &entry.what {
                cues.write_batch(clear_cues(&paid_part_of(&field.game, clear)));
            } else if let Some(sound) = sound_for(&entry.what, field) {
                cues.write(sound.into());
            }
        }
        if field.new_level.is_some() {
            cues.write(Sound::Level.into());
        }
        let number = countdown_number(&field.game);
        if number.is_some() && number != sounded.count {
            cues.write(Sound::Count.into());
        }
        sounded.count = number;
        if field.is_in_danger() {
            let now = field.game.clock.tick;
            if sounded.danger.replace(now).is_none_or(|before| before.abs_diff(now) > QUIET_TICKS) {
                cues.write(Sound::Danger.into());
            }
        }
    }
}

/// They are played on top of each other.
fn clear_cues(clear: &Clear) -> Vec<Cue> {
    let semitones_up = clear.combo.min(HIGHEST_COMBO_PITCH);
    let mut cues = Vec::new();
    if clear.lines > 0 {
        let is_big = clear.lines >= 4 || clear.spin != Spin::None || clear.perfect;
        cues.push(Cue { sound: if is_big { Sound::BigClear } else { Sound::Lines }, semitones_up });
    }
    if clear.combo > 0 {
        cues.push(Cue { sound: Sound::Combo, semitones_up });
    }
    if clear.spin != Spin::None {
        cues.push(Sound::Spin.into());
    }
    if clear.back_to_back > 0 {
        cues.push(Sound::BackToBack.into());
    }
    if clear.perfect {
        cues.push(Sound::PerfectClear.into());
    }
    cues
}

fn sound_for(happening: &Happening, field: &Field) -> Option<Sound> {
    Some(match happening {
        Happening::ShapeMoved(moved) => match moved.motion {
            Motion::Shift(_) => Sound::Move,
            Motion::Turn { .. } => Sound::Turn,
            Motion::Gravity | Motion::SoftDrop => return None,
        },
        Happening::ShapeHeld(_) => Sound::Hold,
        Happening::ShapeDropped(_) => Sound::Drop,
        Happening::ShapeLanded(_) => Sound::Land,
        Happening::AttackSent(_) if field.game.terms.mode.is_match() => Sound::Attack,
        Happening::Input(Input::Garbage(_)) => Sound::Incoming,
        Happening::GarbageRose(_) => Sound::Garbage,
        Happening::GameBegan(_) => Sound::Go,
        Happening::GameEnded(ended) if ended.ending == Ending::Completed => Sound::Win,
        Happening::GameEnded(_) => Sound::GameOver,
        _ => return None,
    })
}
