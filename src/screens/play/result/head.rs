//! The top of the result: the main figure, how it compares, and confetti for a record.

use bevy::prelude::*;

use super::outcome::{Comparison, Outcome};
use crate::{
    assets::{Art, Palette},
    input::{MenuAction, MenuInput},
    text::say,
    ui::*,
};

const COUNT_UP_MS: u16 = 500;
/// On a narrower stage the buttons may take a row of their own, and the main figure gives up the room for it.
pub(super) const ONE_ROW_FOOT: f32 = 1260.0;
/// In a wide window. The confetti falls beyond it.
pub(super) const HEAD_WIDTH: f32 = 630.0;
const GRADIENT_BANDS: u8 = 32;
/// The room around a shape among the confetti, in shares of its sky.
const SHAPE_SHARES: Vec2 = Vec2::new(0.07, 0.05);

/// The main figure, and how far it has counted up.
#[derive(Component)]
pub(super) struct MainFigure(pub f32);

/// The small figures under the main one.
#[derive(Component)]
pub(super) struct MoreFigures;

/// A large figure that only a roomy stage has a place for.
#[derive(Component)]
pub(super) struct SpareFigure;

pub(super) fn spawn_head(head: &mut ChildSpawnerCommands, outcome: &Outcome, comparison: Option<Comparison>) {
    let (verdict, colour) = outcome.verdict();
    head.spawn((
        Node { margin: UiRect::top(px(16)), ..widget::wrapping_row(16.0, 0.0) },
        children![
            widget::title(outcome.game.mode.title()),
            widget::text(verdict, Face::Caption, 15.0, colour)
        ],
    ));
    let is_record = comparison.as_ref().is_some_and(Comparison::is_record);
    let colour = if is_record { Palette::Accent } else { Palette::Text };
    // A negative margin belongs on a node that may shrink. On any other, the column is measured far too short.
    let margin = UiRect { top: px(-14), bottom: px(-6), ..default() };
    head.spawn(Node { margin, align_self: AlignSelf::Start, ..default() }).with_children(|figure| {
        let words = widget::text(outcome.main_figure(1.0), Face::Display, 1.0, colour);
        let text = figure.spawn((words, MainFigure(1.0))).id();
        if is_record {
            gild(figure, text, GRADIENT_BANDS);
            spawn_sparkles(figure);
        }
    });
    head.spawn(widget::wrapping_row(12.0, 4.0)).with_children(|line| {
        let badge = |words| {
            (
                Node { height: px(42), padding: UiRect::horizontal(px(18)), ..widget::row(8.0) },
                children![
                    widget::gilded(),
                    widget::icon(Art::Star, Palette::AccentInk, 20.0),
                    widget::text(words, Face::Heading, 22.0, Palette::AccentInk),
                ],
            )
        };
        let remark = || Node { height: px(42), padding: UiRect::horizontal(px(4)), ..widget::row(16.0) };
        match comparison {
            Some(Comparison::FirstRecord) => {
                line.spawn(badge(say!("result-first-record")));
            }
            Some(Comparison::NewBest(lead, old_best)) => {
                line.spawn(badge(say!("result-new-best")));
                let old_best = say!("result-old-best", best = old_best);
                line.spawn(remark())
                    .with_child(widget::text(lead, Face::Figure, 28.0, Palette::Good))
                    .with_child(widget::text(old_best, Face::Strong, 17.0, Palette::Text));
            }
            Some(Comparison::Remark(words)) => {
                line.spawn(remark()).with_child(widget::lettered(
                    words,
                    Lettering::new(Face::Strong, 17.0).within(360.0),
                    Palette::Text,
                ));
            }
            None => {}
        }
    });
    let display = if outcome.leads_with_all_figures() { Display::Flex } else { Display::None };
    let mut more =
        head.spawn((MoreFigures, Node { display, margin: UiRect::top(px(12)), ..widget::column(4.0) }));
    // With a `max_width`, the row would be measured as one line even where it wraps.
    let row = |width| Node { width, ..widget::wrapping_row(18.0, 0.0) };
    more.with_children(|more| {
        more.spawn(Layouts { wide: row(px(HEAD_WIDTH)), tall: row(Val::Auto) }).with_children(|line| {
            for (name, value) in outcome.figures().1 {
                line.spawn((
                    widget::row(6.0),
                    children![
                        widget::text(name, Face::Body, 14.0, Palette::Dim),
                        widget::text(value, Face::Figure, 15.0, Palette::Text)
                    ],
                ));
            }
        });
    });
    if outcome.playfield.rules.clears.is_some() {
        more.with_child(widget::text(say!("result-attack-help"), Face::Body, 13.0, Palette::Dim));
    }
}

