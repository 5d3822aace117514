//! The panel's page for one move: its grade, its cost, and what it and the better move do.

use bevy::prelude::*;

use crate::app::art::{Mood, Picture, Tool, palette};
use crate::app::input::Shortcut;
use crate::app::screens::coaching::{
    Slot, Telling, cards, coach_says, if_roomy, is_roomy, spawn_move_card, spawn_title,
};
use crate::app::session::{PlayOut, Side, Study, TryFromHere, TurnTo};
use crate::app::text::{Phrase, in_tens};
use crate::app::ui::{
    AccessibleName, Bobs, Look, NodeExt, Responsive, Shortcuts, TextStyle, blank_button,
    button_node, column, line, on_press, picture, rays, row, signed_button, text,
};
use crate::coach::{Grade, Verdict};
use crate::rules::{Game, Outlook};

/// As many as fit one line.
const MOST_GOALS: usize = 3;

pub(super) fn spawn(panel: &mut ChildSpawnerCommands, verdict: &Verdict, study: &Study) {
    let stamp = verdict.stamp();
    let (sign, color) = (Picture::of_stamp(stamp), stamp.color());
    let number = Phrase::new("move-number").with("number", verdict.number());
    let headline = (
        Node {
            justify_content: JustifyContent::Start,
            align_items: AlignItems::Baseline,
            flex_wrap: FlexWrap::Wrap,
            row_gap: px(0),
            ..row()
        },
        children![
            line(Phrase::stamp(stamp), TextStyle::HEADING.in_color(color)),
            line(number, TextStyle::CAPTION.at_most(13.0))
        ],
    );
    panel.spawn(coach_says(mood(verdict), headline, comment(verdict)));
    panel.spawn(standing(&verdict.before));
    if !verdict.has_better() {
        let is_brilliant = verdict.grade == Grade::Brilliant;
        let medal =
            panel.spawn((if_roomy(column()), children![(picture(sign, 72.0), Bobs(3.0))])).id();
        if is_brilliant {
            panel.commands().spawn((rays(124.0, color), ChildOf(medal)));
        }
    }
    panel.spawn(cards()).with_children(|cards| {
        let brief = || turn_of_luck(verdict, study).map_or(Telling::Brief, Telling::WithLuck);
        let telling = if verdict.has_better() { brief() } else { Telling::Whole };
        spawn_move_card(cards, color, &verdict.played.advice, telling, |heading| {
            spawn_title(heading, sign, "played-move", color);
            spawn_figure_and_button(heading, verdict, Side::Played);
        });
        if verdict.has_better() {
            let color = Grade::Best.color();
            spawn_move_card(cards, color, &verdict.best.advice, Telling::Whole, |heading| {
                spawn_title(heading, Picture::Grade(Grade::Best), "better-move", color);
                spawn_figure_and_button(heading, verdict, Side::Better);
            });
        }
    });
    panel.spawn(row().gap(6.0)).with_children(|buttons| {
        let again = (
            blank_button("try-from-here".into()),
            children![text("try-from-here", TextStyle::SMALL_LABEL)],
        );
        buttons.spawn((again, Slot("try"), on_press(TryFromHere)));
        let next = study.next_key_move();
        let (tool, label) = if next.is_some() {
            (Tool::KeyMove, "next-key-move")
        } else {
            (Tool::Review, "summary")
        };
        let node = button_node().gap(3.0).padding(3.0, 0.0);
        buttons.spawn((
            signed_button(tool, label, TextStyle::TINY),
            node,
            Slot("on"),
            on_press(TurnTo(next)),
        ));
    });
}

/// Says so if the gems that fell after the move changed the chance of winning greatly.
fn turn_of_luck(verdict: &Verdict, study: &Study) -> Option<Phrase> {
    const GREATLY: f64 = 0.25;
    let next = study.review.verdicts.get(study.place? + 1)?.best.win_chance?;
    let gain = next - verdict.played.win_chance?;
    let id = if gain > 0.0 { "then-lucky" } else { "then-unlucky" };
    (gain.abs() >= GREATLY).then(|| Phrase::new(id).with("chance", Phrase::chance(next)))
}

