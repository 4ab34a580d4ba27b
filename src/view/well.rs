//! The well, the panels and plates beside it, and its bars.

use bevy::{prelude::*, sprite::Anchor};

use super::{
    depth,
    field::Field,
    hud,
    place::{CAPTION, METER, Place, RIGHT, SIDE, WELL, centre},
    readouts::{self, Readouts},
    scenery::scenery_of_game,
    slicing::sliced,
};
use crate::{
    assets::{Art, CurrentTheme, Palette, Sprites, Theme},
    storage::Settings,
    ui::WASH,
};

/// Well under three a second.
const PULSE_MS: f32 = 900.0;
/// How near to white the rim is at its foot.
const RIM_SHINE: f32 = 0.6;
/// Of the panels for hold and previews. The scenery shows through a little.
const QUEUE_OPACITY: f32 = 0.85;
/// From the middles of a shape's cells.
const LIGHT_REACH: f32 = 2.6;
const RIM_SIDES: [Vec2; 3] = [Vec2::X, Vec2::NEG_X, Vec2::NEG_Y];

#[derive(Component, Clone, Copy)]
pub(super) enum WellPart {
    /// The strip of the rim that faces this way. A whole panel behind the well would be slow to draw in software.
    Rim(Vec2),
    /// The light that the same strip throws on the scenery.
    RimLight(Vec2),
    /// The rim's full colour, over a strip at the side. It fades out towards the foot, where the rim is pale.
    RimTint(Vec2),
    Well,
    /// Squares off the well's open end.
    Mouth,
    /// A thin line across that end.
    Brim,
    /// The light that the falling shape, or the lit one, throws around it.
    ShapeLight,
    /// What a match's garbage meter fills.
    MeterTrack,
    HoldPanel,
    NextPanel,
    /// This and the next are for text in the bright middle of a tall window's scenery.
    MainPlate,
    NamePlate,
    /// Behind the figures on this side of a replay's field, which stands higher than the scenery is dimmed.
    FiguresWash(Vec2),
    BannerPlate,
    ProgressTrack,
    ProgressBar,
    /// Where the best run was by now, on the bar.
    PaceMark,
    /// In the well, a task's ceiling, or the rows to clear to catch up with the best run.
    RowLine,
}

pub(super) fn spawn_well(parts: &mut ChildSpawnerCommands, place: &Place, sprites: &Sprites, theme: &Theme) {
    for side in RIM_SIDES {
        parts.spawn((WellPart::Rim(side), sliced(sprites, Art::Panel, place.cell * 0.3)));
    }
    for part in [WellPart::Well, WellPart::MeterTrack] {
        parts.spawn((part, sliced(sprites, Art::Panel, place.cell * 0.2)));
    }
    for part in [WellPart::HoldPanel, WellPart::NextPanel] {
        parts.spawn((part, sliced(sprites, Art::Panel, place.cell * 0.36)));
    }
    parts.spawn((WellPart::BannerPlate, sliced(sprites, Art::Slant, place.cell)));
    for part in [WellPart::ProgressTrack, WellPart::ProgressBar] {
        parts.spawn((part, sliced(sprites, Art::Panel, place.cell * 0.1)));
    }
    for part in [WellPart::Mouth, WellPart::Brim, WellPart::PaceMark, WellPart::RowLine] {
        parts.spawn((part, Sprite::default()));
    }
    if theme.has_scenery() {
        for side in RIM_SIDES {
            parts.spawn((WellPart::RimLight(side), sliced(sprites, Art::Wash, place.cell * 0.8)));
        }
        for side in [Vec2::X, Vec2::NEG_X] {
            parts.spawn((WellPart::FiguresWash(side), sliced(sprites, Art::Wash, place.cell * 3.0)));
            parts.spawn((
                WellPart::RimTint(side),
                Sprite { flip_y: true, ..Sprite::from_image(sprites.get(Art::Trail).clone()) },
            ));
        }
        parts.spawn((WellPart::ShapeLight, Sprite::from_image(sprites.get(Art::Glow).clone())));
        for part in [WellPart::MainPlate, WellPart::NamePlate] {
            parts.spawn((part, sliced(sprites, Art::Slant, place.cell)));
        }
    }
}

pub(super) fn spawn_grid(parts: &mut ChildSpawnerCommands, place: &Place, theme: &Theme, hairline: f32) {
    let colour = theme.colour(Palette::Well).mix(&theme.colour(Palette::Line), 0.3);
    let well = Vec2::new(WELL, place.rows.into()) * place.cell;
    let mut spawn_line = |from: Vec2, size: Vec2| {
        parts.spawn((Sprite::from_color(colour, size), Anchor::BOTTOM_LEFT, place.at(from, depth::GRID)));
    };
    for column in 1..WELL as u8 {
        spawn_line(Vec2::X * f32::from(column), Vec2::new(hairline, well.y));
    }
    for row in 1..place.rows {
        spawn_line(Vec2::Y * f32::from(row), Vec2::new(well.x, hairline));
    }
}

