//! Shows the game's fields, with the best to beat, Sprint's pace, the names and the hint.

use bevy::prelude::*;

use super::{
    layout::{self, Aside},
    page::game_name,
    result::ResultPage,
};
use crate::{
    assets::{Palette, Scenery},
    input::Seat,
    play::{Finesse, FumenPages, Game, Hint, PerfectChance, Recording, RivalSide, Splits},
    playfield::{CurrentPlayfield, Ending, Journal, Phase, Snapshot},
    replay::Library,
    rules::{Cell, WIDTH},
    screens::common::{lines::draw_line, matches::side_notes, progress::mark_text},
    shell::{Frame, PlayState, SceneCut, Screen},
    storage::Rival,
    text::{Phrase, say},
    ui::{Page, Stage, figures::seconds},
    view::{Fields, Notes, rooms, scenery_of_game},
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
    chance: Res<PerfectChance>,
    pages: Option<Res<FumenPages>>,
    splits: Res<Splits>,
    to_beat: Res<GameToBeat>,
    stage: Res<Stage>,
    result: Option<Single<&ResultPage>>,
    mut scenery: Single<&mut Scenery, With<Page>>,
    mut fields: Fields,
) {
    let snapshot = playfield.snapshot();
    scenery.set_if_neq(scenery_of_game(&snapshot));
    let is_paused = game.status() == PlayState::Paused;
    let hides_blocks = is_paused && layout::pause_hides_blocks(&game, &recording);
    let is_hidden = result.is_some_and(|result| result.is_shown);
    let mut notes = Notes {
        is_own_game: true,
        marks: marks(&hint, &finesse, pages.as_deref()),
        finesse: finesse.count.percent(),
        hides_blocks,
        is_hidden,
        ..default()
    };
    if let Some(prospect) = &chance.prospect {
        draw_line(&mut notes, &prospect.shown());
    }
    if game.has_tools() {
        notes.remark = tool_remark(&snapshot, &hint);
    }
    if notes.remark.is_none() && recording.is_ranked {
        notes.remark = pace_remark(&snapshot, &splits, &to_beat);
        let lines_by_now = to_beat.splits.partition_point(|&tick| tick <= snapshot.clock.tick) as u32;
        notes.best_lines = (!to_beat.splits.is_empty()).then_some(lines_by_now);
    }

    let has_card = finesse.is_drilling || pages.is_some() || (chance.is_on && game.has_tools());
    let aside = if is_paused && !hides_blocks {
        Aside::Menu
    } else if !is_paused && has_card {
        Aside::Card
    } else {
        Aside::Nothing
    };
    let sides = if rival.is_some() { 2 } else { 1 };
    if stage.is_tall && sides == 1 && aside == Aside::Nothing {
        notes.title = Some(game_name(&game, &finesse));
    }
    let room = layout::fields_room(&stage, aside, sides);
    // Above a menu the figures would be too small to read, and a lone field that is pushed aside has them on the sun.
    notes.hides_figures = aside == Aside::Menu && (stage.is_tall || (sides == 1 && room != stage.room()));
    let rooms = rooms(&stage, room, sides);
    if let Some(side) = rival {
        let rivals_game = side.playfield.snapshot();
        let Notes { name, banner, .. } = side_notes(Seat::First, side.rival, &snapshot, &rivals_game);
        notes = Notes { name, banner, ..notes };
        let rivals_notes = Notes {
            is_silent: side.rival != Rival::Person,
            hides_blocks,
            is_hidden,
            ..side_notes(Seat::Second, side.rival, &rivals_game, &snapshot)
        };
        fields.show(Seat::Second, rooms[1], rivals_game, side.journal().to_vec(), rivals_notes);
    }
    fields.show(Seat::First, rooms[0], snapshot, journal.to_vec(), notes);
}

/// The outline of the hint, of the drill's shorter way, or of where a fumen's page puts its shape.
fn marks(hint: &Hint, finesse: &Finesse, pages: Option<&FumenPages>) -> Vec<(Cell, Palette)> {
    if let Some(best) = hint.placement() {
        best.cells().map(|cell| (cell, Palette::Text)).into()
    } else if let Some(way) = finesse.shorter_way() {
        way.cells.map(|cell| (cell, Palette::Caution)).into()
    } else if let Some((_, cells)) =
        pages.filter(|pages| pages.shows_placement).and_then(|pages| pages.current().placement)
    {
        let is_on_board = |cell: &Cell| (0..WIDTH as i8).contains(&cell.x) && cell.y >= 0;
        cells.into_iter().filter(is_on_board).map(|cell| (cell, Palette::Good)).collect()
    } else {
        Vec::new()
    }
}

fn tool_remark(game: &Snapshot, hint: &Hint) -> Option<(Phrase, Palette)> {
    if let Some(best) = hint.placement()
        && game.falling.is_some_and(|shape| shape.kind != best.kind)
    {
        return Some((say!("field-hold-first"), Palette::Good));
    }
    let can_be_undone = game.phase == Phase::Over(Ending::ToppedOut) && game.terms.mode.forgives_top_out();
    can_be_undone.then(|| (say!("field-topped-out"), Palette::Danger))
}

/// The best, or in Sprint how far ahead of it or behind the player is.
fn pace_remark(game: &Snapshot, splits: &[u32], to_beat: &GameToBeat) -> Option<(Phrase, Palette)> {
    let mark = to_beat.mark?;
    let ms_late = |tick: u32, line: usize| Some(i64::from(tick) - i64::from(*to_beat.splits.get(line)?));
    let at_last_line = splits.last().and_then(|&tick| ms_late(tick, splits.len() - 1));
    // The best game's next line may already be overdue.
    let overdue = ms_late(game.clock.tick, splits.len()).filter(|&late| late > 0);
    Some(match at_last_line.max(overdue) {
        Some(late @ 1..) => (say!("field-behind", time = seconds(late as u32)), Palette::Danger),
        Some(early) => (say!("field-ahead", time = seconds(-early as u32)), Palette::Good),
        None => (say!("field-best", best = mark_text(game.terms.mode.ranking(), mark, 2)), Palette::Dim),
    })
}
