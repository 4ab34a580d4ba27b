//! The panel beside the main menu, which describes the entry in focus.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::menu::Entry;
use crate::{
    rules::{Mode, RuleSet},
    tuning::RuleFiles,
    widgets::{figures::*, *},
};

#[derive(SystemParam)]
pub(super) struct Panels<'w> {
    files: Res<'w, RuleFiles>,
}

impl Panels<'_> {
    pub(super) fn panel(&self, entry: Entry, _size: Vec2) -> Widget {
        let (name, blurb) = match entry {
            Entry::Play(mode) => (mode.to_string(), self.describe(mode)),
            Entry::AddedRules => {
                ("Your rules".into(), "Play without end under a rule file from the assets folder.".into())
            }
            Entry::TicTacToe => {
                ("Tic-tac-toe".into(), "Three in a row, against the computer or a friend.".into())
            }
            Entry::Settings => ("Settings".into(), "Handling, keys, pads, sound and display.".into()),
        };
        panel(8.0, [title(name), note(blurb)]).padding(36.0, 30.0)
    }

    fn describe(&self, mode: Mode) -> String {
        let modes = self.files.get(mode.rule_file()).map_or(RuleSet::modern().modes, |rules| rules.modes);
        match mode {
            Mode::Classic => "One preview, no hold, and blocks that fall on their own into chains.".into(),
            Mode::Marathon => {
                format!("Score all you can in {} as the speed rises.", plural(modes.marathon_lines, "line"))
            }
            Mode::Endless => "Marathon with no last line. Play until the stack reaches the top.".into(),
            Mode::Sprint => format!("Clear {} as fast as you can.", plural(modes.sprint_lines, "line")),
            Mode::Ultra => format!("Score all you can in {}.", time(modes.ultra_ms, 0)),
            Mode::Dig => {
                format!("Dig through {} of garbage as fast as you can.", plural(modes.dig_rows, "row"))
            }
            Mode::Versus => format!(
                "Bury the bot or a friend. The first to win {} takes the match.",
                plural(modes.versus_rounds, "round")
            ),
            Mode::Practice => {
                "No gravity and no end. Undo, paint the board, set the queue, or ask for a hint.".into()
            }
        }
    }
}
