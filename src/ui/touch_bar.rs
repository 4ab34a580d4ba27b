//! What the bar of keys holds on a touch screen: the gestures or the buttons of play, and buttons for other keys.

use bevy::{picking::hover::Hovered, prelude::*, ui_widgets::Button};

use super::{
    highlight::FocusMark, key_cap::Shortcut, key_hint::KeyHint, layout::Layouts, lettering::Lettering,
    paint::Paint, typeface::Face, widget,
};
use crate::{
    assets::{Art, Palette},
    input::{FingersOnButtons, Inbox, Incoming, MenuAction},
    storage::Control,
    text::{Phrase, say},
};

/// The controls that steer a shape, each with its button's sign: first the left thumb's, and then the right's.
const LEFT_BUTTONS: [(Control, &str); 3] =
    [(Control::Left, "←"), (Control::SoftDrop, "↓"), (Control::Right, "→")];
const RIGHT_BUTTONS: [(Control, &str); 4] = [
    (Control::Hold, "⇄"),
    (Control::TurnAnticlockwise, "↺"),
    (Control::TurnClockwise, "↻"),
    (Control::HardDrop, "⤓"),
];

/// In a tall window. It keeps clear of the strip along the bottom of a phone.
const LEGEND_HEIGHT: f32 = 90.0;
const BUTTON_HEIGHT: f32 = 68.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(note_finger_on_button);
}

/// It holds its control for as long as the finger stays down.
#[derive(Component)]
struct PlayButton(Control);

fn note_finger_on_button(
    press: On<Pointer<Press>>,
    buttons: Query<Option<&PlayButton>, Or<(With<Button>, With<PlayButton>)>>,
    mut on_buttons: ResMut<FingersOnButtons>,
    mut inbox: ResMut<Inbox>,
) {
    let Ok(button) = buttons.get(press.entity) else { return };
    let control = button.map(|&PlayButton(control)| control);
    if let Some(finger) = press.pointer_id.get_touch_id() {
        on_buttons.0.insert(finger, control);
    } else if let Some(control) = control {
        inbox.push(Incoming::ClickedControl(control));
    }
}

/// Whether a finger has a use for a page's hint, when the page has buttons of its own for these shortcuts.
pub(super) fn is_for_fingers(hint: &KeyHint, on_page: &[&Shortcut]) -> bool {
    let is_useful = |shortcut: &Shortcut| match shortcut {
        _ if on_page.contains(&shortcut) => false,
        // Under a thumb it would end games by mistake, and the pause menu has it.
        Shortcut::Control(Control::Restart) => !on_page.contains(&&Shortcut::Control(Control::Pause)),
        Shortcut::Action(MenuAction::Up | MenuAction::Down | MenuAction::Confirm) => false,
        Shortcut::Action(_) | Shortcut::Control(_) | Shortcut::Gesture(_) => true,
        Shortcut::InSet(..) | Shortcut::Named(_) => false,
    };
    hint.shortcuts.iter().all(is_useful) && *hint != KeyHint::sideways(say!("hint-choose"))
}

/// A fingertip, and the way that it goes.
#[derive(Clone, Copy)]
enum Sign {
    Drag,
    Tap,
    Down,
    Up,
}

/// The sign of the gesture that a hint stands for, and how it is made.
fn gesture(hint: &KeyHint) -> Option<(Sign, Phrase)> {
    Some(match hint.shortcuts.last()? {
        Shortcut::Control(Control::Right) => (Sign::Drag, say!("gesture-drag")),
        Shortcut::Control(Control::TurnClockwise) => (Sign::Tap, say!("gesture-tap")),
        Shortcut::Control(Control::SoftDrop) => (Sign::Down, say!("gesture-drag-down")),
        Shortcut::Control(Control::HardDrop) => (Sign::Down, say!("gesture-flick-down")),
        Shortcut::Control(Control::Hold) => (Sign::Up, say!("gesture-flick-up")),
        _ => return None,
    })
}

