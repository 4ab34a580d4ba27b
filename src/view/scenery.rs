//! The picture behind everything. It follows the page, and fades from one to the next.

use bevy::prelude::*;

use super::{depth, slicing::sliced};
use crate::{
    assets::{Art, CurrentTheme, Look, Palette, Scenery, Sprites},
    playfield::Snapshot,
    rules::{Goal, LevelBy, ModeValues, Ranking, RuleSet},
    ui::{Animator, Page, Stage},
};

/// A window of another shape than the picture shows the part around here, in shares of its size.
const MIDDLE: Vec2 = Vec2::new(0.5, 0.52);
/// A tall window shows so little of a wide picture that it looks towards the sun.
const SUNWARDS: Vec2 = Vec2::new(0.62, 0.52);
/// In a tall window a wide picture takes this share of the height, so that its sky shows above the well.
const TALL_SHARE: f32 = 0.43;
/// A tall picture's height to its width, and the share of it down to where it is dark enough for the callouts.
const TALL_SHAPE: f32 = 2.16;
const TALL_SKY: f32 = 0.145;
const LEVELS_A_SCENE: u32 = 3;

/// The scenery that a mode starts in, by what it does.
pub(crate) fn scenery_of_mode(mode: &ModeValues, rules: &RuleSet) -> Scenery {
    match mode.goal_under(rules) {
        Goal::Rounds(_) | Goal::Milliseconds(_) => Scenery::MATCH,
        _ if mode.is_sprint() => Scenery::SPRINT,
        _ if mode.ranking() == Ranking::Survival => Scenery::STUDY,
        _ if mode.has_garbage() => Scenery::DIG,
        _ if !mode.tools.is_empty() => Scenery::STUDY,
        _ if rules.clears.is_none() => Scenery::OLD_RULES,
        _ => Scenery::HOME,
    }
}

pub(crate) fn scenery_of_game(game: &Snapshot) -> Scenery {
    let Scenery(first) = scenery_of_mode(&game.terms.mode, &game.rules);
    Scenery(first + (levels_gained(game) / LEVELS_A_SCENE) as usize)
}

/// Where every shape is a level, a section of 100 counts for as much as a scene.
pub(super) fn levels_gained(game: &Snapshot) -> u32 {
    let gained = game.level.0.saturating_sub(game.terms.starting_level);
    if game.rules.level.by == LevelBy::Shapes { gained / 100 * LEVELS_A_SCENE } else { gained }
}

/// The part of a picture that covers a shape of this width to its height, around a point in shares of its size.
pub(crate) fn crop(picture: Vec2, aspect: f32, around: Vec2) -> Rect {
    let size = Vec2::new(picture.x.min(picture.y * aspect), picture.y.min(picture.x / aspect));
    let corner = (picture * around - size / 2.0).clamp(Vec2::ZERO, picture - size);
    Rect::from_corners(corner, corner + size)
}

/// One of the sprites that the scenery is made of. It is changed only when it is to look different.
#[derive(Component, Default)]
pub(crate) struct SceneryPart;

/// While one is fading in, the one before it lies beneath.
#[derive(Component)]
#[require(SceneryPart)]
pub(super) struct Backdrop {
    progress: f32,
    is_latest: bool,
    shape: PictureShape,
}

