// Generated from weak-reference-in-finalizer.cs. Do not edit.
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly 'weak-reference-in-finalizer'
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 02 00 00 00 00 00 ) 
  .permissionset reqmin
             = {[System.Runtime]System.Security.Permissions.SecurityPermissionAttribute = {}}
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module 'weak-reference-in-finalizer.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY

.class private auto ansi beforefieldinit Derived
       extends [System.Runtime]System.WeakReference
{
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(object target) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  call       instance void [System.Runtime]System.WeakReference::.ctor(object)
    IL_0007:  ret
  } // end of method Derived::.ctor

  .method family hidebysig virtual instance void 
          Finalize() cil managed
  {
    .override [System.Runtime]System.Object::Finalize
    .maxstack  2
    .locals init (bool V_0)
    .try
    {
      IL_0000:  ldstr      "subclass is alive: "
      IL_0005:  ldarg.0
      IL_0006:  callvirt   instance bool [System.Runtime]System.WeakReference::get_IsAlive()
      IL_000b:  stloc.0
      IL_000c:  ldloca.s   V_0
      IL_000e:  call       instance string [System.Runtime]System.Boolean::ToString()
      IL_0013:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string)
      IL_0018:  call       void [System.Console]System.Console::WriteLine(string)
      IL_001d:  leave.s    IL_0026

    }  // end .try
    finally
    {
      IL_001f:  ldarg.0
      IL_0020:  call       instance void [System.Runtime]System.WeakReference::Finalize()
      IL_0025:  endfinally
    }  // end handler
    IL_0026:  ret
  } // end of method Derived::Finalize

} // end of class Derived

