//! Loads the theme, the skin, the font, the scenery and the sounds of the chosen look.

use std::collections::{BTreeMap, BTreeSet};

use bevy::{prelude::*, window::PrimaryWindow};
use strum::VariantArray;

use super::{
    fonts::FontFile,
    look_choice::{LookChoice, LookPart},
    names::{Art, AssetName, Shelf, Sound, TALL_SUFFIX},
    shelves::Shelves,
    sounds::Sounds,
    source::{Overrides, wait_for_assets},
    theme::{ChosenTheme, CurrentTheme, Scenery, Theme, theme_changed},
};
use crate::{
    shell::{Activity, Frame, Notices},
    text::say,
};

const NOTICE_NAME: &str = "look";
/// A window that is more than this many times as high as it is wide shows the tall pictures.
const PHONE_SHAPE: f32 = 1.6;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LookChoice>();
    app.init_resource::<Look>();
    // A browser cannot wait for an asset. What is asked for before its first frame is in by then.
    app.world_mut().run_system_cached(load_theme).expect("the themes' plugin has been added");
    // The first frame waits for these, and a picture takes long to decode. The other scenes follow it.
    let load_with_first_scene = (|| 1).pipe(load_look);
    let load_with_all_scenes = (|| usize::MAX).pipe(load_look);
    app.add_systems(
        PreStartup,
        (load_theme, wait_for_assets, load_with_first_scene, wait_for_assets).chain(),
    );
    let choice_may_differ = || resource_changed::<LookChoice>.or_eager(resource_changed::<Overrides>);
    app.add_systems(
        Update,
        (
            load_theme.run_if(choice_may_differ()),
            load_with_all_scenes
                .run_if(choice_may_differ().or_eager(theme_changed()).or_eager(window_turned)),
            stay_awake_while_loading,
        )
            .chain()
            .after(Frame::ChangeStates)
            .before(Frame::Draw),
    );
}

/// Where a part is missing or still loading, the basic one is used.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Look {
    pub skin: Option<Handle<Image>>,
    /// Whether `sprites/ghost.png` is drawn in place of the skin's own ghost.
    pub has_tile_ghost: bool,
    pub font: Option<Handle<FontFile>>,
    /// In the theme's order. An app with no window has none.
    pub scenery: Vec<Handle<Image>>,
    /// The same scenes as drawn for a phone, where there are such. They are loaded once they are needed.
    tall_scenery: Vec<Option<Handle<Image>>>,
    is_for_phone: bool,
    pub sound_pack: BTreeMap<Sound, Handle<AudioSource>>,
    pub music: Vec<Piece>,
}

impl Look {
    pub(crate) fn tall_picture(&self, scenery: Scenery) -> Option<&Handle<Image>> {
        scenery.among(&self.tall_scenery)?.as_ref().filter(|_| self.is_for_phone)
    }

    /// The pack's own, or else the standard one.
    pub(crate) fn sound<'a>(
        &'a self,
        sound: Sound,
        standard: &'a Sounds,
        loaded: &Assets<AudioSource>,
    ) -> &'a Handle<AudioSource> {
        self.sound_pack.get(&sound).filter(|&own| loaded.contains(own)).unwrap_or(standard.get(sound))
    }
}

/// A piece of music, as layers that play together.
#[derive(Clone, PartialEq)]
pub(crate) struct Piece {
    pub base: Handle<AudioSource>,
    pub level: Option<Handle<AudioSource>>,
    pub danger: Option<Handle<AudioSource>>,
}

/// Every theme is kept loaded, so that a change of look shows in its own frame.
fn load_theme(
    choice: Res<LookChoice>,
    shelves: Shelves,
    mut all: Local<Vec<Handle<Theme>>>,
    mut chosen: ResMut<ChosenTheme>,
) {
    *all = shelves.names(Shelf::Looks).iter().filter_map(|name| shelves.load(Shelf::Looks, name)).collect();
    chosen.set_if_neq(ChosenTheme(
        choice.get(LookPart::Theme).and_then(|name| shelves.load(Shelf::Looks, name)),
    ));
}

fn is_shaped_like_phone(window: &Window) -> bool {
    window.height() > PHONE_SHAPE * window.width()
}

/// A run condition: the window has become shaped like a phone, or has ceased to be.
fn window_turned(windows: Query<&Window, With<PrimaryWindow>>, mut was_like_phone: Local<bool>) -> bool {
    let is_like_phone = windows.iter().any(is_shaped_like_phone);
    std::mem::replace(&mut *was_like_phone, is_like_phone) != is_like_phone
}

