//! What a translation lacks, for `assets check`.

use std::{collections::BTreeSet, path::PathBuf};

use super::{
    folder::{AssetFolder, read_asset},
    names::AssetName,
    offline::all_names,
};
use crate::{
    exercise::Lesson,
    rules::ModeFile,
    text::{ENGLISH, Phrase, Wording},
};

/// For each translation in the folder, the ids of the messages that it leaves in English.
pub(crate) fn gaps_in_translations(folder: &AssetFolder) -> Vec<(PathBuf, Vec<String>)> {
    let files = folder.files();
    let bytes_of = |name: &AssetName| match files.get(name) {
        Some(file) => read_asset(name, file).ok(),
        None => name.built_in_bytes().map(Vec::from),
    };
    let mut of_other_files = Vec::new();
    for name in BTreeSet::from_iter(all_names(folder)) {
        let path = PathBuf::from(name.file());
        if let AssetName::Mode(_) = name
            && let Some(mode) = bytes_of(&name).and_then(|bytes| ModeFile::from_toml(&path, &bytes).ok())
        {
            of_other_files.extend([mode.title()].into_iter().chain(mode.own_description(Phrase::default())));
        } else if let AssetName::Lesson(_) = name
            && let Some(lesson) = bytes_of(&name).and_then(|bytes| Lesson::from_toml(&path, &bytes).ok())
        {
            of_other_files.extend([lesson.title(), lesson.idea()]);
            of_other_files.extend((0..).map_while(|task| lesson.task_words(task)));
        }
    }
    let mut ids: Vec<&str> = Wording::all_ids().collect();
    for phrase in &of_other_files {
        if let Phrase::FromFile { id, .. } = phrase {
            ids.push(id);
        }
    }
    let mut gaps = Vec::new();
    for (name, file) in &files {
        if matches!(name, AssetName::Words(language) if language != ENGLISH)
            && let Some(bytes) = bytes_of(name)
            && let Ok(wording) = Wording::parse(file, &bytes)
        {
            let mut lacking: Vec<String> =
                ids.iter().filter(|id| !wording.has(id)).map(|&id| id.into()).collect();
            for (id, argument) in Wording::unknown_arguments(&bytes) {
                lacking.push(format!("{id}, which has no argument ${argument}"));
            }
            gaps.push((file.clone(), lacking));
        }
    }
    gaps
}
