//! The screens' trees, and what a reader can do through them.

use accesskit::{Action, ActionData, NodeId, Role, Toggled};
use bevy::prelude::*;

use crate::app::speech::ids::{NodeIds, Subject};
use crate::app::state::{CurrentSettings, Screen};
use crate::app::tests::{Running, tour};
use crate::test_positions::swap;

#[test]
fn on_every_screen_each_widget_is_in_the_tree_with_a_role_and_a_name_and_one_has_the_focus() {
    tour::well_played().with_reader().tour(|game| {
        let (nodes, screen) = (game.nodes(), game.screen());
        assert!(matches!(nodes[1].role(), Role::Pane | Role::Dialog), "{screen:?}");
        for node in nodes.iter().filter(|it| it.role() != Role::Row && it.live().is_none()).skip(1)
        {
            let is_known = !matches!(node.role(), Role::Unknown | Role::Image);
            assert!(is_known && !node.name().is_empty(), "{node:?} on {screen:?}");
        }
        for widget in game.widgets().into_iter().filter(|it| !it.area.is_empty()) {
            let id = game.resource::<NodeIds>().of(Subject::Entity(widget.entity));
            assert!(
                nodes.iter().any(|it| Some(it.id) == id),
                "`{}` is missing on {screen:?}",
                widget.label
            );
        }
        assert!(game.focused_node().supports_action(Action::Focus), "{screen:?}");
        let has_board = screen.shows_board() || screen == Screen::Editor;
        let cells = nodes.iter().filter(|it| it.role() == Role::GridCell).count();
        assert_eq!(
            cells,
            if has_board && nodes[1].role() == Role::Pane { 64 } else { 0 },
            "{screen:?}"
        );
    });
}

#[test]
fn a_screen_is_in_reading_order_with_its_words_between_its_widgets() {
    let mut game = Running::on_title().with_reader();
    game.said();
    game.act_on("Settings", Action::Click, None);
    assert_eq!(game.said(), ["Settings."]);
    let names = Vec::from_iter(game.nodes().iter().skip(1).take(8).map(|it| it.name().to_owned()));
    let expected = "Settings, Settings, Sound, Effects volume, Effects volume, 80%, Music volume, Music volume";
    assert_eq!(names.join(", "), expected);
}

#[test]
fn a_readers_actions_work_switches_options_sliders_and_fields() {
    let mut game = Running::on_title().with_reader();
    game.act_on("Settings", Action::Click, None);
    for name in ["High contrast", "Fast"] {
        assert_eq!(game.node(name).toggled(), Some(Toggled::False));
        game.act_on(name, Action::Click, None);
        assert_eq!(game.node(name).toggled(), Some(Toggled::True));
    }
    for (action, value, expected) in [
        (Action::Increment, None, 60),
        (Action::SetValue, Some(25.4), 25),
        (Action::SetValue, Some(f64::NAN), 25),
        (Action::Decrement, None, 15),
        (Action::SetValue, Some(1e300), 100),
    ] {
        game.act_on("Music volume", action, value.map(ActionData::NumericValue));
        assert_eq!(game.resource::<CurrentSettings>().music.percent(), expected);
        assert_eq!(game.focused_node().numeric_value(), Some(expected.into()));
    }
    ["Back", "Editor", "New level", "Name"]
        .into_iter()
        .for_each(|it| game.act_on(it, Action::Click, None));
    game.act_on("Lesson", Action::SetValue, Some(ActionData::Value("Look\n left".into())));
    assert_eq!(game.focused_node().value(), Some("Look left"));
    game.assert_says("Look left");
}

#[test]
fn a_reader_swaps_by_clicking_cells_and_paints_in_the_editor() {
    let mut game = Running::plain().with_reader();
    let click = |game: &mut Running, place| {
        let cell = game.nodes().into_iter().find(|it| it.name().ends_with(place)).unwrap();
        game.ask(cell.id, Action::Click, None);
        game.settle();
    };
    [", e4", ", e3"].into_iter().for_each(|place| click(&mut game, place));
    assert_eq!(game.played(), [swap("e4-e3")]);

    ["Pause", "Main menu", "Editor", "New level", "Stone"]
        .into_iter()
        .for_each(|it| game.act_on(it, Action::Click, None));
    assert_eq!(game.node("Stone").toggled(), Some(Toggled::True));
    game.act_on("any gem, b2", Action::Focus, None);
    assert!(game.answer(&[KeyCode::Space]).starts_with("stone, b2."));
}

#[test]
fn what_is_disabled_behind_a_dialog_or_gone_takes_no_action() {
    let mut game = Running::plain().with_reader();
    let (undo, pause) = (game.node("Undo"), game.node("Pause"));
    assert!(undo.is_disabled() && !undo.supports_action(Action::Click));
    game.tap(KeyCode::F1);
    for id in [undo.id, pause.id, NodeId(0), NodeId(u64::MAX)] {
        game.ask(id, Action::Click, None);
        game.settle();
    }
    assert_eq!((game.screen(), game.nodes()[1].name()), (Screen::Play, "Keys (F1)"));
    // Orca would take the old node for dead.
    game.tap(KeyCode::Escape);
    assert_ne!(game.node("Pause").id, pause.id);
}

#[test]
fn the_text_sizes_options_follow_its_keys() {
    let mut game = Running::on_title().with_reader();
    ["Settings", "Sight and speech"]
        .into_iter()
        .for_each(|it| game.act_on(it, Action::Click, None));
    assert_eq!(game.answer(&[KeyCode::ControlLeft, KeyCode::Equal]), "Text size: 125%.");
    let checked = ["100%", "125%"].map(|name| game.node(name).toggled());
    assert_eq!(checked, [Some(Toggled::False), Some(Toggled::True)]);
}
