//! The course as a trail with a stop for each stage.

use bevy::{input_focus::AutoFocus, prelude::*, ui::Checked};
use strum::VariantArray;

use crate::{
    assets::{Art, Palette, Scenery},
    exercise::Chapter,
    rules::ShapeKind,
    text::say,
    training::{Course, MOST_STARS},
    ui::*,
};

/// In percent of the map, from its top-left: in a wide window, and in a tall one.
const WIDE_PLACES: [(f32, f32); 8] = [
    (10.5, 83.0),
    (27.0, 77.5),
    (43.5, 82.0),
    (60.5, 72.0),
    (84.0, 74.0),
    (77.0, 53.5),
    (69.0, 35.5),
    (78.0, 16.5),
];
const TALL_PLACES: [(f32, f32); 8] = [
    (12.0, 66.0),
    (37.0, 66.0),
    (62.0, 66.0),
    (87.0, 66.0),
    (87.0, 31.0),
    (62.0, 31.0),
    (37.0, 31.0),
    (12.0, 31.0),
];
/// In a tall window, the first stop of the upper row.
const UPPER_ROW: usize = 4;
/// How widely the trail bends through each stop.
const SWING: f32 = 0.8;
const SIDE: f32 = 78.0;
/// How far the open stop reaches beyond the others, and how much larger its picture is.
const OPEN_GROWTH: f32 = 13.0;
const OPEN_SCALE: f32 = 1.5;
const OPEN_LABEL_SCALE: f32 = 1.16;
/// From one dot to the next, in percent of a wide map.
const DOT_PITCH: f32 = 1.7;
/// From one stop to the next where the player has been, so many that they run together into a line.
const DOTS_BEHIND: u8 = 64;

#[derive(Component)]
pub(super) struct Stop(pub Chapter);

/// The picture on a stop.
#[derive(Component)]
pub(super) struct Emblem;

/// A stop's name and stars, on the side where the trail does not run.
#[derive(Component, Clone, Copy)]
pub(super) struct Label {
    wide: Side,
    tall: Side,
}

#[derive(Clone, Copy)]
enum Side {
    Below,
    Above,
    Right,
}

impl Side {
    fn node(self) -> Node {
        let label = Node {
            position_type: PositionType::Absolute,
            align_items: AlignItems::Center,
            ..widget::column(2.0)
        };
        match self {
            Self::Below => Node { top: percent(113), ..label },
            Self::Above => Node { bottom: percent(104), ..label },
            Self::Right => Node { left: percent(118), align_items: AlignItems::Start, ..label },
        }
    }

