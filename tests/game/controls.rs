//! Every control of every screen can be reached and used by keys, by a pad, and by a click at its place.

use std::collections::BTreeSet;

use bevy::{
    input::ButtonState,
    input_focus::{FocusCause, InputFocus},
    math::CompassOctant,
    picking::hover::HoverMap,
    prelude::{KeyCode::*, *},
    text::EditableText,
    ui::Checked,
    ui_widgets::{self, Activate, Checkbox, ScrollIntoView, Slider, ValueChange},
};
use minofall::{Game, Mode, Screen, Settings};
use tempfile::TempDir;

use crate::{
    layout::{DESKTOP, PHONE},
    pads::Pad,
    screens::{VISITS, play_a_game},
    support::Player,
};

/// The controls that have sent their event.
#[derive(Resource, Default)]
struct Used(BTreeSet<Entity>);

fn watched_player(size: UVec2, data: &TempDir) -> Player {
    let mut player = Player::laid_out(size, data.path());
    player.app.init_resource::<Used>();
    player.app.add_observer(|event: On<Activate>, mut used: ResMut<Used>| {
        used.0.insert(event.entity);
    });
    player.app.add_observer(|event: On<ValueChange<f32>>, mut used: ResMut<Used>| {
        used.0.insert(event.source);
    });
    player.app.add_observer(|event: On<ValueChange<bool>>, mut used: ResMut<Used>| {
        used.0.insert(event.source);
    });
    play_a_game(&mut player);
    player
}

/// Those that are shown under a root whose name ends so, in the order of the tree.
fn controls_in(player: &mut Player, root: &str) -> Vec<Entity> {
    let mut names = player.world().query::<(Entity, &Name)>();
    let mut controls = player.world().query_filtered::<&ComputedNode, Or<(
        With<ui_widgets::Button>,
        With<Checkbox>,
        With<Slider>,
        With<EditableText>,
    )>>();
    let world = player.app.world();
    let mut to_visit: Vec<_> =
        names.iter(world).filter(|(_, name)| name.ends_with(root)).map(|(root, _)| root).collect();
    let mut found = Vec::new();
    while let Some(entity) = to_visit.pop() {
        if controls.get(world, entity).is_ok_and(|node| !node.is_empty()) {
            found.push(entity);
        }
        to_visit.extend(world.get::<Children>(entity).into_iter().flatten().rev());
    }
    found
}

fn name_of(player: &Player, control: Entity) -> String {
    let name = player.app.world().get::<Name>(control).map(Name::to_string);
    name.or(player.label(control)).unwrap_or_default()
}

fn has<C: Component>(player: &Player, entity: Entity) -> bool {
    player.app.world().get::<C>(entity).is_some()
}

/// Near its left end, since a row has its arrows or its slider on the right.
fn click(player: &mut Player, control: Entity) {
    player.world().trigger(ScrollIntoView { entity: control });
    if !has::<Node>(player.frame(0).frame(0), control) {
        return;
    }
    let place = player.place_of(control);
    let point = Vec2::new(place.min.x + place.size().min_element() / 2.0, place.center().y);
    player.click_at(point);
}

fn click_everything(size: UVec2) {
    let data = TempDir::new().unwrap();
    let mut player = watched_player(size, &data);
    let settings = player.get::<Settings>().clone();
    let mut missed = Vec::new();
    for (screen, visit) in VISITS {
        let mut controls = Vec::new();
        let mut index = 0;
        let mut is_second_try = false;
        loop {
            // Most clicks leave the screen as it is, and the next control can be tried at once.
            if index == 0 || controls_in(&mut player, " page") != controls {
                player.world().insert_resource(settings.clone());
                visit(&mut player);
                controls = controls_in(player.settle(), " page");
            }
            let Some(&control) = controls.get(index) else { break };
            let name = name_of(&player, control);
            let opens_replay = ["WATCH", "REVIEW", "Listed game"].contains(&name.as_str());
            let is_used = |player: &Player| {
                player.get::<Used>().0.contains(&control)
                    || (has::<EditableText>(player, control) && player.focused() == Some(control))
            };
            click(&mut player, control);
            // The first click only selects a card or a listed game.
            if !is_used(&player) && player.focused() == Some(control) {
                click(&mut player, control);
            }
            // A replay is read on another thread, and must not open in the middle of the next click.
            if player.screen() == Screen::Records && is_used(&player) && opens_replay {
                player.until("the replay is read", |player| player.screen() != Screen::Records);
            }
            // A list is made anew when another thread has read what it shows.
            is_second_try = !is_second_try && !is_used(&player) && !has::<Node>(&player, control);
            if is_second_try {
                continue;
            }
            if !is_used(&player) {
                missed.push(format!("{screen}: control {index}, `{name}`: {:?}", player.get::<HoverMap>().0));
            }
            index += 1;
        }
    }
    assert!(missed.is_empty(), "{}", missed.join("\n"));
}

