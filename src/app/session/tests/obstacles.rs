//! The obstacles that act and the guided moves, as a player meets them.

use bevy::prelude::{Sprite, With};

use crate::app::art::{Art, Blocker, Picture};
use crate::app::session::Guide;
use crate::app::session::requests::Undo;
use crate::app::state::Screen;
use crate::app::tests::{Running, millis, tour};
use crate::rules::Status;
use crate::test_positions::{cell, file, level, swap};

#[test]
fn the_picture_follows_each_obstacle_to_a_win_and_back_through_undo() {
    let mut game = Running::on_title();
    for number in [72, 84, 94, 96] {
        let won = crate::solve(&file(&format!("level = {number}"))).unwrap();
        let mut start = won.timeline().clone();
        start.cut(0);
        game.begin(start);
        let (last, others) = won.moves().split_last().unwrap();
        for &swap in others {
            game.rush([swap]);
            game.assert_picture_is_the_grid();
        }
        game.trigger(Undo);
        game.settle();
        game.assert_picture_is_the_grid();
        game.press("Redo");
        game.rush([*last]);
        assert_eq!((game.screen(), game.record().score), (Screen::Results, won.game().score()));
    }
}

#[test]
fn the_obstacles_have_their_stages_after_the_cascade() {
    let mut game = Running::playing(&level(
        "a8:R b8:R d8:R e1:W g1:W h1:W f4:S> g4:W> f6:M",
        9,
        "moss = true",
    ));
    game.take_stages();
    game.play(swap("d8-c8"));
    assert_eq!(
        game.take_stages(),
        "swap match clear gravity refill score match carry match act select"
    );
}

#[test]
fn a_fuse_that_runs_out_is_named_as_the_cause_of_the_loss() {
    let mut game = Running::playing(&level("a8:R b8:R d8:R h5:W!1", 9, "score = 999"));
    game.play(swap("d8-c8"));
    assert_eq!(game.session().outcome.as_ref().unwrap().game.status(), Status::Lost);
    game.assert_says("A fuse ran out");
}

#[test]
fn a_special_is_guided_until_its_level_is_won_and_another_move_may_be_played() {
    let guided = |game: &Running| game.resource::<Guide>().0;
    let mut game = tour::having_won(5);
    game.set_frame_length(millis(250));
    game.begin(file("level = 5").timeline().clone());
    assert_eq!(guided(&game), None);

    game.begin(file("level = 6").timeline().clone());
    assert_eq!(guided(&game), Some(swap("d4-d5")));
    game.play(swap("d4-d5"));
    let firing = guided(&game).unwrap();
    assert!(firing.cells().meets(game.board().grid().prisms()));
    game.assert_says("Now set it off");
    game.play(firing);
    assert!(guided(&game).is_none() && game.session().save.is_ranked());

    game.begin(file("level = 6").timeline().clone());
    let other = game.board().legal_moves().find(|&it| it != swap("d4-d5")).unwrap();
    game.play(other);
    assert_eq!(game.played(), [other]);
}

#[test]
fn frost_shows_around_the_moss_that_lies_on_it() {
    let mut game = Running::playing(&level("a8:R b8:R d8:R b2:M~ f2:M", 9, "frost = true"));
    let world = game.app.world_mut();
    let mut sprites = world.query_filtered::<&Art, With<Sprite>>();
    let mut width = |name| {
        let moss = Picture::Blocker(Blocker::moss_at(cell(name)));
        sprites.iter(world).find(|art| art.picture == moss).unwrap().size.x
    };
    assert!(width("b2") < 0.8);
    assert_eq!(width("f2"), 1.0);
}
