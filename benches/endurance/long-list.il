// A linked list of 10 million nodes goes through a full collection, which has to move every one of them.
//
//     cilvm run benches/endurance/long-list.il

.assembly extern System.Runtime {}
.assembly extern System.Console {}
.assembly 'long-list' {}

.class sealed Node extends [System.Runtime]System.Object
{
  .field public class Node next
  .field public int32 number

  .method public specialname rtspecialname instance void .ctor(class Node next, int32 number)
  {
    ldarg.0  ldarg next  stfld class Node Node::next
    ldarg.0  ldarg number  stfld int32 Node::number
    ret
  }
}

.class abstract sealed Program extends [System.Runtime]System.Object
{
  // Returns the sum of the numbers from 1 to `length`, as the list has them afterwards.
  .method static int64 Run(int32 length)
  {
    .locals init (object below, class Node list, int32 count, int64 sum)
    ldc.i4.1  newarr uint8  stloc below
  grow:
    ldloc list  ldloc count  ldc.i4.1  add  dup  stloc count
    newobj instance void Node::.ctor(class Node, int32)  stloc list
    ldloc count  ldarg length  blt grow

    ldnull  stloc below
    call void [System.Runtime]System.GC::Collect()
  walk:
    ldloc sum  ldloc list  ldfld int32 Node::number  conv.i8  add  stloc sum
    ldloc list  ldfld class Node Node::next  dup  stloc list
    brtrue walk
    ldloc sum  ret
  }

  .method static void Main()
  {
    .entrypoint
    ldc.i4 10000000  call int64 Program::Run(int32)
    call void [System.Console]System.Console::WriteLine(int64)
    ret
  }
}
