//! The panel above the cards, which describes the selected one and holds its options.

use bevy::{prelude::*, ui::Checked};

use super::{
    choices::MenuChoices,
    entries::{Entry, ModeCard, Offer},
    glimpse::Glimpse,
    selection::Selection,
};
use crate::{
    assets::Palette,
    bot::Skill,
    screens::common::{matches::rival_name, mode_words, progress},
    shell::Activity,
    storage::Rival,
    text::{Phrase, say},
    ui::{figures::dotted, *},
};

#[derive(Component)]
pub(super) enum Detail {
    Name,
    Blurb,
    Figures,
}

/// It stands over the selected card as far as there is room.
#[derive(Component)]
pub(super) struct Description;

#[derive(Component)]
pub(super) struct OptionList;

/// A stepper, which is shown for the cards that it applies to.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) enum CardOption {
    Variant,
    Level,
    Rival,
    RuleFile,
}

pub(super) fn panel() -> impl Bundle {
    let option = |option: CardOption, name: Phrase| {
        (
            widget::stepper_row(name, 84.0),
            option,
            KeyHints(vec![KeyHint::change(), KeyHint::choose(), KeyHint::back()]),
        )
    };
    let wide = Node {
        min_height: px(56),
        max_width: px(810),
        margin: UiRect { left: px(0), right: px(24), ..default() },
        padding: UiRect { left: px(16), right: px(4), top: px(6), bottom: px(0) },
        ..widget::wrapping_row(12.0, 0.0)
    };
    let tall = Node { margin: UiRect { left: px(4), right: px(10), ..default() }, ..wide.clone() };
    // Where there is no room beside them, the words go under the options. Above, they would stand on the sun.
    let wide = Node { flex_wrap: FlexWrap::WrapReverse, ..wide };
    (
        Layouts { wide, tall },
        children![
            (
                Node {
                    flex_grow: 100.0,
                    flex_basis: px(200),
                    padding: UiRect::vertical(px(6)),
                    ..widget::column(3.0)
                },
                children![description()],
            ),
            (
                OptionList,
                Node {
                    flex_grow: 1.0,
                    flex_basis: px(288),
                    padding: UiRect::horizontal(px(6)),
                    ..widget::column(0.0)
                },
                children![
                    widget::plate(),
                    option(CardOption::Variant, say!("option-goal")),
                    option(CardOption::Level, say!("option-level")),
                    option(CardOption::Rival, say!("option-rival")),
                    option(CardOption::RuleFile, say!("option-rules")),
                ],
            ),
        ],
    )
}

fn description() -> impl Bundle {
    let name =
        widget::lettered(Phrase::default(), Lettering::new(Face::Heading, 22.0).within(350.0), Palette::Text);
    let blurb = widget::text(Phrase::default(), Face::Label, 15.0, Palette::Text);
    (
        Description,
        Node { align_self: AlignSelf::Start, max_width: percent(100), ..widget::column(3.0) },
        children![
            (widget::wrapping_row(12.0, 2.0), children![(name, Detail::Name), (blurb, Detail::Blurb)]),
            (widget::text(Phrase::default(), Face::Body, 14.0, Palette::Text), Detail::Figures),
        ],
    )
}

pub(super) fn describe_entry(
    selection: Res<Selection>,
    offer: Offer,
    choices: Res<MenuChoices>,
    glimpse: Res<Glimpse>,
    stage: Res<Stage>,
    mut details: Query<(&Detail, &mut Localized, &mut Node)>,
) {
    let entry = &selection.entry;
    let card = offer.mode_card(entry, &choices);
    let mode_figures =
        card.as_ref().filter(|_| !selection.is_preview).and_then(|card| figures(card, &offer, choices.rival));
    for (detail, mut text, mut node) in &mut details {
        let phrase = match (detail, &card) {
            // A tall window has room for a mode's options and one of its texts.
            (Detail::Name, Some(_)) if stage.is_tall && !selection.is_preview => None,
            (Detail::Blurb, Some(_)) if stage.is_tall && mode_figures.is_some() => None,
            // The gold button and the card say it already.
            (Detail::Name, _) if *entry == Entry::Continue => None,
            (Detail::Name, _) => Some(offer.name(entry, &choices)),
            (Detail::Blurb, Some(card)) => Some(mode_words::description(&card.chosen, &card.rules)),
            (Detail::Blurb, None) => blurb(entry, &offer),
            (Detail::Figures, Some(_)) => mode_figures.clone(),
            (Detail::Figures, None) => glimpse
                .game
                .as_ref()
                .filter(|_| *entry == Entry::Continue)
                .map(|game| say!("blurb-standing", score = game.score.0, shapes = game.stats.shapes)),
        };
        set_shown(&mut node, phrase.is_some());
        text.set_if_neq(Localized(phrase.unwrap_or_default()));
    }
}

