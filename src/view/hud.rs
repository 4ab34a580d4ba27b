//! The text around a well: captions, figures and the countdown.

use bevy::{prelude::*, sprite::Anchor};

use super::{
    depth,
    field::Field,
    place::{CAPTION, Naming, Place, RIGHT, SIDE, WELL},
    readouts::{self, Readouts},
};
use crate::{
    assets::Palette,
    text::{Phrase, say},
    ui::{Face, Lettering, Localized, Paint, figures::dotted},
};

/// The side figures that are large. Any more are small, and a narrow field has none of those.
const LARGE_FIGURES: usize = 4;
/// In a match, and in a narrow field.
const FEWER_FIGURES: usize = 3;
const SMALL_FIGURES: usize = 4;
/// The heights of a large figure with its name, and of a small one, in cells.
const LARGE_PITCH: f32 = 2.15;
/// In a narrow field there is room for a bar under each.
const NARROW_PITCH: f32 = 2.4;
/// Where the lowest of them stands.
const NARROW_FOOT: f32 = 0.3;
/// That of a large figure with its name beside it, as a match has them.
const INLINE_PITCH: f32 = 1.52;
const INLINE_NAME: f32 = 0.45;
/// The share of a text's size that lies under its baseline.
const DESCENT: f32 = 0.3;
const SMALL_PITCH: f32 = 0.66;
/// The width of a column of figures.
const COLUMN: f32 = SIDE - 0.2;
/// Small text grows a little towards this many logical pixels, to stay legible in a small window.
const LEGIBLE: f32 = 10.0;

#[derive(Component, Clone, Copy)]
pub(super) enum Readout {
    Hold,
    Next,
    SideName(usize),
    SideValue(usize),
    ExtraName(usize),
    ExtraValue(usize),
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

pub(super) fn name_corner(place: &Place) -> Vec2 {
    if place.is_bare {
        return Vec2::new(0.0, -1.6);
    }
    if place.is_narrow {
        return Vec2::new(0.1, f32::from(place.rows) + 2.6);
    }
    // A long one runs outwards from beside the well, where no shape can cover it.
    let x = match (place.naming, place.is_mirrored) {
        (Naming::Long, false) => place.left,
        (Naming::Long, true) => RIGHT,
        (_, false) => 0.0,
        (_, true) => WELL - 0.1,
    };
    Vec2::new(x, f32::from(place.rows) + 0.4)
}

/// The middle of the countdown and of a banner.
pub(super) fn over_well(place: &Place) -> Vec2 {
    Vec2::new(WELL / 2.0, f32::from(place.rows) * 0.66)
}

/// The bottom-left corner of the main figure.
pub(super) fn main_corner(place: &Place) -> Vec2 {
    if place.is_narrow {
        Vec2::new(0.0, place.top() + place.headroom.min(8.5) - 3.7)
    } else if place.is_mirrored {
        Vec2::new(place.left - COLUMN, 1.8)
    } else {
        Vec2::new(RIGHT + 0.1, 1.8)
    }
}

/// In a narrow field it has no words of its own, and lies under the figure that it measures.
pub(super) fn progress_track(place: &Place, readouts: &Readouts) -> Rect {
    if place.is_narrow
        && let Some(index) = readouts.measured_figure().filter(|&index| index < FEWER_FIGURES)
    {
        let y = NARROW_FOOT + NARROW_PITCH * index as f32 - 0.42;
        Rect::new(RIGHT + 0.35, y, RIGHT + place.panel_width() - 0.35, y + 0.15)
    } else if place.is_narrow {
        let corner = main_corner(place);
        Rect::from_corners(corner + Vec2::new(0.05, -0.14), corner + Vec2::new(5.6, 0.02))
    } else {
        Rect::new(RIGHT + 0.1, 0.75, RIGHT + 0.1 + COLUMN, 0.95)
    }
}

/// Spawns a field's texts. Its lengths are in cells.
struct Writer<'a, 'w> {
    parts: &'a mut ChildSpawnerCommands<'w>,
    place: &'a Place,
}

impl Writer<'_, '_> {
    fn write(&mut self, readout: Readout, anchor: Anchor, at: Vec2, face: Face, size: f32, most_width: f32) {
        let is_over_blocks = matches!(readout, Readout::Countdown | Readout::Banner);
        self.parts.spawn((
            readout,
            Text2d::default(),
            lettering(self.place, face, size, most_width),
            Paint::solid(Palette::Text),
            anchor,
            self.place.snapped_at(at, if is_over_blocks { depth::BANNER } else { depth::TEXT }),
        ));
    }

