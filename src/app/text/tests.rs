//! The languages: their messages, figures and fonts.

use std::collections::{BTreeMap, BTreeSet};

use bevy::text::FontSource;
use fluent_bundle::FluentResource;
use jiff::civil::date;

use super::catalog::FLUENT_FILES;
use super::fonts::Fonts;
use super::{Catalog, DateStyle, Face, Localization, Phrase};
use crate::app::state::OperatingSystem;
use crate::app::tests::{Running, language};
use crate::coach::{Fact, Hope, Miss, Power, Prospect};
use crate::files::levels;
use crate::rules::{Charm, Color, Goal, LevelNumber, Mode, Pairing, PuzzleNumber};
use crate::store::Language;
use crate::test_positions::dealt;

/// Each message, with the variables that it uses.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let (mut all, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for source in language.sources(FLUENT_FILES) {
        FluentResource::try_new(source.into()).map_err(|(_, errors)| errors).unwrap();
        for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            if !line.starts_with(' ') {
                id = line.split(' ').next().unwrap();
                assert!(!all.contains_key(id), "{id} is there twice");
            }
            let name = |rest: &str| {
                let name =
                    rest.split(|sign: char| !sign.is_ascii_alphabetic() && sign != '-').next();
                name.unwrap().trim_end_matches("-id").to_owned()
            };
            all.entry(id.into()).or_default().extend(line.split('$').skip(1).map(name));
        }
    }
    all
}

#[test]
fn no_language_lacks_a_message_or_a_variable() {
    let mut english = messages(Language::ENGLISH);
    // The English words of a level or a puzzle are in its own file.
    for number in LevelNumber::all() {
        let level = levels::setup(number).unwrap().level.unwrap();
        for (part, _) in
            [("name", level.name), ("lesson", level.lesson)].iter().filter(|it| it.1.is_some())
        {
            english.insert(format!("level-{number}-{part}"), BTreeSet::new());
        }
    }
    english.extend(
        PuzzleNumber::all().map(|number| (format!("puzzle-{number}-name"), BTreeSet::new())),
    );
    for language in Language::all().filter(|&it| it != Language::ENGLISH) {
        let own = messages(language);
        for id in english.keys().chain(own.keys()) {
            assert_eq!(english.get(id), own.get(id), "{language}: {id}");
        }
    }
}

#[test]
fn each_charm_has_a_name_a_line_and_a_figure_or_words_for_its_act() {
    let (english, game) = (messages(Language::ENGLISH), dealt(Mode::Ascent, 0).position());
    for charm in Charm::ALL {
        let has = |part| english.contains_key(&format!("charm-{charm}{part}"));
        let has_figure = game.run().unwrap().boost(charm, 1).is_some();
        assert_eq!((has(""), has("-text"), has("-act")), (true, true, !has_figure), "{charm}");
    }
}

#[test]
fn every_reason_has_words_in_every_language() {
    use Prospect::*;
    let goals = [
        Goal::Frost,
        Goal::Stones,
        Goal::Shackles,
        Goal::Keys(1),
        Goal::Moss,
        Goal::Fuses(1),
        Goal::Guardian,
    ];
    let goals = Vec::from_iter(goals.into_iter().chain(Color::ALL.map(|it| Goal::Collect(it, 1))));
    let mut facts = vec![
        Fact::Wins,
        Fact::ClearsFloor,
        Fact::Defuses { left: 1 },
        Fact::HaltsMoss,
        Fact::Chains { gems: 3 },
        Fact::Clears { pieces: 1, color: None, points: 10 },
    ];
    facts.extend(Pairing::ALL.map(Fact::Combines));
    facts.extend(Power::ALL.into_iter().flat_map(|it| [Fact::Makes(it), Fact::Fires(it)]));
    facts.extend(
        goals.iter().flat_map(|&goal| [Fact::Finishes(goal), Fact::Serves { goal, work: 1 }]),
    );
    let mut prospects = vec![Finishes, FinishesNext, ChainMakes, SetsUpChain, Points, PointsSoon];
    prospects.extend(Power::ALL.into_iter().flat_map(|it| [SetsUp(it), Leaves(it), Saves(it)]));
    prospects.extend(goals.iter().flat_map(|&it| [Serves(it), ServesSoon(it)]));
    let hopes = prospects
        .into_iter()
        .map(|prospect| Phrase::hope(Hope { prospect, own: 0.5, rivals: Some(0.2) }));
    let mut misses = vec![
        Miss::Win,
        Miss::Floor,
        Miss::Fuse,
        Miss::Finish,
        Miss::SettingUpWin,
        Miss::Chain,
        Miss::SettingUpChain,
        Miss::Goals,
        Miss::Board,
    ];
    misses.extend([Miss::Power, Miss::SettingUp, Miss::Keeping].map(|of| of(Power::Bomb)));
    let misses = misses.into_iter().map(Phrase::miss);
    let phrases = Vec::from_iter(facts.into_iter().map(Phrase::fact).chain(hopes).chain(misses));
    for language in Language::all() {
        let catalog = Catalog::new(language, OperatingSystem::THIS);
        let said = BTreeSet::from_iter(phrases.iter().map(|phrase| catalog.say(phrase)));
        assert!(
            said.len() == phrases.len() && said.iter().all(|it| !it.contains(['{', '$'])),
            "{language}: {said:?}"
        );
    }
}

