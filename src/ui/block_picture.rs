//! A few blocks as a picture in a page, in the chosen skin.

use bevy::prelude::*;

use super::{
    highlight::Backdrop,
    joins::{Joins, guess_joins},
    paint::Paint,
    skin::{Layer, Skin},
    stage::Stage,
};
use crate::{
    assets::{Palette, Sprites},
    rules::{Board, Cell, Colour, ShapeKind, WIDTH},
};

/// Its grid is stretched over its node.
#[derive(Component, Clone, Default, PartialEq)]
#[require(Node)]
pub(crate) struct BlockPicture {
    pub cells: Vec2,
    blocks: Vec<Block>,
}

#[derive(Clone, PartialEq)]
struct Block {
    cell: Cell,
    colour: Colour,
    joins: Joins,
    is_ghost: bool,
}

impl BlockPicture {
    /// From the top down: a shape's letter, in lower case for its ghost, or `#` for garbage.
    pub(crate) fn of_rows(rows: &[&str]) -> Self {
        let symbol_at = |cell: Cell| rows.iter().rev().nth(cell.y as usize)?.chars().nth(cell.x as usize);
        let columns = rows.first().map_or(0, |row| row.len());
        let mut blocks = Vec::new();
        for y in 0..rows.len() as i8 {
            for x in 0..columns as i8 {
                let cell = Cell::new(x, y);
                if let Some(symbol) = symbol_at(cell)
                    && let Some(colour) = Colour::from_symbol(symbol.to_ascii_uppercase())
                {
                    let joins = Joins::of(cell, |other| symbol_at(other) == Some(symbol));
                    blocks.push(Block { cell, colour, joins, is_ghost: symbol.is_lowercase() });
                }
            }
        }
        Self { cells: Vec2::new(columns as f32, rows.len() as f32), blocks }
    }

    /// One shape, as it enters.
    pub(crate) fn of_shape(kind: ShapeKind) -> Self {
        Self::of_rows(match kind {
            ShapeKind::I => &["IIII"],
            ShapeKind::O => &["OO", "OO"],
            ShapeKind::T => &[".T.", "TTT"],
            ShapeKind::S => &[".SS", "SS."],
            ShapeKind::Z => &["ZZ.", ".ZZ"],
            ShapeKind::J => &["J..", "JJJ"],
            ShapeKind::L => &["..L", "LLL"],
        })
    }

    /// The lowest `rows` of a board.
    pub(crate) fn of_board(board: &Board, rows: u8) -> Self {
        let shapes = guess_joins(board);
        let mut blocks = Vec::new();
        for (cell, colour) in board.blocks().filter(|(cell, _)| cell.y < rows as i8) {
            let joins = Joins::on_board(board, &shapes, cell);
            blocks.push(Block { cell, colour, joins, is_ghost: false });
        }
        Self { cells: Vec2::new(WIDTH as f32, rows.into()), blocks }
    }

    /// With a shape near its top, about to fall, unless the stack is in the way.
    pub(crate) fn under(mut self, kind: ShapeKind) -> Self {
        let lowest_row = self.cells.y as i8 - 3;
        if self.blocks.iter().all(|block| block.cell.y < lowest_row - 1) {
            for block in Self::of_shape(kind).blocks {
                self.blocks
                    .push(Block { cell: Cell::new(block.cell.x + 3, block.cell.y + lowest_row), ..block });
            }
        }
        self
    }

    /// With a node that gives each cell about this side.
    pub(crate) fn sized(self, side: f32) -> impl Bundle {
        (Node { flex_shrink: 0.0, ..default() }, CellSide(side), self)
    }
}

/// In design pixels.
#[derive(Component)]
pub(super) struct CellSide(f32);

/// The layout rounds each block by itself, so blocks meet without a seam only if their sides are whole pixels.
pub(super) fn size_pictures(stage: Res<Stage>, mut pictures: Query<(&BlockPicture, &CellSide, &mut Node)>) {
    for (picture, side, mut node) in &mut pictures {
        // The slight excess makes an edge that falls on half a pixel always round the same way.
        let size = picture.cells * (stage.snap(side.0) + 0.002) / stage.scale;
        let sized = Node { width: px(size.x), height: px(size.y), ..node.clone() };
        node.set_if_neq(sized);
    }
}

pub(super) fn spawn_blocks(
    pictures: Query<(Entity, Ref<BlockPicture>, &UiTransform)>,
    skin: Res<Skin>,
    sprites: Res<Sprites>,
    mut commands: Commands,
) {
    for (entity, picture, transform) in &pictures {
        if !picture.is_changed() && !skin.is_changed() {
            continue;
        }
        commands.entity(entity).despawn_related::<Children>();
        let share = 100.0 / picture.cells;
        // The edges of a turned node are smoothed, which would leave gaps between blocks that only meet.
        let is_turned = transform.rotation != Rot2::IDENTITY;
        let overlap = UiTransform::from_scale(Vec2::splat(if is_turned { 1.04 } else { 1.0 }));
        for block in &picture.blocks {
            let node = Node {
                position_type: PositionType::Absolute,
                left: percent(share.x * f32::from(block.cell.x)),
                bottom: percent(share.y * f32::from(block.cell.y)),
                width: percent(share.x),
                height: percent(share.y),
                ..default()
            };
            let own_colour = Some(Paint::solid(Palette::Block(block.colour)));
            // So small, and in front of scenery, a ghost needs a dark inside and its outline twice over.
            let layers: &[_] = if block.is_ghost {
                &[
                    (Layer::Body, Some(Paint::faint(Palette::Well, 0.8))),
                    (Layer::Ghost, own_colour),
                    (Layer::Ghost, own_colour),
                ]
            } else {
                &[(Layer::Body, own_colour), (Layer::Shine, None)]
            };
            for &(layer, paint) in layers {
                let Some(tile) = skin.tile(layer, block.colour, block.joins, &sprites) else { continue };
                let image = ImageNode {
                    rect: tile.rect,
                    ..ImageNode::new(tile.image).with_mode(NodeImageMode::Stretch)
                };
                let mut part = commands.spawn((
                    node.clone(),
                    overlap,
                    image,
                    Backdrop,
                    Pickable::IGNORE,
                    ChildOf(entity),
                ));
                if let Some(paint) = paint {
                    part.insert(paint);
                }
            }
        }
    }
}
