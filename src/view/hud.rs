//! The text around a well: captions, figures and the countdown.

use bevy::{prelude::*, sprite::Anchor};

use super::{
    depth,
    field::Field,
    place::{CAPTION, LEFT, PANEL, Place, RIGHT, SIDE, WELL},
    readouts::{self, Readouts},
};
use crate::{
    assets::Palette,
    text::{Phrase, say},
    ui::{Face, Lettering, Localized, Paint},
};

/// The height of a figure with its name, in cells.
pub(super) const FIGURE_PITCH: f32 = 1.7;
const MOST_SMALL_LINES: usize = 3;
/// Small text grows a little towards this many logical pixels, to stay legible in a small window.
const LEGIBLE: f32 = 10.0;

#[derive(Component, Clone, Copy)]
pub(super) enum Readout {
    Hold,
    Next,
    SideName(usize),
    SideValue(usize),
    SmallLine(usize),
    MainName,
    MainValue,
    Remark,
    Progress,
    Name,
    Countdown,
    Banner,
}

/// `size` and `most_width` are in cells.
pub(super) fn lettering(place: &Place, face: Face, size: f32, most_width: f32) -> Lettering {
    let wanted = size * place.cell;
    Lettering::new(face, wanted.max(LEGIBLE.min(wanted * 1.4))).within(most_width * place.cell)
}

pub(super) fn most_side_figures(place: &Place) -> usize {
    if place.is_narrow { 4 } else { 6 }
}

pub(super) fn name_corner(place: &Place) -> Vec2 {
    Vec2::new(0.3, f32::from(place.rows) + if place.is_narrow { 2.6 } else { 0.4 })
}

/// The middle of the countdown and of a banner.
pub(super) fn over_well(place: &Place) -> Vec2 {
    Vec2::new(WELL / 2.0, f32::from(place.rows) * 0.66)
}

/// The bottom-left corner of the main figure.
fn main_corner(place: &Place) -> Vec2 {
    if place.is_narrow {
        Vec2::new(0.0, place.top() + 2.5)
    } else if place.is_mirrored {
        Vec2::new(LEFT - SIDE + 1.2, 2.0)
    } else {
        Vec2::new(RIGHT + 0.1, 2.0)
    }
}

pub(super) fn progress_track(place: &Place) -> Rect {
    let corner =
        if place.is_narrow { Vec2::new(0.0, place.top() + 2.25) } else { Vec2::new(RIGHT + 0.1, 0.75) };
    Rect::from_corners(corner, corner + Vec2::new(SIDE - 0.2, 0.2))
}

/// What the main figure and the lines around it take up, if there are any.
pub(super) fn main_block(place: &Place, readouts: &Readouts) -> Option<Rect> {
    let corner = main_corner(place);
    match (place.is_narrow, &readouts.main) {
        (true, None) => None,
        (true, Some(_)) => Some(Rect::new(-2.0, corner.y - 0.3, RIGHT + PANEL + 2.0, corner.y + 4.0)),
        (false, None) if readouts.small_lines.is_empty() => None,
        (false, _) => {
            let lines = readouts.small_lines.len() as f32;
            let bottom = if readouts.main.is_some() { 0.1 } else { 4.7 };
            Some(Rect::new(
                corner.x,
                bottom,
                corner.x + SIDE - 0.2,
                4.2 + 0.62 * lines + 0.4 * lines.min(1.0),
            ))
        }
    }
}

