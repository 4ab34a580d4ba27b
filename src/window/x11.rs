//! What winit does not pass on from the X server: when each key moved, and what its keycap says.
//!
//! A second connection listens to the game's own window. It hears only the keys that the game gets anyway.

use std::{error::Error, time::Duration};

use bevy::{
    input::{ButtonState, keyboard::KeyboardInput},
    platform::time::Instant,
    prelude::*,
    time::TimeSystems,
    window::{PrimaryWindow, RawHandleWrapper, WindowFocused},
    winit::converters::convert_physical_key_code,
};
use winit::{
    keyboard::PhysicalKey, platform::scancode::PhysicalKeyExtScancode, raw_window_handle::RawWindowHandle,
};
use x11rb::{
    connection::Connection,
    protocol::{
        Event,
        xkb::{self, ConnectionExt as _},
        xproto::{self, AtomEnum, ConnectionExt as _, EventMask, PropMode},
    },
    rust_connection::RustConnection,
    wrapper::ConnectionExt as _,
};
use xkeysym::Keysym;

use super::clock::read_clock_afresh;
use crate::input::{KeyTime, KeyTimes, Keycaps};

/// X numbers its keys from here, where Linux numbers them from 0.
const FIRST_KEYCODE: u8 = 8;

pub(super) fn plugin(app: &mut App) {
    let keymap_may_differ = resource_added::<XServer>.or_eager(on_message::<WindowFocused>);
    app.add_systems(
        First,
        (
            connect,
            (read_keycaps.run_if(keymap_may_differ), time_keys.run_if(on_message::<KeyboardInput>))
                .run_if(resource_exists::<XServer>),
        )
            .chain()
            .before(read_clock_afresh)
            .before(TimeSystems),
    );
}

#[derive(Resource)]
struct XServer {
    connection: RustConnection,
    /// An unseen window of ours. Touching it makes the server tell the time.
    clock_window: xproto::Window,
}

fn connect(
    window: Single<&RawHandleWrapper, (With<PrimaryWindow>, Added<RawHandleWrapper>)>,
    mut commands: Commands,
) {
    let RawWindowHandle::Xlib(handle) = window.get_window_handle() else { return };
    match XServer::listen_to(handle.window as xproto::Window) {
        Ok(server) => commands.insert_resource(server),
        Err(error) => {
            warn!("Keys are timed only to the frame, because the X server cannot be asked: {error}")
        }
    }
}

fn time_keys(server: Res<XServer>, mut key_times: ResMut<KeyTimes>) {
    for key_time in server.key_times().unwrap_or_default() {
        key_times.push(key_time);
    }
}

fn read_keycaps(server: Res<XServer>, mut keycaps: ResMut<Keycaps>) {
    if let Ok(found) = server.keycaps() {
        keycaps.set_if_neq(found);
    }
}

impl XServer {
    fn listen_to(game_window: xproto::Window) -> Result<Self, Box<dyn Error>> {
        let (connection, _screen) = RustConnection::connect(None)?;
        // As winit does. Otherwise each auto-repeat would come with a release that never happened.
        let plain_repeats = xkb::PerClientFlag::DETECTABLE_AUTO_REPEAT;
        let no_controls = xkb::BoolCtrl::default();
        connection.xkb_use_extension(1, 0)?.reply()?;
        connection
            .xkb_per_client_flags(
                xkb::ID::USE_CORE_KBD.into(),
                plain_repeats,
                plain_repeats,
                no_controls,
                no_controls,
                no_controls,
            )?
            .reply()?;

        let keys = xproto::ChangeWindowAttributesAux::new()
            .event_mask(EventMask::KEY_PRESS | EventMask::KEY_RELEASE);
        connection.change_window_attributes(game_window, &keys)?.check()?;

        let clock_window = connection.generate_id()?;
        let touches = xproto::CreateWindowAux::new().event_mask(EventMask::PROPERTY_CHANGE);
        connection
            .create_window(
                0,
                clock_window,
                game_window,
                0,
                0,
                1,
                1,
                0,
                xproto::WindowClass::INPUT_ONLY,
                0,
                &touches,
            )?
            .check()?;
        Ok(Self { connection, clock_window })
    }

    /// Every key event since the last call. The server's clock is not ours, so each is placed by its age.
    fn key_times(&self) -> Result<Vec<KeyTime>, Box<dyn Error>> {
        self.connection
            .change_property8(
                PropMode::REPLACE,
                self.clock_window,
                AtomEnum::INTEGER,
                AtomEnum::INTEGER,
                &[],
            )?
            .check()?;
        let now = Instant::now();

        let mut events = Vec::new();
        while let Some(event) = self.connection.poll_for_event()? {
            match event {
                Event::KeyPress(key) => events.push((key, ButtonState::Pressed)),
                Event::KeyRelease(key) => events.push((key, ButtonState::Released)),
                Event::PropertyNotify(touch) => {
                    let place = |(key, state): (xproto::KeyPressEvent, ButtonState)| {
                        let age = Duration::from_millis(touch.time.wrapping_sub(key.time).into());
                        Some(KeyTime { key: key_code(key.detail), state, at: now.checked_sub(age)? })
                    };
                    return Ok(events.into_iter().filter_map(place).collect());
                }
                _ => {}
            }
        }
        Ok(Vec::new())
    }

    /// The first layout's.
    fn keycaps(&self) -> Result<Keycaps, Box<dyn Error>> {
        let setup = self.connection.setup();
        let keycodes = setup.min_keycode..=setup.max_keycode;
        let mapping =
            self.connection.get_keyboard_mapping(setup.min_keycode, keycodes.len() as u8)?.reply()?;
        let mut keycaps = Keycaps::default();
        for (keycode, keysyms) in
            keycodes.zip(mapping.keysyms.chunks(mapping.keysyms_per_keycode.max(1).into()))
        {
            if let Some(character) = Keysym::new(keysyms[0]).key_char() {
                keycaps.learn(key_code(keycode), character);
            }
        }
        Ok(keycaps)
    }
}

fn key_code(keycode: xproto::Keycode) -> KeyCode {
    convert_physical_key_code(PhysicalKey::from_scancode(keycode.saturating_sub(FIRST_KEYCODE).into()))
}
