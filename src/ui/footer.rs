//! The foot of the window: the bar of keys, and the notices. The stage's room ends above it, so it hides nothing.

use bevy::prelude::*;

use super::{
    key_bar::KeyBar,
    layout::{Layouts, set_shown},
    lettering::Localized,
    paint::{PANEL_OPACITY, Paint},
    stage::Stage,
    typeface::Face,
    widget,
};
use crate::{
    assets::{CurrentTheme, Palette},
    shell::{Activity, Frame, Notices},
    text::{Phrase, say},
};

const MOST_PROBLEMS: usize = 3;
const MOST_CHARACTERS: usize = 400;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_footer);
    app.add_systems(
        Update,
        (
            measure_footer.in_set(Frame::Read),
            shade_footer.in_set(Frame::Sync),
            show_notices.in_set(Frame::Sync).run_if(resource_changed::<Notices>),
        ),
    );
}

#[derive(Component)]
struct Footer;

#[derive(Component)]
struct ProblemList;

/// A brief notice. It lies over the bar, so that the room does not change for it.
#[derive(Component)]
struct Confirmation;

fn spawn_footer(mut commands: Commands) {
    let bar = |margin: f32, min_height: f32| Node {
        min_height: px(min_height),
        padding: UiRect::axes(px(margin), px(4)),
        flex_wrap: FlexWrap::Wrap,
        align_content: AlignContent::Center,
        flex_grow: 1.0,
        ..widget::row(20.0)
    };
    commands.spawn((
        Name::new("Footer"),
        Footer,
        Node {
            position_type: PositionType::Absolute,
            bottom: px(0),
            width: percent(100),
            ..widget::column(0.0)
        },
        Paint::faint(Palette::Well, PANEL_OPACITY),
        GlobalZIndex(1),
        children![
            (ProblemList, widget::column(0.0)),
            (
                widget::column(0.0),
                children![
                    (
                        KeyBar::default(),
                        Layouts { wide: bar(36.0, Stage::LEAST_FOOTER), tall: bar(14.0, 72.0) }
                    ),
                    (
                        Confirmation,
                        Node {
                            padding: UiRect::horizontal(px(16)),
                            display: Display::None,
                            ..widget::cover()
                        },
                        Paint::solid(Palette::Well),
                        Pickable::IGNORE,
                        children![(
                            widget::text(Phrase::default(), Face::Strong, 15.0, Palette::Accent),
                            Pickable::IGNORE
                        )],
                    ),
                ],
            ),
        ],
    ));
}

/// Only words in front of scenery need a shade, and a software renderer pays for each pixel of one.
/// In a tall window the scenery is dark there already.
fn shade_footer(
    theme: CurrentTheme,
    stage: Res<Stage>,
    filled: Query<(), (With<Children>, Or<(With<KeyBar>, With<ProblemList>)>)>,
    mut paint: Single<&mut Paint, With<Footer>>,
) {
    let opacity =
        if theme.has_scenery() && !stage.is_tall && !filled.is_empty() { PANEL_OPACITY } else { 0.0 };
    paint.set_if_neq(Paint::faint(Palette::Well, opacity));
}

fn measure_footer(
    footer: Single<&ComputedNode, With<Footer>>,
    mut stage: ResMut<Stage>,
    mut activity: ResMut<Activity>,
) {
    let height = (footer.size().y * footer.inverse_scale_factor)
        .round()
        .clamp(Stage::LEAST_FOOTER, stage.size.y / 2.0);
    if stage.footer != height {
        stage.footer = height;
        activity.keep_awake();
    }
}

fn show_notices(
    notices: Res<Notices>,
    list: Single<Entity, With<ProblemList>>,
    confirmation: Single<(&mut Node, &Children), With<Confirmation>>,
    mut texts: Query<&mut Localized>,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) {
    activity.keep_awake();
    let (problems, confirmations): (Vec<_>, Vec<_>) =
        notices.all().iter().partition(|notice| notice.is_problem);
    let (mut node, children) = confirmation.into_inner();
    set_shown(&mut node, !confirmations.is_empty());
    if let Ok(mut text) = texts.get_mut(children[0]) {
        text.set_if_neq(Localized(
            confirmations.last().map(|notice| notice.phrase.clone()).unwrap_or_default(),
        ));
    }

    let hidden = problems.len().saturating_sub(MOST_PROBLEMS);
    let mut lines: Vec<_> =
        problems[hidden..].iter().map(|notice| notice.phrase.clone().cut_to(MOST_CHARACTERS)).collect();
    if hidden > 0 {
        lines.push(say!("notice-more", count = hidden));
    }
    commands.entity(*list).despawn_related::<Children>();
    for line in lines {
        commands.spawn((
            Node {
                padding: UiRect::axes(px(16), px(6)),
                margin: UiRect::bottom(px(1)),
                ..widget::column(0.0)
            },
            Paint::faint(Palette::Danger, 0.32),
            children![widget::text(line, Face::Body, 14.0, Palette::Text)],
            ChildOf(*list),
        ));
    }
}
