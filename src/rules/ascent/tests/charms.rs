//! A worked case for each bonus and each charm.

use super::{THREE, holding};
use crate::rules::Charm::{self, *};
use crate::rules::{Cells, Clearing, Game, Phase, Status};
use crate::test_positions::{cells, listed, next_clear, swap, token};

/// A position, and its move.
type Play = (&'static str, &'static str);

const MATCH_THREE: Play = (THREE, "e4-e3");
const MATCH_FOUR: Play = ("b3:R c3:R e3:R d4:R", "d4-d3");
const MATCH_FIVE: Play = ("b3:R c3:R e3:R f3:R d4:R", "d4-d3");
const MATCH_L: Play = ("c3:R d3:R e4:R e5:R f3:R", "f3-e3");
const TWO_BLASTERS: Play = ("d4:R- e4:R|", "d4-e4");

/// The game and its clear, after `prepare` and the move's first step.
fn step(charms: &[Charm], (changes, name): Play, prepare: fn(&mut Game)) -> (Game, Clearing) {
    let mut game = holding(charms, changes);
    game.choose(swap(name)).unwrap();
    game.step();
    prepare(&mut game);
    let clearing = next_clear(&mut game);
    (game, clearing)
}

fn points(charms: &[Charm], play: Play) -> u64 {
    step(charms, play, |_| {}).1.points
}

fn acted(game: &Game) -> Vec<Charm> {
    game.run().unwrap().acted().iter().collect()
}

/// Makes the step that is due a later one of its cascade.
fn at_chain<const CHAIN: u32>(game: &mut Game) {
    (game.chain, game.pending.swap) = (CHAIN, None);
}

/// A game whose first floor is cleared by `surplus` points, once it has picked `charm`.
fn on_second_floor(charm: Charm, surplus: u64) -> Game {
    let mut game = holding(&[charm], THREE);
    game.score = 700 + surplus;
    game.climb();
    game
}

#[test]
fn making_and_combining_specials_pays_a_bonus_that_no_chain_multiplies() {
    for (play, expected) in [
        (MATCH_THREE, 30),
        (MATCH_FOUR, 40 + 30),
        (MATCH_L, 50 + 60),
        (MATCH_FIVE, 50 + 120),
        (("d4:@ e4:R", "d4-e4"), 20 + 50),
        (TWO_BLASTERS, 150 + 200),
        (("d4:R- e4:R*", "d4-e4"), 390 + 250),
        (("d4:R* e4:R*", "d4-e4"), 250 + 300),
        (("d4:@ e4:R-", "d4-e4"), 80 + 400),
        (("d4:@ e4:R*", "d4-e4"), 90 + 500),
        (("d4:@ e4:@", "d4-e4"), 640 + 3000),
    ] {
        assert_eq!(points(&[], play), expected, "{play:?}");
    }
    assert_eq!(step(&[], MATCH_FOUR, at_chain::<3>).1.points, 3 * 40 + 30);
}

#[test]
fn a_charm_that_blasts_clears_just_what_it_says() {
    for (charm, play, cleared) in [
        (Compass, ("c3:R- d3:R e4:R", "e4-e3"), "a3..h3 c1..c8"),
        (Compass, TWO_BLASTERS, "a3..h5 d1..f8"),
        (Keg, ("c3:R* d3:R e4:R", "e4-e3"), "a1..e5"),
        (Keg, ("d4:R* e4:R*", "d4-e4"), "b1..h7"),
        (Keg, ("d4:R- e4:R*", "d4-e4"), "a2..h6 c1..g8"),
        // Green is as common as yellow, and comes first.
        (Lens, ("d4:@ e4:R", "d4-e4"), "d4 e4 b1 g1 e2 c3 h3 a4 f4 d5 b6 g6 e7 c8 h8"),
        (Scythe, MATCH_FOUR, "a3..h3"),
        (Scythe, ("c2:R c3:R c5:R d4:R", "d4-c4"), "c1..c8"),
        (Anchor, ("c6:R c7:R d8:R", "d8-c8"), "c6 c7 a8..h8"),
        (Pillar, ("a3:R b3:R c4:R", "c4-c3"), "a1..a8 b3 c3"),
    ] {
        let (game, clearing) = step(&[charm], play, |_| {});
        assert_eq!((listed(clearing.damage.cleared), acted(&game)), (cells(cleared), vec![charm]));
    }
}

#[test]
fn the_pendulum_strikes_on_every_fourth_move_and_the_keg_widens_it() {
    let cleared = |charms, prepare| listed(step(charms, MATCH_THREE, prepare).1.damage.cleared);
    assert_eq!(cleared(&[Pendulum], |game| game.tally.moves = 7), cells("c3..e3"));
    assert_eq!(cleared(&[Pendulum], |game| game.tally.moves = 8), cells("c3 d2..f4"));
    assert_eq!(cleared(&[Pendulum, Keg], |game| game.tally.moves = 4), cells("c1..g5"));
}

