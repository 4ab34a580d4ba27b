//! The result of a game.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{OpenReplay, play::chosen_while, progress::mark_text};
use crate::{
    bot::can_play,
    controls::Nav,
    play::{Game, Status},
    playfield::{Clock, Ending, Phase, Score, Stats},
    replay::Library,
    rules::{Mode, Ranking},
    shell::{Frame, Screen},
    storage::{Folders, Rival},
    tuning::Ink,
    widgets::{figures::*, *},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, choose.in_set(Frame::Choose).run_if(chosen_while(Status::Over)));
}

#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Retry,
    Review,
    Watch,
    Leave,
}

#[derive(SystemParam)]
pub(super) struct ResultCard<'w> {
    game: Res<'w, Game>,
    phase: Res<'w, Phase>,
    score: Res<'w, Score>,
    stats: Res<'w, Stats>,
    clock: Res<'w, Clock>,
    library: Res<'w, Library>,
    folders: Option<Res<'w, Folders>>,
}

impl ResultCard<'_> {
    pub(super) fn can_be_reviewed(&self) -> bool {
        self.folders.is_some() && self.stats.shapes > 0 && can_play(&self.game.setup().rules)
    }

    fn entries(&self) -> Vec<Entry> {
        let is_saved = self.folders.is_some() && self.stats.shapes > 0;
        [
            Some(Entry::Retry),
            self.can_be_reviewed().then_some(Entry::Review),
            is_saved.then_some(Entry::Watch),
            Some(Entry::Leave),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    /// What happened, and the figure that the mode is played for.
    fn headline(&self) -> (&'static str, String) {
        let mode = self.game.mode();
        let completed = *self.phase == Phase::Over(Ending::Completed);
        if let Some(other) = &self.game.other {
            let verdict = match (other.rival, completed) {
                (Rival::Person, true) => "Player 1 wins",
                (Rival::Person, false) => "Player 2 wins",
                (_, true) => "You win",
                (_, false) => "The bot wins",
            };
            return (
                verdict,
                format!(
                    "{} – {}",
                    self.stats.rounds_won,
                    other.playfield.world().resource::<Stats>().rounds_won
                ),
            );
        }
        let verdict = match (completed, mode) {
            (true, Mode::Ultra) => "Time is up",
            (true, _) => "Finished",
            (false, _) => "Game over",
        };
        let figure = match mode.ranking() {
            Ranking::Score => count(self.score.0),
            Ranking::Time if completed => time(self.clock.ms, 3),
            Ranking::Time | Ranking::None => plural(self.stats.lines, "line"),
        };
        (verdict, figure)
    }

    /// How the game compares with the best before it.
    fn comparison(&self) -> Option<(String, Ink)> {
        let ranking = self.game.mode().ranking();
        let mark = match ranking {
            Ranking::None => return None,
            _ if self.game.setup().position.is_some() => {
                return Some(("A set position sets no record".into(), Ink::Dim));
            }
            _ if !self.game.ranked => return Some(("Tuned rules set no record".into(), Ink::Dim)),
            Ranking::Score => Some(self.score.0),
            Ranking::Time => (*self.phase == Phase::Over(Ending::Completed)).then_some(self.clock.ms.into()),
        };
        let text = |mark| mark_text(ranking, mark, 3);
        Some(match (mark, self.library.best_besides(self.game.mode(), &self.game.replay)) {
            (Some(1..), None) => ("Your first record".into(), Ink::Good),
            (Some(mark), Some((_, best))) if ranking.better(mark, best) != best => {
                (format!("New best, by {}", text(mark.abs_diff(best))), Ink::Good)
            }
            (_, best) => (format!("Your best is {}", text(best?.1)), Ink::Dim),
        })
    }

    pub(super) fn widget(&self, room: Rect, menu: &mut Menu) -> Widget {
        let ms = self.clock.ms;
        let rival = self.game.other.as_ref().map(|other| other.playfield.world().resource::<Stats>());
        // In a match, each figure is the player's and then the rival's, as the rounds are.
        let each = |figure: &dyn Fn(&Stats) -> String| {
            Vec::from_iter([&*self.stats].into_iter().chain(rival).map(figure)).join(" – ")
        };
        let (verdict, main) = self.headline();
        let line = |(name, value): (&str, String)| {
            Widget::row(
                8.0,
                [note(name), Widget::spacer(), Widget::text(value, 16.0, Weight::Medium, Ink::Text)],
            )
        };
        let details = [
            ("Time", time(ms, 2)),
            ("Lines", each(&|stats| count(stats.lines.into()))),
            ("Shapes", each(&|stats| count(stats.shapes.into()))),
            ("Shapes a second", each(&|stats| per_second(stats.shapes, ms))),
            ("Keys a shape", each(&|stats| ratio(stats.presses, stats.shapes as f32))),
        ];
        let last = match rival {
            Some(_) => Some(("Attack", each(&|stats| count(stats.attack.into())))),
            None => self.game.tracker.finesse.percent().map(|percent| ("Finesse", format!("{percent}%"))),
        };
        let entries = self.entries();
        menu.set_rows(entries.len());
        let rows = entries.iter().enumerate().map(|(row, entry)| {
            let name = match entry {
                Entry::Retry => "Retry",
                Entry::Review => "Review",
                Entry::Watch => "Watch the replay",
                Entry::Leave => "Main menu",
            };
            menu_row(row, menu.focus, name, 18.0, None)
        });
        let head =
            Widget::column(0.0, [Widget::text(verdict, 20.0, Weight::Medium, Ink::Accent), title(main)])
                .with(self.comparison().map(|(words, ink)| Widget::text(words, 15.0, Weight::Medium, ink)));
        dialog(
            room,
            if rival.is_some() { 300.0 } else { 280.0 },
            [head, Widget::column(4.0, details.into_iter().chain(last).map(line)), Widget::column(2.0, rows)],
        )
    }
}

fn choose(
    card: ResultCard,
    choice: Res<Choice>,
    menu: Res<Menu>,
    mut commands: Commands,
    mut screen: ResMut<NextState<Screen>>,
) {
    let entry = match (**choice, card.entries().get(menu.focus)) {
        (Some(Nav::Back), _) => Entry::Leave,
        (Some(Nav::Review), _) if card.can_be_reviewed() => Entry::Review,
        (Some(Nav::Confirm), Some(&entry)) => entry,
        _ => return,
    };
    match entry {
        Entry::Retry => {
            commands.write_message(card.game.request.clone());
        }
        Entry::Review => {
            commands.write_message(OpenReplay::review(card.game.replay.clone(), Screen::Play));
        }
        Entry::Watch => {
            commands.write_message(OpenReplay::watch(card.game.replay.clone(), Screen::Play));
        }
        Entry::Leave => screen.set(Screen::Menu),
    }
}
