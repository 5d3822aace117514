//! English and Simplified Chinese.

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::FluentResource;

use super::catalog::sources;
use super::{Catalog, Fonts, Phrase};
use crate::app::state::OperatingSystem;
use crate::app::tests::Running;
use crate::coach::{Fact, Hope, Miss, Power, Prospect};
use crate::files::levels;
use crate::rules::{Charm, Color, Goal, LevelNumber, Mode, Pairing, PuzzleNumber};
use crate::store::Language;
use crate::test_positions::dealt;

/// Each message, with the variables that it uses.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let (mut all, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for source in sources(language) {
        FluentResource::try_new(source.into()).map_err(|(_, errors)| errors).unwrap();
        for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            if !line.starts_with(' ') {
                id = line.split(' ').next().unwrap();
                assert!(!all.contains_key(id), "{id} is there twice");
            }
            let name = |rest: &str| rest.chars().take_while(char::is_ascii_alphabetic).collect();
            all.entry(id.into()).or_default().extend(line.split('$').skip(1).map(name));
        }
    }
    all
}

#[test]
fn neither_language_lacks_a_message_or_a_variable() {
    let mut english = messages(Language::English);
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
    let chinese = messages(Language::Chinese);
    for id in english.keys().chain(chinese.keys()) {
        assert_eq!(english.get(id), chinese.get(id), "{id}");
    }
}

#[test]
fn each_charm_has_a_name_a_line_and_a_figure_or_words_for_its_act() {
    let (english, game) = (messages(Language::English), dealt(Mode::Ascent, 0).position());
    for charm in Charm::ALL {
        let has = |part| english.contains_key(&format!("charm-{charm}{part}"));
        let has_figure = game.run().unwrap().boost(charm, 1).is_some();
        assert_eq!((has(""), has("-text"), has("-act")), (true, true, !has_figure), "{charm}");
    }
}

#[test]
fn every_reason_has_words_in_both_languages() {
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
    for language in [Language::English, Language::Chinese] {
        let catalog = Catalog::new(language, OperatingSystem::THIS);
        let said = BTreeSet::from_iter(phrases.iter().map(|phrase| catalog.say(phrase)));
        assert!(
            said.len() == phrases.len() && said.iter().all(|it| !it.contains(['{', '$', '-'])),
            "{said:?}"
        );
    }
}

fn in_chinese_with(font: Option<&'static str>) -> Running {
    let mut game = Running::on_title();
    game.app.world_mut().resource_mut::<Fonts>().chinese = font;
    game.set(|settings| settings.language = Some(Language::Chinese));
    game
}

#[test]
fn a_change_of_language_applies_at_once() {
    in_chinese_with(Some("Noto Sans CJK SC")).assert_says("旅程");
}

#[test]
fn with_no_chinese_font_the_game_stays_in_english_and_says_why() {
    let mut game = in_chinese_with(None);
    game.assert_says("No Chinese font is installed");
    game.assert_says("Journey");
    assert!(game.words().chars().all(|letter| letter < '\u{2e80}'));
}
