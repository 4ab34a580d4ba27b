//! Passes changes of the rule file and of the handling to the playfields, as inputs.

use bevy::prelude::*;

use super::{
    game::{Game, GameOpened},
    order::PlayStep,
    rival::RivalSide,
};
use crate::{
    assets::{RuleFiles, rule_files_changed},
    playfield::{Input, InputQueue},
    rules::{Handling, RuleSet},
    shell::{Frame, PlayState},
    storage::Settings,
};

pub(super) fn plugin(app: &mut App) {
    // A file that was saved during a pause counts from the moment that play goes on.
    let rules_may_differ = rule_files_changed().or_eager(state_changed::<PlayState>);
    app.add_systems(
        Update,
        (
            (pass_on_rules.run_if(rules_may_differ), pass_on_handling)
                .chain()
                .in_set(PlayStep::Prepare)
                .run_if(in_state(PlayState::Running)),
            start_following.in_set(Frame::Sync).run_if(on_message::<GameOpened>),
        ),
    );
}

/// The rule file and the handling as they last stood. Only a change from these changes the game.
#[derive(Resource)]
struct LastSeen {
    rules: RuleSet,
    handling: Handling,
}

fn start_following(game: Res<Game>, rule_files: RuleFiles, handling: Res<Handling>, mut commands: Commands) {
    let rules = rule_files.get(&game.rule_file).unwrap_or(&game.setup().rules);
    commands.insert_resource(LastSeen { rules: rules.clone(), handling: *handling });
}

fn pass_on_rules(
    game: Res<Game>,
    rule_files: RuleFiles,
    mut last_seen: ResMut<LastSeen>,
    mut queue: ResMut<InputQueue>,
    rival: Option<ResMut<RivalSide>>,
) {
    let Some(rules) = rule_files.get(&game.rule_file) else { return };
    if *rules == last_seen.rules {
        return;
    }
    last_seen.rules = rules.clone();
    let rules = game.mode.adjust(rules);
    queue.push(Input::Rules(rules.clone()));
    if let Some(mut rival) = rival {
        rival.playfield.push(Input::Rules(rules));
    }
}

fn pass_on_handling(
    settings: Res<Settings>,
    mut last_seen: ResMut<LastSeen>,
    mut queue: ResMut<InputQueue>,
    rival: Option<ResMut<RivalSide>>,
) {
    if settings.handling == last_seen.handling {
        return;
    }
    last_seen.handling = settings.handling;
    queue.push(Input::Handling(settings.handling));
    if let Some(mut rival) = rival.filter(|rival| rival.is_person()) {
        rival.playfield.push(Input::Handling(settings.handling));
    }
}
