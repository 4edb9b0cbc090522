// Each global method has one slip that an emitter of IL might make.
.assembly extern mscorlib {}
.assembly slips {}

.class sealed Point extends [mscorlib]System.ValueType
{
  .field public int32 x
  .method public instance int32 X() { ldarg.0 ldfld int32 Point::x ret }
}

.class Node extends [mscorlib]System.Object
{
  .field public int64 count
  .method public instance void .ctor() { ret }
  .method public instance void Add(int32 amount) { ldarg.0 ldarg.1 conv.i8 stfld int64 Node::count ret }
  .method public static void Take(object anything) { ret }
  .method public static void Bump(int64& count) { ldarg.0 ldc.i8 1 stind.i8 ret }
  .method public static void Rename(string& name) { ldarg.0 ldnull stind.ref ret }
  .method public static void Pair(string name, float64 weight) { ret }
  .method public static int32 Zero() { ldc.i4.0 ret }
}

.method static void ArgumentNotBoxed() {
  ldc.i8 7
  call void Node::Take(object)
  ret
}

.method static void ElementNotBoxed() {
  .locals init (object[] items, int64 count)
  ldloc items
  ldc.i4.0
  ldloc count
  stelem.ref
  ret
}

.method static object ResultNotBoxed() {
  .locals init (int64 count)
  ldc.i8 7
  stloc count
  ldloc count
  ret
}

.method static void BoxOfAnotherType() {
  ldc.i4.1
  box [mscorlib]System.String
  pop
  ret
}

.method static void NotUnboxed() {
  .locals init (object boxed, int32 number)
  ldloc boxed
  stloc number
  ret
}

.method static void BoxAsThis() {
  .locals init (valuetype Point point)
  ldloc point
  box Point
  call instance int32 Point::X()
  pop
  ret
}

.method static void StructAsThis() {
  .locals init (valuetype Point[] points)
  ldloc points
  ldc.i4.0
  ldelem Point
  call instance int32 Point::X()
  pop
  ret
}

.method static void SumAsThis() {
  ldc.i4.1
  ldc.i4.2
  add
  call instance string [mscorlib]System.Int32::ToString()
  pop
  ret
}

.method static void NotConstrained() {
  .locals init (valuetype Point point)
  ldloca point
  callvirt instance string [mscorlib]System.Object::ToString()
  pop
  ret
}

.method static void ValueForReference() {
  newobj instance void Node::.ctor()
  ldfld int64 Node::count
  call void Node::Bump(int64&)
  ret
}

.method static void ObjectForReference() {
  .locals init (string name)
  ldloc name
  call void Node::Rename(string&)
  ret
}

.method static void AddressOfArray() {
  .locals init (int32[] numbers)
  ldloca numbers
  ldlen
  pop
  ret
}

.method static void ReferenceNotLoaded() {
  .locals init (class Node& node)
  ldloc node
  ldfld int64 Node::count
  pop
  ret
}

.method static void ReceiverMissing() {
  ldc.i4.1
  call instance void Node::Add(int32)
  ret
}

.method static void ArgumentsSwapped() {
  ldc.r8 1.5
  ldstr "flour"
  call void Node::Pair(string, float64)
  ret
}

.method static void AddressPushedLast() {
  .locals init (int32 number)
  ldc.i4.5
  ldloca number
  stind.i4
  ret
}

.method static void OwnerPushedLast() {
  ldc.i8 5
  newobj instance void Node::.ctor()
  stfld int64 Node::count
  ret
}

.method static void NotConverted() {
  ldnull
  ldc.i4.2
  call void Node::Pair(string, float64)
  ret
}

.method static void IntegerWithFloat() {
  ldc.i4.2
  ldc.r8 1.5
  mul
  pop
  ret
}

.method static string StringWithNumber() {
  ldstr "total: "
  ldc.i4.3
  add
  ret
}

.method static void SumOfStructs() {
  .locals init (valuetype Point point)
  ldloc point
  dup
  add
  pop
  ret
}

.method static void DelegateAsFunction() {
  .locals init (class [mscorlib]System.Action action)
  ldloc action
  calli void()
  ret
}

.method static void ZeroAsNull() {
  .locals init (object anything)
  call int32 Node::Zero()
  stloc anything
  ret
}

.method static void ResultNotPopped() {
  call int32 Node::Zero()
  ret
}

.method static int32 ResultMissing() {
  ret
}

.method static void WrongOnBothPaths() {
  .locals init (bool flag)
  ldloc flag
  brtrue other
  ldc.r4 1
  br join
other:
  ldc.i4.2
  conv.r8
join:
  call void Node::Take(object)
  ret
}

.method static object NotBoxedOnOnePath() {
  .locals init (bool flag)
  ldloc flag
  brtrue other
  ldstr "none"
  br join
other:
  ldc.i8 2
join:
  ret
}

.method static void PathsOfTwoKinds() {
  .locals init (bool flag)
  ldloc flag
  brtrue other
  ldstr "one"
  br join
other:
  ldc.r8 2
join:
  pop
  ret
}

.method static void PathsOfTwoDepths() {
  .locals init (bool flag)
  ldloc flag
  brtrue join
  call int32 Node::Zero()
join:
  ret
}

.method static void ExceptionAsNumber() {
  .try { leave done }
  catch [mscorlib]System.Exception {
    nop
    call void [mscorlib]System.Console::WriteLine(int32)
    leave done
  }
done:
  ret
}

.method static void ReturnInTry() {
  .try {
    ret
  }
  finally { endfinally }
}

.method static void PrefixOutOfPlace() {
  .locals init (int32 number)
  volatile.
  ldloc number
  pop
  ret
}
