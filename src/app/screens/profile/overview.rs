//! Lifetime figures, the best of each mode, and the chosen mode's form.

use bevy::prelude::*;
use bevy::ui_widgets::{ValueChange, observe};

use super::TabSystems;
use super::chart::spawn_chart;
use super::rank::rank;
use super::standing::Standing;
use super::within_reach::{room, within_reach};
use crate::app::art::{Art, Icon, Mood, Picture, Tool};
use crate::app::layout::Layout;
use crate::app::screens::title::opens;
use crate::app::storage::Storage;
use crate::app::text::Phrase;
use crate::app::ui::{
    AccessibleName, ChoiceOption, Look, NodeExt, Responsive, TextStyle, button_node, choice,
    column, covering, line, option, picture, row, signed_button, text, well,
};
use crate::profile::{Badge, Form, Lifetime};
use crate::rules::{self, Mode, Piece};
use crate::store::Record;

const NO_FIGURE: &str = "–";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_form.in_set(TabSystems));
}

/// Holds the chart of this.
#[derive(Component)]
struct FormOf(Subject);

#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Mode(Mode),
    Accuracy,
}

impl Subject {
    /// The message that names what its chart shows.
    fn measure(self) -> &'static str {
        match self {
            Self::Accuracy => "accuracy-in-percent",
            Self::Mode(Mode::Classic | Mode::Zen | Mode::Journey) => "points-a-move",
            Self::Mode(Mode::Timed | Mode::Daily | Mode::Puzzle) => "score",
            Self::Mode(Mode::Ascent) => "floors-cleared",
        }
    }
}

pub(super) fn spawn(In(sheet): In<Entity>, mut commands: Commands, storage: Res<Storage>) {
    let lifetime = Lifetime::of(&storage);
    let feats = lifetime.feats;
    let combinations: u64 = feats.combinations.into_iter().map(u64::from).sum();
    let chain = if feats.longest_chain > 0 {
        format!("×{}", feats.longest_chain)
    } else {
        NO_FIGURE.into()
    };
    let figures = children![
        figure(Picture::Icon(Icon::Trophy), Phrase::number(lifetime.games), "games-played"),
        figure(Picture::gem(rules::Color::Red), Phrase::number(feats.gems), "gems-cleared"),
        figure(Picture::Emblem(Badge::Chain), Phrase::verbatim(chain), "best-chain"),
        figure(
            Picture::Piece(Piece::Prism),
            Phrase::number(feats.specials_made()),
            "specials-count"
        ),
        figure(
            Picture::Emblem(Badge::Crossfire),
            Phrase::number(combinations),
            "combinations-made"
        ),
    ];
    let figures = (
        well(Node { justify_content: JustifyContent::SpaceEvenly, ..row().gap(0.0).height(50.0) }),
        figures,
    );

    let latest = storage.records.latest_first().find(|it| !it.is_too_short()).map(|it| it.mode);
    let latest = Subject::Mode(latest.unwrap_or_default());
    let tile = |mode| {
        let best = best(mode, &storage, &lifetime);
        // The Journey's stars are a sum, and no one game's.
        let in_full = (best.clone().filter(|_| mode != Mode::Journey))
            .map(|best| Phrase::new("best-short").with("best", best));
        let best = best.unwrap_or("not-played".into());
        option(Subject::Mode(mode), Phrase::mode(mode))
            .with_icon(Some(Picture::Mode(mode)))
            .with_figure(best.clone(), in_full.unwrap_or(best))
    };
    let choose =
        |change: On<ValueChange<Subject>>, mut chart: Single<&mut FormOf>| chart.0 = change.value;
    let tiles = Mode::RECORDED.map(tile).into_iter().chain([accuracy_tile(&storage)]).collect();
    let bests = (row().gap(3.0), choice("bests", tiles, latest), observe(choose));
    let chart = Node { align_self: AlignSelf::Stretch, ..column().gap(1.0).share(1.0) };
    let below = Responsive::new(|layout| {
        let way = if room(layout).y > 0.0 { column() } else { row() };
        let stretch =
            Node { align_items: AlignItems::Stretch, align_self: AlignSelf::Stretch, ..way };
        stretch.share(1.0).gap(6.0)
    });
    let nearest = within_reach(Standing::all(&lifetime, &storage.earned));
    commands.entity(sheet).insert(children![
        rank(&storage.earned),
        figures,
        bests,
        (below, children![(FormOf(latest), well(chart)), nearest])
    ]);
}

