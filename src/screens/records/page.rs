//! The records screen's page.

use bevy::{
    input_focus::AutoFocus,
    prelude::*,
    ui::Checked,
    ui_widgets::{ControlOrientation, ScrollIntoView},
};

use super::{
    charts::spawn_summary,
    columns::{Remark, game_row, headings},
    list::{GameList, Listed, ModeTab, ROWS_A_PAGE, RecordsPage},
};
use crate::{
    assets::{Art, Palette, Scenery},
    input::MenuAction,
    replay::{Library, Loose},
    screens::common::progress::summary,
    shell::{Frame, Screen},
    text::{Phrase, say},
    ui::{widget::Tone, *},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Records), spawn_page);
    let is_stale = state_changed::<Screen>
        .or_eager(resource_changed::<Library>)
        .or_eager(resource_changed::<RecordsPage>);
    app.add_systems(
        Update,
        (fill_tabs, fill_summary, fill_list, ask_before_deleting, show_actions)
            .chain()
            .in_set(Frame::Draw)
            .run_if(in_state(Screen::Records))
            .run_if(is_stale),
    );
}

/// Each of these three holds what it was last filled for.
#[derive(Component, Default)]
struct Tabs(Vec<Option<String>>);

#[derive(Component, Default)]
struct Summary(Option<String>);

#[derive(Component, Default)]
struct List(Option<(Option<String>, usize)>);

#[derive(Component)]
struct Count;

/// A widget that is shown only where it applies.
#[derive(Component)]
enum Offered {
    Continue,
    Watch,
    Paging,
}

fn spawn_page(mut commands: Commands) {
    let hints = KeyHints(vec![
        KeyHint::choose(),
        KeyHint::confirm(say!("hint-watch")),
        KeyHint::actions(&[MenuAction::Switch], say!("hint-mode")),
        KeyHint::back(),
    ]);
    let button = |tone, label, action| widget::shortcut_button(tone, label, Shortcut::Action(action));
    commands.spawn((
        widget::page(Screen::Records, Scenery::STUDY),
        FocusGroup { ignores_space: true },
        hints,
        children![(
            Placed(|stage| stage.centred(Vec2::new(1100.0, 1200.0))),
            widget::column(6.0),
            Entrance::from(32.0, 0.0),
            children![
                widget::header(say!("menu-records")),
                (
                    Tabs::default(),
                    FocusRow,
                    widget::scrolling(ControlOrientation::Horizontal, widget::row(0.0))
                ),
                (Summary::default(), widget::panel(Node { display: Display::None, ..widget::column(4.0) })),
                (
                    widget::panel(widget::filling(widget::column(4.0))),
                    children![
                        headings(),
                        (
                            List::default(),
                            widget::scrolling(
                                ControlOrientation::Vertical,
                                widget::filling(widget::column(0.0))
                            )
                        ),
                        (
                            Node { padding: UiRect::left(px(18)), ..widget::row(2.0) },
                            children![
                                (
                                    widget::note(Phrase::default()),
                                    Node { flex_grow: 1.0, ..default() },
                                    Count
                                ),
                                (
                                    widget::icon_button(
                                        Art::Chevron,
                                        true,
                                        Shortcut::Action(MenuAction::PreviousPage)
                                    ),
                                    Offered::Paging
                                ),
                                (
                                    widget::icon_button(
                                        Art::Chevron,
                                        false,
                                        Shortcut::Action(MenuAction::NextPage)
                                    ),
                                    Offered::Paging
                                ),
                            ],
                        ),
                    ],
                ),
                (
                    Node { justify_content: JustifyContent::End, ..widget::wrapping_row(4.0, 4.0) },
                    children![
                        (button(Tone::Gold, say!("menu-continue"), MenuAction::Toggle), Offered::Continue),
                        (button(Tone::Gold, say!("hint-watch"), MenuAction::Toggle), Offered::Watch),
                        button(Tone::Dark, say!("hint-review"), MenuAction::Review),
                        button(Tone::Dark, say!("records-import"), MenuAction::Import),
                        button(Tone::Dark, say!("records-export"), MenuAction::Export),
                        button(Tone::Dark, say!("hint-delete"), MenuAction::Remove),
                    ],
                ),
            ],
        )],
    ));
}

