//! A field on the settings screen, to try the settings on.

use bevy::prelude::*;

use super::tabs::{Layout, SettingsPage, SettingsState};
use crate::{
    input::{Edges, HeldControls, InputContext, InputContextAppExt, Seat},
    play::Sandbox,
    playfield::{Input, Phase, Setup},
    rules::{Mode, RuleSet},
    shell::{Activity, Frame, Screen},
    storage::{Control, Settings},
    ui::Stage,
    view::{Fields, Notes},
};

pub(super) fn plugin(app: &mut App) {
    app.set_input_context(SettingsState::TryingOut, InputContext::Play);
    app.add_systems(OnEnter(Screen::Settings), set_up_field);
    app.add_systems(OnExit(Screen::Settings), remove_field);
    app.add_systems(OnEnter(SettingsState::TryingOut), take_keys);
    app.add_systems(
        Update,
        (
            play.in_set(Frame::Advance).run_if(in_state(SettingsState::TryingOut)),
            show_field.in_set(Frame::Draw).run_if(in_state(Screen::Settings)),
        ),
    );
}

#[derive(Resource, Deref, DerefMut)]
struct TryOut(Sandbox);

impl Default for TryOut {
    fn default() -> Self {
        let mut sandbox = Sandbox::new(&Setup::new(Mode::Practice, RuleSet::modern(), 1));
        sandbox.playfield.push(Input::Gravity(true));
        Self(sandbox)
    }
}

fn set_up_field(mut commands: Commands) {
    commands.init_resource::<TryOut>();
}

fn remove_field(mut commands: Commands) {
    commands.remove_resource::<TryOut>();
}

fn take_keys(held: HeldControls, mut try_out: ResMut<TryOut>) {
    try_out.take_keys(&held);
}

fn play(
    edges: Res<Edges>,
    held: HeldControls,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    mut try_out: ResMut<TryOut>,
    mut activity: ResMut<Activity>,
    mut next: ResMut<NextState<SettingsState>>,
) {
    activity.keep_awake();
    try_out.play(&edges, settings.handling, time.elapsed());
    if edges.was_pressed(Control::Restart) || try_out.playfield.world().resource::<Phase>().is_over() {
        *try_out = TryOut::default();
        try_out.take_keys(&held);
    }
    if edges.was_pressed(Control::Pause) {
        next.set(SettingsState::Choosing);
    }
}

fn show_field(page: Res<SettingsPage>, stage: Res<Stage>, mut try_out: ResMut<TryOut>, mut fields: Fields) {
    let journal = try_out.playfield.take_journal();
    if page.has_try_out() {
        let game = try_out.playfield.snapshot();
        fields.show(Seat::First, Layout::new(&stage).field, game, journal, Notes::default());
    }
}
