//! The title screen: one click from a board.
//!
//! The modes stand in two groups. Those that take a colour count share a panel with it, and Start
//! leads them. The Journey leads the others, whose row takes more cards as there are more modes.

use bevy::input_focus::AutoFocus;
use bevy::prelude::*;
use bevy::ui_widgets::{ValueChange, observe};

use super::corners::{CORNER_BUTTON, corner_button, left_corner, settings_and_quit};
use super::journey::relic;
use super::page::screen_root;
use super::saved::summary;
use super::streak::{ShowsStreak, todays_mark};
use crate::app::art::{Art, Icon, Picture, Scenery, Tool, palette};
use crate::app::input::{FocusedIntent, Intent, Shortcut};
use crate::app::layout::Layout;
use crate::app::session::{OpenGame, Paste};
use crate::app::state::{CurrentSettings, Screen};
use crate::app::storage::Storage;
use crate::app::text::Phrase;
use crate::app::ui::{
    AccessibleDetail, Bobs, ChoiceOption, Look, NodeExt, Plate, Responsive, TextStyle,
    blank_button, block, button_node, choice, column, covering, go_to, on_press, option, picture,
    row, signed_button, sized_picture, text,
};
use crate::opening::GameChoice;
use crate::rules::{ColorCount, LevelNumber, Mode, PuzzleNumber};
use crate::store::Progress;

const WIDEST: f32 = 800.0;
const MARGIN: f32 = 14.0;
const GAP: f32 = 9.0;
const LOW_CARD: f32 = 64.0;
const CONTINUE_HEIGHT: f32 = 60.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), spawn_title);
}

fn spawn_title(mut commands: Commands, player: Res<Storage>, settings: Res<CurrentSettings>) {
    let has_saves = !player.saves.is_empty();
    let logo = move |layout: &Layout| {
        let width = match () {
            () if layout.portrait => 420.0 + 0.35 * layout.spare_height(),
            () if has_saves => 350.0,
            () if layout.size().x < WIDEST => 400.0,
            () => 520.0,
        };
        Art { picture: Picture::Logo, size: Vec2::new(width, width / 3.0) }
    };
    let page = Responsive::new(|layout| {
        let height = Layout::PAGE_HEIGHT + layout.spare_height();
        // In a tall window the logo is wide, and starts below the corners' buttons.
        let padding = UiRect::top(px(if layout.portrait { CORNER_BUTTON / 2.0 } else { 6.0 }));
        Node {
            padding,
            ..column().gap(GAP).width(WIDEST.min(layout.size().x - 2.0 * MARGIN)).height(height)
        }
    });
    commands.spawn((screen_root(Screen::Title), observe(take_paste))).with_children(|screen| {
        screen.spawn(page).with_children(|page| {
            page.spawn((
                sized_picture(Art::new(Picture::Logo, 0.0)),
                Responsive::new(logo),
                Bobs(4.0),
            ));
            if has_saves {
                page.spawn(row().gap(GAP)).with_children(|row| spawn_saves(row, &player));
            }
            let stretched = |node: Node| Node {
                align_items: AlignItems::Stretch,
                align_self: AlignSelf::Stretch,
                min_height: px(0),
                ..node.gap(GAP).share(1.0).padding(16.0, 16.0)
            };
            // The Journey goes on top in a tall window, so that it and Start still come first.
            let stacked = Node { flex_direction: FlexDirection::ColumnReverse, ..column() };
            page.spawn((Plate, Responsive::by_orientation(stretched(row()), stretched(stacked))))
                .with_children(|groups| {
                    spawn_free_play(groups, &player, settings.colors);
                    spawn_other_modes(groups, &player);
                });
        });
        screen.spawn(left_corner(children![
            profile_button(),
            (corner_button(Tool::HowTo, "how-to"), go_to(Screen::HowTo)),
        ]));
        screen.spawn(settings_and_quit());
    });
}

/// It has its name beside its sign where the logo leaves room.
fn profile_button() -> impl Bundle {
    let is_roomy = |layout: &Layout| layout.is_wide() || layout.is_tall();
    let shape = Responsive::new(move |layout| {
        button_node()
            .width(if is_roomy(layout) { 116.0 } else { CORNER_BUTTON })
            .height(CORNER_BUTTON)
            .gap(4.0)
            .padding(0.0, 0.0)
    });
    let name = (
        text("profile", TextStyle::LABEL),
        Responsive::new(move |it| Node::default().shown_if(is_roomy(it))),
    );
    (
        (blank_button("profile".into()), Look::Quiet, shape, go_to(Screen::Profile)),
        children![picture(Picture::Tool(Tool::Records), 32.0), name],
    )
}

