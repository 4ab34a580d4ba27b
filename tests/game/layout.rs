//! The game with Bevy's real layout and hit tests, and no window or GPU. No text is cut off or overlaps another.

use std::{collections::BTreeMap, path::Path};

use bevy::{
    audio::AudioPlugin,
    gilrs::GilrsPlugin,
    input::{ButtonState, mouse::MouseButtonInput, touch::TouchPhase},
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    text::TextLayoutInfo,
    ui::CalculatedClip,
    ui_widgets::{ScrollArea, Scrollbar},
    window::{PrimaryWindow, WindowEvent},
    winit::WinitPlugin,
};
use minofall::{BlockSprite, GamePlugin, Mode, Rival, Settings};
use tempfile::TempDir;

use crate::{
    screens::{VISITS, play_a_game},
    support::{Player, position, request, write},
};

pub const DESKTOP: UVec2 = UVec2::new(1280, 720);
pub const PHONE: UVec2 = UVec2::new(390, 844);

impl Player {
    /// Nothing slides, so each widget is at its place from its first frame.
    pub fn laid_out(size: UVec2, data: &Path) -> Self {
        write(data, "settings.toml", "reduce_motion = true\n[look]\nbackground = \"none\"");
        Self::in_window(size, GamePlugin::default().with_data_dir(data))
    }

    pub fn in_window(size: UVec2, game: GamePlugin) -> Self {
        let window = Window { resolution: size.into(), ..default() };
        let engine = DefaultPlugins
            .set(WindowPlugin { primary_window: Some(window), ..default() })
            .set(RenderPlugin {
                render_creation: WgpuSettings { backends: None, ..default() }.into(),
                ..default()
            })
            .set(AssetPlugin { watch_for_changes_override: Some(false), ..default() })
            .disable::<WinitPlugin>()
            .disable::<LogPlugin>()
            .disable::<GilrsPlugin>()
            .disable::<AudioPlugin>();
        let mut app = App::new();
        app.add_plugins((engine, game));
        app.world_mut().spawn(Camera2d);
        app.finish();
        app.cleanup();
        app.update();
        let mut player = Self::of(app);
        player.settle();
        player
    }

    pub fn settle(&mut self) -> &mut Self {
        self.frame(0).frame(0).frame(0)
    }

    /// In the window's pixels.
    pub fn place_of(&self, entity: Entity) -> Rect {
        let node = self.app.world().entity(entity);
        Rect::from_center_size(
            node.get::<UiGlobalTransform>().unwrap().translation,
            node.get::<ComputedNode>().unwrap().size(),
        )
    }

    pub fn window(&mut self) -> Entity {
        self.world().query_filtered::<Entity, With<PrimaryWindow>>().single(self.app.world()).unwrap()
    }

    pub fn move_mouse(&mut self, position: Vec2) -> &mut Self {
        let window = self.window();
        self.world().write_message(WindowEvent::CursorMoved(CursorMoved { window, position, delta: None }));
        self
    }

    pub fn left_button(&mut self, state: ButtonState) -> &mut Self {
        let input = MouseButtonInput { button: MouseButton::Left, state, window: self.window() };
        self.world().write_message(WindowEvent::MouseButtonInput(input));
        self
    }

    pub fn click_at(&mut self, position: Vec2) -> &mut Self {
        self.move_mouse(position).frame(0);
        self.left_button(ButtonState::Pressed).frame(0);
        self.left_button(ButtonState::Released).settle()
    }
}

/// Each text on the page, with the rectangle of its letters and the part of the window that it may be seen in.
fn texts_with_places(player: &mut Player, window: Rect) -> Vec<(String, Rect, Rect)> {
    let mut query =
        player
            .world()
            .query_filtered::<(Entity, &TextLayoutInfo, &InheritedVisibility, Option<&CalculatedClip>), With<Text>>();
    let mut texts = Vec::new();
    for (entity, layout, is_visible, clip) in query.iter(player.app.world()) {
        let text = player.words_of(entity);
        let node = player.place_of(entity);
        // The bands of a record's gradient are clipped copies of its figure.
        let is_copy = player.app.world().get::<Name>(entity).is_some_and(|name| name.as_str() == "Sheen");
        if is_copy || text.is_empty() || !player.is_displayed(entity) || !is_visible.get() {
            continue;
        }
        assert!(!node.is_empty(), "`{text}` has no room");
        // A line has room above and below its letters, which a neighbour may use.
        let size = layout.size * layout.scale_factor;
        let leading = Vec2::new(layout.scale_factor.max(1.0), size.y.min(node.height()) * 0.2);
        let letters = Rect::from_corners(node.min + leading, node.min + size - leading);
        let room = clip.map_or(window, |clip| clip.clip.intersect(window));
        // What can be scrolled to is not cut off.
        let scrolls =
            player.enclosing::<ScrollArea>(entity).and_then(|area| player.app.world().get::<Node>(area));
        let seen = match scrolls.map(|node| node.overflow) {
            Some(overflow) if overflow == Overflow::scroll_x() => letters.intersect(room),
            Some(_) => letters.intersect(Rect::new(f32::MIN, room.min.y, f32::MAX, room.max.y)),
            None => letters,
        };
        if !seen.is_empty() {
            texts.push((text, seen, room));
        }
    }
    texts
}

