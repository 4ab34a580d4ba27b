//! The figures that are worked out from a game's totals, for the field and for the result.

use crate::{
    playfield::Stats,
    rules::RuleFigure,
    text::{Phrase, say},
    ui::figures::{percentage, ratio},
};

/// A name and its value.
pub(crate) type Figure = (Phrase, Phrase);

/// Attack a minute, attack a shape, and VS: attack and garbage cleared in 100 seconds.
pub(crate) fn attack_figures(stats: &Stats, ms: u32) -> [Figure; 3] {
    let in_seconds = |rows: u32, seconds: f64| {
        let rate = if ms > 0 { f64::from(rows) * seconds * 1000.0 / f64::from(ms) } else { 0.0 };
        let decimals = if rate < 99.95 { 1 } else { 0 };
        format!("{rate:.decimals$}").into()
    };
    [
        (say!("figure-apm"), in_seconds(stats.attack, 60.0)),
        (say!("figure-attack-a-shape"), ratio(stats.attack, stats.shapes as f32)),
        (say!("figure-vs"), in_seconds(stats.attack.saturating_add(stats.garbage_cleared), 100.0)),
    ]
}

impl RuleFigure {
    /// As it stands now.
    pub(super) fn in_play(self, stats: &Stats) -> Figure {
        match self {
            Self::FourLineRate => self.in_result(stats),
            Self::Drought => (say!("figure-drought"), stats.tally.drought.into()),
            Self::Burn => (say!("figure-burn"), stats.tally.burn.into()),
        }
    }

    /// Over the whole game.
    pub(crate) fn in_result(self, stats: &Stats) -> Figure {
        let in_fours = stats.tally.lines_in_fours.min(stats.lines);
        match self {
            Self::FourLineRate => {
                let rate = 100.0 * f64::from(in_fours) / f64::from(stats.lines.max(1));
                (say!("figure-four-line-rate"), percentage(rate.round() as u32))
            }
            Self::Drought => (say!("figure-longest-drought"), stats.tally.longest_drought.into()),
            Self::Burn => (say!("figure-lines-burned"), (stats.lines - in_fours).into()),
        }
    }
}
