//! The numbers and switches of a level, each of which is turned up or down by steps.

use std::ops::RangeInclusive;

use crate::rules::{Color, ColorCount, Fuse, Guardian, Level, Setup, Stars, Weapon};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dial {
    Moves,
    Colors,
    /// From here to `Collect` they are goals, and 0 asks for nothing.
    Guardian,
    Moss,
    Fuses,
    Frost,
    Stones,
    Shackles,
    Keys,
    Score,
    Collect(Color),
    GuardianHits,
    GuardianEvery,
    GuardianTargets,
    /// Its place in [`Weapon::ALL`].
    Weapon,
    FuseLength,
    /// With 0 for both, any win earns three.
    TwoStars,
    ThreeStars,
}

const MOST_POINTS: u64 = 1_000_000;
const MOST_TO_COLLECT: u64 = 995;
const MOST_KEYS_OR_FUSES: u64 = 99;

impl Dial {
    /// Those that mean something on the board of `setup`. A puzzle has none.
    pub fn all_for(setup: &Setup) -> Vec<Self> {
        let (grid, Some(level)) = (&setup.board.grid, &setup.level) else { return Vec::new() };
        let has_guardian = level.guardian.is_some();
        let throws_fuses = level.guardian.is_some_and(|it| it.weapon == Weapon::Fuses);
        // A goal that a file set stays in reach, whatever the board lacks.
        let goal = |dial: Self, is_served: bool| (dial, is_served || dial.get(setup) > 0);
        let before = [
            (Self::Moves, true),
            (Self::Colors, true),
            goal(Self::Guardian, has_guardian),
            (Self::GuardianHits, has_guardian),
            (Self::Weapon, has_guardian),
            (Self::GuardianEvery, has_guardian),
            (Self::GuardianTargets, has_guardian),
            goal(Self::Moss, !grid.moss.is_empty()),
            goal(Self::Fuses, !grid.fuses.cells().is_empty()),
            (Self::FuseLength, throws_fuses || level.goals.fuses > 0),
            goal(Self::Frost, !grid.frost.is_empty()),
            goal(Self::Stones, !grid.stones().is_empty()),
            goal(Self::Shackles, !grid.shackled.is_empty()),
            goal(Self::Keys, !grid.keys().is_empty()),
            (Self::Score, true),
        ];
        let collect = Color::ALL.map(|it| goal(Self::Collect(it), setup.colors.includes(it)));
        let stars = [(Self::TwoStars, true), (Self::ThreeStars, true)];
        let all = before.into_iter().chain(collect).chain(stars);
        all.filter_map(|(dial, applies)| applies.then_some(dial)).collect()
    }

    pub fn range(self) -> RangeInclusive<u64> {
        let widened =
            |range: RangeInclusive<u8>| u64::from(*range.start())..=u64::from(*range.end());
        match self {
            Self::Moves => 1..=Level::MAX_MOVES.into(),
            Self::Colors => widened(ColorCount::RANGE),
            Self::Guardian | Self::Moss | Self::Frost | Self::Stones | Self::Shackles => 0..=1,
            Self::Fuses | Self::Keys => 0..=MOST_KEYS_OR_FUSES,
            Self::Score | Self::TwoStars | Self::ThreeStars => 0..=MOST_POINTS,
            Self::Collect(_) => 0..=MOST_TO_COLLECT,
            Self::GuardianHits => widened(Guardian::HITS),
            Self::GuardianEvery => widened(Guardian::EVERY),
            Self::GuardianTargets => widened(Guardian::TARGETS),
            Self::Weapon => 0..=Weapon::ALL.len() as u64 - 1,
            Self::FuseLength => widened(Fuse::LENGTHS),
        }
    }

    pub fn is_switch(self) -> bool {
        self.range() == (0..=1)
    }

    /// Its value after one step up, or down.
    pub fn turned(self, setup: &Setup, is_up: bool) -> u64 {
        let step = match self {
            Self::TwoStars | Self::ThreeStars => 1000,
            Self::Score => 500,
            Self::Collect(_) => 5,
            _ => 1,
        };
        let value = self.get(setup);
        let steps = if is_up { value / step + 1 } else { value.div_ceil(step).saturating_sub(1) };
        (steps * step).clamp(*self.range().start(), value.max(*self.range().end()))
    }

    pub fn get(self, setup: &Setup) -> u64 {
        let Some(level) = &setup.level else { return 0 };
        let (goals, guardian) = (level.goals, level.guardian.unwrap_or_default());
        match self {
            Self::Moves => level.move_limit.into(),
            Self::Colors => setup.colors.get().into(),
            Self::Guardian => goals.guardian.into(),
            Self::Moss => goals.moss.into(),
            Self::Fuses => goals.fuses.into(),
            Self::Frost => goals.frost.into(),
            Self::Stones => goals.stones.into(),
            Self::Shackles => goals.shackles.into(),
            Self::Keys => goals.keys.into(),
            Self::Score => goals.score,
            Self::Collect(color) => goals.collect[color.index()].into(),
            Self::GuardianHits => guardian.hits.into(),
            Self::GuardianEvery => guardian.every.into(),
            Self::GuardianTargets => guardian.targets.into(),
            Self::Weapon => guardian.weapon as u64,
            Self::FuseLength => level.fuse_length.into(),
            Self::TwoStars => level.stars.map_or(0, |it| it.two),
            Self::ThreeStars => level.stars.map_or(0, |it| it.three),
        }
    }

    /// `value` must be within its range.
    pub(super) fn set(self, setup: &mut Setup, value: u64) {
        let Some(level) = &mut setup.level else { return };
        let (goals, mut guardian) = (&mut level.goals, level.guardian.unwrap_or_default());
        let mut stars = level.stars.unwrap_or(Stars { two: 0, three: 0 });
        match self {
            Self::Moves => level.move_limit = value as u32,
            Self::Colors => setup.colors = (value as i64).try_into().unwrap_or(setup.colors),
            Self::Guardian => goals.guardian = value > 0,
            Self::Moss => goals.moss = value > 0,
            Self::Fuses => goals.fuses = value as u32,
            Self::Frost => goals.frost = value > 0,
            Self::Stones => goals.stones = value > 0,
            Self::Shackles => goals.shackles = value > 0,
            Self::Keys => goals.keys = value as u32,
            Self::Score => goals.score = value,
            Self::Collect(color) => goals.collect[color.index()] = value as u32,
            Self::GuardianHits => guardian.hits = value as u8,
            Self::GuardianEvery => guardian.every = value as u8,
            Self::GuardianTargets => guardian.targets = value as u8,
            Self::Weapon => guardian.weapon = Weapon::ALL[value as usize % Weapon::ALL.len()],
            Self::FuseLength => level.fuse_length = value as u8,
            // Each pushes the other along, so that they stay in order.
            Self::TwoStars => stars = Stars { two: value, three: stars.three.max(value) },
            Self::ThreeStars => stars = Stars { two: stars.two.min(value), three: value },
        }
        level.guardian = level.guardian.and(Some(guardian));
        level.stars = Some(stars).filter(|stars| stars.three > 0);
    }
}
