using System;

public class Checker
{
    // {rule}
    // {cells}
    // {boxes}
    static bool IsValid(int[,] board)
    {
        // Your checker goes here.
        return true;
    }

    // ----------------------------------------------------------------------
    // {tests}
    // {letters}

    static readonly string[] Parts = {
        // {parts}
    };
    static readonly Test[] Tests = {
        // {boards}
    };

    class Test
    {
        public readonly int Part;
        public readonly string Complaint;
        public readonly string Text;

        public Test(int part, string complaint, string text)
        {
            Part = part;
            Complaint = complaint;
            Text = text;
        }
    }

    static int[,] ParseBoard(string text)
    {
        string[] rows = text.Replace(" ", "").Replace("//", "/").Split('/');
        int[,] parsed = new int[rows.Length, rows.Length];
        for (int row = 0; row < rows.Length; row++)
        {
            for (int col = 0; col < rows.Length; col++)
            {
                parsed[row, col] = "0123456789ABCDEFGH".IndexOf(rows[row][col]);
            }
        }
        return parsed;
    }

    static void PrintBoard(string heading, string text)
    {
        Console.WriteLine("\n" + heading + "\n\n" + text.Replace('/', '\n') + "\n");
    }

    static bool FailsTest(Test test)
    {
        try
        {
            return IsValid(ParseBoard(test.Text)) != (test.Part == 0);
        }
        catch (Exception)
        {
            PrintBoard("{crashed}", test.Text);
            throw;
        }
    }

    public static void Main()
    {
        int wrong = -1;
        for (int part = 0; part < Parts.Length; part++)
        {
            int failed = Array.FindIndex(Tests, test => test.Part == part && FailsTest(test));
            Console.WriteLine(failed < 0 ? Parts[part] : Tests[failed].Complaint);
            if (wrong < 0)
            {
                wrong = failed;
            }
            if (failed >= 0 && part == 0)
            {
                Console.WriteLine("{good_first}");
                break;
            }
        }
        if (wrong >= 0)
        {
            PrintBoard("{wrong}", Tests[wrong].Text);
            Environment.Exit(1);
        }
        Console.WriteLine("\n{passed}");
    }
}
