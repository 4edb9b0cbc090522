// A million objects in a list, with as many dead ones between them. One is pinned, and another has a name.
.assembly extern mscorlib { }
.assembly Million { }

.class Node extends [mscorlib]System.Object
{
  .field public class Node Next
  .method public specialname rtspecialname instance void .ctor() { ret }
}

.method static void Main()
{
  .entrypoint
  .locals init (class Node list, int32 count, class Node pinned middle)
next:
  newobj instance void Node::.ctor()
  pop
  newobj instance void Node::.ctor()
  dup
  ldloc list
  stfld class Node Node::Next
  stloc list
  ldloc count
  ldc.i4 500000
  bne.un counted
  ldloc list
  stloc middle
counted:
  ldloc count
  ldc.i4.1
  add
  dup
  stloc count
  ldc.i4 1000000
  blt next
  call void [mscorlib]System.GC::Collect()
  ret
}
