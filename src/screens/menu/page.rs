//! Spawns the home screen: the logo, the gold button, the sections, and the room for the cards.

use bevy::{
    input_focus::{AutoFocus, InputFocus},
    prelude::*,
};

use super::{
    cards,
    choices::MenuChoices,
    details,
    entries::{Entry, Offer, Section},
    glimpse::Glimpse,
    next_step,
    selection::Selection,
};
use crate::{
    assets::{Art, CurrentTheme, Palette, Scenery},
    input::MenuAction,
    platform::CAN_QUIT,
    rules::Colour,
    shell::Screen,
    text::{Phrase, say},
    ui::{
        figures::{dotted, lines, time},
        *,
    },
};

const LEFT_WIDTH: f32 = 350.0;
const SHORT_ROW: f32 = 172.0;
const NAME_SIZE: f32 = 28.0;
const FOCUSED_NAME_SIZE: f32 = 32.0;
/// On a narrower stage they would fall behind the next step's card.
const ROOM_FOR_ORNAMENTS: f32 = 1140.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Menu), spawn_page);
}

#[derive(Component)]
pub(super) enum StartLabel {
    Verb,
    Game,
}

/// On the gold button. It names the key that would press it now.
#[derive(Component)]
pub(super) struct StartKey;

/// Shapes that tumble through the sky, where there is one.
#[derive(Component)]
pub(super) struct Ornaments;

fn spawn_page(mut selection: ResMut<Selection>, mut commands: Commands) {
    // Whoever comes back from a game finds the way into it again.
    if matches!(selection.section, Section::Solo | Section::Versus) {
        selection.section = Section::Start;
    }
    let wide = Node {
        padding: UiRect { left: px(48), top: px(44), bottom: px(18), ..default() },
        column_gap: px(cards::LEFT - LEFT_WIDTH - 48.0),
        ..widget::cover()
    };
    let tall =
        Node { flex_direction: FlexDirection::Column, padding: UiRect::vertical(px(10)), ..widget::cover() };
    let stretched = |node| Node {
        align_items: AlignItems::Stretch,
        justify_content: JustifyContent::SpaceBetween,
        ..node
    };
    commands
        .spawn((widget::page(Screen::Menu, Scenery::HOME), FocusGroup::default(), KeyHints::default()))
        .with_children(|page| {
            page.spawn((
                widget::light_edge_wash(420.0),
                Layouts {
                    wide: Node { width: px(780), ..widget::beyond() },
                    tall: Node { width: px(720), ..widget::beyond() },
                },
            ));
            page.spawn(widget::heading_shade());
            let under_cards = Node { top: Val::Auto, height: px(756), ..widget::beyond() };
            page.spawn((widget::light_edge_wash(110.0), under_cards));
            page.spawn((Ornaments, widget::cover(), Entrance::from(0.0, -60.0)))
                .with_children(spawn_ornaments);
            page.spawn(Layouts { wide: stretched(wide), tall: stretched(tall) }).with_children(|halves| {
                let left = Layouts {
                    wide: Node {
                        width: px(LEFT_WIDTH),
                        max_height: px(680),
                        justify_content: JustifyContent::SpaceBetween,
                        ..widget::column(8.0)
                    },
                    tall: Node {
                        max_width: px(460),
                        padding: UiRect::horizontal(px(16)),
                        ..widget::column(6.0)
                    },
                };
                halves
                    .spawn((left, Entrance::from(-32.0, 0.0)))
                    .with_children(|left| spawn_sections(left, selection.section));
                let right =
                    Node { justify_content: JustifyContent::End, ..widget::filling(widget::column(6.0)) };
                halves.spawn((
                    right,
                    FocusGroup::default(),
                    Entrance::from(0.0, 24.0),
                    children![details::panel(), cards::card_row()],
                ));
            });
            page.spawn(next_step::card());
        });
}

