//! Draws the review screen.

use bevy::prelude::*;

use super::{
    comparison::{Layout, compared},
    panels,
    stepping::Reviewing,
};
use crate::{
    input::{MenuAction, Seat},
    shell::{Frame, Screen},
    ui::*,
    view::Fields,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_field, draw.run_if(redrawing(Screen::Review)))
            .in_set(Frame::Draw)
            .run_if(in_state(Screen::Review).and_then(resource_exists::<Reviewing>)),
    );
}

fn show_field(state: Res<Reviewing>, stage: Res<Stage>, mut fields: Fields) {
    if let Some(decision) = state.review.decisions.get(state.shape) {
        let (game, notes) = compared(decision, state.review.verdict(state.shape));
        fields.show(Seat::First, Layout::new(&stage).field, game, Vec::new(), notes);
    }
}

fn draw(state: Res<Reviewing>, bar: KeyBar, mut focus: ResMut<MenuFocus>, mut page: Page) {
    focus.set_rows(0);
    let review = &state.review;
    let mut hints = vec![
        KeyHint::Actions(&[MenuAction::Left, MenuAction::Right], "Shape"),
        KeyHint::Actions(&[MenuAction::Up, MenuAction::Down], "Mistake"),
        KeyHint::Actions(&[MenuAction::Confirm], "Play on from here"),
    ];
    if review.faults().next().is_some() {
        hints.push(KeyHint::Actions(&[MenuAction::Toggle], "Retry my mistakes"));
    }
    hints.push(KeyHint::BACK);

    let shapes = review.decisions.len();
    let share = state.shape as f32 / shapes.saturating_sub(1).max(1) as f32;
    let label = format!("Shape {} of {shapes}", (state.shape + 1).min(shapes));
    let mut widgets = vec![
        heading(format!("Review · {}", review.replay.setup().mode_file().name)),
        panels::panels(review, state.shape, Layout::new(&page.style.stage).panels),
        bar.widget(hints),
    ];
    widgets.extend(Scrubber::widgets(&page.style.stage, share, &label));
    page.show(Layer::Page, widgets);
}
