// Building strings: StringBuilder, concatenation, formatting numbers and joining.
using System;
using System.Text;
static class Building {
    static void Main() {
        long total = 0;
        var builder = new StringBuilder();
        for (int round = 0; round < 6000; round++) {
            builder.Clear();
            for (int i = 0; i < 60; i++) builder.Append("item").Append(i * round).Append(',').Append(' ');
            string line = builder.ToString(), chain = "";
            for (int i = 0; i < 20; i++) chain = chain + line[i * 3] + i;
            string joined = string.Join("|", line.Substring(0, 80).Split(','));
            total += line.Length + chain.Length + joined.Length + string.Format("{0}:{1}", round, chain).Length;
        }
        Console.WriteLine(total);
    }
}
