//! The sound effects: which there are, and how loud each is.

mod board;
mod clock;
mod fanfares;
mod interface;
mod obstacles;
mod pairings;
mod palette;
mod rewards;
mod specials;
mod steps;

use super::clip::Clip;
use crate::rules::Pairing;
use steps::between;

// Peaks of whole effects. The more often one is heard, the quieter it is.
const FAINT: f32 = 0.1;
const QUIET: f32 = 0.15;
const MODERATE: f32 = 0.28;
const CLEAR: f32 = 0.4;
const LOUD: f32 = 0.55;
const MIGHTY: f32 = 0.65;
const GREATEST: f32 = 0.8;

/// Something that happens in the game and makes a sound.
///
/// A number outside its range counts as the nearest one inside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effect {
    /// A button is pressed.
    Click,
    /// A gem is picked.
    Select,
    /// Two gems trade places.
    Swap,
    /// A swap made no match and is undone.
    Revert,
    /// Falling gems come to rest.
    Land,
    /// The board has settled after a move, for those who cannot see that.
    Settled,
    /// Gems clear at this step of a chain, from 1 to 10.
    Match(u8),
    /// The board is shuffled.
    Shuffle,
    /// Frost cracks.
    Frost,
    /// A stone crumbles.
    Stone,
    /// A shackle breaks.
    Shackle,
    /// A key is collected.
    Key,
    /// Moss is torn away.
    MossCleared,
    /// Moss spreads.
    MossGrows,
    /// A fuse is lit.
    FuseLit,
    /// A fuse burns down, with three moves or fewer left.
    FuseTick,
    /// A fuse is put out.
    FuseOut,
    /// A fuse runs out, which loses the level.
    FuseBlows,
    /// The conveyors move on.
    Conveyor,
    /// A guardian is hit.
    GuardianHit,
    /// A guardian strikes back.
    GuardianStrikes,
    /// A guardian is beaten.
    GuardianFalls,
    /// A match leaves a special gem.
    SpecialMade,
    /// A single special winds up, for 0.12 s.
    Spark,
    /// A blaster fires.
    Blaster,
    /// A bomb explodes.
    Bomb,
    /// A prism goes off.
    Prism,
    /// A pairing builds up, for [`Pairing::wind_up`].
    Charge(Pairing),
    /// A pairing goes off.
    Strike(Pairing),
    /// A move is praised, at a tier from 1 to 5.
    Praise(u8),
    /// A gem lands on its goal, at a step from 0 to 7.
    Collect(u8),
    /// A goal is complete.
    GoalMet,
    /// A score counts up by one notch.
    Count,
    /// A star is awarded, from 1 to 3.
    Star(u8),
    /// A spare move flies to the board.
    FinaleShot,
    /// A firework bursts.
    Firework,
    /// A level begins.
    LevelStart,
    /// A new stage is reached.
    StageUp,
    /// A charm acts.
    Charm,
    /// A charm is picked.
    CharmPicked,
    /// A badge or a prize is earned.
    Badge,
    /// A record is broken.
    Record,
    /// The game is won.
    Win,
    /// The game is lost.
    Loss,
    /// A game that is neither won nor lost ends.
    Finish,
    /// A chapter's last level is won.
    ChapterEnd,
    /// The last level of all is won.
    JourneyEnd,
    /// The traveller takes a step on the map.
    Footstep,
    /// A level opens.
    Unlock,
    /// A level that is still shut is tried.
    Locked,
    /// The level editor's brush paints a cell.
    Paint,
    /// This many seconds are left, from 10 to 1.
    Countdown(u8),
    /// The clock runs out.
    TimeUp,
}

impl Effect {
    /// Every effect that sounds different, with those of ordinary play first.
    pub fn all() -> impl Iterator<Item = Self> {
        use Effect::*;
        [Click, Select, Swap, Revert, Land]
            .into_iter()
            .chain(board::CHAIN_STEPS.map(Match))
            .chain([LevelStart, SpecialMade, Spark, Blaster, Bomb, Prism])
            .chain([Shuffle, Frost, Stone, Shackle, Key, GoalMet])
            .chain([MossCleared, MossGrows, FuseLit, FuseTick, FuseOut, FuseBlows])
            .chain([Conveyor, GuardianHit, GuardianStrikes, GuardianFalls])
            .chain(rewards::COLLECT_STEPS.map(Collect))
            .chain(rewards::PRAISE_TIERS.map(Praise))
            .chain(Pairing::ALL.map(Charge))
            .chain(Pairing::ALL.map(Strike))
            .chain(clock::SECONDS_LEFT.map(Countdown))
            .chain(rewards::STARS.map(Star))
            .chain([TimeUp, Count, FinaleShot, Firework, Footstep, Unlock, Locked, Paint])
            .chain([Charm, CharmPicked, Badge, Settled])
            .chain([StageUp, Record, Win, Loss, Finish, ChapterEnd, JourneyEnd])
    }

