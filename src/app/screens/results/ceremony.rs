//! The count of a result: the score climbs, each star lands as it is passed, and a record is
//! celebrated at the top. A press skips to the end, and a result has its ceremony only once.

use bevy::prelude::*;

use super::verdict::Verdict;
use crate::app::animation::{Progress, ProgressLens};
use crate::app::art::{Art, Icon, Lettering, Picture, palette};
use crate::app::audio::{Effect, Sound};
use crate::app::layout::Layout;
use crate::app::particles::{confetti_cannons, confetti_shower, firework, impact, sparks};
use crate::app::screens::ribbon::Headline;
use crate::app::screens::star_bar::StarBar;
use crate::app::session::{Ending, Outcome, Session};
use crate::app::state::FrameSystems;
use crate::app::text::Phrase;
use crate::app::tweens::{PlayTween, Skippable, Timing};
use crate::app::ui::{
    AccessibleName, Flourishes, LocalizedText, Spoken, UNITS_PER_CELL, rays, star_icon,
};
use crate::awards::Medals;
use crate::rules::{Stars, Status};
use crate::store::GameId;

/// The wait for the screen to arrive, and the count from one star to the next.
const OPENING_SECONDS: f32 = 0.35;
const SECONDS_PER_LEG: f32 = 0.6;
const TICKS_PER_LEG: f32 = 9.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (begin, count, reveal, give_verdict, award, speak).chain().in_set(FrameSystems::Screens),
    );
}

/// On the screen's root.
#[derive(Component)]
#[require(Progress, Skippable)]
pub(super) struct Ceremony {
    /// `None` for an old game, which has had its ceremony.
    game: Option<Occasion>,
    /// The scores between which it counts, from 0 to the final one. A star lands at each but the
    /// last.
    marks: Vec<u64>,
    stars: u8,
    is_assisted: bool,
    is_record: bool,
    is_summit: bool,
    headline: Phrase,
    medals: Option<Medals>,
    /// How many legs it had counted by the last frame, once it has begun.
    counted: Option<f32>,
    is_silent: bool,
}

/// A game that is ended, played on and ended again has two.
#[derive(Clone, Copy, PartialEq)]
struct Occasion {
    game: GameId,
    moves: u32,
}

#[derive(Component)]
pub(super) struct CountedScore;

/// Counted from 0.
#[derive(Component)]
pub(super) struct BigStar(pub u8);

/// Over the score of a game that has no stars. It turns into what the game has won.
#[derive(Component)]
pub(super) struct Emblem;

/// Behind the result, where fireworks hide no word.
#[derive(Component)]
pub(super) struct Backstage;

/// Hidden until the count is over, since it would give the end away.
#[derive(Component)]
pub(super) struct AfterCount;

/// Shown at the end of a level's count, if that is its best.
#[derive(Component)]
pub(super) struct RecordStamp;

impl Ceremony {
    pub fn new(
        session: &Session,
        Outcome { game, record, ending }: &Outcome,
        verdict: &Verdict,
    ) -> Self {
        let (score, won) = (game.score(), session.level().filter(|_| game.status() == Status::Won));
        let passed =
            won.and_then(|level| level.stars).into_iter().flat_map(|it| [it.two, it.three]);
        let marks = match won {
            Some(_) => {
                [0].into_iter().chain(passed.filter(|&it| it <= score)).chain([score]).collect()
            }
            None => vec![0, score / 2, score],
        };
        let is_new = *ending != Ending::Revisited && verdict.closeness.is_none();
        Self {
            game: is_new.then_some(Occasion { game: record.id, moves: record.moves }),
            marks,
            stars: won.map_or(0, |level| level.stars_for(score)),
            is_assisted: session.save.earns_silver_stars(),
            is_record: verdict.is_record,
            is_summit: game.run().is_some() && game.status() == Status::Won,
            headline: verdict.headline.clone(),
            medals: session.medals,
            counted: None,
            is_silent: false,
        }
    }

