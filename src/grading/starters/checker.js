// Save this as checker.js, write isValid, and test it: {command} checker.js

/**
 * True when {rule}.
 * board[row][col] is a number, and 0 is a blank. N is board.length.
 * @param {number[][]} board
 * @returns {boolean}
 */
function isValid(board) {
  // Your checker goes here.
  return board.length > 0;
}

let input = "";
process.stdin.on("data", (chunk) => (input += chunk));
process.stdin.on("end", () => {
  for (const line of input.split("\n").filter((line) => line.trim())) {
    const cells = line.trim().split(" ").map(Number);
    const n = Math.sqrt(cells.length);
    const board = Array.from({ length: n }, (_, row) => cells.slice(row * n, row * n + n));
    console.log(String(isValid(board)));
  }
});
