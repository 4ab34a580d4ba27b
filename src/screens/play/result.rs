//! The result of a game.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    assets::Palette,
    bot::can_play,
    input::{MenuAction, MenuInput},
    play::{Finesse, Game, Recording, Restart, RivalSide},
    playfield::{CurrentPlayfield, Ending, Phase, Stats},
    replay::Library,
    rules::{Goal, LevelBy, Ranking},
    screens::{common::progress::mark_text, requests::OpenReplay},
    shell::{Frame, PlayState, Screen},
    storage::{Folders, Rival, Totals},
    ui::{figures::*, *},
    view::{Figure, attack_figures},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PlayState::Over), MenuFocus::reset);
    app.add_systems(Update, choose.in_set(Frame::Choose).run_if(in_state(PlayState::Over)));
}

#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Retry,
    Review,
    Watch,
    Leave,
}

impl Entry {
    fn name(self) -> &'static str {
        match self {
            Self::Retry => "Retry",
            Self::Review => "Review",
            Self::Watch => "Watch the replay",
            Self::Leave => "Main menu",
        }
    }
}

/// Space does not confirm here, because it is the drop key that a player may still be tapping.
fn choose(input: MenuInput, card: ResultCard, focus: Res<MenuFocus>, mut commands: Commands) {
    let entry =
        match input.chosen(&[MenuAction::Confirm, MenuAction::Back, MenuAction::Review, MenuAction::Restart])
        {
            Some(MenuAction::Confirm) => card.entries().get(focus.row).copied(),
            Some(MenuAction::Back) => Some(Entry::Leave),
            Some(MenuAction::Review) if card.can_be_reviewed() => Some(Entry::Review),
            Some(MenuAction::Restart) => Some(Entry::Retry),
            _ => None,
        };
    let replay = &card.recording.replay;
    match entry {
        Some(Entry::Retry) => commands.trigger(Restart),
        Some(Entry::Review) => {
            commands.write_message(OpenReplay::review(replay.clone(), Screen::Play));
        }
        Some(Entry::Watch) => {
            commands.write_message(OpenReplay::watch(replay.clone(), Screen::Play));
        }
        Some(Entry::Leave) => commands.set_state(Screen::Menu),
        None => {}
    }
}

#[derive(SystemParam)]
pub(super) struct ResultCard<'w> {
    game: Res<'w, Game>,
    recording: Res<'w, Recording>,
    rival: Option<Res<'w, RivalSide>>,
    finesse: Res<'w, Finesse>,
    playfield: CurrentPlayfield<'w>,
    library: Res<'w, Library>,
    folders: Option<Res<'w, Folders>>,
}

