//! A field on the settings screen, to try the settings on.

use bevy::prelude::*;

use super::settings::{SettingsPage, layout};
use crate::{
    controls::{Edges, Nav, NavQueue, Seat},
    play::Stopwatch,
    playfield::{Input, InputQueue, Phase, Playfield, Setup},
    rules::{Handling, Mode, RuleSet},
    shell::{Activity, Frame, Screen},
    storage::{Control, Settings},
    view::{Fields, Notes},
    widgets::{Redraw, Stage},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Settings), |mut commands: Commands| {
        commands.insert_resource(TryOut::default())
    })
    .add_systems(OnExit(Screen::Settings), |mut commands: Commands| commands.remove_resource::<TryOut>())
    .add_systems(
        Update,
        (play.in_set(Frame::Control), show.in_set(Frame::Draw)).run_if(in_state(Screen::Settings)),
    );
}

#[derive(Resource)]
pub(super) struct TryOut {
    /// Whether the keys work the field rather than the menu.
    pub has_keys: bool,
    playfield: Playfield,
    stopwatch: Stopwatch,
}

impl Default for TryOut {
    fn default() -> Self {
        let mut playfield = Playfield::new(&Setup::new(Mode::Practice, RuleSet::modern(), 1));
        playfield.push(Input::Gravity(true));
        playfield.run(1);
        playfield.take_journal();
        Self { has_keys: false, playfield, stopwatch: default() }
    }
}

fn play(
    (edges, time, settings): (Res<Edges>, Res<Time<Real>>, Res<Settings>),
    mut try_out: ResMut<TryOut>,
    mut steps: ResMut<NavQueue>,
    mut redraw: ResMut<Redraw>,
    mut activity: ResMut<Activity>,
) {
    let TryOut { has_keys: true, playfield, stopwatch } = &mut *try_out else {
        return;
    };
    activity.keep_awake();
    if *playfield.world().resource::<Handling>() != settings.handling {
        playfield.push(Input::Handling(settings.handling));
    }
    if playfield.world().resource::<Phase>().is_over() {
        playfield.push(Input::Position(default()));
    }
    edges.iter().filter_map(|edge| edge.input()).for_each(|input| playfield.push(input));
    let waiting = playfield.world().resource::<InputQueue>().0.len();
    playfield.run(stopwatch.ticks(time.delta(), 100, waiting));

    // A tab that is clicked takes the keys back, and then opens.
    let switched = steps.contains(Nav::Switch) && edges.is_empty();
    if !switched {
        steps.clear();
    }
    if switched || edges.pressed().any(|control| control == Control::Pause) {
        stopwatch.stop();
        playfield.snapshot().keys.held().for_each(|action| playfield.push(Input::Release(action)));
        try_out.has_keys = false;
        redraw.request();
    }
}

fn show(page: Res<SettingsPage>, stage: Res<Stage>, mut try_out: ResMut<TryOut>, mut fields: Fields) {
    let journal = try_out.playfield.take_journal();
    if page.has_try_out() {
        fields.show(Seat::First, layout(&stage).1, try_out.playfield.snapshot(), journal, Notes::default());
    }
}
