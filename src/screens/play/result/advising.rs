//! Asks the coach where the game's time went, and tells the story again with the answer.

use std::sync::Arc;

use bevy::{
    prelude::*,
    tasks::{Task, futures::check_ready},
};

use super::{outcome::Outcome, story::spawn_story};
use crate::{
    coach::{Advice, Habit, advice_on},
    input::Device,
    play::{Splits, Story},
    replay::Replay,
    shell::{Activity, Frame, PlayState},
    storage::Disk,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask_coach);
    app.add_systems(Update, show_advice.in_set(Frame::Draw).run_if(in_state(PlayState::Over)));
}

/// The node that holds the chart and the list.
#[derive(Component)]
pub(super) struct StoryNode;

#[derive(Component)]
struct Asking(Task<Vec<Advice>>);

fn ask_coach(added: On<Add, StoryNode>, outcome: Outcome, disk: Res<Disk>, mut commands: Commands) {
    if outcome.is_saved() {
        let file = outcome.recording.replay.clone();
        commands.entity(added.entity).insert(Asking(disk.after_writes(async move {
            // A replay that could not be saved has a notice of its own.
            let Ok(replay) = Replay::open(&file) else { return Vec::new() };
            advice_on(Arc::new(replay)).await
        })));
    }
}

fn show_advice(
    asking: Single<(Entity, &mut Asking)>,
    story: Res<Story>,
    splits: Res<Splits>,
    outcome: Outcome,
    device: Res<Device>,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) {
    activity.keep_awake();
    let (entity, mut asking) = asking.into_inner();
    if let Some(mut advice) = check_ready(&mut asking.0) {
        // A drag counts as a press for each column, and is none the slower for it.
        advice.retain(|advice| advice.habit != Habit::Finesse || *device != Device::Touch);
        commands
            .entity(entity)
            .remove::<Asking>()
            .despawn_related::<Children>()
            .with_children(|halves| spawn_story(halves, &story, &splits, &outcome, &advice));
    }
}
