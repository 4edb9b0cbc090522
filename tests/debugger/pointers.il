// Fields, elements and variables of every sort, and pointers to them.
.assembly extern mscorlib {}
.assembly pointers {}

.class sequential sealed Point extends [mscorlib]System.ValueType {
  .field public int16 X
  .field public int32 Y
}

.class sequential sealed Line extends [mscorlib]System.ValueType {
  .field public valuetype Point From
  .field public valuetype Point To
}

.class Node extends [mscorlib]System.Object {
  .field public class Node Next
  .field public int32 B
  .field public valuetype Line Edge
  .field public int32 '<Size>k__BackingField'
  .field public uint8 'odd.name'
  .method public instance void .ctor() { ret }
}

.class Shapes.Store extends [mscorlib]System.Object {
  .field public static class Node root
  .field public static valuetype Point origin
  .field public static int32 unused
}

.class Program extends [mscorlib]System.Object {
  .method static void Main() {
    .entrypoint
    .locals init (class Node n, valuetype Point[] a, int32[,] grid, string text, object boxed,
                  valuetype Line line, int32 i, valuetype Point& third, class Node& link,
                  valuetype Point* p, valuetype [mscorlib]System.Span`1<valuetype Point> span,
                  int32* block, native int raw, valuetype Point& pinned pin, int32 'my-count')
    ldc.i4 72
    newarr uint8
    pop

    // n = new Node { Next = new Node { B = 7 } }; Store.root = n; raw = &n.B
    newobj instance void Node::.ctor()
    dup stloc n
    dup stsfld class Node Shapes.Store::root
    newobj instance void Node::.ctor()
    dup ldc.i4.7 stfld int32 Node::B
    stfld class Node Node::Next
    ldloc n ldflda class Node Node::Next stloc link
    ldloc n ldflda int32 Node::B conv.u stloc raw
    ldsflda valuetype Point Shapes.Store::origin ldc.i4.5 stfld int32 Point::Y

    // a = new Point[4]; a[3].X = 33; third = ref a[3]; p = pin = &a[1]; span = a.AsSpan(2, 2)
    ldc.i4.4 newarr Point stloc a
    ldloc a ldc.i4.3 ldelema Point stloc third
    ldloc third ldc.i4 33 stfld int16 Point::X
    ldloc a ldc.i4.1 ldelema Point dup stloc pin conv.u stloc p
    ldloc a ldc.i4.2 ldc.i4.2
    newobj instance void valuetype [mscorlib]System.Span`1<valuetype Point>::.ctor(!0[], int32, int32)
    stloc span

    ldc.i4.2 ldc.i4.3 newobj instance void int32[,]::.ctor(int32, int32) stloc grid
    ldloc grid ldc.i4.1 ldc.i4.2 ldc.i4 12 call instance void int32[,]::Set(int32, int32, int32)
    ldstr "hello" stloc text
    ldc.i4 42 box int32 stloc boxed
    ldc.i4.3 stloc i
    ldc.i4 16
    call native int [mscorlib]System.Runtime.InteropServices.Marshal::AllocHGlobal(int32)
    stloc block
    ldloc block ldc.i4.8 add ldc.i4 99 stind.i4

  ready:
    call void [mscorlib]System.GC::Collect()
  collected:
    ldloca line
    call void Program::Inner(valuetype Line&)
    ldnull stloc n
    ldc.i4.0 conv.u stloc link
  dropped:
    ldnull stsfld class Node Shapes.Store::root
  forgotten:
    ret
  }

  .method static void Inner(valuetype Line& outer) {
  inside:
    ret
  }
}
