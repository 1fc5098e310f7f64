// Save this as Checker.java, write isValid, and test it: {command} Checker.java
import java.util.Scanner;

public class Checker {
    // True when {rule}.
    // board[row][col] is a number, and 0 is a blank. N is board.length.
    static boolean isValid(int[][] board) {
        // Your checker goes here.
        return true;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        while (input.hasNextLine()) {
            String[] cells = input.nextLine().trim().split(" ");
            int n = (int) Math.round(Math.sqrt(cells.length));
            int[][] board = new int[n][n];
            for (int at = 0; at < n * n; at++) {
                board[at / n][at % n] = Integer.parseInt(cells[at]);
            }
            System.out.println(isValid(board));
        }
    }
}
