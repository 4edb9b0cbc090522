// The count is tested and raised in two steps, so the block can be freed in between.
using System.Runtime.InteropServices;
using System.Threading;

var shared = new Counted();
var user = new Thread(shared.Use);
user.Start();
shared.Release();
user.Join();

sealed unsafe class Counted
{
    readonly int* _block = (int*)NativeMemory.AllocZeroed(4);
    int _references = 1;

    public void Use()
    {
        if (Volatile.Read(ref _references) == 0) return;
        Interlocked.Increment(ref _references);
        *_block = 1;
        Release();
    }

    public void Release()
    {
        if (Interlocked.Decrement(ref _references) == 0) NativeMemory.Free(_block);
    }
}
