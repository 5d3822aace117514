//! The card under the map: the chosen level's name, stars, best, goals and moves, and Play.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use crate::app::art::{Icon, MAP_CARD, Picture, Tool, palette};
use crate::app::layout::Layout;
use crate::app::screens::goals::goals_left;
use crate::app::session::OpenGame;
use crate::app::state::FrameSystems;
use crate::app::storage::Storage;
use crate::app::text::Phrase;
use crate::app::ui::{
    Look, NodeExt, Plate, TextStyle, aligned, button_node, column, picture, row, set_enabled,
    signed_button, star_icons, text,
};
use crate::files::levels;
use crate::opening::GameChoice;
use crate::rules::{LevelNumber, Mode};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ChosenLevel(LevelNumber::FIRST)).add_systems(
        Update,
        describe.in_set(FrameSystems::View).run_if(resource_changed::<ChosenLevel>),
    );
}

#[derive(Resource, PartialEq)]
pub(super) struct ChosenLevel(pub LevelNumber);

#[derive(Component)]
struct Description;

#[derive(Component)]
struct PlayButton;

pub(super) fn level_name(level: LevelNumber) -> Phrase {
    let name = levels::setup(level).ok().and_then(|setup| Phrase::level_name(&setup.level?));
    name.unwrap_or(Phrase::level(level))
}

pub(super) fn level_card() -> impl Bundle {
    let node = Node {
        position_type: PositionType::Absolute,
        bottom: px(Layout::BANNER - 6.0),
        flex_direction: FlexDirection::Row,
        align_self: AlignSelf::Center,
        ..column().width(616.0).height(MAP_CARD + 6.0).padding(28.0, 0.0)
    };
    let play = |_: On<Activate>, mut commands: Commands, chosen: Res<ChosenLevel>| {
        commands.trigger(OpenGame(GameChoice::Level(chosen.0)));
    };
    let button = (
        signed_button(Tool::Play, "play-level", TextStyle::BIG_LABEL),
        button_node().width(136.0).height(60.0),
    );
    (
        (Plate, node),
        children![
            (Description, row().share(1.0)),
            (PlayButton, button, Look::Primary, observe(play))
        ],
    )
}

fn describe(
    mut commands: Commands,
    description: Single<Entity, With<Description>>,
    play: Single<Entity, With<PlayButton>>,
    chosen: Res<ChosenLevel>,
    storage: Res<Storage>,
) {
    let (level, progress) = (chosen.0, &storage.progress);
    set_enabled(&mut commands.entity(*play), progress.is_open(level));
    let Ok(setup) = levels::setup(level) else { return };
    let best = storage
        .records
        .top_ten(Mode::Journey, setup.colors, Some(level))
        .first()
        .map(|it| it.score);
    let (won, unassisted) =
        progress.result(level).map_or((0, 0), |it| (it.stars, it.unassisted_stars));
    let left = Node { align_items: AlignItems::Start, ..column().gap(0.0).width(182.0) };
    commands.entity(*description).despawn_children().with_children(|card| {
        card.spawn(left).with_children(|words| {
            words.spawn(text(Phrase::level(level), TextStyle::HEADING.in_color(palette::GOLD)));
            words.spawn((text(level_name(level), TextStyle::SMALL_LABEL), aligned(Justify::Left)));
            words
                .spawn(Node { justify_content: JustifyContent::Start, ..row().gap(2.0) })
                .with_children(|line| {
                    if progress.is_open(level) {
                        star_icons(won, unassisted)
                            .for_each(|star| _ = line.spawn(picture(star, 22.0)));
                    } else {
                        line.spawn(picture(Picture::Icon(Icon::Lock), 20.0));
                        let first = Phrase::new("win-first")
                            .with("level", progress.next_level().to_string());
                        line.spawn(text(first, TextStyle::CAPTION.in_color(palette::URGENT)));
                    }
                    if let Some(best) = best {
                        let apart = Node { margin: UiRect::left(px(6)), ..default() };
                        line.spawn((
                            text(Phrase::new("best-short").with("best", best), TextStyle::SMALL),
                            apart,
                        ));
                    }
                });
        });
        if let Some((game, moves)) =
            setup.start().ok().and_then(|it| Some((it.clone(), it.moves_left()?)))
        {
            let moves = text(Phrase::new("goal-moves").with("moves", moves), TextStyle::CAPTION);
            card.spawn((column().share(1.0).gap(0.0), children![goals_left(&game, 42.0), moves]));
        }
    });
}
