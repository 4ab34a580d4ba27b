//! The well, the panels beside it and its bars.

use bevy::{prelude::*, sprite::Anchor};

use super::{
    depth,
    field::Field,
    place::{GAP, Place, SIDE, WELL},
    readouts,
};
use crate::{
    assets::{CurrentTheme, Palette, Theme},
    ui::Style,
};

/// The well warns when the stack is within this many rows of its top.
const DANGER_ROWS: usize = 4;

#[derive(Component, Clone, Copy)]
pub(super) enum WellPart {
    /// The strip of the border that faces this way. A whole panel behind the well would be slow to draw in software.
    Border(Vec2),
    Well,
    HoldPanel,
    NextPanel,
    PendingGarbage,
    /// The part of the pending garbage that can enter now.
    ReadyGarbage,
    ProgressTrack,
    ProgressBar,
}

pub(super) fn spawn_well(parts: &mut ChildSpawnerCommands, place: &Place, style: &Style) {
    for side in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        parts.spawn((WellPart::Border(side), style.rounded_panel(place.cell * 0.3)));
    }
    for part in [WellPart::Well, WellPart::HoldPanel, WellPart::NextPanel] {
        parts.spawn((part, style.rounded_panel(place.cell * 0.24)));
    }
    for part in
        [WellPart::PendingGarbage, WellPart::ReadyGarbage, WellPart::ProgressTrack, WellPart::ProgressBar]
    {
        parts.spawn((part, Sprite::default()));
    }
    spawn_grid(parts, place, style);
}

fn spawn_grid(parts: &mut ChildSpawnerCommands, place: &Place, style: &Style) {
    let colour = style.colour(Palette::Well).mix(&style.colour(Palette::Line), 0.35);
    let well = Vec2::new(WELL, place.rows.into()) * place.cell;
    let hairline = style.stage.hairline();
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
    fields: Query<(&Field, &Place)>,
    mut parts: Query<(&WellPart, &ChildOf, &mut Sprite, &mut Transform, &mut Visibility)>,
    theme: CurrentTheme,
) {
    for (&part, child_of, mut sprite, mut transform, mut visibility) in &mut parts {
        let Ok((field, place)) = fields.get(child_of.parent()) else { continue };
        let Some(cells) = part.cells(field, place).filter(|cells| !cells.is_empty()) else {
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        };
        visibility.set_if_neq(Visibility::Inherited);
        transform.set_if_neq(place.at(cells.center(), part.depth()));
        let colour = part.colour(field, place, &theme);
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
    fn cells(self, field: &Field, place: &Place) -> Option<Rect> {
        let game = &field.game;
        let well = Rect::new(0.0, 0.0, WELL, place.rows.into());
        let meter = |rows: u32| Rect::new(-0.52, 0.0, -0.24, rows.min(place.rows.into()) as f32);
        let bar = |share: f32| Rect::new(WELL + GAP, 0.7, WELL + GAP + SIDE * share.clamp(0.0, 1.0), 0.9);
        match self {
            Self::Border(side) => {
                let outer = well.inflate(0.14);
                let away = side * (outer.size() - 0.7);
                Some(outer.intersect(Rect::from_corners(outer.min + away, outer.max + away)))
            }
            Self::Well => Some(well.inflate(0.07)),
            Self::HoldPanel => game.rules.deal.hold.then(|| place.hold_panel()),
            Self::NextPanel => {
                let previews = game.rules.deal.previews;
                let last = place.preview_slot(previews.checked_sub(1)?.into(), previews);
                let slots = place.preview_slot(0, previews).union(last);
                Some(Rect::from_center_size(slots.center(), slots.size() + Vec2::Y * 0.4))
            }
            Self::PendingGarbage => Some(meter(game.garbage.rows())),
            Self::ReadyGarbage => Some(meter(game.garbage.rows_ready_by(game.clock.tick))),
            Self::ProgressTrack | Self::ProgressBar if field.notes.hides_figures => None,
            Self::ProgressTrack => readouts::progress(game).map(|_| bar(1.0)),
            Self::ProgressBar => readouts::progress(game).map(|progress| bar(progress.share)),
        }
    }

    fn colour(self, field: &Field, place: &Place, theme: &Theme) -> Color {
        let with_warning = |usual: Palette, amount: f32| {
            let is_high = field.game.board.stack_height() + DANGER_ROWS > place.rows.into();
            let amount = if is_high && field.game.phase.is_live() { amount } else { 0.0 };
            theme.colour(usual).mix(&theme.colour(Palette::Danger), amount)
        };
        match self {
            Self::Border(_) => with_warning(Palette::Line, 0.8),
            Self::Well => with_warning(Palette::Well, 0.07),
            Self::HoldPanel | Self::NextPanel => theme.colour(Palette::Panel),
            Self::PendingGarbage => theme.colour(Palette::Caution),
            Self::ReadyGarbage => theme.colour(Palette::Danger),
            Self::ProgressTrack => theme.colour(Palette::Line),
            Self::ProgressBar => theme.colour(Palette::Accent),
        }
    }

    fn depth(self) -> f32 {
        match self {
            Self::Border(_) => depth::BORDER,
            Self::ReadyGarbage | Self::ProgressBar => depth::GRID,
            _ => depth::PANEL,
        }
    }
}
