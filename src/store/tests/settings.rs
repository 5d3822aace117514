//! The settings for language, text size and keys, as people type them.

use crate::store::folder::Single;
use crate::store::{KeyName, KeyUse, Language, Settings, TextSize};

fn read(lines: &str) -> Settings {
    Settings::from_bytes(format!("format = 1\n{lines}").as_bytes()).unwrap()
}

#[test]
fn a_regional_tag_finds_the_language_that_its_reader_can_read() {
    for (tags, expected) in [
        ("zh-TW zh-HK zh_MO zh-Hant zh-Hant-CN", Some("zh-TW")),
        ("zh zh-CN zh-SG zh-Hans-HK ZH-cn", Some("zh-CN")),
        ("pt pt-PT pt_BR", Some("pt-BR")),
        ("es-419 es-MX es-ES", Some("es")),
        ("de-CH de-AT-u-co-phonebk", Some("de")),
        ("en-US en-IN", Some("en")),
        ("it sr-Latn ru-Latn C ../en 日本語", None),
    ] {
        for tag in tags.split(' ') {
            assert_eq!(Language::nearest(tag).map(Language::tag), expected, "{tag}");
        }
    }
    assert_eq!(read("language = 'pt-PT'").language.map(Language::tag), Some("pt-BR"));
}

#[test]
fn the_text_size_keeps_to_its_range() {
    assert_eq!(read("text_size = 130").text_size.larger().percent(), 150);
    assert_eq!(read("text_size = 200").text_size.larger(), TextSize::LARGEST);
    assert_eq!(TextSize::USUAL.smaller(), TextSize::USUAL);
    for size in [0, 99, 201, 1000] {
        assert_eq!(read(&format!("text_size = {size}")).reset_keys, ["text_size"]);
    }
}

#[test]
fn no_file_leaves_a_use_without_a_key_or_two_with_one() {
    let settings @ Settings { keys, .. } = read("[keys]\nhint = 'R'\nmute = 'f5'\npause = 'ß'");
    let names = [KeyUse::Hint, KeyUse::ReadRow, KeyUse::Mute].map(|it| keys.key(it).to_string());
    assert_eq!(names, ["R", "H", "F5"]);
    let saved = toml::to_string(&settings).unwrap();
    assert_eq!(Settings::from_bytes(saved.as_bytes()).unwrap().keys, keys);

    let keys = read("[keys]\nhint = 'k'\nmute = 'k'").keys;
    assert!(KeyUse::ALL.into_iter().all(|it| keys.use_of(keys.key(it)) == Some(it)));
    for name in ["", " ", "F1", "F11", "Escape", "ab"] {
        assert_eq!(KeyName::parse(name), None, "{name}");
        assert_eq!(read(&format!("[keys]\nhint = '{name}'")).reset_keys, ["keys"]);
    }
}