.class private auto ansi beforefieldinit Owner
       extends [System.Runtime]System.Object
{
  .field private [System.Runtime]System.WeakReference '<plain>P'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .field private [System.Runtime]System.WeakReference`1<object> '<typed>P'
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor([System.Runtime]System.WeakReference plain,
                               [System.Runtime]System.WeakReference`1<object> typed) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  stfld      [System.Runtime]System.WeakReference Owner::'<plain>P'
    IL_0007:  ldarg.0
    IL_0008:  ldarg.2
    IL_0009:  stfld      [System.Runtime]System.WeakReference`1<object> Owner::'<typed>P'
    IL_000e:  ldarg.0
    IL_000f:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0014:  ret
  } // end of method Owner::.ctor

  .method family hidebysig virtual instance void 
          Finalize() cil managed
  {
    .override [System.Runtime]System.Object::Finalize
    .maxstack  3
    .try
    {
      IL_0000:  ldstr      "set"
      IL_0005:  ldarg.0
      IL_0006:  ldftn      instance object Owner::'<Finalize>b__3_0'()
      IL_000c:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                      native int)
      IL_0011:  call       void Program::Show(string,
                                              [System.Runtime]System.Func`1<object>)
      IL_0016:  ldstr      "typed set"
      IL_001b:  ldarg.0
      IL_001c:  ldftn      instance object Owner::'<Finalize>b__3_1'()
      IL_0022:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                      native int)
      IL_0027:  call       void Program::Show(string,
                                              [System.Runtime]System.Func`1<object>)
      IL_002c:  leave.s    IL_0035

    }  // end .try
    finally
    {
      IL_002e:  ldarg.0
      IL_002f:  call       instance void [System.Runtime]System.Object::Finalize()
      IL_0034:  endfinally
    }  // end handler
    IL_0035:  ret
  } // end of method Owner::Finalize

  .method private hidebysig instance object 
          '<Finalize>b__3_0'() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  3
    .locals init (object V_0)
    IL_0000:  ldarg.0
    IL_0001:  ldfld      [System.Runtime]System.WeakReference Owner::'<plain>P'
    IL_0006:  ldstr      "x"
    IL_000b:  dup
    IL_000c:  stloc.0
    IL_000d:  callvirt   instance void [System.Runtime]System.WeakReference::set_Target(object)
    IL_0012:  ldloc.0
    IL_0013:  ret
  } // end of method Owner::'<Finalize>b__3_0'

  .method private hidebysig instance object 
          '<Finalize>b__3_1'() cil managed
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      [System.Runtime]System.WeakReference`1<object> Owner::'<typed>P'
    IL_0006:  ldstr      "x"
    IL_000b:  callvirt   instance void [System.Runtime]System.WeakReference`1<object>::SetTarget(!0)
    IL_0010:  ldstr      "ok"
    IL_0015:  ret
  } // end of method Owner::'<Finalize>b__3_1'

} // end of class Owner

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .class auto ansi serializable sealed nested private beforefieldinit '<>c'
         extends [System.Runtime]System.Object
  {
    .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
    .field public static initonly class Program/'<>c' '<>9'
    .field public static [System.Runtime]System.Func`1<object> '<>9__3_0'
    .field public static [System.Runtime]System.Func`1<object> '<>9__3_1'
    .method private hidebysig specialname rtspecialname static 
            void  .cctor() cil managed
    {
      .maxstack  8
      IL_0000:  newobj     instance void Program/'<>c'::.ctor()
      IL_0005:  stsfld     class Program/'<>c' Program/'<>c'::'<>9'
      IL_000a:  ret
    } // end of method '<>c'::.cctor

    .method public hidebysig specialname rtspecialname 
            instance void  .ctor() cil managed
    {
      .maxstack  8
      IL_0000:  ldarg.0
      IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
      IL_0006:  ret
    } // end of method '<>c'::.ctor

    .method assembly hidebysig instance object 
            '<Main>b__3_0'() cil managed
    {
      .maxstack  8
      IL_0000:  ldsfld     object Program::Kept
      IL_0005:  newobj     instance void Derived::.ctor(object)
      IL_000a:  ret
    } // end of method '<>c'::'<Main>b__3_0'

    .method assembly hidebysig instance object 
            '<Main>b__3_1'() cil managed
    {
      .maxstack  8
      IL_0000:  ldsfld     object Program::Kept
      IL_0005:  newobj     instance void [System.Runtime]System.WeakReference::.ctor(object)
      IL_000a:  ldsfld     object Program::Kept
      IL_000f:  newobj     instance void [System.Runtime]System.WeakReference`1<object>::.ctor(!0)
      IL_0014:  newobj     instance void Owner::.ctor([System.Runtime]System.WeakReference,
                                                      [System.Runtime]System.WeakReference`1<object>)
      IL_0019:  ret
    } // end of method '<>c'::'<Main>b__3_1'

  } // end of class '<>c'

  .field private static initonly object Kept
  .method public hidebysig static void  Show(string name,
                                             [System.Runtime]System.Func`1<object> f) cil managed
  {
    .maxstack  4
    .locals init ([System.Runtime]System.Exception V_0)
    .try
    {
      IL_0000:  ldarg.0
      IL_0001:  ldstr      ": "
      IL_0006:  ldarg.1
      IL_0007:  callvirt   instance !0 [System.Runtime]System.Func`1<object>::Invoke()
      IL_000c:  dup
      IL_000d:  brtrue.s   IL_0013

      IL_000f:  pop
      IL_0010:  ldnull
      IL_0011:  br.s       IL_0018

      IL_0013:  callvirt   instance string [System.Runtime]System.Object::ToString()
      IL_0018:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string,
                                                                        string)
      IL_001d:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0022:  leave.s    IL_0042

    }  // end .try
    catch [System.Runtime]System.Exception 
    {
      IL_0024:  stloc.0
      IL_0025:  ldarg.0
      IL_0026:  ldstr      ": "
      IL_002b:  ldloc.0
      IL_002c:  callvirt   instance [System.Runtime]System.Type [System.Runtime]System.Exception::GetType()
      IL_0031:  callvirt   instance string [System.Runtime]System.Reflection.MemberInfo::get_Name()
      IL_0036:  call       string [System.Runtime]System.String::Concat(string,
                                                                        string,
                                                                        string)
      IL_003b:  call       void [System.Console]System.Console::WriteLine(string)
      IL_0040:  leave.s    IL_0042

    }  // end handler
    IL_0042:  ret
  } // end of method Program::Show

  .method private hidebysig static void  Drop([System.Runtime]System.Func`1<object> make) cil managed noinlining
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  callvirt   instance !0 [System.Runtime]System.Func`1<object>::Invoke()
    IL_0006:  pop
    IL_0007:  ret
  } // end of method Program::Drop

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  2
    IL_0000:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__3_0'
    IL_0005:  dup
    IL_0006:  brtrue.s   IL_001f

    IL_0008:  pop
    IL_0009:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_000e:  ldftn      instance object Program/'<>c'::'<Main>b__3_0'()
    IL_0014:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0019:  dup
    IL_001a:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__3_0'
    IL_001f:  call       void Program::Drop([System.Runtime]System.Func`1<object>)
    IL_0024:  call       void [System.Runtime]System.GC::Collect()
    IL_0029:  call       void [System.Runtime]System.GC::WaitForPendingFinalizers()
    IL_002e:  ldsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__3_1'
    IL_0033:  dup
    IL_0034:  brtrue.s   IL_004d

    IL_0036:  pop
    IL_0037:  ldsfld     class Program/'<>c' Program/'<>c'::'<>9'
    IL_003c:  ldftn      instance object Program/'<>c'::'<Main>b__3_1'()
    IL_0042:  newobj     instance void [System.Runtime]System.Func`1<object>::.ctor(object,
                                                                                    native int)
    IL_0047:  dup
    IL_0048:  stsfld     [System.Runtime]System.Func`1<object> Program/'<>c'::'<>9__3_1'
    IL_004d:  call       void Program::Drop([System.Runtime]System.Func`1<object>)
    IL_0052:  call       void [System.Runtime]System.GC::Collect()
    IL_0057:  call       void [System.Runtime]System.GC::WaitForPendingFinalizers()
    IL_005c:  ret
  } // end of method Program::Main

  .method private hidebysig specialname rtspecialname static 
          void  .cctor() cil managed
  {
    .maxstack  8
    IL_0000:  newobj     instance void [System.Runtime]System.Object::.ctor()
    IL_0005:  stsfld     object Program::Kept
    IL_000a:  ret
  } // end of method Program::.cctor

} // end of class Program
