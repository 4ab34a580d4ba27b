//! The row of cards, each with a picture, a name and the player's best.

use bevy::{
    input_focus::{AutoFocus, InputFocus},
    prelude::*,
    ui::Checked,
    ui_widgets::{ControlOrientation, ScrollIntoView, observe},
};

use super::{
    choices::MenuChoices,
    entries::{Entry, Offer},
    glimpse::Glimpse,
    pictures,
    selection::Selection,
};
use crate::{
    assets::{Art, Palette, Scenery},
    input::MenuAction,
    rules::Ranking,
    screens::common::{matches::rival_name, progress::mark_text},
    text::{Phrase, say},
    ui::{figures::time, *},
    view::scenery_of_mode,
};

/// Where the cards begin in a wide window.
pub(super) const LEFT: f32 = 426.0;
const WIDTH: f32 = 120.0;
const GAP: f32 = 4.0;
/// From one card to the next, with its ring.
const PITCH: f32 = WIDTH + 8.0 + GAP;
const MORE_WIDTH: f32 = 48.0;
const RAISED: f32 = 8.0;
/// More characters would be too small to read. The panel above has the whole name.
const LONGEST_NAME: usize = 13;

/// It holds the entries that it has cards for.
#[derive(Component, Default)]
pub(super) struct CardRow(Vec<Entry>);

#[derive(Component)]
pub(super) enum CardText {
    Name(Entry),
    Best(Entry),
}

#[derive(Component)]
pub(super) struct MoreCards;

/// Beside a best.
#[derive(Component)]
pub(super) struct Star(Entry);

pub(super) fn card_row() -> impl Bundle {
    let node = Node { margin: UiRect::left(px(10)), flex_shrink: 1.0, ..widget::row(GAP) };
    let more = Node {
        width: px(MORE_WIDTH),
        height: px(120),
        justify_content: JustifyContent::Center,
        ..widget::row(0.0)
    };
    let arrow = (
        widget::disc(28.0),
        Paint::faint(Palette::Text, 0.16),
        children![
            widget::rim(14.0, Paint::faint(Palette::Text, 0.5)),
            widget::icon(Art::Chevron, Palette::Text, 14.0)
        ],
    );
    (
        widget::row(0.0),
        children![
            (CardRow::default(), FocusRow, widget::scrolling(ControlOrientation::Horizontal, node)),
            (MoreCards, more, observe(scroll_on), children![arrow]),
        ],
    )
}

/// Shows the next cards, and after the last ones the first.
fn scroll_on(_: On<Pointer<Click>>, row: Single<(&mut ScrollPosition, &ComputedNode), With<CardRow>>) {
    let (mut scroll, node) = row.into_inner();
    let shown = node.size().x * node.inverse_scale_factor;
    let furthest = node.content_size().x * node.inverse_scale_factor - shown;
    scroll.x = if scroll.x < furthest - GAP { (scroll.x + shown + GAP).min(furthest) } else { 0.0 };
}

/// A wide window shows whole cards, and an arrow if there are more. In a tall one, the card that is cut says so.
pub(super) fn fit_card_row(
    stage: Res<Stage>,
    row: Single<(&CardRow, &mut Node)>,
    more: Single<&mut Node, (With<MoreCards>, Without<CardRow>)>,
) {
    let (row, mut node) = row.into_inner();
    let room = stage.size.x - LEFT - 10.0 - MORE_WIDTH;
    let fitting = ((room + GAP) / PITCH).floor();
    node.max_width = if stage.is_tall { Val::Auto } else { px(fitting * PITCH - GAP) };
    set_shown(&mut more.into_inner(), !stage.is_tall && row.0.len() > fitting as usize);
}

pub(super) fn spawn_cards(
    selection: Res<Selection>,
    offer: Offer,
    choices: Res<MenuChoices>,
    glimpse: Res<Glimpse>,
    focus: Res<InputFocus>,
    cards: Query<(), With<Entry>>,
    row: Single<(Entity, &mut CardRow, &mut ScrollPosition)>,
    mut commands: Commands,
) {
    let (entity, mut row, mut scroll) = row.into_inner();
    if row.0 == selection.cards && !glimpse.is_changed() {
        return;
    }
    row.0 = selection.cards.clone();
    scroll.x = 0.0;
    let had_focus = focus.get().is_some_and(|focused| cards.contains(focused));
    commands.entity(entity).despawn_related::<Children>().with_children(|row| {
        for entry in &selection.cards {
            let mode = offer.mode_card(entry, &choices);
            let scenery = match (&mode, entry) {
                (Some(card), _) => scenery_of_mode(&card.head, &card.rules),
                (None, Entry::TicTacToe) => Scenery::SPRINT,
                (None, Entry::Train) => Scenery::DIG,
                (None, Entry::Continue) => Scenery::HOME,
                (None, _) => Scenery::STUDY,
            };
            let verb = if mode.is_some() { say!("hint-play") } else { say!("hint-open") };
            let mut hints = vec![KeyHint::sideways(say!("hint-mode")), KeyHint::confirm(verb)];
            if mode.as_ref().is_some_and(|card| {
                card.variants.len() > 1 || card.levels().is_some() || card.chosen.is_match()
            }) {
                hints.push(KeyHint::actions(&[MenuAction::Up], say!("hint-options")));
            }
            hints.push(KeyHint::back());
            // The room around the card's face is for its ring, and for rising into.
            let node = Node {
                padding: UiRect::all(px(4)),
                margin: UiRect::top(px(RAISED)),
                flex_shrink: 0.0,
                ..default()
            };
            row.spawn((widget::bare_row(node), SelectsFirst, entry.clone(), KeyHints(hints)))
                .insert_if(AutoFocus, || had_focus && *entry == selection.entry)
                .with_children(|card| {
                    let edge = Node { margin: UiRect::all(px(3)), ..widget::rounded(13.0, widget::cover()) };
                    card.spawn((edge, Paint::faint(Palette::Dim, 0.3)));
                    card.spawn((
                        Node { margin: UiRect::all(px(1)), ..widget::rounded(15.0, widget::cover()) },
                        widget::open_mark(Palette::Text),
                    ));
                    card.spawn((
                        widget::rounded(16.0, widget::cover()),
                        Paint::faint(Palette::Text, 0.0),
                        FocusMark::Ring,
                    ));
                    let face = Node { width: px(WIDTH), ..widget::rounded(12.0, widget::column(0.0)) };
                    card.spawn((face, Paint::solid(Palette::Panel))).with_children(|face| {
                        pictures::spawn_picture(
                            face,
                            entry,
                            mode.as_ref(),
                            &glimpse,
                            offer.unfinished(),
                            scenery,
                        );
                        face.spawn((
                            Node { height: px(2), ..default() },
                            Paint::solid(Palette::Rim(scenery)),
                        ));
                        face.spawn(caption(entry, scenery));
                    });
                });
        }
    });
}

