//! What a finished game came to, in words and figures.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    assets::Palette,
    bot::can_judge,
    play::{Finesse, Game, Recording, RivalSide},
    playfield::{CurrentPlayfield, Ending, Phase, Stats},
    replay::Library,
    rules::{Goal, LevelBy, Ranking},
    screens::common::progress::mark_text,
    storage::{Folders, PastGame, Rival, Totals},
    text::{Phrase, say},
    ui::figures::*,
    view::{Figure, attack_figures},
};

const MINUTE_MS: u32 = 60_000;

#[derive(SystemParam)]
pub(super) struct Outcome<'w> {
    pub game: Res<'w, Game>,
    pub recording: Res<'w, Recording>,
    pub playfield: CurrentPlayfield<'w>,
    rival: Option<Res<'w, RivalSide>>,
    finesse: Res<'w, Finesse>,
    library: Res<'w, Library>,
    folders: Option<Res<'w, Folders>>,
}

/// How the game compares with the best before it.
pub(super) enum Comparison {
    FirstRecord,
    /// With its lead, and the best that it beat.
    NewBest(Phrase, Phrase),
    Remark(Phrase),
}

impl Comparison {
    pub(super) fn is_record(&self) -> bool {
        matches!(self, Self::FirstRecord | Self::NewBest(..))
    }
}

