// Two threads add to one counter, and nothing orders them, so one can overwrite the other's sum.
//
// The fix: Interlocked.Add, or a lock.

var totals = new long[1];
Parallel.Invoke(() => totals[0] += 1, () => totals[0] += 2);
Console.WriteLine(totals[0]);

// expect: data-race
