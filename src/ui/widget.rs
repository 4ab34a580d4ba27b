//! A description of a piece of screen, which becomes Bevy UI nodes when a page shows it.

use bevy::{prelude::*, ui::FocusPolicy};

use super::{Click, Style, Weight};
use crate::assets::{Art, Palette};

/// Sizes are in design pixels.
#[derive(Default)]
pub(crate) struct Widget {
    node: Node,
    content: Content,
    fill: Option<(Palette, f32)>,
    outline: Option<Palette>,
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
        colour: Palette,
    },
    Picture(Art, Palette),
}

impl Widget {
    pub(crate) fn text(words: impl ToString, size: f32, weight: Weight, colour: Palette) -> Self {
        Self { content: Content::Text { words: words.to_string(), size, weight, colour }, ..default() }
    }

    pub(crate) fn picture(art: Art, colour: Palette) -> Self {
        Self { content: Content::Picture(art, colour), ..default() }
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

    /// Changes its `Node` in any other way.
    pub(crate) fn node(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(&mut self.node);
        self
    }

    /// Places it at a rectangle within its parent.
    pub(crate) fn at(mut self, rect: Rect) -> Self {
        self.node.position_type = PositionType::Absolute;
        self.node.left = px(rect.min.x);
        self.node.top = px(rect.min.y);
        self.width(rect.width()).height(rect.height())
    }

    pub(crate) fn width(mut self, width: f32) -> Self {
        self.node.width = px(width);
        self.node.flex_shrink = 0.0;
        self
    }

    pub(crate) fn height(mut self, height: f32) -> Self {
        self.node.height = px(height);
        self.node.flex_shrink = 0.0;
        self
    }

    /// Lets a row go on in further lines, this far apart.
    pub(crate) fn wrapping(mut self, line_gap: f32) -> Self {
        self.node.flex_wrap = FlexWrap::Wrap;
        self.node.row_gap = px(line_gap);
        self
    }

    pub(crate) fn grow(self) -> Self {
        self.node(|node| node.flex_grow = 1.0)
    }

    pub(crate) fn centred(mut self) -> Self {
        self.node.align_items = AlignItems::Center;
        self.node.justify_content = JustifyContent::Center;
        self
    }

    pub(crate) fn padding(self, sides: f32, ends: f32) -> Self {
        self.node(|node| node.padding = UiRect::axes(px(sides), px(ends)))
    }

    pub(crate) fn rounded(self, radius: f32) -> Self {
        self.node(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    pub(crate) fn fill(self, colour: Palette) -> Self {
        self.wash(colour, 1.0)
    }

    pub(crate) fn wash(self, colour: Palette, opacity: f32) -> Self {
        Self { fill: Some((colour, opacity)), ..self }
    }

    pub(crate) fn outline(self, colour: Palette) -> Self {
        Self { outline: Some(colour), ..self }.node(|node| node.border = UiRect::all(px(1.5)))
    }

    pub(crate) fn on_click(self, click: impl Into<Option<Click>>) -> Self {
        Self { click: click.into(), ..self }
    }

    pub(super) fn spawn(self, entity: &mut EntityCommands, style: &Style) {
        entity.insert(self.node);
        match self.content {
            Content::None => {}
            Content::Text { words, size, weight, colour } => {
                let layout = TextLayout::linebreak(LineBreak::WordOrCharacter);
                entity.insert((
                    style.font(&words, size, weight),
                    Text(words),
                    TextColor(style.colour(colour)),
                    layout,
                ));
            }
            Content::Picture(art, colour) => {
                entity.insert(ImageNode::new(style.image(art)).with_color(style.colour(colour)));
            }
        }
        if let Some((colour, opacity)) = self.fill {
            entity.insert(BackgroundColor(style.colour(colour).with_alpha(opacity)));
        }
        if let Some(colour) = self.outline {
            entity.insert(BorderColor::all(style.colour(colour)));
        }
        if let Some(click) = self.click {
            entity.insert((click, Interaction::None, FocusPolicy::Block));
        }
        entity.with_children(|parent| {
            for child in self.children {
                child.spawn(&mut parent.spawn_empty(), style);
            }
        });
    }
}