/// It gives that of the latest review.
fn accuracy_tile(storage: &Storage) -> ChoiceOption<Subject> {
    let latest = storage.reviews.accuracies().last().map(|(_, accuracy)| accuracy);
    let figure = latest.map_or(Phrase::verbatim(NO_FIGURE), |it| Phrase::percent(it.percent()));
    let in_full =
        latest.map(Phrase::accuracy_word).into_iter().fold(figure.clone(), Phrase::beside);
    option(Subject::Accuracy, "accuracy")
        .with_icon(Some(Picture::Coach(Mood::Calm)))
        .with_figure(figure, in_full)
}

fn figure(shown: Picture, value: Phrase, caption: &'static str) -> impl Bundle {
    let size =
        Responsive::new(move |layout| Art::new(shown, if layout.is_wide() { 40.0 } else { 28.0 }));
    let name = AccessibleName(value.clone().named(caption.into()));
    let words = children![
        line(value, TextStyle::HEADING.at_most(20.0)),
        line(caption, TextStyle::SMALL.at_most(13.0))
    ];
    (
        (row().gap(4.0), name),
        children![
            (picture(shown, 0.0), size),
            (Node { align_items: AlignItems::Start, ..column().gap(0.0) }, words)
        ],
    )
}

/// Where the colours can be chosen, it is the best with the count that is chosen now.
fn best(mode: Mode, storage: &Storage, lifetime: &Lifetime) -> Option<Phrase> {
    let colors = mode.fixed_colors().unwrap_or(storage.settings.colors);
    Some(match (mode, storage.records.top_ten(mode, colors, None).first()) {
        (Mode::Journey, _) => {
            Phrase::new("stars-count").with("stars", lifetime.gold_stars as usize)
        }
        (_, None) => return None,
        (Mode::Ascent, Some(best)) => Phrase::floors(best.floors),
        (Mode::Classic | Mode::Zen, Some(best)) => {
            Phrase::new("a-move").with("points", best.merit().round() as u64)
        }
        (Mode::Timed | Mode::Daily | Mode::Puzzle, Some(best)) => Phrase::number(best.score),
    })
}

fn draw_form(
    mut commands: Commands,
    chart: Single<(Entity, Ref<FormOf>)>,
    storage: Res<Storage>,
    layout: Res<Layout>,
) {
    let (entity, form_of) = chart.into_inner();
    if !form_of.is_changed() && !layout.is_changed() {
        return;
    }
    let form = match form_of.0 {
        Subject::Mode(mode) => Form::of(&storage.records, mode),
        Subject::Accuracy => Form::of_accuracy(&storage),
    };
    // The invitation fits any size by itself, and its button may have the focus.
    if form.is_none() && !form_of.is_changed() {
        return;
    }
    commands.entity(entity).despawn_children().with_children(|chart| match (form, form_of.0) {
        (Some(form), subject) => {
            let top = if subject == Subject::Accuracy { 100.0 } else { 0.0 };
            spawn_chart(chart, subject.measure(), top, &form, &layout);
        }
        (None, Subject::Mode(mode)) => spawn_invitation(chart, mode),
        (None, Subject::Accuracy) => {
            chart.spawn(picture(Picture::Coach(Mood::Wistful), 110.0));
            chart.spawn((
                row().padding(16.0, 6.0),
                children![text("accuracy-none", TextStyle::DETAIL)],
            ));
        }
    });
}

/// In place of the chart of a mode that has no games yet.
fn spawn_invitation(chart: &mut ChildSpawnerCommands, mode: Mode) {
    let scene = Node { margin: UiRect::bottom(px(4)), ..row().share(1.0) };
    let words = Phrase::new(if mode.is_endless() { "form-none-endless" } else { "form-none" });
    let words = words.with("mode", Phrase::mode(mode)).with("moves", Record::FEWEST_ENDLESS_MOVES);
    let play = Phrase::new("play-mode").with("mode", Phrase::mode(mode));
    let shape = Node { flex_grow: 0.0, flex_basis: auto(), ..button_node().padding(14.0, 0.0) };
    chart.spawn((scene, children![covering(Picture::Card(mode), BorderRadius::top(px(10)))]));
    chart.spawn(row().gap(8.0).height(62.0).padding(10.0, 0.0)).with_children(|foot| {
        foot.spawn((text(words, TextStyle::SMALL.at_most(13.5)), Node::default().share(1.0)));
        let play = signed_button(Tool::Play, play, TextStyle::LABEL);
        opens(mode, &mut foot.spawn((play, shape, Look::Primary)));
    });
}