fn spawn_saves(row: &mut ChildSpawnerCommands, player: &Storage) {
    let latest = player.to_continue();
    if let Some(latest) = latest {
        let lines = (
            Node { align_items: AlignItems::Start, ..column().gap(0.0) },
            children![
                text("continue", TextStyle::HEADING),
                text(summary(latest), TextStyle::DETAIL)
            ],
        );
        row.spawn((
            (
                blank_button("continue".into()),
                AccessibleDetail(summary(latest)),
                Look::Primary,
                AutoFocus,
            ),
            (
                Node { max_width: px(400), ..button_node().height(CONTINUE_HEIGHT).gap(12.0) },
                on_press(OpenGame(GameChoice::Saved(latest.id))),
            ),
            children![picture(Picture::Mode(latest.timeline.setup().mode), 44.0), lines],
        ));
    }
    if player.saves.len() > usize::from(latest.is_some()) {
        let all = Phrase::new("all-saved").with("count", player.saves.len());
        let node = button_node().width(164.0).height(CONTINUE_HEIGHT);
        row.spawn((signed_button(Tool::Saved, all, TextStyle::LABEL), node, go_to(Screen::Saved)));
    }
}

fn group(parts: f32) -> Node {
    Node {
        align_items: AlignItems::Stretch,
        align_self: AlignSelf::Stretch,
        min_height: px(0),
        ..column().share(parts).gap(6.0)
    }
}

/// The cards that follow a group's leading one.
fn lesser_row() -> Node {
    Node { align_items: AlignItems::Stretch, min_height: px(0), ..row().gap(7.0).share(1.0) }
}

fn spawn_free_play(groups: &mut ChildSpawnerCommands, player: &Storage, colors: ColorCount) {
    groups
        .spawn(block(palette::SHADE.with_alpha(0.8), 15.0, group(1.15).padding(6.0, 6.0)))
        .with_children(|group| {
            let mut start = spawn_mode_card(group, Mode::Classic, player);
            if player.to_continue().is_none() {
                start.insert((Look::Primary, AutoFocus));
            }
            group.spawn(lesser_row()).with_children(|row| {
                [Mode::Zen, Mode::Timed]
                    .into_iter()
                    .for_each(|mode| _ = spawn_mode_card(row, mode, player));
            });
            let counts = (
                row().gap(5.0).share(1.0),
                choice("color-count", color_counts(), colors),
                observe(set_colors),
            );
            group.spawn((
                row().padding(4.0, 0.0),
                children![text("colors-caption", TextStyle::CAPTION), counts],
            ));
        });
}

fn spawn_other_modes(groups: &mut ChildSpawnerCommands, player: &Storage) {
    // Stacked in a tall window, two cards would be too flat for their pictures.
    let beside = Node { flex_direction: FlexDirection::Row, ..group(1.0) };
    groups.spawn(Responsive::by_orientation(group(1.0), group(0.92))).with_children(|all| {
        all.spawn(Responsive::by_orientation(group(1.0), beside)).with_children(|group| {
            spawn_mode_card(group, Mode::Journey, player);
            group.spawn(lesser_row()).with_children(|row| {
                [Mode::Ascent, Mode::Daily]
                    .into_iter()
                    .for_each(|mode| _ = spawn_mode_card(row, mode, player));
            });
        });
        all.spawn(row().gap(7.0)).with_children(|row| {
            opens(Mode::Puzzle, &mut row.spawn(puzzles_card(player)));
            row.spawn(editor_card());
        });
    });
}

/// It is low, with its picture beside its name.
fn puzzles_card(player: &Storage) -> impl Bundle + use<> {
    let detail = detail(Mode::Puzzle, player);
    let node = button_node().height(LOW_CARD).gap(0.0).padding(2.0, 2.0);
    let room =
        Responsive::new(|layout| row().share(0.7).shown_if(layout.is_wide() || layout.portrait));
    let illustration = covering(Picture::Card(Mode::Puzzle), BorderRadius::left(px(9)));
    let words = children![
        text("mode-puzzles", TextStyle { size: 20.0, ..TextStyle::BIG_LABEL }),
        text(detail.clone(), TextStyle::DETAIL.at_most(13.5)),
    ];
    (
        (blank_button("mode-puzzles".into()), AccessibleDetail(detail), node),
        children![(room, children![illustration]), (column().gap(0.0).share(1.5), words)],
    )
}

fn editor_card() -> impl Bundle {
    let node = Node {
        flex_direction: FlexDirection::Column,
        ..button_node().width(92.0).height(LOW_CARD).gap(0.0)
    };
    let label = text("editor", TextStyle { size: 17.0, ..TextStyle::BIG_LABEL });
    (
        (blank_button("editor".into()), AccessibleDetail("editor-detail".into()), node),
        go_to(Screen::MyLevels),
        children![picture(Picture::Tool(Tool::Editor), 34.0), label],
    )
}

/// A friend's code can be pasted straight in, though its button is on another screen.
fn take_paste(event: On<FocusedIntent>, mut commands: Commands) {
    if event.intent == Intent::Shortcut(Shortcut::Paste) {
        commands.trigger(Paste);
    }
}