    /// A name at the left of a column and its value at the right.
    fn small_figure(&mut self, name: Readout, value: Readout, corner: Vec2) {
        self.write(name, Anchor::BOTTOM_LEFT, corner, Face::Strong, 0.47, COLUMN - 1.3);
        self.write(value, Anchor::BOTTOM_RIGHT, corner + Vec2::X * COLUMN, Face::Figure, 0.55, 1.25);
    }

    fn side_figures_under_previews(&mut self) {
        let panel = self.place.panel_width();
        for index in 0..FEWER_FIGURES {
            let foot = Vec2::new(RIGHT + panel / 2.0, NARROW_FOOT + NARROW_PITCH * index as f32);
            self.stacked_figure(index, Anchor::BOTTOM_CENTER, foot, 1.0, panel - 0.5);
        }
    }

    fn side_figures_beside(&mut self) {
        let right = self.place.left - 0.3;
        for index in 0..LARGE_FIGURES {
            self.stacked_figure(
                index,
                Anchor::BOTTOM_RIGHT,
                Vec2::new(right, LARGE_PITCH * index as f32),
                1.15,
                COLUMN,
            );
        }
        for line in 0..SMALL_FIGURES {
            let index = LARGE_FIGURES + line;
            let y = LARGE_PITCH * LARGE_FIGURES as f32 + 0.15 + SMALL_PITCH * line as f32;
            self.small_figure(
                Readout::SideName(index),
                Readout::SideValue(index),
                Vec2::new(right - COLUMN, y),
            );
        }
    }

    /// A side figure under its name.
    fn stacked_figure(&mut self, index: usize, anchor: Anchor, foot: Vec2, size: f32, width: f32) {
        self.write(
            Readout::SideName(index),
            anchor,
            foot + Vec2::Y * (size - 0.05),
            Face::Caption,
            0.43,
            width,
        );
        self.write(Readout::SideValue(index), anchor, foot - Vec2::Y * 0.2, Face::Figure, size, width);
    }

    /// Three large ones on the field's outer side, one over the panel there, and one under hold.
    fn match_figures(&mut self) {
        let place = self.place;
        let right = if place.is_mirrored { RIGHT + 0.85 + COLUMN } else { place.left - 0.12 };
        for index in 0..FEWER_FIGURES {
            self.inline_figure(index, Vec2::new(right, INLINE_PITCH * index as f32 - 0.15), 1.15);
        }
        let hold = place.hold_panel();
        let over_panel = if place.is_mirrored { RIGHT + hold.width() + 0.65 } else { hold.max.x };
        let fourth = match place.naming {
            // The name stands over the panel.
            Naming::Long => Vec2::new(right, INLINE_PITCH * FEWER_FIGURES as f32),
            Naming::Short | Naming::Unnamed => Vec2::new(over_panel - 0.08, place.top() + 0.54),
        };
        self.inline_figure(FEWER_FIGURES, fourth, 0.66);
        self.inline_figure(FEWER_FIGURES + 1, Vec2::new(hold.max.x - 0.08, hold.min.y - 0.9), 0.52);
    }

    /// A side figure that ends at `foot`, with its name to its left.
    fn inline_figure(&mut self, index: usize, foot: Vec2, size: f32) {
        let width = 2.5 * size;
        self.write(Readout::SideValue(index), Anchor::BOTTOM_RIGHT, foot, Face::Figure, size, width);
        let drawn = |size| lettering(self.place, Face::Figure, size, width).size / self.place.cell;
        let name = foot + Vec2::new(-width - 0.08, DESCENT * (drawn(size) - drawn(INLINE_NAME)));
        self.write(Readout::SideName(index), Anchor::BOTTOM_RIGHT, name, Face::Caption, INLINE_NAME, 1.5);
    }

    fn main_figure_above(&mut self) {
        let corner = main_corner(self.place);
        self.write(Readout::MainName, Anchor::BOTTOM_LEFT, corner + Vec2::Y * 2.05, Face::Caption, 0.46, 9.0);
        self.write(Readout::MainValue, Anchor::BOTTOM_LEFT, corner, Face::Figure, 1.8, 7.0);
        let panel = self.place.panel_width();
        let over_figures = Vec2::new(RIGHT + panel / 2.0, NARROW_PITCH * FEWER_FIGURES as f32 - 0.25);
        self.write(Readout::Remark, Anchor::BOTTOM_CENTER, over_figures, Face::Strong, 0.48, panel);
    }

