//! The home screen's card that leads to the next step in training, and the count of what is due.

use bevy::{picking::hover::Hovered, prelude::*, ui_widgets::Button};

use crate::{
    assets::{Art, Palette},
    input::MenuAction,
    rules::ShapeKind,
    text::{Phrase, say},
    training::Course,
    ui::*,
};

#[derive(Component)]
pub(super) enum Readout {
    Title,
    Reason,
    Due,
}

pub(super) fn card() -> impl Bundle {
    let corner = Node { position_type: PositionType::Absolute, ..widget::column(2.0) };
    (
        Name::new("Next step"),
        Button,
        Hovered::default(),
        Shortcut::Action(MenuAction::Train),
        Layouts {
            wide: Node {
                right: px(34),
                top: px(36),
                min_width: px(296),
                max_width: px(350),
                padding: UiRect { left: px(92), right: px(28), top: px(15), bottom: px(15) },
                ..corner.clone()
            },
            tall: Node {
                right: px(12),
                top: px(188),
                width: px(190),
                padding: UiRect { left: px(24), right: px(18), top: px(8), bottom: px(8) },
                ..corner
            },
        },
        Entrance::from(32.0, 0.0),
        children![
            widget::plate(),
            widget::slant(Art::SlantHairline, Paint::faint(Palette::Dim, 0.25)),
            (widget::slant(Art::SlantOutline, Paint::faint(Palette::Text, 0.0)), FocusMark::Ring),
            course_ring(),
            widget::text(say!("next-step"), Face::Caption, 12.0, Palette::Good),
            (widget::text(Phrase::default(), Face::Figure, 19.0, Palette::Text), Readout::Title),
            (widget::text(Phrase::default(), Face::Body, 13.0, Palette::Dim), Readout::Reason),
        ],
    )
}

/// How much of the course is done.
fn course_ring() -> impl Bundle {
    let wide = Node {
        position_type: PositionType::Absolute,
        left: px(25),
        top: percent(50),
        margin: UiRect::top(px(-28)),
        border: UiRect::all(px(5)),
        ..widget::disc(56.0)
    };
    (
        ProgressRing::default(),
        Layouts::only_wide(wide),
        children![(
            widget::disc(46.0),
            Paint::solid(Palette::Panel),
            children![BlockPicture::of_shape(ShapeKind::J).sized(10.0)]
        )],
    )
}

/// For beside the name of the training section.
pub(super) fn due_badge() -> impl Bundle {
    (
        Node {
            height: px(26),
            padding: UiRect::horizontal(px(13)),
            margin: UiRect::left(px(6)),
            ..widget::row(0.0)
        },
        children![
            widget::slant(Art::Slant, Paint::solid(Palette::Good)),
            (widget::text(Phrase::default(), Face::Figure, 14.0, Palette::Well), Readout::Due, Backdrop),
        ],
    )
}

pub(super) fn show_next_step(
    course: Course,
    mut readouts: Query<(&Readout, &ChildOf, &mut Localized, &mut Lettering)>,
    stage: Res<Stage>,
    mut nodes: Query<&mut Node>,
    mut ring: Single<&mut ProgressRing>,
) {
    let (earned, all) = course.stars();
    ring.0 = earned as f32 / all.max(1) as f32;
    let step = course.next_step();
    let due = course.progress.mistakes_due().len();
    for (readout, child_of, mut text, mut lettering) in &mut readouts {
        text.set_if_neq(Localized(match readout {
            Readout::Title => {
                let fitted = lettering.within(if stage.is_tall { 148.0 } else { 230.0 });
                lettering.set_if_neq(fitted);
                step.title.clone()
            }
            Readout::Reason => step.reason.clone(),
            Readout::Due => {
                if let Ok(mut badge) = nodes.get_mut(child_of.parent()) {
                    set_shown(&mut badge, due > 0);
                }
                say!("train-due", due = due)
            }
        }));
    }
}
