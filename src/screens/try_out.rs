//! A field on the settings screen, to try the settings on.

use bevy::prelude::*;

use super::settings::{SettingsPage, layout};
use crate::{
    controls::{Edges, Nav, NavQueue, Seat},
    play::Sandbox,
    playfield::{Input, Phase, Setup},
    rules::{Mode, RuleSet},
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
    sandbox: Sandbox,
}

impl Default for TryOut {
    fn default() -> Self {
        let mut sandbox = Sandbox::new(&Setup::new(Mode::Practice, RuleSet::modern(), 1));
        sandbox.playfield.push(Input::Gravity(true));
        Self { has_keys: false, sandbox }
    }
}

fn play(
    (edges, time, settings): (Res<Edges>, Res<Time<Real>>, Res<Settings>),
    mut try_out: ResMut<TryOut>,
    mut steps: ResMut<NavQueue>,
    mut redraw: ResMut<Redraw>,
    mut activity: ResMut<Activity>,
) {
    let TryOut { has_keys: true, sandbox } = &mut *try_out else {
        return;
    };
    activity.keep_awake();
    if sandbox.playfield.world().resource::<Phase>().is_over() {
        sandbox.playfield.push(Input::Position(default()));
    }
    sandbox.play(&edges, settings.handling, time.delta());

    // A tab that is clicked takes the keys back, and then opens.
    let switched = steps.contains(Nav::Switch) && edges.is_empty();
    if !switched {
        steps.clear();
    }
    if switched || edges.pressed().any(|control| control == Control::Pause) {
        sandbox.rest();
        try_out.has_keys = false;
        redraw.request();
    }
}

fn show(page: Res<SettingsPage>, stage: Res<Stage>, mut try_out: ResMut<TryOut>, mut fields: Fields) {
    let journal = try_out.sandbox.playfield.take_journal();
    if page.has_try_out() {
        fields.show(
            Seat::First,
            layout(&stage).1,
            try_out.sandbox.playfield.snapshot(),
            journal,
            Notes::default(),
        );
    }
}
