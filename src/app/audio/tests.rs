//! Which effects a game asks for. The synthesiser's own tests check how they sound.

use bevy::prelude::*;

use crate::GameFile;
use crate::app::audio::Effect::{self, *};
use crate::app::audio::synth::Tune;
use crate::app::audio::tunes::Playing;
use crate::app::audio::{Sound, Speaker};
use crate::app::tests::{PLAIN, Running, cases};
use crate::rules::Pairing;
use crate::test_positions::{level, swap, zen};

#[derive(Resource, Default)]
struct Heard(Vec<Effect>);

fn heard(file: &GameFile, name: &str) -> Vec<Effect> {
    let mut game = Running::playing(file);
    game.app.init_resource::<Heard>();
    game.app.add_observer(|sound: On<Sound>, mut heard: ResMut<Heard>| heard.0.push(sound.0));
    game.rush([swap(name)]);
    game.resource::<Heard>().0.clone()
}

#[test]
fn a_cascade_climbs_the_scale() {
    let case = cases::named("classic-chain-of-three");
    let effects = heard(&case.opening(), &case.file.moves()[0].to_string());
    assert_eq!(effects, [Select, Swap, Match(1), Land, Match(2), Land, Match(3), Praise(1), Land]);
}

#[test]
fn each_event_has_its_own_effect() {
    let zen = |changes| zen(&format!("{PLAIN} {changes}"));
    let last_move = |changes, goals| level(&format!("{PLAIN} {changes}"), 1, goals);
    assert!(heard(&zen(""), "g6-h6").contains(&Revert));
    for (file, effect) in [
        (zen("f3:R"), SpecialMade),
        (zen("c3:R-"), Blaster),
        (zen("c3:R*"), Bomb),
        (zen("c3:R- h3:@"), Prism),
        (zen("e3:@"), Charge(Pairing::PrismGem)),
        (zen("e3:@ e4:@"), Strike(Pairing::TwoPrisms)),
        (last_move("c3:~", "frost = true"), Frost),
        (last_move("b3:S", "stones = true"), Stone),
        (last_move("c3:&", "chains = true"), Shackle),
        (last_move("d3:R| d2:K", "keys = 1"), Key),
        (last_move("", "score = 10"), Win),
        (last_move("", "score = 9000"), Loss),
    ] {
        assert!(heard(&file, "e4-e3").contains(&effect), "{effect:?}");
    }
}

#[test]
fn the_music_follows_the_world_once_there_is_a_device() {
    let mut game = Running::on_title();
    let tune = |game: &Running| game.resource::<Playing>().tune;
    assert_eq!(tune(&game), None);
    game.resource::<Speaker>().mix.mixer().set_heard(true);
    game.step();
    game.settle();
    assert_eq!(tune(&game), Some(Tune::Menu));
    game.press("Journey");
    assert_eq!(tune(&game), Some(Tune::Meadow));
    game.press("Next chapter");
    assert_eq!(tune(&game), Some(Tune::Glacier));
}