pub(super) fn sync_well(
    fields: Query<(&Field, &Place, &Readouts)>,
    mut parts: Query<(&WellPart, &ChildOf, &mut Sprite, &mut Transform, &mut Visibility)>,
    theme: CurrentTheme,
    settings: Res<Settings>,
) {
    for (&part, child_of, mut sprite, mut transform, mut visibility) in &mut parts {
        let Ok((field, place, readouts)) = fields.get(child_of.parent()) else { continue };
        let Some(cells) = part.cells(field, place, readouts).filter(|cells| !cells.is_empty()) else {
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        };
        visibility.set_if_neq(Visibility::Inherited);
        transform.set_if_neq(place.at(cells.center(), part.depth()));
        let colour = part.colour(field, &theme, settings.reduce_motion);
        let size = Some(cells.size() * place.cell);
        // A sliced sprite is cut up again whenever it is touched.
        if sprite.color != colour || sprite.custom_size != size {
            sprite.color = colour;
            sprite.custom_size = size;
        }
    }
}

impl WellPart {
    /// Its rectangle, if it is to be seen.
    fn cells(self, field: &Field, place: &Place, readouts: &Readouts) -> Option<Rect> {
        let game = &field.game;
        let well = Rect::new(0.0, 0.0, WELL, place.rows.into());
        let track = hud::progress_track(place, readouts);
        let along = |share: f32| track.min.x.lerp(track.max.x, share.clamp(0.0, 1.0));
        match self {
            Self::Rim(side) => {
                let outer = Rect { max: well.max + Vec2::X * 0.17, min: well.min - 0.17 };
                let away = side * (outer.size() - 0.7);
                Some(outer.intersect(Rect::from_corners(outer.min + away, outer.max + away)))
            }
            Self::RimLight(side) => {
                let lit = Self::Rim(side).cells(field, place, readouts)?.inflate(0.5);
                // Where two lights met, the corner would be twice as bright.
                let bottom = if side == Vec2::NEG_Y { lit.min.y } else { 0.1 };
                Some(Rect { min: lit.min.with_y(bottom), max: lit.max.min(well.max + Vec2::X) })
            }
            Self::RimTint(side) => {
                let x = well.center().x + side.x * (WELL / 2.0 + 0.08);
                Some(Rect::new(x - 0.09, 0.3, x + 0.09, well.max.y))
            }
            Self::Well => Some(Rect { max: well.max + Vec2::X * 0.06, min: well.min - 0.06 }),
            Self::Mouth => Some(Rect::new(-0.06, well.max.y - 0.25, WELL + 0.06, well.max.y)),
            Self::Brim => Some(Rect::new(-0.06, well.max.y - 0.07, WELL + 0.06, well.max.y)),
            Self::ShapeLight => Some(shining_shape(field)?.0.inflate(LIGHT_REACH)),
            Self::MeterTrack => {
                game.terms.mode.is_match().then(|| {
                    Rect::from_center_size(well.center().with_x(METER), Vec2::new(0.4, well.height()))
                })
            }
            Self::HoldPanel | Self::NextPanel if field.notes.hides_queue => None,
            Self::HoldPanel => game.rules.deal.hold.then(|| place.hold_panel()),
            Self::NextPanel => {
                let previews = game.rules.deal.previews;
                let last = place.preview_slot(previews.checked_sub(1)?.into(), previews);
                Some(Rect::new(
                    RIGHT,
                    last.min.y - 0.15,
                    RIGHT + place.panel_width(),
                    place.next_top().max(last.max.y + CAPTION),
                ))
            }
            Self::NamePlate => {
                let name = hud::name_corner(place);
                (place.is_narrow && field.notes.name.is_some())
                    .then(|| Rect::from_corners(name - Vec2::X * 0.4, name + Vec2::new(4.8, 1.15)))
            }
            Self::BannerPlate => field
                .notes
                .banner
                .as_ref()
                .map(|_| Rect::from_center_size(hud::over_well(place), Vec2::new(WELL + 0.6, 2.2))),
            Self::RowLine if let Some(rows) = field.notes.ceiling => Some(line_across(rows.into())),
            _ if field.notes.hides_figures => None,
            Self::FiguresWash(side) => {
                let middle = Vec2::new(WELL / 2.0 + side.x * (WELL + SIDE) / 2.0, 4.4);
                (!field.notes.is_own_game && !place.is_narrow && !place.is_in_match())
                    .then(|| Rect::from_center_size(middle, Vec2::new(SIDE + 6.0, 15.0)))
            }
            Self::MainPlate => {
                let corner = hud::main_corner(place);
                (place.is_narrow && readouts.main.is_some() && field.notes.title.is_none())
                    .then(|| Rect::from_corners(corner - Vec2::new(0.7, 0.0), corner + Vec2::new(8.2, 3.2)))
            }
            Self::ProgressTrack => readouts.progress.as_ref().map(|_| track),
            Self::ProgressBar => readouts
                .progress
                .as_ref()
                .map(|progress| Rect { max: track.max.with_x(along(progress.share)), ..track }),
            Self::PaceMark => {
                let x = along(readouts::share_of_lines(game, field.notes.best_lines?)?);
                Some(Rect::new(x - 0.05, track.min.y - 0.14, x + 0.05, track.max.y + 0.14))
            }
            Self::RowLine => {
                let behind =
                    field.notes.best_lines?.checked_sub(game.stats.lines).filter(|&lines| lines > 0)?;
                Some(line_across(behind.min(place.rows.into()) as f32))
            }
        }
    }

