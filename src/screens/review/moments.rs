//! The list of the game's key moments.

use bevy::{picking::hover::Hovered, prelude::*, ui::Checked, ui_widgets::Button};

use super::{
    grades::{grade_name, moment_badge},
    stepping::{Reviewing, show_on_click},
};
use crate::{
    assets::{Art, Palette},
    coach::Moment,
    text::say,
    ui::{figures::time, *},
};

/// It holds the moments that it lists.
#[derive(Component, Default)]
pub(super) struct MomentList(Vec<Moment>);

/// A row of the list, by its shape.
#[derive(Component)]
pub(super) struct MomentRow(usize);

pub(super) fn list_moments(
    state: Res<Reviewing>,
    list: Single<(Entity, &mut MomentList)>,
    mut commands: Commands,
) {
    let (entity, mut list) = list.into_inner();
    if list.0 == state.moments {
        return;
    }
    list.0.clone_from(&state.moments);
    commands.entity(entity).despawn_related::<Children>().with_children(|list| {
        for moment in &state.moments {
            let ms = state.review.decisions[moment.shape].before.clock.ms;
            list.spawn(moment_row(moment, ms)).observe(show_on_click(moment.shape));
        }
    });
}

fn moment_row(moment: &Moment, ms: u32) -> impl Bundle + use<> {
    let column = |width: f32| Node { width: px(width), flex_shrink: 0.0, ..default() };
    let row = |height: f32| Node {
        min_height: px(height),
        // Its plate stands out beyond the column, and its words are in line with the headings.
        padding: UiRect::horizontal(px(12)),
        margin: UiRect::horizontal(px(-8)),
        ..widget::row(10.0)
    };
    let name = widget::lettered(
        grade_name(moment.kind),
        Lettering::new(Face::Figure, 17.0).within(96.0),
        Palette::Text,
    );
    (
        Button,
        Hovered::default(),
        MomentRow(moment.shape),
        Name::new("Moment"),
        Layouts { wide: row(31.0), tall: row(widget::TOUCH) },
        children![
            (
                widget::slant(Art::Slant, Paint::faint(Palette::Well, 0.36)),
                UiTransform::from_scale(Vec2::new(1.0, 0.92))
            ),
            widget::open_plate(Palette::Text),
            moment_badge(moment.kind, 22.0, default()),
            (widget::text(time(ms, 0), Face::Strong, 15.0, Palette::Dim), column(40.0)),
            (name, column(112.0)),
            (
                widget::filling(widget::column(0.0)),
                children![widget::text(
                    moment.summary.clone().capitalized(),
                    Face::Body,
                    16.0,
                    Palette::Text
                )]
            ),
            (
                widget::text(
                    say!("review-of-shape", shape = moment.shape + 1),
                    Face::Body,
                    14.0,
                    Palette::Dim
                ),
                Layouts::only_wide(default())
            ),
        ],
    )
}

pub(super) fn follow_shape(
    state: Res<Reviewing>,
    rows: Query<(Entity, &MomentRow, Has<Checked>)>,
    mut commands: Commands,
) {
    for (entity, &MomentRow(shape), is_checked) in &rows {
        if is_checked != (shape == state.shape) {
            widget::set_checked(&mut commands, entity, !is_checked);
        }
    }
}
