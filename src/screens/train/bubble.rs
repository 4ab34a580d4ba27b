//! The bubble on the map: the open stage's lessons, and the one that is selected.

use bevy::{input_focus::InputFocus, prelude::*, ui::Checked, ui_widgets::ControlOrientation};

use super::{
    map::Stop,
    pointing::outline,
    state::{Starts, TrainPage},
};
use crate::{
    assets::{Palette, Scenery},
    exercise::{Chapter, Lesson},
    input::MenuAction,
    shell::Frame,
    text::{Phrase, say},
    training::{Course, Drill, MOST_STARS},
    ui::{widget::Tone, *},
};

pub(super) const WIDTH: f32 = 344.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (follow_focus, list_lessons, show_lesson)
            .chain()
            .in_set(Frame::Draw)
            .run_if(in_state(TrainPage::Map)),
    );
}

#[derive(Component, PartialEq)]
pub(super) struct Bubble(Option<Lesson>);

/// It holds the stage whose lessons it has.
#[derive(Component, Default)]
struct LessonRow(Option<Chapter>);

#[derive(Component)]
struct LessonButton(Lesson);

#[derive(Component)]
struct StartButton;

/// They are shown once the lesson has earned any.
#[derive(Component)]
struct LessonStars;

#[derive(Component)]
enum Readout {
    Place,
    Name,
}

pub(super) fn bubble(lesson: Option<&Lesson>) -> impl Bundle + use<> {
    let panel = Node { padding: UiRect::axes(px(20), px(16)), ..widget::column(3.0) };
    let wide = Node {
        position_type: PositionType::Absolute,
        left: px(32),
        top: px(118),
        width: px(WIDTH),
        ..panel.clone()
    };
    let hints = KeyHints(vec![
        KeyHint::sideways(say!("train-lesson")),
        KeyHint::choose(),
        KeyHint::confirm(say!("train-start")),
    ]);
    (
        Bubble(lesson.cloned()),
        Layouts { wide, tall: panel },
        Entrance::from(-32.0, 0.0),
        children![
            outline(Paint::faint(Palette::Good, 0.5), 1.0),
            outline(Paint::solid(Palette::Shade(Scenery::DIG)), 0.0),
            (
                widget::lettered(
                    Phrase::default(),
                    Lettering::new(Face::Caption, 12.0).within(304.0),
                    Palette::Good
                ),
                Readout::Place
            ),
            (
                Node { justify_content: JustifyContent::SpaceBetween, ..widget::row(6.0) },
                children![
                    (
                        widget::lettered(
                            Phrase::default(),
                            Lettering::new(Face::Figure, 25.0).within(250.0),
                            Palette::Text
                        ),
                        Readout::Name
                    ),
                    (LessonStars, widget::row(0.0)),
                ],
            ),
            (
                // In a tall window the lessons have a line of their own, where each is wide enough for a finger.
                Layouts {
                    wide: Node { margin: UiRect::top(px(12)), ..widget::row(12.0) },
                    tall: Node { flex_direction: FlexDirection::ColumnReverse, ..widget::column(2.0) },
                },
                children![
                    (
                        StartButton,
                        widget::button(
                            Tone::Gold,
                            say!("train-start"),
                            Some(Shortcut::Action(MenuAction::Confirm))
                        )
                    ),
                    (
                        LessonRow::default(),
                        FocusRow,
                        hints,
                        widget::scrolling(
                            ControlOrientation::Horizontal,
                            Node { flex_grow: 1.0, flex_shrink: 1.0, min_width: px(0), ..widget::row(0.0) }
                        )
                    ),
                ],
            ),
        ],
    )
}

