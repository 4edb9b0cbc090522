// Two short tasks count without a lock. One pool thread may well run both.
using System.Threading.Tasks;

int total = 0;
await Task.WhenAll(Task.Run(() => total += 2), Task.Run(() => total += 3));
