// Generated from forged-in-static.cs. Do not edit.
// Metadata version: v4.0.30319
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
.assembly 'forged-in-static'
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
.module 'forged-in-static.dll'
// MVID: {97933A78-DC13-4D20-BF56-AD9CAD56DE7E}
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY


// =============== CLASS MEMBERS DECLARATION ===================

.class private auto ansi beforefieldinit Counter
       extends [System.Runtime]System.Object
{
  .field public int32 Value
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    // Code size       7 (0x7)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  ret
  } // end of method Counter::.ctor

} // end of class Counter

.class private sequential ansi sealed beforefieldinit Image
       extends [System.Runtime]System.ValueType
{
  .field public int64 Header
  .field public native int Table
  .field public int32 Value
} // end of class Image

.class private abstract auto ansi sealed beforefieldinit P
       extends [System.Runtime]System.Object
{
  .field private static class Image image
  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       122 (0x7a)
    .maxstack  3
    .locals init (native int V_0,
             int32 V_1,
             int32 V_2,
             [System.Runtime]System.RuntimeTypeHandle V_3)
    IL_0000:  ldsflda    class Image P::image
    IL_0005:  ldtoken    Counter
    IL_000a:  call       [System.Runtime]System.Type [System.Runtime]System.Type::GetTypeFromHandle([System.Runtime]System.RuntimeTypeHandle)
    IL_000f:  callvirt   instance [System.Runtime]System.RuntimeTypeHandle [System.Runtime]System.Type::get_TypeHandle()
    IL_0014:  stloc.3
    IL_0015:  ldloca.s   V_3
    IL_0017:  call       instance native int [System.Runtime]System.RuntimeTypeHandle::get_Value()
    IL_001c:  stfld      native int Image::Table
    IL_0021:  ldsflda    class Image P::image
    IL_0026:  ldc.i4.1
    IL_0027:  stfld      int32 Image::Value
    IL_002c:  ldsflda    class Image P::image
    IL_0031:  ldflda     native int Image::Table
    IL_0036:  call       void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<native int>(!!0&)
    IL_003b:  stloc.0
    IL_003c:  ldloca.s   V_0
    IL_003e:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<native int,class Counter>(!!0&)
    IL_0043:  ldind.ref
    IL_0044:  dup
    IL_0045:  ldfld      int32 Counter::Value
    IL_004a:  stloc.1
    IL_004b:  ldsflda    class Image P::image
    IL_0050:  ldc.i4.2
    IL_0051:  stfld      int32 Image::Value
    IL_0056:  ldfld      int32 Counter::Value
    IL_005b:  stloc.2
    IL_005c:  ldloca.s   V_1
    IL_005e:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_0063:  ldstr      " "
    IL_0068:  ldloca.s   V_2
    IL_006a:  call       instance string [System.Runtime]System.Int32::ToString()
    IL_006f:  call       string [System.Runtime]System.String::Concat(string,
                                                                      string,
                                                                      string)
    IL_0074:  call       void [System.Console]System.Console::WriteLine(string)
    IL_0079:  ret
  } // end of method P::Main

} // end of class P


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
