//! The rows that list a control's buttons.

use bevy::{prelude::*, ui_widgets::Button};

use super::rebinding::{MOST_BUTTONS, Rebinding};
use crate::{
    assets::Palette,
    input::{Keycaps, MenuAction},
    storage::{BindingSet, Control, Settings},
    text::{Phrase, say},
    ui::*,
};

#[derive(Component)]
pub(super) struct Remark(BindingSet, Control);

#[derive(Component)]
pub(super) struct Caps(BindingSet, Control);

pub(super) fn binding_row(set: BindingSet, control: Control) -> impl Bundle {
    (
        widget::bare_row(Node { padding: UiRect::left(px(18)), ..widget::row_node() }),
        KeyHints(vec![
            KeyHint::confirm(say!("hint-add")),
            KeyHint::actions(&[MenuAction::Remove], say!("hint-remove-last")),
        ]),
        children![
            widget::focus_mark(FocusMark::Plate),
            (
                widget::filling(widget::column(0.0)),
                children![
                    widget::text(control.label(), Face::Label, 16.0, Palette::Text),
                    (widget::text(Phrase::default(), Face::Label, 13.0, Palette::Dim), Remark(set, control)),
                ],
            ),
            (
                Caps(set, control),
                Node {
                    width: percent(42),
                    justify_content: JustifyContent::End,
                    ..widget::wrapping_row(4.0, 2.0)
                }
            ),
            (
                Button,
                Shortcut::Action(MenuAction::Remove),
                Node {
                    width: px(widget::TOUCH),
                    height: px(widget::TOUCH),
                    justify_content: JustifyContent::Center,
                    ..widget::row(0.0)
                },
                children![widget::text(say!("key-erase"), Face::Strong, 20.0, Palette::Dim)],
            ),
        ],
    )
}

pub(super) fn show_bindings(
    settings: Res<Settings>,
    keycaps: Res<Keycaps>,
    rebinding: Option<Res<Rebinding>>,
    caps: Query<(Entity, Ref<Caps>)>,
    mut remarks: Query<(&Remark, &mut Localized, &mut Paint, &mut Node)>,
    mut commands: Commands,
) {
    for (entity, row) in &caps {
        if row.is_added() || settings.is_changed() || keycaps.is_changed() {
            commands.entity(entity).despawn_related::<Children>();
            for &button in settings.bindings.buttons(row.0, row.1).iter().take(MOST_BUTTONS) {
                let name = Shortcut::Named(Phrase::name(&keycaps.label(button)));
                commands.spawn((widget::key_cap(Some(name), Palette::Text), ChildOf(entity)));
            }
        }
    }
    for (&Remark(set, control), mut text, mut paint, mut node) in &mut remarks {
        let is_awaited =
            rebinding.as_ref().is_some_and(|awaited| awaited.set == set && awaited.control == control);
        let remark = if is_awaited && set == BindingSet::Pad {
            Some((say!("binding-press-button"), Palette::Accent))
        } else if is_awaited {
            Some((say!("binding-press-key"), Palette::Accent))
        } else if let Some((button, other)) = settings.bindings.clash(set, control) {
            Some((
                say!("binding-clash", button = Phrase::name(&keycaps.label(button)), control = other.label()),
                Palette::Danger,
            ))
        } else {
            settings.bindings.buttons(set, control).is_empty().then(|| (say!("binding-none"), Palette::Dim))
        };
        set_shown(&mut node, remark.is_some());
        let (phrase, colour) = remark.unwrap_or((Phrase::default(), Palette::Dim));
        text.set_if_neq(Localized(phrase));
        let wanted = paint.with_role(colour);
        paint.set_if_neq(wanted);
    }
}