pub(super) fn spawn_for_fingers(bar: &mut ChildSpawnerCommands, hints: &[KeyHint], has_play_buttons: bool) {
    let (steering, others): (Vec<_>, Vec<_>) = hints.iter().partition(|hint| gesture(hint).is_some());
    let whole_row =
        Node { width: percent(100), justify_content: JustifyContent::SpaceBetween, ..widget::row(0.0) };
    if has_play_buttons && !steering.is_empty() {
        bar.spawn(whole_row).with_children(|row| {
            for thumb in [&LEFT_BUTTONS[..], &RIGHT_BUTTONS] {
                for &(control, sign) in thumb {
                    if steering.iter().any(|hint| hint.shortcuts.contains(&Shortcut::Control(control))) {
                        row.spawn(play_button(control, sign));
                    }
                }
                if thumb == LEFT_BUTTONS {
                    row.spawn(Node { flex_grow: 0.2, ..default() });
                }
            }
        });
    } else if !steering.is_empty() {
        let tall = Node {
            justify_content: JustifyContent::SpaceAround,
            align_items: AlignItems::Start,
            height: px(LEGEND_HEIGHT),
            ..whole_row
        };
        bar.spawn(Layouts { wide: widget::row(14.0), tall }).with_children(|row| {
            for hint in steering {
                let Some((sign, how)) = gesture(hint) else { continue };
                let mut legend = row.spawn(legend(sign, hint.word.clone(), how));
                // Whoever drags sideways finds this one by themselves, and a phone has room for four.
                if hint.shortcuts == [Shortcut::Control(Control::SoftDrop)] {
                    legend.insert(Layouts::only_wide(widget::row(5.0)));
                }
            }
        });
    }
    for hint in others {
        let word = || hint.word.clone();
        match &hint.shortcuts[..] {
            [Shortcut::Gesture(how)] => bar.spawn(legend(Sign::Tap, word(), how.clone())),
            [back, on] => bar.spawn((
                widget::row(8.0),
                children![
                    widget::icon_button(Art::Chevron, true, back.clone()),
                    widget::text(word(), Face::Body, 15.0, Palette::Dim),
                    widget::icon_button(Art::Chevron, false, on.clone()),
                ],
            )),
            [.., shortcut] => bar.spawn(key_button(word(), shortcut.clone())),
            [] => continue,
        };
    }
}

/// It keeps a paused game's bar as high as it is in play, so that the well does not jump.
pub(super) fn strut(has_play_buttons: bool) -> Layouts {
    let of_height = |height: f32| Node { height: px(height), ..default() };
    if has_play_buttons {
        Layouts { wide: of_height(BUTTON_HEIGHT), tall: of_height(BUTTON_HEIGHT) }
    } else {
        Layouts { wide: default(), tall: of_height(LEGEND_HEIGHT) }
    }
}

fn legend(sign: Sign, word: Phrase, how: Phrase) -> impl Bundle {
    let lettered =
        |words, face, size, colour| widget::lettered(words, Lettering::new(face, size).within(90.0), colour);
    (
        Layouts {
            wide: widget::row(5.0),
            tall: Node {
                align_items: AlignItems::Center,
                width: px(90),
                margin: UiRect::top(px(-4)),
                ..widget::column(0.0)
            },
        },
        children![
            sign_picture(sign),
            lettered(word, Face::Heading, 15.0, Palette::Text),
            lettered(how, Face::Body, 14.0, Palette::Dim),
        ],
    )
}

fn sign_picture(sign: Sign) -> impl Bundle {
    let (art, fingertip_height, degrees) = match sign {
        Sign::Drag => (Art::GestureDrag, 0.5, 0.0),
        Sign::Tap => (Art::GestureTap, 0.5, 0.0),
        Sign::Down => (Art::GestureFlick, 0.7, 0.0),
        Sign::Up => (Art::GestureFlick, 0.7, 180.0),
    };
    let of_side = |side: f32| Node { width: px(side), height: px(side), flex_shrink: 0.0, ..default() };
    (
        widget::picture(art, Paint::solid(Palette::Text), default()),
        Layouts { wide: of_side(32.0), tall: of_side(46.0) },
        UiTransform::from_rotation(Rot2::degrees(degrees)),
        children![widget::chart_dot(Vec2::new(0.5, fingertip_height), 10.0, Palette::Accent)],
    )
}

fn play_button(control: Control, sign: &str) -> impl Bundle + use<> {
    let node = Node {
        height: px(BUTTON_HEIGHT),
        max_width: px(130),
        margin: UiRect::horizontal(px(2)),
        justify_content: JustifyContent::Center,
        ..widget::filling(widget::rounded(14.0, widget::row(0.0)))
    };
    (
        Name::new(format!("{control} button")),
        PlayButton(control),
        node,
        Paint::solid(Palette::Line),
        children![widget::text(Phrase::verbatim(sign), Face::Strong, 30.0, Palette::Text)],
    )
}

fn key_button(word: Phrase, shortcut: Shortcut) -> impl Bundle {
    (
        Button,
        Hovered::default(),
        shortcut,
        Node { height: px(widget::TOUCH), padding: UiRect::horizontal(px(20)), ..widget::row(0.0) },
        children![
            widget::slant(Art::SlantOutline, Paint::solid(Palette::Line)),
            widget::focus_mark(FocusMark::Plate),
            widget::lettered(word, Lettering::new(Face::Heading, 15.0).within(340.0), Palette::Text),
        ],
    )
}
