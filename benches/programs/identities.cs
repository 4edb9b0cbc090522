// The hash codes of new and of old objects.
using System;
static class Identities {
    static void Main() {
        var old = new object();
        int agreements = 0;
        for (int i = 0; i < 2000000; i++) {
            var fresh = new object();
            if (fresh.GetHashCode() + old.GetHashCode() == old.GetHashCode() + fresh.GetHashCode()) agreements++;
        }
        Console.WriteLine(agreements);
    }
}
