//! The bubble on the map: the open stage's lessons, and the one that is selected.

use bevy::{input_focus::InputFocus, prelude::*, ui::Checked, ui_widgets::ControlOrientation};

use super::{
    map::Stop,
    state::{Starts, TrainPage},
};
use crate::{
    assets::{Art, Palette, Scenery},
    exercise::{Chapter, Lesson},
    input::MenuAction,
    shell::Frame,
    text::{Phrase, say},
    training::{Course, Drill, MOST_STARS},
    ui::{widget::Tone, *},
};

pub(super) const WIDTH: f32 = 372.0;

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

#[derive(Component)]
enum Readout {
    Place,
    Name,
}

pub(super) fn bubble(lesson: Option<&Lesson>) -> impl Bundle + use<> {
    let panel = Node { padding: UiRect::axes(px(20), px(12)), ..widget::rounded(16.0, widget::column(8.0)) };
    let wide = Node {
        position_type: PositionType::Absolute,
        left: px(32),
        top: px(118),
        width: px(WIDTH),
        ..panel.clone()
    };
    let readout = |readout, face, size, colour| {
        (widget::lettered(Phrase::default(), Lettering::new(face, size).within(330.0), colour), readout)
    };
    let hints = KeyHints(vec![
        KeyHint::sideways(say!("train-lesson")),
        KeyHint::choose(),
        KeyHint::confirm(say!("train-start")),
    ]);
    (
        Bubble(lesson.cloned()),
        Paint::solid(Palette::Shade(Scenery::DIG)),
        Layouts { wide, tall: panel },
        Entrance::from(-32.0, 0.0),
        children![
            readout(Readout::Place, Face::Caption, 13.0, Palette::Good),
            readout(Readout::Name, Face::Figure, 25.0, Palette::Text),
            (
                LessonRow::default(),
                FocusRow,
                hints,
                widget::scrolling(ControlOrientation::Horizontal, widget::row(0.0))
            ),
            (
                StartButton,
                widget::button(Tone::Gold, say!("train-start"), Some(Shortcut::Action(MenuAction::Confirm)))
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
                width: px(66),
                height: px(54),
                align_items: AlignItems::Center,
                justify_content: JustifyContent::Center,
                ..widget::column(0.0)
            };
            row.spawn((
                widget::bare_row(node),
                SelectsFirst,
                LessonButton(lesson.clone()),
                Starts(Drill::Lesson(lesson.id.clone())),
                children![
                    (widget::slant(Art::SlantOutline, Paint::faint(Palette::Good, 0.0)), OpenMark::Ring),
                    widget::focus_mark(FocusMark::Plate),
                    widget::text(number, Face::Figure, 20.0, Palette::Text),
                    widget::stars(course.progress.stars(&lesson.id), MOST_STARS, 13.0),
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
    controls: Query<(Entity, AnyOf<(&Stop, &LessonButton)>, Has<Checked>)>,
    mut readouts: Query<(&Readout, &mut Localized)>,
    mut commands: Commands,
) {
    let Some(lesson) = &bubble.0 else { return };
    let starts = || Starts(Drill::Lesson(lesson.id.clone()));
    commands.entity(*start).insert(starts());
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
