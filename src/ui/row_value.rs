//! Shows the values of rows: as words, on a slider and on a switch.

use bevy::{
    prelude::*,
    ui::Checked,
    ui_widgets::{SliderRange, SliderThumb, SliderValue},
};

use super::{lettering::Localized, paint::Paint};
use crate::{assets::Palette, text::Phrase};

/// On a row, what its [`ValueText`] says.
#[derive(Component, Default, PartialEq)]
pub(crate) struct RowValue(pub Phrase);

#[derive(Component)]
pub(super) struct ValueText;

/// The part of a slider's track that lies before its thumb.
#[derive(Component)]
pub(super) struct SliderFill;

/// The track of a row's switch. Its child is the knob.
#[derive(Component)]
pub(super) struct Switch;

pub(super) fn show_values(
    rows: Query<(Entity, &RowValue), Changed<RowValue>>,
    children: Query<&Children>,
    mut texts: Query<&mut Localized, With<ValueText>>,
) {
    for (row, RowValue(value)) in &rows {
        for part in children.iter_descendants(row) {
            if let Ok(mut text) = texts.get_mut(part) {
                text.0 = value.clone();
            }
        }
    }
}

pub(super) fn move_thumbs(
    sliders: Query<(Entity, &SliderValue, &SliderRange), Or<(Changed<SliderValue>, Changed<SliderRange>)>>,
    children: Query<&Children>,
    mut parts: Query<(&mut Node, Has<SliderThumb>), Or<(With<SliderThumb>, With<SliderFill>)>>,
) {
    for (slider, value, range) in &sliders {
        let share = percent(100.0 * range.thumb_position(value.0).clamp(0.0, 1.0));
        for part in children.iter_descendants(slider) {
            match parts.get_mut(part) {
                Ok((mut thumb, true)) => thumb.left = share,
                Ok((mut fill, false)) => fill.width = share,
                Err(_) => {}
            }
        }
    }
}

pub(super) fn flip_switches(
    rows: Query<Has<Checked>>,
    mut switches: Query<(&ChildOf, &mut Node, &mut Paint), With<Switch>>,
) {
    for (child_of, mut node, mut paint) in &mut switches {
        let is_on = rows.get(child_of.parent()).unwrap_or_default();
        let side = if is_on { JustifyContent::End } else { JustifyContent::Start };
        if node.justify_content != side {
            node.justify_content = side;
            paint.role = if is_on { Palette::Accent } else { Palette::Line };
        }
    }
}