#[test]
fn every_control_answers_a_click_at_its_place_on_a_desktop() {
    click_everything(DESKTOP);
}

#[test]
fn every_control_answers_a_click_at_its_place_on_a_phone() {
    click_everything(PHONE);
}

#[derive(Clone, Copy, Debug)]
enum Device {
    Keyboard,
    Pad,
}

#[derive(Clone, Copy)]
struct Press(KeyCode, GamepadButton);

const UP: Press = Press(ArrowUp, GamepadButton::DPadUp);
const DOWN: Press = Press(ArrowDown, GamepadButton::DPadDown);
const LEFT: Press = Press(ArrowLeft, GamepadButton::DPadLeft);
const RIGHT: Press = Press(ArrowRight, GamepadButton::DPadRight);
const CONFIRM: Press = Press(Enter, GamepadButton::South);
const BACK: Press = Press(Escape, GamepadButton::East);
const TOGGLE: Press = Press(Space, GamepadButton::West);

/// The controls that take no focus, by their names, and the button that stands for each.
fn button_for(name: &str) -> Option<Press> {
    Some(match name {
        "Action(Back)" => BACK,
        "Action(Left)" => LEFT,
        "Action(Right)" => RIGHT,
        "Control(Pause)" => Press(Escape, GamepadButton::Start),
        "Action(Toggle)" | "WATCH" => TOGGLE,
        "IMPORT" => Press(KeyI, GamepadButton::RightTrigger2),
        "EXPORT" => Press(KeyE, GamepadButton::RightThumb),
        "REVIEW" | "SHOW LINE" | "ANSWER" => Press(KeyV, GamepadButton::North),
        "DELETE" => Press(Delete, GamepadButton::LeftTrigger),
        "+" => UP,
        "−" | "Moment" => DOWN,
        "PLAY ON" | "TRY IT" | "NEXT" | "START" | "YOUR TURN" | "ONCE MORE" => CONFIRM,
        "Next step" => Press(KeyT, GamepadButton::LeftTrigger2),
        "TRY AGAIN" | "NEW GAME" | "RESTART" => Press(KeyR, GamepadButton::Select),
        "EASY" | "STANDARD" | "PERFECT" | "FRIEND" | "NEW BAG" => Press(Tab, GamepadButton::RightTrigger),
        "HINTS" | "HINT" => Press(KeyH, GamepadButton::RightThumb),
        _ => return None,
    })
}

struct Hands {
    device: Device,
    pad: Pad,
}

impl Hands {
    fn press(&self, player: &mut Player, Press(key, button): Press) {
        match self.device {
            Device::Keyboard => {
                player.tap(&[key]);
            }
            Device::Pad => self.pad.tap(player, &[button]),
        }
    }

    /// Goes along each row and down to the next, round the page, and gives the names that it came to.
    fn tour(&self, player: &mut Player) -> BTreeSet<String> {
        let mut names = BTreeSet::new();
        let mut rows = BTreeSet::new();
        // A page's controls are linked at its first key.
        self.press(player, DOWN);
        self.press(player, UP);
        while player.focused().is_some() {
            while player.has_neighbour(CompassOctant::West) {
                self.press(player, LEFT);
            }
            if !rows.insert(player.focused()) {
                break;
            }
            self.go_along_row(player, &mut names);
            self.press(player, DOWN);
        }
        names
    }

