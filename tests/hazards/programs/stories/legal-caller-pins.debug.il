// Generated from legal-caller-pins.cs. Do not edit.
.assembly extern System.Runtime
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Runtime.InteropServices
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly extern System.Console
{
  .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A )                         // .?_....:
  .ver 10:0:0:0
}
.assembly 'legal-caller-pins'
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
.module 'legal-caller-pins.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY



.class private auto ansi sealed beforefieldinit Account
       extends [System.Runtime]System.Object
{
  .field public int32 Number
  .field public int64 Balance
  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  nop
    IL_0007:  ret
  } // end of method Account::.ctor

} // end of class Account

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .method private hidebysig static void  Credit(int64& balance,
                                                int64 amount) cil managed
  {
    .maxstack  3
    .locals init (int64* V_0)
    IL_0000:  nop
    IL_0001:  ldarg.0
    IL_0002:  call       void* [System.Runtime]System.Runtime.CompilerServices.Unsafe::AsPointer<int64>(!!0&)
    IL_0007:  stloc.0
    IL_0008:  call       void [System.Runtime]System.GC::Collect()
    IL_000d:  nop
    IL_000e:  ldloc.0
    IL_000f:  dup
    IL_0010:  ldind.i8
    IL_0011:  ldarg.1
    IL_0012:  add
    IL_0013:  stind.i8
    IL_0014:  ret
  } // end of method Program::Credit

  .method private hidebysig static int32 
          Last(int32[] items) cil managed
  {
    .maxstack  3
    .locals init (native int V_0,
             int32 V_1)
    IL_0000:  nop
    IL_0001:  ldarg.0
    IL_0002:  ldarg.0
    IL_0003:  ldlen
    IL_0004:  conv.i4
    IL_0005:  ldc.i4.1
    IL_0006:  sub
    IL_0007:  call       native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::UnsafeAddrOfPinnedArrayElement<int32>(!!0[],
                                                                                                                                                  int32)
    IL_000c:  stloc.0
    IL_000d:  call       void [System.Runtime]System.GC::Collect()
    IL_0012:  nop
    IL_0013:  ldloc.0
    IL_0014:  call       int32 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::ReadInt32(native int)
    IL_0019:  stloc.1
    IL_001a:  br.s       IL_001c

    IL_001c:  ldloc.1
    IL_001d:  ret
  } // end of method Program::Last

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  4
    .locals init (class Account V_0,
             int32[] V_1,
             int32* V_2,
             int32& pinned V_3,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_4,
             int32* V_5,
             int32& pinned V_6,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_7)
    IL_0000:  nop
    IL_0001:  newobj     instance void Account::.ctor()
    IL_0006:  dup
    IL_0007:  ldc.i4.s   12
    IL_0009:  stfld      int32 Account::Number
    IL_000e:  dup
    IL_000f:  ldc.i4     0x12c
    IL_0014:  conv.i8
    IL_0015:  stfld      int64 Account::Balance
    IL_001a:  stloc.0
    IL_001b:  ldloc.0
    IL_001c:  ldflda     int32 Account::Number
    IL_0021:  stloc.3
    IL_0022:  ldloc.3
    IL_0023:  conv.u
    IL_0024:  stloc.2
    IL_0025:  nop
    IL_0026:  ldloc.0
    IL_0027:  ldflda     int64 Account::Balance
    IL_002c:  ldc.i4.s   45
    IL_002e:  conv.i8
    IL_002f:  call       void Program::Credit(int64&,
                                              int64)
    IL_0034:  nop
    IL_0035:  ldloca.s   V_4
    IL_0037:  ldc.i4.s   15
    IL_0039:  ldc.i4.2
    IL_003a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_003f:  ldloca.s   V_4
    IL_0041:  ldstr      "account "
    IL_0046:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_004b:  nop
    IL_004c:  ldloca.s   V_4
    IL_004e:  ldloc.2
    IL_004f:  ldind.i4
    IL_0050:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_0055:  nop
    IL_0056:  ldloca.s   V_4
    IL_0058:  ldstr      " holds "
    IL_005d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_0062:  nop
    IL_0063:  ldloca.s   V_4
    IL_0065:  ldloc.0
    IL_0066:  ldfld      int64 Account::Balance
    IL_006b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int64>(!!0)
    IL_0070:  nop
    IL_0071:  ldloca.s   V_4
    IL_0073:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_0078:  call       void [System.Console]System.Console::WriteLine(string)
    IL_007d:  nop
    IL_007e:  nop
    IL_007f:  ldc.i4.0
    IL_0080:  conv.u
    IL_0081:  stloc.3
    IL_0082:  ldc.i4.5
    IL_0083:  newarr     [System.Runtime]System.Int32
    IL_0088:  dup
    IL_0089:  ldtoken    field class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=20' '<PrivateImplementationDetails>'::'65F353BFA8D384CB29D2616698FB041E6ECB55DB57F42A3FC3DCDB53F9C75C23'
    IL_008e:  call       void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::InitializeArray([System.Runtime]System.Array,
                                                                                                              [System.Runtime]System.RuntimeFieldHandle)
    IL_0093:  stloc.1
    IL_0094:  ldloc.1
    IL_0095:  ldc.i4.1
    IL_0096:  ldelema    [System.Runtime]System.Int32
    IL_009b:  stloc.s    V_6
    IL_009d:  ldloc.s    V_6
    IL_009f:  conv.u
    IL_00a0:  stloc.s    V_5
    IL_00a2:  ldloca.s   V_7
    IL_00a4:  ldc.i4.1
    IL_00a5:  ldc.i4.2
    IL_00a6:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                               int32)
    IL_00ab:  ldloca.s   V_7
    IL_00ad:  ldloc.1
    IL_00ae:  call       int32 Program::Last(int32[])
    IL_00b3:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_00b8:  nop
    IL_00b9:  ldloca.s   V_7
    IL_00bb:  ldstr      " "
    IL_00c0:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
    IL_00c5:  nop
    IL_00c6:  ldloca.s   V_7
    IL_00c8:  ldloc.s    V_5
    IL_00ca:  ldc.i4.m1
    IL_00cb:  conv.i
    IL_00cc:  ldc.i4.4
    IL_00cd:  mul
    IL_00ce:  add
    IL_00cf:  ldind.i4
    IL_00d0:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
    IL_00d5:  nop
    IL_00d6:  ldloca.s   V_7
    IL_00d8:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
    IL_00dd:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00e2:  nop
    IL_00e3:  ldc.i4.0
    IL_00e4:  conv.u
    IL_00e5:  stloc.s    V_6
    IL_00e7:  ret
  } // end of method Program::Main

} // end of class Program

.class private auto ansi sealed '<PrivateImplementationDetails>'
       extends [System.Runtime]System.Object
{
  .custom instance void [System.Runtime]System.Runtime.CompilerServices.CompilerGeneratedAttribute::.ctor() = ( 01 00 00 00 ) 
  .class explicit ansi sealed nested assembly '__StaticArrayInitTypeSize=20'
         extends [System.Runtime]System.ValueType
  {
    .pack 1
    .size 20
  } // end of class '__StaticArrayInitTypeSize=20'

  .field static assembly initonly class '<PrivateImplementationDetails>'/'__StaticArrayInitTypeSize=20' '65F353BFA8D384CB29D2616698FB041E6ECB55DB57F42A3FC3DCDB53F9C75C23' at I_00002A30
} // end of class '<PrivateImplementationDetails>'



.data cil I_00002A30 = bytearray (
                 02 00 00 00 03 00 00 00 05 00 00 00 07 00 00 00
                 0B 00 00 00) 
