//! Draws the puzzles of Retry my mistakes.

use std::{cmp::Ordering, mem};

use bevy::prelude::*;

use super::{
    comparison::{Layout, compared},
    panels,
    puzzles::{Attempt, Puzzles},
};
use crate::{
    assets::Palette,
    coach::{Grade, Verdict},
    input::{MenuAction, Seat},
    shell::{Frame, Screen},
    storage::Control,
    ui::*,
    view::{Fields, Notes},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_field, draw.run_if(redrawing(Screen::Retry)))
            .in_set(Frame::Draw)
            .run_if(resource_exists::<Attempt>),
    );
}

fn show_field(puzzles: Res<Puzzles>, stage: Res<Stage>, mut attempt: ResMut<Attempt>, mut fields: Fields) {
    let (game, notes) = match &attempt.answer {
        Some(answer) => compared(answer, attempt.verdict.as_ref()),
        None => {
            let marks = puzzles.current().decision.played.cells().map(|cell| (cell, Palette::Text)).into();
            (attempt.sandbox.playfield.snapshot(), Notes { marks, ..default() })
        }
    };
    let notes = Notes { hides_figures: true, is_silent: false, ..notes };
    fields.show(Seat::First, Layout::new(&stage).field, game, mem::take(&mut attempt.journal), notes);
}

fn draw(
    puzzles: Res<Puzzles>,
    attempt: Res<Attempt>,
    bar: KeyBar,
    mut focus: ResMut<MenuFocus>,
    mut page: Page,
) {
    focus.set_rows(0);
    let in_game = &puzzles.current().verdict;
    let then = format!("In your game: {}.", in_game.grade.to_string().to_lowercase());
    let head = |words, colour| Widget::text(words, 24.0, Weight::Bold, colour);
    let mut parts = vec![caption(&format!("Puzzle {} of {}", puzzles.index + 1, puzzles.all.len()))];
    let mut hints = Vec::new();
    if let Some(now) = &attempt.verdict {
        let onward = if puzzles.is_last() { "Finish" } else { "Next" };
        let (words, colour) = comparison(now, in_game);
        parts.extend([
            head(words, colour),
            note(format!("{then} Now: {}.", now.grade.to_string().to_lowercase())),
            panels::comment(now),
            Widget::row(0.0, [button(onward, MenuAction::Confirm)]),
        ]);
        hints.push(KeyHint::Actions(&[MenuAction::Confirm], onward));
        hints.push(KeyHint::Controls(&[Control::Restart], "Try again"));
        hints.push(KeyHint::BACK);
    } else {
        parts.extend([
            head("Find a better place", Palette::Text),
            note(format!("{then} The white outline is where you put it.")),
            note("Nothing falls, so take your time. You may hold."),
        ]);
        hints.extend(KeyHint::steering());
        hints.push(KeyHint::Controls(&[Control::Hold], "Hold"));
        hints.push(KeyHint::Controls(&[Control::Pause], "Back"));
    }
    let card = Widget::column(0.0, [panel(12.0, parts)]).at(Layout::new(&page.style.stage).panels);
    page.show(Layer::Page, [heading("Retry my mistakes"), card, bar.widget(hints)]);
}

/// How a new placement compares with the one in the game.
fn comparison(now: &Verdict, in_game: &Verdict) -> (&'static str, Palette) {
    match (now.grade, now.loss.cmp(&in_game.loss)) {
        (Grade::Best, _) => ("The best placement", Palette::Good),
        (Grade::Good, _) => ("Solved", Palette::Good),
        (_, Ordering::Less) => ("Better, but not solved", Palette::Caution),
        (grade, Ordering::Equal) => ("No better than in your game", panels::grade_colour(grade)),
        (grade, Ordering::Greater) => ("Worse than in your game", panels::grade_colour(grade)),
    }
}
