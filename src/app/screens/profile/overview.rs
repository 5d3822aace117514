//! Lifetime figures, the best of each mode, and the chosen mode's form.

use bevy::prelude::*;
use bevy::ui_widgets::{ValueChange, observe};

use super::TabSystems;
use super::chart::spawn_chart;
use crate::app::art::{Icon, Mood, Picture, palette};
use crate::app::layout::Layout;
use crate::app::storage::Storage;
use crate::app::text::Phrase;
use crate::app::ui::{NodeExt, TextStyle, block, choice, column, option, picture, row, text};
use crate::awards::Medal;
use crate::profile::{Badge, Form, Lifetime};
use crate::rules::{self, Mode, Piece};
use crate::store::Record;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_form.in_set(TabSystems));
}

/// Holds the chart of this mode.
#[derive(Component)]
struct FormOf(Mode);

pub(super) fn spawn(In(sheet): In<Entity>, mut commands: Commands, storage: Res<Storage>) {
    let lifetime = Lifetime::of(&storage);
    let feats = lifetime.feats;
    let combinations: u64 = feats.combinations.into_iter().map(u64::from).sum();
    let badges =
        Badge::ALL.into_iter().filter(|badge| badge.grade(&storage.earned).is_some()).count();
    let figures = [
        figure(Picture::Icon(Icon::Trophy), Phrase::number(lifetime.games), "games-played"),
        figure(Picture::gem(rules::Color::Red), Phrase::number(feats.gems), "gems-cleared"),
        figure(
            Picture::Emblem(Badge::Chain),
            Phrase::verbatim(format!("×{}", feats.longest_chain)),
            "longest-chain",
        ),
        figure(
            Picture::Piece(Piece::Prism),
            Phrase::number(feats.specials_made()),
            "specials-made",
        ),
        figure(
            Picture::Emblem(Badge::Crossfire),
            Phrase::number(combinations),
            "combinations-made",
        ),
        figure(
            Picture::Medal(Medal::Gold),
            Phrase::share(badges as u64, Badge::ALL.len() as u64),
            "badges",
        ),
    ];
    let wrapping = Node { flex_wrap: FlexWrap::Wrap, ..row().gap(0.0).share(1.0) };
    let figures = (wrapping, Children::spawn(SpawnIter(figures.into_iter())));
    let mood = if lifetime.games == 0 { Mood::Calm } else { Mood::Pleased };
    let top = (row().gap(6.0), children![picture(Picture::Portrait(mood), 84.0), figures]);

    let latest = storage
        .records
        .latest_first()
        .find(|it| !it.is_too_short())
        .map(|it| it.mode)
        .unwrap_or_default();
    let tile = |mode| {
        option(mode, Phrase::mode(mode))
            .with_icon(Some(Picture::Mode(mode)))
            .with_figure(best(mode, &storage, &lifetime))
    };
    let choose =
        |change: On<ValueChange<Mode>>, mut chart: Single<&mut FormOf>| chart.0 = change.value;
    let bests =
        (row().gap(4.0), choice("bests", Mode::ALL.map(tile).into(), latest), observe(choose));
    let bests = (
        Node { align_self: AlignSelf::Stretch, ..column().gap(2.0) },
        children![text("bests", TextStyle::CAPTION), bests],
    );
    let chart = Node {
        align_self: AlignSelf::Stretch,
        flex_grow: 1.0,
        ..column().gap(2.0).padding(10.0, 6.0)
    };
    let chart = (FormOf(latest), block(palette::SHADE.with_alpha(0.8), 12.0, chart));
    commands.entity(sheet).insert(children![top, bests, chart]);
}

fn figure(shown: Picture, value: Phrase, caption: &'static str) -> impl Bundle {
    let words = Node { align_items: AlignItems::Start, ..column().gap(0.0) };
    let line = |phrase, style| (text(phrase, style), TextLayout::no_wrap());
    (
        Node {
            justify_content: JustifyContent::Start,
            width: percent(100.0 / 3.0),
            ..row().gap(4.0).height(48.0)
        },
        children![
            picture(shown, 34.0),
            (
                words,
                children![
                    line(value, TextStyle::HEADING.at_most(20.0)),
                    line(caption.into(), TextStyle::SMALL.at_most(13.0))
                ]
            ),
        ],
    )
}

/// Where the colours can be chosen, it is the best with the count that is chosen now.
fn best(mode: Mode, storage: &Storage, lifetime: &Lifetime) -> Phrase {
    let colors = mode.fixed_colors().unwrap_or(storage.settings.colors);
    match (mode, storage.records.top_ten(mode, colors, None).first()) {
        (Mode::Journey, _) => {
            Phrase::new("stars-count").with("stars", lifetime.gold_stars as usize)
        }
        (_, None) => Phrase::verbatim("–"),
        (Mode::Ascent, Some(best)) => Phrase::floors(best.floors),
        (Mode::Classic | Mode::Zen, Some(best)) => {
            Phrase::new("a-move").with("points", format!("{:.0}", best.merit()))
        }
        (Mode::Timed | Mode::Daily, Some(best)) => Phrase::number(best.score),
    }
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
    let mode = form_of.0;
    commands.entity(entity).despawn_children().with_children(|chart| {
        match Form::of(&storage.records, mode) {
            Some(form) => spawn_chart(chart, mode, &form, 0.8 * layout.spare_height()),
            None => {
                chart.spawn(picture(Picture::Mode(mode), 72.0));
                let words =
                    Phrase::new(if mode.is_endless() { "form-none-endless" } else { "form-none" });
                let words = words
                    .with("mode", Phrase::mode(mode))
                    .with("moves", Record::FEWEST_ENDLESS_MOVES);
                chart.spawn(text(words, TextStyle::BODY));
            }
        }
    });
}
