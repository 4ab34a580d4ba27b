//! Practice: undo and redo, its tools, and fumen.

use bevy::prelude::{KeyCode::*, *};
use minofall::{Board, FumenError, Mode, Status, playfield::Position};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::support::{Player, position, seeded};

const FOUR_ROWS: &str = "v115@9gI8AeI8AeI8AeI8KeAgH";

#[test]
fn undoing_three_shapes_also_undoes_a_hold_before_them() {
    let mut player = Player::playing(Mode::Practice, "");
    let start = player.snapshot();
    let undone = player.tap(&[KeyC, Space, Space, Space]).tap(&[Backspace; 3]).snapshot();
    assert_eq!((undone.position(), undone.falling), (start.position(), start.falling));
}

#[test]
fn a_drop_and_an_undo_in_one_frame_keep_their_order() {
    let mut player = Player::playing(Mode::Practice, "I O");
    player.tap(&[Space]).press(Space).press(Backspace).frame(1);
    assert_eq!(player.board(), ["...####..."]);
}

#[test]
fn a_top_out_can_be_undone() {
    let mut player = Player::playing(Mode::Practice, &"O ".repeat(12));
    assert!(player.tap(&[Space; 11]).shows("Topped out"));
    assert_eq!(
        (player.tap(&[Backspace]).board().len(), player.status(), player.corner()),
        (20, Status::Running, (4, 20))
    );
}

#[test]
fn nothing_falls_or_locks_until_gravity_is_chosen() {
    let mut player = Player::playing(Mode::Practice, "O O");
    assert_eq!(player.wait(3000).corner(), (4, 19));
    player.press(ArrowDown).wait(3000).release(ArrowDown).tap(&[ArrowLeft, ArrowRight].repeat(10));
    assert_eq!((player.corner(), player.count("ShapeLanded")), ((4, 0), 0));
    assert_eq!(player.tap(&[Escape]).choose("Gravity").tap(&[Escape]).wait(1100).corner(), (4, 18));
}

#[test]
fn a_stroke_of_the_mouse_paints_and_is_undone_as_one() {
    let mut player = Player::playing(Mode::Practice, "");
    let cell = |x: f32| Vec2::new(509.0 + 29.0 * x, 632.0);
    player.point_at(cell(0.0)).mouse(MouseButton::Left, true).frame(10).point_at(cell(5.0)).frame(10);
    assert_eq!(player.mouse(MouseButton::Left, false).frame(10).board(), ["######...."]);
    player.point_at(cell(2.0)).mouse(MouseButton::Right, true).mouse(MouseButton::Right, false);
    assert_eq!(player.frame(10).board(), ["##.###...."]);
    assert_eq!(player.tap(&[Backspace]).board(), ["######...."]);
    assert!(player.tap(&[Backspace]).board().is_empty());
}

#[test]
fn a_queue_is_typed() {
    let mut player = Player::playing(Mode::Practice, "");
    player.tap(&[Escape]).choose("Set the queue").tap(&[KeyT, KeyT, KeyB, KeyS, Backspace, KeyZ, Enter]);
    assert_eq!(
        (player.snapshot().position().queue, player.status()),
        (position(&[], "T T Z").queue, Status::Paused)
    );
}

