//! The steps of the box loops, one at a time.

use crate::Shape;

/// One turn of the innermost loop: `(cube_index, i, j) -> (row, col)`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Step {
    /// Which box.
    pub cube_index: usize,
    /// How far down inside the box.
    pub i: usize,
    /// How far across inside the box.
    pub j: usize,
    /// The row that this reaches.
    pub row: usize,
    /// The column that this reaches.
    pub col: usize,
}

/// Which loops walk the boxes. Both give the same steps in the same order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
#[non_exhaustive]
pub enum Method {
    /// One loop over `cube_index`, split with `//` and `%`.
    #[default]
    Divmod,
    /// Two loops, over `cube_row` and `cube_col`.
    Nested,
}

/// A walk through every box of a board. It stores no steps: each is computed when asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Trace {
    shape: Shape,
    method: Method,
}

impl Trace {
    /// The walk of one board by one method.
    pub fn new(shape: Shape, method: Method) -> Self {
        Self { shape, method }
    }

    /// Step `n`, counted from 0, in constant time. `None` past the last.
    pub fn step(self, n: usize) -> Option<Step> {
        (n < self.shape.size().pow(2)).then(|| self.compute(n))
    }

    /// Every step, lazily.
    pub fn steps(self) -> impl DoubleEndedIterator<Item = Step> + ExactSizeIterator {
        (0..self.shape.size().pow(2)).map(move |n| self.compute(n))
    }

    #[inline]
    fn compute(self, n: usize) -> Step {
        let (h, w) = (self.shape.height(), self.shape.width());
        // Nested loops count like an odometer: each passes its carry to the loop around it.
        let (carry, j) = (n / w, n % w);
        let (carry, i) = (carry / h, carry % h);
        match self.method {
            Method::Divmod => {
                let (row, col) = self.shape.cell(carry, i, j);
                Step { cube_index: carry, i, j, row, col }
            }
            Method::Nested => {
                let (cube_row, cube_col) = (carry / h, carry % h);
                let (row, col) = (cube_row * h + i, cube_col * w + j);
                Step { cube_index: cube_row * h + cube_col, i, j, row, col }
            }
        }
    }
}
