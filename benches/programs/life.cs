// Two-dimensional arrays: the game of life, and an edit distance.
using System;
static class Life {
    static int Distance(string a, string b) {
        var cost = new int[a.Length + 1, b.Length + 1];
        for (int i = 0; i <= a.Length; i++) cost[i, 0] = i;
        for (int j = 0; j <= b.Length; j++) cost[0, j] = j;
        for (int i = 1; i <= a.Length; i++)
            for (int j = 1; j <= b.Length; j++)
                cost[i, j] = Math.Min(Math.Min(cost[i - 1, j], cost[i, j - 1]) + 1, cost[i - 1, j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1));
        return cost[a.Length, b.Length];
    }
    static void Main() {
        const int size = 64;
        bool[,] now = new bool[size, size], next = new bool[size, size];
        for (int i = 0; i < 1500; i++) now[i * 7 % size, i * i % 61] = true;
        int alive = 0;
        for (int step = 0; step < 150; step++) {
            for (int y = 0; y < now.GetLength(0); y++)
                for (int x = 0; x < now.GetLength(1); x++) {
                    int around = 0;
                    for (int dy = -1; dy <= 1; dy++)
                        for (int dx = -1; dx <= 1; dx++)
                            if ((dx != 0 || dy != 0) && now[(y + dy + size) % size, (x + dx + size) % size]) around++;
                    if (next[y, x] = around == 3 || around == 2 && now[y, x]) alive++;
                }
            (now, next) = (next, now);
        }
        var text = new char[1400];
        for (int i = 0; i < text.Length; i++) text[i] = (char)('a' + i * i % 23);
        Console.WriteLine(alive + Distance(new string(text), new string(text, 100, 1200)));
    }
}