/// Those that have more lines than words.
fn texts_with_broken_words(player: &mut Player) -> Vec<String> {
    let mut query = player.world().query_filtered::<(Entity, &TextLayoutInfo), With<Text>>();
    let mut broken = Vec::new();
    for (entity, layout) in query.iter(player.app.world()) {
        let text = player.words_of(entity);
        let lines = layout.glyphs.last().map_or(0, |glyph| glyph.line_index + 1);
        if lines > text.split([' ', '-', '\n']).count() && player.is_displayed(entity) {
            broken.push(text);
        }
    }
    broken
}

fn faults_of_layout(player: &mut Player, size: UVec2, screen: &str) -> Vec<String> {
    let texts = texts_with_places(player.settle(), Rect::from_corners(Vec2::ZERO, size.as_vec2()));
    assert!(texts.len() > 1, "{screen} is not laid out");
    let mut faults = Vec::new();
    for text in texts_with_broken_words(player) {
        faults.push(format!("{size} {screen}: `{text}` is broken within a word"));
    }
    for (index, (text, place, room)) in texts.iter().enumerate() {
        if place.intersect(*room) != *place {
            faults.push(format!("{size} {screen}: `{text}` is cut off"));
        }
        // The marks on a chart lie where their moments do.
        let is_word = |text: &str| text.chars().count() > 2;
        for (other, others_place, _) in &texts[..index] {
            if is_word(text) && is_word(other) && !place.intersect(*others_place).is_empty() {
                faults.push(format!(
                    "{size} {screen}: `{text}` at {place:?} overlaps `{other}` at {others_place:?}"
                ));
            }
        }
    }
    faults
}

#[test]
fn no_text_is_cut_off_or_overlaps_another_at_any_size() {
    let mut faults = Vec::new();
    for size in [UVec2::new(640, 480), DESKTOP, UVec2::new(3840, 2160), PHONE] {
        let data = TempDir::new().unwrap();
        let mut newcomer =
            Player::in_window(size, GamePlugin::default().with_data_dir(data.path()).with_welcome());
        assert!(newcomer.wait(500).shows("Pick your feel"));
        faults.extend(faults_of_layout(&mut newcomer, size, "welcome"));
        drop(newcomer);

        let mut player = Player::laid_out(size, data.path());
        play_a_game(&mut player);
        for (screen, visit) in VISITS {
            visit(&mut player);
            faults.extend(faults_of_layout(&mut player, size, screen));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn no_text_is_cut_off_or_overlaps_another_in_a_translation_on_a_touch_screen() {
    let mut faults = Vec::new();
    for size in [PHONE, UVec2::new(844, 390), UVec2::new(640, 480)] {
        let data = TempDir::new().unwrap();
        let mut player = Player::laid_out(size, data.path());
        play_a_game(&mut player);
        for (screen, visit) in VISITS {
            visit(&mut player);
            // A finger that is taken back does nothing but bring up the bar for fingers.
            player.finger(TouchPhase::Started, Vec2::NEG_ONE).finger(TouchPhase::Canceled, Vec2::NEG_ONE);
            for language in ["ru", "vi", "en"] {
                player.world().resource_mut::<Settings>().language = Some(language.into());
                faults.extend(faults_of_layout(player.settle(), size, &format!("{screen} in {language}")));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn only_a_list_that_is_longer_than_its_room_has_a_scrollbar() {
    let data = TempDir::new().unwrap();
    let mut player = Player::laid_out(DESKTOP, data.path());
    assert_eq!(player.choose("Settings").click("Keys").settle().entities::<Scrollbar>(), 1);
    assert_eq!(player.click("Look").settle().entities::<Scrollbar>(), 0);
}

#[test]
fn a_reviews_well_shrinks_under_the_heading_only_for_a_high_stack() {
    let data = TempDir::new().unwrap();
    let mut player = Player::laid_out(DESKTOP, data.path());
    play_a_game(&mut player);
    let (_, review) = VISITS.into_iter().find(|&(screen, _)| screen == "review").unwrap();
    review(&mut player);
    let mut cell_after = |keys: &[KeyCode]| {
        let world = player.tap(keys).settle().world();
        let mut blocks = world.query::<(&BlockSprite, &Sprite)>();
        let (_, sprite) = blocks.iter(world).find(|(block, _)| block.landed_at().is_some()).unwrap();
        sprite.custom_size.unwrap().x
    };
    assert!(cell_after(&[KeyCode::ArrowRight; 12]) < cell_after(&[KeyCode::ArrowLeft; 9]));
}

#[test]
fn the_two_fields_of_a_match_keep_apart_in_a_squarish_window_and_beside_the_pause_menu() {
    for (size, keys) in [(UVec2::new(900, 800), &[][..]), (UVec2::new(640, 480), &[KeyCode::Escape])] {
        let mut player = Player::in_window(size, GamePlugin::default());
        let mut versus = request(Mode::Versus, position(&["#########."], "I I I I I I"));
        versus.rival = Some(Rival::Person);
        player.start(versus);
        player.tap(keys).settle();

        let mut blocks = player
            .world()
            .query_filtered::<(&ChildOf, &Sprite, &GlobalTransform, &Visibility), With<BlockSprite>>();
        let mut fields = BTreeMap::new();
        for (child_of, sprite, transform, visibility) in blocks.iter(player.app.world()) {
            if visibility != Visibility::Hidden {
                let block = Rect::from_center_size(transform.translation().xy(), sprite.custom_size.unwrap());
                let field = fields.entry(child_of.parent()).or_insert(block);
                *field = field.union(block);
            }
        }
        let [one, other] = Vec::from_iter(fields.into_values())[..] else {
            panic!("there are not two fields")
        };
        assert!(one.intersect(other).is_empty(), "{size}: {one:?} overlaps {other:?}");
    }
}
