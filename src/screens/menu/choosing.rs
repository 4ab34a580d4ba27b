//! Acts on what is chosen in the main menu.

use bevy::prelude::*;

use super::entries::{Entry, HIGHEST_LEVEL, MenuChoices, Offer};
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
    let Some(&entry) = offer.entries(&choices).get(focus.row) else { return };
    match action {
        MenuAction::Back => {
            commands.write_message(AppExit::Success);
        }
        MenuAction::Confirm => open(entry, &choices, &offer, &mut commands),
        MenuAction::Left | MenuAction::Right => step_value(entry, action, &mut choices, &offer),
        MenuAction::Switch if entry.is_marathon() => choices.is_endless = !choices.is_endless,
        _ => {}
    }
}

fn step_value(entry: Entry, action: MenuAction, choices: &mut MenuChoices, offer: &Offer) {
    if entry.is_marathon() {
        let levels: Vec<_> = (1..=HIGHEST_LEVEL).collect();
        choices.level = cycle_among(&levels, choices.level, action);
    } else if entry == Entry::Play(Mode::Versus) {
        let rivals: Vec<_> = (1..=Skill::LEVELS).map(Rival::Bot).chain([Rival::Person]).collect();
        choices.rival = cycle_among(&rivals, choices.rival, action);
    } else if entry == Entry::AddedRules {
        choices.rule_file =
            cycle_among(&offer.rule_files.added_names(), offer.rule_file(choices), action).into();
    }
}

fn open(entry: Entry, choices: &MenuChoices, offer: &Offer, commands: &mut Commands) {
    match entry {
        Entry::Continue(_) => {
            if let Some(game) = offer.unfinished() {
                game.open(commands);
            }
        }
        Entry::Play(mode) => {
            let mut request = StartGame::new(mode);
            if entry.is_marathon() {
                request.level = choices.level;
            } else if mode == Mode::Versus {
                request.rival = Some(choices.rival);
            }
            commands.write_message(request);
        }
        Entry::AddedRules => {
            let rule_file = offer.rule_file(choices).into();
            commands.write_message(StartGame { rule_file, ..StartGame::new(Mode::Endless) });
        }
        Entry::TicTacToe => commands.set_state(Screen::TicTacToe),
        Entry::Records => commands.set_state(Screen::Records),
        Entry::Settings => commands.trigger(OpenSettings { back_to: Screen::Menu }),
    }
}
