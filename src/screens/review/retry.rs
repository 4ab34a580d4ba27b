//! The page of Retry my mistakes.

use std::{cmp::Ordering, mem};

use bevy::prelude::*;

use super::{
    comparison::compared,
    grades::{grade_colour, grade_name},
    layout::Layout,
    puzzles::{Attempt, Puzzles},
};
use crate::{
    assets::{Palette, Scenery},
    coach::{Basis, Grade, Verdict},
    input::{MenuAction, Seat},
    shell::{Frame, Screen},
    storage::Control,
    text::{Phrase, say},
    ui::{widget::Tone, *},
    view::{Fields, Notes},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Retry), spawn_page);
    app.add_systems(
        Update,
        (show_field, show_puzzle, show_hints).in_set(Frame::Draw).run_if(resource_exists::<Attempt>),
    );
}

#[derive(Component, Clone, Copy)]
enum Readout {
    Number,
    Heading,
    Grades,
    Sentence,
}

/// The buttons that are offered once there is a verdict.
#[derive(Component)]
struct Onward;

fn spawn_page(mut commands: Commands) {
    let readout = |readout, face, size, colour| {
        (widget::lettered(Phrase::default(), Lettering::new(face, size), colour), readout)
    };
    let heading =
        widget::lettered(Phrase::default(), Lettering::new(Face::Heading, 34.0).within(360.0), Palette::Text);
    commands.spawn((
        widget::page(Screen::Retry, Scenery::STUDY),
        KeyHints::default(),
        children![
            (Placed(|stage| Layout::new(stage).shade), widget::edge_wash(Layout::FEATHER)),
            (
                Placed(|stage| Layout::new(stage).head),
                children![widget::header_with(Shortcut::Control(Control::Pause), say!("review-retry"))]
            ),
            (
                Placed(|stage| Layout::new(stage).panel),
                Node { justify_content: JustifyContent::Center, ..widget::column(0.0) },
                Entrance::from(32.0, 0.0),
                children![(
                    widget::column(10.0),
                    children![
                        readout(Readout::Number, Face::Caption, 13.0, Palette::Dim),
                        (heading, Readout::Heading),
                        readout(Readout::Grades, Face::Body, 15.0, Palette::Dim),
                        readout(Readout::Sentence, Face::Body, 17.0, Palette::Text),
                        (
                            Onward,
                            widget::wrapping_row(2.0, 6.0),
                            children![
                                widget::shortcut_button(
                                    Tone::Gold,
                                    say!("retry-next"),
                                    Shortcut::Action(MenuAction::Confirm)
                                ),
                                widget::shortcut_button(
                                    Tone::Dark,
                                    say!("retry-again"),
                                    Shortcut::Control(Control::Restart)
                                ),
                            ],
                        ),
                    ],
                )],
            ),
        ],
    ));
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
    fields.show(
        Seat::First,
        Layout::new(&stage).field_below_head,
        game,
        mem::take(&mut attempt.journal),
        notes,
    );
}

fn show_puzzle(
    puzzles: Res<Puzzles>,
    attempt: Res<Attempt>,
    onward: Single<&mut Node, With<Onward>>,
    mut readouts: Query<(&Readout, &mut Localized, &mut Paint)>,
) {
    set_shown(&mut onward.into_inner(), attempt.verdict.is_some());
    let in_game = &puzzles.current().verdict;
    let then = grade_name(in_game.grade);
    for (readout, mut text, mut paint) in &mut readouts {
        let (phrase, colour) = match (readout, &attempt.verdict) {
            (Readout::Number, _) => {
                (say!("retry-number", puzzle = puzzles.index + 1, puzzles = puzzles.all.len()), Palette::Dim)
            }
            (Readout::Heading, Some(now)) => comparison(now, in_game),
            (Readout::Heading, None) => (say!("retry-find"), Palette::Text),
            (Readout::Grades, Some(now)) => {
                (say!("retry-grades", then = then.clone(), now = grade_name(now.grade)), Palette::Dim)
            }
            (Readout::Grades, None) => (say!("retry-outline", then = then.clone()), Palette::Dim),
            (Readout::Sentence, Some(now)) => (now.sentence.clone(), Palette::Text),
            (Readout::Sentence, None) => (say!("retry-take-time"), Palette::Text),
        };
        text.set_if_neq(Localized(phrase));
        paint.set_if_neq(Paint::solid(colour));
    }
}

fn show_hints(puzzles: Res<Puzzles>, attempt: Res<Attempt>, mut shown: Single<&mut KeyHints, With<Page>>) {
    let mut hints = Vec::new();
    if attempt.verdict.is_some() {
        hints.push(KeyHint::confirm(if puzzles.is_last() {
            say!("retry-finish")
        } else {
            say!("retry-next")
        }));
        hints.push(KeyHint::back());
    } else {
        hints.extend(KeyHint::steering());
        hints.push(KeyHint::controls(&[Control::Hold], say!("hint-hold")));
        hints.push(KeyHint::controls(&[Control::Pause], say!("hint-back")));
    }
    shown.set_if_neq(KeyHints(hints));
}

/// How a new placement compares with the one in the game.
fn comparison(now: &Verdict, in_game: &Verdict) -> (Phrase, Palette) {
    match (now.grade, now.loss.cmp(&in_game.loss)) {
        _ if matches!(now.basis, Basis::Unclear | Basis::Lost) => (say!("retry-unclear"), Palette::Caution),
        (Grade::Best, _) => (say!("retry-best"), Palette::Good),
        (Grade::Good, _) => (say!("retry-solved"), Palette::Good),
        (_, Ordering::Less) => (say!("retry-better"), Palette::Caution),
        (grade, Ordering::Equal) => (say!("retry-same"), grade_colour(grade)),
        (grade, Ordering::Greater) => (say!("retry-worse"), grade_colour(grade)),
    }
}