fn spawn_sections(left: &mut ChildSpawnerCommands, focused: Section) {
    left.spawn((
        widget::column(2.0),
        children![
            (
                widget::row(2.5),
                children![
                    widget::text(say!("menu-logo-start"), Face::Heading, 76.0, Palette::Text),
                    leaning_o(),
                    widget::text(say!("menu-logo-end"), Face::Heading, 76.0, Palette::Text),
                ],
            ),
            (
                widget::text(say!("menu-motto"), Face::Caption, 14.0, Palette::Pale(Colour::L)),
                Layouts::only_wide(Node { margin: UiRect::left(px(4)), ..default() }),
            ),
        ],
    ));
    let hints = |verb: Phrase, has_cards: bool| {
        let mut hints = vec![KeyHint::choose()];
        if has_cards {
            hints.push(KeyHint::actions(&[MenuAction::Right], say!("hint-modes")));
        }
        hints.push(KeyHint::confirm(verb));
        hints.push(KeyHint::actions(&[MenuAction::Train], say!("next-step")));
        if CAN_QUIT {
            hints.push(KeyHint::actions(&[MenuAction::Back], say!("hint-quit")));
        }
        KeyHints(hints)
    };
    left.spawn((start_button(), hints(say!("hint-play"), true)))
        .insert_if(AutoFocus, || focused == Section::Start);
    left.spawn(widget::column(0.0)).with_children(|list| {
        for (section, name) in [
            (Section::Solo, say!("menu-solo")),
            (Section::Versus, say!("menu-versus")),
            (Section::Train, say!("menu-train")),
            (Section::Records, say!("menu-records")),
            (Section::TicTacToe, say!("menu-tictactoe")),
            (Section::Settings, say!("menu-settings")),
        ] {
            let row = |height: f32| Node {
                height: px(height),
                padding: UiRect::horizontal(px(26)),
                ..widget::row_node()
            };
            let has_cards = matches!(section, Section::Solo | Section::Versus);
            let badge = (section == Section::Train).then(|| list.spawn(next_step::due_badge()).id());
            let tall = Node {
                padding: UiRect::horizontal(px(16)),
                // The next step's card stands beside these.
                width: if has_cards { px(SHORT_ROW) } else { Val::Auto },
                column_gap: px(2),
                ..row(widget::TOUCH - 4.0)
            };
            list.spawn((widget::menu_row(name, NAME_SIZE), section, hints(say!("hint-open"), has_cards)))
                .insert(Layouts {
                    wide: Node { margin: UiRect::vertical(px(4)), ..row(widget::TOUCH) },
                    tall,
                })
                .insert_children(2, badge.as_slice())
                .insert_if(AutoFocus, || focused == section);
        }
    });
}

/// A node cannot be sheared. Turning it, stretching it and turning it back comes to the same.
fn leaning_o() -> impl Bundle {
    let stretch = UiTransform { rotation: Rot2::degrees(-42.5), scale: Vec2::new(1.09, 0.92), ..default() };
    let blocks = BlockPicture::of_rows(&["OOO", "O.6", "666"]).sized(20.0);
    (Node::default(), stretch, children![(blocks, UiTransform::from_rotation(Rot2::degrees(47.5)))])
}

fn start_button() -> impl Bundle {
    let node = |height: f32| Node {
        height: px(height),
        padding: UiRect { left: px(30), right: px(28), bottom: px(5), ..default() },
        ..widget::row(14.0)
    };
    let label = |face, size| {
        widget::lettered(Phrase::default(), Lettering::new(face, size).within(190.0), Palette::AccentInk)
    };
    (
        widget::bare_row(default()),
        Layouts { wide: node(88.0), tall: node(72.0) },
        Section::Start,
        children![
            widget::glow(Paint::faint(Palette::Accent, 0.22), 60.0),
            widget::raised(),
            widget::gold_focus_mark(),
            widget::icon(Art::Play, Palette::AccentInk, 36.0),
            (
                widget::filling(widget::column(2.0)),
                children![
                    (label(Face::Heading, 31.0), StartLabel::Verb),
                    (label(Face::Strong, 15.0), StartLabel::Game)
                ],
            ),
            (widget::key_cap(None, Palette::AccentInk), StartKey),
        ],
    )
}

