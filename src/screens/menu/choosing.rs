//! Acts on what is chosen on the home screen.

use bevy::{input_focus::InputFocus, prelude::*, ui_widgets::Activate};

use super::{
    choices::MenuChoices,
    details::CardOption,
    entries::{Entry, Offer, Section},
    selection::Selection,
};
use crate::{
    bot::Skill,
    input::{MenuAction, MenuInput},
    platform::CAN_QUIT,
    play::StartGame,
    rules::Mode,
    screens::requests::OpenSettings,
    shell::{Frame, Screen},
    storage::Rival,
    training::{Course, StartDrill},
    ui::{Nudge, Step, give_focus},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(activate);
    app.add_observer(cross_over);
    app.add_observer(step_option);
    app.add_observer(open);
    app.add_systems(Update, read_shortcuts.in_set(Frame::Choose).run_if(in_state(Screen::Menu)));
}

#[derive(Event)]
struct Open(Entry);

/// A section whose cards are to get the focus. After a quick click they have yet to be spawned.
#[derive(Component)]
pub(super) struct Entered;

pub(super) fn enter_cards(section: Single<Entity, With<Entered>>, mut commands: Commands) {
    commands.entity(*section).remove::<Entered>();
    commands.trigger(Nudge { entity: *section, step: Step::On });
}

fn activate(
    activated: On<Activate>,
    controls: Query<AnyOf<(&Section, &Entry)>>,
    offer: Offer,
    choices: Res<MenuChoices>,
    mut commands: Commands,
) {
    let entry = match controls.get(activated.entity) {
        Ok((_, Some(entry))) => entry.clone(),
        Ok((Some(Section::Start), _)) => offer.start_entry(&choices),
        Ok((Some(Section::Solo | Section::Versus), _)) => {
            commands.entity(activated.entity).insert(Entered);
            return;
        }
        Ok((Some(&section), _)) => offer.cards(section).swap_remove(0),
        _ => return,
    };
    commands.trigger(Open(entry));
}

/// Right leads from a section to its cards, and Left from the first card back.
fn cross_over(
    nudge: On<Nudge>,
    sections: Query<(Entity, &Section)>,
    cards: Query<(Entity, &Entry)>,
    selection: Res<Selection>,
    mut focus: ResMut<InputFocus>,
) {
    let other_side = match nudge.step {
        Step::On if sections.contains(nudge.entity) => {
            cards.iter().find(|card| *card.1 == selection.entry).map(|card| card.0)
        }
        Step::Back if cards.contains(nudge.entity) => section_control(&sections, &selection),
        _ => None,
    };
    if let Some(control) = other_side {
        give_focus(&mut focus, control);
    }
}

fn section_control(sections: &Query<(Entity, &Section)>, selection: &Selection) -> Option<Entity> {
    sections.iter().find(|&(_, &section)| section == selection.section).map(|(entity, _)| entity)
}

fn read_shortcuts(
    input: MenuInput,
    sections: Query<(Entity, &Section)>,
    options: Query<(Entity, &CardOption)>,
    selection: Res<Selection>,
    course: Course,
    mut focus: ResMut<InputFocus>,
    mut commands: Commands,
) {
    // The buttons for `Play` also pause a game, so `input.action()` would take them for that.
    match input.chosen(&[MenuAction::Back, MenuAction::Train, MenuAction::Switch, MenuAction::Play]) {
        Some(MenuAction::Play) => {
            if let Some((entity, _)) = sections.iter().find(|&(_, &section)| section == Section::Start) {
                commands.trigger(Activate { entity });
            }
        }
        Some(MenuAction::Back) => match section_control(&sections, &selection) {
            Some(section) if focus.get() != Some(section) => give_focus(&mut focus, section),
            _ if CAN_QUIT => {
                commands.write_message(AppExit::Success);
            }
            _ => {}
        },
        Some(MenuAction::Train) => {
            commands.trigger(StartDrill { drill: course.next_step().drill, back_to: Screen::Menu })
        }
        Some(MenuAction::Switch) if !selection.is_preview => {
            if let Some((entity, _)) = options.iter().find(|&(_, &option)| option == CardOption::Variant) {
                commands.trigger(Nudge { entity, step: Step::On });
            }
        }
        _ => {}
    }
}

fn step_option(
    nudge: On<Nudge>,
    options: Query<&CardOption>,
    selection: Res<Selection>,
    offer: Offer,
    mut choices: ResMut<MenuChoices>,
) {
    let Ok(&option) = options.get(nudge.entity) else { return };
    let step = nudge.step;
    match (option, offer.mode_card(&selection.entry, &choices)) {
        (CardOption::Variant, Some(card)) => {
            let ids: Vec<_> = card.variants.iter().map(|mode| mode.id()).collect();
            choices.variants.insert(card.head.id().into(), step.among(&ids, card.chosen.id()).into());
        }
        (CardOption::Level, Some(card)) => {
            let levels: Vec<_> = card.levels().into_iter().flatten().collect();
            choices.levels.insert(card.head.id().into(), step.among(&levels, card.level));
        }
        (CardOption::Rival, _) => {
            let rivals: Vec<_> = (1..=Skill::LEVELS).map(Rival::Bot).chain([Rival::Person]).collect();
            choices.rival = step.among(&rivals, choices.rival);
        }
        (CardOption::RuleFile, _) => {
            choices.rule_file = step.among(&offer.rule_files.added_names(), offer.rule_file(&choices)).into();
        }
        (CardOption::Variant | CardOption::Level, None) => {}
    }
}

fn open(request: On<Open>, offer: Offer, mut choices: ResMut<MenuChoices>, mut commands: Commands) {
    let Open(entry) = request.event();
    match entry {
        Entry::Continue => {
            if let Some(game) = offer.unfinished() {
                game.open(&mut commands);
            }
        }
        Entry::Play(_) => {
            let Some(card) = offer.mode_card(entry, &choices) else { return };
            choices.last_played = card.head.id().into();
            let rival = card.chosen.is_match().then_some(choices.rival);
            commands.write_message(StartGame {
                level: card.level,
                rival,
                ..StartGame::named(card.chosen.id())
            });
        }
        Entry::Custom => commands.set_state(Screen::Custom),
        Entry::AddedRules => {
            let rule_file = offer.rule_file(&choices).into();
            commands.write_message(StartGame { rule_file, ..StartGame::named(&Mode::Endless.id()) });
        }
        Entry::Train => commands.set_state(Screen::Train),
        Entry::TicTacToe => commands.set_state(Screen::TicTacToe),
        Entry::Records => commands.set_state(Screen::Records),
        Entry::Settings => commands.trigger(OpenSettings::All { back_to: Screen::Menu }),
    }
}
