//! The pages of the fumen that Practice was given, and turning them.

use bevy::prelude::*;

use super::{order::PlayStep, undo::Tool};
use crate::{
    fumen::{Fumen, FumenPage},
    playfield::{CurrentPlayfield, OtherTotals, Position, ShapeLanded},
    shell::{Frame, Notices, Screen},
    text::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(turn_page.run_if(resource_exists::<FumenPages>));
    app.add_systems(
        Update,
        (
            report_damage.in_set(Frame::Sync).run_if(resource_exists::<FumenPages>),
            hide_placement
                .in_set(PlayStep::Follow)
                .run_if(on_message::<ShapeLanded>.and_then(resource_exists::<FumenPages>)),
            close
                .in_set(Frame::Sync)
                .run_if(resource_exists::<FumenPages>)
                .run_if(not(in_state(Screen::Play).or_else(in_state(Screen::Settings)))),
        ),
    );
}

#[derive(Resource)]
pub(crate) struct FumenPages {
    fumen: Fumen,
    pub index: usize,
    /// The page's own placement is outlined until a shape lands.
    pub shows_placement: bool,
}

impl FumenPages {
    pub(crate) fn new(fumen: Fumen) -> Self {
        Self { fumen, index: 0, shows_placement: true }
    }

    pub(crate) fn count(&self) -> usize {
        self.fumen.pages.len()
    }

    pub(crate) fn current(&self) -> &FumenPage {
        &self.fumen.pages[self.index]
    }
}

/// Sets the board up as the page with this index.
#[derive(Event, Clone, Copy)]
pub(crate) struct TurnToPage(pub usize);

fn turn_page(
    turn: On<TurnToPage>,
    playfield: CurrentPlayfield,
    mut pages: ResMut<FumenPages>,
    mut commands: Commands,
) {
    pages.index = turn.0.min(pages.count() - 1);
    pages.shows_placement = true;
    let now = playfield.snapshot().position();
    let mut position = Position {
        dealt: now.dealt,
        recent: now.recent,
        totals: Some(OtherTotals::default()),
        ..pages.current().position.clone()
    };
    if position.queue.is_empty() {
        position.queue = now.queue;
    }
    commands.trigger(Tool::Edit(Box::new(position)));
}

fn report_damage(mut pages: ResMut<FumenPages>, mut notices: ResMut<Notices>) {
    if let Some(error) = pages.bypass_change_detection().fumen.damage.take() {
        notices.warn(say!("notice-pages-cut", page = pages.count(), cause = error.to_string()));
    }
}

fn hide_placement(mut pages: ResMut<FumenPages>) {
    pages.shows_placement = false;
}

fn close(mut commands: Commands) {
    commands.remove_resource::<FumenPages>();
}
