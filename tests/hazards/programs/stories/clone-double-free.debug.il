// Generated from clone-double-free.cs. Do not edit.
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
.assembly 'clone-double-free'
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
.module 'clone-double-free.dll'
.custom instance void [System.Runtime]System.Security.UnverifiableCodeAttribute::.ctor() = ( 01 00 00 00 ) 
.custom instance void [System.Runtime]System.Runtime.CompilerServices.RefSafetyRulesAttribute::.ctor(int32) = ( 01 00 0B 00 00 00 00 00 ) 
.imagebase 0x00400000
.file alignment 0x00000200
.stackreserve 0x00100000
.subsystem 0x0003       // WINDOWS_CUI
.corflags 0x00000001    //  ILONLY



.class private auto ansi sealed beforefieldinit Message
       extends [System.Runtime]System.Object
       implements [System.Runtime]System.IDisposable
{
  .field private native int body
  .field public string Topic
  .method public hidebysig static class Message 
          Create(string topic,
                 int32 code) cil managed
  {
    .maxstack  3
    .locals init (class Message V_0,
             class Message V_1)
    IL_0000:  nop
    IL_0001:  newobj     instance void Message::.ctor()
    IL_0006:  dup
    IL_0007:  ldarg.0
    IL_0008:  stfld      string Message::Topic
    IL_000d:  dup
    IL_000e:  ldc.i4.4
    IL_000f:  call       native int [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::AllocHGlobal(int32)
    IL_0014:  stfld      native int Message::body
    IL_0019:  stloc.0
    IL_001a:  ldloc.0
    IL_001b:  ldfld      native int Message::body
    IL_0020:  ldarg.1
    IL_0021:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::WriteInt32(native int,
                                                                                                                 int32)
    IL_0026:  nop
    IL_0027:  ldloc.0
    IL_0028:  stloc.1
    IL_0029:  br.s       IL_002b

    IL_002b:  ldloc.1
    IL_002c:  ret
  } // end of method Message::Create

  .method public hidebysig instance int32 
          Code() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  ldfld      native int Message::body
    IL_0006:  call       int32 [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::ReadInt32(native int)
    IL_000b:  ret
  } // end of method Message::Code

  .method public hidebysig instance class Message 
          Forward(string topic) cil managed
  {
    .maxstack  8
    IL_0000:  newobj     instance void Message::.ctor()
    IL_0005:  dup
    IL_0006:  ldarg.1
    IL_0007:  stfld      string Message::Topic
    IL_000c:  dup
    IL_000d:  ldarg.0
    IL_000e:  ldfld      native int Message::body
    IL_0013:  stfld      native int Message::body
    IL_0018:  ret
  } // end of method Message::Forward

  .method public hidebysig newslot virtual final 
          instance void  Dispose() cil managed
  {
    .maxstack  2
    .locals init (bool V_0)
    IL_0000:  nop
    IL_0001:  ldarg.0
    IL_0002:  ldfld      native int Message::body
    IL_0007:  ldsfld     native int [System.Runtime]System.IntPtr::Zero
    IL_000c:  ceq
    IL_000e:  stloc.0
    IL_000f:  ldloc.0
    IL_0010:  brfalse.s  IL_0014

    IL_0012:  br.s       IL_002b

    IL_0014:  ldarg.0
    IL_0015:  ldfld      native int Message::body
    IL_001a:  call       void [System.Runtime.InteropServices]System.Runtime.InteropServices.Marshal::FreeHGlobal(native int)
    IL_001f:  nop
    IL_0020:  ldarg.0
    IL_0021:  ldsfld     native int [System.Runtime]System.IntPtr::Zero
    IL_0026:  stfld      native int Message::body
    IL_002b:  ret
  } // end of method Message::Dispose

  .method public hidebysig specialname rtspecialname 
          instance void  .ctor() cil managed
  {
    .maxstack  8
    IL_0000:  ldarg.0
    IL_0001:  call       instance void [System.Runtime]System.Object::.ctor()
    IL_0006:  nop
    IL_0007:  ret
  } // end of method Message::.ctor

} // end of class Message

.class private abstract auto ansi sealed beforefieldinit Program
       extends [System.Runtime]System.Object
{
  .method private hidebysig static void  Main() cil managed
  {
    .entrypoint
    .maxstack  2
    .locals init (class Message V_0,
             class Message V_1,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_2,
             [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler V_3)
    IL_0000:  nop
    IL_0001:  ldstr      "inbox"
    IL_0006:  ldc.i4     0x194
    IL_000b:  call       class Message Message::Create(string,
                                                       int32)
    IL_0010:  stloc.0
    .try
    {
      IL_0011:  ldloc.0
      IL_0012:  ldstr      "archive"
      IL_0017:  callvirt   instance class Message Message::Forward(string)
      IL_001c:  stloc.1
      .try
      {
        IL_001d:  ldc.i4.1
        IL_001e:  ldc.i4.2
        IL_001f:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                   int32)
        IL_0024:  stloc.2
        IL_0025:  ldloca.s   V_2
        IL_0027:  ldloc.0
        IL_0028:  ldfld      string Message::Topic
        IL_002d:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
        IL_0032:  nop
        IL_0033:  ldloca.s   V_2
        IL_0035:  ldstr      " "
        IL_003a:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
        IL_003f:  nop
        IL_0040:  ldloca.s   V_2
        IL_0042:  ldloc.0
        IL_0043:  callvirt   instance int32 Message::Code()
        IL_0048:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
        IL_004d:  nop
        IL_004e:  ldloca.s   V_2
        IL_0050:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
        IL_0055:  call       void [System.Console]System.Console::WriteLine(string)
        IL_005a:  nop
        IL_005b:  ldc.i4.1
        IL_005c:  ldc.i4.2
        IL_005d:  newobj     instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::.ctor(int32,
                                                                                                                                   int32)
        IL_0062:  stloc.3
        IL_0063:  ldloca.s   V_3
        IL_0065:  ldloc.1
        IL_0066:  ldfld      string Message::Topic
        IL_006b:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted(string)
        IL_0070:  nop
        IL_0071:  ldloca.s   V_3
        IL_0073:  ldstr      " "
        IL_0078:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendLiteral(string)
        IL_007d:  nop
        IL_007e:  ldloca.s   V_3
        IL_0080:  ldloc.1
        IL_0081:  callvirt   instance int32 Message::Code()
        IL_0086:  call       instance void [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::AppendFormatted<int32>(!!0)
        IL_008b:  nop
        IL_008c:  ldloca.s   V_3
        IL_008e:  call       instance string [System.Runtime]System.Runtime.CompilerServices.DefaultInterpolatedStringHandler::ToStringAndClear()
        IL_0093:  call       void [System.Console]System.Console::WriteLine(string)
        IL_0098:  nop
        IL_0099:  leave.s    IL_00b1

      }  // end .try
      finally
      {
        IL_009b:  ldloc.1
        IL_009c:  brfalse.s  IL_00a5

        IL_009e:  ldloc.1
        IL_009f:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
        IL_00a4:  nop
        IL_00a5:  endfinally
      }  // end handler
    }  // end .try
    finally
    {
      IL_00a6:  ldloc.0
      IL_00a7:  brfalse.s  IL_00b0

      IL_00a9:  ldloc.0
      IL_00aa:  callvirt   instance void [System.Runtime]System.IDisposable::Dispose()
      IL_00af:  nop
      IL_00b0:  endfinally
    }  // end handler
    IL_00b1:  ret
  } // end of method Program::Main

} // end of class Program



