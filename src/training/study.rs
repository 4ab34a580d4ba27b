//! Takes from a review the mistakes that teach, in the background.

use bevy::{
    prelude::*,
    tasks::{Task, futures::check_ready},
};

use super::{Feat, Progress, mistakes::Mistake};
use crate::{
    coach::{Grade, Review},
    replay::Replay,
    shell::{Activity, Frame},
    storage::PlayerId,
    tasks,
};

const MOST_A_GAME: usize = 3;
/// Of a game's worst faults, how many are looked at for them.
const FAULTS_LOOKED_AT: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, record_studies.in_set(Frame::Advance));
}

/// The name on an imported side, unless the player has said that it is theirs.
pub(crate) fn owner_in_doubt(replay: &Replay, progress: &Progress) -> Option<String> {
    let name = replay.origin.as_ref()?.names.first().cloned().flatten().unwrap_or_default();
    (!progress.goes_by(&name)).then_some(name)
}

/// Spawn one to have it recorded when it is done.
#[derive(Component)]
pub(crate) struct Study(Task<Feat>);

impl Study {
    /// Of a review that is done. There is none for someone else's game, or for one that has been studied.
    pub(crate) fn of(review: &Review, progress: &Progress, player: PlayerId) -> Option<Self> {
        let replay = &review.replay;
        let is_own = if replay.origin.is_some() {
            owner_in_doubt(replay, progress).is_none()
        } else {
            replay.part.side == 0 && replay.header.player.is_none_or(|its_player| its_player == player)
        };
        let game = format!("{}, seed {}, {}", replay.header.started, replay.setup().seed, replay.part);
        let shapes = review.decisions.len();
        if !is_own || shapes <= progress.reviewed.get(&game).copied().unwrap_or(0) {
            return None;
        }
        let verdicts = review
            .faults_that_teach()
            .into_iter()
            .filter_map(|shape| Some((shape, review.verdict(shape)?.clone())));
        let faults: Vec<_> =
            verdicts.filter(|(_, verdict)| verdict.grade >= Grade::Mistake).take(FAULTS_LOOKED_AT).collect();
        let decisions = review.decisions.clone();
        let aim = review.aim();
        let habit = review.habit();
        Some(Self(tasks::spawn(async move {
            let mut mistakes = Vec::new();
            for (shape, verdict) in faults {
                if mistakes.len() < MOST_A_GAME {
                    mistakes.extend(Mistake::of(shape, &decisions[shape], &verdict, aim).await);
                }
            }
            Feat::Review { game, shapes, habit, mistakes }
        })))
    }
}

fn record_studies(
    mut studies: Query<(Entity, &mut Study)>,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) {
    for (entity, mut study) in &mut studies {
        activity.keep_awake();
        if let Some(feat) = check_ready(&mut study.0) {
            commands.entity(entity).despawn();
            commands.trigger(feat);
        }
    }
}
