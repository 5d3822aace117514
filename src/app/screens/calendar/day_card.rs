//! The chosen day: its three medals, the player's result, and the way in.

use bevy::input_focus::AutoFocus;
use bevy::prelude::*;

use super::{ChosenDay, Today};
use crate::app::art::{Art, Picture, Tool, palette};
use crate::app::session::{CopyResult, OldGames, OpenGame};
use crate::app::state::{FrameSystems, Screen};
use crate::app::storage::Storage;
use crate::app::text::Phrase;
use crate::app::ui::{
    Bobs, Look, NodeExt, Responsive, Spoken, TextStyle, aligned, block, button_node, column,
    covering, line, on_press, picture, row, signed_button, text,
};
use crate::awards::{Medal, Medals};
use crate::opening::GameChoice;
use crate::rules::{ColorCount, Mode, Setup};
use crate::store::{Record, daily_seed};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        describe.after(super::show_month).in_set(FrameSystems::Screens).run_if(
            in_state(Screen::Calendar)
                .and_then(resource_changed::<ChosenDay>.or_eager(resource_removed::<OldGames>)),
        ),
    );
}

#[derive(Component)]
struct DayCard;

pub(super) fn day_card() -> impl Bundle {
    let card = |node: Node| Node {
        justify_content: JustifyContent::SpaceBetween,
        border_radius: BorderRadius::all(px(14)),
        align_self: AlignSelf::Stretch,
        ..node.padding(10.0, 10.0)
    };
    let shape =
        Responsive::by_orientation(card(column().gap(2.0).share(1.0)), card(row().height(180.0)));
    (DayCard, Spoken::Always, shape, BackgroundColor(palette::SHADE.with_alpha(0.8)))
}

/// One over another in a wide window, and side by side in a tall one.
fn part() -> impl Bundle {
    let part = Node { align_self: AlignSelf::Stretch, ..column().gap(2.0) };
    Responsive::by_orientation(part.clone(), part.share(1.0))
}

fn describe(
    mut commands: Commands,
    card: Single<Entity, With<DayCard>>,
    chosen: Res<ChosenDay>,
    today: Res<Today>,
    storage: Res<Storage>,
) {
    let date = chosen.0;
    let setup = Setup::new(Mode::Daily, ColorCount::DAILY, daily_seed(date));
    let (record, is_under_way) =
        (storage.records.daily_of(date), storage.own_try(&setup).is_some());
    let is_done = record.is_some_and(|record| !record.fell_short);
    commands.entity(*card).despawn_children().with_children(|card| {
        card.spawn(part()).with_children(|top| {
            let name = if date == today.0 { "today".into() } else { Phrase::day(date) };
            top.spawn(text(name, TextStyle::HEADING.in_color(palette::GOLD)));
            if date == today.0 {
                top.spawn(text(Phrase::date(date), TextStyle::SMALL_LABEL));
            }
            match record {
                Some(record) => spawn_result(top, record),
                None => spawn_invitation(
                    top,
                    if date == today.0 { "daily-terms" } else { "past-day-terms" },
                ),
            }
        });
        card.spawn(part()).with_children(|medals| {
            let Some(marks) = Medals::of(&setup) else { return };
            for medal in Medal::ALL.into_iter().rev() {
                medals.spawn(medal_line(
                    medal,
                    marks,
                    record.and_then(|it| it.medal) == Some(medal),
                ));
            }
        });
        card.spawn(part()).with_children(|buttons| {
            let wide = |height| Node {
                align_self: AlignSelf::Stretch,
                flex_grow: 0.0,
                flex_basis: auto(),
                ..button_node().height(height)
            };
            let play = on_press(OpenGame(GameChoice::Daily(date)));
            if let Some(record) = record.filter(|_| is_done && !is_under_way) {
                let copy = signed_button(Tool::Copy, "copy-result", TextStyle::LABEL);
                buttons.spawn((
                    copy,
                    wide(50.0),
                    Look::Primary,
                    AutoFocus,
                    on_press(CopyResult(record.id)),
                ));
                buttons.spawn((
                    signed_button(Tool::NewGame, "practise", TextStyle::SMALL_LABEL),
                    wide(42.0),
                    Look::Quiet,
                    play,
                ));
            } else {
                let label = if is_under_way { "continue" } else { "play-level" };
                buttons.spawn((
                    signed_button(Tool::Play, label, TextStyle::HEADING),
                    wide(60.0),
                    Look::Primary,
                    AutoFocus,
                    play,
                ));
            }
        });
    });
}

fn spawn_invitation(top: &mut ChildSpawnerCommands, terms: &'static str) {
    let window = Responsive::new(|layout| row().height(76.0).shown_if(!layout.portrait));
    top.spawn((window, children![covering(Picture::Card(Mode::Daily), BorderRadius::all(px(10)))]));
    top.spawn(text(terms, TextStyle::SMALL.at_most(13.5)));
}

fn spawn_result(top: &mut ChildSpawnerCommands, record: &Record) {
    let won = record.medal.map(|medal| {
        (
            picture(Picture::Medal(medal), 0.0),
            Responsive::new(move |layout| {
                Art::new(Picture::Medal(medal), if layout.is_wide() { 96.0 } else { 60.0 })
            }),
            Bobs(2.0),
        )
    });
    let score = line(Phrase::number(record.score), TextStyle { size: 32.0, ..TextStyle::HUGE });
    top.spawn((
        Node { min_height: px(66), ..row().gap(0.0) },
        Children::spawn((SpawnIter(won.into_iter()), Spawn(score))),
    ));
    if !record.is_ranked() {
        top.spawn(text("unranked", TextStyle::SMALL));
    }
}

fn medal_line(medal: Medal, marks: Medals, is_won: bool) -> impl Bundle {
    let fill = if is_won { palette::LIT_CELL } else { Color::NONE };
    (
        block(fill, 10.0, row().gap(4.0).padding(6.0, 0.0)),
        children![
            picture(Picture::Medal(medal), 36.0),
            (
                text(Phrase::grade(medal), TextStyle::DETAIL),
                aligned(Justify::Left),
                Node::default().share(1.0)
            ),
            line(Phrase::number(marks.mark(medal)), TextStyle::LABEL),
        ],
    )
}
