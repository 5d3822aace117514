//! Playing allocates nothing, and reading a file little more than its size.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use gemfall::{Bot, GameFile};

thread_local! {
    static ALLOCATIONS: Cell<u64> = const { Cell::new(0) };
    /// Bytes. It is signed, as a thread can free what another allocated.
    static HELD: Cell<isize> = const { Cell::new(0) };
    static MOST_HELD: Cell<isize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        HELD.set(HELD.get() + layout.size() as isize);
        MOST_HELD.set(MOST_HELD.get().max(HELD.get()));
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.set(HELD.get() - layout.size() as isize);
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn no_move_allocates_in_any_mode_or_for_any_bot() {
    for text in ["", "colors = 7", "mode = 'zen'", "level = 1", "level = 60"] {
        for (bot, moves) in [(Bot::Random, 20_000), (Bot::Greedy, 2000), (Bot::Search, 5)] {
            let at_first = ALLOCATIONS.get();
            let mut game = text.parse::<GameFile>().unwrap().game();
            let before = ALLOCATIONS.get();
            assert!(before > at_first, "the counter does not count");
            for _ in 0..moves {
                let Some(swap) = bot.choose(&game, 0) else { break };
                game.play(swap).unwrap();
            }
            assert_eq!(ALLOCATIONS.get(), before, "{bot:?} on `{text}`");
        }
    }
}

#[test]
fn a_large_file_of_any_shape_is_read_or_refused_in_a_few_times_its_size() {
    const SIZE: usize = 2 << 20;
    let long_game = format!("moves = [{}]", "\n  'a1-a2', #\n".repeat(SIZE / 16));
    for (start, middle, end, opens, most_times) in [
        ("", "\n", "", true, 1),
        ("", " \r\n", "", true, 3),
        ("", "#\n", "", true, 1),
        ("moves = [", "\n", "]", true, 1),
        (&long_game, "\n", "", true, 4),
        ("stars = [", "{a.b.c.d.e.f.g=1},", "]", false, 3),
        ("moves = ", "[", "", false, 1),
        ("a", ".a", "=1", false, 1),
        ("", "a=1\n", "", false, 1),
        ("", "[[goals]]\n", "", false, 3),
        // The parser reserves seven times the length of a string, which it never touches.
        ("level = 1\nname = '", "a ", "'", false, 9),
    ] {
        let filling = middle.repeat((SIZE - start.len() - end.len()) / middle.len());
        let text = [start, &filling, end].concat();
        let before = HELD.get();
        MOST_HELD.set(before);
        assert_eq!(text.parse::<GameFile>().is_ok(), opens, "{start:.20}{middle}");
        let taken = (MOST_HELD.get() - before) as usize;
        assert!(taken < most_times * SIZE, "{start:.20}{middle} took {taken} bytes");
    }
}
