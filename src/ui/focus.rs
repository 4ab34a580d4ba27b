//! Turns the menus' actions into moves of Bevy's `InputFocus`, and into events for the control that has it.

use bevy::{
    ecs::system::SystemParam,
    input_focus::{
        FocusCause, InputFocus, InputFocusSystems,
        directional_navigation::{DirectionalNavigation, DirectionalNavigationMap},
    },
    math::CompassOctant,
    prelude::*,
    text::EditableText,
    ui::Checked,
    ui_widgets::{Activate, ScrollIntoView},
};

use crate::{
    assets::{Cue, Sound},
    input::{MenuAction, MenuInput},
    shell::Frame,
};

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(PreUpdate, InputFocusSystems::Dispatch.run_if(widgets_may_read_keys));
    app.add_observer(unlink);
    app.add_observer(sound_activation);
    app.add_systems(
        Update,
        (
            (link_controls, act_on_focus)
                .chain()
                .run_if(|input: MenuInput| input.action().is_some())
                .after(Frame::Route)
                .before(Frame::Choose),
            scroll_to_focus.in_set(Frame::Read),
        ),
    );
}

/// A control that keys and pads can reach.
#[derive(Component, Default)]
pub(crate) struct Focusable;

/// Up and Down go round the controls within it, in their order. A group within it is left out.
#[derive(Component, Default)]
pub(crate) struct FocusGroup {
    /// Whether Space, which elsewhere confirms, is left to the screen.
    pub ignores_space: bool,
}

/// Controls side by side, which Left and Right go along. Up and Down come to the `Checked` one, or the first.
#[derive(Component)]
pub(crate) struct FocusRow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Back,
    On,
}

impl Step {
    /// From one of `count` places to the next, round and round.
    pub(crate) fn next_index(self, index: usize, count: usize) -> usize {
        let count = count.max(1);
        (index + if self == Self::Back { count - 1 } else { 1 }) % count
    }

    /// From one of `choices` to the next, round and round.
    pub(crate) fn among<T: Clone + PartialEq>(self, choices: &[T], current: T) -> T {
        let index = choices.iter().position(|choice| *choice == current).unwrap_or(0);
        choices.get(self.next_index(index, choices.len())).cloned().unwrap_or(current)
    }
}

/// Left or Right on a control that has no neighbour on that side, or a click on one of its arrows.
#[derive(EntityEvent, Clone, Copy)]
pub(crate) struct Nudge {
    pub entity: Entity,
    pub step: Step,
}

/// Recording the same focus again would count as a change of it.
pub(crate) fn give_focus(focus: &mut ResMut<InputFocus>, control: Entity) {
    if focus.get() != Some(control) {
        focus.set(control, FocusCause::Navigated);
    }
}

/// Bevy's widgets would read each key themselves, out of the inbox's order. Only a text field is left to.
fn widgets_may_read_keys(
    focus: Res<InputFocus>,
    ours: Query<(), (With<Focusable>, Without<EditableText>)>,
) -> bool {
    !focus.get().is_some_and(|entity| ours.contains(entity))
}

