//! Shows the game's fields, with the best to beat, Sprint's pace, the names and the hint.

use bevy::prelude::*;

use crate::{
    assets::Palette,
    input::Seat,
    play::{Finesse, FumenPages, Game, Hint, Recording, RivalSide, Splits},
    playfield::{CurrentPlayfield, Ending, Journal, Phase, Snapshot},
    replay::Library,
    rules::{Cell, WIDTH},
    screens::common::{matches::side_notes, progress::mark_text},
    shell::{Frame, PlayState, SceneCut, Screen},
    storage::Rival,
    ui::Stage,
    view::{Fields, Notes, rooms},
};

pub(super) fn plugin(app: &mut App) {
    let best_may_differ =
        resource_changed::<Library>.or_eager(on_message::<SceneCut>).or_eager(state_changed::<Screen>);
    app.init_resource::<GameToBeat>();
    app.add_systems(
        Update,
        (find_game_to_beat.run_if(best_may_differ), show_fields)
            .chain()
            .in_set(Frame::Draw)
            .run_if(in_state(Screen::Play).and_then(resource_exists::<Game>)),
    );
}

#[derive(Resource, Default)]
struct GameToBeat {
    /// Its score or its time, if there is such a game.
    mark: Option<u64>,
    splits: Vec<u32>,
}

fn find_game_to_beat(
    game: Res<Game>,
    recording: Res<Recording>,
    library: Res<Library>,
    mut to_beat: ResMut<GameToBeat>,
) {
    *to_beat = match library.best_besides(&game.setup().label(), &recording.replay) {
        Some((best, mark)) => GameToBeat { mark: Some(mark), splits: best.result.splits.clone() },
        None => GameToBeat::default(),
    };
}

fn show_fields(
    playfield: CurrentPlayfield,
    journal: Res<Journal>,
    game: Res<Game>,
    rival: Option<Res<RivalSide>>,
    recording: Res<Recording>,
    hint: Res<Hint>,
    finesse: Res<Finesse>,
    pages: Option<Res<FumenPages>>,
    splits: Res<Splits>,
    to_beat: Res<GameToBeat>,
    stage: Res<Stage>,
    mut fields: Fields,
) {
    let snapshot = playfield.snapshot();
    // A pause is no time to think in a game that counts.
    let hides_blocks = game.status() == PlayState::Paused && recording.is_ranked && !game.has_tools();
    let mut notes = Notes {
        is_own_game: true,
        marks: marks(&hint, &finesse, pages.as_deref()),
        finesse: finesse.count.percent(),
        hides_blocks,
        ..default()
    };
    if game.has_tools() {
        notes.remark = tool_remark(&snapshot, &hint);
    }
    if notes.remark.is_none() && recording.is_ranked {
        notes.remark = pace_remark(&snapshot, &splits, &to_beat);
    }

    let rooms = rooms(&stage, stage.room(), if rival.is_some() { 2 } else { 1 });
    if let Some(side) = rival {
        let rivals_game = side.playfield.snapshot();
        let Notes { name, banner, .. } = side_notes(Seat::First, side.rival, &snapshot, &rivals_game);
        notes = Notes { name, banner, ..notes };
        let rivals_notes = Notes {
            is_silent: side.rival != Rival::Person,
            hides_blocks,
            ..side_notes(Seat::Second, side.rival, &rivals_game, &snapshot)
        };
        fields.show(Seat::Second, rooms[1], rivals_game, side.journal().to_vec(), rivals_notes);
    }
    fields.show(Seat::First, rooms[0], snapshot, journal.to_vec(), notes);
}

/// The outline of the hint, of the drill's lesson, or of where a fumen's page puts its shape.
fn marks(hint: &Hint, finesse: &Finesse, pages: Option<&FumenPages>) -> Vec<(Cell, Palette)> {
    if let Some(best) = hint.placement() {
        best.cells().map(|cell| (cell, Palette::Text)).into()
    } else if let Some(lesson) = finesse.lesson() {
        lesson.cells.map(|cell| (cell, Palette::Caution)).into()
    } else if let Some(cells) =
        pages.filter(|pages| pages.shows_placement).and_then(|pages| pages.current().placement)
    {
        let is_on_board = |cell: &Cell| (0..WIDTH as i8).contains(&cell.x) && cell.y >= 0;
        cells.into_iter().filter(is_on_board).map(|cell| (cell, Palette::Good)).collect()
    } else {
        Vec::new()
    }
}

fn tool_remark(game: &Snapshot, hint: &Hint) -> Option<(String, Palette)> {
    if let Some(best) = hint.placement()
        && game.falling.is_some_and(|shape| shape.kind != best.kind)
    {
        return Some(("Hold first".into(), Palette::Good));
    }
    let can_be_undone = game.phase == Phase::Over(Ending::ToppedOut) && game.terms.mode.forgives_top_out();
    can_be_undone.then(|| ("Topped out: undo".into(), Palette::Danger))
}

/// The best, or in Sprint how far ahead of it or behind the player is.
fn pace_remark(game: &Snapshot, splits: &[u32], to_beat: &GameToBeat) -> Option<(String, Palette)> {
    let mark = to_beat.mark?;
    let ms_late = |tick: u32, line: usize| Some(i64::from(tick) - i64::from(*to_beat.splits.get(line)?));
    let at_last_line = splits.last().and_then(|&tick| ms_late(tick, splits.len() - 1));
    // The best game's next line may already be overdue.
    let overdue = ms_late(game.clock.tick, splits.len()).filter(|&late| late > 0);
    Some(match at_last_line.max(overdue) {
        Some(late @ 1..) => (format!("{:.1} s behind", late as f32 / 1000.0), Palette::Danger),
        Some(early) => (format!("{:.1} s ahead", -early as f32 / 1000.0), Palette::Good),
        None => (format!("Best {}", mark_text(game.terms.mode.ranking(), mark, 2)), Palette::Dim),
    })
}
