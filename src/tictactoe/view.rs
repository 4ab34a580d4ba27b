//! Sprite sync and sound for tic-tac-toe.

use bevy::prelude::*;

use super::{Cursor, Grid, Layout, Mark, MarkPlaced, Opponent, Outcome, RoundEnded, Tile, Turn};
use crate::{
    assets::{Art, Cue, Palette, Sound},
    shell::{Frame, Screen},
    ui::Style,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::TicTacToe), spawn_sprites);
    app.add_systems(
        Update,
        (sync_sprites, cue_sounds).in_set(Frame::Draw).run_if(in_state(Screen::TicTacToe)),
    );
}

/// The sprite that shows a tile's mark. It is hidden while the tile is empty.
#[derive(Component, Clone, Copy, Debug)]
pub struct MarkSprite(pub Tile);

#[derive(Component, Clone, Copy)]
enum Part {
    Cursor,
    Tile(Tile),
    Mark(Tile),
    WinningLine,
}

/// How a part is to look.
struct Appearance {
    sprite: Sprite,
    /// In design pixels, before it is turned.
    rect: Rect,
    angle: f32,
    depth: f32,
}

fn spawn_sprites(mut commands: Commands) {
    let sprite = |part: Part| (part, Sprite::default(), Visibility::Hidden, DespawnOnExit(Screen::TicTacToe));
    for tile in Tile::all() {
        commands.spawn(sprite(Part::Tile(tile)));
        commands.spawn((sprite(Part::Mark(tile)), MarkSprite(tile)));
    }
    commands.spawn(sprite(Part::Cursor));
    commands.spawn(sprite(Part::WinningLine));
}

fn sync_sprites(
    mut parts: Query<(&Part, &mut Sprite, &mut Transform, &mut Visibility)>,
    grid: Res<Grid>,
    turn: Res<Turn>,
    cursor: Res<Cursor>,
    opponent: Res<Opponent>,
    style: Style,
) {
    let pointed_at = turn.persons_mark(*opponent).and(cursor.tile());
    for (&part, mut sprite, mut transform, mut visibility) in &mut parts {
        let Some(wanted) = part.appearance(*grid, *turn, pointed_at, &style) else {
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        };
        visibility.set_if_neq(Visibility::Inherited);
        *sprite = Sprite { custom_size: Some(wanted.rect.size() * style.stage.scale), ..wanted.sprite };
        let centre = wanted.rect.center() * style.stage.scale;
        *transform = Transform::from_xyz(centre.x, -centre.y, wanted.depth)
            .with_rotation(Quat::from_rotation_z(wanted.angle));
    }
}

impl Part {
    fn appearance(
        self,
        grid: Grid,
        turn: Turn,
        pointed_at: Option<Tile>,
        style: &Style,
    ) -> Option<Appearance> {
        let layout = Layout::new(&style.stage);
        let radius = layout.board.width() * 0.03 * style.stage.scale;
        let panel = |colour, radius| Sprite { color: style.colour(colour), ..style.rounded_panel(radius) };
        let upright = |sprite, rect, depth| Some(Appearance { sprite, rect, angle: 0.0, depth });
        match self {
            Self::Cursor => {
                upright(panel(Palette::Accent, radius + 2.0), layout.tile(pointed_at?).inflate(2.0), 0.0)
            }
            Self::Tile(tile) => upright(panel(Palette::Panel, radius), layout.tile(tile), 1.0),
            Self::Mark(tile) => {
                let (art, colour) = match grid.mark(tile)? {
                    Mark::X => (Art::Cross, Palette::Cross),
                    Mark::O => (Art::Nought, Palette::Nought),
                };
                let sprite = Sprite { color: style.colour(colour), ..Sprite::from_image(style.image(art)) };
                upright(sprite, layout.tile(tile), 2.0)
            }
            Self::WinningLine => {
                let Turn::Over(Outcome::Won { line, .. }) = turn else { return None };
                let [from, middle, to] = line.map(|tile| layout.tile(tile).center());
                let size = Vec2::new(from.distance(to) * 1.38, layout.board.width() * 0.025);
                Some(Appearance {
                    sprite: panel(Palette::Text, size.y * style.stage.scale / 2.0),
                    rect: Rect::from_center_size(middle, size),
                    angle: -(to - from).to_angle(),
                    depth: 3.0,
                })
            }
        }
    }
}

fn cue_sounds(
    mut placings: MessageReader<MarkPlaced>,
    mut endings: MessageReader<RoundEnded>,
    opponent: Res<Opponent>,
    mut cues: MessageWriter<Cue>,
) {
    for placed in placings.read() {
        cues.write(Cue::from(if placed.mark == Mark::X { Sound::Cross } else { Sound::Nought }));
    }
    for RoundEnded(outcome) in endings.read() {
        cues.write(Cue::from(match outcome {
            Outcome::Won { by: Mark::O, .. } if *opponent != Opponent::Person => Sound::GameOver,
            Outcome::Won { .. } => Sound::Win,
            Outcome::Drawn => Sound::Draw,
        }));
    }
}
