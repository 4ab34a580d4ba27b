//! Keeps the game's replay up to date, and files its result.

use std::path::PathBuf;

use bevy::{ecs::system::SystemParam, prelude::*, window::ExitSystems};

use super::{finesse::Finesse, game::GameStarting, order::PlayStep, rival::RivalSide, splits::Splits};
use crate::{
    playfield::{Clock, CurrentPlayfield, Journal},
    replay::{Header, Library, Recorder},
    shell::{Notices, PlayState, Screen},
    storage::{Disk, FlushOnExit, Folders, PlayerId, Summary, Totals},
    text::say,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Recording>();
    app.add_systems(
        Update,
        (
            (record_frame, finish_when_full).chain().in_set(PlayStep::Record),
            // A restart gives the old game up. One that was left for the menu can still be continued.
            finish
                .in_set(PlayStep::Close)
                .run_if(on_message::<GameStarting>.and_then(in_state(Screen::Play))),
            begin_recording.in_set(PlayStep::Open),
        ),
    );
    app.add_systems(OnEnter(PlayState::Paused), save);
    app.add_systems(OnEnter(PlayState::Over), finish);
    app.add_systems(OnExit(Screen::Play), save);
    app.add_systems(Last, save.after(ExitSystems).before(FlushOnExit).run_if(on_message::<AppExit>));
}

#[derive(Resource, Default)]
pub(crate) struct Recording {
    /// Gone once the replay has its result.
    recorder: Option<Recorder>,
    /// Where the replay is, or will be once there is something to keep.
    pub replay: PathBuf,
    /// Whether the game still counts for the records.
    pub is_ranked: bool,
}

impl Recording {
    pub(super) fn new(recorder: Recorder) -> Self {
        Self { replay: recorder.path().into(), is_ranked: recorder.ranked, recorder: Some(recorder) }
    }

    /// Whether the game has been begun and not finished.
    pub(crate) fn can_go_on(&self) -> bool {
        self.recorder.as_ref().is_some_and(Recorder::is_worth_keeping)
    }
}

fn begin_recording(
    mut starting: MessageReader<GameStarting>,
    folders: Option<Res<Folders>>,
    player: Res<PlayerId>,
    mut recording: ResMut<Recording>,
) {
    for GameStarting { setup, request, rule_file } in starting.read() {
        let mut header = Header::new(setup.clone(), rule_file.clone(), request.rival);
        header.player = Some(*player);
        header.keeps_seed = request.seed.is_some();
        header.keeps_rules = request.rules.is_some();
        *recording = Recording::new(Recorder::new(header, folders.as_deref()));
    }
}

fn record_frame(
    journal: Res<Journal>,
    clock: Res<Clock>,
    rival: Option<Res<RivalSide>>,
    state: Res<State<PlayState>>,
    disk: Res<Disk>,
    mut recording: ResMut<Recording>,
) {
    let Some(recorder) = &mut recording.recorder else { return };
    let rivals_journal = rival.as_deref().map(RivalSide::journal).unwrap_or_default();
    let is_time_to_save = recorder.record(clock.tick, &[&journal, rivals_journal]);
    if is_time_to_save || *state == PlayState::Paused {
        recorder.save(&disk);
    }
    recording.is_ranked = recorder.ranked;
}

fn save(disk: Res<Disk>, mut recording: ResMut<Recording>) {
    if let Some(recorder) = &mut recording.recorder {
        recorder.save(&disk);
    }
}

/// All that it takes to end the replay with the game as it stands.
#[derive(SystemParam)]
struct Filing<'w> {
    playfield: CurrentPlayfield<'w>,
    rival: Option<Res<'w, RivalSide>>,
    splits: Res<'w, Splits>,
    finesse: Res<'w, Finesse>,
    disk: Res<'w, Disk>,
    folders: Option<Res<'w, Folders>>,
    recording: ResMut<'w, Recording>,
    library: ResMut<'w, Library>,
}

/// Writes the result, which is that the game was given up if it is not over.
fn finish(mut filing: Filing) {
    let Some(recorder) = filing.recording.recorder.take() else { return };
    let rival = filing.rival.map(|rival| rival.playfield.snapshot());
    let game = filing.playfield.snapshot();
    let summary = Summary {
        grade: game.grade().map(Into::into),
        totals: Totals::of(&game, rival.as_ref()),
        splits: filing.splits.to_vec(),
        finesse: filing.finesse.count.percent(),
    };
    let disk = &*filing.disk;
    let folders = filing.folders.as_deref();
    let library = &mut *filing.library;
    recorder.finish(summary, disk, |game| library.add(game, disk, folders));
}

fn finish_when_full(filing: Filing, mut notices: ResMut<Notices>) {
    if filing.recording.recorder.as_ref().is_some_and(Recorder::is_full) {
        notices.warn(say!("notice-replay-full"));
        finish(filing);
    }
}