    fn main_figure_beside(&mut self) {
        let corner = main_corner(self.place);
        self.write(
            Readout::MainName,
            Anchor::BOTTOM_LEFT,
            corner + Vec2::Y * 1.9,
            Face::Caption,
            0.42,
            COLUMN,
        );
        self.write(Readout::MainValue, Anchor::BOTTOM_LEFT, corner, Face::Figure, 1.7, COLUMN);
        self.write(Readout::Remark, Anchor::BOTTOM_LEFT, corner.with_y(1.2), Face::Strong, 0.5, SIDE);
        self.write(Readout::Progress, Anchor::BOTTOM_LEFT, corner.with_y(0.0), Face::Strong, 0.44, SIDE);
        for line in 0..SMALL_FIGURES {
            let at = corner.with_y(4.7 + SMALL_PITCH * line as f32);
            self.small_figure(Readout::ExtraName(line), Readout::ExtraValue(line), at);
        }
    }
}

pub(super) fn spawn_hud(parts: &mut ChildSpawnerCommands, place: &Place) {
    let mut writer = Writer { parts, place };
    if place.is_narrow {
        writer.side_figures_under_previews();
        writer.main_figure_above();
    } else if place.is_in_match() {
        writer.match_figures();
        writer.main_figure_beside();
    } else {
        writer.side_figures_beside();
        writer.main_figure_beside();
    }
    let hold = place.hold_panel();
    let over_hold = Vec2::new(hold.center().x, hold.max.y - CAPTION * 0.58);
    let over_next = Vec2::new(RIGHT + hold.width() / 2.0, place.next_top() - CAPTION * 0.58);
    writer.write(Readout::Hold, Anchor::CENTER, over_hold, Face::Caption, 0.42, hold.width());
    writer.write(Readout::Next, Anchor::CENTER, over_next, Face::Caption, 0.42, hold.width());
    let (anchor, width) = match (place.naming, place.is_mirrored) {
        _ if place.is_narrow || place.is_bare => (Anchor::BOTTOM_LEFT, 4.4),
        (Naming::Long, false) => (Anchor::BOTTOM_RIGHT, 3.8),
        (Naming::Long, true) => (Anchor::BOTTOM_LEFT, 3.8),
        (_, false) => (Anchor::BOTTOM_LEFT, 3.1),
        (_, true) => (Anchor::BOTTOM_RIGHT, 3.1),
    };
    writer.write(Readout::Name, anchor, name_corner(place), Face::Heading, 1.0, width);
    writer.write(Readout::Countdown, Anchor::CENTER, over_well(place), Face::Figure, 4.0, WELL);
    writer.write(Readout::Banner, Anchor::CENTER, over_well(place), Face::Heading, 1.4, WELL - 1.0);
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
            Self::Hold | Self::Next if notes.hides_queue => None,
            Self::Hold => game.rules.deal.hold.then(|| (say!("field-hold"), Palette::Dim)),
            Self::Next => (game.rules.deal.previews > 0).then(|| (say!("field-next"), Palette::Dim)),
            Self::Countdown => bright(&readouts::countdown_number(game)?.into()),
            Self::Banner => notes.banner.clone(),
            Self::Name => notes.name.clone(),
            _ if notes.hides_figures => None,
            Self::SideName(index) => bright(&readouts.side.get(index)?.0),
            Self::SideValue(index) => bright(&readouts.side.get(index)?.1),
            Self::ExtraName(line) => dim(&readouts.extras.iter().rev().nth(line)?.0),
            Self::ExtraValue(line) => bright(&readouts.extras.iter().rev().nth(line)?.1),
            Self::MainName => {
                let name = readouts.main.as_ref()?.0.clone();
                dim(&match &notes.title {
                    // A large number under a mode's name is taken for its score.
                    Some(title) if name == say!("figure-score") => title.clone(),
                    Some(title) => dotted(title.clone(), name),
                    None => name,
                })
            }
            Self::MainValue => bright(&readouts.main.as_ref()?.1),
            Self::Remark => notes.remark.clone(),
            Self::Progress => dim(&readouts.progress.as_ref()?.words),
        }
    }
}
