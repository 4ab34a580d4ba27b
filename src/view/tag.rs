//! A word on a plate, which points down at the cells that are lit.

use bevy::prelude::*;

use super::{
    depth,
    field::Field,
    hud,
    place::{Place, WELL, centre},
    slicing::sliced,
};
use crate::{
    assets::{Art, CurrentTheme, Palette, Sprites},
    rules::Cell,
    ui::{Face, Localized, Paint},
};

/// In cells.
const SIZE: Vec2 = Vec2::new(3.0, 0.85);

/// Its children are its plate, its point and its word.
#[derive(Component)]
pub(super) struct Tag;

pub(super) fn spawn_tag(parts: &mut ChildSpawnerCommands, place: &Place, sprites: &Sprites) {
    let plate = Sprite { custom_size: Some(SIZE * place.cell), ..sliced(sprites, Art::Slant, place.cell) };
    let point = Sprite {
        custom_size: Some(Vec2::splat(0.6 * place.cell)),
        ..Sprite::from_image(sprites.get(Art::Diamond).clone())
    };
    parts.spawn((
        Tag,
        Transform::default(),
        Visibility::Hidden,
        children![
            plate,
            (point, place.at(Vec2::NEG_Y * SIZE.y / 2.0, 0.0)),
            (
                Text2d::default(),
                hud::lettering(place, Face::Heading, 0.46, SIZE.x - 0.5),
                Paint::solid(Palette::Well),
                place.at(Vec2::ZERO, 0.1),
            ),
        ],
    ));
}

pub(super) fn sync_tags(
    fields: Query<(&Field, &Place)>,
    mut tags: Query<(&ChildOf, &Children, &mut Transform, &mut Visibility), With<Tag>>,
    mut parts: Query<AnyOf<(&mut Sprite, &mut Localized)>>,
    mut placings: Query<&mut Transform, Without<Tag>>,
    theme: CurrentTheme,
) {
    for (child_of, children, mut transform, mut visibility) in &mut tags {
        let Ok((field, place)) = fields.get(child_of.parent()) else { continue };
        let tag = field
            .notes
            .tag
            .as_ref()
            .and_then(|tag| Some((tag, free_point_over_lit_cells(field, place.rows)?)));
        let Some(((word, colour), at)) = tag else {
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        };
        visibility.set_if_neq(Visibility::Inherited);
        transform.set_if_neq(place.snapped_at(at, depth::MARK));
        // The plate and its word keep within the well, and the point stays over the cell.
        let shift = at.x.clamp(SIZE.x / 2.0, WELL - SIZE.x / 2.0) - at.x;
        for part in [children[0], children[2]] {
            if let Ok(mut placing) = placings.get_mut(part) {
                placing.translation.x = (shift * place.cell).round();
            }
        }
        for &child in children {
            match parts.get_mut(child) {
                Ok((Some(mut sprite), _)) if sprite.color != theme.colour(*colour) => {
                    sprite.color = theme.colour(*colour);
                }
                Ok((_, Some(mut text))) => {
                    text.set_if_neq(Localized(word.clone()));
                }
                _ => {}
            }
        }
    }
}

/// The lowest at which the plate hides no block and no mark. There is none if something covers every lit cell,
/// or if it would stand above the well, where a screen has its heading.
fn free_point_over_lit_cells(field: &Field, rows: u8) -> Option<Vec2> {
    let mut taken: Vec<Cell> = field.game.board.blocks().map(|(cell, _)| cell).collect();
    taken.extend(field.notes.marks.iter().map(|&(cell, _)| cell));
    let is_uncovered = |lit: &&Cell| !taken.iter().any(|cell| cell.x == lit.x && cell.y > lit.y);
    let target = *field.notes.lit.iter().filter(is_uncovered).max_by_key(|cell| cell.y)?;
    let beneath_plate = taken.iter().filter(|cell| cell.x.abs_diff(target.x) <= 1);
    let top = beneath_plate.map(|cell| cell.y).max().filter(|&top| top < rows as i8 - 1)?;
    Some(centre(Cell::new(target.x, top)) + Vec2::Y * 1.35)
}
