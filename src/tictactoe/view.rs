//! Sprite sync and sound for tic-tac-toe.

use bevy::prelude::*;

use super::{Cursor, Grid, Layout, Mark, MarkPlaced, Opponent, Outcome, RoundEnded, Tile, Turn};
use crate::{
    assets::{Art, Cue, CurrentTheme, Palette, Sound, Sprites, Theme},
    shell::{Frame, Screen},
    ui::{Animator, PANEL_OPACITY, Stage},
    view::sliced,
};

const GROWTH_MS: u16 = 220;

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
    Glow(Tile),
    Mark(Tile),
    WinningLine,
}

/// How far a part has grown since it appeared, from 0 to 1.
#[derive(Component, Default)]
struct Growth(f32);

/// How a part is to look.
struct Appearance {
    sprite: Sprite,
    /// In design pixels, before it is turned.
    rect: Rect,
    angle: f32,
    depth: f32,
}

fn spawn_sprites(mut commands: Commands) {
    let sprite = |part: Part| {
        (part, Growth::default(), Sprite::default(), Visibility::Hidden, DespawnOnExit(Screen::TicTacToe))
    };
    for tile in Tile::all() {
        commands.spawn(sprite(Part::Tile(tile)));
        commands.spawn(sprite(Part::Glow(tile)));
        commands.spawn((sprite(Part::Mark(tile)), MarkSprite(tile)));
    }
    commands.spawn(sprite(Part::Cursor));
    commands.spawn(sprite(Part::WinningLine));
}

fn sync_sprites(
    mut parts: Query<(&Part, &mut Growth, &mut Sprite, &mut Transform, &mut Visibility)>,
    grid: Res<Grid>,
    turn: Res<Turn>,
    cursor: Res<Cursor>,
    opponent: Res<Opponent>,
    stage: Res<Stage>,
    theme: CurrentTheme,
    sprites: Res<Sprites>,
    mut animator: Animator,
) {
    let pointed_at = turn.persons_mark(*opponent).and(cursor.tile());
    let scene =
        BoardScene { grid: *grid, turn: *turn, pointed_at, stage: &stage, theme: &theme, sprites: &sprites };
    for (&part, mut growth, mut sprite, mut transform, mut visibility) in &mut parts {
        let Some(wanted) = scene.appearance(part) else {
            growth.0 = 0.0;
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        };
        visibility.set_if_neq(Visibility::Inherited);
        *sprite = Sprite { custom_size: Some(wanted.rect.size() * stage.scale), ..wanted.sprite };
        let grown = animator.advance(&mut growth.0, GROWTH_MS);
        let scale = match part {
            Part::Mark(_) | Part::Glow(_) => Vec2::splat(1.35.lerp(1.0, grown)),
            Part::WinningLine => Vec2::new(grown, 1.0),
            Part::Cursor | Part::Tile(_) => Vec2::ONE,
        };
        let centre = wanted.rect.center() * stage.scale;
        *transform = Transform::from_xyz(centre.x, -centre.y, wanted.depth)
            .with_rotation(Quat::from_rotation_z(wanted.angle))
            .with_scale(scale.extend(1.0));
    }
}

struct BoardScene<'a> {
    grid: Grid,
    turn: Turn,
    pointed_at: Option<Tile>,
    stage: &'a Stage,
    theme: &'a Theme,
    sprites: &'a Sprites,
}

impl BoardScene<'_> {
    fn appearance(&self, part: Part) -> Option<Appearance> {
        let layout = Layout::new(self.stage);
        let radius = layout.board.width() * 0.035 * self.stage.scale;
        let tint = |sprite, colour, opacity| Sprite {
            color: self.theme.colour(colour).with_alpha(opacity),
            ..sprite
        };
        let panel = |colour, opacity, radius| tint(sliced(self.sprites, Art::Panel, radius), colour, opacity);
        let picture =
            |art, colour, opacity| tint(Sprite::from_image(self.sprites.get(art).clone()), colour, opacity);
        let upright = |sprite, rect, depth| Some(Appearance { sprite, rect, angle: 0.0, depth });
        let colour_of = |mark| if mark == Mark::X { Palette::Cross } else { Palette::Nought };
        match part {
            Part::Cursor => upright(
                panel(Palette::Text, 1.0, radius + 3.0),
                layout.tile(self.pointed_at?).inflate(3.0),
                0.0,
            ),
            Part::Tile(tile) => {
                let opacity = if self.pointed_at == Some(tile) { 1.0 } else { PANEL_OPACITY };
                upright(panel(Palette::Panel, opacity, radius), layout.tile(tile), 1.0)
            }
            Part::Glow(tile) => {
                let opacity = if self.theme.has_scenery() { 0.3 } else { 0.0 };
                upright(picture(Art::Glow, colour_of(self.grid.mark(tile)?), opacity), layout.tile(tile), 1.5)
            }
            Part::Mark(tile) => {
                let mark = self.grid.mark(tile)?;
                let has_lost =
                    matches!(self.turn, Turn::Over(Outcome::Won { line, .. }) if !line.contains(&tile));
                let art = if mark == Mark::X { Art::Cross } else { Art::Nought };
                upright(
                    picture(art, colour_of(mark), if has_lost { 0.25 } else { 1.0 }),
                    layout.tile(tile),
                    2.0,
                )
            }
            Part::WinningLine => {
                let Turn::Over(Outcome::Won { line, .. }) = self.turn else { return None };
                let [from, middle, to] = line.map(|tile| layout.tile(tile).center());
                let size = Vec2::new(from.distance(to) * 1.38, layout.board.width() * 0.025);
                Some(Appearance {
                    sprite: panel(Palette::Text, 1.0, size.y * self.stage.scale / 2.0),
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
