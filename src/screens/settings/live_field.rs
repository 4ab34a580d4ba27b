//! The live field on the settings screen. It shows each change, and can be played on.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    layout::Layout,
    tabs::{SettingsPage, SettingsState},
};
use crate::{
    assets::{Cue, Look, LookPart, Sound},
    input::{Edges, HeldControls, InputContext, InputContextAppExt, Seat},
    play::Sandbox,
    playfield::{Action, Input, Phase, Position, Setup},
    rules::{Handling, Mode, RuleSet},
    shell::{Activity, Frame, Screen},
    storage::{Control, Settings},
    ui::Stage,
    view::{Fields, Notes},
};

const STACK: [&str; 4] = ["I.......OO", "IZZ...SSOO", "IJZZ.SSLLL", "IJJJ.##L##"];
/// How long the shape rests at a wall in a demonstration.
const REST_MS: u32 = 250;

pub(super) fn plugin(app: &mut App) {
    app.set_input_context(SettingsState::TryingOut, InputContext::Play);
    app.add_systems(OnEnter(Screen::Settings), set_up_field);
    app.add_systems(OnExit(Screen::Settings), remove_field);
    app.add_systems(OnEnter(SettingsState::TryingOut), take_keys);
    app.add_systems(
        Update,
        (
            play.in_set(Frame::Advance).run_if(in_state(SettingsState::TryingOut)),
            demonstrate.in_set(Frame::Advance).run_if(in_state(SettingsState::Choosing)),
            (show_field, sound_new_pack).in_set(Frame::Draw).run_if(in_state(Screen::Settings)),
        ),
    );
}

#[derive(Resource)]
struct LiveField {
    sandbox: Sandbox,
    /// The handling that was demonstrated last.
    handling: Handling,
    /// The rest of the demonstration: inputs, each with the time until it is due.
    demonstration: VecDeque<(u32, Input)>,
    sound_pack: [Option<String>; 2],
}

impl LiveField {
    fn new(settings: &Settings) -> Self {
        let mut setup = Setup::new(Mode::Practice, RuleSet::modern(), 1);
        setup.position = Some(Position { board: STACK.map(String::from).into(), ..default() });
        let mut sandbox = Sandbox::new(&setup);
        sandbox.playfield.push(Input::Gravity(true));
        Self {
            sandbox,
            handling: settings.handling,
            demonstration: default(),
            sound_pack: sound_choices(settings),
        }
    }
}

/// What decides the sound pack.
fn sound_choices(settings: &Settings) -> [Option<String>; 2] {
    [LookPart::Theme, LookPart::SoundPack].map(|part| settings.look.get(part).map(String::from))
}

fn set_up_field(settings: Res<Settings>, mut commands: Commands) {
    commands.insert_resource(LiveField::new(&settings));
}

fn remove_field(mut commands: Commands) {
    commands.remove_resource::<LiveField>();
}

fn take_keys(held: HeldControls, mut field: ResMut<LiveField>) {
    field.demonstration.clear();
    field.sandbox.take_keys(&held);
}

fn play(
    edges: Res<Edges>,
    held: HeldControls,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    mut field: ResMut<LiveField>,
    mut activity: ResMut<Activity>,
    mut next: ResMut<NextState<SettingsState>>,
) {
    activity.keep_awake();
    field.sandbox.play(&edges, settings.handling, time.elapsed());
    if edges.was_pressed(Control::Restart) || field.sandbox.playfield.world().resource::<Phase>().is_over() {
        *field = LiveField::new(&settings);
        field.sandbox.take_keys(&held);
    }
    if edges.was_pressed(Control::Pause) {
        next.set(SettingsState::Choosing);
    }
}

/// After a change of the handling, the shape is held to one wall and then to the other.
fn demonstrate(
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    mut field: ResMut<LiveField>,
    mut activity: ResMut<Activity>,
) {
    let handling = settings.handling;
    if field.handling != handling && field.demonstration.is_empty() {
        *field = LiveField::new(&settings);
        let held_ms =
            |columns: u32| u32::from(handling.das_ms) + columns * u32::from(handling.arr_ms) + REST_MS;
        if !settings.reduce_motion {
            field.demonstration.extend([
                (0, Input::Handling(handling)),
                (REST_MS, Input::Press(Action::Left)),
                (held_ms(3), Input::Release(Action::Left)),
                (0, Input::Press(Action::Right)),
                (held_ms(7), Input::Release(Action::Right)),
            ]);
        }
    }
    let LiveField { sandbox, demonstration, .. } = &mut *field;
    let Some((ms_left, _)) = demonstration.front_mut() else { return };
    activity.keep_awake();
    let ms = (time.delta().as_millis() as u32).min(*ms_left);
    *ms_left -= ms;
    sandbox.playfield.run(ms);
    if let Some((_, input)) = demonstration.pop_front_if(|(ms_left, _)| *ms_left == 0) {
        sandbox.playfield.push(input);
        sandbox.playfield.run(1);
    }
}

fn sound_new_pack(
    settings: Res<Settings>,
    look: Res<Look>,
    sources: Res<Assets<AudioSource>>,
    mut field: ResMut<LiveField>,
    mut cues: MessageWriter<Cue>,
) {
    let is_loaded = look.sound_pack.get(&Sound::BigClear).is_none_or(|sound| sources.contains(sound));
    if is_loaded && field.sound_pack != sound_choices(&settings) {
        field.sound_pack = sound_choices(&settings);
        cues.write(Sound::BigClear.into());
    }
}

fn show_field(page: Res<SettingsPage>, stage: Res<Stage>, mut field: ResMut<LiveField>, mut fields: Fields) {
    let playfield = &mut field.sandbox.playfield;
    let journal = playfield.take_journal();
    if page.tab.has_live_field() {
        let notes = Notes { hides_figures: true, ..default() };
        fields.show(Seat::First, Layout::new(&stage).field, playfield.snapshot(), journal, notes);
    }
}
