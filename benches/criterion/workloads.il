// What the benchmarks call. Each method repeats one thing `count` times.

.assembly extern System.Runtime {}
.assembly workloads {}

#define PIN "valuetype [System.Runtime]System.Runtime.InteropServices.PinnedGCHandle`1<class Node>"

.class interface abstract ICounter
{
  .method public abstract virtual instance int32 Next(int32 number) {}
}

.class Node extends [System.Runtime]System.Object implements ICounter
{
  .field public class Node next
  .field public int64 payload

  .method public specialname rtspecialname instance void .ctor(class Node next)
  {
    ldarg.0  ldarg next  stfld class Node Node::next
    ret
  }

  .method public virtual instance int32 Next(int32 number) { ldarg number  ldc.i4.1  add  ret }
}

.class abstract sealed Interpreter extends [System.Runtime]System.Object
{
  .method static int32 Arithmetic(int32 count)
  {
    .locals init (int32 hash)
  again:
    ldloc hash  ldc.i4 31  mul  ldarg count  xor  stloc hash
    ldarg count  ldc.i4.1  sub  dup  starg count  brtrue again
    ldloc hash  ret
  }

  .method static int32 Elements(int32 count)
  {
    .locals init (int32[] numbers, int32 sum)
    ldc.i4 1024  newarr int32  stloc numbers
  again:
    ldloc sum  ldloc numbers  ldloc sum  ldc.i4 1023  and  ldelem.i4  add  stloc sum
    ldloc numbers  ldarg count  ldc.i4 1023  and  ldarg count  stelem.i4
    ldarg count  ldc.i4.1  sub  dup  starg count  brtrue again
    ldloc sum  ret
  }
}

.class abstract sealed Calls extends [System.Runtime]System.Object
{
  .method static int32 Next(int32 number) noinlining { ldarg number  ldc.i4.1  add  ret }

  .method static class Node Receiver() noinlining { ldnull  newobj instance void Node::.ctor(class Node)  ret }

  .method static void Static(int32 count)
  {
    ldc.i4.0
  again:
    call int32 Calls::Next(int32)
    dup  ldarg count  blt again
    pop  ret
  }

  .method static void Virtual(int32 count)
  {
    .locals init (class Node receiver, int32 done)
    call class Node Calls::Receiver()  stloc receiver
  again:
    ldloc receiver  ldloc done  callvirt instance int32 Node::Next(int32)
    dup  stloc done  ldarg count  blt again
    ret
  }

  .method static void Interface(int32 count)
  {
    .locals init (class ICounter receiver, int32 done)
    call class Node Calls::Receiver()  stloc receiver
  again:
    ldloc receiver  ldloc done  callvirt instance int32 ICounter::Next(int32)
    dup  stloc done  ldarg count  blt again
    ret
  }
}

.class abstract sealed Allocation extends [System.Runtime]System.Object
{
  .field static object last

  .method static void Objects(int32 count)
  {
  again:
    ldnull  newobj instance void Node::.ctor(class Node)  stsfld object Allocation::last
    ldarg count  ldc.i4.1  sub  dup  starg count  brtrue again
    ret
  }

  .method static void Arrays(int32 count)
  {
  again:
    ldarg count  ldc.i4 63  and  newarr int32  stsfld object Allocation::last
    ldarg count  ldc.i4.1  sub  dup  starg count  brtrue again
    ret
  }
}

.class abstract sealed Lists extends [System.Runtime]System.Object
{
  .field static class Node kept
  .field static class Node latest

  // Replaces the latest list by one of `count` nodes, with a dead node after each. Pins `pins` of them, evenly spread.
  .method static void Build(int32 count, int32 pins)
  {
    .locals init (class Node list, int32 done)
  again:
    ldloc list  newobj instance void Node::.ctor(class Node)  stloc list
    ldnull  newobj instance void Node::.ctor(class Node)  stsfld object Allocation::last
    ldarg pins  brfalse next
    ldloc done  ldarg count  ldarg pins  div  rem  brtrue next
    ldloc list  newobj instance void PIN::.ctor(!0)  pop
  next:
    ldloc done  ldc.i4.1  add  dup  stloc done  ldarg count  blt again
    ldloc list  stsfld class Node Lists::latest
    ret
  }

  // Keeps the latest list for good.
  .method static void Keep()
  {
    ldsfld class Node Lists::latest  stsfld class Node Lists::kept
    ret
  }
}