#[test]
fn a_charm_that_leaves_a_special_is_paid_its_bonus() {
    let usual: fn(&mut Game) = |_| {};
    for (charm, play, prepare, place, made, expected) in [
        (Crucible, MATCH_L, usual, "e3", "@", 50 + 120),
        (Feather, TWO_BLASTERS, usual, "e4", "R*", 150 + 200 + 60),
        (Feather, ("d4:@ e4:R", "d4-e4"), usual, "d4", "R*", 20 + 50 + 60),
        (Feather, ("d4:@ e4:@", "d4-e4"), usual, "e4", "@", 640 + 3000 + 120),
        (Clover, ("c3:G d3:G e4:G", "e4-e3"), usual, "e3", "G|", 30 + 30),
        (Kiln, MATCH_THREE, at_chain::<3>, "d3", "R*", 3 * 30 + 60),
    ] {
        let (game, clearing) = step(&[charm], play, prepare);
        assert_eq!(
            (token(&game, place).as_str(), clearing.points, acted(&game)),
            (made, expected, vec![charm])
        );
    }
    assert_eq!(step(&[Clover], ("c3:G d3:G e4:G", "e4-e3"), at_chain::<2>).1.made, Cells::NONE);
    assert_eq!(step(&[Kiln], MATCH_THREE, at_chain::<4>).1.made, Cells::NONE);
}

#[test]
fn a_charm_that_scores_multiplies_just_what_it_says() {
    for (charm, play, expected) in [
        (Mask, MATCH_THREE, 60),
        (Heart, MATCH_THREE, 90),
        (Heart, ("b3:R c3:B d3:B e4:B d2:R", "e4-e3"), 0),
        (Pearl, MATCH_FIVE, 171),
        (Palette, ("d4:@ e4:@ a1:R", "d4-e4"), 2 * 3640),
        (Bullseye, MATCH_FOUR, 10 + 3 * 20 + 30),
        (Plumb, ("c3:R c4:R d5:R", "d5-c5"), 60),
        (Lantern, ("c3:R d3:R e4:R h8:@ a8:R*", "e4-e3"), 36),
        (Scales, ("c3:R d3:R e4:R f4:P g4:P h4:Y", "e4-e3"), 3 * 60),
        (Rooster, MATCH_THREE, 90),
        (Whetstone, MATCH_FOUR, 40 + 2 * 30),
    ] {
        let (game, clearing) = step(&[charm], play, |_| {});
        assert_eq!((clearing.points, acted(&game)), (expected, vec![charm]));
    }
    assert_eq!(step(&[Ladder], MATCH_THREE, at_chain::<3>).1.points, 5 * 30);
    assert_eq!(step(&[Rooster], MATCH_THREE, |game| game.tally.moves = 2).1.points, 30);
    // Of 15 moves, the eighth is made with 8 in hand.
    assert_eq!(step(&[Candle], MATCH_THREE, |game| game.tally.moves = 7).1.points, 30);
    assert_eq!(step(&[Candle], MATCH_THREE, |game| game.tally.moves = 8).1.points, 60);
}

#[test]
fn no_charm_acts_on_a_plain_move_that_is_none_of_its_business() {
    let idle = Vec::from_iter(
        Charm::ALL.into_iter().filter(|it| ![Mask, Heart, Bullseye, Rooster].contains(it)),
    );
    for charms in idle.chunks(9) {
        let (game, clearing) = step(charms, MATCH_THREE, |_| {});
        assert_eq!((clearing.points, acted(&game)), (30, vec![]));
    }
}

#[test]
fn charms_multiply_each_other() {
    // Three reds at 30, doubled in the middle, and a fourth outside it. Then the bonus, doubled.
    let step = 3 * 60 + 30 + 2 * 30;
    assert_eq!(points(&[Heart, Bullseye, Whetstone, Mask, Rooster], MATCH_FOUR), step * 2 * 3);
}

#[test]
fn the_conch_doubles_a_move_that_matches_the_last_moves_colour() {
    let mut game = holding(&[Conch], "c1:R d1:R e2:R  a8:R b8:R d8:R");
    assert_eq!(["e2-e1", "d8-c8"].map(|name| game.play(swap(name))), [Ok(30), Ok(60)]);
}

#[test]
fn the_hourglass_and_the_boomerang_give_the_move_back() {
    let left = |charm, play, prepare| step(&[charm], play, prepare).0.moves_left();
    assert_eq!(left(Hourglass, MATCH_THREE, at_chain::<4>), Some(15));
    assert_eq!(left(Hourglass, MATCH_THREE, at_chain::<5>), Some(14));
    assert_eq!(left(Boomerang, TWO_BLASTERS, |_| {}), Some(15));
}

#[test]
fn a_floor_begins_with_what_the_charms_give() {
    let moves = [Keg, Canteen, Mask].map(|it| on_second_floor(it, 0).moves_left());
    assert_eq!(moves, [15 + 12, 15 + 14, 15 + 7].map(Some));
    let [satchel, egg] = [Satchel, Egg].map(|it| *on_second_floor(it, 0).grid());
    assert_eq!(
        [satchel.specials() - satchel.prisms(), egg.prisms(), egg.specials()].map(Cells::len),
        [2, 1, 1]
    );
    let carried = |charm, surplus| {
        let game = on_second_floor(charm, surplus);
        game.run().unwrap().floor_points(game.score())
    };
    assert_eq!([carried(Keg, 200), carried(Rope, 200), carried(Rope, 5000)], [0, 200, 1200 / 2]);
}

#[test]
fn the_phoenix_rises_once() {
    let mut game = holding(&[Phoenix], THREE);
    game.tally.moves = 14;
    game.play(swap("e4-e3")).unwrap();
    assert_eq!(
        (game.moves_left(), game.phase(), acted(&game)),
        (Some(10), Phase::Select, vec![Phoenix])
    );
    game.tally.moves += 10;
    game.come_to_rest();
    assert_eq!(game.status(), Status::Lost);
}