/// How `game` stands.
pub(super) fn standing(game: &Game) -> impl Bundle + use<> {
    let style = TextStyle::CAPTION.at_most(13.0);
    let goals = Vec::from_iter(
        game.goals().filter(|&goal| game.remaining(goal) > 0).take(MOST_GOALS).map(|goal| {
            let left = line(Phrase::number(game.remaining(goal)), style.in_color(palette::TEXT));
            (
                (row().gap(2.0), AccessibleName(Phrase::progress(game, goal))),
                children![picture(Picture::of_level_goal(goal, game.weapon()), 20.0), left],
            )
        }),
    );
    let first = if goals.is_empty() {
        Phrase::new("score-then").with("score", game.score())
    } else {
        "still-needed".into()
    };
    let left = game
        .moves_left()
        .filter(|&moves| moves > 0)
        .map(|moves| line(Phrase::new("moves-to-go").with("moves", moves), style));
    let apart = Node { margin: UiRect::left(px(8)), ..default() };
    (
        // Under the board it stands beside the headline, where there is room to spare.
        Responsive::new(|layout| {
            let corner =
                Node { position_type: PositionType::Absolute, top: px(6), right: px(8), ..row() };
            if layout.portrait { corner } else { row() }.shown_if(is_roomy(layout))
        }),
        Children::spawn((
            Spawn(line(first, style)),
            SpawnIter(goals.into_iter()),
            SpawnIter(left.map(|it| (it, apart)).into_iter()),
        )),
    )
}

/// The chance of winning, or else the value, rounded so that the two differ by the stated cost.
fn figure(Verdict { played, best, .. }: &Verdict, side: Side) -> Phrase {
    let own = if side == Side::Played { played } else { best };
    let cost = if own.value < best.value { in_tens(best.value - own.value) } else { 0 };
    match own.win_chance {
        Some(chance) => Phrase::new("to-win").with("chance", Phrase::chance(chance)),
        None => Phrase::new("worth").with("points", in_tens(best.value).saturating_sub(cost)),
    }
}

fn spawn_figure_and_button(heading: &mut ChildSpawnerCommands, verdict: &Verdict, side: Side) {
    heading.spawn((
        line(figure(verdict, side), TextStyle::CAPTION.at_most(13.0)),
        if_roomy(default()),
    ));
    let (name, look, keys): (_, _, &[_]) = match side {
        Side::Played => ("show-played", Look::Normal, &[Shortcut::Hint]),
        Side::Better => ("show-better", Look::Primary, &[Shortcut::BestMove]),
    };
    heading.spawn((
        (
            blank_button(name.into()),
            look,
            button_node().width(78.0).height(34.0).gap(2.0).padding(0.0, 0.0),
        ),
        (Slot(name), Shortcuts(keys), on_press(PlayOut(side))),
        children![picture(Picture::Tool(Tool::Play), 18.0), line("show", TextStyle::TINY)],
    ));
}

fn mood(verdict: &Verdict) -> Mood {
    match verdict.grade {
        _ if verdict.counted_at.is_some() => Mood::Wistful,
        Grade::Brilliant => Mood::Amazed,
        Grade::Best => Mood::Pleased,
        Grade::Good => Mood::Calm,
        Grade::Slip => Mood::Wistful,
        Grade::Mistake | Grade::Blunder => Mood::Worried,
    }
}

fn comment(verdict: &Verdict) -> Phrase {
    if let Some(number) = verdict.counted_at {
        let id =
            if number < verdict.number() { "comment-counted" } else { "comment-counted-later" };
        return Phrase::new(id).with("number", number);
    }
    Phrase::new(match verdict.grade {
        Grade::Slip | Grade::Mistake | Grade::Blunder => {
            let fault = Phrase::new("comment-fault").with("miss", Phrase::miss(verdict.miss()));
            return fault.with("cost", Phrase::cost(verdict.cost));
        }
        Grade::Brilliant => "comment-brilliant",
        Grade::Good => "comment-good",
        Grade::Best if Outlook::of(&verdict.before).choices().count() == 1 => "comment-only",
        Grade::Best if !verdict.clear_answers.is_empty() => "comment-clear",
        Grade::Best if verdict.best.advice.swap == verdict.played.advice.swap => "comment-same",
        Grade::Best => "comment-equal",
    })
}
