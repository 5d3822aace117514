//! A puzzle's result: its stars, each with what earned it, and the picture that was cleared.

use bevy::input_focus::AutoFocus;
use bevy::prelude::*;

use super::ceremony::{AfterCount, Backstage, BigStar, Ceremony};
use super::{CARD_WIDTH, WIDTH};
use crate::app::art::{Ribbon, Tool, palette};
use crate::app::input::Shortcut;
use crate::app::screens::dancer::dancer;
use crate::app::screens::editor::back_to_editor;
use crate::app::screens::mini_board::thumbnail;
use crate::app::screens::page::{enlarging, growing, screen_root};
use crate::app::screens::ribbon::ribbon;
use crate::app::screens::share::share_button;
use crate::app::session::requests::{LookBack, PlayAgain};
use crate::app::session::{OpenGame, Outcome, Session};
use crate::app::state::Screen;
use crate::app::text::Phrase;
use crate::app::ui::{
    AccessibleName, Look, NodeExt, Plate, Shortcuts, TextStyle, asks, button_node,
    captioned_button, centred, column, covering, go_to, line, meter, on_press, rays, row,
    signed_button, star_icon, text, unread,
};
use crate::opening::{Again, GameChoice};
use crate::puzzles::Idea;
use crate::rules::{PuzzleNumber, Stars, Status};
use crate::store::{Merits, PuzzleId, Solved};

pub(super) fn spawn(
    commands: &mut Commands,
    session: &Session,
    outcome: &Outcome,
    solved: &Solved,
) {
    let merits = (outcome.game.status() == Status::Won).then(|| session.save.merits(&outcome.game));
    let stars = merits.map_or(0, Merits::stars);
    let (cloth, opening, headline) = match stars {
        0 => (Ribbon::Slate, "puzzle-unsolved", "puzzle-unsolved"),
        Stars::MOST => (Ribbon::Gold, "puzzle-solved", "puzzle-perfect"),
        _ => (Ribbon::Rose, "puzzle-solved", "puzzle-solved"),
    };
    let number = session
        .save
        .puzzle_id()
        .and_then(|id| if let PuzzleId::Shipped(it) = id { Some(it) } else { None });
    let root = commands
        .spawn((screen_root(Screen::Results), Ceremony::of_puzzle(outcome, stars, headline.into())))
        .id();
    commands.spawn((Backstage, centred(Vec2::ZERO), ChildOf(root)));
    commands.spawn((column().width(WIDTH).gap(0.0), ChildOf(root))).with_children(|page| {
        if stars > 0 {
            page.spawn(rays(1000.0, palette::SUNLIGHT.with_alpha(0.6)));
        }
        page.spawn(ribbon(cloth, opening.into(), WIDTH));
        let padding = UiRect::new(px(30), px(30), px(44), px(16));
        let card =
            Node { padding, align_self: AlignSelf::Center, ..column().width(CARD_WIDTH).gap(3.0) };
        page.spawn((Plate, growing(card, 366.0, 0.6))).with_children(|card| {
            card.spawn(Node { align_items: AlignItems::End, ..row().gap(12.0) })
                .with_children(|row| spawn_stars(row, merits));
            card.spawn(row().gap(12.0)).with_children(|row| {
                row.spawn((
                    enlarging(140.0, 1.3),
                    children![thumbnail(session.setup().board.grid, session.setup().weapon())],
                ));
                row.spawn(column().gap(2.0).share(1.0))
                    .with_children(|words| spawn_words(words, session, outcome, number, solved));
                if stars > 0 {
                    row.spawn((column().width(96.0).height(96.0), children![dancer()]));
                }
            });
        });
        spawn_next_steps(page, session, number.filter(|_| stars > 0).and_then(PuzzleNumber::next));
    });
}

