//! Practice: the player looks for the best move in a position where they once missed it.

use bevy::input_focus::AutoFocus;
use bevy::prelude::*;

use super::coaching::{
    Slot, Telling, cards, coach_panel, coach_says, is_roomy, left, spawn_move_card, spawn_title,
    strip, turn_page,
};
use super::goals::goals_left;
use super::page::{screen_root, way_back};
use super::play::board_node;
use crate::app::art::{Icon, Mood, Picture, Tool, palette};
use crate::app::audio::{Effect, Sound};
use crate::app::input::Shortcut;
use crate::app::particles::confetti_cannons;
use crate::app::session::{Attempt, Practice, Practise, Session, ShowAnswer};
use crate::app::state::{FrameSystems, Screen};
use crate::app::storage::Storage;
use crate::app::text::Phrase;
use crate::app::ui::{
    Bobs, Flourishes, Look, NodeExt, Responsive, Shortcuts, Spoken, TextStyle, button_node, column,
    go_to, line, on_press, picture, row, signed_button, text,
};
use crate::coach::{Advice, Grade, facts_of};
use crate::rules::Outlook;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Practice), spawn_practice).add_systems(
        Update,
        fill_panel.in_set(FrameSystems::Screens).run_if(resource_exists_and_changed::<Practice>),
    );
}

#[derive(Component)]
struct Panel;

fn spawn_practice(mut commands: Commands, mut practice: ResMut<Practice>, session: Res<Session>) {
    let game = &practice.position;
    let number = Phrase::new("move-number").with("number", game.tally().moves + 1);
    let day = session.outcome.iter().map(|outcome| Phrase::day(outcome.record.date));
    let origin = children![
        line(Phrase::heading(session.setup()), TextStyle::HEADING.in_color(palette::GOLD)),
        line(day.fold(number, Phrase::beside), TextStyle::SMALL),
    ];
    let back = (
        way_back("back", Screen::Puzzles),
        Look::Quiet,
        button_node().width(62.0).height(60.0).padding(0.0, 0.0),
    );
    commands.spawn(screen_root(Screen::Practice)).with_children(|screen| {
        screen.spawn((board_node(), AutoFocus));
        screen.spawn(coach_panel((Panel, Spoken::Always)));
        screen.spawn(strip()).with_children(|strip| {
            strip.spawn(back);
            strip.spawn((column().gap(0.0).share(1.0), origin));
            if game.goals().next().is_some() {
                strip.spawn((
                    column().gap(0.0).share(1.4),
                    children![line("still-needed", TextStyle::CAPTION), goals_left(game, 46.0)],
                ));
            }
            if let Some(left) = game.moves_left() {
                let figure = children![
                    line("moves-left", TextStyle::CAPTION),
                    line(Phrase::number(left), TextStyle::HUGE)
                ];
                strip.spawn((column().gap(0.0).share(0.7), figure));
            }
        });
    });
    practice.set_changed();
}

fn fill_panel(
    mut flourishes: Flourishes,
    panel: Single<Entity, With<Panel>>,
    practice: Res<Practice>,
    storage: Res<Storage>,
) {
    let (swap, position) = (practice.missed, Outlook::of(&practice.position));
    let missed = Advice { swap, facts: facts_of(position, swap), hopes: Vec::new() };
    let (mood, id, color) = match practice.progress {
        Attempt::Untried => (Mood::Calm, "practice-find", palette::GOLD),
        Attempt::Wrong(_) => (Mood::Wistful, "practice-wrong", Grade::Mistake.color()),
        Attempt::Found(_) => (Mood::Amazed, "practice-found", Grade::Best.color()),
        Attempt::Shown(_) => (Mood::Calm, "practice-shown", palette::GOLD),
    };
    turn_page(&mut flourishes.commands, *panel, |panel| {
        let headline = left(id.into(), TextStyle::HEADING.at_most(21.0).in_color(color));
        panel.spawn(coach_says(mood, headline, Phrase::new(format!("{id}-text"))));
        if practice.is_open() {
            panel.spawn((
                Responsive::new(|it| column().shown_if(!it.portrait || is_roomy(it))),
                children![(picture(Picture::Icon(Icon::Practice), 110.0), Bobs(4.0))],
            ));
        }
        panel.spawn(cards()).with_children(|cards| {
            let mut card = |advice, telling, sign, title, color| {
                spawn_move_card(cards, color, advice, telling, |row| {
                    spawn_title(row, sign, title, color)
                });
            };
            match &practice.progress {
                Attempt::Wrong(tried) => card(
                    tried,
                    Telling::Brief,
                    Picture::Grade(Grade::Mistake),
                    "practice-tried",
                    color,
                ),
                _ => card(
                    &missed,
                    Telling::Brief,
                    Picture::Grade(Grade::Mistake),
                    "practice-then",
                    Grade::Mistake.color(),
                ),
            }
            if let Attempt::Found(best) | Attempt::Shown(best) = &practice.progress {
                card(
                    best,
                    Telling::Whole,
                    Picture::Grade(Grade::Best),
                    "best-move",
                    Grade::Best.color(),
                );
            }
        });
        let others = practice.others(&storage);
        panel.spawn((
            text(Phrase::new("practice-others").with("count", others), TextStyle::SMALL),
            Node::default().shown_if(practice.is_open()),
        ));
        panel
            .spawn(row().gap(6.0))
            .with_children(|buttons| spawn_buttons(buttons, &practice, others));
    });
    if matches!(practice.progress, Attempt::Found(_)) {
        flourishes.scatter(*panel, confetti_cannons(Vec2::ZERO, 16));
        flourishes.commands.trigger(Sound(Effect::GoalMet));
    }
}

fn spawn_buttons(buttons: &mut ChildSpawnerCommands, practice: &Practice, others: usize) {
    let button = |tool, label| {
        (signed_button(tool, label, TextStyle::TINY), button_node().gap(3.0).padding(3.0, 0.0))
    };
    let label = if practice.is_open() { "show-me" } else { "show-again" };
    buttons.spawn((
        button(Tool::Hint, label),
        Slot("show"),
        Shortcuts(&[Shortcut::Hint]),
        on_press(ShowAnswer),
    ));
    let mut on = match (others, practice.is_open()) {
        (0, true) => return,
        (0, false) => {
            buttons.spawn((button(Tool::Puzzles, "practice-done"), go_to(Screen::Puzzles)))
        }
        (_, true) => buttons.spawn((button(Tool::Next, "skip"), on_press(Practise))),
        (_, false) => buttons.spawn((button(Tool::Next, "practice-next"), on_press(Practise))),
    };
    on.insert((Slot("on"), Shortcuts(&[Shortcut::NextPage])))
        .insert_if((Look::Primary, AutoFocus), || !practice.is_open());
}