#[derive(SystemParam)]
pub(super) struct Controls<'w, 's> {
    nodes: Query<'w, 's, (&'static Node, Has<Focusable>, Has<FocusRow>, Has<FocusGroup>)>,
    children: Query<'w, 's, &'static Children>,
}

impl Controls<'_, '_> {
    /// The controls that are shown under `parent`, row by row.
    fn rows_under(&self, parent: Entity) -> Vec<Vec<Entity>> {
        let mut rows = Vec::new();
        for &child in self.children.get(parent).into_iter().flatten() {
            let Ok((node, is_control, is_row, is_group)) = self.nodes.get(child) else { continue };
            if node.display == Display::None || is_group {
                continue;
            } else if is_control {
                rows.push(vec![child]);
            } else if is_row {
                rows.push(self.rows_under(child).concat());
            } else {
                rows.extend(self.rows_under(child));
            }
        }
        rows.retain(|row| !row.is_empty());
        rows
    }
}

/// The edges come from the tree and not from the layout, so that they are there in a headless app too.
fn link_controls(
    groups: Query<Entity, With<FocusGroup>>,
    controls: Controls,
    checked: Query<(), With<Checked>>,
    mut map: ResMut<DirectionalNavigationMap>,
) {
    let way_in =
        |row: &[Entity]| row.iter().copied().find(|&control| checked.contains(control)).unwrap_or(row[0]);
    for group in &groups {
        let rows = controls.rows_under(group);
        for (index, row) in rows.iter().enumerate() {
            for &control in row {
                map.neighbors.remove(&control);
                for (step, direction) in
                    [(Step::Back, CompassOctant::North), (Step::On, CompassOctant::South)]
                {
                    let next = match rows.len() {
                        1 => step.among(row, control),
                        count => way_in(&rows[step.next_index(index, count)]),
                    };
                    map.add_edge(control, next, direction);
                }
            }
            map.add_edges(row, CompassOctant::East);
        }
    }
}

fn unlink(removed: On<Remove, Focusable>, mut map: ResMut<DirectionalNavigationMap>) {
    map.neighbors.remove(&removed.entity);
}

fn act_on_focus(
    input: MenuInput,
    groups: Query<&FocusGroup>,
    parents: Query<&ChildOf>,
    mut navigation: DirectionalNavigation,
    mut cues: MessageWriter<Cue>,
    mut commands: Commands,
) {
    let Some(entity) = navigation.focus.get() else { return };
    let Some(group) = parents.iter_ancestors(entity).find_map(|parent| groups.get(parent).ok()) else {
        return;
    };
    let (direction, step) = match input.action() {
        Some(MenuAction::Confirm) => return commands.trigger(Activate { entity }),
        Some(MenuAction::Toggle) if !group.ignores_space => return commands.trigger(Activate { entity }),
        Some(MenuAction::Up) => (CompassOctant::North, None),
        Some(MenuAction::Down) => (CompassOctant::South, None),
        Some(MenuAction::Left) => (CompassOctant::West, Some(Step::Back)),
        Some(MenuAction::Right) => (CompassOctant::East, Some(Step::On)),
        _ => return,
    };
    cues.write(Sound::MenuMove.into());
    if navigation.navigate(direction).is_err()
        && let Some(step) = step
    {
        commands.trigger(Nudge { entity, step });
    }
}

fn sound_activation(
    activated: On<Activate>,
    controls: Query<(), With<Focusable>>,
    mut cues: MessageWriter<Cue>,
) {
    if controls.contains(activated.entity) {
        cues.write(Sound::MenuChoose.into());
    }
}

/// When the control in focus has gone, or is no longer shown, the first of the page takes its place.
pub(super) fn find_focus(
    groups: Query<Entity, With<FocusGroup>>,
    nodes: Query<&Node>,
    parents: Query<&ChildOf>,
    controls: Controls,
    mut focus: ResMut<InputFocus>,
) {
    let is_shown = |entity| nodes.get(entity).is_ok_and(|node| node.display != Display::None);
    if focus.get().is_some_and(|entity| is_shown(entity) && parents.iter_ancestors(entity).all(is_shown)) {
        return;
    }
    let outermost = groups.iter().min_by_key(|&group| parents.iter_ancestors(group).count());
    if let Some(group) = outermost
        && let Some(&first) = controls.rows_under(group).concat().first()
    {
        give_focus(&mut focus, first);
    }
}

/// It runs in the frame after the move, when even a new control has been laid out.
fn scroll_to_focus(focus: Res<InputFocus>, mut shown: Local<Option<Entity>>, mut commands: Commands) {
    if *shown != focus.get()
        && let Some(entity) = focus.get()
    {
        commands.trigger(ScrollIntoView { entity });
    }
    *shown = focus.get();
}