    fn colour(self, field: &Field, theme: &Theme, is_still: bool) -> Color {
        let with_warning = |usual: Palette, amount: f32| {
            let pulse = (field.game.clock.ms as f32 / PULSE_MS * std::f32::consts::TAU).sin();
            let amount = amount * if is_still { 1.0 } else { 0.8 + 0.2 * pulse };
            theme
                .colour(usual)
                .mix(&theme.colour(Palette::Danger), if field.is_in_danger() { amount } else { 0.0 })
        };
        let rim = || {
            let usual = match field.notes.name {
                Some((_, colour)) => colour,
                None if theme.has_scenery() => {
                    Palette::Rim(field.notes.scenery.unwrap_or_else(|| scenery_of_game(&field.game)))
                }
                None => Palette::Line,
            };
            with_warning(usual, 1.0)
        };
        match self {
            Self::Rim(_) if theme.has_scenery() => rim().mix(&theme.colour(Palette::Text), RIM_SHINE),
            Self::Rim(_) | Self::RimTint(_) => rim(),
            Self::Brim => rim().with_alpha(0.8),
            Self::ShapeLight => {
                shining_shape(field).map_or(Color::NONE, |(_, tint)| theme.colour(tint).with_alpha(0.16))
            }
            Self::RimLight(_) => rim().with_alpha(0.16),
            Self::Well | Self::Mouth => with_warning(Palette::Well, 0.09),
            Self::MeterTrack | Self::HoldPanel | Self::NextPanel => {
                theme.colour(Palette::Panel).with_alpha(QUEUE_OPACITY)
            }
            Self::BannerPlate => theme.colour(Palette::Panel),
            Self::FiguresWash(_) => {
                theme.colour(Palette::Shade(scenery_of_game(&field.game))).with_alpha(0.6)
            }
            Self::MainPlate | Self::NamePlate => {
                theme.colour(Palette::Shade(scenery_of_game(&field.game))).with_alpha(WASH)
            }
            Self::ProgressTrack => theme.colour(Palette::Line),
            Self::ProgressBar => theme.colour(Palette::Accent),
            Self::PaceMark => theme.colour(Palette::Text),
            Self::RowLine => theme.colour(Palette::Danger).with_alpha(0.8),
        }
    }

    fn depth(self) -> f32 {
        match self {
            Self::FiguresWash(_) | Self::MainPlate | Self::NamePlate => depth::WASH,
            Self::RimLight(_) => depth::RIM_LIGHT,
            Self::ShapeLight => depth::SHAPE_LIGHT,
            Self::BannerPlate => depth::BANNER_PLATE,
            Self::Rim(_) => depth::BORDER,
            Self::RimTint(_) => depth::RIM_TINT,
            Self::ProgressBar => depth::GRID,
            Self::Brim | Self::PaceMark | Self::RowLine => depth::TEXT,
            Self::Well
            | Self::Mouth
            | Self::MeterTrack
            | Self::HoldPanel
            | Self::NextPanel
            | Self::ProgressTrack => depth::PANEL,
        }
    }
}

/// The bounds of its cells' middles, and the colour of its light.
fn shining_shape(field: &Field) -> Option<(Rect, Palette)> {
    let Field { game, notes, .. } = field;
    let (cells, tint) = match (&notes.tag, game.falling.0) {
        _ if notes.hides_blocks => return None,
        (Some((_, tint)), _) => (notes.lit.clone(), *tint),
        (None, Some(shape)) => (shape.cells().into(), Palette::Block(shape.colour)),
        (None, None) => return None,
    };
    let bounds = cells.into_iter().map(centre).fold(Rect::EMPTY, |bounds, point| bounds.union_point(point));
    Some((bounds, tint))
}

fn line_across(rows: f32) -> Rect {
    Rect::new(0.0, rows - 0.04, WELL, rows + 0.04)
}
