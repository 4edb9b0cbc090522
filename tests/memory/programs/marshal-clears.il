// Generated from marshal-clears.cs. Do not edit.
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
.assembly 'marshal-clears'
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
.module 'marshal-clears.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY

.class private sequential ansi sealed beforefieldinit Padded
       extends [System.Runtime]System.ValueType
{
  .field public bool Flag
  .field public int64 Number
} // end of class Padded

.class private sequential ansi sealed beforefieldinit Inline
       extends [System.Runtime]System.ValueType
{
  .field public  marshal( fixed sysstring [8]) string Text
} // end of class Inline

.class private sequential ansi sealed beforefieldinit Named
       extends [System.Runtime]System.ValueType
{
  .field public string Name
} // end of class Named

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .method private hidebysig static string 
          Written<T>(!!T 'value',
                     native int block) cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.1
    IL_0001:  ldc.i4.s   16
    IL_0003:  conv.i
    IL_0004:  ldc.i4     0xcc
    IL_0009:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.NativeMemory::Fill(void*,
                                                                                                                native uint,
                                                                                                                uint8)
    IL_000e:  ldarg.0
    IL_000f:  ldarg.1
    IL_0010:  ldc.i4.0
    IL_0011:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::StructureToPtr<!!0>(!!0,
                                                                                                                          native int,
                                                                                                                          bool)
    IL_0016:  ldarg.1
    IL_0017:  call       int32 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::SizeOf<!!0>()
    IL_001c:  newobj     instance void [System.Runtime]System.ReadOnlySpan`1<uint8>::.ctor(void*,
                                                                                           int32)
    IL_0021:  call       string [System.Runtime]System.Convert::ToHexString([System.Runtime]System.ReadOnlySpan`1<uint8>)
    IL_0026:  ret
  } // end of method Program::Written

  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  3
    .locals init (native int V_0,
             class Padded V_1,
             class Inline V_2,
             class Named V_3)
    IL_0000:  ldc.i4.s   16
    IL_0002:  call       native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::AllocHGlobal(int32)
    IL_0007:  stloc.0
    IL_0008:  ldloca.s   V_1
    IL_000a:  initobj    Padded
    IL_0010:  ldloca.s   V_1
    IL_0012:  ldc.i4.1
    IL_0013:  stfld      bool Padded::Flag
    IL_0018:  ldloca.s   V_1
    IL_001a:  ldc.i4.2
    IL_001b:  conv.i8
    IL_001c:  stfld      int64 Padded::Number
    IL_0021:  ldloc.1
    IL_0022:  ldloc.0
    IL_0023:  call       string Program::Written<class Padded>(!!0,
                                                               native int)
    IL_0028:  call       void [System.Console]System.Console::WriteLine(string)
    IL_002d:  ldloca.s   V_2
    IL_002f:  initobj    Inline
    IL_0035:  ldloca.s   V_2
    IL_0037:  ldstr      "a"
    IL_003c:  stfld      string Inline::Text
    IL_0041:  ldloc.2
    IL_0042:  ldloc.0
    IL_0043:  call       string Program::Written<class Inline>(!!0,
                                                               native int)
    IL_0048:  call       void [System.Console]System.Console::WriteLine(string)
    IL_004d:  ldloca.s   V_3
    IL_004f:  initobj    Named
    IL_0055:  ldloca.s   V_3
    IL_0057:  ldstr      "first"
    IL_005c:  stfld      string Named::Name
    IL_0061:  ldloc.3
    IL_0062:  ldloc.0
    IL_0063:  ldc.i4.0
    IL_0064:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::StructureToPtr<class Named>(!!0,
                                                                                                                                  native int,
                                                                                                                                  bool)
    IL_0069:  ldloc.0
    IL_006a:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::DestroyStructure<class Named>(native int)
    IL_006f:  ldloc.0
    IL_0070:  call       native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::ReadIntPtr(native int)
    IL_0075:  ldc.i4.0
    IL_0076:  conv.i
    IL_0077:  ceq
    IL_0079:  call       void [System.Console]System.Console::WriteLine(bool)
    IL_007e:  ldloca.s   V_3
    IL_0080:  initobj    Named
    IL_0086:  ldloca.s   V_3
    IL_0088:  ldstr      "second"
    IL_008d:  stfld      string Named::Name
    IL_0092:  ldloc.3
    IL_0093:  ldloc.0
    IL_0094:  ldc.i4.1
    IL_0095:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::StructureToPtr<class Named>(!!0,
                                                                                                                                  native int,
                                                                                                                                  bool)
    IL_009a:  ldloc.0
    IL_009b:  call       !!0 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::PtrToStructure<class Named>(native int)
    IL_00a0:  ldfld      string Named::Name
    IL_00a5:  call       void [System.Console]System.Console::WriteLine(string)
    IL_00aa:  ldloc.0
    IL_00ab:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::DestroyStructure<class Named>(native int)
    IL_00b0:  ldloc.0
    IL_00b1:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::FreeHGlobal(native int)
    IL_00b6:  ret
  } // end of method Program::Main

} // end of class Program