impl Outcome<'_> {
    pub(super) fn is_saved(&self) -> bool {
        self.folders.is_some() && self.playfield.stats.shapes > 0
    }

    pub(super) fn can_be_reviewed(&self) -> bool {
        self.is_saved() && can_judge(&self.game.setup().rules)
    }

    fn was_completed(&self) -> bool {
        *self.playfield.phase == Phase::Over(Ending::Completed)
    }

    pub(super) fn verdict(&self) -> (Phrase, Palette) {
        match (self.game.request.rival, self.was_completed()) {
            (Some(Rival::Person), true) => (say!("result-player-1"), Palette::Player),
            (Some(Rival::Person), false) => (say!("result-player-2"), Palette::Rival),
            (Some(Rival::Bot(_)), true) => (say!("result-won"), Palette::Good),
            (Some(Rival::Bot(_)), false) => (say!("result-lost"), Palette::Rival),
            (None, true) if matches!(self.game.mode.goal, Goal::Milliseconds(_)) => {
                (say!("result-time-up"), Palette::Good)
            }
            (None, true) => (say!("result-finished"), Palette::Good),
            (None, false) => (say!("result-over"), Palette::Dim),
        }
    }

    /// Whether the main figure is the time.
    fn is_timed(&self) -> bool {
        match self.game.mode.ranking() {
            Ranking::Survival => self.rival.is_none(),
            Ranking::Time => self.rival.is_none() && self.was_completed(),
            Ranking::Score | Ranking::None => false,
        }
    }

    /// The figure that the mode is played for, counted up to this share of itself.
    pub(super) fn main_figure(&self, share: f32) -> Phrase {
        let counted = |value: u64| if share < 1.0 { (value as f32 * share) as u64 } else { value };
        let ms = self.playfield.clock.ms;
        let counted_ms = counted(ms.into()) as u32;
        let clock = if ms < MINUTE_MS { exact_seconds(counted_ms) } else { time(counted_ms, 3) };
        match self.game.mode.ranking() {
            _ if self.rival.is_some() => self.for_each_side(|stats| stats.rounds_won.into()),
            Ranking::Score => match self.playfield.snapshot().grade() {
                Some(grade) => say!("result-grade", grade = grade.to_owned()),
                None => counted(self.playfield.score.0).into(),
            },
            _ if self.is_timed() => clock,
            Ranking::Time | Ranking::Survival | Ranking::None => lines(self.playfield.stats.lines),
        }
    }

    /// The player's figure, and in a match the rival's after it.
    fn for_each_side(&self, figure: impl Fn(&Stats) -> Phrase) -> Phrase {
        match &self.rival {
            Some(rival) => against(figure(&self.playfield.stats), figure(rival.stats())),
            None => figure(&self.playfield.stats),
        }
    }

    /// The few that are set large, and then the rest.
    pub(super) fn figures(&self) -> (Vec<Figure>, Vec<Figure>) {
        let ms = self.playfield.clock.ms;
        let rules = &self.playfield.rules;
        let mut figures =
            vec![(say!("figure-speed"), self.for_each_side(|stats| per_second(stats.shapes, ms)))];
        let mut attack = Vec::new();
        if rules.clears.is_some() {
            for (index, (name, _)) in attack_figures(&self.playfield.stats, ms).into_iter().enumerate() {
                attack.push((name, self.for_each_side(|stats| attack_figures(stats, ms)[index].1.clone())));
            }
            attack.push((say!("figure-attack"), self.for_each_side(|stats| stats.attack.into())));
        }
        if self.rival.is_some() {
            figures.append(&mut attack);
        }
        let mut counts = [
            (say!("figure-lines"), self.for_each_side(|stats| stats.lines.into())),
            (say!("figure-shapes"), self.for_each_side(|stats| stats.shapes.into())),
        ];
        // A race that was finished has the lines of its goal.
        if self.game.mode.is_sprint() && self.was_completed() {
            counts.reverse();
        }
        let [first_count, second_count] = counts;
        figures.push(first_count);
        if rules.grades.is_some() {
            figures.push((say!("figure-score"), self.playfield.score.0.into()));
        }
        if let Some(percent) = self.finesse.count.percent().filter(|_| self.rival.is_none()) {
            figures.push((say!("figure-finesse"), percentage(percent)));
        }
        if rules.level.by == LevelBy::Shapes || !rules.figures.is_empty() {
            figures.push((say!("figure-level"), self.playfield.level.0.into()));
        }
        figures.push(second_count);
        if !self.is_timed() {
            figures.push((say!("figure-time"), time(ms, 2)));
        }
        figures.push(self.presses_a_shape());
        figures.extend(rules.figures.iter().map(|figure| figure.in_result(&self.playfield.stats)));
        figures.extend(attack);
        let rest = figures.split_off(if self.rival.is_some() { 2 } else { 3 });
        (figures, rest)
    }

    fn presses_a_shape(&self) -> Figure {
        (say!("figure-keys"), self.for_each_side(|stats| ratio(stats.presses, stats.shapes as f32)))
    }

    /// One of the small figures, to be set large too where there is room.
    pub(super) fn spare_figure(&self) -> Option<Figure> {
        (!self.leads_with_all_figures()).then(|| self.presses_a_shape())
    }

    /// Whether the small figures are what its players look for first.
    pub(super) fn leads_with_all_figures(&self) -> bool {
        self.rival.is_some() || !self.playfield.rules.figures.is_empty()
    }

    pub(super) fn topped_out(&self) -> bool {
        *self.playfield.phase == Phase::Over(Ending::ToppedOut)
    }

    /// The best game before this one, if this one counts.
    pub(super) fn old_best(&self) -> Option<(&PastGame, u64)> {
        self.library
            .best_besides(&self.game.setup().label(), &self.recording.replay)
            .filter(|_| self.recording.is_ranked)
    }

    pub(super) fn comparison(&self) -> Option<Comparison> {
        let ranking = self.game.mode.ranking();
        if ranking == Ranking::None {
            return None;
        }
        if self.game.setup().position.is_some() {
            return Some(Comparison::Remark(say!("result-set-position")));
        }
        if !self.recording.is_ranked {
            let remark = if self.game.has_tools() { say!("result-tools") } else { say!("result-tuned") };
            return Some(Comparison::Remark(remark));
        }
        let mark = Totals::of(&self.playfield.snapshot(), None).mark(ranking);
        match (mark, self.old_best().map(|(_, best)| best)) {
            (Some(1..), None) => Some(Comparison::FirstRecord),
            (Some(mark), Some(best)) if ranking.better(mark, best) != best => {
                let short_mark = |mark: u64| match mark {
                    ms if ranking != Ranking::Score && ms < MINUTE_MS.into() => exact_seconds(ms as u32),
                    _ => mark_text(ranking, mark, 3),
                };
                let by = short_mark(mark.abs_diff(best));
                let lead =
                    if mark > best { say!("unit-more", amount = by) } else { say!("unit-less", amount = by) };
                Some(Comparison::NewBest(lead, short_mark(best)))
            }
            (_, Some(best @ 1..)) => {
                Some(Comparison::Remark(say!("result-best-is", best = mark_text(ranking, best, 3))))
            }
            _ => None,
        }
    }
}
