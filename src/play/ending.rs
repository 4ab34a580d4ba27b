//! Calls a game over.

use bevy::prelude::*;

use super::{game::Game, order::PlayStep, rival::RivalSide};
use crate::{
    input::MenuGuard,
    playfield::{Ending, Phase, Stats},
    rules::RuleSet,
    shell::{PlayState, Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            end_game.in_set(PlayStep::Follow).run_if(not(in_state(PlayState::Over))),
            return_to_result.in_set(PlayStep::Start).run_if(resource_exists::<Game>),
        ),
    );
}

fn end_game(
    game: Res<Game>,
    phase: Res<Phase>,
    stats: Res<Stats>,
    rules: Res<RuleSet>,
    rival: Option<Res<RivalSide>>,
    time: Res<Time<Real>>,
    mut guard: ResMut<MenuGuard>,
    mut next: ResMut<NextState<PlayState>>,
) {
    let can_be_undone = *phase == Phase::Over(Ending::ToppedOut) && game.mode.forgives_top_out();
    if !phase.is_over() || can_be_undone {
        return;
    }
    let has_rounds_left = rival.is_some_and(|rival| {
        stats.rounds_won.max(rival.stats().rounds_won) < game.mode.rounds_to_win(&rules)
    });
    if !has_rounds_left {
        guard.raise(time.elapsed());
        next.set(PlayState::Over);
    }
}

/// A player who comes back to a finished game, as from its replay, finds its result and not a pause.
fn return_to_result(
    game: Res<Game>,
    next_screen: Res<NextState<Screen>>,
    mut next: ResMut<NextState<PlayState>>,
) {
    let is_returning = matches!(*next_screen, NextState::Pending(Screen::Play));
    if is_returning && game.status() == PlayState::Over {
        next.set(PlayState::Over);
    }
}