    /// Synthesises the effect, already at its level in the mix.
    pub fn render(self) -> Vec<f32> {
        let (clip, peak) = self.clip_and_peak();
        clip.peaking_at(peak).samples
    }

    fn clip_and_peak(self) -> (Clip, f32) {
        match self {
            Self::Click => (interface::click(), FAINT),
            Self::Select => (board::select(), FAINT),
            Self::Swap => (board::swap(), QUIET),
            Self::Revert => (board::revert(), MODERATE),
            Self::Land => (board::land(), QUIET),
            Self::Settled => (board::settled(), QUIET),
            Self::Match(step) => (board::matched(step), CLEAR),
            Self::Shuffle => (board::shuffle(), MODERATE),
            Self::Frost => (obstacles::frost(), MODERATE),
            Self::Stone => (obstacles::stone(), MODERATE),
            Self::Shackle => (obstacles::shackle(), MODERATE),
            Self::Key => (obstacles::key(), CLEAR),
            Self::MossCleared => (obstacles::moss_cleared(), MODERATE),
            Self::MossGrows => (obstacles::moss_grows(), MODERATE),
            Self::FuseLit => (obstacles::fuse_lit(), MODERATE),
            Self::FuseTick => (obstacles::fuse_tick(), MODERATE),
            Self::FuseOut => (obstacles::fuse_out(), CLEAR),
            Self::FuseBlows => (obstacles::fuse_blows(), MIGHTY),
            Self::Conveyor => (obstacles::conveyor(), QUIET),
            Self::GuardianHit => (obstacles::guardian_hit(), CLEAR),
            Self::GuardianStrikes => (obstacles::guardian_strikes(), CLEAR),
            Self::GuardianFalls => (obstacles::guardian_falls(), MIGHTY),
            Self::SpecialMade => (specials::made(), CLEAR),
            Self::Spark => (specials::spark(), QUIET),
            Self::Blaster => (specials::blaster(), CLEAR),
            Self::Bomb => (specials::bomb(), LOUD),
            Self::Prism => (specials::prism(), LOUD),
            Self::Charge(Pairing::TwoPrisms) => (Pairing::TwoPrisms.charge(), LOUD),
            Self::Charge(pairing) => (pairing.charge(), CLEAR),
            Self::Strike(Pairing::TwoPrisms) => (Pairing::TwoPrisms.strike(), GREATEST),
            Self::Strike(pairing @ (Pairing::Cross | Pairing::PrismGem)) => {
                (pairing.strike(), LOUD)
            }
            Self::Strike(pairing) => (pairing.strike(), MIGHTY),
            Self::Praise(tier) => (
                rewards::praise(tier),
                between(MODERATE, MIGHTY, rewards::PRAISE_TIERS.share(tier)),
            ),
            Self::Collect(step) => (rewards::collect(step), QUIET),
            Self::GoalMet => (rewards::goal_met(), CLEAR),
            Self::Count => (interface::count(), FAINT),
            Self::Star(star) => {
                (rewards::star(star), between(CLEAR, LOUD, rewards::STARS.share(star)))
            }
            Self::FinaleShot => (rewards::finale_shot(), QUIET),
            Self::Firework => (rewards::firework(), CLEAR),
            Self::LevelStart => (fanfares::level_start(), MODERATE),
            Self::StageUp => (fanfares::stage_up(), LOUD),
            Self::Charm => (rewards::charm(), QUIET),
            Self::CharmPicked => (rewards::charm_picked(), CLEAR),
            Self::Badge => (rewards::badge(), CLEAR),
            Self::Record => (fanfares::record(), LOUD),
            Self::Win => (fanfares::win(), LOUD),
            Self::Loss => (fanfares::loss(), CLEAR),
            Self::Finish => (fanfares::finish(), CLEAR),
            Self::ChapterEnd => (fanfares::chapter_end(), MIGHTY),
            Self::JourneyEnd => (fanfares::journey_end(), MIGHTY),
            Self::Footstep => (interface::footstep(), QUIET),
            Self::Unlock => (interface::unlock(), CLEAR),
            Self::Locked => (interface::locked(), MODERATE),
            Self::Paint => (interface::paint(), FAINT),
            Self::Countdown(left) => {
                (clock::countdown(left), between(LOUD, MODERATE, clock::SECONDS_LEFT.share(left)))
            }
            Self::TimeUp => (clock::time_up(), LOUD),
        }
    }
}