pub(super) fn follow_card(
    description: Single<(&mut UiTransform, &ComputedNode, &ChildOf), With<Description>>,
    card: Single<Entity, (With<Entry>, With<Checked>)>,
    boxes: Query<(&UiGlobalTransform, &ComputedNode)>,
    mut activity: ResMut<Activity>,
) {
    let (mut transform, own, child_of) = description.into_inner();
    let Ok([(card_place, card), (room_place, room)]) = boxes.get_many([*card, child_of.parent()]) else {
        return;
    };
    let to_card = card_place.translation.x - room_place.translation.x + (room.size().x - card.size().x) / 2.0;
    let shift = to_card.min(room.size().x - own.size().x).max(0.0).round() * own.inverse_scale_factor;
    if transform.set_if_neq(UiTransform::from_translation(Val2::px(shift, 0.0))) {
        activity.keep_awake();
    }
}

fn blurb(entry: &Entry, offer: &Offer) -> Option<Phrase> {
    Some(match entry {
        Entry::Continue => say!("blurb-continue", mode = offer.unfinished()?.name),
        Entry::Custom => say!("blurb-custom"),
        Entry::AddedRules => say!("blurb-your-rules"),
        Entry::Train => say!("blurb-train"),
        Entry::TicTacToe => say!("blurb-tictactoe"),
        Entry::Records => say!("blurb-records"),
        Entry::Settings => say!("blurb-settings"),
        Entry::Play(_) => return None,
    })
}

fn figures(card: &ModeCard, offer: &Offer, rival: Rival) -> Option<Phrase> {
    if !card.chosen.is_match() {
        let summary = progress::summary(&offer.library, &card.label()).into_iter();
        return summary.map(|(name, value)| say!("figure-named", name = name, value = value)).reduce(dotted);
    }
    let Rival::Bot(level) = rival else { return Some(say!("blurb-two-hands")) };
    let speed = format!("{:.1}", Skill::level(level).map_or(0.0, Skill::shapes_a_second));
    Some(dotted(
        say!("match-bot-speed", speed = speed),
        progress::tally(&offer.library, &card.label(), rival),
    ))
}

pub(super) fn show_options(
    selection: Res<Selection>,
    offer: Offer,
    choices: Res<MenuChoices>,
    mut options: Query<(&CardOption, &mut RowValue, &mut Node)>,
    list: Single<&mut Node, (With<OptionList>, Without<CardOption>)>,
) {
    let mut has_options = false;
    let card = offer.mode_card(&selection.entry, &choices);
    for (option, mut shown_value, mut node) in &mut options {
        let value = match (option, &card) {
            (CardOption::Variant, Some(card)) if card.variants.len() > 1 => Some(variant_words(card)),
            (CardOption::Level, Some(card)) => card.levels().map(|_| card.level.into()),
            (CardOption::Rival, Some(card)) if card.chosen.is_match() => Some(rival_name(choices.rival)),
            (CardOption::RuleFile, _) if selection.entry == Entry::AddedRules => {
                Some(Phrase::verbatim(offer.rule_file(&choices)))
            }
            _ => None,
        };
        let is_shown = value.is_some() && !selection.is_preview;
        has_options |= is_shown;
        set_shown(&mut node, is_shown);
        shown_value.set_if_neq(RowValue(value.unwrap_or_default()));
    }
    set_shown(&mut list.into_inner(), has_options);
}

fn variant_words(card: &ModeCard) -> Phrase {
    let shares_goal = card.variants.iter().filter(|mode| mode.goal == card.chosen.goal).count() > 1;
    if shares_goal {
        card.chosen.title()
    } else {
        mode_words::goal_words(card.chosen.goal_under(&card.rules))
    }
}