/// A stage opens at its first lesson with the fewest stars.
fn follow_focus(
    focus: Res<InputFocus>,
    controls: Query<AnyOf<(&Stop, &LessonButton)>>,
    course: Course,
    mut bubble: Single<&mut Bubble>,
) {
    let lesson = match focus.get().and_then(|control| controls.get(control).ok()) {
        Some((_, Some(LessonButton(lesson)))) => Some(lesson),
        Some((Some(&Stop(chapter)), _))
            if bubble.0.as_ref().is_none_or(|lesson| lesson.chapter != chapter) =>
        {
            course.lessons_of(chapter).into_iter().min_by_key(|lesson| course.progress.stars(&lesson.id))
        }
        _ => return,
    };
    bubble.set_if_neq(Bubble(lesson.cloned()));
}

fn list_lessons(
    bubble: Single<&Bubble>,
    course: Course,
    row: Single<(Entity, &mut LessonRow)>,
    mut commands: Commands,
) {
    let (entity, mut row) = row.into_inner();
    let Some(chapter) =
        bubble.0.as_ref().map(|lesson| lesson.chapter).filter(|&chapter| row.0 != Some(chapter))
    else {
        return;
    };
    row.0 = Some(chapter);
    commands.entity(entity).despawn_related::<Children>().with_children(|row| {
        for (number, lesson) in (1u32..).zip(course.lessons_of(chapter)) {
            let node = Node {
                min_width: px(28),
                max_width: px(2.0 * widget::TOUCH),
                height: px(widget::TOUCH),
                flex_grow: 1.0,
                align_items: AlignItems::Center,
                justify_content: JustifyContent::Center,
                ..widget::column(2.0)
            };
            let pip = Node { width: px(20), height: px(8), ..widget::rounded(3.0, default()) };
            let over_pip = Node { position_type: PositionType::Absolute, ..pip.clone() };
            let is_passed = course.progress.stars(&lesson.id) > 0;
            let paint =
                if is_passed { Paint::solid(Palette::Good) } else { Paint::faint(Palette::Dim, 0.25) };
            row.spawn((
                widget::bare_row(node),
                SelectsFirst,
                Name::new(number.to_string()),
                LessonButton(lesson.clone()),
                Starts(Drill::Lesson(lesson.id.clone())),
                children![
                    (
                        widget::rounded(8.0, widget::cover()),
                        Paint::faint(Palette::Text, 0.0),
                        FocusMark::Plate,
                        Backdrop
                    ),
                    (pip, paint),
                    (over_pip, widget::open_mark(Palette::Text)),
                ],
            ))
            .insert_if(Checked, || bubble.0.as_ref().is_some_and(|open| open.id == lesson.id));
        }
    });
}

fn show_lesson(
    bubble: Single<&Bubble, Changed<Bubble>>,
    course: Course,
    start: Single<Entity, With<StartButton>>,
    stars: Single<Entity, With<LessonStars>>,
    controls: Query<(Entity, AnyOf<(&Stop, &LessonButton)>, Has<Checked>)>,
    mut readouts: Query<(&Readout, &mut Localized)>,
    mut commands: Commands,
) {
    let Some(lesson) = &bubble.0 else { return };
    let starts = || Starts(Drill::Lesson(lesson.id.clone()));
    commands.entity(*start).insert(starts());
    commands.entity(*stars).despawn_related::<Children>();
    if let earned @ 1.. = course.progress.stars(&lesson.id) {
        commands.entity(*stars).with_child(widget::stars(earned, MOST_STARS, 17.0));
    }
    for (entity, control, was_open) in &controls {
        let is_open = match control {
            (Some(&Stop(chapter)), _) => {
                commands.entity(entity).insert(starts());
                chapter == lesson.chapter
            }
            (_, button) => button.is_some_and(|LessonButton(own)| own.id == lesson.id),
        };
        if is_open != was_open {
            widget::set_checked(&mut commands, entity, is_open);
        }
    }
    for (readout, mut text) in &mut readouts {
        text.0 = match readout {
            Readout::Place => course.place_of(lesson),
            Readout::Name => lesson.title(),
        };
    }
}
