//! Expectimax over any kind of board, deepened until a budget of work is spent.
//!
//! A good guess rarely ranks the best move far down, so only moves that come close to the leader
//! are looked into. That buys two or three more plies than a full search for the same work.

use super::packed::map_four;

/// A kind of board that can be searched.
pub trait Space {
    /// The board, cheap to copy.
    type Board: Copy;
    /// What one guess costs, in guesses of the 4x4 network.
    const WORK: u32;
    /// How many times rougher a guess is than the 4x4 network's. It widens the margins.
    const DOUBT: f32 = 1.0;
    /// What a sound board is worth. A guess at a board in trouble is small but no more exact, so
    /// the margins never shrink below their share of this.
    const SOUND: f32 = 0.0;

    /// The board after each direction, before its new tile, and what the move earns.
    fn moves(&self, board: Self::Board) -> [Option<(Self::Board, f32)>; 4];
    /// What a board that waits for its new tile is worth, without search. Dead boards are worth 0.
    fn guess(&self, board: Self::Board) -> f32;
    /// The board with a new 2 and with a new 4, for each cell that is worth trying.
    fn spawns(&self, board: Self::Board) -> impl Iterator<Item = [Self::Board; 2]>;
    /// A number that tells boards apart.
    fn key(board: Self::Board) -> u64;
}

/// How hard to look.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// No deeper pass begins once this much work is done.
    pub work: u32,
    /// The share of the leader's value that a move may lack and still be looked into.
    pub margin: f32,
    /// The same for the four moves that the player chooses between.
    pub first_margin: f32,
    /// Whether the player's four moves may be left behind on their guess alone, before any search.
    pub hasty: bool,
}

/// No search looks more moves ahead than this.
const DEEPEST: u8 = 24;

/// What is known of one board: its guess, and its value at the depth that it was searched to.
#[derive(Clone, Copy, Default)]
struct Seen {
    key: u64,
    guess: f32,
    value: f32,
    search: u32,
    depth: u8,
}

/// The transposition table. Entries count only for the search that wrote them, so an answer never
/// depends on what was asked before.
pub struct Memory {
    seen: Vec<Seen>,
    search: u32,
}

impl Memory {
    /// A table with room for the boards that this effort reaches.
    pub fn new(effort: Effort) -> Memory {
        let entries = (effort.work as usize * 4).next_power_of_two().max(1024);
        Memory { seen: vec![Seen::default(); entries], search: 0 }
    }

    fn forget(&mut self) {
        if self.search == u32::MAX {
            self.seen.fill(Seen::default());
            self.search = 0;
        }
        self.search += 1;
    }

    #[inline(always)]
    fn entry(&mut self, key: u64) -> &mut Seen {
        let place = (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40) as usize;
        let mask = self.seen.len() - 1;
        &mut self.seen[place & mask]
    }
}

struct Search<'a, S> {
    space: &'a S,
    memory: &'a mut Memory,
    fours: f32,
    margin: f32,
    work: u32,
}

/// The value of each direction, `None` where it is blocked. `fours` is the odds of a new 4.
pub fn values<S: Space>(
    space: &S,
    board: S::Board,
    fours: f32,
    effort: Effort,
    memory: &mut Memory,
) -> [Option<f32>; 4] {
    memory.forget();
    let mut search = Search { space, memory, fours, margin: effort.margin, work: 0 };
    let mut open = space.moves(board);
    let mut values = worth_of(open, |after| search.recall(after).guess);
    for depth in 1..=DEEPEST {
        let before = highest(values);
        if depth > 1 || effort.hasty {
            let least = least_followed::<S>(before, effort.first_margin);
            for (slide, value) in open.iter_mut().zip(values) {
                if value < Some(least) {
                    *slide = None;
                }
            }
            let is_spent = depth > 1 && search.work >= effort.work;
            if is_spent || open.iter().flatten().count() < 2 {
                break;
            }
        }
        let deeper = worth_of(open, |after| search.expect(after, depth));
        let leader = highest(deeper);
        for (value, deeper) in values.iter_mut().zip(deeper) {
            // A move that was left behind keeps its share of the leader's value.
            let scaled = value.map(|old| old * leader / before.max(f32::MIN_POSITIVE));
            *value = deeper.or(scaled);
        }
    }
    values
}