impl Backdrop {
    /// Whether it is a tall picture, and has its peaks this many logical pixels below the window's top.
    pub(super) fn has_peaks_at(&self, down: f32, stage: &Stage) -> bool {
        let window = stage.size * stage.scale;
        self.is_latest
            && self.shape == PictureShape::Tall
            && down >= TALL_SKY * window.y.max(TALL_SHAPE * window.x)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum PictureShape {
    Wide,
    /// Drawn for a phone.
    Tall,
}

impl PictureShape {
    /// What it covers of the window, in logical pixels.
    fn size(self, stage: &Stage) -> Vec2 {
        let share = if stage.is_tall && self == Self::Wide { TALL_SHARE } else { 1.0 };
        stage.size * stage.scale * Vec2::new(1.0, share)
    }

    /// The part of a picture that is shown on this stage.
    fn crop(self, picture: Vec2, stage: &Stage) -> Rect {
        let size = self.size(stage);
        let part = crop(
            picture,
            size.x / size.y,
            if stage.is_tall && self == Self::Wide { SUNWARDS } else { MIDDLE },
        );
        match self {
            Self::Wide => part,
            Self::Tall => part.translate(Vec2::NEG_Y * part.min.y),
        }
    }
}

pub(super) fn change_scenery(
    scenery: Single<&Scenery, With<Page>>,
    look: Res<Look>,
    images: Res<Assets<Image>>,
    server: Res<AssetServer>,
    mut backdrops: Query<(Entity, &mut Backdrop, &Sprite)>,
    mut commands: Commands,
) {
    let Some(wide) = scenery.among(&look.scenery) else {
        for (entity, ..) in &backdrops {
            commands.entity(entity).despawn();
        }
        return;
    };
    let (wanted, shape) =
        match look.tall_picture(**scenery).filter(|&tall| !server.load_state(tall).is_failed()) {
            Some(tall) => (tall, PictureShape::Tall),
            None => (wide, PictureShape::Wide),
        };
    let is_up = backdrops.iter().any(|(_, backdrop, sprite)| backdrop.is_latest && sprite.image == *wanted);
    if is_up || !images.contains(wanted) {
        return;
    }
    for (entity, mut backdrop, _) in &mut backdrops {
        if !backdrop.is_latest {
            commands.entity(entity).despawn();
        }
        *backdrop = Backdrop { progress: 1.0, is_latest: false, ..*backdrop };
    }
    let progress = if backdrops.is_empty() { 1.0 } else { 0.0 };
    let mut backdrop = commands.spawn((
        Name::new("Scenery"),
        Backdrop { progress, is_latest: true, shape },
        Sprite::from_image(wanted.clone()),
    ));
    if shape == PictureShape::Wide {
        backdrop.with_child((Ground(**scenery), Sprite::default()));
    }
}

pub(super) fn fade_scenery(
    mut backdrops: Query<(Entity, &mut Backdrop, &mut Sprite, &mut Transform)>,
    images: Res<Assets<Image>>,
    stage: Res<Stage>,
    theme: CurrentTheme,
    mut animator: Animator,
    mut commands: Commands,
) {
    let is_fading = backdrops.iter().any(|(_, backdrop, ..)| backdrop.progress < 1.0);
    for (entity, mut backdrop, mut sprite, mut transform) in &mut backdrops {
        if !backdrop.is_latest && !is_fading {
            commands.entity(entity).despawn();
        }
        let opacity = animator.advance(&mut backdrop.progress, theme.motion.scenery_ms);
        let size = backdrop.shape.size(&stage);
        let rect = images.get(&sprite.image).map(|image| backdrop.shape.crop(image.size_f32(), &stage));
        if sprite.color.alpha() != opacity || sprite.custom_size != Some(size) || sprite.rect != rect {
            sprite.color.set_alpha(opacity);
            sprite.custom_size = Some(size);
            sprite.rect = rect;
        }
        let depth = depth::SCENERY - if backdrop.is_latest { 0.0 } else { 1.0 };
        transform.set_if_neq(Transform::from_xyz(size.x / 2.0, -size.y / 2.0, depth));
    }
}

/// In a tall window a wide picture's foot fades into its scene's shade, which fills the rest of the window.
#[derive(Component)]
#[require(SceneryPart)]
pub(super) struct Ground(Scenery);

pub(super) fn place_ground(
    mut grounds: Query<(&Ground, &ChildOf, &mut Sprite, &mut Transform, &mut Visibility)>,
    backdrops: Query<&Sprite, (With<Backdrop>, Without<Ground>)>,
    stage: Res<Stage>,
    theme: CurrentTheme,
    sprites: Res<Sprites>,
) {
    let window = stage.size * stage.scale;
    let picture = PictureShape::Wide.size(&stage);
    let feather = picture.y * 0.25;
    let size = Vec2::new(window.x, window.y - picture.y) + 2.0 * feather;
    for (&Ground(scenery), child_of, mut sprite, mut transform, mut visibility) in &mut grounds {
        visibility.set_if_neq(if stage.is_tall { Visibility::Inherited } else { Visibility::Hidden });
        let opacity = backdrops.get(child_of.parent()).map_or(1.0, |backdrop| backdrop.color.alpha());
        // A little lighter than the shade, so that panels show on it.
        let color =
            theme.colour(Palette::Shade(scenery)).mix(&theme.colour(Palette::Line), 0.2).with_alpha(opacity);
        if sprite.color != color || sprite.custom_size != Some(size) {
            *sprite = Sprite { color, custom_size: Some(size), ..sliced(&sprites, Art::Wash, feather) };
            transform.translation = Vec3::new(0.0, -window.y / 2.0, 0.5);
        }
    }
}
