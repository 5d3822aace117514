//! Floors, offers and twists, and what holds for every run.

use super::{THREE, holding};
use crate::rules::ascent::Twist;
use crate::rules::{
    Cells, Charm, Floor, Game, Goal, MoveError, Outlook, Phase, Piece, Status, Streams,
};
use crate::test_positions::{dealt, played_on, summit, swap};
use crate::{Bot, GameFile, Mode};

/// Just as `floor` has begun, with no charm.
fn on_floor(seed: u64, floor: u8) -> Game {
    let mut game = dealt(Mode::Ascent, seed).position();
    (1..floor).for_each(|_| game.climb());
    game.settle();
    game
}

#[test]
fn a_floor_is_cleared_at_its_target_even_by_the_last_move_and_not_a_point_sooner() {
    let after_last_move = |score| {
        let mut game = holding(&[], THREE);
        (game.score, game.tally.moves) = (score, 14);
        game.play(swap("e4-e3")).unwrap();
        game
    };
    let (short, mut cleared) = (after_last_move(669), after_last_move(670));
    assert_eq!(
        (short.status(), short.floors_cleared(), short.offers()),
        (Status::Lost, 0, &[][..])
    );
    assert_eq!((cleared.status(), cleared.floors_cleared()), (Status::Playing, 1));
    assert_eq!(
        (cleared.legal_moves().count(), cleared.play(swap("a1-a2"))),
        (0, Err(MoveError::CharmDue))
    );

    let unoffered = Charm::ALL.into_iter().find(|it| !cleared.offers().contains(it)).unwrap();
    let before = cleared.clone();
    assert!(cleared.pick(unoffered).is_err() && cleared == before);
    cleared.finish();
    assert_eq!((cleared.status(), cleared.floors_cleared()), (Status::Finished, 1));
}

#[test]
fn the_offers_follow_from_the_seed_and_the_picks_however_the_floors_are_played() {
    let offers = |bot: Bot, seed| {
        let (mut game, mut all) = (on_floor(seed, 1), Vec::new());
        while all.len() < 3 && !game.status().is_over() {
            game.move_limit = Some(1000);
            if let Some(&first) = game.offers().first() {
                all.push(game.offers().to_vec());
                game.pick(first).unwrap();
            }
            game.play(bot.choose(&game, 0).unwrap()).unwrap();
        }
        all
    };
    for seed in 0..20 {
        let all = offers(Bot::Greedy, seed);
        assert_eq!(offers(Bot::Random, seed), all);
        assert_ne!(offers(Bot::Greedy, seed + 1), all);
        assert!(!all[1].contains(&all[0][0]) && !all[2].contains(&all[1][0]));
    }
}

#[test]
fn every_fifth_floor_has_another_twist_which_must_be_cleared_too() {
    for seed in 0..30 {
        let mut seen = Vec::new();
        for floor in Floor::all() {
            let mut game = on_floor(seed, 1);
            game.run.as_mut().unwrap().floor =
                Floor::all().take_while(|&it| it < floor).last().unwrap_or(Floor::FIRST);
            if floor > Floor::FIRST {
                game.climb();
            }
            let twist = game.run().unwrap().twist_on(floor);
            let goals = Vec::from_iter(game.goals().filter(|it| !matches!(it, Goal::Score(_))));
            assert_eq!(
                (twist.is_some(), &goals[..]),
                (floor.number() % 5 == 0, twist.map(Twist::goal).as_slice())
            );
            assert!(!game.has_run());
            game.score = u64::MAX / 2;
            assert_eq!(game.has_no_work_left(), twist.is_none());
            seen.extend(twist.map(|it| (it, game.remaining(it.goal()))));
        }
        let all = [(Twist::Frost, 14), (Twist::Stones, 8), (Twist::Shackles, 8), (Twist::Keys, 2)];
        assert!(all.iter().all(|it| seen.contains(it)), "{seen:?}");
    }
}

#[test]
fn a_twist_spares_the_players_specials() {
    for seed in 0..12 {
        let mut game = on_floor(seed, 4);
        game.grid.arm(Cells::ALL, crate::Special::Bomb);
        game.climb();
        assert_eq!((game.grid().specials(), game.grid().shackled), (Cells::ALL, Cells::NONE));
    }
}

