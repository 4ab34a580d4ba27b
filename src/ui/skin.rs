//! Which picture, and which part of it, draws a block.

use bevy::prelude::*;

use super::joins::Joins;
use crate::{
    assets::{Art, Look, SKIN_TILES, Sprites, was_loaded},
    rules::Colour,
    shell::Frame,
    storage::Settings,
};

/// The share of an atlas's tile, on each side, that only pads it against its neighbours.
const MARGIN: f32 = 1.0 / 16.0;
const TILES_A_SHEET: u32 = 24;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Skin>();
    let may_differ =
        resource_changed::<Look>.or_eager(resource_changed::<Settings>).or_eager(was_loaded::<Image>);
    app.add_systems(Update, follow_look.in_set(Frame::Draw).run_if(may_differ));
}

/// In the order of an atlas's sheets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layer {
    /// Tinted with the block's colour.
    Body,
    /// Light and shade over the body, not tinted.
    Shine,
    Ghost,
}

#[derive(Resource, Clone, Default, PartialEq)]
pub(crate) struct Skin {
    /// The chosen picture, and its size. A square one is a single tile.
    picture: Option<(Handle<Image>, UVec2)>,
    has_tile_ghost: bool,
    has_patterns: bool,
}

/// A picture, or a part of one.
#[derive(Clone, PartialEq)]
pub(crate) struct Tile {
    pub image: Handle<Image>,
    pub rect: Option<Rect>,
}

impl Skin {
    pub(crate) fn has_shine(&self) -> bool {
        !self.has_patterns && self.picture.as_ref().is_some_and(|(_, size)| size.x != size.y)
    }

    pub(crate) fn tile(&self, layer: Layer, colour: Colour, joins: Joins, sprites: &Sprites) -> Option<Tile> {
        let whole = |image: &Handle<Image>| Some(Tile { image: image.clone(), rect: None });
        let is_own_ghost = layer == Layer::Ghost && self.has_tile_ghost;
        match (&self.picture, layer) {
            (Some((image, size)), _) if self.has_shine() && !is_own_ghost => {
                let index = layer as u32 * TILES_A_SHEET + joins.tile(colour);
                let side = size.x as f32 / SKIN_TILES.x as f32;
                let corner = UVec2::new(index % SKIN_TILES.x, index / SKIN_TILES.x).as_vec2() * side;
                let rect = Rect::from_corners(corner, corner + side).inflate(-side * MARGIN);
                Some(Tile { image: image.clone(), rect: Some(rect) })
            }
            (_, Layer::Shine) => None,
            (_, Layer::Ghost) => whole(sprites.get(Art::Ghost)),
            _ if self.has_patterns => whole(sprites.get(Art::pattern(colour))),
            (Some((image, _)), Layer::Body) => whole(image),
            (None, Layer::Body) => whole(sprites.get(Art::Block)),
        }
    }
}

fn follow_look(look: Res<Look>, settings: Res<Settings>, images: Res<Assets<Image>>, mut skin: ResMut<Skin>) {
    // The last skin stays until the next has loaded.
    let picture = look.skin.as_ref().and_then(|handle| match images.get(handle) {
        Some(image) => Some((handle.clone(), image.size())),
        None => skin.picture.clone(),
    });
    skin.set_if_neq(Skin { picture, has_tile_ghost: look.has_tile_ghost, has_patterns: settings.patterns });
}