fn fill_tabs(
    list: GameList,
    mut page: ResMut<RecordsPage>,
    row: Single<(Entity, &mut Tabs)>,
    tabs: Query<(Entity, &ModeTab, Has<Checked>)>,
    mut commands: Commands,
) {
    let (entity, mut shown) = row.into_inner();
    let mut wanted = vec![(None, say!("records-all"))];
    wanted.extend(list.modes().into_iter().map(|mode| (Some(mode.id.clone()), mode.title())));
    // A tab goes with the last of its games.
    if !wanted.iter().any(|(id, _)| *id == page.mode) {
        *page = RecordsPage::default();
    }
    if wanted.iter().map(|(id, _)| id).eq(&shown.0) {
        for (entity, ModeTab(mode), is_open) in &tabs {
            if is_open != (*mode == page.mode) {
                widget::set_checked(&mut commands, entity, !is_open);
            }
            if *mode == page.mode && !is_open {
                commands.trigger(ScrollIntoView { entity });
            }
        }
        return;
    }
    shown.0 = wanted.iter().map(|(id, _)| id.clone()).collect();
    commands.entity(entity).despawn_related::<Children>();
    for (mode, name) in wanted {
        let is_open = mode == page.mode;
        commands
            .spawn((widget::tab(name), Focusable, ModeTab(mode), ChildOf(entity)))
            .insert_if(Checked, || is_open);
    }
}

fn fill_summary(
    list: GameList,
    page: Res<RecordsPage>,
    panel: Single<(Entity, &mut Summary, &mut Node)>,
    mut commands: Commands,
) {
    let (entity, mut shown, mut node) = panel.into_inner();
    if shown.0 == page.mode && !list.library.is_changed() {
        return;
    }
    shown.0 = page.mode.clone();
    let mode = list.modes().into_iter().find(|mode| Some(&mode.id) == page.mode.as_ref());
    let mode = mode.filter(|mode| !summary(&list.library, mode).is_empty());
    set_shown(&mut node, mode.is_some());
    commands.entity(entity).despawn_related::<Children>();
    if let Some(mode) = mode {
        commands.entity(entity).with_children(|panel| spawn_summary(panel, &list.library, mode));
    }
}

fn fill_list(
    list: GameList,
    mut page: ResMut<RecordsPage>,
    rows: Single<(Entity, &mut List)>,
    mut count: Single<&mut Localized, With<Count>>,
    mut commands: Commands,
) {
    let listed = list.rows(page.mode.as_deref());
    if page.row >= listed.len().max(1) {
        page.row = listed.len().saturating_sub(1);
    }
    let first = page.row / ROWS_A_PAGE * ROWS_A_PAGE;
    let (entity, mut shown) = rows.into_inner();
    let wanted = Some((page.mode.clone(), first));
    if shown.0 == wanted && !list.library.is_changed() {
        return;
    }
    shown.0 = wanted;
    let end = listed.len().min(first + ROWS_A_PAGE);
    count.0 = match listed.len() {
        0 => say!("records-none"),
        games => say!("records-count", first = first + 1, last = end, games = games),
    };
    commands.entity(entity).despawn_related::<Children>();
    for (index, &game) in (first..).zip(&listed[first..end]) {
        let mut row = commands.spawn((game_row(index, game, &list.library), ChildOf(entity)));
        row.insert_if(AutoFocus, || index == page.row);
        row.insert_if(KeyHints(vec![KeyHint::sideways(say!("hint-page"))]), || listed.len() > ROWS_A_PAGE);
    }
}

fn ask_before_deleting(
    list: GameList,
    page: Res<RecordsPage>,
    mut remarks: Query<(&Remark, &mut Localized, &mut Paint)>,
) {
    let question = match list.rows(page.mode.as_deref()).get(page.row) {
        Some(Listed::Loose(Loose::Imported { rounds: rounds @ 2.., .. })) => {
            say!("records-confirm-rounds", rounds = *rounds)
        }
        _ => say!("records-confirm"),
    };
    for (Remark(row, usual), mut text, mut paint) in &mut remarks {
        let is_asked = *row == page.row && page.to_delete.is_some();
        text.set_if_neq(Localized(if is_asked { question.clone() } else { usual.clone() }));
        let wanted = paint.with_role(if is_asked { Palette::Danger } else { Palette::Dim });
        paint.set_if_neq(wanted);
    }
}

fn show_actions(list: GameList, page: Res<RecordsPage>, mut widgets: Query<(&Offered, &mut Node)>) {
    let listed = list.rows(page.mode.as_deref());
    let can_continue = listed.get(page.row).is_some_and(|&game| list.unfinished(game).is_some());
    for (offered, mut node) in &mut widgets {
        let is_shown = match offered {
            Offered::Continue => can_continue,
            Offered::Watch => !can_continue,
            Offered::Paging => listed.len() > ROWS_A_PAGE,
        };
        set_shown(&mut node, is_shown);
    }
}
