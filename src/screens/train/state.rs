//! Which of the training screen's pages is up, and the ways out of them.

use bevy::{prelude::*, ui_widgets::Activate};

use crate::{
    input::{MenuAction, MenuInput},
    shell::{Frame, Screen},
    training::{Drill, StartDrill},
};

pub(super) fn plugin(app: &mut App) {
    app.add_sub_state::<TrainPage>();
    app.add_observer(start_drill);
    app.add_systems(OnExit(Screen::Exercise), forget_page);
    app.add_systems(Update, go_back.in_set(Frame::Choose).run_if(in_state(Screen::Train)));
    app.add_systems(
        Update,
        return_to_page.after(Frame::Advance).before(Frame::ChangeStates).run_if(resource_exists::<PageLeft>),
    );
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Train)]
pub(super) enum TrainPage {
    #[default]
    Map,
    Puzzles,
    Openers,
}

/// A control that starts this when it is activated.
#[derive(Component)]
pub(super) struct Starts(pub Drill);

/// The page from which the exercise in hand was started.
#[derive(Resource)]
struct PageLeft(TrainPage);

fn start_drill(
    activated: On<Activate>,
    controls: Query<&Starts>,
    page: If<Res<State<TrainPage>>>,
    mut commands: Commands,
) {
    if let Ok(Starts(drill)) = controls.get(activated.entity) {
        commands.insert_resource(PageLeft(*page.get()));
        commands.trigger(StartDrill { drill: drill.clone(), back_to: Screen::Train });
    }
}

fn return_to_page(left: Res<PageLeft>, next_screen: Res<NextState<Screen>>, mut commands: Commands) {
    if matches!(*next_screen, NextState::Pending(Screen::Train)) {
        commands.set_state(left.0);
    }
}

fn forget_page(mut commands: Commands) {
    commands.remove_resource::<PageLeft>();
}

fn go_back(input: MenuInput, page: Res<State<TrainPage>>, mut commands: Commands) {
    match (input.action(), **page) {
        (Some(MenuAction::Back), TrainPage::Map) => commands.set_state(Screen::Menu),
        (Some(MenuAction::Back), _) => commands.set_state(TrainPage::Map),
        _ => {}
    }
}
