//! Acts on what is chosen in the main menu.

use bevy::prelude::*;

use super::{
    choices::MenuChoices,
    entries::{Entry, ModeRow, Offer, RowValue},
};
use crate::{
    bot::Skill,
    input::{MenuAction, MenuInput},
    play::StartGame,
    rules::Mode,
    screens::requests::OpenSettings,
    shell::{Frame, Screen},
    storage::Rival,
    ui::{MenuFocus, cycle_among},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, choose.in_set(Frame::Choose).run_if(in_state(Screen::Menu)));
}

fn choose(
    input: MenuInput,
    focus: Res<MenuFocus>,
    offer: Offer,
    mut choices: ResMut<MenuChoices>,
    mut commands: Commands,
) {
    let Some(action) = input.list_action() else { return };
    let Some(entry) = offer.entries().into_iter().nth(focus.row) else { return };
    match (action, offer.mode_row(&entry, &choices)) {
        (MenuAction::Back, _) => {
            commands.write_message(AppExit::Success);
        }
        (MenuAction::Confirm, Some(row)) => {
            let rival = row.chosen.is_match().then_some(choices.rival);
            commands.write_message(StartGame {
                level: row.level,
                rival,
                ..StartGame::named(row.chosen.id())
            });
        }
        (MenuAction::Confirm, None) => open(&entry, &choices, &offer, &mut commands),
        (MenuAction::Left | MenuAction::Right, Some(row)) => step_value(&row, action, &mut choices),
        (MenuAction::Left | MenuAction::Right, None) if entry == Entry::AddedRules => {
            choices.rule_file =
                cycle_among(&offer.rule_files.added_names(), offer.rule_file(&choices), action).into();
        }
        (MenuAction::Switch, Some(row)) => step_variant(&row, action, &mut choices),
        _ => {}
    }
}

fn step_value(row: &ModeRow, action: MenuAction, choices: &mut MenuChoices) {
    match row.value() {
        Some(RowValue::Level(levels)) => {
            let levels: Vec<_> = levels.collect();
            choices.levels.insert(row.head.id().into(), cycle_among(&levels, row.level, action));
        }
        Some(RowValue::Rival) => {
            let rivals: Vec<_> = (1..=Skill::LEVELS).map(Rival::Bot).chain([Rival::Person]).collect();
            choices.rival = cycle_among(&rivals, choices.rival, action);
        }
        Some(RowValue::Variant) => step_variant(row, action, choices),
        None => {}
    }
}

fn step_variant(row: &ModeRow, action: MenuAction, choices: &mut MenuChoices) {
    let ids: Vec<_> = row.variants.iter().map(|mode| mode.id()).collect();
    choices.variants.insert(row.head.id().into(), cycle_among(&ids, row.chosen.id(), action).into());
}

fn open(entry: &Entry, choices: &MenuChoices, offer: &Offer, commands: &mut Commands) {
    match entry {
        Entry::Continue => {
            if let Some(game) = offer.unfinished() {
                game.open(commands);
            }
        }
        // Its file has just gone.
        Entry::Play(_) => {}
        Entry::Custom => commands.set_state(Screen::Custom),
        Entry::AddedRules => {
            let rule_file = offer.rule_file(choices).into();
            commands.write_message(StartGame { rule_file, ..StartGame::named(&Mode::Endless.id()) });
        }
        Entry::TicTacToe => commands.set_state(Screen::TicTacToe),
        Entry::Records => commands.set_state(Screen::Records),
        Entry::Settings => commands.trigger(OpenSettings { back_to: Screen::Menu }),
    }
}