fn caption(entry: &Entry, scenery: Scenery) -> impl Bundle {
    let line = |face, size, width, colour| {
        widget::lettered(Phrase::default(), Lettering::new(face, size).within(width), colour)
    };
    (
        Node {
            height: px(64),
            padding: UiRect::horizontal(px(10)),
            justify_content: JustifyContent::Center,
            ..widget::column(6.0)
        },
        children![
            (line(Face::Heading, 15.0, WIDTH - 18.0, Palette::Rim(scenery)), CardText::Name(entry.clone())),
            (
                Node { justify_content: JustifyContent::SpaceBetween, ..widget::row(0.0) },
                children![
                    (line(Face::Figure, 17.0, WIDTH - 34.0, Palette::Text), CardText::Best(entry.clone())),
                    (widget::icon(Art::Star, Palette::Accent, 14.0), Star(entry.clone())),
                ],
            ),
        ],
    )
}

pub(super) fn label_cards(
    offer: Offer,
    choices: Res<MenuChoices>,
    mut texts: Query<(&CardText, &mut Localized, &mut Paint)>,
    mut stars: Query<(&Star, &mut Node)>,
) {
    let best = |entry: &Entry| {
        let records = offer.library.records(&offer.mode_card(entry, &choices)?.label());
        Some(mark_text(records.ranking, records.best().filter(|&(_, mark)| mark > 0)?.1, 3))
    };
    for (Star(entry), mut node) in &mut stars {
        set_shown(&mut node, best(entry).is_some());
    }
    for (card_text, mut text, mut paint) in &mut texts {
        text.set_if_neq(Localized(match card_text {
            CardText::Name(entry) => offer.name(entry, &choices).cut_to(LONGEST_NAME),
            CardText::Best(entry) => {
                let best = best(entry);
                paint.set_if_neq(Paint::solid(if best.is_some() { Palette::Text } else { Palette::Dim }));
                best.unwrap_or_else(|| subtitle(entry, &offer, &choices))
            }
        }));
    }
}

/// In place of a best.
fn subtitle(entry: &Entry, offer: &Offer, choices: &MenuChoices) -> Phrase {
    match (entry, offer.mode_card(entry, choices)) {
        (_, Some(card)) if card.chosen.is_match() => rival_name(choices.rival),
        (_, Some(card)) if card.label().ranking == Ranking::None => say!("card-no-clock"),
        (Entry::Play(_), _) => say!("card-new"),
        (Entry::Continue, _) => offer.unfinished().map(|game| time(game.ticks, 0)).unwrap_or_default(),
        (Entry::Custom, _) => say!("card-custom"),
        (Entry::AddedRules, _) => Phrase::verbatim(offer.rule_file(choices)),
        (Entry::Train, _) => say!("card-train"),
        (Entry::TicTacToe, _) => say!("card-tictactoe"),
        (Entry::Records, _) => say!("card-games", games = offer.library.games().len()),
        (Entry::Settings, _) => say!("card-settings"),
    }
}

pub(super) fn raise_selected_card(
    selection: Res<Selection>,
    mut cards: Query<(Entity, &Entry, Has<Checked>, &ComputedNode, &mut UiTransform)>,
    mut scrolled_to: Local<Option<Entity>>,
    mut commands: Commands,
) {
    for (entity, entry, is_raised, node, mut transform) in &mut cards {
        let is_selected = *entry == selection.entry;
        if is_selected != is_raised {
            transform.translation.y = px(if is_selected { -RAISED } else { 0.0 });
            widget::set_checked(&mut commands, entity, is_selected);
        }
        if is_selected && !node.is_empty() && scrolled_to.replace(entity) != Some(entity) {
            commands.trigger(ScrollIntoView { entity });
        }
    }
}