fn catalog(tag: &str) -> Catalog {
    Catalog::new(language(tag), OperatingSystem::THIS)
}

#[test]
fn a_message_that_is_missing_or_broken_is_said_in_english_and_spoils_no_other() {
    let source = "back = Zurück\ncancel = { Abbrechen\nquit = Beenden\n";
    let words = Catalog::of_sources(language("de"), OperatingSystem::THIS, [source]);
    assert_eq!(
        ["back", "cancel", "quit", "on"].map(|id| words.get(id)),
        ["Zurück", "Cancel", "Beenden", "On"]
    );
}

#[test]
fn numbers_and_dates_follow_the_language() {
    let day = date(2026, 3, 9);
    let figures = [
        Phrase::number(1_234_567u32),
        Phrase::decimal(2.0),
        Phrase::date(day),
        Phrase::moment(day, DateStyle::Weekday),
    ];
    for (tag, expected) in [
        ("en", "1,234,567|2.0|9 March 2026|Mon"),
        ("de", "1.234.567|2,0|9. März 2026|Mo"),
        ("fr", "1\u{202f}234\u{202f}567|2,0|9 mars 2026|lun."),
        ("ru", "1\u{a0}234\u{a0}567|2,0|9 марта 2026\u{202f}г.|пн"),
        ("ja", "1,234,567|2.0|2026年3月9日|月"),
        ("ko", "1,234,567|2.0|2026년 3월 9일|월"),
    ] {
        let words = catalog(tag);
        assert_eq!(figures.each_ref().map(|it| words.say(it)).join("|"), expected);
    }
    assert_eq!(catalog("pt-BR").say(&Phrase::moment(day, DateStyle::Month)), "março de 2026");
}

#[test]
fn plurals_follow_the_language_whatever_the_size_of_the_number() {
    let words = catalog("ru");
    let say =
        |moves: u32| words.say(&Phrase::new("moves-count").with("moves", Phrase::number(moves)));
    let nouns = [1, 2, 5, 11, 21, 1002]
        .map(|it| say(it).rsplit([' ', '\u{a0}']).next().unwrap().to_owned());
    assert_eq!(nouns, ["ход", "хода", "ходов", "ходов", "ход", "хода"]);
    assert!(words.say(&Phrase::points(u64::MAX)).starts_with("18"));
}

#[test]
fn each_language_has_a_font_with_every_one_of_its_letters_in_its_own_forms() {
    let mut game = Running::on_title();
    for language in Language::all() {
        game.switch_to(language);
        let lines = language.sources(FLUENT_FILES).flat_map(str::lines);
        let signs =
            BTreeSet::from_iter(lines.filter(|it| !it.starts_with('#')).flat_map(str::chars));
        let lacks = |sign: &char| !game.resource::<Fonts>().can_write(language, &sign.to_string());
        assert_eq!(String::from_iter(signs.into_iter().filter(lacks)), "", "{language}");
    }
    let families = ["zh-CN", "zh-TW", "ja", "ko"].map(|tag| {
        match game
            .resource::<Localization>()
            .font("骨", Some(language(tag)), 9.0, Face::Regular)
            .font
        {
            FontSource::Family(name) => name,
            other => panic!("{tag} has {other:?}"),
        }
    });
    assert_eq!(BTreeSet::from(families).len(), 4);
}

#[test]
fn the_picker_names_each_language_in_itself_and_a_choice_applies_at_once() {
    let mut game = Running::on_title();
    ["Settings", "Language"].into_iter().for_each(|label| game.press(label));
    for name in [
        "English",
        "Español",
        "Português (Brasil)",
        "Français",
        "Deutsch",
        "Русский",
        "日本語",
        "한국어",
        "简体中文",
        "繁體中文",
    ] {
        assert!(game.offers(name), "{name}");
    }
    game.press("简体中文");
    game.assert_says("语言");
}

#[test]
fn with_no_font_for_a_language_the_game_stays_in_english_and_says_why() {
    let mut game = Running::on_title();
    game.app.world_mut().resource_mut::<Fonts>().installed.clear();
    game.set(|settings| settings.language = Some(language("ja")));
    game.assert_says("No font for Japanese is installed");
    ["Settings", "Language"].into_iter().for_each(|label| game.press(label));
    assert!(game.offers("Korean") && game.words().chars().all(|letter| letter < '\u{2e80}'));
    game.press("Deutsch");
    assert!(!game.words().contains("Japanese is"));
}
