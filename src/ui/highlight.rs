//! Shows which control has the focus, which is under the mouse, and which tab is open.

use bevy::{input_focus::InputFocus, picking::hover::Hovered, prelude::*, ui::Checked};

use super::{animator::Animator, paint::Paint};

const GLIDE_MS: u16 = 110;
const HOVERED_OPACITY: f32 = 0.2;

/// A child that lights its control up.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Glide)]
pub(crate) enum FocusMark {
    /// Behind the control's words, which turn dark.
    Plate,
    Ring,
}

/// Like a [`FocusMark`], for while its parent is `Checked`.
#[derive(Component)]
pub(crate) enum OpenMark {
    Plate,
    Ring,
}

/// A control's background. It keeps its colour when the rest turns dark.
#[derive(Component)]
pub(crate) struct Backdrop;

/// A mark on its way from the control that had the focus before.
#[derive(Component, Default)]
pub(super) struct Glide {
    from: Vec2,
    progress: f32,
}

pub(super) fn mark_focus(
    focus: Res<InputFocus>,
    controls: Query<(&Hovered, &UiGlobalTransform, &ComputedNode)>,
    mut marks: Query<(&ChildOf, &mut Paint, &mut Glide), With<FocusMark>>,
    mut focused_before: Local<Option<Entity>>,
) {
    let place_before =
        focused_before.and_then(|entity| controls.get(entity).ok()).map(|(_, place, _)| place.translation);
    for (child_of, mut paint, mut glide) in &mut marks {
        let Ok((hovered, place, node)) = controls.get(child_of.parent()) else { continue };
        let has_focus = focus.get() == Some(child_of.parent());
        let opacity = match (has_focus, hovered.get()) {
            (true, _) => 1.0,
            (false, true) => HOVERED_OPACITY,
            (false, false) => 0.0,
        };
        paint.set_if_neq(Paint { opacity, ..*paint });
        if has_focus && *focused_before != focus.get() {
            let way = place_before.map_or(Vec2::ZERO, |before| before - place.translation)
                * node.inverse_scale_factor;
            // From far away it would cross other controls' words, so it sets out from close by.
            *glide = Glide { from: way.clamp_length_max(56.0), progress: 0.0 };
        }
    }
    *focused_before = focus.get();
}

pub(super) fn mark_open_tabs(
    open: Query<(), With<Checked>>,
    mut marks: Query<(&ChildOf, &mut Paint), With<OpenMark>>,
) {
    for (child_of, mut paint) in &mut marks {
        let opacity = if open.contains(child_of.parent()) { 1.0 } else { 0.0 };
        paint.set_if_neq(Paint { opacity, ..*paint });
    }
}

pub(super) fn invert_paint(
    focus: Res<InputFocus>,
    open: Query<(), With<Checked>>,
    marks: Query<(&ChildOf, AnyOf<(&FocusMark, &OpenMark)>)>,
    children: Query<&Children>,
    mut paints: Query<&mut Paint, Without<Backdrop>>,
) {
    for (child_of, mark) in &marks {
        let control = child_of.parent();
        let is_on_plate = match mark {
            (Some(FocusMark::Plate), _) => focus.get() == Some(control),
            (_, Some(OpenMark::Plate)) => open.contains(control),
            _ => continue,
        };
        for part in children.iter_descendants(control) {
            if let Ok(mut paint) = paints.get_mut(part) {
                paint.set_if_neq(Paint { is_on_plate, ..*paint });
            }
        }
    }
}

pub(super) fn glide(mut marks: Query<(&mut Glide, &mut UiTransform)>, mut animator: Animator) {
    for (mut glide, mut transform) in &mut marks {
        if glide.progress < 1.0 && glide.from != Vec2::ZERO {
            let left = glide.from * (1.0 - animator.advance(&mut glide.progress, GLIDE_MS));
            transform.translation = Val2::px(left.x, left.y);
        }
    }
}
