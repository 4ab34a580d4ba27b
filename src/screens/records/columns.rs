//! What one row of the list says.

use bevy::prelude::*;
use jiff::{Timestamp, tz::TimeZone};

use super::list::{GameRow, Listed};
use crate::{
    assets::Palette,
    playfield::Ending,
    replay::{Library, Loose},
    rules::Ranking,
    screens::common::matches::rival_name,
    storage::PastGame,
    text::{Phrase, say},
    ui::{
        figures::{against, dotted, lines, per_second, time},
        *,
    },
};

/// The last text of this row. It holds what it says while there is no question in its place.
#[derive(Component)]
pub(super) struct Remark(pub usize, pub Phrase);

/// The columns' widths, in percent.
const MODE: f32 = 25.0;
const RESULT: f32 = 25.0;
const DATE: f32 = 22.0;
const REMARK: f32 = 28.0;

pub(super) fn headings() -> impl Bundle {
    let heading = |words, share: f32| (widget::caption(words), Node { width: percent(share), ..default() });
    (
        Layouts::only_wide(Node {
            column_gap: px(0),
            min_height: px(24),
            height: px(24),
            ..widget::row_node()
        }),
        children![
            heading(say!("records-column-mode"), MODE),
            heading(say!("records-column-result"), RESULT),
            heading(say!("records-column-date"), DATE),
            heading(say!("records-column-details"), REMARK),
        ],
    )
}

/// In a tall window its four texts stand in two lines.
pub(super) fn game_row(index: usize, listed: Listed, library: &Library) -> impl Bundle + use<> {
    let (date, mode, result, remark) = match listed {
        Listed::Loose(Loose::Unfinished { started, mode, ticks, .. }) => {
            (date(*started), mode.title(), say!("records-unfinished"), time(*ticks, 0))
        }
        Listed::Loose(Loose::Guest { started, mode, ticks, .. }) => {
            (date(*started), mode.title(), say!("records-guest"), time(*ticks, 0))
        }
        Listed::Loose(Loose::Imported { started, round, rounds, names, ticks, .. }) => {
            let players =
                names.iter().flatten().take(2).map(Phrase::verbatim).reduce(dotted).unwrap_or_default();
            let remark = dotted(time(*ticks, 0), say!("records-imported"));
            (date(*started), players, say!("records-round", round = round + 1, rounds = *rounds), remark)
        }
        Listed::Loose(Loose::Unreadable { path, .. }) => {
            let name = Phrase::verbatim(path.file_name().unwrap_or_default().display()).cut_to(30);
            (default(), default(), say!("records-unreadable"), name)
        }
        Listed::Game(game) => {
            let speed =
                say!("records-speed", speed = per_second(game.result.totals.shapes, game.result.totals.ms));
            let name = game.label().title();
            let mode = match game.rival {
                Some(rival) => dotted(name, rival_name(rival)),
                None => name,
            };
            let remark = match remark(game, library) {
                Some(remark) => dotted(speed, remark),
                None => speed,
            };
            (date(game.started), mode, result(game), remark)
        }
    };
    let cell = |phrase, face, size, colour, share: f32| {
        let layouts = Layouts {
            wide: Node { width: percent(share), ..default() },
            tall: Node { width: percent(50), ..default() },
        };
        (
            widget::lettered(
                phrase,
                Lettering::new(face, size).within(165.0 + (share - DATE).max(0.0) * 2.0),
                colour,
            ),
            layouts,
        )
    };
    let node = Node {
        column_gap: px(0),
        flex_wrap: FlexWrap::Wrap,
        align_content: AlignContent::Center,
        ..widget::row_node()
    };
    (
        widget::bare_row(node),
        SelectsFirst,
        GameRow(index),
        Name::new("Listed game"),
        children![
            widget::focus_mark(FocusMark::Plate),
            cell(mode, Face::Heading, 16.0, Palette::Text, MODE),
            cell(result, Face::Figure, 18.0, Palette::Accent, RESULT),
            cell(date, Face::Strong, 14.0, Palette::Dim, DATE),
            (cell(remark.clone(), Face::Strong, 14.0, Palette::Dim, REMARK), Remark(index, remark)),
        ],
    )
}

fn date(when: Timestamp) -> Phrase {
    Phrase::verbatim(when.to_zoned(TimeZone::system()).strftime("%Y-%m-%d %H:%M"))
}

fn result(game: &PastGame) -> Phrase {
    let totals = game.result.totals;
    match (game.label().ranking, totals.ending) {
        _ if game.rival.is_some() => against(totals.rounds_won, totals.rounds_lost),
        (Ranking::Score, Some(_)) => match &game.result.grade {
            Some(grade) => dotted(totals.score, say!("result-grade", grade = grade.clone())),
            None => totals.score.into(),
        },
        (Ranking::Time, Some(Ending::Completed)) | (Ranking::Survival, Some(_)) => time(totals.ms, 3),
        _ => lines(totals.lines),
    }
}

fn remark(game: &PastGame, library: &Library) -> Option<Phrase> {
    if !library.has_replay(game) {
        Some(say!("records-no-replay"))
    } else if game.label().ranking == Ranking::None && game.rival.is_none() {
        None
    } else if game.result.totals.ending.is_none() {
        Some(say!("records-given-up"))
    } else if !game.ranked {
        Some(say!("records-no-record"))
    } else {
        game.accuracy.map(|accuracy| say!("records-accurate", percent = accuracy))
    }
}
