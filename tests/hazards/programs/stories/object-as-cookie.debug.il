// Generated from object-as-cookie.cs. Do not edit.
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
.assembly 'object-as-cookie'
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilationRelaxationsAttribute::.ctor(int32) = ( 01 00 08 00 00 00 00 00 ) 
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = ( 01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78   // ....T..WrapNonEx
                                                                                                                   63 65 70 74 69 6F 6E 54 68 72 6F 77 73 01 )       // ceptionThrows.
  .custom instance void [System.Runtime]System.Diagnostics.DebuggableAttribute::.ctor([System.Runtime]System.Diagnostics.DebuggableAttribute/DebuggingModes) = ( 01 00 07 01 00 00 00 00 ) 
  .permissionset reqmin
             = {[System.Runtime]System.Security.Permissions.SecurityPermissionAttribute = {}}
  .hash algorithm 0x00008004
  .ver 0:0:0:0
}
.module 'object-as-cookie.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY



.class private auto ansi sealed beforefieldinit Tally
       extends [System.Runtime]System.Object
{
  .field public int32 Count
  .field public int32 Total
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  nop
    IL_0007:  ret
  } // end of method Tally::.ctor

} // end of class Tally

.class private abstract auto ansi sealed beforefieldinit Walker
       extends [System.Runtime]System.Object
{
  .method public hidebysig static void  EachDivisor(int32 number,
                                                    method void *(int32,
                                                    native int) visit,
                                                    native int cookie) cil managed
  {
    .maxstack  3
    .locals init (int32 V_0,
             bool V_1,
             method void *(int32,
             native int) V_2,
             bool V_3)
    IL_0000:  nop
    IL_0001:  ldc.i4.1
    IL_0002:  stloc.0
    IL_0003:  br.s       IL_001e

    IL_0005:  ldarg.0
    IL_0006:  ldloc.0
    IL_0007:  rem
    IL_0008:  ldc.i4.0
    IL_0009:  ceq
    IL_000b:  stloc.1
    IL_000c:  ldloc.1
    IL_000d:  brfalse.s  IL_001a

    IL_000f:  ldarg.1
    IL_0010:  stloc.2
    IL_0011:  ldloc.0
    IL_0012:  ldarg.2
    IL_0013:  ldloc.2
    IL_0014:  calli      void(int32,native int)
    IL_0019:  nop
    IL_001a:  ldloc.0
    IL_001b:  ldc.i4.1
    IL_001c:  add
    IL_001d:  stloc.0
    IL_001e:  ldloc.0
    IL_001f:  ldarg.0
    IL_0020:  cgt
    IL_0022:  ldc.i4.0
    IL_0023:  ceq
    IL_0025:  stloc.3
    IL_0026:  ldloc.3
    IL_0027:  brtrue.s   IL_0005

    IL_0029:  ret
  } // end of method Walker::EachDivisor

} // end of class Walker

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .method private hidebysig static void  OnItem(int32 divisor,
                                                native int cookie) cil managed
  {
    .maxstack  3
    .locals init (class Tally V_0)
    IL_0000:  nop
    IL_0001:  ldarga.s   cookie
    IL_0003:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<native int,class Tally>(!!0&)
    IL_0008:  ldind.ref
    IL_0009:  stloc.0
    IL_000a:  ldloc.0
    IL_000b:  dup
    IL_000c:  ldfld      int32 Tally::Count
    IL_0011:  ldc.i4.1
    IL_0012:  add
    IL_0013:  stfld      int32 Tally::Count
    IL_0018:  ldloc.0
    IL_0019:  dup
    IL_001a:  ldfld      int32 Tally::Total
    IL_001f:  ldarg.0
    IL_0020:  add
    IL_0021:  stfld      int32 Tally::Total
    IL_0026:  ret
  } // end of method Program::OnItem

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  3
    .locals init (class Tally V_0,
             native int V_1,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_2)
    IL_0000:  nop
    IL_0001:  newobj     instance void Tally::.ctor()
    IL_0006:  stloc.0
    IL_0007:  ldloca.s   V_0
    IL_0009:  call       !!1& [System.Runtime]System.Runtime.CompilerServices.Unsafe::As<class Tally,native int>(!!0&)
    IL_000e:  ldind.i
    IL_000f:  stloc.1
    IL_0010:  ldc.i4.s   28
    IL_0012:  ldftn      void Program::OnItem(int32,
                                              native int)
    IL_0018:  ldloc.1
    IL_0019:  call       void Walker::EachDivisor(int32,
                                                  method void *(int32,
                                                  native int),native int)
    IL_001e:  nop
    IL_001f:  ldloca.s   V_2
    IL_0021:  ldc.i4.s   17
    IL_0023:  ldc.i4.2
    IL_0024:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_0029:  ldloca.s   V_2
    IL_002b:  ldloc.0
    IL_002c:  ldfld      int32 Tally::Count
    IL_0031:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0036:  nop
    IL_0037:  ldloca.s   V_2
    IL_0039:  ldstr      " divisors, total "
    IL_003e:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0043:  nop
    IL_0044:  ldloca.s   V_2
    IL_0046:  ldloc.0
    IL_0047:  ldfld      int32 Tally::Total
    IL_004c:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0051:  nop
    IL_0052:  ldloca.s   V_2
    IL_0054:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0059:  call       void [System.Console]System.Console::WriteLine(string)
    IL_005e:  nop
    IL_005f:  ret
  } // end of method Program::Main

} // end of class Program



