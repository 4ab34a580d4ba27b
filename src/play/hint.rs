//! Practice's hint: where the bot would put the shape.

use bevy::prelude::*;

use super::{Game, Status};
use crate::{
    background::Background,
    bot::{CANNOT_PLAY, Placement, Situation, Skill, can_play},
    controls::Edges,
    playfield::{Happening, Input, Journal, Snapshot},
    shell::Notices,
    storage::Control,
};

#[derive(Default)]
pub(crate) enum Advice {
    #[default]
    None,
    Coming(Background<Option<Placement>>),
    Given(Placement),
}

pub(super) fn advise(world: &mut World) {
    let game = world.resource::<Game>();
    if !game.is_practice() {
        return;
    }
    let is_asked = game.status == Status::Running
        && world.resource::<Edges>().pressed().any(|control| control == Control::Hint);
    let mut happenings = world.resource::<Journal>().iter().map(|entry| &entry.what);
    let is_stale = happenings
        .any(|what| matches!(what, Happening::ShapeLanded(_) | Happening::Input(Input::Position(_))));
    let advice = match &game.advice {
        _ if is_asked && !can_play(world.resource()) => {
            return world.resource_mut::<Notices>().tell(format!("No hint: {CANNOT_PLAY}."));
        }
        Advice::Given(_) if is_asked && !is_stale => Advice::None,
        _ if is_asked => Situation::of(&Snapshot::capture(world)).map_or(Advice::None, |situation| {
            Advice::Coming(Background::start(|| {
                bevy::tasks::block_on(Skill::strongest().choose(situation, 0, 0)).first().copied()
            }))
        }),
        _ if is_stale => Advice::None,
        Advice::Coming(thought) => match thought.poll() {
            Some(best) => best.map_or(Advice::None, Advice::Given),
            None => return,
        },
        Advice::None | Advice::Given(_) => return,
    };
    world.resource_mut::<Game>().advice = advice;
}