/// What a board is worth by its best move, without search.
pub fn glance<S: Space>(space: &S, board: S::Board) -> f32 {
    highest(worth_of(space.moves(board), |after| space.guess(after)))
}

/// Each open move's points, plus what `to_come` makes of the board after it.
#[inline(always)]
fn worth_of<B>(
    moves: [Option<(B, f32)>; 4],
    mut to_come: impl FnMut(B) -> f32,
) -> [Option<f32>; 4] {
    map_four(
        moves,
        #[inline(always)]
        |slide| {
            let (after, points) = slide?;
            Some(points + to_come(after))
        },
    )
}

/// The lowest value at which a move is still looked into.
#[inline(always)]
fn least_followed<S: Space>(leader: f32, margin: f32) -> f32 {
    (leader * (1.0 - margin * S::DOUBT)).min(leader - margin * S::SOUND)
}

#[inline(always)]
fn highest(values: [Option<f32>; 4]) -> f32 {
    let [a, b, c, d] = map_four(values, |value| value.unwrap_or(0.0));
    a.max(b).max(c.max(d))
}

impl<S: Space> Search<'_, S> {
    #[inline(always)]
    fn recall(&mut self, board: S::Board) -> Seen {
        let key = S::key(board);
        let search = self.memory.search;
        let entry = self.memory.entry(key);
        if entry.key != key || entry.search != search {
            let guess = self.space.guess(board);
            *entry = Seen { key, guess, value: guess, search, depth: 0 };
            self.work += S::WORK;
        }
        *entry
    }

    /// The mean value of `board` over its new tiles, looking `depth` moves on.
    fn expect(&mut self, board: S::Board, depth: u8) -> f32 {
        let seen = self.recall(board);
        if seen.depth >= depth {
            return seen.value;
        }
        let mut sum = 0.0;
        let mut cells = 0.0;
        for [two, four] in self.space.spawns(board) {
            // A 4 is rare, so it gets less of the work.
            sum += (1.0 - self.fours) * self.choose(two, depth - 1)
                + self.fours * self.choose(four, depth.saturating_sub(2));
            cells += 1.0;
        }
        let value = sum / cells;
        *self.memory.entry(seen.key) = Seen { value, depth, ..seen };
        value
    }

    /// The value of the best move on `board`.
    fn choose(&mut self, board: S::Board, depth: u8) -> f32 {
        let moves = self.space.moves(board);
        let known = worth_of(
            moves,
            #[inline(always)]
            |after| self.recall(after).value,
        );
        let leader = highest(known);
        if depth == 0 {
            return leader;
        }
        let least = least_followed::<S>(leader, self.margin);
        let mut best = 0.0_f32;
        for (candidate, known) in moves.into_iter().zip(known) {
            if let Some((after, points)) = candidate
                && known >= Some(least)
            {
                best = best.max(points + self.expect(after, depth));
            }
        }
        best
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Two moves from board 0. The one with the higher guess dies, and the other earns 5,000.
    struct Trap<const SOUND: u32>;

    impl<const SOUND: u32> Space for Trap<SOUND> {
        type Board = u8;
        const WORK: u32 = 1;
        const SOUND: f32 = SOUND as f32;

        fn moves(&self, board: u8) -> [Option<(u8, f32)>; 4] {
            match board {
                0 => [Some((1, 0.0)), Some((2, 0.0)), None, None],
                2 => [Some((3, 5000.0)), None, None, None],
                _ => [None; 4],
            }
        }

        fn guess(&self, board: u8) -> f32 {
            [0.0, 1000.0, 500.0, 0.0][usize::from(board)]
        }

        fn spawns(&self, board: u8) -> impl Iterator<Item = [u8; 2]> {
            std::iter::once([board; 2])
        }

        fn key(board: u8) -> u64 {
            board.into()
        }
    }

    #[test]
    fn a_board_in_trouble_keeps_the_margin_of_a_sound_one() {
        let effort = Effort { work: 1, margin: 0.05, first_margin: 0.05, hasty: true };
        let memory = &mut Memory::new(effort);
        let [dies, lives, ..] = values(&Trap::<200_000>, 0, 0.1, effort, memory);
        assert!(lives > dies);
        let [dies, lives, ..] = values(&Trap::<0>, 0, 0.1, effort, memory);
        assert!(lives < dies);
    }
}