#[test]
fn a_fumen_is_read_in_every_form_that_people_paste() {
    let rows = position(&["#########."; 4], "");
    assert_eq!(rows.to_fumen().unwrap(), FOUR_ROWS);
    assert_eq!(Position::default().to_fumen().unwrap(), "v115@vhAAgH");
    for text in [
        FOUR_ROWS,
        " M115@9gI8AeI8?AeI8\r\nAeI8KeAgH\n",
        "https://example.org/?d115%409gI8AeI8AeI8AeI8KeAgH&page=1",
        "x/#?d=v115@9gI8AeI8AeI8AeI8KeAgH#top",
    ] {
        assert_eq!(Position::from_fumen(text), Ok(rows.clone()), "{text}");
    }
    assert_eq!(Position::from_fumen("hello"), Err(FumenError::NoPrefix));
    assert_eq!(Position::from_fumen("v115@9gI8Ae"), Err(FumenError::CutOff(6)));
    assert_eq!(Position::from_fumen("v115@AAAA"), Err(FumenError::Board(2)));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn undo_then_redo_changes_nothing(keys in vec(select(&[ArrowLeft, ArrowRight, ArrowUp, KeyC, Space]), 0..25), steps in 1..4usize) {
        let mut player = Player::in_position(Mode::Practice, &["####..####", "###....###"], "");
        let before = player.tap(&keys).tap(&[Space; 3]).snapshot();
        prop_assume!(!before.phase.is_over());
        prop_assert_ne!(player.tap(&vec![Backspace; steps]).snapshot().position(), before.position());
        let after = player.tap(&vec![KeyY; steps]).snapshot();
        prop_assert_eq!((after.position(), after.falling), (before.position(), before.falling));
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_fumen_reads_back_as_written_and_no_change_to_it_panics(
        rows in vec(vec(select(&['.', '.', '#', 'I', 'O', 'T', 'S', 'Z', 'J', 'L']), 9), 0..24),
        queue in vec(select(&["I", "O", "T", "S", "Z", "J", "L"]), 0..12),
        changes in vec((any::<prop::sample::Index>(), prop_oneof![any::<char>(), prop::char::range('A', 'z'), select(&['A', '/', '8', '%', '?'])]), 1..4),
    ) {
        let mut written = position(&[], &queue.join(" "));
        written.board = rows.iter().map(|row| row.iter().chain(&['T']).collect()).collect();
        written.hold = written.queue.pop();
        let text = written.to_fumen().unwrap();
        prop_assert_eq!(Position::from_fumen(&text), Ok(written));
        let mut symbols: Vec<_> = text.chars().collect();
        let mut first_change = symbols.len();
        for (at, symbol) in changes {
            first_change = first_change.min(at.index(symbols.len()));
            *at.get_mut(&mut symbols) = symbol;
        }
        check_changed_fumen(&symbols, first_change)?;
    }
}

/// A fumen that is accepted is a real position, and one that is refused is blamed where the damage can be.
fn check_changed_fumen(symbols: &[char], first_change: usize) -> Result<(), TestCaseError> {
    // An error's place counts from 1, after the prefix.
    let prefix = "v115@".len();
    let intact = first_change.saturating_sub(prefix);
    let length = symbols.len() - prefix;
    match Position::from_fumen(&String::from_iter(symbols)) {
        Ok(read) => {
            let board = Board::from_picture(23, &read.board);
            prop_assert_eq!(board.map(|board| board.stack_height()), Ok(read.board.len()));
            prop_assert_eq!(Position::from_fumen(&read.to_fumen().unwrap()), Ok(read));
        }
        Err(FumenError::NoPrefix) => prop_assert!(first_change < prefix),
        Err(FumenError::CutOff(after)) => prop_assert!((intact..=length).contains(&after)),
        Err(FumenError::Board(at)) => prop_assert!((intact + 1..=length).contains(&at)),
        Err(FumenError::Symbol(at, symbol)) => {
            prop_assert!((intact + 1..=length).contains(&at));
            prop_assert!(!symbol.is_ascii_alphanumeric() && !"+/".contains(symbol));
        }
        Err(FumenError::Queue(cause)) => {
            prop_assert!(cause.contains("not of the form") || cause.contains("not one of the shapes"));
        }
        Err(other) => prop_assert!(false, "a short text cannot give {other:?}"),
    }
    Ok(())
}

#[test]
fn a_shortcut_and_menu_keys_within_one_frame_all_count() {
    let mut player = Player::playing(Mode::Practice, "O");
    player.press(ControlLeft).press(KeyC).release(KeyC).release(ControlLeft).frame(10).frame(10);
    assert!(player.notices().contains("Cannot copy") && player.count("ShapeHeld") == 0);
    player.tap(&[Escape]);
    for key in [ArrowDown, Enter, Escape] {
        player.press(key).release(key);
    }
    assert_eq!(player.wait(1800).corner(), (4, 18), "gravity was turned on, and then play resumed");
}
