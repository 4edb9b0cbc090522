// Dictionary<K,V> and HashSet<T>, with integer and string keys.
using System;
using System.Collections.Generic;
static class Dictionaries {
    static void Main() {
        var words = new string[2000];
        for (int i = 0; i < words.Length; i++) words[i] = "word" + i * 7919 % 1500;
        var byWord = new Dictionary<string, int>();
        var byNumber = new Dictionary<int, long>();
        var seen = new HashSet<int>();
        uint state = 3;
        for (int i = 0; i < 600000; i++) {
            state = state * 1664525 + 1013904223;
            int key = (int)(state >> 17);
            byNumber[key] = byNumber.TryGetValue(key, out long sum) ? sum + i : i;
            if (!seen.Add(key >> 2) && i % 5 == 0) byNumber.Remove(key);
            string word = words[key % words.Length];
            byWord.TryGetValue(word, out int count);
            byWord[word] = count + 1;
        }
        long total = seen.Count;
        foreach (var pair in byNumber) total += pair.Key ^ pair.Value;
        foreach (var pair in byWord) total += pair.Key.Length * pair.Value;
        Console.WriteLine(total);
    }
}
