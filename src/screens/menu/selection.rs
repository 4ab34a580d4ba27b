//! Which section's cards are out, and which of them is described.

use bevy::{input_focus::InputFocus, prelude::*};

use super::{
    choices::MenuChoices,
    entries::{Entry, Offer, Section},
    glimpse::Glimpse,
};
use crate::{
    assets::{exercises_changed, mode_files_changed, rule_files_changed},
    replay::Library,
    shell::Screen,
    training::Progress,
    ui::Stage,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Selection {
        section: Section::Start,
        cards: Vec::new(),
        entry: Entry::Custom,
        is_preview: false,
    });
}

#[derive(Resource, Clone, PartialEq)]
pub(super) struct Selection {
    pub section: Section,
    pub cards: Vec<Entry>,
    /// One of the cards.
    pub entry: Entry,
    /// Whether the card is only on show beside a section, and Enter would not start it.
    pub is_preview: bool,
}

/// A run condition: something that the menu's words depend on has changed.
pub(super) fn menu_is_stale() -> impl SystemCondition<()> {
    IntoSystem::into_system(
        state_changed::<Screen>
            .or_eager(resource_changed::<Selection>)
            .or_eager(resource_changed::<MenuChoices>)
            .or_eager(resource_changed::<Library>)
            .or_eager(resource_changed::<Glimpse>)
            .or_eager(resource_changed::<Progress>)
            .or_eager(resource_changed::<Stage>)
            .or_eager(exercises_changed())
            .or_eager(mode_files_changed())
            .or_eager(rule_files_changed()),
    )
}

pub(super) fn follow_focus(
    focus: Res<InputFocus>,
    controls: Query<AnyOf<(&Section, &Entry)>>,
    offer: Offer,
    choices: Res<MenuChoices>,
    mut selection: ResMut<Selection>,
) {
    let (focused_section, focused_card) =
        focus.get().and_then(|entity| controls.get(entity).ok()).unwrap_or_default();
    let section = focused_section.copied().unwrap_or(selection.section);
    let start = offer.start_entry(&choices);
    let starts_match = section == Section::Start && offer.section_of(&start) == Section::Versus;
    let cards = offer.cards(if starts_match { Section::Versus } else { section });
    let wanted = match focused_section {
        Some(Section::Start) => &start,
        _ => focused_card.unwrap_or(&selection.entry),
    };
    let entry = [wanted, &start].into_iter().find(|entry| cards.contains(entry)).or(cards.first());
    let entry = entry.cloned().unwrap_or(Entry::Custom);
    let is_preview = matches!(focused_section, Some(Section::Solo | Section::Versus));
    selection.set_if_neq(Selection { section, cards, entry, is_preview });
}
