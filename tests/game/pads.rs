//! Pads, through the messages that a real one sends.

use bevy::{
    input::gamepad::{
        GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent,
        RawGamepadEvent,
    },
    prelude::{GamepadButton::*, *},
};
use minofall::{Mode, Screen, Status};

use crate::support::Player;

pub struct Pad(Entity);

impl Pad {
    pub fn plugged_into(player: &mut Player) -> Self {
        let pad = Self(player.world().spawn_empty().id());
        pad.plug(player);
        pad
    }

    fn plug(&self, player: &mut Player) {
        self.connect(
            player,
            GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None },
        );
    }

    fn connect(&self, player: &mut Player, connection: GamepadConnection) {
        let event = GamepadConnectionEvent::new(self.0, connection);
        player.world().write_message(event.clone());
        player.world().write_message(RawGamepadEvent::Connection(event));
        player.frame(1);
    }

    fn set(&self, player: &mut Player, changes: &[(GamepadButton, f32)], ms_each: u32) {
        for &(button, value) in changes {
            player.world().write_message(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(
                self.0, button, value,
            )));
            player.frame(ms_each);
        }
    }

    pub fn tap(&self, player: &mut Player, buttons: &[GamepadButton]) {
        for &button in buttons {
            self.set(player, &[(button, 1.0), (button, 0.0)], 50);
            player.frame(0);
        }
    }

    fn lean(&self, player: &mut Player, x: f32) {
        player.world().write_message(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(
            self.0,
            GamepadAxis::LeftStickX,
            x,
        )));
        player.frame(10);
    }
}

fn game_with_pad() -> (Player, Pad) {
    let mut player = Player::playing(Mode::Marathon, "O O O");
    let pad = Pad::plugged_into(&mut player);
    (player, pad)
}

#[test]
fn unplugging_pauses_with_nothing_stuck_and_the_pad_works_again() {
    let (mut player, pad) = game_with_pad();
    pad.set(&mut player, &[(DPadRight, 1.0)], 10);
    pad.connect(&mut player, GamepadConnection::Disconnected);
    assert_eq!(player.status(), Status::Paused);
    pad.plug(&mut player);
    pad.tap(&mut player, &[Start]);
    assert_eq!(player.wait(500).corner().0, 5);
    pad.tap(&mut player, &[DPadRight]);
    assert_eq!(player.corner().0, 6);
}

#[test]
fn a_dpad_rolled_through_up_does_not_drop() {
    let (mut player, pad) = game_with_pad();
    pad.set(
        &mut player,
        &[(DPadLeft, 1.0), (DPadUp, 1.0), (DPadLeft, 0.0), (DPadRight, 1.0), (DPadUp, 0.0), (DPadRight, 0.0)],
        30,
    );
    assert_eq!((player.count("ShapeMoved"), player.count("ShapeDropped")), (2, 0));
}

#[test]
fn a_bouncing_drop_button_drops_one_shape() {
    let (mut player, pad) = game_with_pad();
    pad.set(&mut player, &[(DPadUp, 1.0), (DPadUp, 0.0), (DPadUp, 1.0), (DPadUp, 0.0)], 10);
    assert_eq!(player.wait(60).count("ShapeDropped"), 1);
    pad.tap(&mut player, &[DPadUp]);
    assert_eq!(player.count("ShapeDropped"), 2);
}

#[test]
fn the_stick_moves_only_past_its_dead_zone_and_does_not_chatter_there() {
    let (mut player, pad) = game_with_pad();
    pad.lean(&mut player, -0.3);
    assert_eq!(player.corner().0, 4);
    [-0.6, -0.48, -0.6, 0.0].into_iter().for_each(|x| pad.lean(&mut player, x));
    assert_eq!(player.wait(400).corner().0, 3);
}

#[test]
fn a_second_pad_alone_works_the_menus_and_the_game() {
    let mut player = Player::at_menu(default());
    let [_, pad] = [(); 2].map(|()| Pad::plugged_into(&mut player));
    pad.tap(&mut player, &[DPadDown, DPadRight, DPadRight, South]);
    assert!(player.screen() == Screen::Play && player.shows("Start"), "the bar names the pad's buttons");
    player.next();
    pad.tap(&mut player, &[LeftTrigger, East, DPadUp, Start, DPadUp, South]);
    assert_eq!(
        (player.count("ShapeHeld"), player.count("ShapeLanded"), player.screen()),
        (1, 1, Screen::Menu)
    );
}
