//! What is written on the two fields of a match.

use crate::{
    assets::Palette,
    input::Seat,
    playfield::{Ending, Snapshot},
    replay::Replay,
    storage::Rival,
    text::{Phrase, say},
    view::Notes,
};

pub(crate) fn rival_name(rival: Rival) -> Phrase {
    match rival {
        Rival::Bot(level) => say!("match-bot", level = level),
        Rival::Person => say!("match-friend"),
    }
}

fn seat_name(seat: Seat, rival: Rival) -> Phrase {
    match (seat, rival) {
        (Seat::First, Rival::Bot(_)) => say!("match-you"),
        (Seat::First, Rival::Person) => say!("match-player-1"),
        (Seat::Second, Rival::Bot(_)) => rival_name(rival),
        (Seat::Second, Rival::Person) => say!("match-player-2"),
    }
}

/// The seat in which a side of a replay was played, which is the other if it is followed from the second side.
fn seat_played(replay: &Replay, shown: Seat) -> Seat {
    if (replay.part.side == 0) == (shown == Seat::First) { Seat::First } else { Seat::Second }
}

/// Who played a side of a match or of an imported game.
pub(crate) fn player_name(replay: &Replay, shown: Seat) -> Option<Phrase> {
    let stated = replay
        .origin
        .as_ref()
        .and_then(|origin| origin.names.get(usize::from(shown == Seat::Second))?.as_ref());
    stated.map(Phrase::verbatim).or_else(|| Some(seat_name(seat_played(replay, shown), replay.header.rival?)))
}

/// Like [`side_notes`], for a side of a replay.
pub(crate) fn replayed_side_notes(
    replay: &Replay,
    shown: Seat,
    side: &Snapshot,
    other: Option<&Snapshot>,
) -> Notes {
    let Some((rival, other)) = replay.header.rival.zip(other) else { return Notes::default() };
    let mut notes = side_notes(seat_played(replay, shown), rival, side, other);
    notes.name = notes.name.and_then(|(_, colour)| Some((player_name(replay, shown)?, colour)));
    if replay.origin.is_some() {
        notes.banner = notes.banner.map(|(_, colour)| (say!("match-winner"), colour));
    }
    notes
}

/// One side's name and banner. `other` is the side that it faces.
pub(crate) fn side_notes(seat: Seat, rival: Rival, side: &Snapshot, other: &Snapshot) -> Notes {
    let name = seat_name(seat, rival);
    let colour = if seat == Seat::First { Palette::Player } else { Palette::Rival };
    let is_decided = side.stats.rounds_won.max(other.stats.rounds_won) >= side.rounds_to_win();
    // Against the bot, the round is told from the player's side alone.
    let banner = match (side.phase.ending(), seat, rival) {
        (None, ..) | (_, Seat::Second, Rival::Bot(_)) | (Some(Ending::ToppedOut), _, Rival::Person) => None,
        (Some(Ending::Completed), ..) if is_decided => Some((say!("match-won"), Palette::Good)),
        (Some(Ending::Completed), ..) => Some((say!("match-round-won"), Palette::Good)),
        (Some(Ending::ToppedOut), ..) if is_decided => Some((say!("match-lost"), Palette::Danger)),
        (Some(Ending::ToppedOut), ..) => Some((say!("match-round-lost"), Palette::Danger)),
    };
    Notes { name: Some((name, colour)), banner, ..Notes::default() }
}
