// Takes the place of the homework's own Main: reads a board a line, and prints the answer to each.
using System;
using System.IO;
using System.Linq;
using System.Reflection;

static class ExplainRunner
{
    static void Main()
    {
        const BindingFlags AnyStatic = BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic;
        MethodInfo method = typeof(ExplainRunner).Assembly.GetTypes()
            .Select(type => type.GetMethod("IsValid", AnyStatic, new[] { typeof(int[,]) }))
            .OfType<MethodInfo>()
            .First();
        Func<int[,], bool> isValid = method.CreateDelegate<Func<int[,], bool>>();
        // What IsValid prints is kept apart from the answers.
        TextWriter answers = Console.Out;
        Console.SetOut(Console.Error);
        while (Console.ReadLine() is string line)
        {
            string[] cells = line.Split(' ');
            int size = (int)Math.Round(Math.Sqrt(cells.Length));
            int[,] board = new int[size, size];
            for (int at = 0; at < cells.Length; at++)
            {
                board[at / size, at % size] = int.Parse(cells[at]);
            }
            answers.WriteLine(isValid(board));
        }
    }
}
