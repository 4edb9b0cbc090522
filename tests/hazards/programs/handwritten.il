// What C# compilers do not emit, or the disassembler cannot print. Each case is a method to start at.
.assembly extern mscorlib { }
.assembly Handwritten { }

.class sealed RefField extends [mscorlib]System.ValueType
{
  .custom instance void [mscorlib]System.Runtime.CompilerServices.IsByRefLikeAttribute::.ctor() = (01 00 00 00)
  .field public int32& Target
}

.class abstract sealed Handwritten extends [mscorlib]System.Object
{
  .method static void Main() { .entrypoint ret }

  .method static int32* Unpinned(int32[] a)
  {
    .locals init (int32& pinned first)
    ldarg a  ldc.i4.0  ldelema int32  stloc first
    ldloc first  conv.u  ret
  }

  .method static valuetype RefField OfALocal()
  {
    .locals init (int32 own, valuetype RefField result)
    ldloca result  ldloca own  stfld int32& RefField::Target
    ldloc result  ret
  }

  .method static void Write(int32* p) noinlining { ldarg p  ldc.i4.1  stind.i4  ret }

  // expect: dangling-stack
  .method static void RefFieldOutlivesItsLocal()
  {
    call valuetype RefField Handwritten::OfALocal()
    ldfld int32& RefField::Target  ldc.i4.1  stind.i4  ret
  }

  // expect: out-of-bounds
  .method static void RefFieldFollowsItsArray()
  {
    .locals init (valuetype RefField holder)
    ldc.i4.8  newarr int32  pop
    ldloca holder  ldc.i4.2  newarr int32  ldc.i4.1  ldelema int32  stfld int32& RefField::Target
    call void [mscorlib]System.GC::Collect()
    ldloc holder  ldfld int32& RefField::Target  ldind.i4  pop
    ldloc holder  ldfld int32& RefField::Target  ldc.i4.4  add  ldind.i4  pop  ret
  }

  // expect: unpinned-pointer
  .method static void RefFieldIsGivenAStalePointer()
  {
    .locals init (valuetype RefField holder, int32[] a)
    ldc.i4.2  newarr int32  stloc a
    ldloca holder  ldloc a  call int32* Handwritten::Unpinned(int32[])  stfld int32& RefField::Target  ret
  }

  // expect: unpinned-pointer
  .method static void CpblkReadsAStalePointer()
  {
    .locals init (int64 copy, int32[] a)
    ldc.i4.2  newarr int32  stloc a
    ldloca copy  ldloc a  call int32* Handwritten::Unpinned(int32[])  ldc.i4.8  cpblk  ret
  }

  // expect: out-of-bounds
  .method static void CpblkWritesTooMuch()
  {
    .locals init (int32 small, int64 large)
    ldloca small  ldloca large  ldc.i4.8  unaligned. 1  cpblk  ret
  }

  // expect: out-of-bounds
  .method static void InitblkWritesTooMuch() { ldc.i4.7  localloc  ldc.i4.0  ldc.i4.8  initblk  ret }

  // expect: out-of-bounds
  .method static void CpobjReadsTooMuch()
  {
    .locals init (int32 small, int64 large)
    ldloca large  ldloca small  cpobj int64  ret
  }

  // expect: unpinned-pointer in Handwritten::Write
  .method static void CpblkCarriesAPointer()
  {
    .locals init (int32* from, int32* to, int32[] a)
    ldc.i4.2  newarr int32  dup  stloc a  call int32* Handwritten::Unpinned(int32[])  stloc from
    ldloca to  ldloca from  ldc.i4.8  cpblk
    ldloc to  ldftn void Handwritten::Write(int32*)  calli void(int32*)  ret
  }

  // expect: unpinned-pointer in Handwritten::Write
  .method static void TailCallCarriesAPointer()
  {
    ldc.i4.2  newarr int32  call int32* Handwritten::Unpinned(int32[])  tail. call void Handwritten::Write(int32*)  ret
  }

  // expect: unpinned-pointer in Handwritten::Write
  .method static void RefIsPassedAsAPointer() { ldc.i4.2  newarr int32  ldc.i4.0  ldelema int32  call void Handwritten::Write(int32*)  ret }

  // expect: unpinned-pointer
  .method static void ReferenceIsConverted() { ldc.i4.2  newarr int32  conv.i  ldind.i  pop  ret }

  // expect: hidden-reference
  .method static void NumberIsStoredAsAReference()
  {
    .locals init (object back)
    ldc.i4.2  newarr int32  conv.i  stloc back  ret
  }

  // expect: clean
  .method static void StringIsPinnedTheOldWay()
  {
    .locals init (string pinned text)
    ldc.i4.s 120  ldc.i4.3  newobj instance void [mscorlib]System.String::.ctor(char, int32)  stloc text
    ldloc text  conv.i  call int32 [mscorlib]System.Runtime.CompilerServices.RuntimeHelpers::get_OffsetToStringData()  add
    call void [mscorlib]System.GC::Collect()
    ldc.i4.6  add  ldind.u2  pop  ret
  }

  // expect: clean
  .method static void PinnedLocalIsSetAgain()
  {
    .locals init (int32[] pinned a)
    ldc.i4.2  newarr int32  stloc a
    ldloc a  ldc.i4.0  ldelema int32  conv.u
    ldloc a  stloc a  call void Handwritten::Write(int32*)  ret
  }

  // expect: clean
  .method static void NoBytesAreCopied()
  {
    ldc.i4.2  newarr int32  call int32* Handwritten::Unpinned(int32[])  dup  ldc.i4.0  cpblk  ret
  }

  // expect: clean
  .method static void PinnedLocalIsSetThroughItsAddress()
  {
    .locals init (int32[] pinned a)
    ldloca a  ldc.i4.2  newarr int32  stind.ref
    ldloc a  ldc.i4.0  ldelema int32  conv.u  call void Handwritten::Write(int32*)  ret
  }
}
