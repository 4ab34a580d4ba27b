//! Passes changes of the rule file and of the handling to the playfield, as inputs.

use bevy::prelude::*;

use super::{Game, Status};
use crate::{
    playfield::{Input, InputQueue},
    storage::Settings,
    tuning::RuleFiles,
};

pub(super) fn follow_tuning(
    files: Res<RuleFiles>,
    settings: Res<Settings>,
    mut game: ResMut<Game>,
    mut queue: ResMut<InputQueue>,
) {
    if game.status != Status::Running {
        return;
    }
    if let Some(rules) = files.get(&game.request.rule_file).filter(|rules| **rules != game.told.0) {
        game.told.0 = rules.clone();
        queue.push(Input::Rules(rules.clone()));
        game.other.iter_mut().for_each(|other| other.playfield.push(Input::Rules(rules.clone())));
    }
    if settings.handling != game.told.1 {
        game.told.1 = settings.handling;
        queue.push(Input::Handling(settings.handling));
        let people = game.other.iter_mut().filter(|other| other.is_person());
        people.for_each(|other| other.playfield.push(Input::Handling(settings.handling)));
    }
}