/// Those that were earned come first, since they land from the left.
fn spawn_stars(row: &mut ChildSpawnerCommands, merits: Option<Merits>) {
    let has = |merit: fn(Merits) -> bool| merits.is_some_and(merit);
    let mut marks = [
        ("merit-solved", has(|_| true)),
        ("merit-in-par", has(|it| it.in_par)),
        ("merit-no-hint", has(|it| it.without_hint)),
    ];
    marks.sort_by_key(|&(_, is_earned)| !is_earned);
    for (place, (label, is_earned)) in (0..).zip(marks) {
        let star = (
            enlarging(if place == 1 { 116.0 } else { 92.0 }, 1.3),
            children![(BigStar(place), covering(star_icon(false, false), default()))],
        );
        let color = if is_earned { palette::TEXT } else { palette::DISABLED_TEXT };
        row.spawn((
            (column().gap(0.0), if is_earned { AccessibleName(label.into()) } else { unread() }),
            children![star, line(label, TextStyle::SMALL_LABEL.in_color(color))],
        ));
    }
}

fn spawn_words(
    words: &mut ChildSpawnerCommands,
    session: &Session,
    outcome: &Outcome,
    number: Option<PuzzleNumber>,
    solved: &Solved,
) {
    let setup = session.setup();
    words.spawn(text(Phrase::heading(setup), TextStyle::CAPTION));
    Phrase::puzzle_name(setup)
        .into_iter()
        .for_each(|name| _ = words.spawn(text(name, TextStyle::HEADING.in_color(palette::GOLD))));
    let moves = Phrase::new("moves-count").with("moves", outcome.record.moves);
    let par = setup
        .puzzle
        .as_ref()
        .and_then(|it| it.par)
        .map(|par| Phrase::new("par").with("moves", par));
    words.spawn(text(par.into_iter().fold(moves, Phrase::beside), TextStyle::LABEL));
    if let Some(idea) = number.map(Idea::of) {
        let done = idea.puzzles().filter(|&it| solved.stars(PuzzleId::Shipped(it)) > 0).count();
        let share = Phrase::new("set-progress")
            .with("set", Phrase::set(idea))
            .with("done", done)
            .with("count", PuzzleNumber::PER_SET);
        let bar = meter(done as f32 / PuzzleNumber::PER_SET as f32, 8.0);
        words.spawn((
            AfterCount,
            column().gap(2.0).width(170.0),
            children![text(share, TextStyle::SMALL), bar],
        ));
    }
}

fn spawn_next_steps(
    page: &mut ChildSpawnerCommands,
    session: &Session,
    next: Option<PuzzleNumber>,
) {
    let node = Node { margin: UiRect::vertical(px(10)), ..button_node().width(340.0).height(62.0) };
    let mut main = page.spawn((Look::Primary, AutoFocus, node));
    let back = || (go_to(Screen::Puzzles), Shortcuts(&[Shortcut::Back]));
    match next {
        Some(next) => main.insert((
            signed_button(Tool::Play, "next-puzzle", TextStyle::BIG_LABEL),
            on_press(OpenGame(GameChoice::Puzzle(next))),
        )),
        None if session.save.is_trial => main.insert((
            signed_button(Tool::Editor, "back-to-editor", TextStyle::BIG_LABEL),
            back_to_editor(),
        )),
        None if session.is_from_shelf => main.insert((
            signed_button(Tool::Editor, "my-levels", TextStyle::BIG_LABEL),
            (go_to(Screen::MyLevels), Shortcuts(&[Shortcut::Back])),
        )),
        None => main
            .insert((signed_button(Tool::Puzzles, "mode-puzzles", TextStyle::BIG_LABEL), back())),
    };
    page.spawn(row().gap(3.0)).with_children(|row| {
        if next.is_some() {
            row.spawn((captioned_button(Tool::Puzzles, "mode-puzzles"), back()));
        }
        row.spawn((
            captioned_button(Tool::NewGame, "play-again"),
            asks(PlayAgain(Again::SameGems)),
            Shortcuts(&[Shortcut::NewGame]),
        ));
        row.spawn((captioned_button(Tool::Watch, "watch"), asks(LookBack::Watch)));
        row.spawn((captioned_button(Tool::Export, "export"), asks(LookBack::Export)));
        row.spawn(share_button());
    });
}
