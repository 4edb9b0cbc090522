// Objects that point to each other: a search tree, and shortest paths.
using System;
using System.Collections.Generic;
sealed class Branch { public int Key; public Branch Left, Right; }
sealed class Edge { public int To, Length; public Edge Next; }
static class Graphs {
    static uint state = 11;
    static int Random(int limit) { state = state * 1664525 + 1013904223; return (int)(state >> 8) % limit; }
    static Branch Insert(Branch root, int key) {
        if (root == null) return new Branch { Key = key };
        if (key < root.Key) root.Left = Insert(root.Left, key); else if (key > root.Key) root.Right = Insert(root.Right, key);
        return root;
    }
    static bool Contains(Branch at, int key) { while (at != null && at.Key != key) at = key < at.Key ? at.Left : at.Right; return at != null; }
    static long Spread(Edge[] edges, int from) {
        var distance = new int[edges.Length];
        for (int i = 0; i < distance.Length; i++) distance[i] = 1 << 20;
        var queue = new Queue<int>();
        distance[from] = 0;
        for (queue.Enqueue(from); queue.Count > 0;) {
            int at = queue.Dequeue();
            for (Edge edge = edges[at]; edge != null; edge = edge.Next)
                if (distance[at] + edge.Length < distance[edge.To]) { distance[edge.To] = distance[at] + edge.Length; queue.Enqueue(edge.To); }
        }
        long sum = 0;
        foreach (int length in distance) sum += length;
        return sum;
    }
    static void Main() {
        Branch root = null;
        long total = 0;
        for (int i = 0; i < 100000; i++) root = Insert(root, Random(20000));
        for (int i = 0; i < 300000; i++) if (Contains(root, Random(40000))) total++;
        var edges = new Edge[3000];
        for (int i = 0; i < 18000; i++) edges[i % 3000] = new Edge { To = Random(3000), Length = 1 + Random(50), Next = edges[i % 3000] };
        for (int from = 0; from < 100; from++) total += Spread(edges, from);
        Console.WriteLine(total);
    }
}
