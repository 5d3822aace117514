//! What games add up to, and what that earns.

use jiff::ToSpan;
use jiff::civil::{Date, date};

use super::*;
use crate::rules::{LevelNumber, Mode, Pairing};
use crate::store::{GemSet, LevelResult, Record, Save, Scenery, Unranked};
use crate::test_positions::{colors, save_after, summit, swap, zen};

const TODAY: Date = date(2026, 3, 9);

fn record(save: &Save) -> Record {
    Record::of(save, &save.game(), TODAY)
}

fn having_played(games: impl IntoIterator<Item = Record>) -> PlayerData {
    let mut player = PlayerData::default();
    games.into_iter().for_each(|game| player.records.add(game));
    player
}

fn combining(pair: &str, unranked: &[Unranked]) -> Save {
    let mut timeline = zen(pair).timeline().clone();
    timeline.load(&[swap("d4-e4")]).unwrap();
    Save::new(timeline, unranked.iter().copied())
}

#[test]
fn each_combination_counts_for_its_own_badge() {
    use Badge::*;
    let badges = [Crossfire, Broadside, Earthquake, Thunderbolt, Starfall, Firestorm, Supernova];
    let pairs = ["R- R|", "R* R-", "R* R*", "R @", "@ R|", "R* @", "@ @"];
    assert_eq!(badges.len(), Pairing::ALL.len());
    for (own, pair) in badges.into_iter().zip(pairs) {
        let save = combining(&format!("d4:{}", pair.replace(' ', " e4:")), &[]);
        let lifetime = Lifetime::of(&having_played([record(&save)]));
        assert_eq!(badges.map(|it| it.figure(&lifetime)), badges.map(|it| u64::from(it == own)));
    }
}

#[test]
fn a_game_counts_once_finished_or_not_unless_it_was_set_up() {
    let gems = |player: &PlayerData| Lifetime::of(player).feats.gems;
    let own = combining("d4:@ e4:@", &[Unranked::Undo]);
    assert_eq!(gems(&having_played([record(&own)])), 64);
    assert_eq!(gems(&PlayerData { saves: vec![own], ..PlayerData::default() }), 64);
    for why in [Unranked::FromFile, Unranked::ChosenSeed, Unranked::SecondTry] {
        let save = combining("d4:@ e4:@", &[why]);
        let player = PlayerData { saves: vec![save.clone()], ..having_played([record(&save)]) };
        assert_eq!(Lifetime::of(&player), Lifetime::default(), "{why:?}");
    }
}

#[test]
fn a_grade_is_given_once_and_outlasts_its_game() {
    let (player, mut earned) =
        (having_played([record(&combining("d4:@ e4:@", &[]))]), Earned::default());
    let first = [Badge::Avalanche, Badge::Supernova].map(|it| Honour::Badge(it, Medal::Bronze));
    assert_eq!(award(&player, &Lifetime::of(&player), &mut earned), first);
    assert_eq!(
        [
            award(&player, &Lifetime::of(&player), &mut earned),
            award(&PlayerData::default(), &Lifetime::default(), &mut earned)
        ],
        [[], []]
    );
    assert_eq!(Badge::Supernova.progress(&Lifetime::default(), &earned), 1);
}

#[test]
fn a_summit_counts_only_in_a_ranked_run() {
    for (unranked, summits, floors) in [(None, 1, 20), (Some(Unranked::Undo), 0, 0)] {
        let run = record(&Save::new(summit().timeline().clone(), unranked));
        let lifetime = Lifetime::of(&having_played([run]));
        assert_eq!(
            (lifetime.summits, lifetime.floors, lifetime.charms.len()),
            (summits, floors, 19)
        );
    }
}

#[test]
fn stars_open_worlds_and_grades_open_gem_sets_and_everything_can_be_earned() {
    let (mut player, mut earned) = (PlayerData::default(), Earned::default());
    let open = |earned: &Earned| Vec::from_iter(Prize::all().filter(|it| it.is_open(earned)));
    assert_eq!(open(&earned), [Prize::Gems(GemSet::Jewels), Prize::World(Scenery::Dusk)]);
    for level in LevelNumber::all() {
        player.progress.add(LevelResult {
            level,
            stars: 3,
            unassisted_stars: 3,
            last_won: Default::default(),
        });
        let new = award(&player, &Lifetime::of(&player), &mut earned);
        let stars = player.progress.total_stars();
        assert_eq!(new.contains(&Honour::Prize(Prize::World(Scenery::Meadow))), stars == 12);
        assert_eq!(new.contains(&Honour::Badge(Badge::Gilded, Medal::Bronze)), stars == 36);
    }
    let golds = [Badge::Stars, Badge::Gilded, Badge::Crown].map(|it| it.grade(&earned));
    assert_eq!((golds, open(&earned).len()), ([Some(Medal::Gold); 3], 2 + 9));
    Badge::ALL.into_iter().for_each(|badge| earned.add(badge.name(), Medal::Silver));
    award(&player, &Lifetime::of(&player), &mut earned);
    assert_eq!(open(&earned).len(), Prize::all().count());
}

#[test]
fn form_keeps_to_one_colour_count_and_averages_a_long_history() {
    let model = record(&save_after(Mode::Timed, 1, 1));
    let game = |index: u16| Record {
        id: crate::store::GameId::random(),
        date: TODAY + i32::from(index).days(),
        score: index.into(),
        ..model.clone()
    };
    let other = Record { colors: colors(4), score: 9999, ..game(0) };
    let player = having_played([other].into_iter().chain((0..90).map(game)));
    let form = Form::of(&player.records, Mode::Timed).unwrap();
    assert_eq!((form.games, form.spells.len(), form.colors), (90, 30, Some(colors(5))));
    assert_eq!(form.spells[1], Spell { date: date(2026, 3, 12), merit: 4.0 });
    assert_eq!(Form::of(&player.records, Mode::Zen), None);
}