    /// It has no score to count, so the stars alone take their turns.
    pub fn of_puzzle(Outcome { record, .. }: &Outcome, stars: u8, headline: Phrase) -> Self {
        Self {
            game: (stars > 0).then_some(Occasion { game: record.id, moves: record.moves }),
            marks: vec![0; usize::from(stars).max(2)],
            stars,
            is_assisted: false,
            is_record: false,
            is_summit: false,
            headline,
            medals: None,
            counted: None,
            is_silent: false,
        }
    }

    fn legs(&self) -> f32 {
        (self.marks.len() - 1) as f32
    }

    fn is_over(&self) -> bool {
        self.counted == Some(self.legs())
    }

    fn score_after(&self, legs: f32) -> u64 {
        let mark = |index: usize| self.marks[index.min(self.marks.len() - 1)];
        let (from, to) = (mark(legs as usize), mark(legs as usize + 1));
        from + (to.saturating_sub(from) as f64 * f64::from(legs.fract())) as u64
    }
}

fn begin(
    mut commands: Commands,
    ceremony: Single<(Entity, &mut Ceremony, &mut Progress), Added<Ceremony>>,
    mut last: Local<Option<Occasion>>,
) {
    let (root, mut ceremony, mut progress) = ceremony.into_inner();
    if ceremony.game.is_none_or(|game| last.replace(game) == Some(game)) {
        (ceremony.is_silent, progress.0) = (true, Some(1.0));
    } else {
        let timing = Timing::after(OPENING_SECONDS, SECONDS_PER_LEG * ceremony.legs());
        commands.entity(root).play(timing.tween(EaseFunction::Linear, ProgressLens));
    }
}

fn count(
    mut flourishes: Flourishes,
    ceremony: Single<(&mut Ceremony, &Progress), Changed<Progress>>,
    mut score: Query<(Entity, &mut LocalizedText), With<CountedScore>>,
    mut stars: Query<(Entity, &BigStar, &mut Art, &ChildOf)>,
    layout: Res<Layout>,
    mut bar: Query<&mut StarBar>,
    backstage: Single<Entity, With<Backstage>>,
    stamp: Query<Entity, With<RecordStamp>>,
) {
    let (mut ceremony, progress) = ceremony.into_inner();
    let Some(legs) = progress.0.map(|it| it * ceremony.legs()) else { return };
    let before = ceremony.counted.replace(legs).unwrap_or(-1.0);
    let passes = |leg: f32| before < leg && leg <= legs;
    let Ceremony { is_assisted, is_silent, .. } = *ceremony;
    let shown = ceremony.score_after(legs);
    score.iter_mut().for_each(|(_, mut words)| words.0 = Phrase::number(shown));
    bar.iter_mut()
        .for_each(|mut bar| *bar = StarBar { score: shown, is_won: true, is_assisted, ..*bar });

    for (entity, &BigStar(place), mut art, slot) in &mut stars {
        if place < ceremony.stars && passes(f32::from(place).min(ceremony.legs())) {
            art.picture = star_icon(true, is_assisted);
            let halo = rays(190.0, palette::SUNLIGHT);
            flourishes.commands.spawn((halo, ChildOf(slot.parent()))).insert(ZIndex(-2));
            if !is_silent {
                flourishes.scatter(entity, impact(0.12));
                flourishes.enter(entity, 2.3, EaseFunction::BounceOut, Timing::now(0.4));
                flourishes.scatter(
                    entity,
                    sparks(Vec2::ZERO, palette::GOLD, 14, 1.8, Timing::after(0.12, 0.6)),
                );
                flourishes.commands.trigger(Sound(Effect::Star(place + 1)));
            }
        }
    }
    if passes(ceremony.legs()) {
        for stamp in stamp.iter().filter(|_| ceremony.is_record) {
            flourishes.commands.entity(stamp).insert(Visibility::Inherited);
            flourishes.enter(stamp, 2.5, EaseFunction::BounceOut, Timing::now(0.45));
        }
        if !is_silent {
            score.iter().for_each(|(entity, _)| flourishes.pop(entity, 1.3));
            // All three stars go off once more, one after another.
            for (star, BigStar(place), ..) in stars.iter().filter(|_| ceremony.stars == Stars::MOST)
            {
                flourishes.scatter(star, impact(0.25 * f32::from(*place + 1)));
            }
            celebrate(&mut flourishes, *backstage, &ceremony, layout.size());
        }
    } else if !score.is_empty()
        && (before * TICKS_PER_LEG).floor() != (legs * TICKS_PER_LEG).floor()
    {
        flourishes.commands.trigger(Sound(Effect::Count));
    }
}

