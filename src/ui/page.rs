//! The root of a screen's widgets, and how things slide into place.

use bevy::prelude::*;

use super::{animator::Animator, stage::Stage};
use crate::{assets::CurrentTheme, shell::Frame};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(close_other_pages);
    app.add_systems(
        Update,
        (fill_room, slide_in.run_if(any_with_component::<Entrance>)).in_set(Frame::Style),
    );
}

/// It covers the stage's room. There is one at a time.
#[derive(Component)]
#[require(Node)]
pub(crate) struct Page;

/// Slides a node into its place. It can be used from its first frame.
#[derive(Component)]
pub(crate) struct Entrance {
    /// In design pixels.
    from: Vec2,
    progress: f32,
}

impl Entrance {
    pub(crate) fn from(x: f32, y: f32) -> Self {
        Self { from: Vec2::new(x, y), progress: 0.0 }
    }

    pub(crate) fn restart(&mut self) {
        self.progress = 0.0;
    }
}

fn close_other_pages(added: On<Add, Page>, pages: Query<Entity, With<Page>>, mut commands: Commands) {
    for page in &pages {
        if page != added.entity {
            commands.entity(page).try_despawn();
        }
    }
}

fn fill_room(stage: Res<Stage>, page: Single<(Ref<Page>, &mut Node)>) {
    let (page, mut node) = page.into_inner();
    if stage.is_changed() || page.is_added() {
        node.width = px(stage.room().width());
        node.height = px(stage.room().height());
    }
}

fn slide_in(
    mut nodes: Query<(&mut Entrance, &mut UiTransform)>,
    theme: CurrentTheme,
    mut animator: Animator,
) {
    for (mut entrance, mut transform) in &mut nodes {
        if entrance.progress < 1.0 {
            let left = entrance.from * (1.0 - animator.advance(&mut entrance.progress, theme.motion.page_ms));
            transform.translation = Val2::px(left.x, left.y);
        }
    }
}
