//! The bar at the bottom of every screen. It names the buttons that are of use now, and can be clicked.

use bevy::{input_focus::InputFocus, prelude::*, ui_widgets::Button};

use super::{
    key_cap::{ButtonNames, Shortcut},
    key_hint::{KeyHint, KeyHints},
    page::Page,
    touch_bar::{is_for_fingers, spawn_for_fingers, strut},
    typeface::Face,
    widget,
};
use crate::{
    assets::Palette,
    input::{Device, InputContext},
    shell::PlayState,
};

/// Whether a page's game counts presses. A drag is one for each column, so a finger gets buttons there.
#[derive(Component, Default, PartialEq)]
pub(crate) struct CountsPresses(pub bool);

/// It holds what it shows.
#[derive(Component, Default)]
pub(super) struct KeyBar {
    hints: Vec<KeyHint>,
    has_play_buttons: bool,
}

pub(super) fn show_hints(
    focus: Res<InputFocus>,
    context: Res<InputContext>,
    play_state: Option<Res<State<PlayState>>>,
    names: ButtonNames,
    page: Single<(Entity, Option<&CountsPresses>), With<Page>>,
    hints: Query<&KeyHints>,
    parents: Query<&ChildOf>,
    buttons: Query<(Entity, &Shortcut, &ComputedNode)>,
    bar: Single<(Entity, &mut KeyBar)>,
    mut commands: Commands,
) {
    let (page, counts_presses) = *page;
    let mut owners = Vec::new();
    if matches!(*context, InputContext::Menu | InputContext::Typing)
        && let Some(control) = focus.get()
    {
        owners.extend(
            [control].into_iter().chain(parents.iter_ancestors(control)).filter(|owner| *owner != page),
        );
    }
    owners.push(page);
    let mut wanted: Vec<&KeyHint> = hints.iter_many(owners).flat_map(|hints| &hints.0).collect();
    if *names.device == Device::Touch {
        let mut on_page = Vec::new();
        for (button, shortcut, node) in &buttons {
            if !node.is_empty() && parents.root_ancestor(button) == page {
                on_page.push(shortcut);
            }
        }
        // A finger works a control where it is, and needs no hint for it.
        wanted = hints.iter_many([page]).flat_map(|hints| &hints.0).collect();
        wanted.retain(|hint| is_for_fingers(hint, &on_page));
    }
    let (entity, mut bar) = bar.into_inner();
    let has_play_buttons = names.settings.touch_buttons || counts_presses.is_some_and(|counts| counts.0);
    let is_as_shown = wanted.iter().copied().eq(&bar.hints) && has_play_buttons == bar.has_play_buttons;
    if is_as_shown && !names.are_changed() {
        return;
    }
    *bar = KeyBar { hints: wanted.into_iter().cloned().collect(), has_play_buttons };
    commands.entity(entity).despawn_related::<Children>();
    if *names.device == Device::Touch {
        commands.entity(entity).with_children(|parts| spawn_for_fingers(parts, &bar.hints, has_play_buttons));
        if play_state.is_some_and(|state| **state == PlayState::Paused) {
            commands.entity(entity).with_child(strut(has_play_buttons));
        }
        return;
    }
    for hint in &bar.hints {
        let Some(last) = hint.shortcuts.iter().rfind(|shortcut| names.of(shortcut).is_some()) else {
            continue;
        };
        let node = Node { height: px(32), ..widget::row(3.0) };
        commands.spawn((Button, last.clone(), node, ChildOf(entity))).with_children(|item| {
            for shortcut in &hint.shortcuts {
                item.spawn((
                    widget::key_cap(Some(shortcut.clone()), Palette::Text),
                    Button,
                    shortcut.clone(),
                ));
            }
            item.spawn(widget::text(hint.word.clone(), Face::Body, 14.0, Palette::Dim))
                .insert(Node { margin: UiRect::left(px(6)), ..default() });
        });
    }
}
