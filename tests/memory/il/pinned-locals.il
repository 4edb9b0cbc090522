// Each method gives an object that lies above garbage to a pinned local, and returns whether a collection moves it.

.assembly extern System.Runtime {}
.assembly 'pinned-locals' {}

.class sealed Wrapper extends [System.Runtime]System.ValueType { .field public object item }

.class abstract sealed Subject extends [System.Runtime]System.Object
{
  .field static object current

  .method static void Litter() noinlining
  {
    ldc.i4 100  newarr uint8  stsfld object Subject::current
    ret
  }

  .method static int64[] Array(int32 length) noinlining
  {
    call void Subject::Litter()
    ldarg length  newarr int64  dup  stsfld object Subject::current
    ret
  }

  .method static int64& Element(int32 length, int32 index) noinlining
  {
    ldarg length  call int64[] Subject::Array(int32)
    call !!0& [System.Runtime]System.Runtime.InteropServices.MemoryMarshal::GetArrayDataReference<int64>(!!0[])
    ldarg index  ldc.i4.8  mul  add
    ret
  }

  .method static bool Moves() noinlining
  {
    ldsflda object Subject::current  ldind.i
    call void [System.Runtime]System.GC::Collect()
    ldsflda object Subject::current  ldind.i
    ceq  ldc.i4.0  ceq
    ret
  }

  .method static void PinAndReturn()
  {
    .locals init (object pinned pin)
    ldc.i4.1  call int64[] Subject::Array(int32)  stloc pin
    ret
  }
}

.class abstract sealed Holds extends [System.Runtime]System.Object
{
  .method static bool Element()
  {
    .locals init (int64& pinned pin)
    ldc.i4.2  ldc.i4.1  call int64& Subject::Element(int32, int32)  stloc pin
    call bool Subject::Moves()  ret
  }

  .method static bool PastTheEnd()
  {
    .locals init (int64& pinned pin)
    ldc.i4.2  ldc.i4.2  call int64& Subject::Element(int32, int32)  stloc pin
    call bool Subject::Moves()  ret
  }

  .method static bool DataOfEmptyArray()
  {
    .locals init (int64& pinned pin)
    ldc.i4.0  ldc.i4.0  call int64& Subject::Element(int32, int32)  stloc pin
    call bool Subject::Moves()  ret
  }

  .method static bool ByrefFromInteger()
  {
    .locals init (int64& pinned pin)
    ldc.i4.2  ldc.i4.1  call int64& Subject::Element(int32, int32)  conv.u  stloc pin
    call bool Subject::Moves()  ret
  }

  .method static bool Object()
  {
    .locals init (object pinned pin)
    ldc.i4.1  call int64[] Subject::Array(int32)  stloc pin
    call bool Subject::Moves()  ret
  }

  .method static bool Array()
  {
    .locals init (int64[] pinned pin)
    ldc.i4.1  call int64[] Subject::Array(int32)  stloc pin
    call bool Subject::Moves()  ret
  }

  .method static bool String()
  {
    .locals init (string pinned pin)
    call void Subject::Litter()
    ldc.i4 120  ldc.i4.3  newobj instance void string::.ctor(char, int32)
    dup  stsfld object Subject::current  stloc pin
    call bool Subject::Moves()  ret
  }

  .method static bool OneOfTwo()
  {
    .locals init (object pinned outer, object pinned inner)
    ldc.i4.1  call int64[] Subject::Array(int32)  dup  stloc outer  stloc inner
    ldnull  stloc inner
    call bool Subject::Moves()  ret
  }
}

.class abstract sealed Releases extends [System.Runtime]System.Object
{
  .method static bool Integer()
  {
    .locals init (native int pinned pin)
    ldc.i4.2  ldc.i4.1  call int64& Subject::Element(int32, int32)  conv.u  stloc pin
    call bool Subject::Moves()  ret
  }

  .method static bool Pointer()
  {
    .locals init (int64* pinned pin)
    ldc.i4.2  ldc.i4.1  call int64& Subject::Element(int32, int32)  conv.u  stloc pin
    call bool Subject::Moves()  ret
  }

  .method static bool Struct()
  {
    .locals init (valuetype Wrapper pinned pin)
    ldloca pin  ldc.i4.1  call int64[] Subject::Array(int32)  stfld object Wrapper::item
    call bool Subject::Moves()  ret
  }

  .method static bool PlainByref()
  {
    .locals init (int64& place)
    ldc.i4.2  ldc.i4.2  call int64& Subject::Element(int32, int32)  stloc place
    call bool Subject::Moves()  ret
  }

  .method static bool ClearedByref()
  {
    .locals init (int64& pinned pin)
    ldc.i4.2  ldc.i4.1  call int64& Subject::Element(int32, int32)  stloc pin
    ldc.i4.0  conv.u  stloc pin
    call bool Subject::Moves()  ret
  }

  .method static bool ClearedObject()
  {
    .locals init (object pinned pin)
    ldc.i4.1  call int64[] Subject::Array(int32)  stloc pin
    ldnull  stloc pin
    call bool Subject::Moves()  ret
  }

  .method static bool AfterReturn()
  {
    call void Subject::PinAndReturn()
    call bool Subject::Moves()  ret
  }
}
