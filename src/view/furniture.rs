//! Builds a field's sprites, and keeps its well, panels and bars up to date.

use bevy::prelude::*;

use super::{
    Field, Place, blocks, depth, hud,
    place::{GAP, SIDE, WELL},
    readouts,
};
use crate::{tuning::Ink, widgets::Look};

/// The well warns when the stack is within this many rows of its top.
const DANGER_ROWS: usize = 4;

#[derive(Component, Clone, Copy)]
pub(super) enum Part {
    /// The strip of the border that faces this way. A whole panel behind the well would be slow to draw in software.
    Border(Vec2),
    Well,
    HoldPanel,
    NextPanel,
    /// Garbage that is on its way, and the part of it that can enter now.
    Pending,
    Ready,
    Track,
    Progress,
}

/// The panel that holds the held shape, in cells.
pub(super) fn hold_panel(place: &Place) -> Rect {
    Rect::new(-GAP - SIDE, place.top() - 3.4, -GAP, place.top() - 0.6)
}

/// The part of the next panel that holds one preview, in cells. A lone preview may stand on end.
pub(super) fn preview_slot(place: &Place, index: usize, previews: u8) -> Rect {
    let height = if previews == 1 { 3.6 } else { (11.8 / f32::from(previews)).min(2.4) };
    let top = place.top() - 0.8 - height * index as f32;
    Rect::new(WELL + GAP, top - height, WELL + GAP + SIDE, top)
}

pub(super) fn build_fields(
    mut commands: Commands,
    mut fields: Query<(Entity, Ref<Place>, &mut Transform)>,
    look: Look,
) {
    for (entity, place, mut transform) in &mut fields {
        if !place.is_changed() && !look.is_changed() {
            continue;
        }
        transform.translation = Vec3::new(place.corner.x, -place.corner.y, 0.0);
        commands.entity(entity).despawn_related::<Children>().with_children(|field| {
            let borders = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(Part::Border);
            for part in borders.into_iter().chain([Part::Well, Part::HoldPanel, Part::NextPanel]) {
                let radius = place.cell * if matches!(part, Part::Border(_)) { 0.3 } else { 0.24 };
                field.spawn((part, look.rounded_panel(radius)));
            }
            for part in [Part::Pending, Part::Ready, Part::Track, Part::Progress] {
                field.spawn((part, Sprite::default()));
            }
            spawn_grid(field, &place, &look);
            blocks::spawn_blocks(field, &place);
            hud::spawn_hud(field, &place);
        });
    }
}

fn spawn_grid(field: &mut ChildSpawnerCommands, place: &Place, look: &Look) {
    let colour = look.colour(Ink::Well).mix(&look.colour(Ink::Line), 0.35);
    let (size, thin) = (Vec2::new(WELL, place.rows.into()) * place.cell, look.stage.hairline());
    let uprights = (1..WELL as u8).map(|x| (Vec2::X * f32::from(x), Vec2::new(thin, size.y)));
    let levels = (1..place.rows).map(|y| (Vec2::Y * f32::from(y), Vec2::new(size.x, thin)));
    for (from, size) in uprights.chain(levels) {
        field.spawn((
            Sprite::from_color(colour, size),
            bevy::sprite::Anchor::BOTTOM_LEFT,
            place.at(from, depth::GRID),
        ));
    }
}

pub(super) fn sync_furniture(
    fields: Query<(&Field, &Place)>,
    mut parts: Query<(&Part, &ChildOf, &mut Sprite, &mut Transform, &mut Visibility)>,
    look: Look,
) {
    for (&part, parent, mut sprite, mut transform, mut visibility) in &mut parts {
        let Ok((field, place)) = fields.get(parent.parent()) else { continue };
        let Some((cells, colour, depth)) =
            describe(part, field, place, &look).filter(|(cells, ..)| !cells.is_empty())
        else {
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        };
        visibility.set_if_neq(Visibility::Inherited);
        transform.set_if_neq(place.at(cells.center(), depth));
        let size = Some(cells.size() * place.cell);
        if (sprite.color, sprite.custom_size) != (colour, size) {
            (sprite.color, sprite.custom_size) = (colour, size);
        }
    }
}

/// A part's rectangle in cells, its colour and its depth, if it is to be seen.
fn describe(part: Part, field: &Field, place: &Place, look: &Look) -> Option<(Rect, Color, f32)> {
    let game = &field.game;
    let well = Rect::new(0.0, 0.0, WELL, place.rows.into());
    let warned = |ink, amount| {
        let is_high = game.phase.is_live() && game.board.stack_height() + DANGER_ROWS > place.rows.into();
        look.colour(ink).mix(&look.colour(Ink::Danger), if is_high { amount } else { 0.0 })
    };
    let meter = |rows: u32| Rect::new(-0.52, 0.0, -0.24, rows.min(place.rows.into()) as f32);
    let bar = |share: f32| Rect::new(WELL + GAP, 0.7, WELL + GAP + SIDE * share.clamp(0.0, 1.0), 0.9);
    let progress = || readouts::progress(game).filter(|_| !field.notes.bare).map(|(share, _)| share);
    let panel = look.colour(Ink::Panel);
    Some(match part {
        Part::Border(side) => {
            let outer = well.inflate(0.14);
            let away = side * (outer.size() - 0.7);
            (
                outer.intersect(Rect::from_corners(outer.min + away, outer.max + away)),
                warned(Ink::Line, 0.8),
                depth::BORDER,
            )
        }
        Part::Well => (well.inflate(0.07), warned(Ink::Well, 0.07), depth::PANEL),
        Part::HoldPanel => (game.rules.deal.hold.then(|| hold_panel(place))?, panel, depth::PANEL),
        Part::NextPanel => {
            let previews = game.rules.deal.previews;
            let slots = preview_slot(place, 0, previews).union(preview_slot(
                place,
                previews.checked_sub(1)?.into(),
                previews,
            ));
            (Rect::from_center_size(slots.center(), slots.size() + Vec2::Y * 0.4), panel, depth::PANEL)
        }
        Part::Pending => (meter(game.garbage.rows()), look.colour(Ink::Caution), depth::PANEL),
        Part::Ready => {
            (meter(game.garbage.rows_ready_by(game.clock.tick)), look.colour(Ink::Danger), depth::GRID)
        }
        Part::Track => (progress().map(|_| bar(1.0))?, look.colour(Ink::Line), depth::PANEL),
        Part::Progress => (bar(progress()?), look.colour(Ink::Accent), depth::GRID),
    })
}
