//! Checks 32 boards of 9×9 at once, where only the totals are wanted.
//!
//! Their lines are turned so that each board has one lane of every cell, and the loops over lanes
//! compile to vector instructions. A property test ties this to the plain checker.

pub const LANES: usize = 32;
/// A board's cells, as digits or dots, and a line feed.
const LINE: usize = 82;
pub const BLOCK: usize = LANES * LINE;

type Block = [u8; BLOCK];
type Lanes = [u8; LANES];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct VerdictCounts {
    pub solved: usize,
    pub incomplete: usize,
    pub conflict: usize,
}

impl VerdictCounts {
    pub fn boards(self) -> usize {
        self.solved + self.incomplete + self.conflict
    }
}

pub struct BoardCounter {
    /// Boards that came one at a time, and are not yet counted.
    waiting: Block,
    waiting_boards: usize,
    scratch: [Block; 2],
    counts: VerdictCounts,
}

impl BoardCounter {
    pub fn new() -> Self {
        let counts = VerdictCounts::default();
        Self { waiting: [0; BLOCK], waiting_boards: 0, scratch: [[0; BLOCK]; 2], counts }
    }

    /// Returns whether it took the text's first [`LANES`] lines, which it does if each is just a board.
    #[inline]
    pub fn add_block(&mut self, text: &[u8]) -> bool {
        let block = text.first_chunk().filter(|block| is_only_boards(block));
        block.inspect(|block| count(block, LANES, &mut self.scratch, &mut self.counts)).is_some()
    }

    #[inline]
    pub fn add(&mut self, board: &[u8; 81]) {
        self.waiting[self.waiting_boards * LINE..][..81].copy_from_slice(board);
        self.waiting_boards += 1;
        if self.waiting_boards == LANES {
            self.count_waiting();
        }
    }

    pub fn finish(mut self) -> VerdictCounts {
        if self.waiting_boards > 0 {
            self.count_waiting();
        }
        self.counts
    }

    fn count_waiting(&mut self) {
        let boards = std::mem::take(&mut self.waiting_boards);
        count(&self.waiting, boards, &mut self.scratch, &mut self.counts);
    }
}

#[inline]
fn is_only_boards(block: &Block) -> bool {
    block.as_chunks::<LINE>().0.iter().all(|line| line[81] == b'\n') && non_cells(block) == LANES
}

#[cfg_attr(target_arch = "x86_64", multiversion::multiversion(targets("x86_64+avx2")))]
fn non_cells(block: &Block) -> usize {
    let mut in_lane: Lanes = [0; LANES];
    for bytes in block.as_chunks::<LANES>().0 {
        for lane in 0..LANES {
            in_lane[lane] += u8::from(!bytes[lane].is_ascii_digit() & (bytes[lane] != b'.'));
        }
    }
    in_lane.into_iter().map(usize::from).sum()
}

/// Counts the block's first `boards` lines.
#[cfg_attr(target_arch = "x86_64", multiversion::multiversion(targets("x86_64+avx2")))]
fn count(block: &Block, boards: usize, scratch: &mut [Block; 2], counts: &mut VerdictCounts) {
    // A riffle doubles each byte's place, so five of them take cell n of board b to 32 * n + b.
    let [turned, spare] = scratch;
    riffle(block, turned);
    for _ in 0..2 {
        riffle(turned, spare);
        riffle(spare, turned);
    }
    let cells = &mut turned.as_chunks_mut::<LANES>().0[..81];
    let mut least: Lanes = [u8::MAX; LANES];
    // Each blank gets a value that no other cell has.
    for (own_value, cell) in (128..).zip(cells.iter_mut()) {
        for lane in 0..LANES {
            least[lane] = least[lane].min(cell[lane]);
            cell[lane] = if cell[lane] <= b'0' { own_value } else { cell[lane] };
        }
    }
    let mut repeats: Lanes = [0; LANES];
    for unit in 0..9 {
        let corner = unit / 3 * 27 + unit % 3 * 3;
        // A row, a column and a box are each three runs of three cells.
        for (first, jump, step) in [(9 * unit, 3, 1), (unit, 27, 9), (corner, 9, 1)] {
            mark_repeats(
                &std::array::from_fn(|n| cells[first + n / 3 * jump + n % 3 * step]),
                &mut repeats,
            );
        }
    }
    let (mut conflict, mut solved) = (0_u8, 0_u8);
    for lane in 0..LANES {
        let (is_used, is_good) = (lane < boards, repeats[lane] == 0);
        conflict += u8::from(is_used & !is_good);
        solved += u8::from(is_used & is_good & (least[lane] > b'0'));
    }
    counts.conflict += usize::from(conflict);
    counts.solved += usize::from(solved);
    counts.incomplete += boards - usize::from(conflict + solved);
}

/// Deals the two halves into one, a byte of each in turn.
#[inline(always)]
fn riffle(from: &Block, to: &mut Block) {
    let (upper, lower) = from.split_at(BLOCK / 2);
    for (pair, (&a, &b)) in to.as_chunks_mut::<2>().0.iter_mut().zip(upper.iter().zip(lower)) {
        *pair = [a, b];
    }
}

#[inline(always)]
fn mark_repeats(unit: &[Lanes; 9], repeats: &mut Lanes) {
    for lane in 0..LANES {
        let mut has_repeat = false;
        for later in 0..9 {
            for earlier in 0..later {
                has_repeat |= unit[later][lane] == unit[earlier][lane];
            }
        }
        repeats[lane] |= u8::from(has_repeat);
    }
}
