// Save this as checker.rs, write is_valid, and test it: {command} checker.rs

/// True when {rule}.
/// `board[row][col]` is a number, and 0 is a blank. N is `board.len()`.
fn is_valid(board: &[Vec<usize>]) -> bool {
    // Your checker goes here.
    !board.is_empty()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for line in std::io::stdin().lines() {
        let cells = line?.split_whitespace().map(str::parse).collect::<Result<Vec<usize>, _>>()?;
        let n = (cells.len() as f64).sqrt() as usize;
        let board: Vec<Vec<usize>> = cells.chunks(n).map(<[usize]>::to_vec).collect();
        println!("{}", is_valid(&board));
    }
    Ok(())
}