    fn go_along_row(&self, player: &mut Player, names: &mut BTreeSet<String>) {
        names.extend(player.focused().map(|control| name_of(player, control)));
        while player.has_neighbour(CompassOctant::East) {
            self.press(player, RIGHT);
            names.extend(player.focused().map(|control| name_of(player, control)));
        }
    }
}

/// What a control has led to.
fn outcome(player: &mut Player, pad: &Pad) -> (Screen, Vec<String>) {
    // The key caps are to name the same device each time.
    pad.tap(player, &[GamepadButton::LeftThumb]);
    player.until("the coach is done", |player| {
        !player.shows("Reviewing") && !player.shows("Choosing your next step")
    });
    player
        .until("the exercise is posed", |player| player.screen() != Screen::Exercise || player.shows(" · "));
    if player.screen() == Screen::Exercise {
        // A demonstration names its presses once its first shape has entered.
        player.wait(200).settle();
    }
    let mut texts: Vec<_> =
        player.world().query::<&Text>().iter(player.app.world()).map(|text| text.0.clone()).collect();
    let mut open_tabs = player.world().query_filtered::<Entity, With<Checked>>();
    texts.extend(open_tabs.iter(player.app.world()).map(|tab| name_of(player, tab)));
    // Chance decides who starts at tic-tac-toe.
    texts.retain(|text| !["YOUR TURN", "WAIT", "X TO PLAY", "O TO PLAY"].contains(&text.as_str()));
    texts.sort();
    (player.screen(), texts)
}

/// Whether pressing the button, once or until it comes round, does what activating the control does.
fn does_the_same(data: &TempDir, visit: fn(&mut Player), name: &str, device: Device, press: Press) -> bool {
    let begin = || {
        let mut player = Player::storing_in(data.path());
        let pad = Pad::plugged_into(&mut player);
        visit(&mut player);
        (player, Hands { device, pad })
    };
    let wait_for_disk = |player: &mut Player, from: Screen| {
        if ["WATCH", "REVIEW"].contains(&name) {
            player.until("the replay is read", |player| player.screen() != from);
        } else if name == "IMPORT" {
            player.until("the folder is read", |player| player.notices().contains("downloads")).settle();
        } else if name == "EXPORT" {
            player.until("the replay is saved", |player| player.notices().contains("Saved as")).settle();
            std::fs::remove_dir_all(data.path().join("downloads")).unwrap();
        }
    };
    let (mut player, hands) = begin();
    let screen = player.screen();
    let mut buttons = player.world().query_filtered::<Entity, With<ui_widgets::Button>>();
    let entity = buttons.iter(player.app.world()).find(|&button| name_of(&player, button) == name);
    let entity = entity.unwrap_or_else(|| panic!("{screen:?} has no `{name}`: {:?}", player.texts()));
    player.world().trigger(Activate { entity });
    wait_for_disk(player.settle(), screen);
    let wanted = outcome(&mut player, &hands.pad);
    drop(player);

    let (mut player, hands) = begin();
    let most_presses = if [ArrowDown, Tab].contains(&press.0) { 12 } else { 1 };
    (0..most_presses).any(|_| {
        hands.press(&mut player, press);
        wait_for_disk(&mut player, screen);
        outcome(&mut player, &hands.pad) == wanted
    })
}

