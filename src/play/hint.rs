//! The hint: where the bot would put the shape.

use bevy::{
    prelude::*,
    tasks::{Task, futures::check_ready},
};

use super::{
    game::Game,
    order::PlayStep,
    prospect::{PerfectChance, Prospect},
    ticks::ControlPressed,
};
use crate::{
    bot::{CANNOT_PLAY, Placement, Situation, Skill, can_play},
    playfield::{CurrentPlayfield, ShapeLanded},
    rules::ToolKind,
    shell::{Frame, Notices, SceneCut},
    storage::Control,
    tasks,
    text::say,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hint>();
    app.add_observer(ask_for_hint);
    app.add_systems(
        Update,
        (forget_stale_hint.run_if(on_message::<ShapeLanded>.or_eager(on_message::<SceneCut>)), work_out_hint)
            .chain()
            .in_set(Frame::Advance)
            .after(PlayStep::Open),
    );
}

#[derive(Resource, Default)]
pub(crate) enum Hint {
    #[default]
    None,
    /// Asked for in this frame.
    Wanted,
    Thinking(Task<Option<Placement>>),
    Shown(Placement),
}

impl Hint {
    pub(crate) fn placement(&self) -> Option<&Placement> {
        match self {
            Self::Shown(placement) => Some(placement),
            _ => None,
        }
    }
}

/// A second press takes the hint away. While a perfect clear is on offer, each press steps through that instead.
fn ask_for_hint(
    pressed: On<ControlPressed>,
    game: Res<Game>,
    mut chance: ResMut<PerfectChance>,
    mut hint: ResMut<Hint>,
) {
    if pressed.control == Control::Hint
        && game.allows(ToolKind::Hint)
        && !chance.prospect.as_mut().is_some_and(Prospect::step)
    {
        *hint = if hint.placement().is_some() { Hint::None } else { Hint::Wanted };
    }
}

fn forget_stale_hint(mut hint: ResMut<Hint>) {
    if !matches!(*hint, Hint::Wanted) {
        *hint = Hint::None;
    }
}

fn work_out_hint(playfield: CurrentPlayfield, mut hint: ResMut<Hint>, mut notices: ResMut<Notices>) {
    match &mut *hint {
        Hint::Wanted if !can_play(&playfield.rules) => {
            notices.tell(say!("notice-no-hint", cause = CANNOT_PLAY.to_owned()));
            *hint = Hint::None;
        }
        Hint::Wanted => {
            *hint = match Situation::of(&playfield.snapshot()) {
                Some(situation) => Hint::Thinking(tasks::spawn(best_placement(situation))),
                None => Hint::None,
            };
        }
        Hint::Thinking(task) => {
            if let Some(best) = check_ready(task) {
                *hint = best.map_or(Hint::None, Hint::Shown);
            }
        }
        Hint::None | Hint::Shown(_) => {}
    }
}

async fn best_placement(situation: Situation) -> Option<Placement> {
    Skill::strongest().choose(situation, 0, 0).await.first().copied()
}