pub(super) fn label_start_button(
    offer: Offer,
    choices: Res<MenuChoices>,
    glimpse: Res<Glimpse>,
    mut labels: Query<(&StartLabel, &mut Localized)>,
) {
    let entry = offer.start_entry(&choices);
    for (label, mut text) in &mut labels {
        text.set_if_neq(Localized(match (label, offer.unfinished(), &glimpse.game) {
            (StartLabel::Verb, Some(_), _) => offer.name(&Entry::Continue, &choices),
            (StartLabel::Verb, None, _) => say!("hint-play"),
            (StartLabel::Game, Some(game), Some(saved)) if saved.stats.lines > 0 => {
                dotted(game.name, lines(saved.stats.lines))
            }
            (StartLabel::Game, Some(game), _) => dotted(game.name, time(game.ticks, 0)),
            (StartLabel::Game, None, _) => offer.name(&entry, &choices),
        }));
    }
}

/// The name of the section in focus is larger, and that of the one whose cards have the focus is gold.
pub(super) fn mark_section(
    selection: Res<Selection>,
    focus: Res<InputFocus>,
    offer: Offer,
    stage: Res<Stage>,
    sections: Query<(&Section, &Children)>,
    mut names: Query<(&mut Paint, &mut Lettering)>,
    mut start_key: Single<&mut KeyCap, With<StartKey>>,
) {
    let focused = focus.get().and_then(|entity| sections.get(entity).ok()).map(|(&section, _)| section);
    let action = if focused == Some(Section::Start) { MenuAction::Confirm } else { MenuAction::Play };
    start_key.set_if_neq(KeyCap(Some(Shortcut::Action(action))));
    let open = match selection.section {
        Section::Start => offer.section_of(&selection.entry),
        section => section,
    };
    for (&section, parts) in &sections {
        let colour = if focused.is_none() && section == open { Palette::Accent } else { Palette::Text };
        for &part in parts {
            if let Ok((mut paint, mut lettering)) = names.get_mut(part) {
                let is_larger = focused == Some(section) && !stage.is_tall;
                let size = if is_larger { FOCUSED_NAME_SIZE } else { NAME_SIZE };
                lettering.set_if_neq(Lettering::new(Face::Heading, size));
                let wanted = paint.with_role(colour);
                paint.set_if_neq(wanted);
            }
        }
    }
}

fn spawn_ornaments(sky: &mut ChildSpawnerCommands) {
    let shapes: [(&[&str], Colour, Vec2, f32, f32); 4] = [
        (&["TTT", ".T."], Colour::T, Vec2::new(52.0, 18.5), 34.0, -16.0),
        (&["..L", "LLL"], Colour::L, Vec2::new(45.5, 25.0), 18.0, 18.0),
        (&[".SS", "SS."], Colour::S, Vec2::new(63.0, 9.5), 18.0, 12.0),
        (&["IIII"], Colour::I, Vec2::new(78.5, 29.0), 19.0, -28.0),
    ];
    for (rows, colour, place, side, degrees) in shapes {
        let node = Node {
            position_type: PositionType::Absolute,
            left: percent(place.x),
            top: percent(place.y),
            ..default()
        };
        sky.spawn(node).with_children(|shape| {
            shape.spawn(widget::glow(Paint::faint(Palette::Block(colour), 0.4), side * 1.6));
            for (across, length) in [(22.0, 2.2), (50.0, 3.0), (78.0, 2.0)] {
                let streak = Node {
                    position_type: PositionType::Absolute,
                    left: percent(across),
                    bottom: px(side * 2.5),
                    width: px(2.5),
                    height: px(side * length),
                    ..default()
                };
                shape.spawn(widget::picture(Art::Trail, Paint::faint(Palette::Block(colour), 0.8), streak));
            }
            shape.spawn((
                BlockPicture::of_rows(rows).sized(side),
                UiTransform::from_rotation(Rot2::degrees(degrees)),
            ));
        });
    }
}

pub(super) fn show_ornaments(
    theme: CurrentTheme,
    stage: Res<Stage>,
    ornaments: Single<&mut Node, With<Ornaments>>,
) {
    set_shown(
        &mut ornaments.into_inner(),
        theme.has_scenery() && !stage.is_tall && stage.size.x >= ROOM_FOR_ORNAMENTS,
    );
}