fn use_everything(device: Device) {
    let [data, one_game] = [(); 2].map(|()| TempDir::new().unwrap());
    let mut player = Player::storing_in(one_game.path());
    play_a_game(&mut player);
    player.quit();

    let mut player = watched_player(DESKTOP, &data);
    let hands = Hands { device, pad: Pad::plugged_into(&mut player) };
    let settings = player.get::<Settings>().clone();
    let mut missed = Vec::new();
    for (screen, visit) in VISITS {
        let come = |player: &mut Player| {
            player.world().insert_resource(settings.clone());
            visit(player);
            controls_in(player.settle(), " page")
        };
        come(&mut player);
        let mut reached = hands.tour(&mut player);
        if player.screen() == Screen::Menu {
            come(&mut player);
            hands.press(&mut player, UP);
            reached.extend(player.focused().map(|control| name_of(&player, control)));
            hands.press(&mut player, UP);
            reached.extend(player.focused().map(|control| name_of(&player, control)));
            hands.press(&mut player, BACK);
            reached.extend(hands.tour(&mut player));
        } else if screen == "train" {
            // The tour has come down to the last stage's lessons, and these are the first's.
            come(&mut player);
            hands.press(&mut player, DOWN);
            hands.go_along_row(&mut player, &mut reached);
        }
        let mut controls = come(&mut player);
        let mut tried = BTreeSet::new();
        for index in 0.. {
            if controls_in(&mut player, " page") != controls {
                controls = come(&mut player);
            }
            let Some(&control) = controls.get(index) else { break };
            let name = name_of(&player, control);
            let parent = player.app.world().get::<ChildOf>(control).unwrap().parent();
            // Left and Right do the work of a slider and of a row's arrows, and Delete that of its cross.
            if has::<Slider>(&player, control) || player.enclosing::<ui_widgets::Button>(parent).is_some() {
                continue;
            }
            let works = if reached.contains(&name) {
                player.world().resource_mut::<InputFocus>().set(control, FocusCause::Navigated);
                hands.press(player.settle(), CONFIRM);
                let was_used = player.get::<Used>().0.contains(&control);
                controls = come(&mut player);
                was_used
            } else {
                !tried.insert(name.clone())
                    || button_for(&name)
                        .is_some_and(|press| does_the_same(&one_game, visit, &name, device, press))
            };
            if !works {
                missed.push(format!("{screen}: control {index}, `{name}`"));
            }
        }
    }
    assert!(missed.is_empty(), "{}", missed.join("\n"));
}

#[test]
fn every_control_is_reached_and_used_by_keys() {
    use_everything(Device::Keyboard);
}

#[test]
fn every_control_is_reached_and_used_by_a_pad() {
    use_everything(Device::Pad);
}

fn control_called(player: &mut Player, root: &str, name: &str) -> Entity {
    controls_in(player.settle(), root).into_iter().find(|&control| name_of(player, control) == name).unwrap()
}

#[test]
fn a_tap_that_comes_and_goes_within_a_frame_is_not_lost() {
    let data = TempDir::new().unwrap();
    let mut player = Player::laid_out(PHONE, data.path());
    let control = control_called(&mut player, " page", "SETTINGS");
    let place = player.place_of(control).center();
    player.move_mouse(place).left_button(ButtonState::Pressed).left_button(ButtonState::Released);
    assert_eq!(player.settle().screen(), Screen::Settings);

    let back = control_called(&mut player, "Footer", "Esc");
    click(&mut player, back);
    assert_eq!(player.screen(), Screen::Menu);

    let section = control_called(&mut player, " page", "VERSUS");
    let place = player.place_of(section).center();
    player.move_mouse(place).left_button(ButtonState::Pressed).left_button(ButtonState::Released);
    assert_eq!(player.settle().tap(&[Enter]).get::<Game>().setup().mode, Mode::Versus);
}

#[test]
fn a_drag_scrolls_a_list_and_activates_nothing_and_moves_a_slider() {
    let data = TempDir::new().unwrap();
    let mut player = watched_player(PHONE, &data);
    let drag = |player: &mut Player, from: Vec2, way: Vec2| {
        player.move_mouse(from).frame(0).left_button(ButtonState::Pressed).frame(0);
        for step in 1..=4u8 {
            player.move_mouse(from + way * f32::from(step) / 4.0).frame(0);
        }
        player.left_button(ButtonState::Released).settle();
    };
    player.tap(&[Escape]);
    let card = control_called(&mut player, " page", "MARATHON");
    let before = player.place_of(card).center();
    drag(&mut player, before, Vec2::new(-100.0, 0.0));
    assert!((player.place_of(card).center().x - (before.x - 100.0)).abs() < 2.0);
    assert_eq!(player.screen(), Screen::Menu);

    player.choose("Settings");
    let slider =
        controls_in(player.settle(), " page").into_iter().find(|&control| has::<Slider>(&player, control));
    let track = player.place_of(slider.unwrap());
    drag(&mut player, track.center(), Vec2::new(track.width(), 0.0));
    assert_eq!(player.get::<Settings>().handling.das_ms, 333);
}
