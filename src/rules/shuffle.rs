//! Rearranges a stuck board into one with no run and a legal move.

use arrayvec::ArrayVec;

use super::deal::{TRIES, fill};
use super::{Cell, Cells, ColorCount, Dice, Grid, Hop, Piece};

/// How often to try with the very same gems before plain ones may change colour.
const FAITHFUL_TRIES: u32 = 100;

/// Where each gem went.
pub(crate) type Hops = ArrayVec<Hop, { Cell::COUNT }>;

#[derive(Clone, Copy)]
struct Lifted {
    from: Cell,
    piece: Piece,
}

/// Shuffles the loose gems; stones, keys and shackled gems stay. If nothing frees the board, it is
/// left as it was.
pub(super) fn shuffle(grid: &mut Grid, colors: ColorCount, dice: &mut Dice) -> Option<Hops> {
    let loose = grid.swappable() - grid.keys();
    (0..FAITHFUL_TRIES + TRIES).find_map(|attempt| {
        let (mut shuffled, hops) = rearrange(grid, loose, attempt >= FAITHFUL_TRIES, dice)?;
        shuffled = fill(shuffled, loose - shuffled.occupied(), colors, dice)?;
        (!shuffled.legal_moves(colors).is_empty()).then(|| {
            shuffled.fuses.follow(hops.iter().copied());
            *grid = shuffled;
            hops
        })
    })
}

/// Lays the gems out in a random order, passing over any that would make a run until it fits.
/// With `recolor`, plain gems leave their new cells blank.
fn rearrange(grid: &Grid, loose: Cells, recolor: bool, dice: &mut Dice) -> Option<(Grid, Hops)> {
    let lift = |from| Some(Lifted { from, piece: grid.piece(from)? });
    let mut hand: ArrayVec<_, { Cell::COUNT }> = loose.iter().filter_map(lift).collect();
    dice.shuffle(&mut hand);

    let mut shuffled = *grid;
    shuffled.remove(loose);
    let mut hops = Hops::new();
    let stays_blank = |piece| recolor && matches!(piece, Piece::Gem(_));
    for to in loose.iter() {
        let fits = |&Lifted { piece, .. }: &Lifted| {
            stays_blank(piece) || piece.color().is_none_or(|color| !shuffled.would_run(to, color))
        };
        let Lifted { from, piece } = hand.remove(hand.iter().position(fits)?);
        if !stays_blank(piece) {
            shuffled.place(to, piece);
        }
        hops.push(Hop { from, to });
    }
    Some((shuffled, hops))
}
