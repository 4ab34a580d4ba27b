//! The bar at the bottom of every screen. It names the buttons that are bound now, and can be clicked.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Click, Stage, Weight, Widget, key_cap};
use crate::{
    controls::{Device, Nav},
    storage::{BindingSet, Button, Control, Settings},
    tuning::Ink,
};

/// Some buttons, and a word for what they do.
pub(crate) enum Hint {
    Steps(&'static [Nav], &'static str),
    Controls(&'static [Control], &'static str),
    /// The controls of one of two people at a keyboard.
    Hand(BindingSet, &'static [Control], &'static str),
    /// Something that is not one button.
    Other(&'static str, &'static str),
}

impl Hint {
    /// The controls that place a shape.
    pub(crate) fn steering() -> Vec<Self> {
        vec![
            Self::Controls(&[Control::Left, Control::Right], "Move"),
            Self::Controls(&[Control::TurnAnticlockwise, Control::TurnClockwise], "Turn"),
            Self::Controls(&[Control::SoftDrop], "Down"),
            Self::Controls(&[Control::HardDrop], "Drop"),
        ]
    }
}

#[derive(SystemParam)]
pub(crate) struct KeyBar<'w> {
    settings: Res<'w, Settings>,
    device: Res<'w, Device>,
    stage: Res<'w, Stage>,
}

impl KeyBar<'_> {
    pub(crate) fn widget(&self, hints: impl IntoIterator<Item = Hint>) -> Widget {
        let items = hints.into_iter().filter_map(|hint| self.item(hint));
        let Vec2 { x: width, y: height } = self.stage.size;
        // In a narrow window the bar wraps upwards.
        Widget::row(18.0, items).at(Rect::new(28.0, height - 100.0, width - 12.0, height - 14.0)).style(
            |node| {
                (node.flex_wrap, node.align_content, node.row_gap) =
                    (FlexWrap::Wrap, AlignContent::End, px(6));
            },
        )
    }

    fn item(&self, hint: Hint) -> Option<Widget> {
        let bound = |set, controls: &[Control]| -> Vec<_> {
            let first = |&control| {
                Some((
                    self.settings.bindings.buttons(set, control).first()?.cap(),
                    Some(Click::Control(control)),
                ))
            };
            controls.iter().filter_map(first).collect()
        };
        let step = |&nav: &Nav| Some((nav.button(*self.device).map(Button::cap)?, Some(Click::Step(nav))));
        let (caps, word) = match (hint, *self.device) {
            (Hint::Steps(steps, word), _) => (steps.iter().filter_map(step).collect(), word),
            (Hint::Controls(controls, word), Device::Keyboard) => (bound(BindingSet::Keys, controls), word),
            (Hint::Controls(controls, word), Device::Pad) => (bound(BindingSet::Pad, controls), word),
            (Hint::Hand(set, controls, word), _) => {
                (bound(set, controls).into_iter().map(|(cap, _)| (cap, None)).collect(), word)
            }
            (Hint::Other(cap, word), _) => (vec![(cap.into(), None)], word),
        };
        let clickable = |widget: Widget, click| match click {
            Some(click) => widget.on_click(click),
            None => widget,
        };
        let last_click = caps.last()?.1;
        let caps = Widget::row(3.0, caps.into_iter().map(|(cap, click)| clickable(key_cap(cap), click)));
        Some(clickable(
            Widget::row(7.0, [caps, Widget::text(word, 14.0, Weight::Regular, Ink::Dim)]),
            last_click,
        ))
    }
}
