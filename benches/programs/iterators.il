// Generated from iterators.cs. Do not edit.
// Metadata version: v4.0.30319
.assembly extern mscorlib
{
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89 )                         // .z\V.4..
  .ver 4:0:0:0
}
.assembly extern System.Core
{
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89 )                         // .z\V.4..
  .ver 4:0:0:0
}
.assembly iterators
{
  .custom instance void [mscorlib]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [mscorlib]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                             63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [mscorlib]System.Diagnostics.DebuggableAttribute::.ctor([mscorlib]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .permissionset reqmin
             = {[mscorlib]System.Security.Permissions.SecurityPermissionAttribute = {}}
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module iterators.dll
// MVID: {A4859DA7-C164-4A67-A959-C6607097ECE8}
.custom instance void [mscorlib]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private auto ansi sealed beforefieldinit Microsoft.CodeAnalysis.EmbeddedAttribute
       extends [mscorlib]System.Attribute
{
  .custom instance void [mscorlib]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void Microsoft.CodeAnalysis.EmbeddedAttribute::.ctor() = ( 01 00 00 00 ) 
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [mscorlib]System.Attribute::.ctor()
    IL_0006:  ret
  } // end of method EmbeddedAttribute::.ctor

} // end of class Microsoft.CodeAnalysis.EmbeddedAttribute

.class private auto ansi sealed beforefieldinit System.Runtime.CompilerServices.RefSafetyRulesAttribute
       extends [mscorlib]System.Attribute
{
  .custom instance void [mscorlib]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void Microsoft.CodeAnalysis.EmbeddedAttribute::.ctor() = ( 01 00 00 00 ) 
  .custom instance void [mscorlib]System.AttributeUsageAttribute::.ctor([mscorlib]System.AttributeTargets) = ( 01 00 02 00 00 00 02 00 54 02 0D 41 6C 6C 6F 77   // ........T..Allow
                                                                                                               4D 75 6C 74 69 70 6C 65 00 54 02 09 49 6E 68 65   // Multiple.T..Inhe
                                                                                                               72 69 74 65 64 00 )                               // rited.
  .field public initonly int32 Version
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(int32 A_1) cil managed
  {
    // Code size       14 (0xe)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [mscorlib]System.Attribute::.ctor()
    IL_0006:  ldarg.0
    IL_0007:  ldarg.1
    IL_0008:  stfld      int32 System.Runtime.CompilerServices.RefSafetyRulesAttribute::Version
    IL_000d:  ret
  } // end of method RefSafetyRulesAttribute::.ctor

} // end of class System.Runtime.CompilerServices.RefSafetyRulesAttribute

.class private abstract auto ansi sealed beforefieldinit Iterators
       extends [mscorlib]System.Object
{
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [mscorlib]System.Object
  {
    .custom instance void [mscorlib]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Iterators/'<>c' '<>9'
    .field public static [mscorlib]System.Func`2<int32,int32> '<>9__3_1'
    .field public static [mscorlib]System.Func`2<int32,bool> '<>9__3_4'
    .field public static [mscorlib]System.Func`2<int32,bool> '<>9__3_3'
    .method private hidebysig specialname rtspecialname static 
            void  .cctor() cil managed
    {
      // Code size       11 (0xb)
      .maxstack  8
      IL_0000:  newobj     instance void Iterators/'<>c'::.ctor()
      IL_0005:  stsfld     class Iterators/'<>c' Iterators/'<>c'::'<>9'
      IL_000a:  ret
    } // end of method '<>c'::.cctor

    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [mscorlib]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c'::.ctor

    .method assembly hidebysig instance int32 
            '<Main>b__3_1'(int32 x) cil managed
    {
      // Code size       10 (0xa)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.3
      IL_0002:  mul
      IL_0003:  ldc.i4     0x3ff
      IL_0008:  and
      IL_0009:  ret
    } // end of method '<>c'::'<Main>b__3_1'

    .method assembly hidebysig instance bool 
            '<Main>b__3_4'(int32 x) cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.3
      IL_0002:  rem
      IL_0003:  ldc.i4.0
      IL_0004:  cgt.un
      IL_0006:  ret
    } // end of method '<>c'::'<Main>b__3_4'

    .method assembly hidebysig instance bool 
            '<Main>b__3_3'(int32 x) cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldc.i4.1
      IL_0002:  and
      IL_0003:  ldc.i4.0
      IL_0004:  ceq
      IL_0006:  ret
    } // end of method '<>c'::'<Main>b__3_3'

  } // end of class '<>c'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass2_0'
         extends [mscorlib]System.Object
  {
    .custom instance void [mscorlib]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public [mscorlib]System.Func`2<int32,int32> second
    .field public [mscorlib]System.Func`2<int32,int32> first
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [mscorlib]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass2_0'::.ctor

    .method assembly hidebysig instance int32 
            '<Then>b__0'(int32 x) cil managed
    {
      // Code size       24 (0x18)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      [mscorlib]System.Func`2<int32,int32> Iterators/'<>c__DisplayClass2_0'::second
      IL_0006:  ldarg.0
      IL_0007:  ldfld      [mscorlib]System.Func`2<int32,int32> Iterators/'<>c__DisplayClass2_0'::first
      IL_000c:  ldarg.1
      IL_000d:  callvirt   instance !1 [mscorlib]System.Func`2<int32,int32>::Invoke(!0)
      IL_0012:  callvirt   instance !1 [mscorlib]System.Func`2<int32,int32>::Invoke(!0)
      IL_0017:  ret
    } // end of method '<>c__DisplayClass2_0'::'<Then>b__0'

  } // end of class '<>c__DisplayClass2_0'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass3_0'
         extends [mscorlib]System.Object
  {
    .custom instance void [mscorlib]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public int64 total
    .field public [mscorlib]System.Action`1<int32> '<>9__2'
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [mscorlib]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass3_0'::.ctor

    .method assembly hidebysig instance void 
            '<Main>b__2'(int32 x) cil managed
    {
      // Code size       16 (0x10)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldarg.0
      IL_0002:  ldfld      int64 Iterators/'<>c__DisplayClass3_0'::total
      IL_0007:  ldarg.1
      IL_0008:  conv.i8
      IL_0009:  add
      IL_000a:  stfld      int64 Iterators/'<>c__DisplayClass3_0'::total
      IL_000f:  ret
    } // end of method '<>c__DisplayClass3_0'::'<Main>b__2'

  } // end of class '<>c__DisplayClass3_0'

  .class auto ansi sealed nested private beforefieldinit '<>c__DisplayClass3_1'
         extends [mscorlib]System.Object
  {
    .custom instance void [mscorlib]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public int32 step
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [mscorlib]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c__DisplayClass3_1'::.ctor

    .method assembly hidebysig instance int32 
            '<Main>b__0'(int32 x) cil managed
    {
      // Code size       9 (0x9)
      .maxstack  8
      IL_0000:  ldarg.1
      IL_0001:  ldarg.0
      IL_0002:  ldfld      int32 Iterators/'<>c__DisplayClass3_1'::step
      IL_0007:  add
      IL_0008:  ret
    } // end of method '<>c__DisplayClass3_1'::'<Main>b__0'

  } // end of class '<>c__DisplayClass3_1'

  .class auto ansi sealed nested private beforefieldinit '<Count>d__0'
         extends [mscorlib]System.Object
         implements [mscorlib]System.Collections.Generic.IEnumerable`1<int32>,
                    [mscorlib]System.Collections.IEnumerable,
                    [mscorlib]System.Collections.Generic.IEnumerator`1<int32>,
                    [mscorlib]System.IDisposable,
                    [mscorlib]System.Collections.IEnumerator
  {
    .custom instance void [mscorlib]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field private int32 '<>1__state'
    .field private int32 '<>2__current'
    .field private int32 '<>l__initialThreadId'
    .field private int32 limit
    .field public int32 '<>3__limit'
    .field private int32 '<i>5__2'
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor(int32 '<>1__state') cil managed
    {
      .custom instance void [mscorlib]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      // Code size       25 (0x19)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [mscorlib]System.Object::.ctor()
      IL_0006:  ldarg.0
      IL_0007:  ldarg.1
      IL_0008:  stfld      int32 Iterators/'<Count>d__0'::'<>1__state'
      IL_000d:  ldarg.0
      IL_000e:  call       int32 [mscorlib]System.Environment::get_CurrentManagedThreadId()
      IL_0013:  stfld      int32 Iterators/'<Count>d__0'::'<>l__initialThreadId'
      IL_0018:  ret
    } // end of method '<Count>d__0'::.ctor

    .method private hidebysig newslot virtual final 
            instance void  System.IDisposable.Dispose() cil managed
    {
      .custom instance void [mscorlib]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .override [mscorlib]System.IDisposable::Dispose
      // Code size       9 (0x9)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldc.i4.s   -2
      IL_0003:  stfld      int32 Iterators/'<Count>d__0'::'<>1__state'
      IL_0008:  ret
    } // end of method '<Count>d__0'::System.IDisposable.Dispose

    .method private hidebysig newslot virtual final 
            instance bool  MoveNext() cil managed
    {
      .override [mscorlib]System.Collections.IEnumerator::MoveNext
      // Code size       92 (0x5c)
      .maxstack  3
      .locals init (int32 V_0,
               int32 V_1)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 Iterators/'<Count>d__0'::'<>1__state'
      IL_0006:  stloc.0
      IL_0007:  ldloc.0
      IL_0008:  brfalse.s  IL_0010

      IL_000a:  ldloc.0
      IL_000b:  ldc.i4.1
      IL_000c:  beq.s      IL_0035

      IL_000e:  ldc.i4.0
      IL_000f:  ret

      IL_0010:  ldarg.0
      IL_0011:  ldc.i4.m1
      IL_0012:  stfld      int32 Iterators/'<Count>d__0'::'<>1__state'
      IL_0017:  ldarg.0
      IL_0018:  ldc.i4.0
      IL_0019:  stfld      int32 Iterators/'<Count>d__0'::'<i>5__2'
      IL_001e:  br.s       IL_004c

      IL_0020:  ldarg.0
      IL_0021:  ldarg.0
      IL_0022:  ldfld      int32 Iterators/'<Count>d__0'::'<i>5__2'
      IL_0027:  stfld      int32 Iterators/'<Count>d__0'::'<>2__current'
      IL_002c:  ldarg.0
      IL_002d:  ldc.i4.1
      IL_002e:  stfld      int32 Iterators/'<Count>d__0'::'<>1__state'
      IL_0033:  ldc.i4.1
      IL_0034:  ret

      IL_0035:  ldarg.0
      IL_0036:  ldc.i4.m1
      IL_0037:  stfld      int32 Iterators/'<Count>d__0'::'<>1__state'
      IL_003c:  ldarg.0
      IL_003d:  ldfld      int32 Iterators/'<Count>d__0'::'<i>5__2'
      IL_0042:  stloc.1
      IL_0043:  ldarg.0
      IL_0044:  ldloc.1
      IL_0045:  ldc.i4.1
      IL_0046:  add
      IL_0047:  stfld      int32 Iterators/'<Count>d__0'::'<i>5__2'
      IL_004c:  ldarg.0
      IL_004d:  ldfld      int32 Iterators/'<Count>d__0'::'<i>5__2'
      IL_0052:  ldarg.0
      IL_0053:  ldfld      int32 Iterators/'<Count>d__0'::limit
      IL_0058:  blt.s      IL_0020

      IL_005a:  ldc.i4.0
      IL_005b:  ret
    } // end of method '<Count>d__0'::MoveNext

    .method private hidebysig newslot specialname virtual final 
            instance int32  'System.Collections.Generic.IEnumerator<System.Int32>.get_Current'() cil managed
    {
      .custom instance void [mscorlib]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .override  method instance !0 [mscorlib]System.Collections.Generic.IEnumerator`1<int32>::get_Current()
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 Iterators/'<Count>d__0'::'<>2__current'
      IL_0006:  ret
    } // end of method '<Count>d__0'::'System.Collections.Generic.IEnumerator<System.Int32>.get_Current'

    .method private hidebysig newslot virtual final 
            instance void  System.Collections.IEnumerator.Reset() cil managed
    {
      .custom instance void [mscorlib]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .override [mscorlib]System.Collections.IEnumerator::Reset
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  newobj     instance void [mscorlib]System.NotSupportedException::.ctor()
      IL_0005:  throw
    } // end of method '<Count>d__0'::System.Collections.IEnumerator.Reset

    .method private hidebysig newslot specialname virtual final 
            instance object  System.Collections.IEnumerator.get_Current() cil managed
    {
      .custom instance void [mscorlib]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .override [mscorlib]System.Collections.IEnumerator::get_Current
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 Iterators/'<Count>d__0'::'<>2__current'
      IL_0006:  box        [mscorlib]System.Int32
      IL_000b:  ret
    } // end of method '<Count>d__0'::System.Collections.IEnumerator.get_Current

    .method private hidebysig newslot virtual final 
            instance [mscorlib]System.Collections.Generic.IEnumerator`1<int32> 
            'System.Collections.Generic.IEnumerable<System.Int32>.GetEnumerator'() cil managed
    {
      .custom instance void [mscorlib]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .override  method instance [mscorlib]System.Collections.Generic.IEnumerator`1<!0> [mscorlib]System.Collections.Generic.IEnumerable`1<int32>::GetEnumerator()
      // Code size       55 (0x37)
      .maxstack  2
      .locals init (class Iterators/'<Count>d__0' V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 Iterators/'<Count>d__0'::'<>1__state'
      IL_0006:  ldc.i4.s   -2
      IL_0008:  bne.un.s   IL_0022

      IL_000a:  ldarg.0
      IL_000b:  ldfld      int32 Iterators/'<Count>d__0'::'<>l__initialThreadId'
      IL_0010:  call       int32 [mscorlib]System.Environment::get_CurrentManagedThreadId()
      IL_0015:  bne.un.s   IL_0022

      IL_0017:  ldarg.0
      IL_0018:  ldc.i4.0
      IL_0019:  stfld      int32 Iterators/'<Count>d__0'::'<>1__state'
      IL_001e:  ldarg.0
      IL_001f:  stloc.0
      IL_0020:  br.s       IL_0029

      IL_0022:  ldc.i4.0
      IL_0023:  newobj     instance void Iterators/'<Count>d__0'::.ctor(int32)
      IL_0028:  stloc.0
      IL_0029:  ldloc.0
      IL_002a:  ldarg.0
      IL_002b:  ldfld      int32 Iterators/'<Count>d__0'::'<>3__limit'
      IL_0030:  stfld      int32 Iterators/'<Count>d__0'::limit
      IL_0035:  ldloc.0
      IL_0036:  ret
    } // end of method '<Count>d__0'::'System.Collections.Generic.IEnumerable<System.Int32>.GetEnumerator'

    .method private hidebysig newslot virtual final 
            instance [mscorlib]System.Collections.IEnumerator 
            System.Collections.IEnumerable.GetEnumerator() cil managed
    {
      .custom instance void [mscorlib]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .override [mscorlib]System.Collections.IEnumerable::GetEnumerator
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance [mscorlib]System.Collections.Generic.IEnumerator`1<int32> Iterators/'<Count>d__0'::'System.Collections.Generic.IEnumerable<System.Int32>.GetEnumerator'()
      IL_0006:  ret
    } // end of method '<Count>d__0'::System.Collections.IEnumerable.GetEnumerator

    .property instance int32 'System.Collections.Generic.IEnumerator<System.Int32>.Current'()
    {
      .get instance int32 Iterators/'<Count>d__0'::'System.Collections.Generic.IEnumerator<System.Int32>.get_Current'()
    } // end of property '<Count>d__0'::'System.Collections.Generic.IEnumerator<System.Int32>.Current'
    .property instance object System.Collections.IEnumerator.Current()
    {
      .get instance object Iterators/'<Count>d__0'::System.Collections.IEnumerator.get_Current()
    } // end of property '<Count>d__0'::System.Collections.IEnumerator.Current
  } // end of class '<Count>d__0'

  .class auto ansi sealed nested private beforefieldinit '<Keep>d__1`1'<T>
         extends [mscorlib]System.Object
         implements [mscorlib]System.Collections.Generic.IEnumerable`1<!T>,
                    [mscorlib]System.Collections.IEnumerable,
                    [mscorlib]System.Collections.Generic.IEnumerator`1<!T>,
                    [mscorlib]System.IDisposable,
                    [mscorlib]System.Collections.IEnumerator
  {
    .custom instance void [mscorlib]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field private int32 '<>1__state'
    .field private !T '<>2__current'
    .field private int32 '<>l__initialThreadId'
    .field private [mscorlib]System.Collections.Generic.IEnumerable`1<!T> items
    .field public [mscorlib]System.Collections.Generic.IEnumerable`1<!T> '<>3__items'
    .field private [mscorlib]System.Func`2<!T,bool> test
    .field public [mscorlib]System.Func`2<!T,bool> '<>3__test'
    .field private [mscorlib]System.Collections.Generic.IEnumerator`1<!T> '<>7__wrap1'
    .method public hidebysig specialname rtspecialname 
            instance void  .ctor(int32 '<>1__state') cil managed
    {
      .custom instance void [mscorlib]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      // Code size       25 (0x19)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [mscorlib]System.Object::.ctor()
      IL_0006:  ldarg.0
      IL_0007:  ldarg.1
      IL_0008:  stfld      int32 class Iterators/'<Keep>d__1`1'<!T>::'<>1__state'
      IL_000d:  ldarg.0
      IL_000e:  call       int32 [mscorlib]System.Environment::get_CurrentManagedThreadId()
      IL_0013:  stfld      int32 class Iterators/'<Keep>d__1`1'<!T>::'<>l__initialThreadId'
      IL_0018:  ret
    } // end of method '<Keep>d__1`1'::.ctor

    .method private hidebysig newslot virtual final 
            instance void  System.IDisposable.Dispose() cil managed
    {
      .custom instance void [mscorlib]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .override [mscorlib]System.IDisposable::Dispose
      // Code size       42 (0x2a)
      .maxstack  2
      .locals init (int32 V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 class Iterators/'<Keep>d__1`1'<!T>::'<>1__state'
      IL_0006:  stloc.0
      IL_0007:  ldloc.0
      IL_0008:  ldc.i4.s   -3
      IL_000a:  beq.s      IL_0010

      IL_000c:  ldloc.0
      IL_000d:  ldc.i4.1
      IL_000e:  bne.un.s   IL_001a

      IL_0010:  nop
      .try
      {
        IL_0011:  leave.s    IL_001a

      }  // end .try
      finally
      {
        IL_0013:  ldarg.0
        IL_0014:  call       instance void class Iterators/'<Keep>d__1`1'<!T>::'<>m__Finally1'()
        IL_0019:  endfinally
      }  // end handler
      IL_001a:  ldarg.0
      IL_001b:  ldnull
      IL_001c:  stfld      [mscorlib]System.Collections.Generic.IEnumerator`1<!0> class Iterators/'<Keep>d__1`1'<!T>::'<>7__wrap1'
      IL_0021:  ldarg.0
      IL_0022:  ldc.i4.s   -2
      IL_0024:  stfld      int32 class Iterators/'<Keep>d__1`1'<!T>::'<>1__state'
      IL_0029:  ret
    } // end of method '<Keep>d__1`1'::System.IDisposable.Dispose

    .method private hidebysig newslot virtual final 
            instance bool  MoveNext() cil managed
    {
      .override [mscorlib]System.Collections.IEnumerator::MoveNext
      // Code size       143 (0x8f)
      .maxstack  2
      .locals init (bool V_0,
               int32 V_1,
               !T V_2)
      .try
      {
        IL_0000:  ldarg.0
        IL_0001:  ldfld      int32 class Iterators/'<Keep>d__1`1'<!T>::'<>1__state'
        IL_0006:  stloc.1
        IL_0007:  ldloc.1
        IL_0008:  brfalse.s  IL_0012

        IL_000a:  ldloc.1
        IL_000b:  ldc.i4.1
        IL_000c:  beq.s      IL_0060

        IL_000e:  ldc.i4.0
        IL_000f:  stloc.0
        IL_0010:  leave.s    IL_008d

        IL_0012:  ldarg.0
        IL_0013:  ldc.i4.m1
        IL_0014:  stfld      int32 class Iterators/'<Keep>d__1`1'<!T>::'<>1__state'
        IL_0019:  ldarg.0
        IL_001a:  ldarg.0
        IL_001b:  ldfld      [mscorlib]System.Collections.Generic.IEnumerable`1<!0> class Iterators/'<Keep>d__1`1'<!T>::items
        IL_0020:  callvirt   instance [mscorlib]System.Collections.Generic.IEnumerator`1<!0> [mscorlib]System.Collections.Generic.IEnumerable`1<!T>::GetEnumerator()
        IL_0025:  stfld      [mscorlib]System.Collections.Generic.IEnumerator`1<!0> class Iterators/'<Keep>d__1`1'<!T>::'<>7__wrap1'
        IL_002a:  ldarg.0
        IL_002b:  ldc.i4.s   -3
        IL_002d:  stfld      int32 class Iterators/'<Keep>d__1`1'<!T>::'<>1__state'
        IL_0032:  br.s       IL_0068

        IL_0034:  ldarg.0
        IL_0035:  ldfld      [mscorlib]System.Collections.Generic.IEnumerator`1<!0> class Iterators/'<Keep>d__1`1'<!T>::'<>7__wrap1'
        IL_003a:  callvirt   instance !0 [mscorlib]System.Collections.Generic.IEnumerator`1<!T>::get_Current()
        IL_003f:  stloc.2
        IL_0040:  ldarg.0
        IL_0041:  ldfld      [mscorlib]System.Func`2<!0,bool> class Iterators/'<Keep>d__1`1'<!T>::test
        IL_0046:  ldloc.2
        IL_0047:  callvirt   instance !1 [mscorlib]System.Func`2<!T,bool>::Invoke(!0)
        IL_004c:  brfalse.s  IL_0068

        IL_004e:  ldarg.0
        IL_004f:  ldloc.2
        IL_0050:  stfld      !0 class Iterators/'<Keep>d__1`1'<!T>::'<>2__current'
        IL_0055:  ldarg.0
        IL_0056:  ldc.i4.1
        IL_0057:  stfld      int32 class Iterators/'<Keep>d__1`1'<!T>::'<>1__state'
        IL_005c:  ldc.i4.1
        IL_005d:  stloc.0
        IL_005e:  leave.s    IL_008d

        IL_0060:  ldarg.0
        IL_0061:  ldc.i4.s   -3
        IL_0063:  stfld      int32 class Iterators/'<Keep>d__1`1'<!T>::'<>1__state'
        IL_0068:  ldarg.0
        IL_0069:  ldfld      [mscorlib]System.Collections.Generic.IEnumerator`1<!0> class Iterators/'<Keep>d__1`1'<!T>::'<>7__wrap1'
        IL_006e:  callvirt   instance bool [mscorlib]System.Collections.IEnumerator::MoveNext()
        IL_0073:  brtrue.s   IL_0034

        IL_0075:  ldarg.0
        IL_0076:  call       instance void class Iterators/'<Keep>d__1`1'<!T>::'<>m__Finally1'()
        IL_007b:  ldarg.0
        IL_007c:  ldnull
        IL_007d:  stfld      [mscorlib]System.Collections.Generic.IEnumerator`1<!0> class Iterators/'<Keep>d__1`1'<!T>::'<>7__wrap1'
        IL_0082:  ldc.i4.0
        IL_0083:  stloc.0
        IL_0084:  leave.s    IL_008d

      }  // end .try
      fault
      {
        IL_0086:  ldarg.0
        IL_0087:  call       instance void class Iterators/'<Keep>d__1`1'<!T>::System.IDisposable.Dispose()
        IL_008c:  endfinally
      }  // end handler
      IL_008d:  ldloc.0
      IL_008e:  ret
    } // end of method '<Keep>d__1`1'::MoveNext

    .method private hidebysig instance void 
            '<>m__Finally1'() cil managed
    {
      // Code size       27 (0x1b)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldc.i4.m1
      IL_0002:  stfld      int32 class Iterators/'<Keep>d__1`1'<!T>::'<>1__state'
      IL_0007:  ldarg.0
      IL_0008:  ldfld      [mscorlib]System.Collections.Generic.IEnumerator`1<!0> class Iterators/'<Keep>d__1`1'<!T>::'<>7__wrap1'
      IL_000d:  brfalse.s  IL_001a

      IL_000f:  ldarg.0
      IL_0010:  ldfld      [mscorlib]System.Collections.Generic.IEnumerator`1<!0> class Iterators/'<Keep>d__1`1'<!T>::'<>7__wrap1'
      IL_0015:  callvirt   instance void [mscorlib]System.IDisposable::Dispose()
      IL_001a:  ret
    } // end of method '<Keep>d__1`1'::'<>m__Finally1'

    .method private hidebysig newslot specialname virtual final 
            instance !T  'System.Collections.Generic.IEnumerator<T>.get_Current'() cil managed
    {
      .custom instance void [mscorlib]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .override  method instance !0 [mscorlib]System.Collections.Generic.IEnumerator`1<!T>::get_Current()
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      !0 class Iterators/'<Keep>d__1`1'<!T>::'<>2__current'
      IL_0006:  ret
    } // end of method '<Keep>d__1`1'::'System.Collections.Generic.IEnumerator<T>.get_Current'

    .method private hidebysig newslot virtual final 
            instance void  System.Collections.IEnumerator.Reset() cil managed
    {
      .custom instance void [mscorlib]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .override [mscorlib]System.Collections.IEnumerator::Reset
      // Code size       6 (0x6)
      .maxstack  8
      IL_0000:  newobj     instance void [mscorlib]System.NotSupportedException::.ctor()
      IL_0005:  throw
    } // end of method '<Keep>d__1`1'::System.Collections.IEnumerator.Reset

    .method private hidebysig newslot specialname virtual final 
            instance object  System.Collections.IEnumerator.get_Current() cil managed
    {
      .custom instance void [mscorlib]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .override [mscorlib]System.Collections.IEnumerator::get_Current
      // Code size       12 (0xc)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  ldfld      !0 class Iterators/'<Keep>d__1`1'<!T>::'<>2__current'
      IL_0006:  box        !T
      IL_000b:  ret
    } // end of method '<Keep>d__1`1'::System.Collections.IEnumerator.get_Current

    .method private hidebysig newslot virtual final 
            instance [mscorlib]System.Collections.Generic.IEnumerator`1<!T> 
            'System.Collections.Generic.IEnumerable<T>.GetEnumerator'() cil managed
    {
      .custom instance void [mscorlib]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .override  method instance [mscorlib]System.Collections.Generic.IEnumerator`1<!0> [mscorlib]System.Collections.Generic.IEnumerable`1<!T>::GetEnumerator()
      // Code size       67 (0x43)
      .maxstack  2
      .locals init (class Iterators/'<Keep>d__1`1'<!T> V_0)
      IL_0000:  ldarg.0
      IL_0001:  ldfld      int32 class Iterators/'<Keep>d__1`1'<!T>::'<>1__state'
      IL_0006:  ldc.i4.s   -2
      IL_0008:  bne.un.s   IL_0022

      IL_000a:  ldarg.0
      IL_000b:  ldfld      int32 class Iterators/'<Keep>d__1`1'<!T>::'<>l__initialThreadId'
      IL_0010:  call       int32 [mscorlib]System.Environment::get_CurrentManagedThreadId()
      IL_0015:  bne.un.s   IL_0022

      IL_0017:  ldarg.0
      IL_0018:  ldc.i4.0
      IL_0019:  stfld      int32 class Iterators/'<Keep>d__1`1'<!T>::'<>1__state'
      IL_001e:  ldarg.0
      IL_001f:  stloc.0
      IL_0020:  br.s       IL_0029

      IL_0022:  ldc.i4.0
      IL_0023:  newobj     instance void class Iterators/'<Keep>d__1`1'<!T>::.ctor(int32)
      IL_0028:  stloc.0
      IL_0029:  ldloc.0
      IL_002a:  ldarg.0
      IL_002b:  ldfld      [mscorlib]System.Collections.Generic.IEnumerable`1<!0> class Iterators/'<Keep>d__1`1'<!T>::'<>3__items'
      IL_0030:  stfld      [mscorlib]System.Collections.Generic.IEnumerable`1<!0> class Iterators/'<Keep>d__1`1'<!T>::items
      IL_0035:  ldloc.0
      IL_0036:  ldarg.0
      IL_0037:  ldfld      [mscorlib]System.Func`2<!0,bool> class Iterators/'<Keep>d__1`1'<!T>::'<>3__test'
      IL_003c:  stfld      [mscorlib]System.Func`2<!0,bool> class Iterators/'<Keep>d__1`1'<!T>::test
      IL_0041:  ldloc.0
      IL_0042:  ret
    } // end of method '<Keep>d__1`1'::'System.Collections.Generic.IEnumerable<T>.GetEnumerator'

    .method private hidebysig newslot virtual final 
            instance [mscorlib]System.Collections.IEnumerator 
            System.Collections.IEnumerable.GetEnumerator() cil managed
    {
      .custom instance void [mscorlib]System.Diagnostics.DebuggerHiddenAttribute::.ctor() = ( 01 00 00 00 ) 
      .override [mscorlib]System.Collections.IEnumerable::GetEnumerator
      // Code size       7 (0x7)
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance [mscorlib]System.Collections.Generic.IEnumerator`1<!0> class Iterators/'<Keep>d__1`1'<!T>::'System.Collections.Generic.IEnumerable<T>.GetEnumerator'()
      IL_0006:  ret
    } // end of method '<Keep>d__1`1'::System.Collections.IEnumerable.GetEnumerator

    .property instance !T 'System.Collections.Generic.IEnumerator<T>.Current'()
    {
      .get instance !T Iterators/'<Keep>d__1`1'::'System.Collections.Generic.IEnumerator<T>.get_Current'()
    } // end of property '<Keep>d__1`1'::'System.Collections.Generic.IEnumerator<T>.Current'
    .property instance object System.Collections.IEnumerator.Current()
    {
      .get instance object Iterators/'<Keep>d__1`1'::System.Collections.IEnumerator.get_Current()
    } // end of property '<Keep>d__1`1'::System.Collections.IEnumerator.Current
  } // end of class '<Keep>d__1`1'

  .method private hidebysig static [mscorlib]System.Collections.Generic.IEnumerable`1<int32> 
          Count(int32 limit) cil managed
  {
    .custom instance void [mscorlib]System.Runtime.CompilerServices.IteratorStateMachineAttribute::.ctor([mscorlib]System.Type) = ( 01 00 15 49 74 65 72 61 74 6F 72 73 2B 3C 43 6F   // ...Iterators+<Co
                                                                                                                                    75 6E 74 3E 64 5F 5F 30 00 00 )                   // unt>d__0..
    // Code size       15 (0xf)
    .maxstack  8
    IL_0000:  ldc.i4.s   -2
    IL_0002:  newobj     instance void Iterators/'<Count>d__0'::.ctor(int32)
    IL_0007:  dup
    IL_0008:  ldarg.0
    IL_0009:  stfld      int32 Iterators/'<Count>d__0'::'<>3__limit'
    IL_000e:  ret
  } // end of method Iterators::Count

  .method private hidebysig static [mscorlib]System.Collections.Generic.IEnumerable`1<!!T> 
          Keep<T>([mscorlib]System.Collections.Generic.IEnumerable`1<!!T> items,
                  [mscorlib]System.Func`2<!!T,bool> test) cil managed
  {
    .custom instance void [mscorlib]System.Runtime.CompilerServices.IteratorStateMachineAttribute::.ctor([mscorlib]System.Type) = ( 01 00 16 49 74 65 72 61 74 6F 72 73 2B 3C 4B 65   // ...Iterators+<Ke
                                                                                                                                    65 70 3E 64 5F 5F 31 60 31 00 00 )                // ep>d__1`1..
    // Code size       22 (0x16)
    .maxstack  8
    IL_0000:  ldc.i4.s   -2
    IL_0002:  newobj     instance void class Iterators/'<Keep>d__1`1'<!!T>::.ctor(int32)
    IL_0007:  dup
    IL_0008:  ldarg.0
    IL_0009:  stfld      [mscorlib]System.Collections.Generic.IEnumerable`1<!0> class Iterators/'<Keep>d__1`1'<!!T>::'<>3__items'
    IL_000e:  dup
    IL_000f:  ldarg.1
    IL_0010:  stfld      [mscorlib]System.Func`2<!0,bool> class Iterators/'<Keep>d__1`1'<!!T>::'<>3__test'
    IL_0015:  ret
  } // end of method Iterators::Keep

  .method private hidebysig static [mscorlib]System.Func`2<int32,int32> 
          Then([mscorlib]System.Func`2<int32,int32> first,
               [mscorlib]System.Func`2<int32,int32> second) cil managed
  {
    // Code size       31 (0x1f)
    .maxstack  8
    IL_0000:  newobj     instance void Iterators/'<>c__DisplayClass2_0'::.ctor()
    IL_0005:  dup
    IL_0006:  ldarg.1
    IL_0007:  stfld      [mscorlib]System.Func`2<int32,int32> Iterators/'<>c__DisplayClass2_0'::second
    IL_000c:  dup
    IL_000d:  ldarg.0
    IL_000e:  stfld      [mscorlib]System.Func`2<int32,int32> Iterators/'<>c__DisplayClass2_0'::first
    IL_0013:  ldftn      instance int32 Iterators/'<>c__DisplayClass2_0'::'<Then>b__0'(int32)
    IL_0019:  newobj     instance void [mscorlib]System.Func`2<int32,int32>::.ctor(object,
                                                                                   native int)
    IL_001e:  ret
  } // end of method Iterators::Then

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       312 (0x138)
    .maxstack  5
    .locals init (class Iterators/'<>c__DisplayClass3_0' V_0,
             int32 V_1,
             [mscorlib]System.Func`2<int32,int32> V_2,
             [mscorlib]System.Action`1<int32> V_3,
             [mscorlib]System.Action`1<int32> V_4,
             [mscorlib]System.Collections.Generic.IEnumerator`1<int32> V_5,
             int32 V_6)
    IL_0000:  newobj     instance void Iterators/'<>c__DisplayClass3_0'::.ctor()
    IL_0005:  stloc.0
    IL_0006:  ldloc.0
    IL_0007:  ldc.i4.0
    IL_0008:  conv.i8
    IL_0009:  stfld      int64 Iterators/'<>c__DisplayClass3_0'::total
    IL_000e:  ldc.i4.1
    IL_000f:  stloc.1
    IL_0010:  br         IL_0124

    IL_0015:  newobj     instance void Iterators/'<>c__DisplayClass3_1'::.ctor()
    IL_001a:  dup
    IL_001b:  ldloc.1
    IL_001c:  stfld      int32 Iterators/'<>c__DisplayClass3_1'::step
    IL_0021:  ldftn      instance int32 Iterators/'<>c__DisplayClass3_1'::'<Main>b__0'(int32)
    IL_0027:  newobj     instance void [mscorlib]System.Func`2<int32,int32>::.ctor(object,
                                                                                   native int)
    IL_002c:  ldsfld     [mscorlib]System.Func`2<int32,int32> Iterators/'<>c'::'<>9__3_1'
    IL_0031:  dup
    IL_0032:  brtrue.s   IL_004b

    IL_0034:  pop
    IL_0035:  ldsfld     class Iterators/'<>c' Iterators/'<>c'::'<>9'
    IL_003a:  ldftn      instance int32 Iterators/'<>c'::'<Main>b__3_1'(int32)
    IL_0040:  newobj     instance void [mscorlib]System.Func`2<int32,int32>::.ctor(object,
                                                                                   native int)
    IL_0045:  dup
    IL_0046:  stsfld     [mscorlib]System.Func`2<int32,int32> Iterators/'<>c'::'<>9__3_1'
    IL_004b:  call       [mscorlib]System.Func`2<int32,int32> Iterators::Then([mscorlib]System.Func`2<int32,int32>,
                                                                              [mscorlib]System.Func`2<int32,int32>)
    IL_0050:  stloc.2
    IL_0051:  ldloc.0
    IL_0052:  ldfld      [mscorlib]System.Action`1<int32> Iterators/'<>c__DisplayClass3_0'::'<>9__2'
    IL_0057:  dup
    IL_0058:  brtrue.s   IL_0072

    IL_005a:  pop
    IL_005b:  ldloc.0
    IL_005c:  ldloc.0
    IL_005d:  ldftn      instance void Iterators/'<>c__DisplayClass3_0'::'<Main>b__2'(int32)
    IL_0063:  newobj     instance void [mscorlib]System.Action`1<int32>::.ctor(object,
                                                                               native int)
    IL_0068:  dup
    IL_0069:  stloc.s    V_4
    IL_006b:  stfld      [mscorlib]System.Action`1<int32> Iterators/'<>c__DisplayClass3_0'::'<>9__2'
    IL_0070:  ldloc.s    V_4
    IL_0072:  stloc.3
    IL_0073:  ldc.i4     0x3a98
    IL_0078:  call       [mscorlib]System.Collections.Generic.IEnumerable`1<int32> Iterators::Count(int32)
    IL_007d:  ldsfld     [mscorlib]System.Func`2<int32,bool> Iterators/'<>c'::'<>9__3_4'
    IL_0082:  dup
    IL_0083:  brtrue.s   IL_009c

    IL_0085:  pop
    IL_0086:  ldsfld     class Iterators/'<>c' Iterators/'<>c'::'<>9'
    IL_008b:  ldftn      instance bool Iterators/'<>c'::'<Main>b__3_4'(int32)
    IL_0091:  newobj     instance void [mscorlib]System.Func`2<int32,bool>::.ctor(object,
                                                                                  native int)
    IL_0096:  dup
    IL_0097:  stsfld     [mscorlib]System.Func`2<int32,bool> Iterators/'<>c'::'<>9__3_4'
    IL_009c:  call       [mscorlib]System.Collections.Generic.IEnumerable`1<!!0> Iterators::Keep<int32>([mscorlib]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                        [mscorlib]System.Func`2<!!0,bool>)
    IL_00a1:  callvirt   instance [mscorlib]System.Collections.Generic.IEnumerator`1<!0> [mscorlib]System.Collections.Generic.IEnumerable`1<int32>::GetEnumerator()
    IL_00a6:  stloc.s    V_5
    .try
    {
      IL_00a8:  br.s       IL_00c1

      IL_00aa:  ldloc.s    V_5
      IL_00ac:  callvirt   instance !0 [mscorlib]System.Collections.Generic.IEnumerator`1<int32>::get_Current()
      IL_00b1:  stloc.s    V_6
      IL_00b3:  ldloc.3
      IL_00b4:  ldloc.2
      IL_00b5:  ldloc.s    V_6
      IL_00b7:  callvirt   instance !1 [mscorlib]System.Func`2<int32,int32>::Invoke(!0)
      IL_00bc:  callvirt   instance void [mscorlib]System.Action`1<int32>::Invoke(!0)
      IL_00c1:  ldloc.s    V_5
      IL_00c3:  callvirt   instance bool [mscorlib]System.Collections.IEnumerator::MoveNext()
      IL_00c8:  brtrue.s   IL_00aa

      IL_00ca:  leave.s    IL_00d8

    }  // end .try
    finally
    {
      IL_00cc:  ldloc.s    V_5
      IL_00ce:  brfalse.s  IL_00d7

      IL_00d0:  ldloc.s    V_5
      IL_00d2:  callvirt   instance void [mscorlib]System.IDisposable::Dispose()
      IL_00d7:  endfinally
    }  // end handler
    IL_00d8:  ldloc.0
    IL_00d9:  ldloc.0
    IL_00da:  ldfld      int64 Iterators/'<>c__DisplayClass3_0'::total
    IL_00df:  ldc.i4.0
    IL_00e0:  ldc.i4     0x2710
    IL_00e5:  call       [mscorlib]System.Collections.Generic.IEnumerable`1<int32> [System.Core]System.Linq.Enumerable::Range(int32,
                                                                                                                              int32)
    IL_00ea:  ldsfld     [mscorlib]System.Func`2<int32,bool> Iterators/'<>c'::'<>9__3_3'
    IL_00ef:  dup
    IL_00f0:  brtrue.s   IL_0109

    IL_00f2:  pop
    IL_00f3:  ldsfld     class Iterators/'<>c' Iterators/'<>c'::'<>9'
    IL_00f8:  ldftn      instance bool Iterators/'<>c'::'<Main>b__3_3'(int32)
    IL_00fe:  newobj     instance void [mscorlib]System.Func`2<int32,bool>::.ctor(object,
                                                                                  native int)
    IL_0103:  dup
    IL_0104:  stsfld     [mscorlib]System.Func`2<int32,bool> Iterators/'<>c'::'<>9__3_3'
    IL_0109:  call       [mscorlib]System.Collections.Generic.IEnumerable`1<!!0> [System.Core]System.Linq.Enumerable::Where<int32>([mscorlib]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                   [mscorlib]System.Func`2<!!0,bool>)
    IL_010e:  ldloc.2
    IL_010f:  call       [mscorlib]System.Collections.Generic.IEnumerable`1<!!1> [System.Core]System.Linq.Enumerable::Select<int32,int32>([mscorlib]System.Collections.Generic.IEnumerable`1<!!0>,
                                                                                                                                          [mscorlib]System.Func`2<!!0,!!1>)
    IL_0114:  call       int32 [System.Core]System.Linq.Enumerable::Sum([mscorlib]System.Collections.Generic.IEnumerable`1<int32>)
    IL_0119:  conv.i8
    IL_011a:  add
    IL_011b:  stfld      int64 Iterators/'<>c__DisplayClass3_0'::total
    IL_0120:  ldloc.1
    IL_0121:  ldc.i4.1
    IL_0122:  add
    IL_0123:  stloc.1
    IL_0124:  ldloc.1
    IL_0125:  ldc.i4.s   100
    IL_0127:  ble        IL_0015

    IL_012c:  ldloc.0
    IL_012d:  ldfld      int64 Iterators/'<>c__DisplayClass3_0'::total
    IL_0132:  call       void [mscorlib]System.Console::WriteLine(int64)
    IL_0137:  ret
  } // end of method Iterators::Main

} // end of class Iterators


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
