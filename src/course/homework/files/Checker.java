import java.io.PrintStream;

public class Checker {
    // {rule}
    // {cells}
    // {boxes}
    static boolean isValid(int[][] board) {
        // Your checker goes here.
        return true;
    }

    // ----------------------------------------------------------------------
    // {tests}
    // {letters}

    static final String[] PARTS = {
        // {parts}
    };
    static final Test[] TESTS = {
        // {boards}
    };

    static class Test {
        final int part;
        final String complaint;
        final String text;

        Test(int part, String complaint, String text) {
            this.part = part;
            this.complaint = complaint;
            this.text = text;
        }
    }

    static int[][] parseBoard(String text) {
        String[] rows = text.replace(" ", "").split("/+");
        int[][] parsed = new int[rows.length][rows.length];
        for (int row = 0; row < rows.length; row++) {
            for (int col = 0; col < rows.length; col++) {
                parsed[row][col] = Character.digit(rows[row].charAt(col), 36);
            }
        }
        return parsed;
    }

    static void printBoard(String heading, String text) {
        System.out.println("\n" + heading + "\n\n" + text.replace('/', '\n') + "\n");
    }

    static Test firstFailedTest(int part, boolean expected) {
        for (Test test : TESTS) {
            try {
                if (test.part == part && isValid(parseBoard(test.text)) != expected) {
                    return test;
                }
            } catch (RuntimeException error) {
                printBoard("{crashed}", test.text);
                throw error;
            }
        }
        return null;
    }

    public static void main(String[] args) throws Exception {
        System.setOut(new PrintStream(System.out, true, "UTF-8"));
        Test wrong = null;
        for (int part = 0; part < PARTS.length; part++) {
            Test failed = firstFailedTest(part, part == 0);
            System.out.println(failed == null ? PARTS[part] : failed.complaint);
            if (wrong == null) {
                wrong = failed;
            }
            if (failed != null && part == 0) {
                System.out.println("{good_first}");
                break;
            }
        }
        if (wrong != null) {
            printBoard("{wrong}", wrong.text);
            System.exit(1);
        }
        System.out.println("\n{passed}");
    }
}
