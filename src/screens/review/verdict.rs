//! What the coach says of the shape on show.

use bevy::{prelude::*, text::LineHeight};

use super::{
    grades::{grade_colour, grade_mark, grade_name, moment_colour},
    layout::Layout,
    stepping::Reviewing,
};
use crate::{
    assets::{Palette, Words},
    coach::{Moment, MomentKind, Verdict},
    text::{Phrase, say},
    ui::{
        figures::{dotted, time},
        *,
    },
};

#[derive(Component, Clone, Copy)]
pub(super) enum Readout {
    Shape,
    Grade,
    Sentence,
}

/// Its child is its mark.
#[derive(Component)]
pub(super) struct GradeBadge;

fn readout(readout: Readout, face: Face, size: f32, colour: Palette) -> impl Bundle {
    (widget::text(Phrase::default(), face, size, colour), readout)
}

pub(super) fn words() -> impl Bundle {
    let badge = widget::badge(Phrase::default(), Palette::Dim, 48.0, default());
    let grade = readout(Readout::Grade, Face::Heading, 54.0, Palette::Text);
    (
        Node { min_height: px(146), ..widget::filling(widget::column(7.0)) },
        children![
            readout(Readout::Shape, Face::Caption, 13.0, Palette::Dim),
            (Node { height: px(58), ..widget::row(11.0) }, children![(badge, GradeBadge), grade]),
            (
                readout(Readout::Sentence, Face::Body, 19.0, Palette::Text),
                LineHeight::RelativeToFont(1.34),
                better_place(Phrase::default())
            ),
        ],
    )
}

/// It is named in the colour of its outline.
fn better_place(words: Phrase) -> Stress {
    Stress { words, face: Face::Label, scale: 1.0, colour: Palette::Good }
}

/// What heads the page: a moment of time if the shape on show is one, and otherwise its verdict.
struct Headline {
    name: Phrase,
    mark: Phrase,
    colour: Palette,
    sentence: Phrase,
    cost: Option<Phrase>,
}

fn headline(state: &Reviewing) -> Option<Headline> {
    let verdict = state.review.verdict(state.shape);
    Some(match state.moment().filter(|moment| moment.lost_ms.is_some() || moment.kind == MomentKind::Good) {
        Some(Moment { kind, sentence, .. }) => Headline {
            name: grade_name(kind),
            mark: grade_mark(kind),
            colour: moment_colour(*kind),
            cost: None,
            sentence: sentence.clone(),
        },
        None => {
            let Verdict { grade, sentence, cost, reason, .. } = verdict?;
            Headline {
                name: grade_name(grade),
                mark: grade_mark(grade),
                colour: grade_colour(*grade),
                cost: reason.as_ref().map(|_| say!("review-cost", cost = cost.in_words())),
                sentence: sentence.clone(),
            }
        }
    })
}

pub(super) fn show_verdict(
    state: Res<Reviewing>,
    stage: Res<Stage>,
    words: Words,
    mut readouts: Query<(&Readout, &mut Localized, &mut Paint, &mut Lettering)>,
    mut stress: Single<&mut Stress, With<Readout>>,
    badge: Single<(&mut Paint, &Children), (With<GradeBadge>, Without<Readout>)>,
    mut marks: Query<&mut Localized, Without<Readout>>,
) {
    let blank =
        Headline { name: default(), mark: default(), colour: Palette::Dim, sentence: default(), cost: None };
    let headline = headline(&state).unwrap_or(blank);
    let layout = Layout::new(&stage);
    let room = layout.panel.width() - if stage.is_tall { 198.0 } else { 260.0 };
    let sentence = match headline.cost.filter(|_| layout.is_roomy()) {
        Some(cost) => say!("unit-sentences", first = headline.sentence.clone(), second = cost),
        None => headline.sentence.clone(),
    };
    let (mut badge_paint, badge_parts) = badge.into_inner();
    badge_paint.set_if_neq(Paint::solid(headline.colour));
    if let Ok(mut mark) = marks.get_mut(badge_parts[0]) {
        mark.set_if_neq(Localized(headline.mark.clone()));
    }
    stress.set_if_neq(better_place(headline.sentence.argument("better").cloned().unwrap_or_default()));
    for (readout, mut text, mut paint, mut lettering) in &mut readouts {
        text.set_if_neq(Localized(match readout {
            Readout::Shape => {
                lettering.set_if_neq(Lettering::new(Face::Caption, 13.0).within(room + 56.0));
                shape_words(&state)
            }
            Readout::Grade => {
                paint.set_if_neq(Paint::solid(headline.colour));
                let wanted = lettering.within(room);
                lettering.set_if_neq(wanted);
                headline.name.clone()
            }
            Readout::Sentence => {
                // A third line would push the rest of the page down, so a long sentence is set smaller.
                let two_lines = 2.0 * room / Face::Body.width_of(&words.say(&sentence));
                let size = if stage.is_tall { 16.0 } else { (two_lines * 1.14).clamp(16.0, 20.0) };
                lettering.set_if_neq(Lettering::new(Face::Body, size));
                sentence.clone()
            }
        }));
    }
}

fn shape_words(state: &Reviewing) -> Phrase {
    let shapes = state.review.decisions.len();
    let ms = state.review.decisions.get(state.shape).map_or(0, |decision| decision.before.clock.ms);
    dotted(say!("review-shape", shape = (state.shape + 1).min(shapes), shapes = shapes), time(ms, 0))
}