fn load_look(
    In(most_scenes): In<usize>,
    choice: Res<LookChoice>,
    theme: CurrentTheme,
    shelves: Shelves,
    windows: Query<&Window, With<PrimaryWindow>>,
    mut look: ResMut<Look>,
    mut notices: ResMut<Notices>,
) {
    // A basic file that someone has edited is used in every look, unless the player has chosen another.
    let gives_way = |part, asset| choice.get(part).is_none() && shelves.is_edited(&asset);
    let mut wanted = Look {
        has_tile_ghost: gives_way(LookPart::Skin, AssetName::Sprite(Art::Ghost)),
        font: shelves.load(Shelf::Fonts, choice.get(LookPart::Font).unwrap_or(&theme.font)),
        ..default()
    };
    if !gives_way(LookPart::Skin, AssetName::Sprite(Art::Block)) {
        wanted.skin = shelves.load(Shelf::Skins, choice.get(LookPart::Skin).unwrap_or(&theme.skin));
    }
    let pictures = match choice.get(LookPart::Background) {
        _ if windows.is_empty() => Vec::new(),
        Some(name) => vec![name],
        None => theme.scenery.iter().take(most_scenes).map(|scene| scene.picture.as_str()).collect(),
    };
    wanted.is_for_phone = windows.iter().any(is_shaped_like_phone);
    for name in pictures {
        let Some(picture) = shelves.load(Shelf::Backgrounds, name) else { continue };
        wanted.scenery.push(picture);
        // They stay loaded while a phone is on its side.
        if wanted.is_for_phone || !look.tall_scenery.is_empty() {
            wanted.tall_scenery.push(load_tall_picture(&shelves, name));
        }
    }

    let pack = choice.get(LookPart::SoundPack).unwrap_or(&theme.sound_pack);
    for &sound in Sound::VARIANTS {
        if !gives_way(LookPart::SoundPack, AssetName::Sound(sound))
            && let Some(handle) = shelves.load(Shelf::Sounds, &format!("{pack}/{sound}"))
        {
            wanted.sound_pack.insert(sound, handle);
        }
    }
    if !shelves.is_edited(&AssetName::Sound(Sound::Music)) && !wanted.sound_pack.contains_key(&Sound::Music) {
        wanted.music = theme.music.iter().filter_map(|name| load_piece(&shelves, name)).collect();
    }
    look.set_if_neq(wanted);

    let chosen = LookPart::VARIANTS.iter().filter_map(|&part| Some((part.shelf(), choice.get(part)?)));
    let of_theme = theme.files().into_iter().map(|(_, shelf, name)| (shelf, name));
    match chosen.chain(of_theme).find(|&(shelf, name)| !is_known(name, shelf, &shelves.names(shelf))) {
        Some((shelf, name)) => notices.broken(
            NOTICE_NAME,
            say!("notice-look-missing", name = name.to_owned(), folder = shelf.to_string()),
        ),
        None => notices.mended(NOTICE_NAME),
    }
}

fn stay_awake_while_loading(look: Res<Look>, server: Res<AssetServer>, mut activity: ResMut<Activity>) {
    let scenery = look.scenery.iter().chain(look.tall_scenery.iter().flatten());
    let pictures = look.skin.iter().chain(scenery).map(|picture| picture.id().untyped());
    let font = look.font.iter().map(|font| font.id().untyped());
    if pictures.chain(font).any(|asset| server.load_state(asset).is_loading()) {
        activity.keep_awake();
    }
}

/// A wide picture that someone has replaced does not go with the built-in tall one.
fn load_tall_picture(shelves: &Shelves, name: &str) -> Option<Handle<Image>> {
    let tall = format!("{name}{TALL_SUFFIX}");
    let is_edited =
        |name: &str| shelves.is_edited(&AssetName::Shelved(Shelf::Backgrounds, name.to_lowercase()));
    if is_edited(name) && !is_edited(&tall) { None } else { shelves.load(Shelf::Backgrounds, &tall) }
}

fn load_piece(shelves: &Shelves, name: &str) -> Option<Piece> {
    Some(Piece {
        base: shelves.load(Shelf::Music, name)?,
        level: shelves.load(Shelf::Music, &format!("{name}.level")),
        danger: shelves.load(Shelf::Music, &format!("{name}.danger")),
    })
}

/// Whether a look may ask for `name`, when these are the names on its shelf.
pub(super) fn is_known(name: &str, shelf: Shelf, names: &BTreeSet<String>) -> bool {
    let name = name.to_lowercase();
    let is_basic = LookPart::VARIANTS.iter().any(|part| part.shelf() == shelf && part.basic_name() == name);
    is_basic || names.contains(&name)
}