pub(super) fn switch_more_figures(input: MenuInput, figures: Single<&mut Node, With<MoreFigures>>) {
    if input.action() == Some(MenuAction::Switch) {
        let mut node = figures.into_inner();
        let was_hidden = node.display == Display::None;
        set_shown(&mut node, was_hidden);
    }
}

fn spawn_sparkles(figure: &mut ChildSpawnerCommands) {
    for (at, side) in [(Vec2::new(1.05, 0.8), 42.0), (Vec2::new(1.09, 0.66), 17.0)] {
        figure.spawn(widget::picture(Art::Spark, Paint::solid(Palette::Text), widget::pinned(at, side)));
    }
}

pub(super) fn spawn_confetti(sky: &mut ChildSpawnerCommands) {
    let shapes: [(&[&str], Vec2, f32); 6] = [
        (&[".T.", "TTT"], Vec2::new(0.17, 0.88), 24.0),
        (&["J..", "JJJ"], Vec2::new(0.08, 0.74), -32.0),
        (&[".SS", "SS."], Vec2::new(0.37, 0.925), -20.0),
        (&["IIII"], Vec2::new(0.58, 0.935), 22.0),
        (&["..L", "LLL"], Vec2::new(0.85, 0.9), -28.0),
        (&["OO", "OO"], Vec2::new(0.79, 0.79), 16.0),
    ];
    let turn = |degrees| UiTransform::from_rotation(Rot2::degrees(degrees));
    for (rows, place, degrees) in shapes {
        sky.spawn(widget::pinned(place, 0.0))
            .with_child((BlockPicture::of_rows(rows).sized(16.0), turn(degrees)));
    }
    for index in 0..44u8 {
        // Steps that share no factor scatter them evenly, and the same way every time.
        let scatter = |step: f32| (0.5 + f32::from(index) * step).fract();
        let across = scatter(0.755);
        // They fall in an arch, around where most scenes have their sun.
        let depth = 0.14 + 0.6 * (across - 0.58).powi(2);
        let place = Vec2::new(0.02 + 0.92 * across, 0.975 - depth * scatter(0.57));
        if shapes.iter().any(|&(_, shape, _)| (shape - place).abs().cmplt(SHAPE_SHARES).all()) {
            continue;
        }
        let colour =
            [Palette::Accent, Palette::Player, Palette::Text, Palette::Rival][usize::from(index / 3) % 4];
        let chip = widget::icon(Art::Diamond, colour, 5.0 + 6.0 * scatter(0.43));
        sky.spawn(widget::pinned(place, 0.0)).with_child((chip, turn(360.0 * scatter(0.27))));
    }
}

pub(super) fn count_up(
    outcome: Outcome,
    stage: Res<Stage>,
    figure: Single<(&mut MainFigure, &mut Localized, &mut Lettering)>,
    mut animator: Animator,
) {
    let (mut figure, mut text, mut lettering) = figure.into_inner();
    text.set_if_neq(Localized(outcome.main_figure(animator.advance(&mut figure.0, COUNT_UP_MS))));
    let wanted = if stage.is_tall {
        Lettering::new(Face::Display, 76.0).within(280.0)
    } else if stage.size.x < ONE_ROW_FOOT {
        Lettering::new(Face::Display, 104.0).within(600.0)
    } else {
        Lettering::new(Face::Display, 156.0).within(700.0)
    };
    lettering.set_if_neq(wanted);
}

pub(super) fn show_spare_figure(stage: Res<Stage>, figure: Single<&mut Node, With<SpareFigure>>) {
    set_shown(&mut figure.into_inner(), !stage.is_tall && stage.size.x >= ONE_ROW_FOOT);
}
