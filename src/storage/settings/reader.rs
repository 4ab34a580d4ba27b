//! Reads `settings.toml`. One bad value costs only that value.

use std::path::Path;

use strum::VariantArray;
use toml::de::DeValue;

use super::{BindingSet, Bindings, Button, Control, Scale, Section, Setting, Settings};
use crate::{
    assets::LookPart,
    text::{FileError, TomlFile},
};

pub(super) const VERSION: i64 = 1;
pub(super) const LOOK_SECTION: &str = "look";
pub(super) const LANGUAGE_KEY: &str = "language";

impl Settings {
    /// Gives the settings and the lines that could not be used, or why the file is damaged.
    pub(crate) fn parse(path: &Path, bytes: &[u8]) -> Result<(Self, Vec<FileError>), FileError> {
        let mut file = TomlFile::new(path, bytes);
        let mut problems = file.set_aside_bad_lines();
        let (root, errors) = file.table_and_errors();
        problems.extend(errors);
        if root.is_empty() {
            return Err(problems.into_iter().next().unwrap_or(FileError::new(path, "it holds no settings")));
        }
        let mut settings = Self::default();
        for (name, value) in &root {
            let entries: Vec<_> = match value.get_ref() {
                DeValue::Table(table) => {
                    table.iter().map(|(key, value)| (name.get_ref().trim(), key, value)).collect()
                }
                _ => vec![("", name, value)],
            };
            for (section, key, value) in entries {
                if let Err(cause) = settings.apply(section, key.get_ref().trim(), value.get_ref()) {
                    problems.push(file.error_at(key.span().start, format!("`{}` {cause}", key.get_ref())));
                }
            }
        }
        settings.restore_unbound(&mut problems, path);
        Ok((settings, problems))
    }

    fn apply(&mut self, section: &str, key: &str, value: &DeValue) -> Result<(), String> {
        if let Ok(set) = section.parse::<BindingSet>() {
            let control =
                key.parse::<Control>().ok().filter(|&control| set.controls().any(|known| known == control));
            let control = control.ok_or(format!("is not a control of [{set}]"))?;
            *self.bindings.buttons_mut(set, control) = read_buttons(set, value)?;
        } else if section.is_empty() && key == "version" {
            if read_number(value) != Some(VERSION) {
                return Err(format!("is not {VERSION}, the version that this release writes"));
            }
        } else if key == LANGUAGE_KEY {
            if !section.is_empty() && section.parse() != Ok(Section::General) {
                return Err(format!("belongs under [{}]", Section::General));
            }
            self.language = read_name(value)?.map(|name| name.replace('_', "-"));
        } else if let Ok(part) = key.parse::<LookPart>() {
            if !["", LOOK_SECTION].contains(&section) {
                return Err(format!("belongs under [{LOOK_SECTION}]"));
            }
            self.look.set(part, read_name(value)?);
        } else {
            let setting: Setting = key.parse().map_err(|_| "is not a setting")?;
            // A setting's name is unique, so it is also understood without its section.
            if !section.is_empty() && section.parse::<Section>() != Ok(setting.section()) {
                return Err(format!("belongs under [{}]", setting.section()));
            }
            setting.set(self, read_value(setting.scale(), value)?);
        }
        Ok(())
    }

    /// A set that has lost a control that play needs gets back all of its unbound controls.
    fn restore_unbound(&mut self, problems: &mut Vec<FileError>, path: &Path) {
        let defaults = Bindings::default();
        for &set in BindingSet::VARIANTS {
            let unbound: Vec<_> =
                set.controls().filter(|&control| self.bindings.buttons(set, control).is_empty()).collect();
            let Some(needed) = unbound.iter().find(|control| control.is_essential()) else {
                continue;
            };
            problems.push(FileError::new(path, format!("`{needed}` under [{set}] is bound to nothing")));
            for control in unbound {
                *self.bindings.buttons_mut(set, control) = defaults.buttons(set, control).to_vec();
            }
        }
    }
}

fn read_name(value: &DeValue) -> Result<Option<String>, String> {
    let name = value.as_str().ok_or("must be a name in quotes")?.trim().to_lowercase();
    Ok(Some(name).filter(|name| !name.is_empty()))
}

fn read_number(value: &DeValue) -> Option<i64> {
    match value {
        DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix()).ok(),
        DeValue::Float(number) => number.as_str().trim_end_matches('0').strip_suffix('.')?.parse().ok(),
        DeValue::String(text) => text.parse().ok(),
        _ => None,
    }
}

fn read_value(scale: Scale, value: &DeValue) -> Result<u16, String> {
    match scale {
        Scale::Switch => {
            let quoted = || value.as_str()?.to_ascii_lowercase().parse().ok();
            value.as_bool().or_else(quoted).map(u16::from).ok_or("must be true or false".into())
        }
        Scale::Number { least, most, .. } => read_number(value)
            .and_then(|number| u16::try_from(number).ok())
            .filter(|number| (least..=most).contains(number))
            .ok_or(format!("must be a whole number from {least} to {most}")),
    }
}

fn read_buttons(set: BindingSet, value: &DeValue) -> Result<Vec<Button>, String> {
    let button = |value: &DeValue| {
        let name = value.as_str().ok_or("must be a list of names in quotes")?;
        set.button_called(name).ok_or(format!("names `{name}`, which is no key or button"))
    };
    let DeValue::Array(items) = value else { return Ok(vec![button(value)?]) };
    let mut buttons = Vec::new();
    for item in items.iter() {
        let button = button(item.get_ref())?;
        if !buttons.contains(&button) {
            buttons.push(button);
        }
    }
    Ok(buttons)
}