fn reveal(ceremony: Single<&Ceremony>, mut lines: Query<&mut Visibility, With<AfterCount>>) {
    let due = if ceremony.is_over() { Visibility::Inherited } else { Visibility::Hidden };
    lines.iter_mut().for_each(|mut line| _ = line.set_if_neq(due));
}

fn give_verdict(
    mut flourishes: Flourishes,
    ceremony: Single<&Ceremony>,
    headline: Single<(Entity, &mut Lettering, &mut AccessibleName), With<Headline>>,
) {
    let (entity, mut words, mut name) = headline.into_inner();
    if ceremony.is_over() && name.set_if_neq(AccessibleName(ceremony.headline.clone())) {
        words.phrase = ceremony.headline.clone();
        if !ceremony.is_silent {
            flourishes.enter(entity, 1.5, EaseFunction::BounceOut, Timing::now(0.5));
        }
    }
}

/// A screen reader gets the result once it is whole.
fn speak(
    mut commands: Commands,
    ceremony: Single<(&Ceremony, &Children)>,
    spoken: Query<(), With<Spoken>>,
) {
    for &part in ceremony.1.into_iter().filter(|&&it| ceremony.0.is_over() && !spoken.contains(it))
    {
        commands.entity(part).try_insert(Spoken::Always);
    }
}

/// Each medal as the count passes it, or else a record's trophy at the end.
fn award(
    mut flourishes: Flourishes,
    ceremony: Single<&Ceremony>,
    emblem: Single<(Entity, &mut Art), With<Emblem>>,
) {
    let score = ceremony.score_after(ceremony.counted.unwrap_or(0.0));
    let medal = ceremony.medals.and_then(|it| it.won(score)).map(Picture::Medal);
    let trophy = (ceremony.is_record && ceremony.is_over()).then_some(Picture::Icon(Icon::Trophy));
    let ((entity, art), Some(won)) = (emblem.into_inner(), medal.or(trophy)) else { return };
    if art.map_unchanged(|it| &mut it.picture).set_if_neq(won) && !ceremony.is_silent {
        flourishes.enter(entity, 1.5, EaseFunction::BounceOut, Timing::now(0.4));
        flourishes.scatter(entity, impact(0.12));
    }
}

/// More stars throw more confetti and fireworks, and a record the most. `window` is in units.
fn celebrate(flourishes: &mut Flourishes, backstage: Entity, ceremony: &Ceremony, window: Vec2) {
    const FIREWORKS: [[f32; 2]; 8] = [
        [-5.0, 2.6],
        [5.0, 2.9],
        [5.2, -0.8],
        [-5.6, 0.6],
        [-4.6, 3.6],
        [4.7, 1.2],
        [-5.2, 2.0],
        [5.6, 3.3],
    ];
    let joy = usize::from(if ceremony.is_record || ceremony.is_summit {
        Stars::MOST + 1
    } else {
        ceremony.stars
    });
    let sky = Rect::from_center_size(Vec2::ZERO, window / UNITS_PER_CELL).inflate(0.4);
    flourishes.scatter(
        backstage,
        confetti_cannons(Vec2::ZERO, 5 * joy).chain(confetti_shower(sky, 26 * joy)),
    );
    for (index, place) in (0u8..).zip(FIREWORKS).take(2 * joy) {
        flourishes.scatter(backstage, firework(place.into(), 0.3 * f32::from(index)));
    }
    if ceremony.is_summit {
        flourishes.commands.trigger(Sound(Effect::ChapterEnd));
    } else if ceremony.is_record {
        flourishes.commands.trigger(Sound(Effect::Record));
    }
}
