//! What Bevy's widgets lack for a mouse and a finger: taking the focus, quick taps, and scrolling by a drag.

use bevy::{
    input_focus::InputFocus,
    picking::{PickingSystems, pointer::PointerPress},
    prelude::*,
    ui::{Checked, InteractionDisabled, Pressed},
    ui_widgets::{Activate, Button, Checkbox, ScrollArea, ToggleChecked, ValueChange},
};

use super::focus::{Focusable, give_focus};
use crate::shell::Activity;

/// A pointer that has gone this many logical pixels is scrolling, and no longer pressing.
const DRAG_DISTANCE: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(focus_pressed_control);
    app.add_observer(focus_sliders_row);
    app.add_observer(toggle_when_activated);
    app.add_observer(scroll_by_drag);
    app.add_observer(scroll_row_by_wheel);
    app.add_systems(PreUpdate, (finish_quick_taps, end_scrolling).after(PickingSystems::Last));
}

/// A press only selects this control, unless it is in focus or `Checked` already.
#[derive(Component)]
pub(crate) struct SelectsFirst;

fn focus_pressed_control(
    pressed: On<Add, Pressed>,
    parents: Query<&ChildOf>,
    controls: Query<(), With<Focusable>>,
    unselected: Query<(), (With<SelectsFirst>, Without<Checked>)>,
    mut focus: ResMut<InputFocus>,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) {
    activity.keep_awake();
    if unselected.contains(pressed.entity) && focus.get() != Some(pressed.entity) {
        commands.entity(pressed.entity).try_remove::<Pressed>();
    }
    let mut lineage = [pressed.entity].into_iter().chain(parents.iter_ancestors(pressed.entity));
    if let Some(control) = lineage.find(|&entity| controls.contains(entity)) {
        give_focus(&mut focus, control);
    }
}

fn focus_sliders_row(
    change: On<ValueChange<f32>>,
    parents: Query<&ChildOf>,
    controls: Query<(), With<Focusable>>,
    mut focus: ResMut<InputFocus>,
) {
    if let Some(row) = parents.iter_ancestors(change.source).find(|&entity| controls.contains(entity)) {
        give_focus(&mut focus, row);
    }
}

fn toggle_when_activated(
    activated: On<Activate>,
    switches: Query<(), With<Checkbox>>,
    mut commands: Commands,
) {
    if switches.contains(activated.entity) {
        commands.trigger(ToggleChecked { entity: activated.entity });
    }
}

/// A release goes to what was under the pointer in the frame before. One that comes in the same frame as
/// the move and the press therefore goes nowhere, and leaves its control pressed.
fn finish_quick_taps(
    pointers: Query<&PointerPress>,
    controls: Query<(Entity, Ref<Pressed>, Has<Button>, Has<Checkbox>)>,
    mut commands: Commands,
) {
    if pointers.iter().any(PointerPress::is_any_pressed) {
        return;
    }
    for (entity, pressed, is_button, is_switch) in &controls {
        commands.entity(entity).try_remove::<Pressed>();
        if pressed.is_added() && (is_button || is_switch) {
            commands.trigger(Activate { entity });
        }
    }
}

/// The control under a finger that is scrolling.
#[derive(Component)]
struct Scrolling;

fn scroll_by_drag(
    drag: On<Pointer<Drag>>,
    scale: Res<UiScale>,
    pressed: Query<Entity, With<Pressed>>,
    mut areas: Query<(&mut ScrollPosition, &ComputedNode), With<ScrollArea>>,
    mut commands: Commands,
) {
    let Ok((mut position, node)) = areas.get_mut(drag.entity) else { return };
    if drag.distance.length() < DRAG_DISTANCE || scroll_range(node) == Vec2::ZERO {
        return;
    }
    position.0 = (position.0 - drag.delta / scale.0).clamp(Vec2::ZERO, scroll_range(node));
    for control in &pressed {
        commands.entity(control).remove::<Pressed>().insert((Scrolling, InteractionDisabled));
    }
}

fn end_scrolling(
    pointers: Query<&PointerPress>,
    controls: Query<Entity, With<Scrolling>>,
    mut commands: Commands,
) {
    if !pointers.iter().any(PointerPress::is_any_pressed) {
        for control in &controls {
            commands.entity(control).try_remove::<(Scrolling, InteractionDisabled)>();
        }
    }
}

/// Most wheels only go up and down.
fn scroll_row_by_wheel(
    scroll: On<Pointer<Scroll>>,
    mut areas: Query<(&mut ScrollPosition, &Node, &ComputedNode), With<ScrollArea>>,
) {
    const PIXELS_A_NOTCH: f32 = 100.0;
    if let Ok((mut position, node, computed)) = areas.get_mut(scroll.entity)
        && node.overflow.x == OverflowAxis::Scroll
    {
        let way = scroll.y.clamp(-1.0, 1.0) * PIXELS_A_NOTCH;
        position.x = (position.x - way).clamp(0.0, scroll_range(computed).x);
    }
}

fn scroll_range(node: &ComputedNode) -> Vec2 {
    ((node.content_size() - node.size()) * node.inverse_scale_factor).max(Vec2::ZERO)
}
