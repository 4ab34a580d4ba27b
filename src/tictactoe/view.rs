//! Sprite sync and sound for tic-tac-toe.

use bevy::prelude::*;

use super::{Cursor, Grid, Mark, MarkPlaced, Opponent, Outcome, RoundEnded, Tile, Turn};
use crate::{
    shell::Screen,
    tuning::{Art, Cue, Ink, Sound},
    widgets::{Look, Stage},
};

/// The room above and below the board, in design pixels.
const HEAD: f32 = 140.0;
const FOOT: f32 = 90.0;

/// Where the board is, in design pixels.
pub(crate) struct Layout {
    pub board: Rect,
}

impl Layout {
    pub(crate) fn new(stage: &Stage) -> Self {
        let room = stage.room();
        let side = (room.width() - 80.0).min(room.height() - HEAD - FOOT);
        Self {
            board: Rect::from_center_size(room.center() + Vec2::Y * (HEAD - FOOT) / 2.0, Vec2::splat(side)),
        }
    }

    pub(crate) fn tile(&self, tile: Tile) -> Rect {
        let side = self.board.width() / 3.0;
        let corner = self.board.min + Vec2::new(tile.column().into(), tile.row().into()) * side;
        Rect::from_corners(corner, corner + side).inflate(-side * 0.03)
    }

    pub(super) fn tile_under(&self, point: Vec2) -> Option<Tile> {
        Tile::all().find(|&tile| self.tile(tile).contains(point))
    }
}

/// The sprite that shows a tile's mark. It is hidden while the tile is empty.
#[derive(Component, Clone, Copy, Debug)]
pub struct MarkSprite(pub Tile);

#[derive(Component, Clone, Copy)]
pub(super) enum Part {
    Tile(Tile),
    Mark(Tile),
    Cursor,
    WinningLine,
}

pub(super) fn spawn_sprites(mut commands: Commands) {
    let sprite = |part: Part| (part, Sprite::default(), Visibility::Hidden, DespawnOnExit(Screen::TicTacToe));
    for tile in Tile::all() {
        commands.spawn(sprite(Part::Tile(tile)));
        commands.spawn((sprite(Part::Mark(tile)), MarkSprite(tile)));
    }
    commands.spawn_batch([Part::Cursor, Part::WinningLine].map(sprite));
}

pub(super) fn sync_sprites(
    mut parts: Query<(&Part, &mut Sprite, &mut Transform, &mut Visibility)>,
    (grid, turn, cursor, opponent): (Res<Grid>, Res<Turn>, Res<Cursor>, Res<Opponent>),
    look: Look,
) {
    let (layout, scale) = (Layout::new(&look.stage), look.stage.scale);
    let radius = layout.board.width() * 0.03 * scale;
    let panel = |ink, radius| Sprite { color: look.colour(ink), ..look.rounded_panel(radius) };
    // A sprite, its rectangle before it is turned, the angle that it is turned by, and its depth.
    let describe = |part| {
        Some(match part {
            Part::Cursor => {
                turn.persons_mark(*opponent)?;
                (panel(Ink::Accent, radius + 2.0), layout.tile(cursor.tile()?).inflate(2.0), 0.0, 0.0)
            }
            Part::Tile(tile) => (panel(Ink::Panel, radius), layout.tile(tile), 0.0, 1.0),
            Part::Mark(tile) => {
                let (art, ink) = if grid.mark(tile)? == Mark::X {
                    (Art::Cross, Ink::Cross)
                } else {
                    (Art::Nought, Ink::Nought)
                };
                (
                    Sprite { color: look.colour(ink), ..Sprite::from_image(look.sprites.get(art)) },
                    layout.tile(tile),
                    0.0,
                    2.0,
                )
            }
            Part::WinningLine => {
                let Turn::Over(Outcome::Won { line, .. }) = *turn else { return None };
                let [from, middle, to] = line.map(|tile| layout.tile(tile).center());
                let size = Vec2::new(from.distance(to) * 1.38, layout.board.width() * 0.025);
                (
                    panel(Ink::Text, size.y * scale / 2.0),
                    Rect::from_center_size(middle, size),
                    -(to - from).to_angle(),
                    3.0,
                )
            }
        })
    };
    for (&part, mut sprite, mut transform, mut visibility) in &mut parts {
        let Some((wanted, rect, angle, depth)) = describe(part) else {
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        };
        visibility.set_if_neq(Visibility::Inherited);
        *sprite = Sprite { custom_size: Some(rect.size() * scale), ..wanted };
        let centre = rect.center() * scale;
        *transform =
            Transform::from_xyz(centre.x, -centre.y, depth).with_rotation(Quat::from_rotation_z(angle));
    }
}

pub(super) fn cue_sounds(
    mut placed: MessageReader<MarkPlaced>,
    mut ended: MessageReader<RoundEnded>,
    opponent: Res<Opponent>,
    mut cues: MessageWriter<Cue>,
) {
    let marks = placed.read().map(|placed| if placed.mark == Mark::X { Sound::Cross } else { Sound::Nought });
    let ends = ended.read().map(|RoundEnded(outcome)| match outcome {
        Outcome::Won { by: Mark::O, .. } if *opponent != Opponent::Person => Sound::GameOver,
        Outcome::Won { .. } => Sound::Win,
        Outcome::Drawn => Sound::Draw,
    });
    cues.write_batch(marks.chain(ends).map(Cue::from));
}
