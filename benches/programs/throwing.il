// Generated from throwing.cs. Do not edit.
// Metadata version: v4.0.30319
.assembly extern mscorlib
{
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89 )                         // .z\V.4..
  .ver 4:0:0:0
}
.assembly throwing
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
.module throwing.dll
// MVID: {E327961E-74EA-4F6E-9AA8-9FD1C0DF21BA}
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

.class private auto ansi sealed beforefieldinit ParseError
       extends [mscorlib]System.Exception
{
  .field public initonly int32 Position
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor(int32 position) cil managed
  {
    // Code size       19 (0x13)
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldstr      "bad digit"
    IL_0006:  call       instance void [mscorlib]System.Exception::.ctor(string)
    IL_000b:  ldarg.0
    IL_000c:  ldarg.1
    IL_000d:  stfld      int32 ParseError::Position
    IL_0012:  ret
  } // end of method ParseError::.ctor

} // end of class ParseError

.class private abstract auto ansi sealed beforefieldinit Throwing
       extends [mscorlib]System.Object
{
  .field private static int32 cleanups
  .method private hidebysig static int32 
          Digit(string text,
                int32 'at') cil managed
  {
    // Code size       36 (0x24)
    .maxstack  2
    .locals init (char V_0)
    IL_0000:  ldarg.0
    IL_0001:  ldarg.1
    IL_0002:  callvirt   instance char [mscorlib]System.String::get_Chars(int32)
    IL_0007:  stloc.0
    IL_0008:  ldloc.0
    IL_0009:  ldc.i4.s   48
    IL_000b:  blt.s      IL_0012

    IL_000d:  ldloc.0
    IL_000e:  ldc.i4.s   57
    IL_0010:  ble.s      IL_0019

    IL_0012:  ldarg.1
    IL_0013:  newobj     instance void ParseError::.ctor(int32)
    IL_0018:  throw

    IL_0019:  ldarg.0
    IL_001a:  ldarg.1
    IL_001b:  callvirt   instance char [mscorlib]System.String::get_Chars(int32)
    IL_0020:  ldc.i4.s   48
    IL_0022:  sub
    IL_0023:  ret
  } // end of method Throwing::Digit

  .method private hidebysig static int32 
          Number(string text,
                 int32 'at') cil managed
  {
    // Code size       32 (0x20)
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  ldarg.0
    IL_0002:  callvirt   instance int32 [mscorlib]System.String::get_Length()
    IL_0007:  beq.s      IL_001e

    IL_0009:  ldarg.0
    IL_000a:  ldarg.1
    IL_000b:  call       int32 Throwing::Digit(string,
                                               int32)
    IL_0010:  ldc.i4.s   10
    IL_0012:  ldarg.0
    IL_0013:  ldarg.1
    IL_0014:  ldc.i4.1
    IL_0015:  add
    IL_0016:  call       int32 Throwing::Number(string,
                                                int32)
    IL_001b:  mul
    IL_001c:  add
    IL_001d:  ret

    IL_001e:  ldc.i4.0
    IL_001f:  ret
  } // end of method Throwing::Number

  .method private hidebysig static int32 
          Guarded(string text) cil managed
  {
    // Code size       25 (0x19)
    .maxstack  2
    .locals init (int32 V_0)
    .try
    {
      IL_0000:  ldarg.0
      IL_0001:  ldc.i4.0
      IL_0002:  call       int32 Throwing::Number(string,
                                                  int32)
      IL_0007:  stloc.0
      IL_0008:  leave.s    IL_0017

    }  // end .try
    finally
    {
      IL_000a:  ldsfld     int32 Throwing::cleanups
      IL_000f:  ldc.i4.1
      IL_0010:  add
      IL_0011:  stsfld     int32 Throwing::cleanups
      IL_0016:  endfinally
    }  // end handler
    IL_0017:  ldloc.0
    IL_0018:  ret
  } // end of method Throwing::Guarded

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    // Code size       119 (0x77)
    .maxstack  5
    .locals init (string[] V_0,
             int64 V_1,
             int32 V_2,
             class ParseError V_3)
    IL_0000:  ldc.i4.5
    IL_0001:  newarr     [mscorlib]System.String
    IL_0006:  dup
    IL_0007:  ldc.i4.0
    IL_0008:  ldstr      "12x4"
    IL_000d:  stelem.ref
    IL_000e:  dup
    IL_000f:  ldc.i4.1
    IL_0010:  ldstr      "987"
    IL_0015:  stelem.ref
    IL_0016:  dup
    IL_0017:  ldc.i4.2
    IL_0018:  ldstr      "x"
    IL_001d:  stelem.ref
    IL_001e:  dup
    IL_001f:  ldc.i4.3
    IL_0020:  ldstr      "55555y"
    IL_0025:  stelem.ref
    IL_0026:  stloc.0
    IL_0027:  ldc.i4.0
    IL_0028:  conv.i8
    IL_0029:  stloc.1
    IL_002a:  ldc.i4.0
    IL_002b:  stloc.2
    IL_002c:  br.s       IL_0061

    IL_002e:  nop
    .try
    {
      IL_002f:  ldloc.1
      IL_0030:  ldloc.0
      IL_0031:  ldloc.2
      IL_0032:  ldloc.2
      IL_0033:  ldc.i4.s   64
      IL_0035:  rem
      IL_0036:  brfalse.s  IL_003b

      IL_0038:  ldc.i4.4
      IL_0039:  br.s       IL_003c

      IL_003b:  ldc.i4.5
      IL_003c:  rem
      IL_003d:  ldelem.ref
      IL_003e:  call       int32 Throwing::Guarded(string)
      IL_0043:  conv.i8
      IL_0044:  add
      IL_0045:  stloc.1
      IL_0046:  leave.s    IL_005d

    }  // end .try
    catch ParseError 
    {
      IL_0048:  stloc.3
      IL_0049:  ldloc.1
      IL_004a:  ldloc.3
      IL_004b:  ldfld      int32 ParseError::Position
      IL_0050:  conv.i8
      IL_0051:  add
      IL_0052:  stloc.1
      IL_0053:  leave.s    IL_005d

    }  // end handler
    catch [mscorlib]System.NullReferenceException 
    {
      IL_0055:  pop
      IL_0056:  ldloc.1
      IL_0057:  ldc.i4.1
      IL_0058:  conv.i8
      IL_0059:  sub
      IL_005a:  stloc.1
      IL_005b:  leave.s    IL_005d

    }  // end handler
    IL_005d:  ldloc.2
    IL_005e:  ldc.i4.1
    IL_005f:  add
    IL_0060:  stloc.2
    IL_0061:  ldloc.2
    IL_0062:  ldc.i4     0x249f0
    IL_0067:  blt.s      IL_002e

    IL_0069:  ldloc.1
    IL_006a:  ldsfld     int32 Throwing::cleanups
    IL_006f:  conv.i8
    IL_0070:  add
    IL_0071:  call       void [mscorlib]System.Console::WriteLine(int64)
    IL_0076:  ret
  } // end of method Throwing::Main

} // end of class Throwing


// =============================================================

// *********** DISASSEMBLY COMPLETE ***********************