pub(super) fn spawn_hud(parts: &mut ChildSpawnerCommands, place: &Place) {
    let mut spawn = |readout: Readout, anchor: Anchor, at: Vec2, face: Face, size: f32, most_width: f32| {
        let depth =
            if matches!(readout, Readout::Countdown | Readout::Banner) { depth::BANNER } else { depth::TEXT };
        let lettering = lettering(place, face, size, most_width);
        parts.spawn((
            readout,
            Text2d::default(),
            lettering,
            Paint::solid(Palette::Text),
            anchor,
            place.snapped_at(at, depth),
        ));
    };
    let (anchor, x, width) = if place.is_narrow {
        (Anchor::BOTTOM_CENTER, RIGHT + PANEL / 2.0, PANEL - 0.2)
    } else if place.is_mirrored {
        (Anchor::BOTTOM_LEFT, RIGHT + 0.1, SIDE - 0.2)
    } else {
        (Anchor::BOTTOM_RIGHT, LEFT - 0.1, SIDE - 0.2)
    };
    for index in 0..most_side_figures(place) {
        let y = FIGURE_PITCH * index as f32;
        spawn(Readout::SideValue(index), anchor, Vec2::new(x, y - 0.1), Face::Figure, 0.96, width);
        spawn(Readout::SideName(index), anchor, Vec2::new(x, y + 1.0), Face::Caption, 0.38, width);
    }
    let caption_over = |x: f32, top: f32| Vec2::new(x, top - CAPTION * 0.58);
    let hold = place.hold_panel();
    spawn(
        Readout::Hold,
        Anchor::CENTER,
        caption_over(hold.center().x, hold.max.y),
        Face::Caption,
        0.42,
        PANEL,
    );
    spawn(
        Readout::Next,
        Anchor::CENTER,
        caption_over(RIGHT + PANEL / 2.0, place.next_top()),
        Face::Caption,
        0.42,
        PANEL,
    );
    spawn(Readout::Name, Anchor::BOTTOM_LEFT, name_corner(place), Face::Heading, 0.92, 4.4);

    let main = main_corner(place);
    let main_width = if place.is_narrow { 5.6 } else { SIDE - 0.2 };
    spawn(Readout::MainName, Anchor::BOTTOM_LEFT, main + Vec2::Y * 1.7, Face::Caption, 0.42, main_width);
    spawn(Readout::MainValue, Anchor::BOTTOM_LEFT, main, Face::Figure, 1.5, main_width);
    let [remark, progress] = if place.is_narrow {
        [main + Vec2::new(5.8, 0.8), main + Vec2::new(5.8, 0.15)]
    } else {
        [main.with_y(1.25), main.with_y(0.0)]
    };
    spawn(Readout::Remark, Anchor::BOTTOM_LEFT, remark, Face::Strong, 0.5, SIDE);
    spawn(Readout::Progress, Anchor::BOTTOM_LEFT, progress, Face::Strong, 0.44, SIDE);
    if !place.is_narrow {
        for index in 0..MOST_SMALL_LINES {
            let at = main.with_y(4.7 + 0.62 * index as f32);
            spawn(Readout::SmallLine(index), Anchor::BOTTOM_LEFT, at, Face::Strong, 0.45, SIDE);
        }
    }

    spawn(Readout::Countdown, Anchor::CENTER, over_well(place), Face::Figure, 4.0, WELL);
    spawn(Readout::Banner, Anchor::CENTER, over_well(place), Face::Heading, 1.4, WELL - 1.0);
}

pub(super) fn sync_hud(
    fields: Query<(&Field, &Readouts)>,
    mut texts: Query<(&Readout, &ChildOf, &mut Localized, &mut Paint)>,
) {
    for (readout, child_of, mut text, mut paint) in &mut texts {
        let Ok((field, readouts)) = fields.get(child_of.parent()) else { continue };
        let (phrase, colour) = readout.says(field, readouts).unwrap_or((Phrase::default(), paint.role));
        text.set_if_neq(Localized(phrase));
        paint.set_if_neq(Paint::solid(colour));
    }
}

impl Readout {
    fn says(self, field: &Field, readouts: &Readouts) -> Option<(Phrase, Palette)> {
        let Field { game, notes, .. } = field;
        let dim = |phrase: &Phrase| Some((phrase.clone(), Palette::Dim));
        let bright = |phrase: &Phrase| Some((phrase.clone(), Palette::Text));
        match self {
            Self::Hold => game.rules.deal.hold.then(|| (say!("field-hold"), Palette::Dim)),
            Self::Next => (game.rules.deal.previews > 0).then(|| (say!("field-next"), Palette::Dim)),
            Self::Countdown => bright(&readouts::countdown_number(game)?.into()),
            Self::Banner => notes.banner.clone(),
            Self::Name => notes.name.clone(),
            _ if notes.hides_figures => None,
            Self::SideName(index) => dim(&readouts.side.get(index)?.0),
            Self::SideValue(index) => bright(&readouts.side.get(index)?.1),
            Self::SmallLine(index) => dim(readouts.small_lines.iter().rev().nth(index)?),
            Self::MainName => dim(&readouts.main.as_ref()?.0),
            Self::MainValue => bright(&readouts.main.as_ref()?.1),
            Self::Remark => notes.remark.clone(),
            Self::Progress => dim(&readouts.progress.as_ref()?.words),
        }
    }
}
