//! The test that `docs/architecture.md` gives to copy.

use std::time::Duration;

use bevy::prelude::*;
use leafwing_input_manager::prelude::Buttonlike;
use minofall::{Board, GamePlugin, Mode, ShapeLanded, StartGame};

#[test]
fn a_hard_drop_lands_the_shape() {
    let mut app = GamePlugin::default().headless_app(Duration::from_millis(10));
    app.world_mut().write_message(StartGame::new(Mode::Classic).with_seed(1));
    (0..3).for_each(|_| app.update());

    KeyCode::Space.press(app.world_mut());
    app.update();

    assert_eq!(app.world().resource::<Board>().blocks().count(), 4);
    assert_eq!(app.world().resource::<Messages<ShapeLanded>>().len(), 1);
}
