//! Badges and prizes, as the player meets them.

use std::time::Duration;

use crate::app::art::Scenery;
use crate::app::session::CurrentScenery;
use crate::app::stages::Stage;
use crate::app::tests::{Running, tour};
use crate::awards::Medal;
use crate::profile::{Badge, Lifetime};
use crate::store::{GemSet, Language};
use crate::test_positions::{format_1_folder, swap, zen};

#[test]
fn a_badge_is_announced_once_the_board_rests_and_only_once() {
    let mut game = Running::playing(&zen("d4:R- e4:R|"));
    game.click_move(swap("d4-e4"));
    game.step_to(Stage::Refill);
    assert!(!game.words().contains("Bronze"));
    game.settle();
    game.assert_says("Crossfire · Bronze");
    game.rush_random(1);
    assert_eq!(game.played().len(), 2);
    game.wait(Duration::from_secs(4));
    game.settle();
    assert!(!game.words().contains("Crossfire"));

    let mut game = game.relaunch();
    assert!(!game.words().contains("Crossfire"));
    ["Profile", "Badges"].into_iter().for_each(|label| game.press(label));
    game.press("Crossfire · Bronze");
    game.assert_says("For Silver: Combine two blasters 10 times.");
    game.assert_says("1 / 10");
}

#[test]
fn the_games_of_the_first_release_count_and_are_read_only_once() {
    let game = Running::open(format_1_folder(), None);
    let lifetime = Lifetime::of(game.storage());
    assert!(game.storage().records.latest_first().all(|it| it.feats.is_some_and(|it| it.gems > 0)));
    assert_eq!((lifetime.games, lifetime.dailies, lifetime.levels_won), (2, 1, 1));
    assert_eq!(Badge::Regular.grade(&game.storage().earned), Some(Medal::Bronze));

    drop(game.game);
    std::fs::remove_dir_all(game.folder.path().join("finished")).unwrap();
    let mut game = Running::open(game.folder, None);
    assert_eq!(Lifetime::of(game.storage()), lifetime);
    game.set(|settings| settings.language = Some(Language::ENGLISH));
    game.press("Profile");
    game.assert_says(&crate::app::tests::grouped(lifetime.feats.gems));
}

#[test]
fn an_open_prize_can_be_chosen_and_stays_and_a_shut_one_says_its_price() {
    let mut game = tour::having_won(12);
    ["Profile", "Collection", "Starlight", "Ember Canyon", "Aurora Glacier"]
        .into_iter()
        .for_each(|label| game.press(label));
    game.assert_says("36 / 60 stars");
    let mut game = game.relaunch();
    assert_eq!(game.storage().settings.gem_set, GemSet::Jewels);
    game.press("Zen");
    assert_eq!(game.resource::<CurrentScenery>().0, Scenery::Glacier);
}
