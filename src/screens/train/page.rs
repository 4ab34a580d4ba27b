//! The first page of training: the map with its bubble, and the three cards.

use bevy::{input_focus::InputFocus, prelude::*, ui::Checked, ui_widgets::ControlOrientation};

use super::{bubble, cards, map, state::TrainPage};
use crate::{
    assets::{Art, CurrentTheme, Openers, Palette, Scenery, exercises_changed},
    input::{MenuAction, MenuInput},
    shell::Frame,
    text::say,
    training::Course,
    ui::*,
};

const CARDS_WIDTH: f32 = 300.0;

pub(super) fn plugin(app: &mut App) {
    let needs_page = state_changed::<TrainPage>.or_eager(exercises_changed());
    app.add_systems(Update, switch_sides.in_set(Frame::Choose).run_if(in_state(TrainPage::Map)));
    app.add_systems(
        Update,
        (spawn_page.run_if(needs_page).in_set(Frame::Draw), map::enlarge_open_stop.in_set(Frame::Sync))
            .run_if(in_state(TrainPage::Map)),
    );
}

fn spawn_page(course: Course, openers: Openers, theme: CurrentTheme, mut commands: Commands) {
    let hints =
        KeyHints(vec![KeyHint::actions(&[MenuAction::Switch], say!("train-switch")), KeyHint::back()]);
    let halves = Layouts {
        wide: Node { align_items: AlignItems::Stretch, ..widget::cover() },
        tall: Node {
            flex_direction: FlexDirection::Column,
            align_items: AlignItems::Stretch,
            justify_content: JustifyContent::Start,
            padding: UiRect::all(px(12)),
            row_gap: px(10),
            overflow: Overflow::scroll_y(),
            ..widget::cover()
        },
    };
    let first_lesson = course.next_lesson().or(course.lessons.all().first().copied());
    commands.spawn((widget::page(TrainPage::Map, Scenery::DIG), FocusGroup::default(), hints)).with_children(
        |page| {
            // In a tall window the map stands on the moon and the horizon.
            page.spawn((widget::light_edge_wash(60.0), Layouts::only_tall(widget::beyond())));
            page.spawn(widget::heading_shade());
            page.spawn((widget::scrolling(ControlOrientation::Vertical, default()), halves)).with_children(
                |halves| {
                    halves
                        .spawn(Layouts { wide: widget::filling(default()), tall: widget::column(10.0) })
                        .with_children(|left| {
                            if theme.has_scenery() {
                                left.spawn(map::summit());
                            }
                            left.spawn(head(&course));
                            map::spawn_map(left, &course, first_lesson.map(|lesson| lesson.chapter));
                            left.spawn(bubble::bubble(first_lesson));
                        });
                    let column = |node| Node { justify_content: JustifyContent::Center, ..node };
                    let wide = Node {
                        width: px(CARDS_WIDTH),
                        margin: UiRect { right: px(28), ..default() },
                        padding: UiRect::vertical(px(22)),
                        ..column(widget::column(8.0))
                    };
                    halves
                        .spawn((Layouts { wide, tall: widget::column(10.0) }, Entrance::from(32.0, 0.0)))
                        .with_children(|right| cards::spawn_cards(right, &course.progress, &openers.all()));
                },
            );
        },
    );
}

fn head(course: &Course) -> impl Bundle + use<> {
    let (earned, all) = course.stars();
    let wide = Node { position_type: PositionType::Absolute, left: px(46), top: px(30), ..widget::row(14.0) };
    let title = Lettering::new(Face::Heading, 54.0).within(190.0);
    let stars = (
        widget::row(6.0),
        children![
            widget::icon(Art::Star, Palette::Accent, 23.0),
            widget::text(earned, Face::Figure, 25.0, Palette::Text),
            widget::text(say!("train-of", all = all), Face::Figure, 16.0, Palette::Text),
            (
                widget::text(say!("train-lesson-stars"), Face::Body, 14.0, Palette::Dim),
                Layouts::only_wide(default())
            ),
        ],
    );
    (
        Layouts { wide: Node { align_items: AlignItems::Start, ..wide }, tall: widget::row(14.0) },
        children![
            (widget::icon_button(Art::Chevron, true, Shortcut::Action(MenuAction::Back)), ForFingers),
            (
                Layouts { wide: widget::column(2.0), tall: widget::row(22.0) },
                children![
                    widget::lettered(say!("menu-train"), title, Palette::Text),
                    (
                        widget::text(say!("train-motto"), Face::Strong, 17.0, Palette::Text),
                        Layouts::only_wide(Node { margin: UiRect::bottom(px(7)), ..default() }),
                    ),
                    stars,
                ],
            ),
        ],
    )
}

/// From the map to the cards, and back.
fn switch_sides(
    input: MenuInput,
    cards: Query<(Entity, &cards::Card)>,
    open_stage: Query<Entity, (With<map::Stop>, With<Checked>)>,
    mut focus: ResMut<InputFocus>,
) {
    if input.action() != Some(MenuAction::Switch) {
        return;
    }
    let next = focus.get().and_then(|control| cards.get(control).ok()).map_or(0, |(_, card)| card.0 + 1);
    let card = cards.iter().find(|(_, card)| card.0 == next).map(|(entity, _)| entity);
    if let Some(control) = card.or(open_stage.iter().next()) {
        give_focus(&mut focus, control);
    }
}