#[test]
fn nothing_in_a_run_touches_the_streams() {
    let timeline = summit().timeline().clone();
    let mut streams = Streams::new(timeline.setup().seed, timeline.setup().colors, None);
    for turn in timeline.turns() {
        let mut game = turn.before;
        game.choose(turn.swap).unwrap();
        while game.step() {
            for cell in (game.phase() == Phase::Refill)
                .then(|| game.refill())
                .into_iter()
                .flat_map(Cells::bottom_up)
            {
                assert_eq!(game.piece(cell), Some(Piece::Gem(streams.draw(cell.column()))));
            }
        }
    }
    assert_eq!(streams.depths(), timeline.position().depths());
}

/// A change to any rule of the Ascent fails this, as it would change the runs that players keep.
#[test]
fn a_stored_run_still_reaches_its_summit_with_its_score() {
    let game = summit().game();
    assert_eq!(
        (game.status(), game.floors_cleared(), game.moves_left()),
        (Status::Won, 20, Some(0))
    );
    assert_eq!((game.score(), game.tally().moves), (1_464_053, 163));
}

#[test]
fn a_run_is_the_same_from_its_file_and_after_any_undo() {
    for seed in 0..40 {
        let mut timeline = played_on(dealt(Mode::Ascent, seed), Bot::Greedy, 1000);
        let end = timeline.position();
        let read: GameFile = GameFile::of(timeline.clone(), false).to_string().parse().unwrap();
        assert_eq!((read.game(), end.status().is_over()), (end.clone(), true));
        let before = Vec::from_iter(timeline.turns().map(|turn| turn.before));
        for (played, position) in before.iter().enumerate().skip(1).rev().step_by(9) {
            assert_eq!(&timeline.seek(played), position);
        }
        while timeline.next_action().is_some() {
            timeline.redo();
        }
        assert_eq!(timeline.position(), end);
    }
}

#[test]
fn undo_takes_back_a_pick_by_itself_and_another_pick_drops_what_followed() {
    let mut timeline = summit().timeline().clone();
    let (first, moves) = (
        timeline.picked()[0],
        timeline.turns().take_while(|it| it.before.floors_cleared() == 0).count(),
    );
    timeline.seek(moves);
    timeline.undo();
    let offers = timeline.position().offers().to_vec();
    assert_eq!((timeline.played().len(), offers.contains(&first)), (moves, true));

    let other = offers.into_iter().find(|&it| it != first).unwrap();
    timeline.record_pick(other);
    assert_eq!(
        (timeline.position().run().unwrap().picks(), timeline.next_action()),
        (&[other][..], None)
    );
}

#[test]
fn two_prisms_beat_the_luckiest_of_thousands_of_plain_swaps() {
    let plain_swaps = (0..500).flat_map(|seed| {
        let game = on_floor(seed, 1);
        Outlook::of(&game).choices().map(move |swap| game.clone().play(swap).unwrap())
    });
    let points = Vec::from_iter(plain_swaps);
    let two_prisms = holding(&[], "d4:@ e4:@").play(swap("d4-e4")).unwrap();
    assert!(
        points.len() > 5000 && points.iter().all(|&it| it < two_prisms),
        "{:?}",
        points.iter().max()
    );
}

#[test]
fn the_base_and_the_charms_shares_add_up_to_each_steps_points() {
    let mut sharing = std::collections::HashSet::new();
    for seed in 0..12 {
        let mut game = on_floor(seed, 1);
        game.move_limit = Some(1000);
        // Each seed starts with another twelve, which leaves room for its picks.
        let held = Charm::ALL.into_iter().skip(2 * seed as usize).take(12);
        held.for_each(|charm| game.run.as_mut().unwrap().take(charm));
        while game.floors_cleared() < 8 && !game.status().is_over() {
            if game.phase == Phase::Clear {
                let (shares, clearing) = (game.shares(), game.clear(|_| {}));
                let acted = game.run().unwrap().acted();
                assert!(shares.charms.iter().all(|it| it.points == 0 || acted.has(it.charm)));
                let added: i128 = shares.charms.iter().map(|it| it.points).sum();
                assert_eq!(i128::from(shares.base) + added, clearing.points.into());
                sharing.extend(shares.charms.iter().filter(|it| it.points > 0).map(|it| it.charm));
            } else if let Some(&charm) = game.offers().first() {
                game.pick(charm).unwrap();
            } else if !game.step() {
                game.choose(Bot::Random.choose(&game, seed).unwrap()).unwrap();
            }
        }
    }
    assert!(sharing.len() >= 10, "{sharing:?}");
}
