//! A description of a piece of screen, which becomes Bevy UI nodes when a page shows it.

use bevy::{prelude::*, ui::FocusPolicy};

use super::{Click, Look};
use crate::tuning::{Art, Ink};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weight {
    Regular = 450,
    Medium = 600,
    Bold = 750,
}

/// Sizes are in design pixels.
#[derive(Default)]
pub(crate) struct Widget {
    pub node: Node,
    content: Content,
    fill: Option<(Ink, f32)>,
    outline: Option<Ink>,
    click: Option<Click>,
    children: Vec<Widget>,
}

#[derive(Default)]
enum Content {
    #[default]
    None,
    Text {
        words: String,
        size: f32,
        weight: Weight,
        ink: Ink,
    },
    Picture(Art, Ink),
}

impl Widget {
    pub(crate) fn text(words: impl ToString, size: f32, weight: Weight, ink: Ink) -> Self {
        Self { content: Content::Text { words: words.to_string(), size, weight, ink }, ..default() }
    }

    pub(crate) fn picture(art: Art, ink: Ink) -> Self {
        Self { content: Content::Picture(art, ink), ..default() }
    }

    pub(crate) fn row(gap: f32, children: impl IntoIterator<Item = Self>) -> Self {
        let node = Node { column_gap: px(gap), align_items: AlignItems::Center, ..default() };
        Self { node, ..default() }.with(children)
    }

    pub(crate) fn column(gap: f32, children: impl IntoIterator<Item = Self>) -> Self {
        let node = Node { row_gap: px(gap), flex_direction: FlexDirection::Column, ..default() };
        Self { node, ..default() }.with(children)
    }

    /// Holds children that are each placed with [`Widget::at`].
    pub(crate) fn stack(children: impl IntoIterator<Item = Self>) -> Self {
        Self::default().with(children)
    }

    /// Takes up whatever room is left.
    pub(crate) fn spacer() -> Self {
        Self::default().grow()
    }

    pub(crate) fn with(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    pub(crate) fn style(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.node);
        self
    }

    /// Places it at a rectangle within its parent.
    pub(crate) fn at(self, rect: Rect) -> Self {
        self.width(rect.width()).height(rect.height()).style(|node| {
            (node.position_type, node.left, node.top) =
                (PositionType::Absolute, px(rect.min.x), px(rect.min.y));
        })
    }

    pub(crate) fn width(self, width: f32) -> Self {
        self.style(|node| (node.width, node.flex_shrink) = (px(width), 0.0))
    }

    pub(crate) fn height(self, height: f32) -> Self {
        self.style(|node| (node.height, node.flex_shrink) = (px(height), 0.0))
    }

    pub(crate) fn grow(self) -> Self {
        self.style(|node| node.flex_grow = 1.0)
    }

    pub(crate) fn centred(self) -> Self {
        self.style(|node| {
            (node.align_items, node.justify_content) = (AlignItems::Center, JustifyContent::Center)
        })
    }

    pub(crate) fn padding(self, sides: f32, ends: f32) -> Self {
        self.style(|node| node.padding = UiRect::axes(px(sides), px(ends)))
    }

    pub(crate) fn rounded(self, radius: f32) -> Self {
        self.style(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    pub(crate) fn fill(self, ink: Ink) -> Self {
        self.wash(ink, 1.0)
    }

    pub(crate) fn wash(self, ink: Ink, opacity: f32) -> Self {
        Self { fill: Some((ink, opacity)), ..self }
    }

    pub(crate) fn outline(self, ink: Ink) -> Self {
        Self { outline: Some(ink), ..self }.style(|node| node.border = UiRect::all(px(1.5)))
    }

    pub(crate) fn on_click(self, click: Click) -> Self {
        Self { click: Some(click), ..self }
    }

    pub(super) fn spawn(self, entity: &mut EntityCommands, look: &Look) {
        entity.insert(self.node);
        match self.content {
            Content::None => {}
            Content::Text { words, size, weight, ink } => {
                let layout = TextLayout::linebreak(LineBreak::WordOrCharacter);
                entity.insert((
                    look.font(&words, size, weight),
                    Text(words),
                    TextColor(look.colour(ink)),
                    layout,
                ));
            }
            Content::Picture(art, ink) => {
                entity.insert(ImageNode::new(look.sprites.get(art)).with_color(look.colour(ink)));
            }
        }
        if let Some((ink, opacity)) = self.fill {
            entity.insert(BackgroundColor(look.colour(ink).with_alpha(opacity)));
        }
        if let Some(ink) = self.outline {
            entity.insert(BorderColor::all(look.colour(ink)));
        }
        if let Some(click) = self.click {
            entity.insert((click, Interaction::None, FocusPolicy::Block));
        }
        entity.with_children(|parent| {
            self.children.into_iter().for_each(|child| child.spawn(&mut parent.spawn_empty(), look))
        });
    }
}