    fn away(self) -> Vec2 {
        match self {
            Self::Below => Vec2::Y,
            Self::Above => Vec2::NEG_Y * 0.5,
            Self::Right => Vec2::X,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Standing {
    Done,
    Next,
    Ahead,
}

/// Where a stage's stop is in a wide window, in shares of the map.
pub(super) fn place_of(chapter: Chapter) -> Vec2 {
    Vec2::from(WIDE_PLACES[chapter as usize]) / 100.0
}

/// Its top is under the last stop.
pub(super) fn summit() -> impl Bundle {
    let (x, y) = WIDE_PLACES[WIDE_PLACES.len() - 1];
    let wide = Node {
        position_type: PositionType::Absolute,
        left: percent(x - 49.0),
        width: percent(98),
        top: percent(y + 2.0),
        bottom: px(0),
        ..default()
    };
    (
        widget::picture(Art::Summit, Paint::solid(Palette::Rim(Scenery::DIG)), default()),
        Layouts::only_wide(wide),
    )
}

pub(super) fn spawn_map(parent: &mut ChildSpawnerCommands, course: &Course, open: Option<Chapter>) {
    let layouts =
        Layouts { wide: widget::cover(), tall: Node { height: px(306), flex_shrink: 0.0, ..default() } };
    let hints = KeyHints(vec![
        KeyHint::sideways(say!("train-stage")),
        KeyHint::choose(),
        KeyHint::confirm(say!("train-start")),
    ]);
    parent.spawn((layouts, FocusRow, hints, Pickable::IGNORE)).with_children(|map| {
        for (leg, ends) in Chapter::VARIANTS.windows(2).enumerate() {
            spawn_trail(map, leg, is_done(course, ends[0]));
        }
        for (index, &chapter) in Chapter::VARIANTS.iter().enumerate() {
            let mut stop = map.spawn((
                widget::bare_row(default()),
                SelectsFirst,
                Stop(chapter),
                pinned(index, 0.0, SIDE),
            ));
            stop.insert_if(AutoFocus, || Some(chapter) == open);
            let standing = match is_done(course, chapter) {
                true => Standing::Done,
                false if Some(chapter) == open => Standing::Next,
                false => Standing::Ahead,
            };
            stop.with_children(|stop| spawn_stop(stop, chapter, mean_stars(course, chapter), standing));
        }
    });
}

/// Rounded down, but the first star that is earned shows at once.
fn mean_stars(course: &Course, chapter: Chapter) -> u8 {
    let lessons = course.lessons_of(chapter);
    let stars: usize = lessons.iter().map(|lesson| usize::from(course.progress.stars(&lesson.id))).sum();
    (stars / lessons.len().max(1)).max(stars.min(1)) as u8
}

fn is_done(course: &Course, chapter: Chapter) -> bool {
    let lessons = course.lessons_of(chapter);
    !lessons.is_empty() && lessons.iter().all(|lesson| course.progress.stars(&lesson.id) > 0)
}

/// A square at this share of the way from one stop to the next.
fn pinned(from: usize, share: f32, side: f32) -> Layouts {
    let node = |places: [(f32, f32); 8]| {
        let at = |offset: isize| Vec2::from(places[from.saturating_add_signed(offset).min(places.len() - 1)]);
        let curve = CubicCardinalSpline::new(SWING, [at(-1), at(0), at(1), at(2)]).to_curve();
        let place = curve.map_or(at(0), |curve| curve.position(1.0 + share)) / 100.0;
        widget::rounded(side, widget::pinned(Vec2::new(place.x, 1.0 - place.y), side))
    };
    Layouts { wide: node(WIDE_PLACES), tall: node(TALL_PLACES) }
}

fn spawn_trail(map: &mut ChildSpawnerCommands, leg: usize, is_done: bool) {
    let mut lay = |dots: u8, side, paint: Paint| {
        for dot in 1..dots {
            // Dots that were moved to whole pixels would make a ragged line.
            let exact = LayoutConfig { use_rounding: false };
            map.spawn((pinned(leg, f32::from(dot) / f32::from(dots), side), exact, paint, Pickable::IGNORE));
        }
    };
    if is_done {
        lay(DOTS_BEHIND / 2, 19.0, Paint::faint(Palette::Accent, 0.05));
        lay(DOTS_BEHIND, 7.0, Paint::solid(Palette::Accent));
    } else {
        let length = Vec2::from(WIDE_PLACES[leg]).distance(WIDE_PLACES[leg + 1].into());
        lay((length / DOT_PITCH) as u8, 5.0, Paint::faint(Palette::Text, 0.75));
    }
}

fn spawn_stop(stop: &mut ChildSpawnerCommands, chapter: Chapter, stars: u8, standing: Standing) {
    let grown = |by: f32| Node { margin: UiRect::all(px(-by)), ..widget::cover() };
    let picture = match chapter {
        Chapter::Moving => BlockPicture::of_shape(ShapeKind::O),
        Chapter::Stacking => BlockPicture::of_shape(ShapeKind::I),
        Chapter::Finesse => BlockPicture::of_shape(ShapeKind::L),
        Chapter::Digging => BlockPicture::of_shape(ShapeKind::J),
        Chapter::Spins => BlockPicture::of_shape(ShapeKind::T),
        Chapter::Attack => BlockPicture::of_shape(ShapeKind::Z),
        Chapter::Openers => BlockPicture::of_shape(ShapeKind::S),
        Chapter::Perfect => BlockPicture::of_rows(&["IIII", "LOOJ", "LOOJ", "LLJJ"]),
    };
    let cell = if chapter == Chapter::Perfect { 9.0 } else { 13.0 };
    if chapter == Chapter::Perfect {
        let flag = Node {
            position_type: PositionType::Absolute,
            left: percent(44),
            bottom: percent(94),
            width: px(46),
            height: px(46),
            ..default()
        };
        stop.spawn((
            widget::picture(Art::Flag, Paint::solid(Palette::Accent), default()),
            Layouts::only_wide(flag),
        ));
    }
    let diamond = |paint, by| widget::picture(Art::Diamond, paint, grown(by));
    let rim = Paint::solid(if standing == Standing::Done { Palette::Accent } else { Palette::Dim });
    let inside = Palette::Shade(Scenery::DIG);
    // The open stop is a larger diamond, laid over the usual one.
    let when_open = |colour, by| (diamond(Paint::faint(colour, 0.0), by), OpenMark::Ring);
    stop.spawn((widget::glow(Paint::faint(Palette::Good, 0.0), 58.0), OpenMark::Ring));
    stop.spawn((
        diamond(Paint::faint(Palette::Well, 0.7), 0.0),
        UiTransform::from_translation(Val2::px(0.0, 5.0)),
    ));
    if standing == Standing::Done {
        let lip = diamond(Paint::faint(Palette::Warning, 0.75), 0.0);
        stop.spawn((lip, UiTransform::from_translation(Val2::px(0.0, 4.0))));
    }
    stop.spawn(diamond(rim, 0.0));
    stop.spawn(diamond(Paint::solid(inside), -4.0));
    stop.spawn(when_open(Palette::Good, OPEN_GROWTH + 8.5));
    stop.spawn(when_open(inside, OPEN_GROWTH + 5.5));
    stop.spawn(when_open(Palette::Good, OPEN_GROWTH));
    stop.spawn((diamond(Paint::faint(Palette::Text, 0.0), OPEN_GROWTH), FocusMark::Ring));
    stop.spawn(when_open(inside, OPEN_GROWTH - 4.5));
    stop.spawn(widget::glow(Paint::faint(Palette::Player, 0.26), -2.0));
    stop.spawn((Emblem, picture.sized(cell), Pickable::IGNORE));
    if standing == Standing::Ahead && chapter != Chapter::Perfect {
        stop.spawn(diamond(Paint::faint(inside, 0.25), 0.0));
    }
    let label = Label {
        wide: match chapter {
            Chapter::Attack | Chapter::Openers | Chapter::Perfect => Side::Right,
            _ => Side::Below,
        },
        tall: if chapter as usize >= UPPER_ROW { Side::Above } else { Side::Below },
    };
    stop.spawn((
        label,
        Layouts { wide: label.wide.node(), tall: label.tall.node() },
        Pickable::IGNORE,
        children![
            widget::lettered(chapter.name(), Lettering::new(Face::Heading, 17.0).within(92.0), Palette::Text),
            widget::stars(stars, MOST_STARS, 17.0),
        ],
    ));
}

pub(super) fn enlarge_open_stop(
    open: Query<(), With<Checked>>,
    stage: Res<Stage>,
    mut parts: Query<(&ChildOf, Option<&Label>, &mut UiTransform), Or<(With<Emblem>, With<Label>)>>,
) {
    for (child_of, label, mut transform) in &mut parts {
        transform.set_if_neq(match (open.contains(child_of.parent()), label) {
            (false, _) => UiTransform::IDENTITY,
            (true, None) => UiTransform::from_scale(Vec2::splat(OPEN_SCALE)),
            (true, Some(label)) => {
                let way = if stage.is_tall { label.tall } else { label.wide }.away() * (OPEN_GROWTH + 8.0);
                let scale = Vec2::splat(if stage.is_tall { 1.0 } else { OPEN_LABEL_SCALE });
                UiTransform { translation: Val2::px(way.x, way.y), scale, ..default() }
            }
        });
    }
}