/// The line under a mode's name.
fn detail(mode: Mode, player: &Storage) -> Phrase {
    match mode {
        Mode::Classic => "start-detail".into(),
        Mode::Zen => "zen-detail".into(),
        Mode::Timed => "timed-detail".into(),
        Mode::Daily => daily_detail(player),
        Mode::Puzzle => match PuzzleNumber::all().count() - player.solved.unsolved().count() {
            0 => "puzzles-detail".into(),
            count => Phrase::new("puzzles-solved").with("count", count),
        },
        Mode::Ascent => match player.records.top_ten(mode, ColorCount::ASCENT, None).first() {
            Some(best) => Phrase::new("best-short").with("best", Phrase::floors(best.floors)),
            None => "ascent-detail".into(),
        },
        Mode::Journey => {
            let next = player.progress.next_level();
            Phrase::level(next).beside(Scenery::nth(next.chapter()).name().into())
        }
    }
}

fn daily_detail(player: &Storage) -> Phrase {
    match player.daily_streak() {
        _ if player.todays_daily().is_some() => "daily-done".into(),
        0 => Phrase::day(player.today()),
        days => Phrase::new("streak").with("days", days),
    }
}

/// An illustration over the mode's name, and a line that says what it is.
fn spawn_mode_card<'a>(
    parent: &'a mut ChildSpawnerCommands,
    mode: Mode,
    player: &Storage,
) -> EntityCommands<'a> {
    let (name, parts, style) = match mode {
        Mode::Classic => ("start".into(), 1.3, TextStyle::BIG_LABEL),
        Mode::Journey => (Phrase::mode(mode), 1.1, TextStyle::BIG_LABEL),
        Mode::Zen | Mode::Timed | Mode::Daily | Mode::Ascent | Mode::Puzzle => {
            (Phrase::mode(mode), 1.0, TextStyle { size: 20.0, ..TextStyle::BIG_LABEL })
        }
    };
    let (detail, streak) = (detail(mode, player), ShowsStreak(daily_detail));
    let padding = UiRect::new(px(2), px(2), px(2), px(3));
    let node = Node {
        flex_direction: FlexDirection::Column,
        padding,
        ..button_node().share(parts).gap(0.0)
    };
    let window = Node { min_height: px(0), margin: UiRect::bottom(px(2)), ..row().share(1.0) };
    let mut card =
        parent.spawn((blank_button(name.clone()), AccessibleDetail(detail.clone()), node));
    card.with_children(|card| {
        let illustration = covering(Picture::Card(mode), BorderRadius::top(px(9)));
        let mut window = card.spawn((window, children![illustration]));
        if mode == Mode::Journey {
            window.with_child(journey_so_far(&player.progress));
        }
        if mode == Mode::Daily {
            window.with_child(todays_mark());
        }
        card.spawn(text(name, style));
    });
    let is_daily = || mode == Mode::Daily;
    card.insert_if(streak, is_daily).with_children(|card| {
        card.spawn(text(detail, TextStyle::DETAIL.at_most(13.5))).insert_if(streak, is_daily);
    });
    opens(mode, &mut card);
    card
}

/// Makes `button` lead into `mode`.
pub(super) fn opens(mode: Mode, button: &mut EntityCommands) {
    match mode {
        Mode::Journey => button.insert(go_to(Screen::Journey)),
        Mode::Daily => button.insert(go_to(Screen::Calendar)),
        Mode::Puzzle => button.insert(go_to(Screen::Puzzles)),
        _ => button.insert(on_press(OpenGame(GameChoice::Mode(mode)))),
    };
}

/// The stars and the relics that have been won, in the corner of the Journey's picture.
fn journey_so_far(progress: &Progress) -> impl Bundle + use<> {
    let relics =
        Vec::from_iter((0..=LevelNumber::LAST.chapter()).map(|it| relic(it, progress, 21.0)));
    let place = Node {
        position_type: PositionType::Absolute,
        bottom: px(3),
        align_self: AlignSelf::Auto,
        ..row().gap(1.0).padding(6.0, 1.0)
    };
    let stars = (
        Node { margin: UiRect::left(px(5)), ..row().gap(3.0) },
        children![
            picture(Picture::Icon(Icon::Star), 20.0),
            text(Phrase::number(progress.gold_stars()), TextStyle::CAPTION.in_color(palette::GOLD)),
        ],
    );
    (
        block(palette::SHADE, 13.0, place),
        Children::spawn((SpawnIter(relics.into_iter()), Spawn(stars))),
    )
}

/// Each count shows the gem that it adds.
pub(super) fn color_counts() -> Vec<ChoiceOption<ColorCount>> {
    let option = |count: ColorCount| {
        let gem = count.colors().last().copied().map(Picture::gem);
        option(count, Phrase::colors(count)).with_icon(gem).with_label(Phrase::number(count.get()))
    };
    ColorCount::all().map(option).collect()
}

fn set_colors(change: On<ValueChange<ColorCount>>, mut settings: ResMut<CurrentSettings>) {
    settings.colors = change.value;
}
