//! A tab for each set, and a picture of each puzzle.

use bevy::input_focus::AutoFocus;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use crate::app::art::{Picture, palette};
use crate::app::layout::Layout;
use crate::app::screens::mini_board::thumbnail;
use crate::app::screens::page::{PLATE_MARGIN, Pages};
use crate::app::session::OpenGame;
use crate::app::text::Phrase;
use crate::app::ui::{
    AccessibleDetail, NodeExt, Responsive, TextStyle, column, line, meter, on_press, picture,
    picture_button, row, star_icons,
};
use crate::files::puzzles;
use crate::opening::GameChoice;
use crate::puzzles::Idea;
use crate::rules::PuzzleNumber;
use crate::store::{PuzzleId, Solved};

/// In interface units: what a tile has beside its picture, and all the tiles in a wide window.
const WORDS: f32 = 43.0;
const SHELF: f32 = 266.0;
const MARGIN: f32 = 3.0;

#[derive(Component)]
pub(super) struct SetTab(pub Idea);

pub(super) fn set_tabs(solved: &Solved) -> impl Bundle + use<> {
    let tab = |idea: Idea| {
        let done = idea.puzzles().filter(|&it| solved.stars(PuzzleId::Shipped(it)) > 0).count();
        let share = Phrase::share(done as u64, PuzzleNumber::PER_SET as u64);
        let node = Node {
            border_radius: BorderRadius::all(px(10)),
            ..column().gap(2.0).share(1.0).padding(6.0, 4.0)
        };
        let turn = move |_: On<Activate>, mut pages: ResMut<Pages>| pages.shown = idea as usize;
        (
            (
                SetTab(idea),
                picture_button(Phrase::set(idea)),
                AccessibleDetail(share),
                node,
                observe(turn),
            ),
            children![
                picture(Picture::Set(idea), 40.0),
                meter(done as f32 / PuzzleNumber::PER_SET as f32, 5.0)
            ],
        )
    };
    (row().gap(1.0), Children::spawn(SpawnIter(Idea::ALL.map(tab).into_iter())))
}

/// A tile's size: five to a row, or in a tall window four.
fn tile_size(layout: &Layout) -> Vec2 {
    let across = if layout.is_tall() { Vec2::new(4.0, 3.0) } else { Vec2::new(5.0, 2.0) };
    let room = Vec2::new(
        layout.wide_page() - 2.0 * PLATE_MARGIN - 2.0,
        SHELF + 0.9 * layout.spare_height(),
    );
    (room / across - 2.0 * MARGIN).floor()
}

pub(super) fn spawn_set(shelf: &mut ChildSpawnerCommands, idea: Idea, solved: &Solved) {
    let next = solved.unsolved().find(|&it| Idea::of(it) == idea);
    for (number, setup) in idea.puzzles().filter_map(|it| Some((it, puzzles::setup(it).ok()?))) {
        let stars = solved.stars(PuzzleId::Shipped(number));
        let name = Phrase::puzzle_name(&setup).unwrap_or(Phrase::puzzle(number));
        let par = Phrase::new("par")
            .with("moves", setup.puzzle.as_ref().and_then(|it| it.par).unwrap_or(0));
        let detail = par.clone().beside(Phrase::new("stars-count").with("stars", u32::from(stars)));
        let place = Responsive::new(|layout| Node {
            margin: UiRect::all(px(MARGIN)),
            border: UiRect::all(px(2)),
            border_radius: BorderRadius::all(px(12)),
            justify_content: JustifyContent::SpaceEvenly,
            ..column().gap(0.0).width(tile_size(layout).x).height(tile_size(layout).y)
        });
        let square = Responsive::new(|layout| {
            let side = (tile_size(layout) - Vec2::new(14.0, WORDS)).min_element();
            column().width(side).height(side)
        });
        let edge = match () {
            () if next == Some(number) => palette::CURSOR,
            () if stars > 0 => palette::BRASS,
            () => palette::TRACK,
        };
        let button = picture_button(Phrase::puzzle(number).beside(name.clone()));
        let colors = (BackgroundColor(palette::SHADE), BorderColor::all(edge));
        let mut tile = shelf.spawn((
            button,
            AccessibleDetail(detail),
            place,
            colors,
            on_press(OpenGame(GameChoice::Puzzle(number))),
        ));
        tile.insert_if(AutoFocus, || next == Some(number)).with_children(|tile| {
            tile.spawn((square, children![thumbnail(setup.board.grid, setup.weapon())]));
            tile.spawn(line(name, TextStyle::TINY.at_most(12.5)));
            tile.spawn(row().gap(1.0)).with_children(|foot| {
                let apart = Node { margin: UiRect::right(px(5)), ..default() };
                foot.spawn((line(par, TextStyle::SMALL.at_most(11.5)), apart));
                star_icons(stars, stars).for_each(|star| _ = foot.spawn(picture(star, 16.0)));
            });
        });
    }
}