impl ResultCard<'_> {
    pub(super) fn widget(&self, room: Rect, focus: &mut MenuFocus) -> Widget {
        let (verdict, colour) = self.verdict();
        let mut head = vec![Widget::text(verdict, 20.0, Weight::Medium, colour), title(self.main_figure())];
        if let Some((words, colour)) = self.comparison() {
            head.push(Widget::text(words, 15.0, Weight::Medium, colour));
        }
        let details = self.details().into_iter().map(|(name, value)| {
            Widget::row(
                8.0,
                [note(name), Widget::spacer(), Widget::text(value, 16.0, Weight::Medium, Palette::Text)],
            )
        });
        let entries = self.entries();
        focus.set_rows(entries.len());
        let rows =
            entries.iter().enumerate().map(|(row, entry)| menu_row(row, focus.row, entry.name(), 18.0, None));
        let width = if self.rival.is_some() { 300.0 } else { 280.0 };
        dialog(
            room,
            width,
            [Widget::column(0.0, head), Widget::column(4.0, details), Widget::column(2.0, rows)],
        )
    }

    fn is_saved(&self) -> bool {
        self.folders.is_some() && self.playfield.stats.shapes > 0
    }

    pub(super) fn can_be_reviewed(&self) -> bool {
        self.is_saved() && can_play(&self.game.setup().rules)
    }

    fn was_completed(&self) -> bool {
        *self.playfield.phase == Phase::Over(Ending::Completed)
    }

    fn entries(&self) -> Vec<Entry> {
        let mut entries = vec![Entry::Retry];
        if self.can_be_reviewed() {
            entries.push(Entry::Review);
        }
        if self.is_saved() {
            entries.push(Entry::Watch);
        }
        entries.push(Entry::Leave);
        entries
    }

    fn verdict(&self) -> (&'static str, Palette) {
        match (self.game.request.rival, self.was_completed()) {
            (Some(Rival::Person), true) => ("Player 1 wins", Palette::Accent),
            (Some(Rival::Person), false) => ("Player 2 wins", Palette::Warning),
            (Some(Rival::Bot(_)), true) => ("You win", Palette::Good),
            (Some(Rival::Bot(_)), false) => ("The bot wins", Palette::Danger),
            (None, true) if matches!(self.game.mode.goal, Goal::Milliseconds(_)) => {
                ("Time is up", Palette::Accent)
            }
            (None, true) => ("Finished", Palette::Accent),
            (None, false) => ("Game over", Palette::Accent),
        }
    }

    /// The figure that the mode is played for.
    fn main_figure(&self) -> String {
        match self.game.mode.ranking() {
            _ if self.rival.is_some() => self.for_each_side(|stats| stats.rounds_won.to_string()),
            Ranking::Score => match self.playfield.snapshot().grade() {
                Some(grade) => format!("Grade {grade}"),
                None => count(self.playfield.score.0),
            },
            Ranking::Survival => time(self.playfield.clock.ms, 3),
            Ranking::Time if self.was_completed() => time(self.playfield.clock.ms, 3),
            Ranking::Time | Ranking::None => plural(self.playfield.stats.lines, "line"),
        }
    }

    /// The player's figure, and in a match the rival's after it.
    fn for_each_side(&self, figure: impl Fn(&Stats) -> String) -> String {
        match &self.rival {
            Some(rival) => format!("{} – {}", figure(&self.playfield.stats), figure(rival.stats())),
            None => figure(&self.playfield.stats),
        }
    }

    fn details(&self) -> Vec<Figure> {
        let ms = self.playfield.clock.ms;
        let mut details = vec![
            ("Time", time(ms, 2)),
            ("Lines", self.for_each_side(|stats| count(stats.lines.into()))),
            ("Shapes", self.for_each_side(|stats| count(stats.shapes.into()))),
            ("Shapes a second", self.for_each_side(|stats| per_second(stats.shapes, ms))),
            ("Keys a shape", self.for_each_side(|stats| ratio(stats.presses, stats.shapes as f32))),
        ];
        let rules = &self.playfield.rules;
        if rules.grades.is_some() {
            details.insert(0, ("Score", count(self.playfield.score.0)));
        }
        if rules.level.by == LevelBy::Shapes || !rules.figures.is_empty() {
            details.push(("Level", self.playfield.level.to_string()));
        }
        details.extend(rules.figures.iter().map(|figure| figure.in_result(&self.playfield.stats)));
        if rules.clears.is_some() {
            details.push(("Attack", self.for_each_side(|stats| count(stats.attack.into()))));
            for (index, (name, _)) in attack_figures(&self.playfield.stats, ms).into_iter().enumerate() {
                details.push((name, self.for_each_side(|stats| attack_figures(stats, ms)[index].1.clone())));
            }
        }
        if let Some(percent) = self.finesse.count.percent().filter(|_| self.rival.is_none()) {
            details.push(("Finesse", format!("{percent}%")));
        }
        details
    }

    /// How the game compares with the best before it.
    fn comparison(&self) -> Option<(String, Palette)> {
        let ranking = self.game.mode.ranking();
        if ranking == Ranking::None {
            return None;
        }
        let mark = Totals::of(&self.playfield.snapshot(), None).mark(ranking);
        if self.game.setup().position.is_some() {
            return Some(("A set position sets no record".into(), Palette::Dim));
        }
        if !self.recording.is_ranked {
            let words = if self.game.has_tools() {
                "Tools or tuning set no record"
            } else {
                "Tuned rules set no record"
            };
            return Some((words.into(), Palette::Dim));
        }
        let best = self
            .library
            .best_besides(&self.game.setup().label(), &self.recording.replay)
            .map(|(_, best)| best);
        match (mark, best) {
            (Some(1..), None) => Some(("Your first record".into(), Palette::Good)),
            (Some(mark), Some(best)) if ranking.better(mark, best) != best => {
                Some((format!("New best, by {}", mark_text(ranking, mark.abs_diff(best), 3)), Palette::Good))
            }
            (_, Some(best)) => Some((format!("Your best is {}", mark_text(ranking, best, 3)), Palette::Dim)),
            (_, None) => None,
        }
    }
}
